"""Sends a source's frames to the stream no faster than the workers take them, and collects the results."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from ...client.sender import Sender
from ...infra import results, runs
from ...infra.ledger import deferral
from ...schemas.frames import EndMessage, FrameMessage, View
from ...schemas.pictures import BoxXyxy
from ...schemas.posts import Post
from ...schemas.runs import FrameResult, Progress
from ...schemas.trackbed import Landmark
from ...tasks.registry import DETECTORS_BY_VIEW
from ...web.report.outcome import State
from ...workers.stack import Stack
from .errors import CannotRun
from .progress import Meter
from .sources import Source, SourceFrame
from .stopping import Stop

POLL_S = 0.1
"""Also the longest that a decoded frame waits to be sent with others."""
WIND_DOWN_S = 10.0
"""How long an interrupted run waits for the batches in hand. They end out of order."""
_JUDGED_AFTER = 128
"""A seat is judged some frames after it was seen, and its alarm then needs the picture."""


@dataclass(frozen=True, kw_only=True)
class Identity:
    run_id: int
    run: str
    camera: str
    view: View
    zero: datetime
    """When the source's clock read 0:00."""
    others: Mapping[str, View] = field(default_factory=dict)
    """The vehicle's further cameras, which the source's frames name."""

    @property
    def views(self) -> dict[str, View]:
        return {self.camera: self.view, **self.others}

    def captured_at(self, frame: SourceFrame) -> datetime:
        return self.zero + timedelta(seconds=frame.time_s)


@dataclass(frozen=True, kw_only=True, slots=True)
class Settled:
    state: State
    reason: str | None = None
    size_wh: tuple[int, int] | None = None
    posts: tuple[Post, ...] = ()
    landmarks: tuple[BoxXyxy, ...] = ()
    has_obstacle: bool = False


_PLAIN = Settled(state=State.INSPECTED)


