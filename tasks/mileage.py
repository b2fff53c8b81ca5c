"""The rule behind `mileage.correct`: fixes correct a run's mileage, live and once more when it finishes."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from ..infra import mileage_inputs, runs
from ..infra.decisions import take_requests
from ..infra.landmarks.trails import StoredLandmarks, observed
from ..infra.mileage import load_correction, save_correction, save_mileage
from ..infra.mileage_trails import StoredTrails
from ..schemas.landmarks import LandmarkSighting
from ..schemas.mileage import MILEAGE_CORRECTED, Correction, MileageCorrected
from ..track import live
from ..track.corrections import is_news, last_correction
from ..track.estimator import estimate_legs
from ..track.landmarks.live import MATCHED, take_in_landmarks
from ..track.landmarks.trails import sighted
from ..track.odometry import split
from .alarms.keeper import Keeper
from .givens import load_givens
from .rule_call import RuleCall

_MOST_ALARMS_PLACED = 50
"""A new fix improves the place of the alarms since the last one. Any beyond this many wait for the end."""
_POSTS = 5
"""On either side of a landmark, to say where it is looked for."""


def _landmarks(call: RuleCall, frame_ids: Sequence[int] | None = None) -> Iterator[LandmarkSighting]:
    for frame, landmark in observed(call.db, call.run_id, frame_ids):
        yield sighted(call.config.camera(frame.camera), frame, landmark)


def _live(call: RuleCall) -> Correction | None:
    posts, bed = StoredTrails(call.db, call.run_id), StoredLandmarks(call.db, call.run_id)
    signs = list(mileage_inputs.sightings(call.db, call.config, call.run_id, call.frame_ids))
    news_s, landmarks = live.take_in(posts, signs), list(_landmarks(call, call.frame_ids))
    if news_s == -math.inf and not landmarks:
        return None
    givens, around = load_givens(call, with_register=bool(landmarks)), partial(posts.around, count=_POSTS)
    if givens.register and take_in_landmarks(bed, landmarks, around, givens):
        news_s = math.inf
    return live.present(posts, bed.matched_around(live.END_OF_TIME_S, MATCHED), givens, news_s)


def _settle(call: RuleCall) -> Correction | None:
    """From the observations alone, so that the order in which they came leaves no trace."""
    log, givens = mileage_inputs.frame_log(call.db, call.run_id), load_givens(call, with_register=True)
    legs, inspected_s = split(log.time_s, log.odometer_m), log.time_s[log.inspected]
    sightings = mileage_inputs.sightings(call.db, call.config, call.run_id)
    mileage = estimate_legs(legs, inspected_s, sightings, givens, _landmarks(call))
    save_mileage(call.db, call.run_id, mileage)
    return last_correction(mileage)


def correct(call: RuleCall) -> None:
    requests = take_requests(call.db, call.run_id)
    decided = any(requests)
    correction = _live(call) if call.frame_ids else None
    if call.final or requests:
        correction = _settle(call)
    if decided and not call.final:
        Keeper(call).place_again()
    if correction is None:
        return
    last = load_correction(call.db, call.run_id)
    if decided or is_news(last, correction):
        origin, revision = runs.origin(call.db, call.run_id), last.revision + 1 if last else 1
        event = MileageCorrected(run=call.run, origin=origin, revision=revision, **dict(correction))
        save_correction(call.db, call.run_id, event)
        call.emit(MILEAGE_CORRECTED, event)
        if not (call.final or decided):
            Keeper(call).place_again(last.time_s if last else -math.inf, _MOST_ALARMS_PLACED)
