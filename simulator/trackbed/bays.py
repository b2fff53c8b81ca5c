"""One sleeper and the crib beside it, as sprites in their places on the plane of pixels.

On that plane x is 0 on the track's centre line, and y falls as the distance rises."""

from dataclasses import dataclass, field
from typing import NamedTuple

from numpy.random import Generator

from ...schemas.pictures import BoxXyxy
from ..chance import pick
from .clutter import COVER_MM
from .kit import CLIPS, LITTER, SLEEPERS, STAINS, WIRES, Kit
from .sprites import Sprite
from .stretch import SEATS, Seat, Stretch
from .styles import RAIL_CENTRE_MM
from .views import RAIL_SIGNS

REACH_M = 0.45
"""Nothing of a bay or a landmark lies further along than this from its place."""


class Laid(NamedTuple):
    sprite: Sprite
    x: int
    y: int
    tone: float = 1.0


@dataclass
class Bay:
    """From the bottom up: the bed, the rails' feet, the ironwork, the rails' heads."""

    bed: list[Laid] = field(default_factory=list)
    ironwork: list[Laid] = field(default_factory=list)
    seats: list[tuple[Seat, BoxXyxy, BoxXyxy]] = field(default_factory=list)
    """Each with its box and its home."""


def shifted(box: BoxXyxy, x: float, y: float) -> BoxXyxy:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def in_view(kit: Kit, across_mm: float, reach_mm: float) -> bool:
    return abs(across_mm - kit.view.centre_m * 1000) < kit.view.across_px * kit.mm / 2 + reach_mm


def bay(stretch: Stretch, kit: Kit, sleeper: int) -> Bay:
    rng, mm = stretch.chance(sleeper, 2), kit.mm
    y = round(-stretch.sleeper_m(sleeper) * 1000 / mm)
    made = Bay([Laid(kit.sleeper(int(rng.integers(SLEEPERS))), 0, y, rng.uniform(0.93, 1.07))])
    # Litter keeps clear of the seats, whose state it would change.
    for rate, make, variants, lanes in (
        (0.25 + 0.8 * stretch.style.grime, kit.stain, STAINS, ((-1100, 1100),)),
        (0.25, kit.litter, LITTER, ((-400, 400), (-1300, -1100), (1100, 1300))),
    ):
        for _ in range(rng.poisson(rate * stretch.clutter)):
            across, along = rng.uniform(*pick(rng, lanes)), rng.uniform(-190, 190)
            variant = int(rng.integers(variants))
            if in_view(kit, across, 190):
                made.bed.append(Laid(make(variant), round(across / mm), y + round(along / mm)))
    seats = stretch.seats_on(sleeper)
    for number, (rail, side) in enumerate(SEATS):
        outwards = RAIL_SIGNS[rail] * (1 if side == "field" else -1)
        edge_mm = RAIL_SIGNS[rail] * RAIL_CENTRE_MM + outwards * stretch.style.foot_mm / 2
        if not in_view(kit, edge_mm + outwards * 75, 150):
            continue
        own, xy = stretch.chance(sleeper * len(SEATS) + number, 3), (round(edge_mm / mm), y)
        if seats:
            _seat(made, kit, own, seats[number], xy, outwards, stretch.clutter)
        else:
            made.ironwork.append(Laid(kit.spikes(int(own.integers(CLIPS)), outwards), *xy))
    return made


def _seat(
    made: Bay, kit: Kit, rng: Generator, seat: Seat, xy: tuple[int, int], outwards: int, clutter: float
) -> None:
    mm, style = kit.mm, kit.style
    x, y = xy[0], xy[1] + round(rng.uniform(-5, 5) / mm)
    hidden = seat.state == "covered"
    common = (seat.state == "normal" or hidden) and not seat.slide_m
    variant = int(rng.integers(CLIPS if common else 2**31))
    part = kit.seat(variant, outwards, "normal" if hidden else seat.state, seat.slide_m)
    made.ironwork.append(Laid(part.sprite, x, y, rng.uniform(0.85, 1.15)))
    home = shifted(part.home, x, y)
    made.seats.append((seat, home if hidden else shifted(part.box, x, y), home))
    centre_x, centre_y = (home[0] + home[2]) / 2, (home[1] + home[3]) / 2

    def lay(sprite: Sprite, out_mm: float, along_mm: float, tone: float = 1) -> None:
        at = round(centre_x + outwards * out_mm / mm), round(centre_y + along_mm / mm)
        made.ironwork.append(Laid(sprite, *at, tone))

    def stone(out_mm: float, along_mm: float, largest: float = 1) -> None:
        sprite = kit.stones[int(rng.random() * largest * len(kit.stones))]
        lay(sprite, out_mm, along_mm, style.ballast_tone * rng.uniform(0.8, 1.45))

    if hidden and style.bed != "slab" and rng.random() < 0.5:
        for out_mm, along_mm in rng.normal(0, (45, 70), (40, 2)).clip((-70, -170), (130, 170)):
            stone(out_mm, along_mm)
        step = round(style.stone_mm * 0.4)
        heap = [
            (out, along)
            for out in range(-60, 75, step)
            for along in range(-COVER_MM + 20, COVER_MM - 10, step)
        ]
        for out_mm, along_mm in rng.permutation(heap) + rng.normal(0, 5, (len(heap), 2)):
            stone(out_mm, along_mm)
    elif hidden:
        lay(kit.cover(int(rng.integers(2**31))), rng.uniform(5, 25), rng.uniform(-10, 10))
    else:
        for _ in range(rng.poisson(clutter * (0.1 if style.bed == "slab" else 0.7))):
            if rng.random() < 0.5:
                stone(rng.uniform(-10, 130), pick(rng, (-1, 1)) * rng.uniform(100, 135))
            else:
                stone(rng.uniform(90, 170), rng.uniform(-110, 110))
        # Only a sound clip is partly hidden, and by one thing, so that no fault is out of sight.
        chance = rng.random() / max(clutter, 1e-9) if seat.state == "normal" else 1
        if chance < 0.08:
            stone(rng.uniform(25, 60), pick(rng, (-1, 1)) * rng.uniform(25, 70), largest=0.5)
        elif chance < 0.11:
            lay(kit.wire(int(rng.integers(WIRES))), rng.uniform(10, 120), rng.uniform(-60, 60))
        elif rng.random() < 0.02 * clutter:
            lay(kit.wire(int(rng.integers(WIRES))), rng.uniform(90, 140), rng.uniform(-60, 60))
    if rng.random() < 0.12 * clutter:
        lay(kit.stain(int(rng.integers(STAINS))), rng.uniform(-40, 90), rng.uniform(-90, 90))
