"""Moves a source's frames into a gateway, and says how it is going."""

import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from ...client import Denied, Frame, Gateway, Status
from ...schemas.frames import View
from ..run.errors import CannotRun
from ..run.progress import Meter
from ..run.stopping import Stop
from .shots import Shot, Source

_BATCH_FRAMES, _BATCH_S = 128, 0.1
_AHEAD = 512
"""How many of a recording's frames are copied to the spool before the server has them."""


@dataclass(frozen=True, kw_only=True)
class Trip:
    run: str
    camera: str
    view: View | None
    line: str | None
    track: str | None


class Pump:
    def __init__(self, gateway: Gateway, source: Source, trip: Trip, batch_bytes: int, stop: Stop) -> None:
        self._gateway, self._source, self._trip, self._stop = gateway, source, trip, stop
        self._batch_bytes = batch_bytes
        self._before = gateway.status()
        self._shots: list[Shot] = []
        self._meter = Meter("frames")

    def status(self) -> Status:
        """With the counts since this began."""
        now, before = self._gateway.status(), self._before
        names = ("accepted", "duplicate", "clash", "dropped")
        return replace(now, **{name: getattr(now, name) - getattr(before, name) for name in names})

    def run(self) -> bool:
        """False if it was stopped before the source's end."""
        trip, gateway = self._trip, self._gateway
        with self._meter, closing(self._source.shots(trip.run, gateway.marks)) as shots:
            self._stop.patient = True
            due_at, size = 0.0, 0
            for shot in shots:
                if isinstance(shot, Shot):
                    self._shots.append(shot)
                    size += 1024 + len(shot.picture or b"")
                elif isinstance(shot, Mapping):
                    gateway.send(marks=shot)
                is_full = len(self._shots) >= _BATCH_FRAMES or size >= self._batch_bytes
                if shot is None or is_full or time.monotonic() >= due_at:
                    self._hand_over()
                    due_at, size = time.monotonic() + _BATCH_S, 0
                    if not self._drain(None if self._source.live else _AHEAD):
                        return False
            self._hand_over()
            if not gateway.next_seq(trip.camera, trip.run):
                raise CannotRun(" ".join([*self._source.losses, "There is no frame to send."]))
            if self._drain(0) and not self.status().refused:
                gateway.end(trip.camera, trip.run)
            return self._drain(0)

    def _hand_over(self) -> None:
        if not self._shots:
            return
        trip, shots, self._shots = self._trip, self._shots, []
        # A recording's numbers follow from its frames alone, so sending it from elsewhere doubles nothing.
        first = None if self._source.live else self._gateway.next_seq(trip.camera, trip.run)
        frames = (
            Frame(
                camera=shot.camera,
                run=trip.run,
                seq=None if first is None else first + index,
                view=shot.view or trip.view,
                line=trip.line,
                track=trip.track,
                captured_at=datetime.fromtimestamp(shot.time_s, UTC),
                picture=shot.picture,
                uri=shot.uri,
                sha256=shot.sha256,
                **shot.where._asdict(),
            )
            for index, shot in enumerate(shots)
        )
        self._gateway.send(*frames, marks={key: mark for shot in shots for key, mark in shot.marks.items()})

    def _drain(self, down_to: int | None) -> bool:
        """False if asked to stop. A live source never waits, and spools even while it is denied."""
        while True:
            try:
                is_done = down_to is None or self._gateway.flush(0.1, down_to=down_to)
            except Denied as error:
                raise CannotRun(str(error)) from None
            status = self.status()
            answered = status.accepted + status.duplicate + status.clash
            if down_to and status.refused > _AHEAD:
                raise CannotRun(f"The server refuses the frames: {status.refusal}")
            self._meter.show(answered, self._source.expected, _remarks(status))
            if is_done or self._stop.requested:
                return not self._stop.requested


def _remarks(status: Status) -> str:
    counts = {"in the spool": status.waiting, "refused": status.refused, "dropped": status.dropped}
    remarks = [f"{number:,} {what}" for what, number in counts.items() if number]
    if status.problem:
        remarks.append("not sending")
    elif status.backlog_s > 2:
        remarks.append(f"the server is {status.backlog_s:.0f} s behind")
    return ", ".join(remarks)
