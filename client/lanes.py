"""Which of the waiting frames to send next.

Live frames go at once. Older ones follow, newest first, at a pace that rises while the server keeps up and
falls when it does not, so that catching up after a tunnel never buries what the cameras see now.
"""

import math
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from ..schemas.frames import RETRY_AFTER_S, Receipt
from .journal import Entry

LIVE_S = 3.0
KEEPING_UP_S = 1.0
BEHIND_S = 2.0
"""With this backlog at the server, a camera sends only its live frames."""
FAR_BEHIND_S = 30.0
"""With this one, it sends only a frame every `RETRY_AFTER_S`, whose receipt tells how things stand."""
REFUSED_S = 30.0
"""How often a refused frame is tried again. If it is taken, the camera's others follow."""
_TICK_S = 0.25
_FIRST_PACE, _MOST_PACE = 16.0, 4000.0


@dataclass
class _Lane:
    """One camera's part of one run."""

    frames: OrderedDict[int, Entry] = field(default_factory=OrderedDict)
    refused: OrderedDict[int, Entry] = field(default_factory=OrderedDict)
    ends: OrderedDict[int, Entry] = field(default_factory=OrderedDict)
    backlog_s: float = 0.0
    answered_at: float = -math.inf
    refused_at: float = -math.inf


class Lanes:
    """`now` is a monotonic clock's time, and `wall_s` the time since 1970."""

    def __init__(self, *, live: bool) -> None:
        self._live = live
        self._lanes = OrderedDict[tuple[str, str], _Lane]()
        self._pace = self._allowance = _FIRST_PACE
        """How many old frames may go in a tick, and how many more in this one."""
        self._tick_at = -math.inf
        self._worst_backlog_s = -1.0
        """Of this tick's receipts, if there are any."""

    @property
    def waiting(self) -> int:
        return sum(len(lane.frames) + len(lane.ends) for lane in self._lanes.values())

    @property
    def refused(self) -> int:
        return sum(len(lane.refused) for lane in self._lanes.values())

    @property
    def backlog_s(self) -> float:
        return max((lane.backlog_s for lane in self._lanes.values() if lane.frames), default=0.0)

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            lane = self._lanes.get((entry.camera, entry.run))
            lane = lane or self._lanes.setdefault((entry.camera, entry.run), _Lane())
            (lane.ends if entry.captured_s is None else lane.frames)[entry.id] = entry

    def remove(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if lane := self._lanes.get((entry.camera, entry.run)):
                for held in (lane.frames, lane.refused, lane.ends):
                    held.pop(entry.id, None)

    def choose(self, most: int, most_bytes: int, now: float, wall_s: float) -> list[Entry]:
        """The cameras take turns. The frames stay here until they are `answered`."""
        self._tick(now)
        chosen: list[Entry] = []
        size = 0
        turns = zip_longest(*(self._offers(lane, now, wall_s) for lane in self._lanes.values()))
        for entry, is_paced in (offer for turn in turns for offer in turn if offer):
            if is_paced and self._allowance < 1:
                continue
            size += entry.picture.size if entry.picture else 0
            if chosen and size > most_bytes:
                break
            chosen.append(entry)
            self._allowance -= is_paced
            if len(chosen) >= most:
                break
        for entry in chosen:
            self._lanes.move_to_end((entry.camera, entry.run))
        return sorted(chosen)

    def answered(self, answers: Sequence[tuple[Entry, Receipt]], now: float) -> None:
        for entry, receipt in answers:
            if (lane := self._lanes.get((entry.camera, entry.run))) is None:
                continue
            lane.backlog_s, lane.answered_at = receipt.backlog_s, now
            self._worst_backlog_s = max(self._worst_backlog_s, receipt.backlog_s)
            was_refused = lane.refused.pop(entry.id, None)
            was_held = was_refused or lane.frames.pop(entry.id, None) or lane.ends.pop(entry.id, None)
            if receipt.status == "refused" and was_held and entry.captured_s is not None:
                if was_refused or not lane.refused:
                    lane.refused_at = now
                lane.refused[entry.id] = entry
            elif was_refused:
                lane.frames = OrderedDict(sorted((lane.frames | lane.refused).items()))
                lane.refused.clear()

    def _offers(self, lane: _Lane, now: float, wall_s: float) -> Iterator[tuple[Entry, bool]]:
        """Each with whether it counts against the pace."""
        if lane.refused and now >= lane.refused_at + REFUSED_S:
            yield next(iter(lane.refused.values())), False
        if not lane.frames:  # Sent earlier, an end would finish the run with gaps.
            yield from ((end, False) for end in lane.ends.values())
        is_due = lane.backlog_s > BEHIND_S and now >= lane.answered_at + RETRY_AFTER_S
        for entry in reversed(lane.frames.values()) if self._live else lane.frames.values():
            is_live = self._live and abs(wall_s - (entry.captured_s or 0)) < LIVE_S
            is_paced = not (is_due or (is_live and lane.backlog_s <= FAR_BEHIND_S))
            if is_paced and (lane.backlog_s > BEHIND_S or self._allowance < 1):
                return
            is_due = False
            yield entry, is_paced

    def _tick(self, now: float) -> None:
        if now < self._tick_at + _TICK_S:
            return
        if self._worst_backlog_s > BEHIND_S:
            self._pace = max(1.0, self._pace / 2)
        elif 0 <= self._worst_backlog_s < KEEPING_UP_S and self._allowance < 1:
            self._pace = min(_MOST_PACE, self._pace * 1.25)
        self._tick_at, self._allowance, self._worst_backlog_s = now, self._pace, -1.0
        for part, lane in list(self._lanes.items()):
            if not (lane.frames or lane.refused or lane.ends) and now > lane.answered_at + 60:
                del self._lanes[part]
