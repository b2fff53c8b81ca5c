"""Judging a clip against those before and after it in its row, so that a change of fastening is no fault."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..engagement import LEAST_CLIPS, engagement_limit
from .votes import Seat

_PEERS = 32
"""On each side."""


@dataclass(kw_only=True)
class _Suspect:
    seat: Seat
    offset: float
    before: list[float]
    after: list[float] = field(default_factory=list)

    def is_loose(self) -> bool:
        sides = [side for side in (self.before, self.after) if len(side) >= LEAST_CLIPS]
        return _is_beyond(self.offset, sides or [[*self.before, self.offset, *self.after]])


@dataclass(kw_only=True)
class Peers:
    """The clips of one camera on one side of one rail."""

    offsets: list[float] = field(default_factory=list)
    suspects: list[_Suspect] = field(default_factory=list)

    def add(self, seat: Seat, offset: float) -> Iterator[Seat]:
        """Yields the earlier seats whose clips have now proved loose."""
        for suspect in self.suspects:
            suspect.after.append(offset)
        if (
            self.suspects
            and len(self.suspects[0].after) == _PEERS
            and (due := self.suspects.pop(0)).is_loose()
        ):
            yield due.seat
        if len(self.offsets) < LEAST_CLIPS or _is_beyond(offset, [self.offsets]):
            self.suspects.append(_Suspect(seat=seat, offset=offset, before=self.offsets))
        self.offsets = [*self.offsets[1 - _PEERS :], offset]

    def loose_so_far(self) -> list[Seat]:
        return [suspect.seat for suspect in self.suspects if suspect.is_loose()]


def _is_beyond(offset: float, sides: Sequence[Sequence[float]]) -> bool:
    return all(offset > engagement_limit(side) for side in sides)
