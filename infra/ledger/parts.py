"""Each camera's part of a run: created by its first message, closed by its last."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, text

from ...schemas.frames import RETRY_AFTER_S, EndMessage, Message
from ..database import as_json

_NEW_RUNS = text("""
    INSERT INTO runs (name) SELECT DISTINCT run FROM json_to_recordset(CAST(:rows AS json)) AS given(run text)
    ORDER BY run ON CONFLICT DO NOTHING
""")
_BACKLOG_S = """
    SELECT extract(epoch FROM now() - min(oldest.received_at))
    FROM unnest(CAST(:detectors AS text[])) AS name, LATERAL (
        SELECT received_at FROM backlog WHERE part_id = parts.id AND detector = name ORDER BY frame_id LIMIT 1
    ) AS oldest
"""
_HEAR = text(f"""
    INSERT INTO parts (run_id, camera)
    SELECT runs.id, given.camera FROM json_to_recordset(CAST(:rows AS json)) AS given(run text, camera text)
    JOIN runs ON runs.name = given.run ORDER BY 1, 2
    ON CONFLICT (run_id, camera) DO UPDATE SET heard_at = now()
    RETURNING id, run_id, camera, (SELECT name FROM runs WHERE id = parts.run_id) AS run,
        ({_BACKLOG_S}) AS backlog_s
""")
_OVERRUN = text(f"""
    SELECT count(*) FROM json_to_recordset(CAST(:rows AS json)) AS given(run text, camera text, frames int)
    JOIN runs ON runs.name = given.run JOIN parts ON parts.run_id = runs.id AND parts.camera = given.camera
    WHERE heard_at > now() - make_interval(secs => :pause_s * given.frames)
        AND (given.camera = ANY(CAST(:slowed AS text[])) OR ({_BACKLOG_S}) > :limit_s)
""")
_CLOSE = text("""
    WITH closed AS (
        UPDATE parts SET end_boot = :boot, end_seq = :seq
        WHERE id = :part AND (end_boot, end_seq) IS DISTINCT FROM (CAST(:boot AS text), CAST(:seq AS bigint))
        RETURNING run_id
    )
    UPDATE runs SET state = 'open' FROM closed WHERE runs.id = closed.run_id
""")


@dataclass(frozen=True, kw_only=True)
class Part:
    id: int
    run_id: int
    backlog_s: float


def hear_from(
    db: Connection, messages: Sequence[Message], detectors: list[str]
) -> dict[tuple[str, str], Part]:
    """Lock these messages' parts, by run and camera, creating any that are new."""
    wanted = _distinct(messages)
    values = {"rows": as_json(wanted)}
    rows = db.execute(_HEAR, values | {"detectors": detectors}).all()
    if len(rows) < len(wanted):
        db.execute(_NEW_RUNS, values)
        rows = db.execute(_HEAR, values | {"detectors": detectors}).all()
    return {
        (row.run, row.camera): Part(
            id=row.id, run_id=row.run_id, backlog_s=max(0.0, round(float(row.backlog_s or 0), 3))
        )
        for row in rows
    }


def _distinct(messages: Sequence[Message]) -> list[dict[str, object]]:
    counts = Counter((message.run, message.camera) for message in messages)
    return [{"run": run, "camera": camera, "frames": frames} for (run, camera), frames in counts.items()]


def all_overrun(
    db: Connection, messages: Sequence[Message], detectors: list[str], limit_s: float, slowed: Collection[str]
) -> bool:
    """Whether each of these parts is slowed or behind the limit, and has not waited once for each frame."""
    wanted = _distinct(messages)
    values = {"rows": as_json(wanted), "detectors": detectors, "limit_s": limit_s, "pause_s": RETRY_AFTER_S}
    return db.execute(_OVERRUN, values | {"slowed": list(slowed)}).scalar_one() == len(wanted) > 0


def close(db: Connection, part: Part, end: EndMessage) -> bool:
    """Whether this was news. News reopens a finished run, whose gaps may now be others."""
    return db.execute(_CLOSE, {"part": part.id, "boot": end.boot_text or None, "seq": end.end}).rowcount > 0
