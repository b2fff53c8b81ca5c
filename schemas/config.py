"""What `lineside.toml` holds: the railway, its cameras and the rules. It is the same on every machine."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, PlainValidator, SerializeAsAny, ValidationInfo, model_validator

from .alarms import AlarmRules
from .buckets import Bucket, S3Url
from .clearance import ClearanceRules
from .fixed import FixedRules, Polygon
from .frames import Name, View
from .lines import Chainage, Line
from .mileage import MileageRules
from .record import Record
from .retention import Retention
from .seats import Hand
from .subscribers import Subscribers
from .trackbed import FasteningRules, Travel

_ANY_CASE = BeforeValidator(lambda word: str(word).strip().lower())
Detectors = Annotated[tuple[Annotated[Name, _ANY_CASE], ...], Field(min_length=1)]


class Camera(Record):
    """A camera needs no entry here unless one of these applies."""

    view: Annotated[View, _ANY_CASE] | None = None
    """`forward`, `downward` or `fixed`, for frames that do not say."""
    offset_m: float = Field(default=0, gt=-2000, lt=2000)
    """How far ahead of the odometer's reference point it is mounted, facing the way the odometer rises."""
    line: Name | None = None
    """The line, for frames that do not say."""
    track: Name | None = None
    """The track, for frames that do not say."""
    chainage_m: Chainage | None = None
    """For a fixed camera, where its zone lies."""
    zone: Polygon | None = None
    """For a fixed camera, the ground that it watches. With none, all but the top of the picture."""
    zone_width_m: float = Field(default=3.2, gt=0, le=200)
    """How wide that zone is, across the track. It tells a train from a car by its height."""
    metres_per_pixel: float | None = Field(default=None, ge=1e-5, le=0.05)
    """For a downward camera, its scale at the rail's foot. With none, the rails in the picture give it."""
    metres_per_line: float | None = Field(default=None, ge=1e-5, le=0.05)
    """Its scale along the track, where that differs, as between a line-scan camera's lines."""
    travel: Annotated[Travel, _ANY_CASE] | None = None
    """`up`, `down`, `left` or `right`: the way the vehicle moves in the picture as the odometer rises."""
    line_scan: bool | None = None
    """The odometer is that of the first row, not the middle. Default: if it is twice as long as wide."""
    mirrored: bool = False
    """The picture is a mirror image of the track as seen from above."""
    rail: Annotated[Hand, _ANY_CASE] | None = None
    """For a camera over one rail, `left` or `right`, facing the way the odometer rises."""
    detectors: Detectors | None = None
    """The only detectors that it gets, such as `["posts"]`. Default: the file's `detectors`."""


class Rules(Record):
    run_idle_s: float = Field(default=300, gt=0, le=1e7)
    """A camera that sends nothing for this long has its part of the run closed. A late frame reopens it."""
    mileage: MileageRules = MileageRules()
    """How posts correct the mileage."""
    clearance: ClearanceRules = ClearanceRules()
    """The space that a train needs."""
    alarms: AlarmRules = AlarmRules()
    """When a camera or the mileage raises an alarm."""
    fixed: FixedRules = FixedRules()
    """How a fixed camera's changes are judged."""
    fastenings: FasteningRules = FasteningRules()
    """How fasteners and clips are judged."""


def _folder_or_bucket(root: object, info: ValidationInfo) -> Path | Bucket:
    if isinstance(root, str) and root.lower().startswith("s3:"):
        root = {"url": root}
    if isinstance(root, dict | Bucket):
        return Bucket.model_validate(root, context=info.context)
    if not isinstance(root, str | Path) or not str(root).strip() or "\0" in str(root):
        raise ValueError("must be a folder's path")
    if "://" in str(root):
        raise ValueError("must be a folder's path or s3://bucket/folder, and no other URL")
    return Path(root)


FrameRoot = Annotated[Path | Bucket, PlainValidator(_folder_or_bucket), SerializeAsAny()]  # pyright: ignore[reportCallIssue]


class Config(Record):
    frame_roots: tuple[FrameRoot, ...] = ()
    """The folders and buckets that a gateway's frames may lie under. A relative path starts at this file."""
    owned_roots: tuple[FrameRoot, ...] = ()
    """Frame roots, or folders under them, in which Lineside deletes frames' files as it does uploads."""
    uploads: S3Url | None = None
    """An `s3://` place under a frame root for pictures that arrive over HTTP. Default: `LINESIDE_UPLOADS`."""
    detectors: Detectors | None = None
    """The only detectors that cameras get. Default: all that are made for a camera's view, plug-ins too."""
    lines: dict[Name, Line] = Field(default_factory=dict)
    """Lines by name. A run that names no line is on the only one, if there is just one."""
    cameras: dict[Name, Camera] = Field(default_factory=dict)
    """Cameras by name."""
    rules: Rules = Rules()
    """How observations are judged."""
    retention: Retention = Retention()
    """How long things are kept."""
    subscribers: Subscribers = Subscribers()
    """The webhooks and MQTT brokers that events are sent to."""

    @model_validator(mode="after")
    def _cameras_on_known_lines(self) -> Self:
        for name, camera in self.cameras.items():
            if self.lines and camera.line is not None and camera.line not in self.lines:
                raise ValueError(f"cameras.{name}.line: {camera.line!r} is not among the lines")
        return self

    @model_validator(mode="after")
    def _uploads_can_be_read(self) -> Self:
        buckets = (root for root in self.frame_roots if isinstance(root, Bucket))
        if self.uploads and not any(bucket.holds(f"{self.uploads}/picture") for bucket in buckets):
            raise ValueError("uploads: must lie under one of the frame_roots")
        return self

    def camera(self, name: str) -> Camera:
        return self.cameras.get(name, _UNLISTED)

    def detectors_for(self, camera: str, view: View, by_view: Mapping[View, Sequence[str]]) -> Sequence[str]:
        """A listed one that no view has, such as a broken plug-in, stays: its absence must be noticed."""
        own, listed = by_view.get(view, ()), self.camera(camera).detectors or self.detectors
        if listed is None:
            return own
        of_others = {name for names in by_view.values() for name in names} - set(own)
        return [name for name in dict.fromkeys(listed) if name not in of_others]

    @property
    def only_line(self) -> str | None:
        return next(iter(self.lines)) if len(self.lines) == 1 else None

    def line(self, name: str | None) -> Line | None:
        if name is None:
            return next(iter(self.lines.values())) if len(self.lines) == 1 else None
        return self.lines.get(name)


_UNLISTED = Camera()
