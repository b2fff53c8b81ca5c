"""A camera's frames as the rules see them, and the rules' memory along the way."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pydantic import JsonValue
from sqlalchemy import Connection, Row, TextClause, text

from ...schemas.evidence import Look, Moment
from ..database import as_json, lock

Cursor = tuple[float, int]
"""A frame's time and `seq`."""
Memory = dict[str, JsonValue]
BEGINNING: Cursor = (-math.inf, 0)
END: Cursor = (math.inf, 0)
BED = ""
"""In place of a camera's name: all of a run's downward cameras, which see the same seats."""

MOMENT = "extract(epoch FROM frames.captured_at)::float8 AS time_s, seq, frames.id AS frame_id, odometer_m"
_LASTING = "view = 'fixed' AND NOT replay"
_WATCHED = f"CASE WHEN view = 'downward' THEN '{BED}' ELSE camera END AS camera"
_FRAMES = "frames JOIN parts ON parts.id = part_id JOIN runs ON runs.id = frames.run_id"
_NEW = text(f"""
    SELECT {_WATCHED}, {_LASTING} AS lasting,
        extract(epoch FROM captured_at)::float8 AS first_s, seq AS first_seq,
        extract(epoch FROM captured_at)::float8 AS last_s, seq AS last_seq
    FROM {_FRAMES} WHERE frames.id = ANY(:frames) ORDER BY 1, 2, 3, 4
""")
LAST_PASS_FRAMES = 100_000
"""A fixed camera's run may have lasted for months, so its last pass goes over no more than these."""
_WHOLE = text(f"""
    SELECT {_WATCHED}, {_LASTING} AS lasting, extract(epoch FROM min(captured_at))::float8 AS first_s,
        min(seq) AS first_seq, extract(epoch FROM max(captured_at))::float8 AS last_s, max(seq) AS last_seq
    FROM {_FRAMES} WHERE frames.run_id = :run AND (NOT ({_LASTING}) OR captured_at >= coalesce((
        SELECT captured_at FROM frames WHERE run_id = :run
        ORDER BY captured_at DESC OFFSET {LAST_PASS_FRAMES} LIMIT 1
    ), '-infinity'))
    GROUP BY 1, 2 ORDER BY 1, 2
""")
_LOOKS = f"""
    SELECT {MOMENT}, detector, view, width_px, height_px, seen.reason, found, measured, camera
    FROM observations AS seen JOIN frames ON frames.id = frame_id JOIN runs ON runs.id = frames.run_id
    WHERE measured IS NOT NULL
"""
_BETWEEN = f"""{_LOOKS} AND {{own}}
    AND seen.captured_at BETWEEN to_timestamp(:from_s - 0.001) AND to_timestamp(:until_s + 0.001)
    AND (extract(epoch FROM seen.captured_at)::float8, seq) >= (:from_s, :from_seq)
    AND (extract(epoch FROM seen.captured_at)::float8, seq) < (:until_s, :until_seq)
    ORDER BY seen.captured_at, seq, camera, boot, detector LIMIT :limit
"""
_OF_CAMERA = text(_BETWEEN.format(own=f"camera = :camera AND {_LASTING}"))
_OF_BED = text(_BETWEEN.format(own="seen.run_id = :run AND detector IN ('fasteners', 'clips')"))
# The run's own times keep the search from wandering through the camera's other runs.
_OF_RUN = text(
    _BETWEEN.format(
        own=f"""camera = :camera AND seen.run_id = :run AND NOT ({_LASTING})
        AND seen.captured_at >= (SELECT min(captured_at) FROM frames WHERE run_id = :run)
        AND seen.captured_at <= (SELECT max(captured_at) FROM frames WHERE run_id = :run)"""
    )
)


@dataclass(frozen=True, kw_only=True)
class Checkpoint:
    at: Cursor
    memory: Memory
    settled: bool = False
    """The frames before it have expired, so it cannot be worked out again."""


