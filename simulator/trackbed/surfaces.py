"""Ballast, slab, sleepers and rails."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from ..chance import Floats, pick
from .light import Light
from .relief import ABSENT, Relief, curve
from .sprites import RAIL_EDGE, Sheet, Sprite
from .styles import RAIL_CENTRE_MM, Style

RAIL_EDGE_MM = 25


def mirrored(texture: np.ndarray) -> Floats:
    """A tile with no seams."""
    rows, columns = texture.shape
    return np.asarray(cv2.copyMakeBorder(texture, 0, rows, 0, columns, cv2.BORDER_REFLECT), np.float32)


def ground(style: Style, rng: Generator, stones: Sequence[Sprite], side_px: int, mm: float) -> Floats:
    """A tile of what lies between the sleepers."""
    if style.bed == "slab":
        slab = Relief((0, 0, side_px * mm, side_px * mm), mm)
        slab.tone[:] = style.sleeper_tone * rng.uniform(0.65, 1)
        _concrete(slab, style, rng)
        return mirrored(slab.tone)
    sheet = Sheet(pixels=style.ballast_tone * rng.uniform(0.1, 0.35, (side_px, side_px)).astype(np.float32))
    count = int(rng.uniform(2.8, 3.8) * (side_px * mm / style.stone_mm) ** 2) + 3
    tones = (
        style.ballast_tone * rng.lognormal(0, rng.uniform(0.1, 0.32), count) * np.linspace(0.6, 1.25, count)
    )
    places = rng.integers(0, (side_px, side_px, len(stones)), (count, 3))
    for (x, y, which), tone in zip(places.tolist(), tones.tolist(), strict=True):
        reach = len(stones[which].keep) // 2
        xs, ys = (
            [at] + [at + side_px] * (at < reach) + [at - side_px] * (at > side_px - reach) for at in (x, y)
        )
        for column in xs:
            for row in ys:
                sheet.lay(stones[which], column, row, tone)
    return sheet.pixels


def sleeper(
    style: Style,
    rng: Generator,
    stones: Sequence[Sprite],
    span_mm: tuple[float, float],
    mm: float,
    light: Light,
) -> Sprite:
    """One sleeper between two distances from the centre line, with the stones on its edges."""
    make = np.random.default_rng([style.seed, 7])
    length, width = style.sleeper_mm[0] / 2, style.sleeper_mm[1] / 2
    relief = Relief((span_mm[0], -width - 60, span_mm[1], width + 60), mm)
    from_rail = np.abs(np.abs(relief.x) - RAIL_CENTRE_MM)
    waist = make.uniform(0, 35) * (style.bed == "concrete") * np.clip(1.3 - np.abs(relief.x) / 400, 0, 1)
    ends = length - np.abs(relief.x)
    if make.random() < {"slab": 0.75, "concrete": 0.12, "wood": 0}[style.bed]:
        ends = make.uniform(290, 400) - from_rail
    inside = np.minimum(width - waist - np.abs(relief.y), ends)
    tone = style.sleeper_tone * rng.uniform(0.88, 1.12)
    relief.raise_to(np.where(inside > 0, np.minimum(inside * make.uniform(0.5, 1.5), 14), ABSENT), tone)
    (_wood if style.bed == "wood" else _concrete)(relief, style, rng)
    relief.tone *= 1 - style.grime * make.uniform(0.1, 0.55) * np.exp(-((from_rail / 230) ** 2))
    lit = relief.lit(light, mm)
    if style.bed != "slab":
        sheet = Sheet(pixels=lit.add, keep=lit.keep, corner_xy=lit.corner_xy)
        for x in rng.uniform(
            *span_mm, int(make.uniform(0.3, 1.6) * (span_mm[1] - span_mm[0]) / style.stone_mm)
        ):
            y = pick(rng, (-1, 1)) * (width + rng.uniform(-14, 16))
            sheet.lay(
                pick(rng, stones), round(x / mm), round(y / mm), style.ballast_tone * rng.uniform(0.8, 1.4)
            )
    return lit


def rail(
    style: Style, rng: Generator, rows: int, mm: float, light: Light, sign: int
) -> tuple[Sprite, Sprite]:
    """A length of foot with the rail's shadow, and of head. Both repeat along the track without a seam."""
    foot, head = style.foot_mm / 2, style.head_mm / 2
    field = Relief((-foot - 130, 0, foot + 130, rows * mm), mm)
    x, lean = field.x, sign * light.lean_mm

    def within(centre: float, half: float, soft: float) -> np.ndarray:
        return np.clip((half - np.abs(x - centre)) / soft + 0.5, 0, 1)

    throw = -math.cos(light.azimuth) / math.tan(light.elevation) * 110
    shade = 1 - (1 - light.ambient) * 0.75 * within(throw / 2, head + abs(throw) / 2, 14)
    shade *= 1 - 0.2 * within(lean / 2, head + 12, 24)
    streaks, grain = field.mottle(rng, (5, 260)), field.mottle(rng, (2.5, 3))
    rust = 1 + (0.08 + 0.16 * style.grime) * (field.mottle(rng, (35, 70)) + 0.5 * streaks + 0.7 * grain)
    on_foot, on_head = within(0, foot, mm), within(lean, head, mm)
    lip = 1 + rng.uniform(0, 0.5) * (1 - within(0, foot - 5, 4))
    band = within(lean + rng.uniform(-7, 7), head * rng.uniform(0.45, 0.95), rng.uniform(3, 22))
    polish = style.head_tone * (1 + rng.uniform(0.04, 0.16) * streaks + 0.04 * grain)
    pits = field.mottle(rng, (7, 12)) + field.mottle(rng, (25, 160)) > rng.uniform(1.1, 1.9)
    top = band * polish * (1 - 0.5 * pits) + (1 - band) * (style.foot_tone + style.head_tone) / 2.2 * rust
    top *= 0.6 + 0.4 * within(lean, head - 4, 9)

    def length(add: np.ndarray, keep: np.ndarray, cover: np.ndarray, labels: np.ndarray) -> Sprite:
        def whole(layer: np.ndarray, kind: type[np.generic]) -> np.ndarray:
            layer = np.broadcast_to(layer, field.tone.shape)
            return np.vstack([layer, layer[::-1]]).astype(kind)

        return Sprite(
            add=whole(add, np.float32),
            keep=whole(keep, np.float32),
            corner_xy=(field.left, 0),
            solid=whole(cover > 0.5, np.bool_),
            labels=whole(labels, np.uint8),
        )

    beside = shade * (1 - 0.45 * within(0, foot + 4, 8))
    edge = (np.abs(x) > foot - RAIL_EDGE_MM) * RAIL_EDGE
    return (
        length(on_foot * style.foot_tone * rust * lip * shade, (1 - on_foot) * beside, on_foot, edge),
        length(on_head * top, 1 - on_head, on_head, edge * 0),
    )


