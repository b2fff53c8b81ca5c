"""The alarms that stand, as the rules' turn needs them: locked, and with what they rest on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, text
from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col

from ...schemas.alarms import Alarm
from ...schemas.evidence import Mark
from .queries import ALARM_COLUMNS, STANDS
from .tables import AlarmPictureRow, AlarmRow


@dataclass(frozen=True, kw_only=True)
class Standing:
    alarm: Alarm
    thing: str | None
    anchor: Mark | None


def of_things(db: Connection, watch_id: int, things: Sequence[str]) -> list[Standing]:
    return _locked(db, "watch_id = :watch AND thing = ANY(:things)", {"watch": watch_id, "things": things})


def unname(db: Connection, watch_id: int, run_id: int) -> list[Standing]:
    """Takes a run's alarms from their cases, and returns them as they were."""
    which, values = "run_id = :run AND watch_id = :watch", {"run": run_id, "watch": watch_id}
    found = _locked(db, which, values)
    db.execute(text(f"UPDATE alarms SET thing = NULL WHERE {which}"), values)
    return found


def things_of_run(db: Connection, watch_id: int, run_id: int) -> list[str]:
    query = text("SELECT thing FROM alarms WHERE run_id = :run AND watch_id = :watch AND thing IS NOT NULL")
    return list(db.execute(query, {"run": run_id, "watch": watch_id}).scalars())


def about_mileage(db: Connection, run_id: int, *, with_gone: bool) -> list[Standing]:
    current = "" if with_gone else "AND resolution IS DISTINCT FROM 'gone'"
    return _locked(db, f"run_id = :run AND kind = 'mileage' {current}", {"run": run_id})


def faults_of_run(db: Connection, run_id: int) -> list[Standing]:
    """Those that are defects, or may be."""
    return _locked(
        db, "run_id = :run AND kind IN ('fastener', 'clip') AND cause <> 'covered'", {"run": run_id}
    )


def of_defect(db: Connection, defect_id: int) -> list[Standing]:
    return _locked(db, "defect_id = :defect", {"defect": defect_id})


def seen_since(db: Connection, run_id: int, time_s: float, limit: int | None) -> list[Standing]:
    which = """id IN (
        SELECT id FROM alarms WHERE run_id = :run AND last_seen_at >= to_timestamp(:time_s)
        ORDER BY last_seen_at DESC LIMIT :limit
    )"""
    return _locked(db, which, {"run": run_id, "time_s": time_s, "limit": limit})


def by_ids(db: Connection, alarm_ids: Sequence[int]) -> list[Standing]:
    return _locked(db, "id = ANY(:ids)", {"ids": alarm_ids}) if alarm_ids else []


def add(db: Connection, fields: Mapping[str, object]) -> int:
    return db.execute(insert(AlarmRow).values(**fields).returning(col(AlarmRow.id))).scalar_one()


def keep_picture(db: Connection, alarm_id: int, jpeg: bytes) -> None:
    keeping = insert(AlarmPictureRow).values(alarm_id=alarm_id, jpeg=jpeg)
    db.execute(
        keeping.on_conflict_do_update(index_elements=["alarm_id"], set_={"jpeg": keeping.excluded.jpeg})
    )


def _locked(db: Connection, which: str, values: Mapping[str, object]) -> list[Standing]:
    """Oldest first."""
    query = text(f"""
        SELECT {ALARM_COLUMNS}, thing, anchor FROM alarms WHERE {which} AND {STANDS}
        ORDER BY id FOR NO KEY UPDATE
    """)
    return [
        Standing(
            alarm=Alarm(**{name: row[name] for name in Alarm.model_fields}),
            thing=row["thing"],
            anchor=row["anchor"] and Mark.model_validate(row["anchor"]),
        )
        for row in db.execute(query, values).mappings()
    ]
