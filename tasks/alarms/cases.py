"""One alarm for each case, under the id that people already know, however its marks were regrouped."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...infra.alarms import standing
from ...infra.alarms.marks import Case, all_marks, load_case, marked_things
from ...infra.alarms.standing import Standing
from ...infra.alarms.watches import Watch
from ...schemas.evidence import Gone, Mark
from .keeper import Keeper, Statement
from .recognising import heirs


def settle_cases(
    keeper: Keeper,
    watch: Watch,
    removed: Sequence[Mark | Gone],
    added: Sequence[Mark | Gone],
    others: Sequence[str],
) -> None:
    """Bring up to date the alarms of these marks' cases, and of the `others`."""
    things = list(dict.fromkeys([*others, *(mark.case for mark in (*added, *removed))]))
    if not things:
        return
    cases = {thing: case for thing in things if (case := load_case(watch, thing))}
    moved = _moved(removed, added)
    claimants: dict[str, list[Standing]] = {thing: [] for thing in cases}
    for old in standing.of_things(watch.db, watch.id, things):
        if heir := old.thing if old.thing in cases else _heir(old, moved, cases):
            claimants[heir].append(old)
        else:
            keeper.withdraw(old)
    lost, renewed = set(removed), _renewed(removed, added)
    for thing, case in cases.items():
        old = keeper.merge(claimants[thing])
        # Nor may a closed alarm swallow an active one that is merged into it.
        fresh = thing in renewed or any(each.alarm.state == "active" for each in claimants[thing][1:])
        statement = _statement(watch, thing, case, fresh=fresh)
        keeper.state(old, statement, afresh=old is not None and old.anchor in lost)


def settle_anew(keeper: Keeper, watch: Watch, run_id: int, before: Sequence[Mark]) -> None:
    """The run was reprocessed, and `before` were its marks. No model overrules what a person has judged."""
    alarms = standing.unname(watch.db, watch.id, run_id)
    heir_of = heirs(alarms, before, all_marks(watch))
    claimants: dict[str, list[Standing]] = {thing: [] for thing in marked_things(watch)}
    for old in alarms:
        if heir := heir_of.get(old.alarm.id):
            claimants[heir].append(old)
        elif old.alarm.verdict is None and old.alarm.resolution != "closed":
            keeper.withdraw(old)
        elif old.thing is not None:
            keeper.note(old, "kept as judged, though reprocessing no longer finds it")
    for thing, same in claimants.items():
        if case := load_case(watch, thing):
            fresh = any(each.alarm.state == "active" for each in same[1:])
            keeper.state(keeper.merge(same), _statement(watch, thing, case, fresh=fresh))


def _statement(watch: Watch, thing: str, case: Case, *, fresh: bool) -> Statement:
    return Statement(
        camera=case.best[0].camera or watch.camera,
        watch_id=watch.id,
        thing=thing,
        best=case.best,
        first_s=case.first_s,
        last_s=case.last.at.time_s,
        last_frame_id=case.last.at.frame_id,
        active=not case.gone,
        fresh=fresh,
    )


def _renewed(removed: Sequence[Mark | Gone], added: Sequence[Mark | Gone]) -> set[str]:
    """The cases with a fresh sighting that was not known before, under any case's name."""
    known = {(mark.at, mark.box) for mark in removed if isinstance(mark, Mark) and mark.fresh}
    fresh = (mark for mark in added if isinstance(mark, Mark) and mark.fresh)
    return {mark.case for mark in fresh if (mark.at, mark.box) not in known}


def _moved(removed: Sequence[Mark | Gone], added: Sequence[Mark | Gone]) -> dict[str, Counter[str]]:
    """For each case that lost sightings, the cases that they went to."""
    now_in = {(mark.at, mark.box or mark.cause): mark.case for mark in added if isinstance(mark, Mark)}
    moved: dict[str, Counter[str]] = {}
    for mark in removed:
        if isinstance(mark, Mark) and (thing := now_in.get((mark.at, mark.box or mark.cause))):
            moved.setdefault(mark.case, Counter())[thing] += 1
    return moved


def _heir(old: Standing, moved: Mapping[str, Counter[str]], cases: Mapping[str, Case]) -> str | None:
    """The case that has most of its sightings. Failing that, one in its very spot at the same time."""
    if went_to := moved.get(old.thing or ""):
        return went_to.most_common(1)[0][0]
    first_s, last_s = old.alarm.first_seen_at.timestamp(), old.alarm.last_seen_at.timestamp()
    for thing, case in cases.items():
        is_same = old.anchor and (case.last.cause, case.last.box) == (old.anchor.cause, old.anchor.box)
        if is_same and case.first_s <= last_s and first_s <= case.last.at.time_s:
            return thing
    return None
