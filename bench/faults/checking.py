"""Comparing a run with the same trip's run under no faults, and what subscribers heard with the record."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import Connection, text

from ...infra.alarms import queries
from ...infra.mileage import load_mileage
from ...schemas.alarms import ALARM_RAISED
from ...schemas.events import RUN_FINISHED
from ...schemas.mileage import Mileage

Harm = Literal["lost", "doubled", "changed", "missing events"]
Key = tuple[str, int, str]
"""An observation's camera, seq and detector."""

_OBSERVATIONS = text("""
    SELECT parts.camera, seq, detector,
        CASE status WHEN 'failed' THEN status ELSE md5(concat(status, seen.reason, found, measured)) END
    FROM parts JOIN frames ON part_id = parts.id JOIN observations AS seen ON frame_id = frames.id
    WHERE parts.run_id = :run
""")
_RUN = text("""
    SELECT runs.id, state = 'finished' AND problem IS NULL AS finished,
        (SELECT count(*) FROM frames WHERE run_id = runs.id) AS frames,
        (SELECT sum(done + failed) FROM parts WHERE run_id = runs.id) AS ended
    FROM runs WHERE name = :run
""")
_EVENTS = text("SELECT sequence, CAST(uuid AS text) FROM events ORDER BY sequence")
_TOLD = text(f"""
    SELECT 'the raising of alarm ' || alarms.id, count(told.id) - 1 FROM alarms LEFT JOIN events AS told
        ON type = '{ALARM_RAISED}' AND CAST(data ->> 'id' AS bigint) = alarms.id
    WHERE revision > 0 OR {queries.STANDS} GROUP BY alarms.id
    UNION ALL
    SELECT 'the last change of alarm ' || alarms.id, count(told.id) - 1 FROM alarms LEFT JOIN events AS told
        ON type LIKE 'lineside.alarm.%' AND CAST(data ->> 'id' AS bigint) = alarms.id
            AND CAST(data ->> 'revision' AS bigint) = revision
    WHERE revision > 0 GROUP BY alarms.id
    UNION ALL
    SELECT 'the end of run ' || name, count(told.id) - revision FROM runs LEFT JOIN events AS told
        ON type = '{RUN_FINISHED}' AND subject = name GROUP BY runs.id
""")
_OWN_TO_A_RUN = {"id", "revision", "run", "line", "defect_id", "picture_url", "model"}


class Finding(NamedTuple):
    harm: Harm
    what: str


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What must not depend on faults."""

    finished: bool
    frames: int
    ended: int
    observations: Sequence[tuple[Key, str]]
    mileage: Mileage | None
    alarms: Sequence[str]
    """The standing ones, with their evidence."""


def outcome_of(db: Connection, run: str) -> Outcome:
    if (row := db.execute(_RUN, {"run": run}).first()) is None:
        return Outcome(finished=False, frames=0, ended=0, observations=[], mileage=None, alarms=[])
    alarms = [
        f"{alarm.model_dump_json(exclude=_OWN_TO_A_RUN)}, picture: {alarm.picture_url is not None}, "
        f"evidence: {[(each.seq, each.box) for each in queries.evidence(db, alarm)]}"
        for alarm in queries.list_alarms(db, "standing", run=run)
        if alarm.cause != "silent"  # A camera that a fault has cut off is silent indeed.
    ]
    return Outcome(
        finished=row.finished,
        frames=row.frames,
        ended=row.ended,
        observations=[((c, s, d), said) for c, s, d, said in db.execute(_OBSERVATIONS, {"run": row.id})],
        mileage=load_mileage(db, row.id),
        alarms=alarms,
    )


def compare(clean: Outcome, tried: Outcome, poisoned: Container[Key] = ()) -> Iterator[Finding]:
    if not tried.finished:
        yield Finding("lost", "the run's end")
    for count, what in ((tried.frames, "on record"), (tried.ended, "counted as ended")):
        if count != clean.frames:
            yield Finding(
                "lost" if count < clean.frames else "doubled", f"{count} of {clean.frames} frames {what}"
            )
    wanted, got = dict(clean.observations), dict(tried.observations)
    yield from _miscounted([key for key, _ in clean.observations], [key for key, _ in tried.observations])
    for key in wanted.keys() & got.keys():
        if got[key] != ("failed" if key in poisoned else wanted[key]):
            yield Finding("lost" if got[key] == "failed" else "changed", f"the observation {key}")
    if tried.finished and tried.mileage != clean.mileage:
        yield Finding("changed", "the calibration or its fixes")
    if tried.finished and len(tried.alarms) == len(clean.alarms):
        yield from (Finding("changed", alarm) for alarm in set(tried.alarms) - set(clean.alarms))
    elif tried.finished:
        yield from _miscounted(clean.alarms, tried.alarms)


def _miscounted(wanted: Sequence[object], got: Sequence[object]) -> Iterator[Finding]:
    yield from (Finding("lost", str(each)) for each in (Counter(wanted) - Counter(got)).elements())
    yield from (Finding("doubled", str(each)) for each in (Counter(got) - Counter(wanted)).elements())


def check_events(db: Connection, heard: Mapping[str, Sequence[tuple[int, str]]]) -> Iterator[Finding]:
    """Every change has one event, and each subscriber has first had each event in its turn."""
    for what, surplus in db.execute(_TOLD):
        if surplus:
            yield Finding("doubled" if surplus > 0 else "missing events", what)
    events = [(sequence, event_id) for sequence, event_id in db.execute(_EVENTS)]
    if [sequence for sequence, _ in events] != list(range(1, len(events) + 1)):
        yield Finding("missing events", "the events' numbers have gaps")
    for name, its in heard.items():
        firsts = dict.fromkeys(its)
        yield from (Finding("missing events", f"{name}: {it[0]}") for it in events if it not in firsts)
        if firsts.keys() >= set(events) and list(firsts) != events:
            yield Finding("changed", f"{name} had events out of order, or ones that are not on record")
