"""Which frames must stay, whatever their age. Each is SQL about a row of `frames`."""

from ..alarms.tables import OPEN

FRAME_OF_MARK = "(body #>> '{at,2}')::bigint"
BEST_MARKS = 4

IN_WORK = """(
    frames.state = 'pending'
    OR frames.id IN (SELECT unnest(frame_ids) FROM jobs UNION ALL SELECT unnest(frame_ids) FROM deferred)
    OR frames.run_id IN (
        SELECT id FROM runs WHERE state <> 'finished' AND (state = 'finishing' OR reprocessing)
    )
)"""
"""A detector or a rule has yet to look at it."""

MATTERS = f"""(
    alarms.state = 'active' OR {OPEN} OR alarms.verdict IS NOT NULL
    OR EXISTS (SELECT FROM defects WHERE id = defect_id AND alarm_id = alarms.id AND state = 'open' OFFSET 0)
)"""
"""Of a row of `alarms`."""

# OFFSET 0 keeps each test a look-up. The planner could otherwise read the whole table once for each batch.
WANTED = f"""(
    EXISTS (SELECT FROM alarms WHERE (anchor #>> '{{at,2}}')::bigint = frames.id AND {MATTERS} OFFSET 0)
    OR EXISTS (
        SELECT FROM marks AS own LEFT JOIN alarms USING (watch_id, thing)
        WHERE {FRAME_OF_MARK} = frames.id AND own.id = ANY(ARRAY(
            SELECT id FROM marks WHERE watch_id = own.watch_id AND thing = own.thing
            ORDER BY rank DESC, quality DESC, time_s LIMIT {BEST_MARKS}
        )) AND CASE WHEN alarms.id IS NOT NULL THEN {MATTERS}
            ELSE (SELECT state <> 'finished' FROM runs WHERE id = frames.run_id) END
        OFFSET 0
    ) OR EXISTS (
        SELECT FROM decisions WHERE run_id = frames.run_id AND CAST(fix ->> 'seq' AS bigint) = frames.seq
            AND fix ->> 'camera' = (SELECT camera FROM parts WHERE id = frames.part_id) OFFSET 0
    )
)"""
"""It best shows an alarm that matters or that its run's end may raise, or a person has judged its sign."""
