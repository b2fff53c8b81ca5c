"""Recording frames once each, however often they are sent."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, text

from ...schemas.frames import FrameMessage, ReceiptStatus
from ..database import as_json
from . import clocks
from .failures import failure_log
from .parts import Part

_OF_PART = {"camera", "run"}
_ON_RECORD = text("""
    SELECT given.part_id, given.boot, given.seq, first.captured_at, first.sha256
    FROM json_to_recordset(CAST(:rows AS json)) AS given(part_id bigint, boot text, seq bigint), LATERAL (
        SELECT captured_at - coalesce(clock_shift, '0') AS captured_at, sha256 FROM frames
        WHERE part_id = given.part_id AND boot = given.boot AND seq = given.seq AND clash = '' LIMIT 1
    ) AS first
""")
_INSERT = text("""
    WITH new AS (
        INSERT INTO frames (run_id, part_id, boot, seq, clash, view, captured_at, uri, sha256, odometer_m,
            latitude, longitude, line, track, state, detectors_left, reason, unseen, clock_shift)
        SELECT run_id, part_id, boot, seq, clash, view, captured_at, uri, sha256, odometer_m,
            latitude, longitude, line, track, state, detectors_left, reason, unseen, clock_shift
        FROM json_populate_recordset(NULL::frames, CAST(:rows AS json))
        ON CONFLICT DO NOTHING RETURNING id, run_id, part_id, boot, seq, view, state, line, track
    ), queued AS (
        INSERT INTO backlog (part_id, detector, frame_id)
        SELECT part_id, detector, id
        FROM new, jsonb_array_elements_text(CAST(:detectors AS jsonb) -> (part_id || view)) AS detector
        WHERE state = 'pending'
    ), counted AS (
        UPDATE parts SET accepted = accepted + tally.frames, failed = failed + tally.clashes,
            done = done + tally.idle, unseen = unseen + tally.idle,
            -- A frame from beyond the announced end means that the camera has gone on.
            end_seq = CASE WHEN NOT EXISTS (
                SELECT FROM new WHERE part_id = parts.id AND seq > end_seq AND boot = coalesce(end_boot, boot)
            ) THEN end_seq END
        FROM (
            SELECT part_id, count(*) AS frames, count(*) FILTER (WHERE state = 'failed') AS clashes,
                count(*) FILTER (WHERE state = 'done') AS idle
            FROM new GROUP BY part_id
        ) AS tally WHERE parts.id = tally.part_id
    )
    UPDATE runs SET state = 'open', line = coalesce(runs.line, declared.line),
        track = coalesce(runs.track, declared.track)
    FROM (
        SELECT run_id, (array_remove(array_agg(line ORDER BY id), NULL))[1] AS line,
            (array_remove(array_agg(track ORDER BY id), NULL))[1] AS track
        FROM new GROUP BY run_id
    ) AS declared
    WHERE runs.id = declared.run_id AND (runs.state <> 'open'
        OR runs.line IS NULL AND declared.line IS NOT NULL
        OR runs.track IS NULL AND declared.track IS NOT NULL)
""")


class Arrival(NamedTuple):
    frame: FrameMessage
    part: Part
    detectors: Sequence[str]

    @property
    def identity(self) -> tuple[int, str, int]:
        return self.part.id, self.frame.boot_text, self.frame.seq


def record_frames(db: Connection, arrivals: Sequence[Arrival]) -> list[tuple[ReceiptStatus, str | None]]:
    """A status and a reason for each. The caller holds their parts' locks, so nobody else adds frames."""
    if not arrivals:
        return []
    identities = [arrival.identity for arrival in arrivals]
    wanted = [{"part_id": part_id, "boot": boot, "seq": seq} for part_id, boot, seq in identities]
    on_record = {
        (row.part_id, row.boot, row.seq): (row.captured_at, row.sha256)
        for row in db.execute(_ON_RECORD, {"rows": as_json(wanted)})
    }
    verdicts: list[tuple[ReceiptStatus, str | None]] = []
    rows: list[dict[str, object]] = []
    new: list[tuple[Arrival, dict[str, object]]] = []
    for arrival, identity in zip(arrivals, identities, strict=True):
        if (first := on_record.get(identity)) is None:
            on_record[identity] = arrival.frame.captured_at, arrival.frame.sha256
            verdicts.append(("accepted", None))
            rows.append(_row(arrival, None))
            new.append((arrival, rows[-1]))
        elif clash := _clash(arrival.frame, *first):
            verdicts.append(("clash", clash))
            rows.append(_row(arrival, clash))
            frame = arrival.frame
            failure_log.add(frame.run, frame.camera, frame.seq, frame.uri, clash)
        else:
            verdicts.append(("duplicate", None))
    if rows:
        _steady(db, new)
        detectors = {f"{it.part.id}{it.frame.view}": it.detectors for it in arrivals}
        db.execute(_INSERT, {"rows": as_json(rows), "detectors": as_json(detectors)})
    return verdicts


def _steady(db: Connection, new: Sequence[tuple[Arrival, dict[str, object]]]) -> None:
    ticks = [
        (part.id, clocks.Tick(frame.boot_text, frame.seq, frame.captured_at, frame.odometer_m))
        for (frame, part, _), _ in new
    ]
    for (arrival, row), shift in zip(new, clocks.on_arrival(db, ticks), strict=True):
        if shift:
            # JSON's own form has years, whose length PostgreSQL reckons otherwise.
            interval = f"{shift.days} days {shift.seconds}.{shift.microseconds:06} seconds"
            row |= {"captured_at": arrival.frame.captured_at + shift, "clock_shift": interval}


def _clash(frame: FrameMessage, captured_at: datetime, sha256: str | None) -> str | None:
    if frame.captured_at != captured_at:
        other = "captured_at"
    elif frame.sha256 and sha256 and frame.sha256 != sha256:
        other = "sha256"
    else:
        return None
    return f"a frame with this seq and another {other} is on record; change boot when the counter restarts"


def _row(arrival: Arrival, clash: str | None) -> dict[str, object]:
    frame, part, detectors = arrival
    state = "failed" if clash else "pending" if detectors else "done"
    # PostgreSQL reads a missing key as null, and faster.
    given = {key: value for key, value in vars(frame).items() if value is not None and key not in _OF_PART}
    return given | {
        "run_id": part.run_id,
        "part_id": part.id,
        "boot": frame.boot_text,
        "clash": f"{frame.captured_at.isoformat()} {frame.sha256 or ''}" if clash else "",
        "state": state,
        "detectors_left": len(detectors) if state == "pending" else 0,
        "reason": clash,
        "unseen": state == "done",
    }
