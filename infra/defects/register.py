"""Keeping defects in step with their alarms. A run's last pass does it, and holds the register meanwhile."""

from collections.abc import Collection, Mapping
from datetime import datetime

from sqlalchemy import Connection, text
from sqlmodel import col, update

from ...schemas.alarms import Place
from ...schemas.defects import Spot
from ..alarms.queries import STANDS
from ..database import lock
from .tables import DefectRow

_OWN = f"FROM alarms WHERE defect_id = defects.id AND {STANDS}"
_SUREST = "ORDER BY uncertainty_m, last_seen_at DESC, id LIMIT 1"
_KNOWN = """
    SELECT defects.id, surest.run_id, surest.chainage_m, coalesce(surest.uncertainty_m, 0),
        defects.rail, defects.side, cause, severity, review, defects.state
    FROM defects JOIN alarms AS latest ON latest.id = alarm_id, LATERAL (
        SELECT run_id, chainage_m, uncertainty_m {own} AND run_id <> :run {surest}
    ) AS surest
    WHERE defects.line IS NOT DISTINCT FROM :line AND defects.track IS NOT DISTINCT FROM :track
        AND simulated = (SELECT simulated FROM runs WHERE id = :run) AND surest.chainage_m IS NOT NULL
        AND defects.chainage_m BETWEEN :from_m AND :to_m AND {which}
"""
_REFRESH = text(f"""
    UPDATE defects SET
        (line, track, chainage_m, stretch, uncertainty_m) = (
            SELECT line, track, chainage_m, stretch, uncertainty_m {_OWN} {_SUREST}
        ),
        (rail, side) = (SELECT max(rail), max(side) {_OWN}),
        (alarm_id, urgency) = (
            SELECT id, CASE severity WHEN 'critical' THEN 2 WHEN 'warning' THEN 1 ELSE 0 END {_OWN}
            ORDER BY last_seen_at DESC, id DESC LIMIT 1
        ),
        state = CASE WHEN verdict = 'false' THEN 'rejected'
            WHEN repaired_at IS NULL THEN 'open' ELSE 'repaired' END
    WHERE id = ANY(:ids)
""")


def hold(db: Connection) -> None:
    """Or two runs that finish together would each enter the same fault."""
    lock(db, "defects")


def known(db: Connection, run_id: int, on: Place, from_m: float, to_m: float) -> list[Spot]:
    """Those that other runs have seen on that line, track and stretch."""
    return _spots(db, "defects.stretch IS NOT DISTINCT FROM :stretch", run_id, on, from_m, to_m)


def rejected(db: Connection, run_id: int, on: Place, from_m: float, to_m: float) -> list[Spot]:
    """On that line and track."""
    return _spots(db, "defects.state = 'rejected'", run_id, on, from_m, to_m)


def is_shared(db: Connection, defect_id: int, run_id: int) -> bool:
    """Whether another run has seen it."""
    query = text(f"SELECT EXISTS (SELECT FROM alarms WHERE defect_id = :id AND run_id <> :run AND {STANDS})")
    return db.execute(query, {"id": defect_id, "run": run_id}).scalar_one()


def enter(db: Connection, run_id: int) -> int:
    query = text("INSERT INTO defects (simulated) SELECT simulated FROM runs WHERE id = :run RETURNING id")
    return db.execute(query, {"run": run_id}).scalar_one()


def change(db: Connection, defect_id: int, fields: Mapping[str, object]) -> None:
    """`refresh` must follow."""
    db.execute(update(DefectRow).where(col(DefectRow.id) == defect_id).values(**fields))


def seen_again(db: Connection, defect_ids: Collection[int], run_id: int, at: datetime) -> None:
    """Undoes the repairs from before that time, and any that this run took for one before it was complete."""
    undoing = text("""
        UPDATE defects SET repaired_at = NULL, repaired_run_id = NULL, repaired_by = NULL
        WHERE id = ANY(:ids) AND (repaired_at < :at OR repaired_run_id = :run)
    """)
    db.execute(undoing, {"ids": list(defect_ids), "run": run_id, "at": at})


def repaired_in(db: Connection, run_id: int) -> list[int]:
    return list(db.scalars(text("SELECT id FROM defects WHERE repaired_run_id = :run"), {"run": run_id}))


def release_fallen(db: Connection, run_id: int) -> list[int]:
    """Takes the run's withdrawn and merged alarms from their defects, and returns those."""
    query = text(f"""
        UPDATE alarms SET defect_id = NULL FROM (
            SELECT id, defect_id AS was FROM alarms
            WHERE run_id = :run AND defect_id IS NOT NULL AND NOT {STANDS}
        ) AS fallen WHERE alarms.id = fallen.id RETURNING was
    """)
    return list(db.scalars(query, {"run": run_id}))


def refresh(db: Connection, defect_ids: Collection[int]) -> None:
    """One that is left with no alarm is deleted."""
    values = {"ids": list(defect_ids)}
    db.execute(text(f"DELETE FROM defects WHERE id = ANY(:ids) AND NOT EXISTS (SELECT {_OWN})"), values)
    db.execute(_REFRESH, values)


def _spots(db: Connection, which: str, run_id: int, on: Place, from_m: float, to_m: float) -> list[Spot]:
    query = text(_KNOWN.format(own=_OWN, surest=_SUREST, which=which))
    return list(
        map(Spot._make, db.execute(query, dict(on) | {"run": run_id, "from_m": from_m, "to_m": to_m}))
    )
