"""A run's calibration, fixes and latest correction."""

from sqlalchemy import Connection, text
from sqlalchemy.dialects.postgresql import insert
from sqlmodel import col, delete

from ..schemas.mileage import Fix, Mileage, MileageCorrected
from .mileage_tables import CalibrationRow, CorrectionRow, FixRow


def save_mileage(db: Connection, run_id: int, mileage: Mileage) -> None:
    dumped = mileage.model_dump(mode="json")
    row = {"body": dumped["calibration"], "warnings": dumped["warnings"]}
    saving = insert(CalibrationRow).values(run_id=run_id, **row)
    db.execute(saving.on_conflict_do_update(index_elements=["run_id"], set_=row))
    db.execute(delete(FixRow).where(col(FixRow.run_id) == run_id))
    if fixes := [fix | {"run_id": run_id, "number": number} for number, fix in enumerate(dumped["fixes"])]:
        db.execute(insert(FixRow), fixes)


def load_mileage(db: Connection, run_id: int) -> Mileage | None:
    """As of the last time that the run finished, or that a person asked for it. None before either."""
    # One statement, so that a run which finishes again meanwhile cannot mix two results.
    query = text("""
        SELECT body, warnings, (
            SELECT coalesce(json_agg(to_jsonb(fixes) - 'run_id' - 'number' ORDER BY number), '[]')
            FROM fixes WHERE run_id = :run
        ) FROM calibrations WHERE run_id = :run
    """)
    if (row := db.execute(query, {"run": run_id}).one_or_none()) is None:
        return None
    return Mileage(calibration=row[0], warnings=row[1], fixes=tuple(map(Fix.model_validate, row[2])))


def save_correction(db: Connection, run_id: int, correction: MileageCorrected) -> None:
    row = {"body": correction.model_dump(mode="json")}
    saving = insert(CorrectionRow).values(run_id=run_id, **row)
    db.execute(saving.on_conflict_do_update(index_elements=["run_id"], set_=row))


def load_correction(db: Connection, run_id: int) -> MileageCorrected | None:
    """The last that went out."""
    body = db.execute(text("SELECT body FROM corrections WHERE run_id = :run"), {"run": run_id}).scalar()
    return None if body is None else MileageCorrected.model_validate(body)
