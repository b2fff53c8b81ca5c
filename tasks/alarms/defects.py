"""As a run finishes, its coverage is stored, and the defects are brought up to date with what it saw."""

import math
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from ...infra.alarms import standing
from ...infra.alarms.changes import amend, revise
from ...infra.alarms.standing import Standing
from ...infra.alarms.watches import Watch
from ...infra.defects import coverage, queries, register
from ...infra.mileage import load_mileage
from ...infra.runs import about
from ...schemas.alarms import Place
from ...schemas.defects import Lane, RunLog
from ...schemas.mileage import Mileage
from ...track.defects.coverage import coverage_of
from ...track.defects.gnss import coordinates
from ...track.defects.lanes import lanes_of
from ...track.defects.matching import FURTHEST_M, match, spot_of
from ...track.defects.repairs import Inspection
from ..rule_call import RuleCall
from .keeper import Keeper


def settle_defects(keeper: Keeper, call: RuleCall, bed: Watch | None) -> None:
    """`bed` is the watch of the run's downward cameras, if it has any."""
    db, config = call.db, call.config
    calibration = (load_mileage(db, call.run_id) or Mileage()).calibration
    log = coverage.run_log(db, call.run_id, config.only_line)
    coverage.save_coverage(db, call.run_id, coverage_of(log, calibration, config))
    if bed is None or not len(log.time_s):
        return
    lanes = list(lanes_of(bed.every_look(), log, calibration, config)) if calibration.segments else []
    coverage.save_lanes(db, call.run_id, lanes)

    ended_at, faults = datetime.fromtimestamp(log.time_s[-1], UTC), standing.faults_of_run(db, call.run_id)
    touched = {*register.release_fallen(db, call.run_id), *register.repaired_in(db, call.run_id)}
    touched |= {each.alarm.defect_id for each in faults if each.alarm.defect_id}
    matched = dict(_matches(call, faults))
    seen = {_join(keeper, call, fault, matched.get(fault.alarm.id), log) for fault in faults}
    joined = seen - {each.alarm.defect_id for each in faults}
    register.seen_again(db, {*joined, *register.repaired_in(db, call.run_id)}, call.run_id, ended_at)
    register.refresh(db, touched | seen)
    _repair(keeper, call, lanes, seen, ended_at)


def _matches(call: RuleCall, faults: Sequence[Standing]) -> Iterator[tuple[int, int]]:
    by_track: dict[Place, list[Standing]] = {}
    for fault in faults:
        if (alarm := fault.alarm).chainage_m is not None:
            by_track.setdefault(Place(line=alarm.line, track=alarm.track, stretch=alarm.stretch), []).append(
                fault
            )
    for on, own in by_track.items():
        found = [spot_of(each.alarm.id, each.alarm, each.alarm) for each in own]
        places_m = [spot.chainage_m for spot in found]
        known = register.known(
            call.db, call.run_id, on, min(places_m) - FURTHEST_M, max(places_m) + FURTHEST_M
        )
        yield from match(found, known).items()


def _join(keeper: Keeper, call: RuleCall, fault: Standing, known_id: int | None, log: RunLog) -> int:
    """Returns its defect's id."""
    db, alarm, anchor = call.db, fault.alarm, fault.anchor
    own_id = (
        None if alarm.defect_id and register.is_shared(db, alarm.defect_id, call.run_id) else alarm.defect_id
    )
    defect_id = known_id or own_id or register.enter(db, call.run_id)
    amend(db, alarm.id, {"defect_id": defect_id})
    if anchor and (
        at := coordinates(log, anchor.at, call.config.camera(alarm.camera).offset_m + anchor.along_m)
    ):
        register.change(db, defect_id, {"latitude": at[0], "longitude": at[1]})
    is_joining = defect_id != alarm.defect_id
    if is_joining and alarm.verdict:
        register.change(db, defect_id, {"verdict": alarm.verdict})
    elif is_joining and known_id and queries.get_defect(db, known_id).state == "rejected":
        amend(db, alarm.id, {"verdict": "false", "state": "cleared", "resolution": "closed"})
        revise(db, alarm.id, "resolved", note=f"false: as defect {known_id} was")
        return defect_id
    if alarm.revision == 0:
        keeper.announce(alarm.id, alarm.message)
    return defect_id


def _repair(keeper: Keeper, call: RuleCall, lanes: Sequence[Lane], seen: set[int], at: datetime) -> None:
    """A run that names no track may have been on the other one."""
    db, inspection, simulated = call.db, Inspection(lanes), about(call.db, call.run_id).simulated
    for line, track in {(lane.line or "", lane.track) for lane in lanes if lane.track}:
        from_m = min(lane.from_m or -math.inf for lane in lanes)
        to_m = max(lane.to_m or math.inf for lane in lanes)
        for defect in queries.list_defects(
            db, line=line, track=track, from_m=from_m, to_m=to_m, simulated=simulated
        ):
            if defect.id not in seen and defect.last_seen_at < at and inspection.saw(defect):
                for old in standing.of_defect(db, defect.id):
                    keeper.clear(old)
                register.change(db, defect.id, {"repaired_at": at, "repaired_run_id": call.run_id})
                register.refresh(db, [defect.id])
