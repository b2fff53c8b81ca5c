"""Reading defects."""

from collections.abc import Sequence

from sqlalchemy import Connection, text

from ...schemas.alarms import Alarm
from ...schemas.defects import Defect, DefectState
from ..alarms.queries import ALARM_COLUMNS, STANDS, NotThere
from .tables import ORDER

_OWN = f"FROM alarms WHERE defect_id = defects.id AND {STANDS}"
_DERIVED = {
    **{name: f"latest.{name}" for name in ("kind", "cause", "message", "severity", "review", "last_seen_at")},
    "run": "(SELECT name FROM runs WHERE id = latest.run_id)",
    "runs": f"(SELECT count(DISTINCT run_id) {_OWN})",
    "first_seen_at": f"(SELECT min(first_seen_at) {_OWN})",
    "repaired_in": "(SELECT name FROM runs WHERE id = repaired_run_id)",
}
_COLUMNS = ", ".join(f"{_DERIVED.get(name, f'defects.{name}')} AS {name}" for name in Defect.model_fields)
_DEFECTS = f"SELECT {_COLUMNS} FROM defects JOIN alarms AS latest ON latest.id = alarm_id"
_ORDER = ", ".join(ORDER)


def get_defect(db: Connection, defect_id: int) -> Defect:
    row = db.execute(text(f"{_DEFECTS} WHERE defects.id = :id"), {"id": defect_id}).mappings().first()
    if row is None:
        raise NotThere(f"there is no defect {defect_id}")
    return Defect(**row)


def list_defects(
    db: Connection,
    states: Sequence[DefectState] = ("open",),
    *,
    run: str | None = None,
    ids: Sequence[int] | None = None,
    line: str | None = None,
    track: str | None = None,
    from_m: float | None = None,
    to_m: float | None = None,
    simulated: bool = False,
    after_id: int | None = None,
    limit: int | None = None,
) -> list[Defect]:
    """By line, track and chainage, going on after `after_id`. With `run` or `ids`, `simulated` is ignored."""
    filters = {
        "state = ANY(:states)": True,
        "simulated = :simulated": run is None and ids is None,
        "id = ANY(:ids)": ids is not None,
        "id IN (SELECT defect_id FROM alarms WHERE run_id = (SELECT id FROM runs WHERE name = :run))": run
        is not None,
        "coalesce(line, '') = :line": line is not None,
        "coalesce(track, '') = :track": track is not None,
        "chainage_m >= :from_m": from_m is not None,
        "chainage_m <= :to_m": to_m is not None,
        f"({_ORDER}) > (SELECT {_ORDER} FROM defects WHERE id = :after)": after_id is not None,
    }
    where = " AND ".join(test for test, wanted in filters.items() if wanted)
    query = text(f"""
        SELECT {_COLUMNS} FROM (
            SELECT *, row_number() OVER (ORDER BY {_ORDER}) AS place FROM defects WHERE {where}
            ORDER BY {_ORDER} LIMIT :limit
        ) AS defects JOIN alarms AS latest ON latest.id = alarm_id ORDER BY place
    """)
    values = {"states": list(states), "simulated": simulated, "run": run, "line": line, "track": track}
    values |= {"from_m": from_m, "to_m": to_m, "ids": ids, "after": after_id, "limit": limit}
    return [Defect(**row) for row in db.execute(query, values).mappings()]


def seen_in(db: Connection, run_id: int) -> dict[int, int]:
    """From each defect that a run saw to its alarm there."""
    query = text("SELECT defect_id, id FROM alarms WHERE run_id = :run AND defect_id IS NOT NULL")
    return {row.defect_id: row.id for row in db.execute(query, {"run": run_id})}


def alarms_of(db: Connection, defect_id: int) -> list[Alarm]:
    """Oldest first: one for each run that saw it."""
    query = text(f"SELECT {ALARM_COLUMNS} FROM alarms WHERE defect_id = :id ORDER BY last_seen_at, id")
    return [Alarm(**row) for row in db.execute(query, {"id": defect_id}).mappings()]
