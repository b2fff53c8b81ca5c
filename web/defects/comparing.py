"""What changed between two runs."""

from sqlalchemy import Connection

from ...infra import runs
from ...infra.alarms.queries import AlarmError, NotThere
from ...infra.defects import coverage
from ...infra.defects.queries import list_defects, seen_in
from ...schemas.defects import DEFECT_STATES, Change, Comparison, Coverage, Defect, Difference
from ...track.defects.repairs import Inspection


def compare(db: Connection, earlier: str, later: str) -> Comparison:
    """Every defect that either run saw. Both must have finished."""
    old_id, new_id = finished_run(db, earlier), finished_run(db, later)
    if old_id == new_id:
        raise AlarmError("a run cannot be compared with itself")
    if runs.about(db, old_id).simulated != runs.about(db, new_id).simulated:
        raise AlarmError("a simulated run cannot be compared with a real one")
    old, new = seen_in(db, old_id), seen_in(db, new_id)
    old_coverage, new_coverage = coverage.coverage(db, old_id), coverage.coverage(db, new_id)
    inspection = Inspection(coverage.lanes(db, new_id), new_coverage)

    def change_of(defect: Defect) -> Change:
        if defect.state == "rejected":
            return "rejected"
        if defect.id in new:
            return "persisting" if defect.id in old else "new"
        return "repaired" if inspection.saw(defect) else "not_reinspected"

    differences = (
        Difference(
            change=(change := change_of(defect)),
            reason=inspection.why_not(defect) if change == "not_reinspected" else None,
            defect=defect,
            earlier_alarm_id=old.get(defect.id),
            later_alarm_id=new.get(defect.id),
        )
        for defect in list_defects(db, DEFECT_STATES, ids=[*old, *new])
    )
    warnings = _warnings(old_coverage, new_coverage)
    return Comparison(earlier=earlier, later=later, differences=tuple(differences), warnings=warnings)


def named_run(db: Connection, name: str) -> int:
    if (run_id := runs.find_run(db, name)) is None:
        latest = ", ".join(runs.latest_names(db, 5))
        raise NotThere(f"there is no run {name!r}" + (latest and f"; the latest are {latest}"))
    return run_id


def finished_run(db: Connection, name: str) -> int:
    if not runs.progress(db, run_id := named_run(db, name)).finished:
        raise AlarmError(f"the run {name!r} has not finished")
    return run_id


def _warnings(old: list[Coverage], new: list[Coverage]) -> tuple[str, ...]:
    if not (old and new):
        return ()
    doubts = {
        "Neither run names its track, so they are taken to be on the same one.": all(
            any(each.track is None for each in run) for run in (old, new)
        ),
        "By the cameras' clocks, the run given as later was the earlier.": (
            max(each.last_at for each in new) < max(each.last_at for each in old)
        ),
    }
    return tuple(words for words, applies in doubts.items() if applies)
