"""Distinctive things on the bed. The design gives each its shape, and the individual its wear."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy
from ..chance import pick
from .relief import Relief, curve, polygon, rectangle
from .styles import RAIL_CENTRE_MM, Style

Layer = Literal["under", "over"]


@dataclass(frozen=True)
class Mark:
    label: str
    along_m: float
    seed: int
    """Names the individual, and draws its wear and stains."""
    design: int | None = None
    """Marks of one design are look-alikes. None is a design of its own."""


@dataclass(frozen=True)
class Model:
    relief: Relief
    box: BoxXyxy
    """In millimetres from the track's centre line and the mark's distance."""
    layer: Layer = "under"
    """Where it lies against the rails."""


def model(mark: Mark, style: Style) -> Model:
    design = np.random.default_rng([mark.seed if mark.design is None else mark.design, 4])
    own = np.random.default_rng([mark.seed, 5])
    made = _MAKERS[mark.label](design, own, style)
    relief, (left, top, right, bottom) = made.relief, made.box
    for _ in range(own.integers(2, 7)):
        radii = own.uniform(0.05, 0.16) * min(bottom - top, right - left, 300) * own.uniform(0.5, 1.5, 9)
        spot = polygon(own.uniform(left, right), own.uniform(top, bottom), radii, 9)
        relief.paint(curve(np.vstack([spot, spot[:1]])), own.uniform(0.08, 0.6))
    relief.tone *= 1 + 0.22 * relief.mottle(own, (140, 140))
    relief.weather(own, own.uniform(0.08, 0.25), 45)
    return made


def _room(box: BoxXyxy, mm: float = 2.5) -> Relief:
    return Relief((box[0] - 60, box[1] - 60, box[2] + 60, box[3] + 60), mm)


def _centred(x: float, width: float, length: float) -> BoxXyxy:
    return x - width / 2, -length / 2, x + width / 2, length / 2


def _striped_sleeper(design: Generator, own: Generator, style: Style) -> Model:
    box = _centred(0, *style.sleeper_mm)
    relief = _room(box, 3)
    period, slant = design.uniform(120, 260), design.uniform(0.15, 0.8) * pick(design, (-1, 1))
    phase = (relief.x + slant * relief.y + own.uniform(0, period)) / period
    dark = (phase + 0.04 * relief.mottle(own, (200, 150))) % 1 < design.uniform(0.35, 0.55)
    relief.tone[:] = np.where(dark, design.uniform(0.08, 0.25), design.uniform(0.7, 0.95))
    flaked = relief.mottle(own, (110, 70)) + 0.5 * relief.mottle(own, (14, 14)) > own.uniform(0.55, 1.1)
    relief.cover[:] = (abs(relief.x) < box[2] - 10) & (abs(relief.y) < box[3] - 12) & ~flaked
    return Model(relief, box)


def _balise(design: Generator, own: Generator, _: Style) -> Model:
    box = _centred(own.uniform(-25, 25), design.uniform(300, 520), design.uniform(220, 440))
    relief, tone = _room(box), design.uniform(0.6, 0.95)
    relief.block(rectangle(*box, design.uniform(8, 50)), 40, tone, bevel=design.uniform(8, 25))
    inset = design.uniform(35, 75)
    lid = rectangle(box[0] + inset, box[1] + inset, box[2] - inset, box[3] - inset, 12)
    relief.block(lid, 46, tone * design.uniform(0.85, 1))
    _screws(relief, box, design.uniform(25, 60), 48)
    x, y = own.uniform(box[0] + 70, box[2] - 130), own.uniform(-45, 20)
    relief.paint(rectangle(x, y, x + 70, y + 32), own.uniform(0.1, 0.5))
    return Model(relief, box)


def _cable(design: Generator, own: Generator, _: Style) -> Model:
    """A row of cables across the crib, under the rails."""
    count, radius = int(design.integers(1, 5)), design.uniform(8, 15)
    x = np.linspace(-design.uniform(500, 1100), design.uniform(500, 1100), 7)
    rows = (np.arange(count) - (count - 1) / 2)[:, None] * radius * 2.5 + own.normal(0, 15, 7)
    rows += own.normal(0, 4, rows.shape)
    box = (x[0] - radius, float(rows.min()) - radius, x[-1] + radius, float(rows.max()) + radius)
    relief = _room(box)
    for y in rows:
        relief.bar(
            curve(np.column_stack([x, y, np.full(7, 14)])), radius, pick(design, (0.08, 0.2, 0.6, 0.85))
        )
    for at in own.integers(1, 6, own.integers(1, 4)).tolist():
        tie = rectangle(-14, rows[:, at].min() - radius, 14, rows[:, at].max() + radius)
        relief.block(tie + np.array([x[at], 0]), 32, 0.5)
    relief.gloss = 0.35
    return Model(relief, box)


def _joint(design: Generator, own: Generator, style: Style) -> Model:
    """The gap between two rail ends, with its fishplates."""
    x, head, half = pick(design, (-1, 1)) * RAIL_CENTRE_MM, style.head_mm / 2, design.uniform(200, 300)
    relief = Relief((x - 120, -half - 30, x + 120, half + 30), 1.5)
    for sign in (-1, 1):
        relief.block(rectangle(head + 1, -half, head + 15, half) * (sign, 1) + (x, 0), 12, style.iron_tone)
        for y in np.linspace(-half + 45, half - 45, 4):
            relief.block(
                rectangle(head + 12, y - 15, head + 30, y + 15, 3) * (sign, 1) + (x, 0), 16, style.iron_tone
            )
    gap = own.uniform(3, 8) + 1.5 * relief.mottle(own, (15, 15))
    on_head = abs(relief.x - x) < head
    battered = on_head & (abs(relief.y) < gap + own.uniform(3, 14) * (1 + relief.mottle(own, (25, 12))))
    relief.tone[battered], relief.cover[battered] = own.uniform(0.5, 1), 0.6
    opening = (abs(relief.y) < gap) & (abs(relief.x - x) < style.foot_mm / 2) & (relief.height == 0)
    relief.tone[opening], relief.cover[opening] = 0.03, 1
    return Model(relief, _centred(x, style.foot_mm, 32), "over")


def _marker_board(design: Generator, own: Generator, _: Style) -> Model:
    """A plate with a bold pattern, put down to be recognised."""
    box = _centred(own.uniform(-150, 150), design.uniform(320, 560), design.uniform(220, 340))
    relief, (ground, ink) = _room(box), design.permutation([0.88, 0.08])
    relief.block(rectangle(*box, 6), 12, ground)
    xs = np.linspace(box[0] + 35, box[2] - 35, design.integers(4, 7)).tolist()
    ys = np.linspace(box[1] + 35, box[3] - 35, design.integers(3, 5)).tolist()
    for column, row in np.ndindex(len(xs) - 1, len(ys) - 1):
        if design.random() < 0.5 or column == row == 0:
            cell = rectangle(xs[column], ys[row], xs[column + 1], ys[row + 1], pick(design, (0, 0, 20)))
            relief.paint(cell, ink)
    _screws(relief, box, 17, 16)
    return Model(relief, box)


def _conduit(design: Generator, own: Generator, _: Style) -> Model:
    """A pipe with welded collars, across the crib."""
    radius, half = design.uniform(28, 55), design.uniform(600, 1100)
    box = _centred(own.uniform(-40, 40), 2 * half, 2 * radius + 16)
    relief, tone = _room(box), design.uniform(0.2, 0.8)
    relief.bar(np.array([(box[0] + radius, 0, 0), (box[2] - radius, 0, 0)]), radius, tone)
    for x in np.linspace(-0.6, 0.6, design.integers(2, 6)) * half + own.uniform(-90, 90):
        relief.block(
            rectangle(x - 18, box[1], x + 18, box[3]), radius + 6, tone * own.uniform(0.5, 1.2), bevel=12
        )
    relief.gloss = design.uniform(0.1, 0.5)
    return Model(relief, box)


def _grating(design: Generator, own: Generator, _: Style) -> Model:
    box = _centred(own.uniform(-200, 200), design.uniform(300, 520), design.uniform(230, 320))
    relief, step = _room(box), design.uniform(30, 55)
    relief.block(rectangle(*box), 10, design.uniform(0.3, 0.65))
    ys = np.linspace(box[1] + 18, box[3] - 18, design.integers(2, 5))
    for x in np.arange(box[0] + 28, box[2] - 40, step):
        for row in range(len(ys) - 1):
            choked = own.random() < 0.15
            relief.paint(rectangle(x, ys[row] + 8, x + step / 2, ys[row + 1] - 8), 0.35 if choked else 0.03)
    return Model(relief, box)


def _junction_box(design: Generator, own: Generator, _: Style) -> Model:
    box = _centred(own.uniform(-220, 220), design.uniform(200, 330), design.uniform(170, 280))
    relief, tone = _room(box), design.uniform(0.2, 0.7)
    relief.block(rectangle(*box, design.uniform(5, 60)), 40, tone, bevel=6)
    for x in np.linspace(box[0] + 60, box[2] - 60, design.integers(2, 6)):
        relief.bar(np.array([(x, box[1] + 50, 40), (x, box[3] - 50, 40)]), 7, tone * 1.2)
    _screws(relief, box, 32, 46)
    return Model(relief, box)


def _screws(relief: Relief, box: BoxXyxy, inset: float, z: float) -> None:
    for x in (box[0] + inset, box[2] - inset):
        for y in (box[1] + inset, box[3] - inset):
            relief.block(polygon(x, y, 11, 6), z, 0.25)


_MAKERS: dict[str, Callable[[Generator, Generator, Style], Model]] = {
    "striped_sleeper": _striped_sleeper,
    "balise": _balise,
    "cable": _cable,
    "joint": _joint,
    "marker_board": _marker_board,
    "conduit": _conduit,
    "grating": _grating,
    "junction_box": _junction_box,
}
LABELS = tuple(_MAKERS)
ON_SLEEPERS = ("striped_sleeper", "balise", "marker_board")
"""The others lie between two."""
