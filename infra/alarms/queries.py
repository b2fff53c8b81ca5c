"""Reading alarms."""

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import Connection, text

from ...schemas.alarms import SEVERITIES, Alarm, AlarmKind, HistoryEntry, Origin, Severity
from ...schemas.evidence import Evidence, Moment
from ..model_store.results import model_of
from ..runs import ORIGIN
from .tables import OPEN

Which = Literal["open", "active", "standing", "all"]

_DERIVED = {
    "run": "(SELECT name FROM runs WHERE id = run_id)",
    "origin": f"(SELECT {ORIGIN} FROM runs WHERE id = run_id)",
    "picture_url": """(
        SELECT '/api/alarms/' || alarm_id || '/picture' FROM alarm_pictures WHERE alarm_id = alarms.id
    )""",
}
ALARM_COLUMNS = ", ".join(f"{_DERIVED.get(name, name)} AS {name}" for name in Alarm.model_fields)
STANDS = "coalesce(resolution NOT IN ('withdrawn', 'merged'), true)"
_WHICH: dict[Which, str] = {
    "open": OPEN,
    "active": "state = 'active'",
    "standing": STANDS,
    "all": "true",
}
# The planner can tell how many runs pass these, as it cannot for a test of `ORIGIN`.
_OF_ORIGIN: dict[Origin, str] = {
    "live": "NOT simulated AND NOT replay",
    "recording": "NOT simulated AND replay",
    "simulated": "simulated",
}


class AlarmError(ValueError):
    """What was asked cannot be done. The message says why."""


class NotThere(AlarmError):
    """What was asked for does not exist."""


def get_alarm(db: Connection, alarm_id: int, *, lock: bool = False) -> Alarm:
    query = f"SELECT {ALARM_COLUMNS} FROM alarms WHERE id = :id {'FOR NO KEY UPDATE' if lock else ''}"
    if (row := db.execute(text(query), {"id": alarm_id}).mappings().first()) is None:
        raise NotThere(f"there is no alarm {alarm_id}")
    return Alarm(**row)


def list_alarms(
    db: Connection,
    which: Which = "open",
    *,
    run: str | None = None,
    camera: str | None = None,
    kinds: Sequence[AlarmKind] = (),
    origins: Sequence[Origin] = (),
    least: Severity = "info",
    before_id: int | None = None,
    limit: int | None = None,
) -> list[Alarm]:
    """Newest first. `open` is what needs a person: not shelved, and active or gone unacknowledged."""
    of_origins = " OR ".join(_OF_ORIGIN.get(origin, "false") for origin in origins)
    filters = {
        "run_id = (SELECT id FROM runs WHERE name = :run)": run is not None,
        "camera = :camera": camera is not None,
        "kind = ANY(:kinds)": bool(kinds),
        f"run_id IN (SELECT id FROM runs WHERE {of_origins})": bool(origins),
        "severity = ANY(:severities)": least != "critical",
        "severity = 'critical'": least == "critical",
        "id < :before": before_id is not None,
    }
    where = " AND ".join([f"({_WHICH[which]})", *(test for test, wanted in filters.items() if wanted)])
    values = {"run": run, "camera": camera, "kinds": list(kinds), "before": before_id, "limit": limit}
    rows = db.execute(
        text(f"SELECT {ALARM_COLUMNS} FROM alarms WHERE {where} ORDER BY id DESC LIMIT :limit"),
        values | {"severities": list(SEVERITIES[SEVERITIES.index(least) :])},
    )
    return [Alarm(**row) for row in rows.mappings()]


def history(db: Connection, alarm_id: int) -> list[HistoryEntry]:
    get_alarm(db, alarm_id)
    query = text("""
        SELECT revision, time, action, by, note FROM alarm_history WHERE alarm_id = :id ORDER BY revision
    """)
    return [HistoryEntry(**row) for row in db.execute(query, {"id": alarm_id}).mappings()]


def picture(db: Connection, alarm_id: int) -> bytes | None:
    """A JPEG."""
    return db.execute(text("SELECT jpeg FROM alarm_pictures WHERE alarm_id = :id"), {"id": alarm_id}).scalar()


def evidence(db: Connection, alarm: Alarm) -> list[Evidence]:
    """The frames in which it is at its most severe: for a critical intrusion, those where it intrudes."""
    query = text(f"""
        SELECT body -> 'at', body -> 'box', {model_of("body")} FROM alarms JOIN marks USING (watch_id, thing)
        WHERE alarms.id = :id AND rank = :rank ORDER BY time_s, made_seq
    """)
    rows = db.execute(query, {"id": alarm.id, "rank": SEVERITIES.index(alarm.severity)})
    moments = ((Moment(*at), box, model) for at, box, model in rows)
    return list(
        dict.fromkeys(
            Evidence(frame_id=at.frame_id, seq=at.seq, box=box, model=model) for at, box, model in moments
        )
    )
