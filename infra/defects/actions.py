"""What people do to defects. Each is on record in the history of the defect's alarms."""

from sqlalchemy import Connection, func

from ...schemas.alarms import Verdict
from ...schemas.defects import Defect
from ..alarms import actions
from ..alarms.changes import revise
from ..alarms.queries import get_alarm
from ..database import storable
from . import register
from .queries import alarms_of, get_defect


def review_defect(db: Connection, defect_id: int, verdict: Verdict, by: str, note: str = "") -> Defect:
    """One that is false leaves the work list, and raises nothing in later runs."""
    actions.review(db, get_defect(db, defect_id).alarm_id, verdict, by, note)
    return get_defect(db, defect_id)


def mark_repaired(db: Connection, defect_id: int, by: str, note: str = "") -> Defect:
    """It is open again if a later run sees it."""
    if (defect := get_defect(db, defect_id)).state != "open":
        return defect
    words = f"repaired: {note}" if note else "repaired"
    if get_alarm(db, defect.alarm_id, lock=True).resolution == "closed":
        revise(db, defect.alarm_id, "updated", by, words)
    for alarm in alarms_of(db, defect_id):
        actions.resolve(db, alarm.id, by, words)
    register.change(db, defect_id, {"repaired_at": func.now(), "repaired_by": storable(by)})
    register.refresh(db, [defect_id])
    return get_defect(db, defect_id)
