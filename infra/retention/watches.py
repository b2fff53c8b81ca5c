"""Taking a fixed camera's expiring frames out of the rules' sight.

The rules go back to the checkpoint before a late frame, and redo what follows. With frames missing they would
withdraw alarms. So each stretch between two checkpoints that loses a frame is settled as a whole: its marks
and the memory at its end stay as they are, and its remaining frames are not shown again.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, text

from ..database import lock

_WATCHES = text("""
    SELECT watches.id, camera, array_agg(frames.id) AS frame_ids
    FROM frames JOIN parts ON parts.id = part_id JOIN watches USING (camera)
    WHERE frames.id = ANY(:frames) AND watches.run_id IS NULL GROUP BY 1, 2 ORDER BY camera COLLATE "C"
""")
_NEAREST = """
    SELECT time_s, seq FROM checkpoints WHERE watch_id = :watch
        AND (time_s, seq) {side} (extract(epoch FROM captured_at)::float8, frames.seq)
    ORDER BY time_s {order}, seq {order} LIMIT 1
"""
_STRETCHES = text(f"""
    SELECT DISTINCT coalesce(before.time_s, '-Infinity') AS from_s, coalesce(before.seq, 0) AS from_seq,
        coalesce(after.time_s, 'Infinity') AS until_s, coalesce(after.seq, 0) AS until_seq
    FROM frames LEFT JOIN LATERAL ({_NEAREST.format(side="<=", order="DESC")}) AS before ON true
        LEFT JOIN LATERAL ({_NEAREST.format(side=">", order="ASC")}) AS after ON true
    WHERE id = ANY(:frames) ORDER BY 1, 2
""")
_WITHIN = "({0}) >= (:from_s, :from_seq) AND ({0}) < (:until_s, :until_seq)"
_SETTLE = text(f"""
    WITH hidden AS (
        UPDATE observations SET camera = NULL WHERE camera = :camera AND measured IS NOT NULL
            AND captured_at BETWEEN to_timestamp(:from_s - 0.001) AND to_timestamp(:until_s + 0.001)
            AND (
                SELECT view = 'fixed' AND NOT replay
                    AND {_WITHIN.format("extract(epoch FROM captured_at)::float8, seq")}
                FROM frames JOIN runs ON runs.id = frames.run_id WHERE frames.id = frame_id
            )
    ), kept AS (
        UPDATE marks SET settled = true
        WHERE watch_id = :watch AND {_WITHIN.format("made_s, made_seq")} AND NOT settled
    ), passed AS (
        DELETE FROM checkpoints WHERE watch_id = :watch AND (time_s, seq) = (:from_s, :from_seq)
            AND settled AND :until_s < CAST('Infinity' AS float8)
    )
    UPDATE checkpoints SET settled = true WHERE watch_id = :watch AND (time_s, seq) = (:until_s, :until_seq)
""")


def settle(db: Connection, frame_ids: Sequence[int]) -> None:
    for watch_id, camera, own in db.execute(_WATCHES, {"frames": list(frame_ids)}).all() if frame_ids else []:
        lock(db, f"camera {camera}")
        watch = {"watch": watch_id, "camera": camera}
        for stretch in db.execute(_STRETCHES, watch | {"frames": own}).mappings().all():
            db.execute(_SETTLE, {**watch, **stretch})
