"""Making sense of what a gateway wrote, which may be anything."""

from dataclasses import dataclass
from typing import TypeVar

from pydantic import JsonValue, TypeAdapter, ValidationError
from pydantic_core import from_json

from ...schemas.frames import (
    MAX_MESSAGE_BYTES,
    Boot,
    EndMessage,
    FrameMessage,
    Name,
    Receipt,
    ReceiptStatus,
    Seq,
)
from ...schemas.problems import explain
from ..database import storable

T = TypeVar("T")

_NAME: TypeAdapter[str] = TypeAdapter(Name)
_BOOT: TypeAdapter[str | int] = TypeAdapter(Boot)
_SEQ: TypeAdapter[int] = TypeAdapter(Seq)


@dataclass(frozen=True, kw_only=True)
class BadMessage:
    """Why a message is unusable, and as much of its identity as can be told, for the receipt."""

    reason: str
    camera: str | None = None
    run: str | None = None
    boot: str | int | None = None
    seq: int | None = None
    end: int | None = None


Parsed = FrameMessage | EndMessage | BadMessage


def parse(raw: bytes | None) -> Parsed:
    if raw is None:
        return BadMessage(reason="the stream entry has no field named json")
    too_long = len(raw) > MAX_MESSAGE_BYTES
    try:
        # The start of an overlong message usually says whose it is.
        fields = from_json(raw[:MAX_MESSAGE_BYTES], allow_partial=too_long)
        reason = "the message is not a JSON object"
    except ValueError as error:
        fields, reason = None, f"the message is not JSON: {error}"
    if too_long:
        reason = f"the message is longer than the limit of {MAX_MESSAGE_BYTES} bytes"
    if not isinstance(fields, dict):
        return BadMessage(reason=reason)
    if not too_long:
        try:
            return (EndMessage if "end" in fields else FrameMessage).model_validate(fields)
        except ValidationError as error:
            reason = storable(explain(error))
    return BadMessage(
        reason=reason,
        camera=_if_valid(_NAME, fields.get("camera")),
        run=_if_valid(_NAME, fields.get("run")),
        boot=_if_valid(_BOOT, fields.get("boot")),
        seq=_if_valid(_SEQ, fields.get("seq")),
        end=_if_valid(_SEQ, fields.get("end")),
    )


def _if_valid(kind: TypeAdapter[T], value: JsonValue) -> T | None:
    try:
        return kind.validate_python(value)
    except ValidationError:
        return None


def refused(message: Parsed, reason: str) -> BadMessage:
    known = receipt(message, "refused", reason, 0)
    return BadMessage(
        reason=reason, camera=message.camera, run=known.run, boot=known.boot, seq=known.seq, end=known.end
    )


def receipt(message: Parsed, status: ReceiptStatus, reason: str | None, backlog_s: float) -> Receipt:
    return Receipt(
        run=message.run,
        boot=message.boot,
        seq=None if isinstance(message, EndMessage) else message.seq,
        end=None if isinstance(message, FrameMessage) else message.end,
        status=status,
        reason=reason,
        backlog_s=backlog_s,
    )
