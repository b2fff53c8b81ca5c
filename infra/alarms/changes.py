"""Changing an alarm. Its history and its event are written with the change."""

from collections.abc import Mapping

from sqlalchemy import Connection, text
from sqlmodel import col, update

from ...schemas.alarms import (
    ALARM_ACKNOWLEDGED,
    ALARM_MERGED,
    ALARM_RAISED,
    ALARM_RESOLVED,
    ALARM_UPDATED,
    Action,
    Alarm,
)
from .. import outbox
from ..database import storable
from .queries import get_alarm
from .tables import AlarmRow

_EVENTS: dict[Action, str] = {
    "raised": ALARM_RAISED,
    "updated": ALARM_UPDATED,
    "reviewed": ALARM_UPDATED,
    "merged": ALARM_MERGED,
    "acknowledged": ALARM_ACKNOWLEDGED,
    "resolved": ALARM_RESOLVED,
}
_REVISE = text("""
    WITH revised AS (
        UPDATE alarms SET revision = revision + 1,
            announced = announced OR shelved_by IS NULL AND verdict IS DISTINCT FROM 'false'
        WHERE id = :id RETURNING revision, announced
    ), noted AS (
        INSERT INTO alarm_history (alarm_id, revision, action, by, note)
        SELECT :id, revision, :action, :by, :note FROM revised
    )
    SELECT alarms.announced, revised.announced, (SELECT reprocessing FROM runs WHERE runs.id = run_id)
    FROM alarms, revised WHERE id = :id
""")


def amend(db: Connection, alarm_id: int, fields: Mapping[str, object]) -> None:
    """Set columns, with no new revision."""
    if fields:
        db.execute(update(AlarmRow).where(col(AlarmRow.id) == alarm_id).values(**fields))


def revise(db: Connection, alarm_id: int, action: Action, by: str | None = None, note: str = "") -> Alarm:
    """Make the alarm as it now stands a new revision. The caller holds its row's lock.

    An alarm that was shelved from the start has no events, and is raised if it ever comes off the shelf.
    The same goes for one that was known to be false from the start.
    """
    values = {"id": alarm_id, "action": action, "by": by and storable(by), "note": storable(note, 4000)}
    was_announced, is_announced, reprocessing = db.execute(_REVISE, values).one()
    alarm = get_alarm(db, alarm_id)
    if is_announced:
        action = action if was_announced else "raised"
        # Whoever saw it raised must still learn that it has ended, and what people do.
        is_quiet = reprocessing and by is None and action not in ("resolved", "merged")
        told = alarm.model_copy(update={"origin": "reprocessed"}) if is_quiet else alarm
        outbox.emit(db, _EVENTS[action], alarm.run, told)
    return alarm
