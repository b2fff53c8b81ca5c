"""Putting gateways' messages on record: a few statements for a whole batch of them."""

from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, text

from ...schemas.config import Config
from ...schemas.frames import EndMessage, FrameMessage, Receipt, ReceiptStatus, View
from ..configs import Configs
from ..database import as_json, storable
from ..frame_store import check_uri
from ..pictures import PictureError
from ..retention import expired, stops
from . import parts
from .frames import Arrival, record_frames
from .messages import BadMessage, Parsed, receipt

# The planner takes any batch for a hundred runs, and would rather read all the thousands that there are.
_LOOK_UP = text("""
    SELECT set_config('enable_hashjoin', 'off', true), set_config('enable_mergejoin', 'off', true)
""")
_KNOWN_RUNS = text(f"""
    SELECT name, cancelled, reprocessing, sealed, thinned,
        (SELECT reason FROM stops WHERE scope = 'frames' AND {stops.IN_FORCE}) AS no_room,
        coalesce(config_id, (SELECT max(id) FROM configs WHERE shared)) AS config_id
    FROM unnest(CAST(:names AS text[])) AS name LEFT JOIN LATERAL (
        SELECT cancelled, reprocessing, sealed, thinned, config_id FROM runs
        WHERE runs.name = name.name FOR NO KEY UPDATE
    ) AS run ON true
""")


@dataclass(frozen=True, kw_only=True)
class Refusal:
    entry: str
    camera: str | None
    raw: bytes
    reason: str


class Intake:
    def __init__(self, detectors_by_view: Mapping[View, Sequence[str]]) -> None:
        self._detectors_by_view = detectors_by_view
        self._detectors = sorted({name for names in detectors_by_view.values() for name in names})
        self._configs = Configs()

    def must_wait(
        self, db: Connection, frames: Sequence[FrameMessage], limit_s: float, slowed: Collection[str] = ()
    ) -> bool:
        """Whether the workers are too far behind to take these now, or their cameras are `slowed`."""
        return parts.all_overrun(db, frames, self._detectors, limit_s, slowed)

    def accept(
        self, db: Connection, messages: Sequence[Parsed], uploaded: Container[int] = ()
    ) -> list[Receipt]:
        """A receipt for each message, true once the transaction commits.

        `uploaded` are the indices of the frames whose pictures Lineside has stored itself.
        """
        verdicts: dict[int, tuple[ReceiptStatus, str | None]] = {}
        frames: dict[int, FrameMessage] = {}
        ends: dict[int, EndMessage] = {}
        db.execute(_LOOK_UP)
        configs, aged, no_room = self._about_runs(db, messages)
        old = {i: it for i, it in enumerate(messages) if isinstance(it, FrameMessage) and it.run in aged}
        verdicts |= dict.fromkeys(expired.accepted_before(db, old), ("duplicate", None))
        for index, message in enumerate(messages):
            if index in verdicts:
                continue
            try:
                if isinstance(message, BadMessage):
                    raise _Refused(message.reason)
                if isinstance(config := configs[message.run], str):
                    raise _Refused(config)
                if isinstance(message, EndMessage):
                    ends[index] = message
                elif no_room:
                    raise _Refused(no_room)
                else:
                    if index not in uploaded:
                        check_uri(message.uri, config.frame_roots)
                    frames[index] = _completed(message, config)
            except (_Refused, PictureError) as error:
                verdicts[index] = "refused", str(error)

        backlog_s: dict[tuple[str | None, str | None], float] = {}
        if frames or ends:
            known = parts.hear_from(db, [*frames.values(), *ends.values()], self._detectors)
            backlog_s = {key: part.backlog_s for key, part in known.items()}
            arrivals = [
                Arrival(
                    frame,
                    known[frame.run, frame.camera],
                    config.detectors_for(frame.camera, frame.view, self._detectors_by_view),
                )
                for frame in frames.values()
                if frame.view is not None and isinstance(config := configs[frame.run], Config)
            ]
            verdicts |= zip(frames, record_frames(db, arrivals), strict=True)
            for index, end in ends.items():
                is_news = parts.close(db, known[end.run, end.camera], end)
                verdicts[index] = "accepted" if is_news else "duplicate", None
        return [
            receipt(message, *verdicts[index], backlog_s.get((message.run, message.camera), 0.0))
            for index, message in enumerate(messages)
        ]

    def _about_runs(self, db: Connection, messages: Sequence[Parsed]) -> "_Runs":
        """Locks them."""
        names = sorted({message.run for message in messages if not isinstance(message, BadMessage)})
        rows = db.execute(_KNOWN_RUNS, {"names": names}).all()
        closed = {
            row.name: "the run is being reprocessed; send again later" for row in rows if row.reprocessing
        }
        closed |= {row.name: "the run was cancelled" for row in rows if row.cancelled}
        closed |= {row.name: f"{expired.SEALED}; give a new trip a new name" for row in rows if row.sealed}
        return _Runs(
            {row.name: closed.get(row.name) or self._configs.get(db, row.config_id) for row in rows},
            {row.name for row in rows if row.sealed or row.thinned},
            rows[0].no_room if rows else None,
        )


class _Runs(NamedTuple):
    configs: dict[str, Config | str]
    """Each one's configuration, or why it takes no frames."""
    aged: set[str]
    """Those whose frames may have expired."""
    no_room: str | None


class _Refused(Exception):
    pass


def _completed(frame: FrameMessage, config: Config) -> FrameMessage:
    """The frame with what the configuration knows of its camera."""
    camera = config.camera(frame.camera)
    view = frame.view or camera.view
    if view is None:
        raise _Refused(
            "view: give forward, downward or fixed, in the message or for the camera in lineside.toml"
        )
    line, track = frame.line or camera.line, frame.track or camera.track
    if (view, line, track) == (frame.view, frame.line, frame.track):
        return frame
    return frame.model_copy(update={"view": view, "line": line, "track": track})


def record_refusals(db: Connection, refusals: Sequence[Refusal]) -> None:
    rows = [
        {
            "entry": refusal.entry,
            "camera": refusal.camera,
            "message": storable(refusal.raw[:2000].decode(errors="replace"), 2000),
            "reason": refusal.reason,
        }
        for refusal in refusals
    ]
    insert = text("""
        INSERT INTO refusals (entry, camera, message, reason)
        SELECT entry, camera, message, reason
        FROM json_populate_recordset(NULL::refusals, CAST(:rows AS json))
        ON CONFLICT DO NOTHING
    """)
    db.execute(insert, {"rows": as_json(rows)})
