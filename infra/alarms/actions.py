"""What people do to alarms. Doing the same twice changes nothing."""

from sqlalchemy import Connection, func

from ...schemas.alarms import Alarm, Verdict
from ..database import storable
from ..defects import register
from .changes import amend, revise
from .queries import AlarmError, get_alarm


def acknowledge(db: Connection, alarm_id: int, by: str, note: str = "") -> Alarm:
    """Somebody knows of it. That lapses if it becomes more severe."""
    alarm = _taken(db, alarm_id)
    if alarm.acknowledged_at is not None:
        return alarm
    amend(db, alarm.id, {"acknowledged_by": storable(by), "acknowledged_at": func.now()})
    return revise(db, alarm.id, "acknowledged", by, note)


def resolve(db: Connection, alarm_id: int, by: str, note: str = "") -> Alarm:
    """It has been dealt with. It becomes active again if it grows more severe, or is seen after a break."""
    alarm = _taken(db, alarm_id)
    if alarm.resolution not in (None, "gone"):
        return alarm
    amend(db, alarm.id, {"state": "cleared", "resolution": "closed"})
    return revise(db, alarm.id, "resolved", by, note)


def review(db: Connection, alarm_id: int, verdict: Verdict, by: str, note: str = "") -> Alarm:
    alarm = _taken(db, alarm_id)
    if alarm.defect_id is not None:
        register.change(db, alarm.defect_id, {"verdict": verdict})
        register.refresh(db, [alarm.defect_id])
    if alarm.verdict == verdict:
        return alarm
    amend(db, alarm.id, {"verdict": verdict})
    return revise(db, alarm.id, "reviewed", by, f"{verdict}: {note}" if note else verdict)


def _taken(db: Connection, alarm_id: int) -> Alarm:
    alarm = get_alarm(db, alarm_id, lock=True)
    if alarm.merged_into is not None:
        raise AlarmError(f"alarm {alarm_id} was merged into alarm {alarm.merged_into}; use that one")
    return alarm
