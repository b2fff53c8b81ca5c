"""The rule behind `mileage.correct`: posts correct a run's mileage, live and once more when it finishes."""

import math

from ..infra import mileage_inputs, runs
from ..infra.mileage import load_correction, save_correction, save_mileage
from ..infra.mileage_trails import StoredTrails
from ..schemas.lines import Line
from ..schemas.mileage import MILEAGE_CORRECTED, Correction, MileageCorrected
from ..track.corrections import is_news, last_correction
from ..track.estimator import estimate_legs
from ..track.live import advance
from ..track.odometry import split
from .alarms.keeper import Keeper
from .rule_call import RuleCall

_MOST_ALARMS_PLACED = 50
"""A new fix improves the place of the alarms since the last one. Any beyond this many wait for the end."""


def _live(call: RuleCall, line: Line) -> Correction | None:
    sightings = list(mileage_inputs.sightings(call.db, call.config, call.run_id, call.frame_ids))
    return advance(StoredTrails(call.db, call.run_id), sightings, line, call.config.rules.mileage)


def _settle(call: RuleCall, line: Line) -> Correction | None:
    """From the observations alone, so that the order in which they came leaves no trace."""
    log = mileage_inputs.frame_log(call.db, call.run_id)
    legs, inspected_s = split(log.time_s, log.odometer_m), log.time_s[log.inspected]
    sightings = mileage_inputs.sightings(call.db, call.config, call.run_id)
    mileage = estimate_legs(legs, inspected_s, sightings, line, call.config.rules.mileage)
    save_mileage(call.db, call.run_id, mileage)
    return last_correction(mileage)


def correct(call: RuleCall) -> None:
    line = call.line or Line()
    correction = _live(call, line) if call.frame_ids else None
    if call.final:
        correction = _settle(call, line)
    if correction is None:
        return
    last = load_correction(call.db, call.run_id)
    if is_news(last, correction):
        origin, revision = runs.origin(call.db, call.run_id), last.revision + 1 if last else 1
        event = MileageCorrected(run=call.run, origin=origin, revision=revision, **dict(correction))
        save_correction(call.db, call.run_id, event)
        call.emit(MILEAGE_CORRECTED, event)
        if not call.final:
            Keeper(call).place_again(last.time_s if last else -math.inf, _MOST_ALARMS_PLACED)
