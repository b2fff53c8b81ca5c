"""What a gateway sends, and the receipt that it gets."""

from datetime import UTC, datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, Field, StringConstraints, model_validator

from .record import Record

FRAMES_STREAM = "lineside:frames"
MAX_MESSAGE_BYTES = 16_384
MAX_BATCH = 500
"""Messages in one HTTP request."""
MAX_BATCH_BYTES = 2**20
"""Of JSON in one HTTP request."""
MAX_UPLOAD_BYTES = 64 * 2**20
"""Of pictures in one HTTP request."""
RETRY_AFTER_S = 2
"""However far behind the server is, it takes a request from each camera this often."""


def receipts_stream(camera: str) -> str:
    return f"lineside:receipts:{camera}"


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must not be true or false")
    return value


def _in_utc(moment: datetime) -> datetime:
    if not 1900 <= moment.year <= 9000:
        raise ValueError("the year must lie between 1900 and 9000")
    return moment.astimezone(UTC)


PRINTABLE = r"^[^\x00-\x1f\x7f]*$"
Name = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=PRINTABLE)]
Seq = Annotated[int, Field(ge=0, lt=2**63 - 1), BeforeValidator(_no_truth_value)]
Boot = Name | Seq
Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]
Uri = Annotated[str, StringConstraints(max_length=8192, pattern=PRINTABLE)]
View = Literal["forward", "downward", "fixed"]
ReceiptStatus = Literal["accepted", "duplicate", "clash", "refused"]


class Message(Record):
    """Whose message this is."""

    camera: Name
    run: Name
    boot: Boot | None = None
    """Changes when the camera restarts its counter."""

    @property
    def boot_text(self) -> str:
        return "" if self.boot is None else str(self.boot)


class FrameDetails(Message):
    """All of a frame but its picture. Its identity is `camera`, `run`, `boot` and `seq`."""

    seq: Seq
    captured_at: Moment
    view: View | None = None
    """If absent, the camera's view in the configuration."""
    odometer_m: Annotated[float, Field(gt=-1e12, lt=1e12), BeforeValidator(_no_truth_value)] | None = None
    latitude: Annotated[float, Field(ge=-90, le=90), BeforeValidator(_no_truth_value)] | None = None
    """The vehicle's, in WGS 84 degrees."""
    longitude: Annotated[float, Field(ge=-180, le=180), BeforeValidator(_no_truth_value)] | None = None
    sha256: Annotated[str, StringConstraints(pattern=r"^[0-9a-fA-F]{64}$", to_lower=True)] | None = None
    line: Name | None = None
    track: Name | None = None

    @model_validator(mode="after")
    def _whole_position(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("give both latitude and longitude, or neither")
        return self


class FrameMessage(FrameDetails):
    """One frame, whose picture lies under a frame root."""

    uri: Uri


class EndMessage(Message):
    """Closes a camera's part of a run."""

    end: Seq
    """The last frame's `seq`."""


class Receipt(Record):
    """The answer to one message. `accepted` means committed in PostgreSQL."""

    run: str | None
    boot: str | int | None
    seq: int | None
    """Null in the answer to an end message."""
    end: int | None
    """Null in the answer to a frame."""
    status: ReceiptStatus
    reason: str | None
    backlog_s: float
    """How long this camera's oldest waiting frame has waited."""
