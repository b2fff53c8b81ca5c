"""Progress on standard error: a bar on a terminal, and an occasional plain line elsewhere."""

import math
import sys
import time
from collections import deque
from types import TracebackType
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from ...schemas.text import printable
from ...web.wording import clock

FIRST_LINE_S = 5.0
LONGEST_SILENCE_S = 60.0
RATE_OVER_S = 30.0


def say(text: str) -> None:
    print(printable(text, lines=True), file=sys.stderr, flush=True)


class Meter:
    def __init__(self, unit: str) -> None:
        self._unit = unit
        self._samples: deque[tuple[float, int]] = deque()
        self._silence_s = FIRST_LINE_S
        self._next_line_s = time.monotonic() + FIRST_LINE_S
        self._estimated = False
        self._bar = Progress(
            BarColumn(bar_width=24),
            TextColumn("{task.description}", markup=False),
            console=Console(stderr=True),
            transient=True,
            refresh_per_second=4,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self._task = self._bar.add_task("", total=None)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def show(self, done: int, total: int | None, detail: str = "") -> None:
        now_s = time.monotonic()
        # Counting from the first result keeps the workers' start-up out of the rate.
        if done:
            self._samples.append((now_s, done))
            while self._samples[0][0] < now_s - RATE_OVER_S:
                self._samples.popleft()
        parts = [f"{done:,}{f' of {total:,}' if total else ''} {self._unit}", detail]
        since_s, before = self._samples[0] if self._samples else (now_s, done)
        over_s, gained = now_s - since_s, done - before
        if over_s >= 10 or (over_s >= 1 and gained >= 20):
            rate = gained / over_s
            if rate and not self._estimated:  # The first estimate is worth a line at once.
                self._estimated, self._next_line_s = True, now_s
            parts += [
                f"{rate:,.0f}/s",
                f"{clock(math.ceil((total - done) / rate))} left" if total and rate else "",
            ]
        line = ", ".join(part for part in parts if part)
        self._bar.update(self._task, completed=done, total=total, description=line)
        if self._bar.disable and now_s >= self._next_line_s:
            say(line)
            self._silence_s = min(2 * self._silence_s, LONGEST_SILENCE_S)
            self._next_line_s = now_s + self._silence_s
