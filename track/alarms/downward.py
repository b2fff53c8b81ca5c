"""A downward camera that has stopped showing the track as it passes."""

from collections.abc import Iterator

from pydantic import Field

from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark, Moment
from ..seats.grain import repeats
from ..seats.records import FASTENERS, grain_in
from .faults import CameraFault
from .rule import Rule
from .views import travelled_m

_BLIND_M, _FROZEN_M = 200.0, 30.0
_MOVED_M = 0.1


class _Blinded(CameraFault):
    """It brings its own light, so a tunnel is no excuse. A stop on a level crossing is."""

    CAUSE = "blinded"

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        if look.unseen is None:
            yield from self.well(look.at)
            return
        since = self.ill(look.at)
        gone_m, is_long = (
            travelled_m(since, look.at),
            look.at.time_s - since.time_s >= config.rules.alarms.blinded_s,
        )
        is_due = is_long and (gone_m is None or gone_m >= _BLIND_M)
        yield from self.report(look.at, is_due, f"The camera cannot see the track: {look.unseen}", config)


class _Frozen(CameraFault):
    CAUSE = "frozen"

    last: tuple[Moment, str] | None = None

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        at, last, grain = look.at, self.last, grain_in(look)
        if grain is None or at.odometer_m is None or (last and (travelled_m(last[0], at) or 0) < _MOVED_M):
            return
        self.last = at, grain
        if last and repeats(last[1], grain):
            is_due = (travelled_m(self.ill(at), at) or 0) >= _FROZEN_M
            yield from self.report(at, is_due, "The camera keeps sending the same picture", config)
        else:
            yield from self.well(at)


class DownwardFaults(Rule):
    VIEWS = ("downward",)
    DETECTORS = (FASTENERS,)

    cameras: dict[str, tuple[_Blinded, _Frozen]] = Field(default_factory=dict)

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        if look.camera not in self.cameras:
            self.cameras[look.camera] = _Blinded(), _Frozen()
        for fault in self.cameras[look.camera]:
            for mark in fault.see(look, camera, config):
                yield mark.model_copy(update={"camera": look.camera}) if isinstance(mark, Mark) else mark
