"""An alarm's place: by the fixes around it while its run goes on, and by the run's calibration at the end."""

from functools import cached_property

from ...infra.alarms import frames
from ...infra.landmarks.trails import StoredLandmarks
from ...infra.mileage import load_mileage
from ...infra.mileage_trails import StoredTrails
from ...schemas.alarms import Place
from ...schemas.evidence import Mark
from ...schemas.mileage import Calibration, Mileage
from ...track.alarms.places import place_of, rail_of
from ...track.judging import Givens
from ...track.live import calibrate
from ..givens import load_givens
from ..rule_call import RuleCall

_POSTS_EACH_SIDE = 7


class Placer:
    def __init__(self, call: RuleCall) -> None:
        self._call = call
        self._calibrations: dict[frozenset[object], Calibration] = {}

    def place(self, mark: Mark, camera: str) -> Place | None:
        """None if it can no longer be worked out, because the frame has expired."""
        call, at = self._call, mark.at
        if (frame := frames.frame(call.db, at.frame_id)) is None:
            return None
        on = {"line": frame.line or call.config.only_line, "track": frame.track}
        mounted = call.config.camera(mark.camera or camera)
        chainage_m = mounted.chainage_m if mark.chainage_m is None else mark.chainage_m
        if chainage_m is not None:
            return Place(chainage_m=chainage_m).model_copy(update=on)
        calibration = self._of_run if call.final else self._around(at.time_s)
        lacks_odometer = at.odometer_m is None and calibration.segments
        neighbours = frames.with_odometer_around(call.db, call.run_id, at.time_s) if lacks_odometer else []
        place = place_of(calibration, at, neighbours, mounted.offset_m + mark.along_m, mark.distance_m or 0)
        if mark.rail and place.chainage_m is not None:
            on["rail"] = rail_of(calibration, at, mark.rail)
        return place.model_copy(update=on)

    @cached_property
    def _of_run(self) -> Calibration:
        return (load_mileage(self._call.db, self._call.run_id) or Mileage()).calibration

    @cached_property
    def _givens(self) -> Givens:
        return load_givens(self._call)

    def _around(self, time_s: float) -> Calibration:
        call = self._call
        trails = StoredTrails(call.db, call.run_id).around(time_s, _POSTS_EACH_SIDE)
        matched = StoredLandmarks(call.db, call.run_id).matched_around(time_s, _POSTS_EACH_SIDE)
        if (key := frozenset([*trails, *matched])) not in self._calibrations:
            self._calibrations[key] = calibrate(trails, matched, self._givens, time_s)
        return self._calibrations[key]
