"""What people have judged and what the models doubted, by frame: the supply for training."""

from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass
from datetime import datetime

from pydantic import JsonValue
from sqlalchemy import Connection, text

from ..schemas.alarms import AlarmKind, Verdict
from ..schemas.evidence import Mark
from ..schemas.record import Record
from .alarms.queries import STANDS
from .configs import CONFIG_OF_RUN

_FRAME = "(body #>> '{at,2}')::bigint"
_WITHIN = """
    CASE WHEN CAST(:run_id AS bigint) IS NULL THEN runs.simulated = :simulated ELSE runs.id = :run_id END
    AND {camera} = coalesce(CAST(:camera AS text), {camera})
    AND {time} >= coalesce(CAST(:since AS timestamptz), '-infinity')
"""
_ALARMS = f"""
    SELECT alarms.*, judged.time AS judged_at, coalesce(
        judged.by IS NOT NULL AND starts_with(judged.note, alarms.verdict)
        AND alarms.verdict = coalesce((SELECT verdict FROM defects WHERE id = defect_id), alarms.verdict),
        false
    ) AS is_own
    FROM alarms LEFT JOIN LATERAL (
        SELECT * FROM alarm_history WHERE alarm_id = alarms.id AND action = 'reviewed'
        ORDER BY revision DESC LIMIT 1
    ) AS judged ON true
    WHERE kind IN ('intrusion', 'fastener', 'clip') AND (verdict IS NOT NULL OR review AND {STANDS})
"""
# An alarm that was withdrawn or merged has lost its marks, and keeps its best one.
_SIGHTINGS = f"""
    SELECT alarm.id AS alarm_id, defect_id, kind, cause, body AS mark, frames.id IS NULL AS expired,
        coalesce(body ->> 'camera', alarm.camera) AS camera, coalesce(frames.run_id, alarm.run_id) AS run_id,
        CASE WHEN is_own AND coalesce(received_at <= judged_at, true) THEN verdict END AS verdict,
        is_own, coalesce(judged_at, last_seen_at) AS at, body -> 'at' = anchor -> 'at' AS is_best
    FROM ({_ALARMS}) AS alarm CROSS JOIN LATERAL (
        SELECT body FROM marks WHERE watch_id = alarm.watch_id AND thing = alarm.thing AND rank >= 0
        UNION SELECT anchor
    ) AS evidence LEFT JOIN frames ON frames.id = {_FRAME}
    WHERE jsonb_typeof(body -> 'box') = 'array'
"""
_COLUMNS = "alarm_id, defect_id, kind, cause, mark, expired, camera, verdict"
_CHOSEN = text(f"""
    SELECT {_COLUMNS} FROM (
        SELECT DISTINCT ON (alarm_id, stretch) * FROM (
            SELECT seen.*, ntile(CASE WHEN is_own THEN :most ELSE 1 END)
                OVER (PARTITION BY alarm_id ORDER BY mark -> 'at') AS stretch
            FROM ({_SIGHTINGS}) AS seen JOIN runs ON runs.id = run_id
            WHERE (verdict IS NOT NULL OR NOT is_own) AND {_WITHIN.format(camera="camera", time="at")}
        ) AS spread
        ORDER BY alarm_id, stretch, expired, is_best DESC, mark -> 'quality' DESC, mark -> 'at'
    ) AS chosen ORDER BY alarm_id
""")
_ON_FRAMES = text(f"""
    SELECT {_COLUMNS} FROM ({_SIGHTINGS} AND {_FRAME} IN (SELECT unnest(CAST(:frames AS bigint[])))) AS seen
    ORDER BY alarm_id, mark
""")
_TIME_S = "extract(epoch FROM frames.captured_at)::float8"
_FIXES = text(f"""
    SELECT CASE source WHEN 'post' THEN 'posts' ELSE 'landmarks' END AS detector, frames.id AS frame_id,
        fixes.camera, coalesce({_TIME_S}, time_s) AS time_s,
        text || ': ' || CASE WHEN decision IS NULL THEN fixes.reason ELSE 'a person overruled it' END AS why
    FROM fixes JOIN runs ON runs.id = fixes.run_id
        JOIN parts ON parts.run_id = runs.id AND parts.camera = fixes.camera
        LEFT JOIN frames ON frames.run_id = runs.id AND part_id = parts.id AND frames.seq = fixes.seq
            AND clash = ''
            AND captured_at BETWEEN to_timestamp(time_s - 0.001) AND to_timestamp(time_s + 0.001)
    WHERE source <> 'hand' AND (status = 'rejected' OR decision IS NOT NULL)
        AND {_WITHIN.format(camera="parts.camera", time="to_timestamp(time_s)")}
""")
_UNSEEN = text(f"""
    SELECT DISTINCT ON (parts.id, floor({_TIME_S} / :every_s))
        detector, frame_id, parts.camera, {_TIME_S} AS time_s, seen.reason AS why
    FROM parts JOIN runs ON runs.id = parts.run_id JOIN frames ON part_id = parts.id
        JOIN observations AS seen ON frame_id = frames.id
    WHERE parts.unseen > 0 AND frames.unseen AND detector = :detector AND seen.reason = :reason
        AND {_WITHIN.format(camera="parts.camera", time="frames.captured_at")}
    ORDER BY parts.id, floor({_TIME_S} / :every_s), frames.captured_at
""")
_STORED = text(f"""
    SELECT uri, sha256, view, {CONFIG_OF_RUN} AS config_id, CASE WHEN replay THEN runs.id END AS replay_id
    FROM frames JOIN runs ON runs.id = run_id WHERE frames.id = :frame
""")
_OBSERVED = text(
    "SELECT detector, width_px, height_px, found, measured FROM observations WHERE frame_id = :frame"
)


