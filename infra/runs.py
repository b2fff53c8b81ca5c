"""Opening, following and cancelling a run."""

from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import Connection, text

from ..schemas.alarms import Origin
from ..schemas.config import Config
from ..schemas.runs import AboutRun, Progress
from .configs import CONFIG_OF_RUN, shared_config, store_config

ORIGIN = "CASE WHEN simulated THEN 'simulated' WHEN replay THEN 'recording' ELSE 'live' END"
"""Of a row of `runs`."""


def origin(db: Connection, run_id: int) -> Origin:
    """That of the events which the run causes now."""
    query = f"SELECT CASE WHEN reprocessing THEN 'reprocessed' ELSE {ORIGIN} END FROM runs WHERE id = :run"
    return db.execute(text(query), {"run": run_id}).scalar_one()


def open_replay(
    db: Connection,
    name: str,
    frame_roots: Sequence[Path],
    config: Config | None = None,
    line: str | None = None,
    track: str | None = None,
    *,
    simulated: bool = False,
) -> int:
    """Register a new run of files that are already complete. Its frame roots open nothing to other runs."""
    roots = tuple(root.resolve() for root in frame_roots)
    own = (config or shared_config(db)).model_copy(update={"frame_roots": roots, "uploads": None})
    insert = text("""
        INSERT INTO runs (name, replay, simulated, config_id, line, track)
        VALUES (:name, true, :simulated, :config, :line, :track) RETURNING id
    """)
    return db.execute(
        insert,
        {
            "name": name,
            "config": store_config(db, own, shared=False),
            "line": line,
            "track": track,
            "simulated": simulated,
        },
    ).scalar_one()


def find_run(db: Connection, name: str) -> int | None:
    return db.execute(text("SELECT id FROM runs WHERE name = :name"), {"name": name}).scalar()


def has_sent(db: Connection, camera: str) -> bool:
    query = text("SELECT EXISTS (SELECT FROM parts WHERE camera = :camera)")
    return db.execute(query, {"camera": camera}).scalar_one()


def latest_names(db: Connection, most: int) -> list[str]:
    return list(db.scalars(text("SELECT name FROM runs ORDER BY id DESC LIMIT :most"), {"most": most}))


def about(db: Connection, run_id: int) -> AboutRun:
    query = text(f"""
        SELECT line, simulated, cancelled, problem, {CONFIG_OF_RUN} AS config_id,
            extract(epoch FROM coalesce(finished_at, now()) - created_at) AS seconds
        FROM runs WHERE id = :run
    """)
    return AboutRun(**db.execute(query, {"run": run_id}).mappings().one())


def declared_lines(db: Connection) -> list[str]:
    """The lines that runs have named, configured or not."""
    return list(db.scalars(text("SELECT DISTINCT line FROM runs WHERE line IS NOT NULL ORDER BY line")))


def progress(db: Connection, run_id: int) -> Progress:
    """Reads one row for each camera, however long the run is."""
    query = text("""
        SELECT runs.state = 'finished' AS finished, runs.problem,
            coalesce(sum(accepted), 0) AS accepted, coalesce(sum(done), 0) AS done,
            coalesce(sum(failed), 0) AS failed, coalesce(sum(unseen), 0) AS unseen,
            coalesce(sum(parts.cancelled), 0) AS cancelled
        FROM runs LEFT JOIN parts ON parts.run_id = runs.id WHERE runs.id = :run GROUP BY runs.id
    """)
    return Progress(**db.execute(query, {"run": run_id}).mappings().one())


def wind_down(db: Connection, run_id: int) -> None:
    """Drop the frames that are in no batch yet and refuse further ones. The run finishes after the rest."""
    db.execute(text("UPDATE runs SET cancelled = true WHERE id = :run"), {"run": run_id})
    # Locked from the newest back, so that a batch being cut from the oldest skips none.
    drop = text("""
        DELETE FROM backlog WHERE (part_id, detector, frame_id) IN (
            SELECT part_id, detector, frame_id FROM backlog
            WHERE part_id IN (SELECT id FROM parts WHERE run_id = :run) ORDER BY frame_id DESC FOR UPDATE
        ) RETURNING frame_id
    """)
    values = {"run": run_id, "frames": list(db.execute(drop, {"run": run_id}).scalars())}
    db.execute(text("SELECT FROM parts WHERE run_id = :run ORDER BY id FOR UPDATE"), values)
    end = text("""
        WITH ended AS (
            UPDATE frames SET state = 'cancelled' WHERE id = ANY(:frames) AND state = 'pending'
            RETURNING part_id
        )
        UPDATE parts SET cancelled = cancelled + (SELECT count(*) FROM ended WHERE part_id = parts.id)
        WHERE run_id = :run
    """)
    db.execute(end, values)


def cancel(db: Connection, run_id: int) -> None:
    """Drop the frames that are not yet observed and refuse further ones. The run then finishes as usual."""
    # In the order in which everything else takes these locks: run, backlog, job, part, frame.
    for statement in (
        "UPDATE runs SET cancelled = true WHERE id = :run",
        "DELETE FROM backlog WHERE part_id IN (SELECT id FROM parts WHERE run_id = :run)",
        "DELETE FROM jobs WHERE run_id = :run AND detector IS NOT NULL",
        "SELECT FROM parts WHERE run_id = :run ORDER BY id FOR UPDATE",
        "UPDATE parts SET cancelled = accepted - done - failed WHERE run_id = :run",
        "UPDATE frames SET state = 'cancelled' WHERE run_id = :run AND state = 'pending'",
    ):
        db.execute(text(statement), {"run": run_id})
