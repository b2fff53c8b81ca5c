"""What waits and what is being done, by queue and camera."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from sqlalchemy import Connection, text

from ...schemas.status import STALL_S, CameraStatus, LaneStatus, QueueStatus
from ..ledger import roster
from .reports import SLOT_S, SLOTS

COUNTED = 5000
"""A longer backlog is not counted, but bounded from above by its camera's unfinished frames."""

_LANE = "FROM backlog WHERE part_id = parts.id AND detector = wanted"
_DETECTORS = """
    WITH RECURSIVE steps(wanted) AS (
        SELECT '' UNION ALL
        SELECT (SELECT min(detector) FROM backlog WHERE part_id = parts.id AND detector > wanted)
        FROM steps WHERE wanted IS NOT NULL
    ) SELECT wanted FROM steps
"""
"""From one to the next along the index, where DISTINCT would read the whole backlog."""
_WINDOW = f"floor(extract(epoch FROM now()) / {SLOT_S} - {SLOTS - 1}) * {SLOT_S}"
_LANES = text(f"""
    WITH waiting AS (
        -- A detector's first queue is named after it.
        SELECT wanted || '.detect' AS queue, camera, NOT (replay OR reprocessing) AS live,
            CASE WHEN counted < {COUNTED} THEN counted
                ELSE least(accepted - done - failed - parts.cancelled, last_id - oldest.frame_id + 1)
            END AS frames, oldest.received_at AS since, false AS ruling
        FROM runs JOIN parts ON parts.run_id = runs.id, LATERAL ({_DETECTORS}) AS detectors,
            LATERAL (SELECT frame_id, received_at {_LANE} ORDER BY frame_id LIMIT 1) AS oldest,
            LATERAL (SELECT max(frame_id) AS last_id {_LANE}) AS newest,
            LATERAL (
                SELECT count(*) AS counted FROM (SELECT {_LANE} ORDER BY frame_id LIMIT {COUNTED}) AS few
            ) AS counting
        WHERE runs.state <> 'finished' AND accepted > done + failed + parts.cancelled
        UNION ALL
        SELECT stages[1], CASE WHEN detector IS NULL THEN '' ELSE camera END, NOT (replay OR reprocessing),
            cardinality(frame_ids), CASE WHEN detector IS NULL OR carried <> '{{}}' THEN since
                ELSE greatest(requeued_at, (SELECT received_at FROM frames WHERE id = frame_ids[1])) END,
            detector IS NULL AND jobs.state = 'running'
        FROM jobs JOIN runs ON runs.id = run_id LEFT JOIN parts ON parts.id = part_id
    )
    SELECT queue, camera, coalesce(backlog, 0) AS backlog, coalesce(total, 0) AS frames,
        greatest(0, round(extract(epoch FROM now() - oldest), 1)) AS oldest_s,
        greatest(0, round(extract(epoch FROM now() - live_oldest), 1)) AS live_oldest_s,
        coalesce(round(recent / (extract(epoch FROM now()) - {_WINDOW}), 2), 0) AS frames_per_s,
        coalesce(ruling OR counted_at > now() - interval '{STALL_S} s', false) AS moving
    FROM (
        SELECT queue, camera, sum(frames) AS backlog, min(since) AS oldest, bool_or(ruling) AS ruling,
            min(since) FILTER (WHERE live) AS live_oldest
        FROM waiting GROUP BY 1, 2
    ) AS waits FULL JOIN (
        SELECT queue, camera, sum(total) AS total, max(counted_at) AS counted_at,
            sum(frames) FILTER (WHERE counted_at >= to_timestamp({_WINDOW})) AS recent
        FROM tallies GROUP BY 1, 2
    ) AS work USING (queue, camera) ORDER BY 1, 2
""")
_CAMERAS = text("""
    SELECT camera, greatest(0, round(extract(epoch FROM now() - max(heard_at)), 1)) AS heard_s,
        sum(accepted) AS accepted, sum(done) AS done, sum(failed) AS failed, sum(unseen) AS unseen
    FROM parts WHERE run_id = ANY(ARRAY(
        SELECT id FROM runs WHERE state <> 'finished'
        UNION SELECT id FROM runs WHERE finished_at > now() - interval '1 day'
    )) GROUP BY camera ORDER BY camera
""")


def lanes_and_queues(db: Connection) -> tuple[list[LaneStatus], list[QueueStatus]]:
    """The queues are those that have a worker, or have had work in the last day."""
    rows = [dict(row) for row in db.execute(_LANES).mappings()]
    moving = {row["queue"] for row in rows if row.pop("moving")}
    lanes, workers = [LaneStatus(**row) for row in rows], roster.processes_by_queue(db)
    by_queue = _grouped(lanes, "queue")
    queues: list[QueueStatus] = []
    for queue in sorted({*by_queue, *workers}):
        own = by_queue[queue]
        oldest_s = max((lane.oldest_s for lane in own), default=0)
        queues.append(
            QueueStatus(
                queue=queue,
                workers=workers[queue],
                frames_per_s=round(sum(lane.frames_per_s for lane in own), 2),
                backlog=sum(lane.backlog for lane in own),
                oldest_s=oldest_s,
                stalled=oldest_s > STALL_S and queue not in moving,
            )
        )
    return lanes, queues


def cameras(db: Connection, lanes: Sequence[LaneStatus]) -> list[CameraStatus]:
    by_camera, found = _grouped(lanes, "camera"), list[CameraStatus]()
    for row in db.execute(_CAMERAS).mappings():
        own = by_camera[row["camera"]]
        # Later stages get only the frames in which something was found.
        rates = [lane.frames_per_s for lane in own if lane.queue.endswith(".detect")]
        flow = {
            "frames_per_s": min(rates, default=0),
            "backlog": max((lane.backlog for lane in own), default=0),
            "oldest_s": max((lane.oldest_s for lane in own), default=0),
        }
        found.append(CameraStatus.model_validate({**row, **flow}))
    return found


def _grouped(lanes: Iterable[LaneStatus], by: str) -> Mapping[str, list[LaneStatus]]:
    groups: dict[str, list[LaneStatus]] = defaultdict(list)
    for lane in lanes:
        groups[getattr(lane, by)].append(lane)
    return groups
