"""Results together with the names of the models that made them."""

from sqlalchemy import Connection, text

from ...schemas.evidence import Mark
from ...schemas.runs import Observed
from .versions import label_of

_LABEL = label_of("observations.checksum")
_SINCE = "coalesce((SELECT captured_at FROM frames WHERE id = :after), '-infinity')"
_OBSERVED = text(f"""
    SELECT frames.id AS frame_id, parts.camera, nullif(boot, '') AS boot, seq, frames.captured_at, odometer_m,
        detector, {_LABEL} AS model, status, observations.reason, coalesce(found, '[]') AS found
    FROM frames JOIN parts ON parts.id = part_id JOIN observations ON frame_id = frames.id
    WHERE frames.run_id = :run AND observations.run_id = :run AND detector = :detector
        AND (found IS NOT NULL OR :every) AND parts.camera = coalesce(:camera, parts.camera)
        AND frames.captured_at >= {_SINCE} AND (frames.captured_at > {_SINCE} OR frames.id > :after)
    ORDER BY frames.captured_at, frames.id LIMIT :limit
""")
_COUNTS = text(f"""
    SELECT detector, {label_of("made.checksum")}, frames FROM (
        SELECT detector, checksum, count(*) AS frames FROM frames JOIN observations ON frame_id = frames.id
        WHERE frames.run_id = :run AND status <> 'failed' GROUP BY 1, 2
    ) AS made ORDER BY 1, 3 DESC
""")


def model_of(mark: str) -> str:
    """SQL for the model that saw what a mark, given as jsonb, tells of. Null if no model did."""
    return f"""(
        SELECT {_LABEL} FROM observations WHERE frame_id = CAST({mark} #>> '{{at,2}}' AS bigint)
            AND detector = CASE split_part({mark} ->> 'case', '/', 1) WHEN '' THEN NULL
                WHEN 'reported' THEN split_part({mark} ->> 'case', '/', 2) WHEN 'downward' THEN 'fasteners'
                WHEN 'fastenings' THEN {mark} ->> 'kind' || 's' ELSE 'rails' END
    )"""


def seen_by(db: Connection, mark: Mark) -> str | None:
    return db.scalar(text(f"SELECT {model_of('CAST(:mark AS jsonb)')}"), {"mark": mark.model_dump_json()})


def observed(
    db: Connection,
    run_id: int,
    detector: str,
    *,
    camera: str | None = None,
    every: bool = False,
    after: int | None = None,
    limit: int | None = None,
) -> list[Observed]:
    """In the order taken, from after that frame. Unless `every`, only where something was found."""
    values = {"run": run_id, "detector": detector, "camera": camera, "every": every}
    rows = db.execute(_OBSERVED, values | {"after": after, "limit": limit})
    return [Observed(**row) for row in rows.mappings()]


def frames_by_model(db: Connection, run_id: int) -> dict[str, dict[str, int]]:
    """By detector."""
    counts: dict[str, dict[str, int]] = {}
    for detector, model, frames in db.execute(_COUNTS, {"run": run_id}):
        counts.setdefault(detector, {})[model] = frames
    return counts