class Feed:
    def __init__(self, stack: Stack, source: Source, identity: Identity) -> None:
        self.sent: list[SourceFrame] = []
        """Of all cameras. With one, a frame's number here is its `seq`."""
        self.numbers: dict[str, list[int]] = {camera: [] for camera in identity.views}
        """For each camera and `seq`, the place in `sent`."""
        self.settled: list[Settled] = []
        """What became of the sent frames, up to the first that is still waiting."""
        self.unseen_by = Counter[str]()
        """How many of the settled frames each detector could not inspect."""
        self._read = Counter[str]()
        self._early: dict[int, Settled] = {}
        """By number: frames that settled while an earlier one of another camera waited."""
        self._released = 0
        self._stack = stack
        self._source = source
        self._identity = identity
        self._sender = Sender(stack.redis, on_wait=stack.check)

    def play(self, stop: Stop) -> Progress | None:
        """Returns once the run has finished, or with None when asked to stop."""
        ended = False
        with Meter("frames") as meter, closing(self._source.frames()) as frames:
            while not stop.requested:
                next_poll_s = time.monotonic() + POLL_S
                if not ended:
                    ended = self._send_some(frames, next_poll_s)
                    stop.patient = True
                time.sleep(max(next_poll_s - time.monotonic(), 0))
                progress = self._poll()
                if ended and progress.finished:
                    return progress
                expected = self._source.about.expected
                total = len(self.sent) if ended else expected and max(expected, len(self.sent))
                failed = f"{progress.failed:,} failed" if progress.failed else ""
                meter.show(progress.done + progress.failed, total, failed)
        return None

    def cancel(self) -> Progress:
        """Drops the frames that are waiting, and lets the mileage be worked out from the rest."""
        with self._stack.engine.begin() as db:
            runs.wind_down(db, self._identity.run_id)
        deadline_s = time.monotonic() + WIND_DOWN_S
        while len(self.settled) < len(self.sent) and time.monotonic() < deadline_s:
            time.sleep(POLL_S)
            self._poll()
        self.abandon()
        while not (progress := self._poll()).finished:
            time.sleep(POLL_S)
        return progress

    def abandon(self) -> None:
        with self._stack.engine.begin() as db:
            runs.cancel(db, self._identity.run_id)

    def _send_some(self, frames: Iterator[SourceFrame], until_s: float) -> bool:
        """Whether the source has ended."""
        identity = self._identity
        room = self._source.max_waiting - (len(self.sent) - self._released)
        batch: list[SourceFrame] = []
        ended = False
        while len(batch) < room and time.monotonic() < until_s and not ended:
            frame = next(frames, None)
            ended = frame is None
            batch += [frame] if frame else []
        if ended and not self.sent and not batch:
            raise CannotRun(" ".join([*self._source.about.losses, "There is no frame to send."]))
        messages: list[FrameMessage | EndMessage] = []
        for number, frame in enumerate(batch, len(self.sent)):
            camera = frame.camera or identity.camera
            messages.append(
                FrameMessage(
                    camera=camera,
                    run=identity.run,
                    seq=len(self.numbers[camera]),
                    view=identity.views[camera],
                    captured_at=identity.captured_at(frame),
                    uri=Path(frame.path).as_uri(),
                    odometer_m=frame.odometer_m,
                )
            )
            self.numbers[camera].append(number)
        messages += [
            EndMessage(camera=camera, run=identity.run, end=len(numbers) - 1)
            for camera, numbers in self.numbers.items()
            if ended and numbers
        ]
        for receipt in self._sender.send(messages):
            if receipt.status == "refused":
                raise CannotRun(f"The server refused the frames: {receipt.reason}")
        self.sent += batch
        return ended

    def _poll(self) -> Progress:
        while True:
            self._stack.check()
            try:
                return self._collect()
            except OperationalError:  # PostgreSQL is restarting. The check gives up if it stays away.
                time.sleep(POLL_S)

    def _collect(self) -> Progress:
        identity = self._identity
        with self._stack.engine.begin() as db:
            progress = runs.progress(db, identity.run_id)
            # No more than this many can have settled with no gap, so few rows are read twice.
            most = progress.done + progress.failed + progress.cancelled - self._read.total()
            for camera in identity.views:
                self._read_on(db, camera, most)
            awaited = deferral.first_awaited(db, identity.run_id)
        while len(self.settled) in self._early:
            self.settled.append(self._early.pop(len(self.settled)))
        beyond = len(self.settled) if awaited is None else min(awaited, len(self.settled))
        is_judging = "downward" in identity.views.values() and not progress.finished
        self._release(beyond - _JUDGED_AFTER if is_judging else beyond)
        return progress

    def _read_on(self, db: Connection, camera: str, most: int) -> None:
        first, detectors = self._read[camera], DETECTORS_BY_VIEW[self._identity.views[camera]] or ["posts"]
        last = min(first + most, len(self.numbers[camera])) - 1
        by_detector = [
            list(results.frame_results(db, self._identity.run_id, camera, name, first, last))
            for name in detectors
        ]
        for rows in zip(*by_detector, strict=True):
            # The first was read first: if it has ended, so had the others when they were read.
            if rows[0].state == "pending":
                break
            seen = dict(zip(detectors, rows, strict=True))
            self._early[self.numbers[camera][self._read[camera]]] = _settled(seen)
            self._read[camera] += 1
            if rows[0].state == "done":
                self.unseen_by.update(name for name, row in seen.items() if row.unseen)

    def _release(self, beyond: int) -> None:
        for seq in range(self._released, beyond):
            settled = self.settled[seq]
            boxes = [*(post.box for post in settled.posts), *settled.landmarks]
            self._source.release(self.sent[seq], boxes, settled.has_obstacle)
            self._released = seq + 1


def _settled(seen: dict[str, FrameResult]) -> Settled:
    """A frame is unseen if any detector could not inspect it. What the others found still counts."""
    rows, signs, marks = list(seen.values()), seen.get("posts"), seen.get("landmarks")
    if rows[0].state != "done":
        return Settled(
            state=State.FAILED if rows[0].state == "failed" else State.CANCELLED, reason=rows[0].reason
        )
    reason = "; ".join(dict.fromkeys(row.unseen for row in reversed(rows) if row.unseen)) or None
    if not (reason or any(row.found for row in rows)):
        return _PLAIN
    return Settled(
        state=State.UNSEEN if reason else State.INSPECTED,
        reason=reason,
        size_wh=signs.size_wh if signs and not signs.unseen else None,
        posts=tuple(map(Post.model_validate, signs.found if signs else ())),
        landmarks=tuple(Landmark.model_validate(each).box for each in (marks.found if marks else ())),
        has_obstacle=any(row.found for row in rows if row is not signs),
    )
