"""The thread that empties the spool."""

import logging
import random
import threading
import time
from collections.abc import Callable, Container, Mapping, Sequence

from ..schemas.frames import Receipt
from .journal import Entry, Outcome
from .lanes import Lanes
from .links import Busy, Link, Outgoing, TooLarge
from .spool import Spool

log = logging.getLogger(__name__)

_MOST_MESSAGES = 256
_MOST_BYTES = 4 * 2**20
"""A live frame waits for the request before it, so on a slow link this is its delay."""
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.1, 3.0
_REPORT_EVERY_S = 60.0


class Forwarder(threading.Thread):
    """Whoever touches `spool` or `lanes` holds `changed`, and notifies it."""

    def __init__(
        self,
        spool: Spool,
        lanes: Lanes,
        link: Link,
        closing: threading.Event,
        on_receipt: Callable[[str, Receipt], object] | None,
        amend: Callable[[Mapping[Entry, bytes | None]], Container[Entry]],
    ) -> None:
        """`amend` gets the refused frames with their pictures, and returns those that it has replaced."""
        super().__init__(name="lineside-gateway", daemon=True)
        self.changed = threading.Condition()
        self.problem: Exception | None = None
        self.refusal: str | None = None
        self._spool, self._lanes, self._link = spool, lanes, link
        self._closing, self._on_receipt, self._amend = closing, on_receipt, amend
        self._most, self._most_bytes = 1, _MOST_BYTES
        self._reported_at: dict[str, float] = {}

    def run(self) -> None:
        pause_s = _FIRST_PAUSE_S
        while batch := self._next_batch():
            try:
                self._forward(batch)
            except Exception as error:
                if self._closing.is_set():
                    break
                self._note(error)
                # One frame finds out when the server is back, and it will be the newest.
                self._most, pause_s = 1, min(2 * pause_s, _LONGEST_PAUSE_S)
                wait_s = error.retry_after_s if isinstance(error, Busy) else pause_s * random.uniform(0.5, 1)
                self._closing.wait(wait_s)
            else:
                self._most, pause_s = min(4 * self._most, _MOST_MESSAGES), _FIRST_PAUSE_S
        self._link.close()

    def report(self, topic: str, message: str, *values: object) -> None:
        """What happens to every frame must not fill the disk with log."""
        if (now := time.monotonic()) >= self._reported_at.get(topic, -_REPORT_EVERY_S) + _REPORT_EVERY_S:
            self._reported_at[topic] = now
            log.warning(message, *values)

    def _next_batch(self) -> list[Entry]:
        with self.changed:
            while not self._closing.is_set():
                if batch := self._lanes.choose(self._most, self._most_bytes, time.monotonic(), time.time()):
                    return batch
                self.changed.wait(0.05 if self._lanes.waiting else 1)
        return []

    def _forward(self, batch: Sequence[Entry]) -> None:
        outgoing: dict[Entry, Outgoing] = {}
        for entry in batch:
            picture = self._spool.picture(entry.picture) if entry.picture else None
            if picture or not entry.picture:
                outgoing[entry] = entry.json, picture
        if lost := [entry for entry in batch if entry not in outgoing]:
            self.report("lost", "Pictures in the spool %s are damaged, and are dropped.", self._spool.folder)
            self._settle([(entry, "dropped") for entry in lost], [])
        if not outgoing:
            return
        try:
            receipts = self._link.deliver(list(outgoing.values()))
        except TooLarge as error:
            if len(outgoing) > 1:
                self._most_bytes = sum(len(picture or b"") for _, picture in outgoing.values()) // 2 or 1
                self._most = 1
                return
            unknown = {"run": batch[0].run, "boot": None, "seq": None, "end": None}
            receipts = [Receipt(**unknown, status="refused", reason=str(error), backlog_s=0)]
        answers = [(entry, receipt) for entry, receipt in zip(outgoing, receipts, strict=True) if receipt]
        refused = (entry for entry, receipt in answers if receipt.status == "refused")
        amended = self._amend(
            {entry: outgoing[entry][1] for entry in refused if entry.captured_s is not None}
        )
        answers = [(entry, receipt) for entry, receipt in answers if entry not in amended]
        for entry, receipt in answers:
            if receipt.reason:
                self.refusal = receipt.reason if receipt.status == "refused" else self.refusal
                said = "Camera %r, frame %s: %s, %r"
                self.report(receipt.status, said, entry.camera, receipt.seq, receipt.status, receipt.reason)
            if self._on_receipt:
                self._on_receipt(entry.camera, receipt)
        # A refused frame is kept, since mending the server's configuration may let it in. An end is not.
        outcomes: list[tuple[Entry, Outcome]] = [
            (entry, "dropped" if receipt.status == "refused" else receipt.status)
            for entry, receipt in answers
            if receipt.status != "refused" or entry.captured_s is None
        ]
        self._settle(outcomes, answers)

    def _settle(self, outcomes: list[tuple[Entry, Outcome]], answers: list[tuple[Entry, Receipt]]) -> None:
        with self.changed:
            if self._closing.is_set():
                return
            self._spool.settle(outcomes)
            self._lanes.answered(answers, time.monotonic())
            self._lanes.remove(entry for entry, _ in outcomes)
            if answers and self.problem is not None:
                self.problem = None
                self.report("back", "Sending again, with %d frames waiting.", self._lanes.waiting)
            self.changed.notify_all()

    def _note(self, error: Exception) -> None:
        if isinstance(error, OSError):
            self.report(type(error).__name__, "Frames are kept in the spool. %s", error)
        elif self.problem is None:
            log.exception("Frames are kept in the spool.")
        with self.changed:
            self.problem = error
            self.changed.notify_all()
