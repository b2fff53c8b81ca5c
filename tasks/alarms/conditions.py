"""The alarms that rest on no picture: those about the mileage, and silent cameras."""

import math

from ...infra import mileage_inputs
from ...infra.alarms import frames, silence, standing
from ...infra.alarms.frames import Frame
from ...infra.alarms.standing import Standing
from ...infra.mileage import load_correction, load_mileage
from ...schemas.alarms import AlarmKind
from ...schemas.evidence import Condition, Mark, Moment
from ...schemas.mileage import Mileage
from ...track.alarms import mileage as rule
from ...track.odometry import split
from ..rule_call import RuleCall
from .keeper import Keeper, Statement

_SAME_FIX_S = 10.0
"""A post's time moves a little as it is seen better."""
_NO_FRAME = Moment(0, 0, 0, None)


def settle_mileage(keeper: Keeper, call: RuleCall) -> None:
    if call.final:
        _mileage_of_run(keeper, call)
    elif newest := frames.newest_of_vehicle(call.db, call.frame_ids):
        _mileage_so_far(keeper, call, newest)


def settle_silence(keeper: Keeper, call: RuleCall) -> None:
    for old in standing.by_ids(call.db, silence.heard_again(call.db, call.run_id)):
        keeper.clear(old)
    for camera, heard_at in silence.fallen_silent(call.db, call.run_id):
        condition = Condition(
            cause="silent",
            message="The camera has stopped sending frames",
            severity=call.config.rules.alarms.camera_severity,
            first_s=heard_at.timestamp(),
            last_s=heard_at.timestamp(),
            active=True,
        )
        last = frames.last_of_camera(call.db, call.run_id, camera)
        keeper.state(None, _statement("camera", condition, camera, last.at if last else _NO_FRAME))


def _mileage_of_run(keeper: Keeper, call: RuleCall) -> None:
    mileage = load_mileage(call.db, call.run_id) or Mileage()
    log = mileage_inputs.frame_log(call.db, call.run_id)
    legs = split(log.time_s, log.odometer_m)
    unmatched = standing.about_mileage(call.db, call.run_id, with_gone=True)
    for condition in rule.of_run(mileage, legs, call.config.rules.alarms):
        same = [old for old in unmatched if _is_same(old, condition)]
        unmatched = [old for old in unmatched if old not in same]
        _state(keeper, call, keeper.merge(same), condition)
    for old in unmatched:
        keeper.withdraw(old)


def _mileage_so_far(keeper: Keeper, call: RuleCall, newest: Frame) -> None:
    """Raises and clears. Whether it was right to is for the last pass to say."""
    latest = load_correction(call.db, call.run_id)
    first = newest if latest else frames.of_vehicle_from(call.db, call.run_id, -math.inf) or newest
    causes: set[str] = set()
    for old in standing.about_mileage(call.db, call.run_id, with_gone=False):
        began_s = old.alarm.first_seen_at.timestamp()
        if old.alarm.cause == "no_fix" and latest and latest.time_s > began_s + _SAME_FIX_S:
            keeper.clear(old)
        else:
            causes.add(old.alarm.cause)
    for condition in rule.so_far(latest, first.at, newest.at, call.config.rules.alarms):
        if condition.cause not in causes:
            _state(keeper, call, None, condition)


def _is_same(old: Standing, condition: Condition) -> bool:
    middle_s = (old.alarm.first_seen_at.timestamp() + old.alarm.last_seen_at.timestamp()) / 2
    during = condition.first_s - _SAME_FIX_S <= middle_s <= condition.last_s + _SAME_FIX_S
    return during and old.alarm.cause == condition.cause


def _state(keeper: Keeper, call: RuleCall, old: Standing | None, condition: Condition) -> None:
    """It takes its place and picture from where it begins."""
    if frame := frames.of_vehicle_from(call.db, call.run_id, condition.first_s):
        keeper.state(old, _statement("mileage", condition, frame.camera, frame.at))


def _statement(kind: AlarmKind, condition: Condition, camera: str, at: Moment) -> Statement:
    mark = Mark(case="", at=at, kind=kind, **condition.model_dump(include={"cause", "message", "severity"}))
    return Statement(
        camera=camera,
        best=[mark],
        first_s=condition.first_s,
        last_s=condition.last_s,
        active=condition.active,
    )
