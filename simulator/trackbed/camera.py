"""Pictures of a stretch, each with its truth."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from ...schemas.pictures import BoxXyxy, Pixels
from ...schemas.trackbed import FastenerState
from .bays import REACH_M, Laid, bay, in_view, shifted
from .kit import Kit
from .landmarks import Mark
from .light import Light
from .sensor import BORDER_PX, Sensor
from .sprites import Sheet, tiled
from .stretch import SEATS, Defect, Seat, Stretch
from .styles import RAIL_CENTRE_MM, ClipKind, Style
from .surfaces import mirrored
from .views import WHOLE_BED, View


@dataclass(frozen=True, kw_only=True)
class SeenSeat:
    seat: Seat
    box: BoxXyxy
    """Round the clip, or the empty seat. Round both if the clip is broken, turned or sprung."""
    home: BoxXyxy
    """Round a sound clip in this seat. It may reach beyond the picture."""
    cut: bool
    """Whether the picture's edge cuts either box."""


@dataclass(frozen=True, kw_only=True)
class SeenMark:
    mark: Mark
    box: BoxXyxy
    cut: bool
    """Whether it runs out of the picture along the track."""


@dataclass(frozen=True, kw_only=True)
class Shot:
    pixels: Pixels
    """With one channel."""
    seats: tuple[SeenSeat, ...]
    rails: tuple[BoxXyxy, ...]
    """Round the heads."""
    landmarks: tuple[SeenMark, ...]
    mask: NDArray[np.uint8] | None
    """0 for background, 1 for a clip, 2 for the edge of a rail's foot."""


