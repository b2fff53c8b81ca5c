"""The marks that the rules have made. Reading a case costs no more as it grows longer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import text

from ...schemas.alarms import SEVERITIES
from ...schemas.evidence import Gone, Mark
from ..database import as_json
from .watches import Cursor, Watch, span

_GONE = -1
_BEST_OF = 4
_MADE = text("""
    SELECT id, made_s, made_seq, rank, body::text FROM marks WHERE watch_id = :watch AND NOT settled
        AND (made_s, made_seq) >= (:from_s, :from_seq) AND (made_s, made_seq) < (:until_s, :until_seq)
""")
_INSERT = text("""
    INSERT INTO marks (watch_id, made_s, made_seq, thing, rank, quality, time_s, body)
    SELECT :watch, made_s, made_seq, thing, rank, quality, time_s, body
    FROM json_populate_recordset(NULL::marks, CAST(:rows AS json))
""")
_OWN = "FROM marks WHERE watch_id = :watch AND thing = :thing AND rank = ranks.rank"
_BY_RANK = text(f"""
    SELECT rank, (SELECT min(time_s) {_OWN}) AS first_s,
        (SELECT body::text {_OWN} ORDER BY time_s DESC LIMIT 1) AS last,
        ARRAY(SELECT body::text {_OWN} ORDER BY quality DESC, time_s, made_seq LIMIT {_BEST_OF}) AS best
    FROM generate_series({_GONE}, {len(SEVERITIES) - 1}) AS ranks(rank) ORDER BY rank
""")


class Made(NamedTuple):
    at: Cursor
    """The frame that the rule was looking at."""
    mark: Mark | Gone


@dataclass(frozen=True, kw_only=True)
class Case:
    """What a thing's marks come to."""

    best: Sequence[Mark]
    """A few of the most severe, best first."""
    first_s: float
    last: Mark
    gone: bool


def replace_marks(
    watch: Watch, start: Cursor, end: Cursor, made: Sequence[Made]
) -> tuple[list[Mark | Gone], list[Mark | Gone]]:
    """Make these the marks of a stretch. Returns those that were removed, and those that were added."""
    old = {
        Made((made_s, made_seq), (Gone if rank == _GONE else Mark).model_validate_json(body)): row_id
        for row_id, made_s, made_seq, rank, body in watch.db.execute(
            _MADE, {"watch": watch.id} | span(start, end)
        )
    }
    new = dict.fromkeys(made)
    if removed := [each for each in old if each not in new]:
        watch.db.execute(text("DELETE FROM marks WHERE id = ANY(:ids)"), {"ids": [old[it] for it in removed]})
    if added := [each for each in new if each not in old]:
        watch.db.execute(_INSERT, {"watch": watch.id, "rows": as_json([_row(each) for each in added])})
    return [each.mark for each in removed], [each.mark for each in added]


def all_marks(watch: Watch) -> list[Mark]:
    query = text(f"SELECT body::text FROM marks WHERE watch_id = :watch AND rank <> {_GONE} ORDER BY time_s")
    return [Mark.model_validate_json(body) for body in watch.db.scalars(query, {"watch": watch.id})]


def marked_things(watch: Watch) -> list[str]:
    """In the order met."""
    query = text("SELECT thing FROM marks WHERE watch_id = :watch GROUP BY thing ORDER BY min(time_s), thing")
    return list(watch.db.scalars(query, {"watch": watch.id}))


def load_case(watch: Watch, thing: str) -> Case | None:
    """None if nothing shows it."""
    gone, *ranks = watch.db.execute(_BY_RANK, {"watch": watch.id, "thing": thing})
    if not (seen := [rank for rank in ranks if rank.last]):
        return None
    return Case(
        best=[Mark.model_validate_json(body) for body in seen[-1].best],
        first_s=min(rank.first_s for rank in seen),
        last=max((Mark.model_validate_json(rank.last) for rank in seen), key=lambda mark: mark.at.time_s),
        gone=gone.last is not None,
    )


def _row(made: Made) -> dict[str, object]:
    (made_s, made_seq), mark = made
    row = {"made_s": made_s, "made_seq": made_seq, "thing": mark.case, "body": mark}
    if isinstance(mark, Gone):
        return row | {"rank": _GONE, "quality": 0, "time_s": made_s}
    return row | {"rank": SEVERITIES.index(mark.severity), "quality": mark.quality, "time_s": mark.at.time_s}
