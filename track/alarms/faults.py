"""What the camera rules share: a fault must last before it is raised, and be over for a while to clear."""

from collections.abc import Iterator
from typing import ClassVar

from ...schemas.config import Config
from ...schemas.evidence import Gone, Mark, Moment
from .rule import Rule

_LEAST_FRAMES = 5
_RECOVERY_S = 5.0
_MARK_EVERY_S = 10.0


class CameraFault(Rule):
    CAUSE: ClassVar[str]

    since: Moment | None = None
    frames: int = 0
    marked: int | None = None
    """Once raised, the period of the clock in which it was last marked."""
    well_since_s: float | None = None

    def ill(self, at: Moment) -> Moment:
        """Returns when the fault began."""
        self.since = self.since or at
        self.frames, self.well_since_s = min(self.frames + 1, _LEAST_FRAMES), None
        return self.since

    def report(self, at: Moment, is_due: bool, message: str, config: Config) -> Iterator[Mark]:
        """Follows `ill`. `is_due` says whether the fault has lasted long enough to be raised."""
        period, is_raised = int(at.time_s // _MARK_EVERY_S), self.marked is not None
        if period == self.marked or not (is_raised or (is_due and self.frames >= _LEAST_FRAMES)):
            return
        self.marked = period
        for moment, quality in [(at, 0)] if is_raised else [(self.since or at, -1), (at, 0)]:
            yield Mark(
                case=self._case(),
                at=moment,
                kind="camera",
                cause=self.CAUSE,
                message=message,
                severity=config.rules.alarms.camera_severity,
                quality=quality,
            )

    def well(self, at: Moment) -> Iterator[Gone]:
        if self.marked is not None:
            self.well_since_s = at.time_s if self.well_since_s is None else self.well_since_s
            if at.time_s - self.well_since_s < _RECOVERY_S:
                return
            yield Gone(case=self._case())
        if self.since is not None:
            self.since, self.frames, self.marked, self.well_since_s = None, 0, None, None

    def _case(self) -> str:
        return str(self.since and self.since.frame_id)
