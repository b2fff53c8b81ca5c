"""What faultless detectors under the train would store, worked out with no pictures."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from ..schemas.config import Camera
from ..schemas.evidence import Look, Moment
from ..schemas.pictures import BoxXyxy
from ..schemas.trackbed import Clip, ClipSearch, Fastener, FastenerSearch, Rail, Travel
from ..track.seats.records import CLIPS, FASTENERS, clip_record, fastener_record
from .trackbed.stretch import Seat, Stretch

_RAIL_M, _HEAD_M, _BESIDE_M, _CLIP_M = 0.7525, 0.07, 0.12, 0.11
_TRAVELS: tuple[Travel, ...] = ("up", "left", "down", "right")
Judge = Callable[[Seat, Moment, Fastener], Fastener | None]
"""Changes what the fastener detector says of a seat in one frame."""


@dataclass(frozen=True, kw_only=True)
class Rig:
    """A downward camera. Before `turns`, the top of its picture is ahead."""

    name: str = "under"
    offset_m: float = 0
    centre_m: float = 0
    """Right of the track's centre, facing ahead."""
    across_px: int = 768
    along_px: int = 384
    m_per_px: float = 0.003
    turns: int = 0
    """Quarter turns, anticlockwise. A strip has two or three, so that its first line is the rearmost."""
    line_scan: bool = False

    @property
    def settings(self) -> Camera:
        return Camera(
            view="downward",
            offset_m=self.offset_m,
            metres_per_pixel=self.m_per_px,
            travel=_TRAVELS[self.turns],
            line_scan=self.line_scan,
            rail=None if not self.centre_m else "right" if self.centre_m > 0 else "left",
        )

    @property
    def size_wh(self) -> tuple[int, int]:
        return (self.along_px, self.across_px) if self.turns % 2 else (self.across_px, self.along_px)

    def box(self, right_m: float, ahead_m: float, width_m: float, length_m: float) -> BoxXyxy | None:
        """Of something whose middle is so far ahead of the picture's. None unless all of it shows."""
        width, height = self.across_px, self.along_px
        x, y = width / 2 + (right_m - self.centre_m) / self.m_per_px, height / 2 - ahead_m / self.m_per_px
        dx, dy = width_m / self.m_per_px / 2, length_m / self.m_per_px / 2
        if min(x - dx, y - dy, width - x - dx, height - y - dy) < -0.01:
            return None
        box = x - dx, y - dy, x + dx, y + dy
        for _ in range(self.turns):
            box, width, height = (box[1], width - box[2], box[3], width - box[0]), height, width
        return box


def seat_looks(
    stretch: Stretch,
    frames: Iterable[tuple[Moment, float]],
    rig: Rig,
    heading: int = 1,
    judge: Judge | None = None,
) -> Iterator[Look]:
    """Each frame comes with the vehicle's distance along the stretch. `heading` -1 faces falling distance."""
    length_m, seats_on = rig.along_px * rig.m_per_px, cache(stretch.seats_on)
    boxes = (rig.box(side * _RAIL_M, 0, _HEAD_M, length_m) for side in (-1, 1))
    rails = tuple(Rail(box=box) for box in boxes if box)
    for at, vehicle_m in frames:
        middle_m = vehicle_m + heading * (rig.offset_m + rig.line_scan * length_m / 2)
        fasteners: list[Fastener] = []
        clips: list[Clip] = []
        for sleeper in stretch.sleepers(middle_m - length_m / 2, middle_m + length_m / 2):
            for seat in seats_on(sleeper):
                beside_m = _BESIDE_M + seat.slide_m
                out_m = _RAIL_M + (beside_m if seat.side == "field" else -beside_m)
                right_m = heading * (out_m if seat.rail == "right" else -out_m)
                if box := rig.box(right_m, heading * (seat.along_m - middle_m), _CLIP_M, _CLIP_M):
                    true = Fastener(box=box, state=seat.state, score=0.99, review=False)
                    fasteners += filter(None, [judge(seat, at, true) if judge else true])
                    if seat.engaged is not None:
                        clips.append(Clip(box=box, score=0.9, offset=beside_m / _HEAD_M, engaged=True))
        for detector, (found, measured) in (
            (CLIPS, clip_record(ClipSearch(rails=rails, clips=tuple(clips)))),
            (FASTENERS, fastener_record(FastenerSearch(rails=rails, fasteners=tuple(fasteners)))),
        ):
            yield Look(
                at=at,
                camera=rig.name,
                detector=detector,
                view="downward",
                size_wh=rig.size_wh,
                unseen=None,
                found=found,
                measured=measured,
            )