@dataclass(frozen=True, kw_only=True)
class Scope:
    camera: str | None = None
    run_id: int | None = None
    simulated: bool = False
    """`run_id` overrides it."""
    since: datetime | None = None
    """Of the verdict, or of the frame where there is none."""


class Sighting(Record):
    """One frame's view of an alarm that has a verdict, or that is doubtful."""

    alarm_id: int
    defect_id: int | None
    kind: AlarmKind
    cause: str
    mark: Mark
    expired: bool
    camera: str
    verdict: Verdict | None
    """Only a person's own, given after this frame came, and not since overturned on the alarm's defect."""


@dataclass(frozen=True, kw_only=True)
class Doubt:
    detector: str
    frame_id: int | None
    """None once the frame has expired."""
    camera: str
    time_s: float
    why: str


@dataclass(frozen=True, kw_only=True)
class Observed:
    size_wh: tuple[int | None, int | None]
    found: list[dict[str, JsonValue]]
    measured: dict[str, JsonValue]


@dataclass(frozen=True, kw_only=True)
class StoredFrame:
    uri: str
    sha256: str | None
    view: str
    config_id: int | None
    replay_id: int | None
    observed: dict[str, Observed]
    """By detector."""


def chosen_sightings(db: Connection, scope: Scope, most: int) -> Iterator[Sighting]:
    """Up to `most` for each verdict, spread over its alarm's time and with the best. One for each doubt."""
    return map(Sighting.model_validate, db.execute(_CHOSEN, asdict(scope) | {"most": most}).mappings())


def sightings_on(db: Connection, frame_ids: Collection[int]) -> Iterator[Sighting]:
    return map(Sighting.model_validate, db.execute(_ON_FRAMES, {"frames": list(frame_ids)}).mappings())


def doubtful_fixes(db: Connection, scope: Scope) -> list[Doubt]:
    """The posts and landmarks that were rejected, or that a person overruled."""
    return [Doubt(**row) for row in db.execute(_FIXES, asdict(scope)).mappings()]


def unseen_frames(db: Connection, scope: Scope, detector: str, reason: str, every_s: float) -> list[Doubt]:
    values = asdict(scope) | {"detector": detector, "reason": reason, "every_s": every_s}
    return [Doubt(**row) for row in db.execute(_UNSEEN, values).mappings()]


def stored_frame(db: Connection, frame_id: int) -> StoredFrame | None:
    """None once it has expired."""
    if (row := db.execute(_STORED, {"frame": frame_id}).mappings().first()) is None:
        return None
    observed = {
        detector: Observed(size_wh=(width, height), found=found or [], measured=measured or {})
        for detector, width, height, found, measured in db.execute(_OBSERVED, {"frame": frame_id})
    }
    return StoredFrame(**row, observed=observed)