def _concrete(relief: Relief, style: Style, rng: Generator) -> None:
    relief.tone *= 1 + (0.04 + 0.12 * style.grime) * relief.mottle(rng, (260, 160))
    relief.weather(rng, 0.04 + 0.1 * style.grime, 40)
    relief.tone *= 1 - 0.4 * (relief.mottle(rng, (4, 4)) > 1.05 - 0.2 * style.grime)
    if rng.random() < 0.4 * style.grime:
        rows, columns = relief.tone.shape
        steps = rng.normal(rng.normal(0, 20, 2), 14, (9, 2)) / relief.mm
        crack = curve(np.cumsum(steps, axis=0) + rng.uniform(0, (columns, rows)), 1).astype(np.int32)
        cv2.polylines(relief.tone, [crack], False, (style.sleeper_tone * 0.45,), math.ceil(1.2 / relief.mm))


def _wood(relief: Relief, style: Style, rng: Generator) -> None:
    grain = relief.mottle(rng, (160, 3.5)) + relief.mottle(rng, (420, 14))
    splits = (
        np.abs(relief.mottle(rng, (700, 45)) + 0.08 * grain) < 0.09 * relief.mottle(rng, (300, 60)) + 0.01
    )
    relief.tone *= (1 + (0.1 + 0.12 * style.grime) * grain) * (1 - 0.75 * splits)
    relief.height += relief.cover * grain * 0.5
    relief.weather(rng, 0.14, 70)