@dataclass(frozen=True, kw_only=True)
class Watch:
    """For use within one transaction, which holds its lock."""

    db: Connection
    id: int
    camera: str
    run_id: int | None

    def looks(self, start: Cursor, end: Cursor, limit: int | None) -> list[Look]:
        values = {"camera": self.camera, "run": self.run_id, "limit": limit} | span(start, end)
        # The planner knows nothing of a new run, and would sort all the rest of it to find the next few.
        self.db.exec_driver_sql("SET LOCAL enable_sort = off")
        rows = self.db.execute(self._query, values).all()
        self.db.exec_driver_sql("SET LOCAL enable_sort = DEFAULT")
        return list(map(_look, rows))

    def every_look(self) -> Iterator[Look]:
        """Fetched as they are consumed."""
        values = {"camera": self.camera, "run": self.run_id, "limit": None} | span(BEGINNING, END)
        with self.db.execute(self._query, values, execution_options={"yield_per": 1000}) as rows:
            yield from map(_look, rows)

    @property
    def _query(self) -> TextClause:
        return _OF_BED if self.camera == BED else _OF_RUN if self.run_id else _OF_CAMERA

    def checkpoint_before(self, at: Cursor) -> Checkpoint:
        """The last that has not yet seen the frame at `at`."""
        return self._nearest(at, "<=", "DESC") or Checkpoint(at=BEGINNING, memory={})

    def checkpoint_after(self, at: Cursor) -> Checkpoint | None:
        return self._nearest(at, ">", "ASC")

    def keep(self, checkpoint: Checkpoint) -> None:
        keeping = text("""
            INSERT INTO checkpoints (watch_id, time_s, seq, memory)
            VALUES (:watch, :time_s, :seq, CAST(:memory AS jsonb))
            ON CONFLICT (watch_id, time_s, seq) DO UPDATE SET memory = excluded.memory
        """)
        (time_s, seq), memory = checkpoint.at, as_json(checkpoint.memory)
        self.db.execute(keeping, {"watch": self.id, "time_s": time_s, "seq": seq, "memory": memory})

    def _nearest(self, at: Cursor, side: str, order: str) -> Checkpoint | None:
        query = text(f"""
            SELECT time_s, seq, memory, settled FROM checkpoints
            WHERE watch_id = :watch AND (time_s, seq) {side} (:time_s, :seq)
            ORDER BY time_s {order}, seq {order} LIMIT 1
        """)
        row = self.db.execute(query, {"watch": self.id, "time_s": at[0], "seq": at[1]}).first()
        return Checkpoint(at=(row.time_s, row.seq), memory=row.memory, settled=row.settled) if row else None


def span(start: Cursor, end: Cursor) -> dict[str, float]:
    return {"from_s": start[0], "from_seq": start[1], "until_s": end[0], "until_seq": end[1]}


def affected(
    db: Connection, run_id: int, frame_ids: Sequence[int] | None
) -> list[tuple[Watch, list[tuple[Cursor, Cursor]]]]:
    """The watches of these frames or of the whole run, locked, each with its stretches to look at again."""
    query, values = (_WHOLE, {"run": run_id}) if frame_ids is None else (_NEW, {"frames": list(frame_ids)})
    by_watch = groupby(db.execute(query, values).all(), lambda row: (row.camera, row.lasting))
    return [
        (
            _open(db, camera, None if lasting else run_id),
            [((row.first_s, row.first_seq), (row.last_s, row.last_seq)) for row in rows],
        )
        for (camera, lasting), rows in by_watch
    ]


def looks_at(db: Connection, frame_id: int) -> list[Look]:
    return [_look(row) for row in db.execute(text(f"{_LOOKS} AND frame_id = :frame"), {"frame": frame_id})]


def _open(db: Connection, camera: str, run_id: int | None) -> Watch:
    if run_id is None:
        lock(db, f"camera {camera}")
    which = "IS NULL" if run_id is None else "= :run"
    opening = text(f"""
        WITH old AS (
            SELECT id FROM watches WHERE camera = :camera AND run_id {which}
        ), new AS (
            INSERT INTO watches (camera, run_id) SELECT :camera, :run WHERE NOT EXISTS (SELECT FROM old)
            RETURNING id
        ) SELECT id FROM old UNION ALL SELECT id FROM new
    """)
    watch_id = db.execute(opening, {"camera": camera, "run": run_id}).scalar_one()
    return Watch(db=db, id=watch_id, camera=camera, run_id=run_id)


def _look(row: Row[tuple[object, ...]]) -> Look:
    return Look(
        at=Moment(row.time_s, row.seq, row.frame_id, row.odometer_m),
        detector=row.detector,
        view=row.view,
        size_wh=(row.width_px, row.height_px),
        unseen=row.reason,
        found=row.found or [],
        measured=row.measured,
        camera=row.camera,
    )
