"""Retention's own clock. Ages are never read from timestamps, so no jump of any clock makes a thing old."""

from dataclasses import dataclass

from sqlalchemy import Connection, text

from ...schemas.retention import DAY_S

_BRIEF_S = 600

_LAST = text("SELECT age_s, date_part('epoch', now() - made_at) FROM milestones ORDER BY age_s DESC LIMIT 1")
_ADD = text("""
    INSERT INTO milestones (age_s, lasting, frame_id, refusal_id, alarm_id, sequence)
    SELECT :age_s, :lasting, coalesce((SELECT max(id) FROM frames), 0),
        coalesce((SELECT max(id) FROM refusals), 0), coalesce((SELECT max(id) FROM alarms), 0),
        coalesce((SELECT max(sequence) FROM events), 0)
""")
_THIN = text("DELETE FROM milestones WHERE age_s >= :from_s AND age_s < :to_s AND NOT lasting")
_AT = text("""
    SELECT frame_id, refusal_id, alarm_id, sequence FROM milestones
    WHERE age_s <= :age_s ORDER BY age_s DESC LIMIT 1
""")


@dataclass(frozen=True, kw_only=True)
class Cutoff:
    """What has an id up to these is old enough. The default lets nothing be."""

    age_s: float = -1
    frame_id: int = 0
    refusal_id: int = 0
    alarm_id: int = 0
    sequence: int = 0


def tick(db: Connection, most_s: float) -> float:
    """Move on as the server's clock has, but never back and by no more than `most_s`. Returns the reading."""
    before_s, passed_s = db.execute(_LAST).first() or (-0.001, 0)
    age_s = before_s + max(0.001, min(passed_s, most_s))
    db.execute(_ADD, {"age_s": age_s, "lasting": age_s // 3600 != before_s // 3600})
    db.execute(_THIN, {"from_s": before_s - DAY_S, "to_s": before_s - _BRIEF_S})
    return age_s


def cutoff(db: Connection, now_s: float, kept_s: float) -> Cutoff:
    """0 keeps for ever."""
    row = db.execute(_AT, {"age_s": now_s - kept_s}).mappings().first() if kept_s else None
    return Cutoff(age_s=now_s - kept_s, **row) if row else Cutoff()
