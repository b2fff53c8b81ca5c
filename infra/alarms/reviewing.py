"""What waits for a reviewer, and the frames that a verdict rests on."""

from collections.abc import Sequence

from sqlalchemy import Connection, text

from ...schemas.alarms import SEVERITIES, Alarm, AlarmKind
from ...schemas.console import ShownFrame
from ...schemas.evidence import Mark
from ..defects import tables as defects
from .queries import ALARM_COLUMNS
from .tables import UNJUDGED

_NEIGHBOURS = """
    (SELECT * FROM frames WHERE run_id = best.run_id AND part_id = best.part_id AND clash = ''
        AND captured_at {sign}= best.captured_at AND (captured_at, seq) {sign} (best.captured_at, best.seq)
        ORDER BY captured_at {way}, seq {way} LIMIT :each_side)
"""
_AROUND = text(f"""
    SELECT near.id, camera, near.view, near.seq, near.captured_at, near.odometer_m, near.id = best.id AS best,
        '/api/frames/' || near.id || '/picture' AS picture_url,
        (SELECT ARRAY[width_px, height_px] FROM observations
            WHERE frame_id = near.id AND width_px IS NOT NULL LIMIT 1) AS size_wh,
        (SELECT body -> 'box' FROM alarms JOIN marks USING (watch_id, thing)
            WHERE alarms.id = :alarm AND rank >= 0 AND (body #>> '{{at,2}}')::bigint = near.id
            ORDER BY rank DESC, quality DESC LIMIT 1) AS box
    FROM frames AS best JOIN parts ON parts.id = best.part_id, LATERAL (
        SELECT best.* UNION ALL {_NEIGHBOURS.format(sign="<", way="DESC")}
        UNION ALL {_NEIGHBOURS.format(sign=">", way="ASC")}
    ) AS near WHERE best.id = :frame ORDER BY near.captured_at, near.seq
""")


def review_queue(
    db: Connection,
    *,
    simulated: bool = False,
    run: str | None = None,
    kinds: Sequence[AlarmKind] = (),
    after: tuple[int, int] | None = None,
    limit: int,
) -> list[Alarm]:
    """Most severe first, then newest. A defect comes once, as its latest alarm, however many runs saw it.

    `after` is the severity, from 0 up, and the id of the alarm to go on from. `run` overrides `simulated`.
    """
    of_runs = "name = :run" if run is not None else "simulated = :simulated"
    wanted = f"run_id IN (SELECT id FROM runs WHERE {of_runs})" + " AND kind = ANY(:kinds)" * bool(kinds)
    world = "simulated = :simulated" if run is None else "true"
    query = text(f"""
        SELECT {ALARM_COLUMNS} FROM alarms WHERE id IN (
            (SELECT id FROM alarms WHERE {UNJUDGED} AND severity = :severity AND id < :before AND {wanted}
                ORDER BY id DESC LIMIT :limit)
            UNION ALL
            (SELECT alarm_id FROM defects
                WHERE {defects.UNJUDGED} AND {world} AND urgency = :rank AND alarm_id < :before
                    AND EXISTS (
                        SELECT FROM alarms WHERE id = alarm_id AND defect_id = defects.id AND {wanted}
                    )
                ORDER BY alarm_id DESC LIMIT :limit)
        ) ORDER BY id DESC LIMIT :limit
    """)
    from_rank, from_id = after or (len(SEVERITIES), 0)
    found: list[Alarm] = []
    for rank, severity in reversed(list(enumerate(SEVERITIES))):
        if rank <= from_rank and len(found) < limit:
            values = {
                "rank": rank,
                "severity": severity,
                "before": from_id if rank == from_rank else 2**63 - 1,
            }
            values |= {"simulated": simulated, "run": run, "kinds": list(kinds), "limit": limit - len(found)}
            found += (Alarm(**row) for row in db.execute(query, values).mappings())
    return found


def frames_around(db: Connection, alarm_id: int, each_side: int) -> list[ShownFrame]:
    """The alarm's best frame and its camera's next ones either way, with its box where it was seen."""
    if (anchor := db.scalar(text("SELECT anchor FROM alarms WHERE id = :id"), {"id": alarm_id})) is None:
        return []
    values = {"alarm": alarm_id, "frame": Mark.model_validate(anchor).at.frame_id, "each_side": each_side}
    return [ShownFrame(**row) for row in db.execute(_AROUND, values).mappings()]
