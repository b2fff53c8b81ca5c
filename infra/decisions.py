"""Correcting a run's mileage by hand. A decision is stored, and the mileage rule is asked to apply it."""

from sqlalchemy import Connection, text

from ..schemas.decisions import Decision, Stated
from ..schemas.mileage import MILEAGE_RULE, Fix
from .database import storable
from .mileage import load_mileage
from .retention.expired import SEALED, is_sealed

_COLUMNS = "id, action, fix, stated, by, note, made_at, undone_by, undone_at"
_INSERT = text(f"""
    INSERT INTO decisions (run_id, action, fix, stated, by, note)
    VALUES (:run, :action, CAST(:fix AS jsonb), CAST(:stated AS jsonb), :by, :note) RETURNING {_COLUMNS}
""")
_UNDO = text(f"""
    UPDATE decisions SET undone_by = coalesce(undone_by, :by), undone_at = coalesce(undone_at, now())
    WHERE run_id = :run AND id = :id RETURNING {_COLUMNS}
""")
_NEAREST_FRAME = text("""
    SELECT camera, seq FROM (
        (SELECT * FROM frames WHERE run_id = :run AND captured_at >= to_timestamp(:time_s)
            ORDER BY captured_at LIMIT 1)
        UNION ALL
        (SELECT * FROM frames WHERE run_id = :run AND captured_at < to_timestamp(:time_s)
            ORDER BY captured_at DESC LIMIT 1)
    ) AS near JOIN parts ON parts.id = part_id
    ORDER BY abs(extract(epoch FROM captured_at) - :time_s) LIMIT 1
""")
_PROMPT = text("""
    INSERT INTO jobs (run_id, part_id, stages, frame_ids)
    SELECT run_id, min(id), :stages, '{}' FROM parts WHERE run_id = :run GROUP BY run_id
""")
_PENDING = text("""
    SELECT state = 'finishing' OR state = 'open' AND EXISTS (SELECT FROM mileage_requests WHERE run_id = :run)
    FROM runs WHERE id = :run
""")


class DecisionError(ValueError):
    """A decision names something that is not there. The message says what."""


def add_fix(
    db: Connection,
    run_id: int,
    stated: Stated,
    by: str,
    note: str = "",
    *,
    time_s: float,
    odometer_m: float | None,
) -> Decision:
    """The vehicle's reference point was at this chainage at a moment, which `locating.moment_of` gives."""
    if (frame := db.execute(_NEAREST_FRAME, {"run": run_id, "time_s": time_s}).first()) is None:
        raise DecisionError("the run has no frames")
    fix = Fix(
        text="",
        chainage_m=stated.chainage_m,
        odometer_m=odometer_m,
        status="accepted",
        reason="",
        confidence=1,
        sightings=0,
        camera=frame.camera,
        seq=frame.seq,
        time_s=time_s,
        box=(0, 0, 0, 0),
        source="hand",
    )
    return _record(db, run_id, "add", fix, stated, by, note)


def change_fix(db: Connection, run_id: int, fix_id: str, stated: Stated, by: str, note: str = "") -> Decision:
    """Say where a post or landmark stands, whether it was accepted or not."""
    return _record(db, run_id, "change", _fix(db, run_id, fix_id), stated, by, note)


def reject_fix(db: Connection, run_id: int, fix_id: str, by: str, note: str = "") -> Decision:
    return _record(db, run_id, "reject", _fix(db, run_id, fix_id), None, by, note)


def undo(db: Connection, run_id: int, decision_id: int, by: str) -> Decision:
    """An earlier decision about the same fix then holds again."""
    row = db.execute(_UNDO, {"run": run_id, "id": decision_id, "by": storable(by)}).mappings().first()
    if row is None:
        raise DecisionError(f"the run has no decision {decision_id}")
    request_mileage(db, run_id, decided=True)
    return Decision(**row)


def list_decisions(db: Connection, run_id: int) -> list[Decision]:
    """Oldest first, with those that were undone."""
    query = text(f"SELECT {_COLUMNS} FROM decisions WHERE run_id = :run ORDER BY id")
    return [Decision(**row) for row in db.execute(query, {"run": run_id}).mappings()]


def request_mileage(db: Connection, run_id: int, *, decided: bool = False) -> None:
    """Have the whole mileage worked out and stored. A finished run finishes again, as after a late frame."""
    run = {"run": run_id}
    state = db.execute(text("SELECT state FROM runs WHERE id = :run FOR NO KEY UPDATE"), run).scalar_one()
    if is_sealed(db, run_id):
        raise DecisionError(SEALED)
    asking = text("INSERT INTO mileage_requests (run_id, decided) VALUES (:run, :decided)")
    db.execute(asking, run | {"decided": decided})
    if state == "open":
        db.execute(_PROMPT, run | {"stages": [MILEAGE_RULE]})
    else:
        db.execute(text("UPDATE runs SET state = 'open' WHERE id = :run"), run)


def is_pending(db: Connection, run_id: int) -> bool:
    """Whether positions and alarms have yet to follow the decisions."""
    return bool(db.execute(_PENDING, {"run": run_id}).scalar())


def take_requests(db: Connection, run_id: int) -> list[bool]:
    """For each request that the caller now answers, whether a decision is its cause."""
    taking = text("DELETE FROM mileage_requests WHERE run_id = :run RETURNING decided")
    return list(db.scalars(taking, {"run": run_id}))


def _fix(db: Connection, run_id: int, fix_id: str) -> Fix:
    mileage = load_mileage(db, run_id)
    fix = next((fix for fix in mileage.fixes if fix.id == fix_id.lower()), None) if mileage else None
    if fix is None:
        raise DecisionError(f"the run has no fix {fix_id!r}; list its fixes again")
    return fix


def _record(
    db: Connection, run_id: int, action: str, fix: Fix, stated: Stated | None, by: str, note: str
) -> Decision:
    values = {
        "run": run_id,
        "action": action,
        "fix": fix.model_dump_json(),
        "stated": stated and stated.model_dump_json(),
        "by": storable(by, 200),
        "note": storable(note),
    }
    request_mileage(db, run_id, decided=True)
    return Decision(**db.execute(_INSERT, values).mappings().one())
