"""Finishing a run: once its cameras are closed and its frames processed, the rules make one last pass."""

from collections.abc import Sequence

from sqlalchemy import Connection, text

from ...schemas.config import Rules
from ...schemas.events import RUN_FINISHED
from ...schemas.runs import Failure, FrameCounts, Gap, RunSummary
from ..configs import CONFIG_OF_RUN
from ..outbox import emit
from ..runs import origin, progress

MOST_GAPS_LISTED = 1000
MOST_FAILURES_LISTED = 100
END_GRACE_S = 1.0
"""A live camera's end message may have overtaken its last frames."""

_SETTLED = text(f"""
    SELECT runs.id FROM runs, LATERAL (
        SELECT now() - make_interval(secs => coalesce((
            SELECT CAST(body #>> '{{rules,run_idle_s}}' AS float) FROM configs WHERE id = {CONFIG_OF_RUN}
        ), :idle_s)) AS since
    ) AS idle
    WHERE state <> 'finished' AND id = coalesce(:run, id)
        AND NOT EXISTS (SELECT FROM jobs WHERE run_id = runs.id)
        AND coalesce((
            SELECT bool_and(accepted = done + failed + parts.cancelled AND (
                runs.state = 'finishing' OR runs.cancelled OR heard_at < idle.since
                OR end_seq IS NOT NULL AND (replay OR heard_at < now() - make_interval(secs => :grace_s))
            )) FROM parts WHERE run_id = runs.id
        ), runs.cancelled OR created_at < idle.since)
""")
_GAPS = text("""
    WITH marks AS (
        SELECT camera, boot, seq, seq AS last
        FROM parts JOIN frames ON part_id = parts.id WHERE parts.run_id = :run AND frames.run_id = :run
        UNION ALL
        SELECT camera, boot, lower(span), upper(span) - 1
        FROM parts JOIN expired_frames ON part_id = parts.id, unnest(seqs) AS span WHERE run_id = :run
        UNION ALL
        -- One past the announced end. An end message with no boot speaks of the latest.
        SELECT camera, coalesce(end_boot, (
            SELECT boot FROM frames WHERE part_id = parts.id GROUP BY boot ORDER BY min(id) DESC LIMIT 1
        ), ''), end_seq + 1, end_seq + 1 FROM parts WHERE run_id = :run AND end_seq IS NOT NULL
    ), steps AS (
        SELECT camera, boot, seq, max(last) OVER (
            PARTITION BY camera, boot ORDER BY seq ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
        ) AS before FROM marks
    )
    SELECT camera, nullif(boot, '') AS boot, before + 1 AS first_seq, seq - 1 AS last_seq,
        sum(seq - before - 1) OVER () AS missing
    FROM steps WHERE seq - before > 1 ORDER BY 1, 2, 3 LIMIT :most
""")
_FAILURES = text("""
    SELECT camera, nullif(boot, '') AS boot, seq, uri, reason
    FROM frames JOIN parts ON parts.id = part_id
    WHERE frames.id = ANY(ARRAY(
        SELECT frame_id FROM observations WHERE run_id = :run AND status = 'failed'
        UNION SELECT id FROM frames WHERE run_id = :run AND clash <> ''
    )) AND state = 'failed' ORDER BY frames.id LIMIT :most
""")


def settled_runs(db: Connection, only: int | None = None) -> list[int]:
    """The unfinished runs that wait for nothing."""
    values = {"run": only, "idle_s": Rules().run_idle_s, "grace_s": END_GRACE_S}
    return list(db.execute(_SETTLED, values).scalars())


def move_on(db: Connection, run_id: int, rules: Sequence[str]) -> None:
    """Order a settled run's last pass or, after that pass, finish it."""
    run = {"run": run_id}
    state = db.execute(text("SELECT state FROM runs WHERE id = :run FOR NO KEY UPDATE"), run).scalar()
    # Intake takes the same lock, so only now is it certain that no frame has come since.
    if not settled_runs(db, only=run_id):
        return
    if state == "open":
        db.execute(text("UPDATE runs SET state = 'finishing', problem = NULL WHERE id = :run"), run)
        db.execute(text("DELETE FROM deferred WHERE run_id = :run"), run)
        last_pass = text("INSERT INTO jobs (run_id, stages, frame_ids) VALUES (:run, :stages, '{}')")
        db.execute(last_pass, run | {"stages": list(rules)})
    else:
        summary = _finish(db, run_id)
        emit(db, RUN_FINISHED, summary.run, summary)


def _finish(db: Connection, run_id: int) -> RunSummary:
    told_as = origin(db, run_id)
    finish = text("""
        UPDATE runs SET state = 'finished', finished_at = now(), revision = revision + 1,
            reprocessing = false, rested_s = NULL
        WHERE id = :run RETURNING name, revision,
            ARRAY(SELECT camera FROM parts WHERE run_id = :run ORDER BY camera) AS cameras
    """)
    run = db.execute(finish, {"run": run_id}).one()
    gaps = db.execute(_GAPS, {"run": run_id, "most": MOST_GAPS_LISTED}).all()
    counts = progress(db, run_id)
    failures = db.execute(_FAILURES, {"run": run_id, "most": min(counts.failed, MOST_FAILURES_LISTED)})
    return RunSummary(
        run=run.name,
        origin=told_as,
        revision=run.revision,
        cameras=run.cameras,
        frames=FrameCounts(**counts.model_dump(include=set(FrameCounts.model_fields))),
        failures=tuple(Failure(**row) for row in failures.mappings()),
        missing=gaps[0].missing if gaps else 0,
        gaps=tuple(
            Gap(camera=g.camera, boot=g.boot, first_seq=g.first_seq, last_seq=g.last_seq) for g in gaps
        ),
        problem=counts.problem,
    )