class Camera:
    """One pass over a stretch. The first pictures make the sprites, and later ones reuse them."""

    def __init__(
        self,
        stretch: Stretch,
        view: View = WHOLE_BED,
        light: Light | None = None,
        ballast: Pixels | None = None,
    ) -> None:
        """`ballast` is a grey picture to lay between the sleepers, pixel for pixel."""
        self.stretch, self.view, self.light = stretch, view, light or Light.random(stretch.seed)
        self._kit, self._sensor = (
            Kit(stretch.style, view, self.light),
            Sensor(stretch.style, view, self.light),
        )
        self._ground = (
            self._kit.ground if ballast is None else mirrored(ballast.reshape(ballast.shape[:2]) / 255)
        )
        self._bay = lru_cache(8)(partial(bay, stretch, self._kit))

    def shoot(self, along_m: float, mask: bool = False) -> Shot:
        """The picture whose centre is at this distance."""
        view, kit, stretch = self.view, self._kit, self.stretch
        sway_m = self.light.sway_m * math.sin(along_m / 2.7 + self.light.seed)
        left = (view.centre_m + sway_m) / view.m_per_px - view.across_px / 2
        top = -along_m / view.m_per_px - view.along_px / 2
        corner = (round(left) - BORDER_PX, round(top) - BORDER_PX)
        ground = tiled(self._ground, corner, (view.across_px + 2 * BORDER_PX, view.along_px + 2 * BORDER_PX))
        sheet = Sheet(
            pixels=ground, corner_xy=corner, mask=np.zeros(ground.shape, np.uint8) if mask else None
        )

        reach_m = view.along_px * view.m_per_px / 2 + REACH_M
        bays = [self._bay(sleeper) for sleeper in stretch.sleepers(along_m - reach_m, along_m + reach_m)]
        signs = [sign for sign in (-1, 1) if in_view(kit, sign * RAIL_CENTRE_MM, 250)]
        marked: dict[str, list[Laid]] = {"under": [], "over": []}
        marks = []
        for mark in stretch.landmarks(along_m - reach_m, along_m + reach_m):
            (part, layer), y = kit.landmark(mark), round(-mark.along_m / view.m_per_px)
            # The head leans, and the gap in it with it.
            x = round(math.copysign(self.light.lean_mm, part.box[0]) / kit.mm) if layer == "over" else 0
            marked[layer].append(Laid(part.sprite, x, y))
            marks.append((mark, shifted(part.box, x - left, y - top)))
        for laid in (
            *(laid for each in bays for laid in each.bed),
            *marked["under"],
            *self._rails(signs, 0, sheet),
            *(laid for each in bays for laid in each.ironwork),
            *self._rails(signs, 1, sheet),
            *marked["over"],
        ):
            sheet.lay(*laid)

        pixels = self._sensor.record(sheet.pixels, along_m, (left - round(left), top - round(top)))
        half = stretch.style.head_mm / 2 / kit.mm
        centres = [
            round(sign * RAIL_CENTRE_MM / kit.mm) + sign * self.light.lean_mm / kit.mm - left
            for sign in signs
        ]
        seats = [
            (seat, shifted(box, -left, -top), shifted(home, -left, -top))
            for each in bays
            for seat, box, home in each.seats
        ]
        return Shot(
            pixels=self._turned(pixels)[..., None],
            seats=tuple(
                SeenSeat(
                    seat=seat, box=seen, home=self._placed(home), cut=self._cuts(box) or self._cuts(home)
                )
                for seat, box, home in seats
                if (seen := self._seen(box))
            ),
            rails=tuple(
                seen for x in centres if (seen := self._seen((x - half, 0, x + half, view.along_px)))
            ),
            landmarks=tuple(
                SeenMark(mark=mark, box=seen, cut=box[1] < 0 or box[3] > view.along_px)
                for mark, box in marks
                if (seen := self._seen(box))
            ),
            mask=None
            if sheet.mask is None
            else self._turned(sheet.mask[BORDER_PX:-BORDER_PX, BORDER_PX:-BORDER_PX]),
        )

    def _rails(self, signs: list[int], part: int, sheet: Sheet) -> list[Laid]:
        top, period = sheet.corner_xy[1], 2 * self._kit.tile_px
        return [
            Laid(self._kit.rail(sign)[part], round(sign * RAIL_CENTRE_MM / self._kit.mm), y)
            for sign in signs
            for y in range(top - top % period, top + len(sheet.pixels), period)
        ]

    @property
    def _turns(self) -> int:
        return (self.view.turns + 2 * self.view.reverse) % 4

    def _turned(self, layer: NDArray[np.uint8]) -> NDArray[np.uint8]:
        return np.ascontiguousarray(np.rot90(layer, self._turns))

    def _placed(self, box: BoxXyxy) -> BoxXyxy:
        width, height = self.view.across_px, self.view.along_px
        for _ in range(self._turns):
            box, width, height = (box[1], width - box[2], box[3], width - box[0]), height, width
        return box

    def _clipped(self, box: BoxXyxy) -> BoxXyxy:
        return (
            max(box[0], 0),
            max(box[1], 0),
            min(box[2], self.view.across_px),
            min(box[3], self.view.along_px),
        )

    def _cuts(self, box: BoxXyxy) -> bool:
        return self._clipped(box) != box

    def _seen(self, box: BoxXyxy) -> BoxXyxy | None:
        box = self._clipped(box)
        return self._placed(box) if box[2] - box[0] >= 1 and box[3] - box[1] >= 1 else None


def seat_crop(
    seed: int,
    state: FastenerState = "normal",
    slide_m: float = 0,
    size_px: int = 96,
    span_m: float = 0.26,
    clip: ClipKind | None = None,
) -> Shot:
    """One seat in a style and light of its own, with its mask. The rail is on the left."""
    style = Style.random(seed)
    style = replace(style, clip=clip or style.clip)
    sleeper, (rail, side) = seed % 1000, SEATS[1 + seed % 2 * 2]
    stretch = Stretch(seed, style, [Defect(sleeper, rail, side, state, slide_m)])
    centre_mm = (RAIL_CENTRE_MM if rail == "right" else -RAIL_CENTRE_MM) + style.foot_mm / 2 + 35
    view = View(across_px=size_px, along_px=size_px, m_per_px=span_m / size_px, centre_m=centre_mm / 1000)
    shot = Camera(stretch, view, replace(Light.random(seed), sway_m=0)).shoot(
        stretch.sleeper_m(sleeper), mask=True
    )
    return replace(
        shot, seats=tuple(sorted(shot.seats, key=lambda seen: seen.seat.id != (sleeper, rail, side)))
    )
