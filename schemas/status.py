"""How the stack is doing, for `lineside status` and for Prometheus."""

from pydantic import AwareDatetime

from .frames import Name
from .record import Record
from .retention import Storage
from .subscribers import Standing

STALL_S = 60
"""Work that has made no progress for this long has stalled."""


class Flow(Record):
    frames_per_s: float = 0
    """Over the last half minute."""
    backlog: int = 0
    """Frames that wait or are being worked on."""
    oldest_s: float = 0
    """How long the oldest of them has waited."""


class LaneStatus(Flow):
    """One camera's frames on one queue."""

    queue: str
    camera: str
    """Empty for a rule, which takes a run's cameras together."""
    frames: int = 0
    """All so far. It starts again after a day with none."""
    live_oldest_s: float = 0
    """As `oldest_s`, leaving out recordings and runs that are being reprocessed."""


class QueueStatus(Flow):
    queue: str
    workers: int
    """Processes that serve it."""
    stalled: bool


class CameraStatus(Flow):
    """Its flow is that of its slowest queue. Its counts are over open runs and those of the last day."""

    camera: str
    heard_s: float
    """Since its last message."""
    accepted: int
    done: int
    failed: int
    unseen: int


class ServiceStatus(Record):
    service: str
    idle_s: float | None
    """Since it last completed a round. Null if it never has."""

    @property
    def works(self) -> bool:
        return self.idle_s is not None and self.idle_s < STALL_S / 2


class WorkerStatus(Record):
    node: str
    processes: int
    stuck: bool
    """It is alive, but takes none of the work that waits for it."""


class Halt(Record):
    """A model that crashes on a worker whatever frame it is shown. Its frames wait, and none fails."""

    node: str
    queue: str
    model: str
    cause: str
    everywhere: bool
    """No other worker can run it either."""


class Status(Record):
    time: AwareDatetime
    ready: bool
    """Frames are taken in and processed, and events go out."""
    faults: tuple[str, ...]
    """Why it is not ready."""
    warnings: tuple[str, ...]
    queues: tuple[QueueStatus, ...]
    cameras: tuple[CameraStatus, ...]
    lanes: tuple[LaneStatus, ...]
    subscribers: tuple[Standing, ...]
    services: tuple[ServiceStatus, ...]
    workers: tuple[WorkerStatus, ...]
    halts: tuple[Halt, ...] = ()
    storage: Storage = Storage()
    unread: int | None
    """Messages in the frame stream that the dispatcher has yet to take. Null if Redis does not answer."""
    refused: int
    """Messages from that stream that were refused in the last 15 minutes, counted up to 1,000."""
    config_refused: str | None
    """Why the configuration file, as it now is, was not applied."""


class FailedFrame(Record):
    run: Name
    camera: Name
    boot: str | None
    seq: int
    captured_at: AwareDatetime
    uri: str
    reason: str
    retryable: bool
    """False for a clash: another frame has its identity."""
