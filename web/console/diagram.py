"""The geometry of the line diagram: one track, with chainage rising to the right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from ...schemas.console import Cluster, Track
from ...schemas.defects import Coverage
from ...schemas.lines import format_chainage
from ...schemas.mileage import Fix
from ..report.chart import LEFT, RIGHT, Mark, apart, round_step

COLUMNS = 48
"""Defects of one rail within one of these are drawn as one mark."""
_SHORTEST_M, _LONGEST_M = 5.0, 2e7


@dataclass(frozen=True, kw_only=True)
class Bar:
    x: float
    width: float
    piece: Coverage


@dataclass(frozen=True)
class Window:
    """The stretch that is shown."""

    from_m: float
    to_m: float

    @classmethod
    def around(cls, *places_m: float, room: float = 0) -> "Window":
        middle_m, length_m = (min(places_m) + max(places_m)) / 2, max(places_m) - min(places_m)
        half_m = min(max(length_m * (1 + room), _SHORTEST_M), _LONGEST_M) / 2
        return cls(round(middle_m - half_m, 1), round(middle_m + half_m, 1))

    @property
    def span_m(self) -> tuple[float, float]:
        return self.from_m, self.to_m

    @property
    def query(self) -> dict[str, str]:
        return {"from_m": f"{self.from_m:.1f}m", "to_m": f"{self.to_m:.1f}m"}

    @property
    def ticks(self) -> list[Mark]:
        step_m = round_step(self.to_m - self.from_m, 10)
        steps = range(math.ceil(self.from_m / step_m), math.floor(self.to_m / step_m) + 1)
        return [Mark(x=self.x(i * step_m), label=format_chainage(i * step_m, int(step_m < 1))) for i in steps]

    def moved(self, by: float = 0, zoom: float = 1) -> "Window":
        """`by` is in its own lengths."""
        length_m = self.to_m - self.from_m
        middle_m = self.from_m + length_m * (0.5 + by)
        return Window.around(middle_m - length_m / zoom / 2, middle_m + length_m / zoom / 2)

    def x(self, chainage_m: float) -> float:
        share = (chainage_m - self.from_m) / (self.to_m - self.from_m)
        return round(LEFT + (RIGHT - LEFT) * min(max(share, 0), 1), 1)

    def x_of(self, cluster: Cluster) -> float:
        """Several defects stand in the middle of their column, so that their counts cannot overlap."""
        x, column = self.x((cluster.from_m + cluster.to_m) / 2), (RIGHT - LEFT) / COLUMNS
        return x if cluster.defects == 1 else round(LEFT + ((x - LEFT) // column + 0.5) * column, 1)

    def bars(self, pieces: Sequence[Coverage], on: Track) -> list[Bar]:
        """What was not seen comes last and is never too thin to see, so that nothing hides it."""
        bars: dict[tuple[object, ...], Bar] = {}
        for piece in sorted(pieces, key=lambda piece: piece.sight != "seen"):
            if piece.from_m is None or piece.to_m is None or not is_on(piece, on):
                continue
            if piece.from_m <= self.to_m and piece.to_m >= self.from_m:
                x = self.x(piece.from_m)
                bar = Bar(x=x, width=max(round(self.x(piece.to_m) - x, 1), 2), piece=piece)
                bars.setdefault((piece.camera, piece.sight, round(bar.x), round(bar.width)), bar)
        return list(bars.values())

    def fixes(self, fixes: Sequence[Fix], bars: Sequence[Bar]) -> list[Mark]:
        """Those accepted while the run was on this track. A mark's `note` is its fix's source."""
        times_s = [time.timestamp() for bar in bars for time in (bar.piece.first_at, bar.piece.last_at)]
        first_s, last_s = min(times_s, default=math.inf), max(times_s, default=0)
        marks = [
            Mark(x=self.x(fix.chainage_m), label=format_chainage(fix.chainage_m, 1), note=fix.source)
            for fix in fixes
            if fix.status == "accepted" and fix.chainage_m is not None
            if self.from_m <= fix.chainage_m <= self.to_m and first_s <= fix.time_s <= last_s
        ]
        by_hand = [mark for mark in marks if mark.note == "hand"]
        return [*apart([mark for mark in marks if mark.note != "hand"], 6), *apart(by_hand, 6)]


def is_on(piece: Coverage, on: Track) -> bool:
    return (piece.line or "", piece.track or "") == on
