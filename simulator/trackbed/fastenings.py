"""A rail seat's ironwork and its spring clip, sound or not.

The origin is on the edge of the rail's foot, and x runs away from the rail."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy
from ...schemas.trackbed import FastenerState
from ..chance import log_uniform, pick
from .relief import Relief, curve, polygon, rectangle
from .sprites import CLIP
from .styles import ClipKind, Style

GRIP_M = 0.028
"""A clip that has slid back this far is off the rail's foot."""

_E = (
    *((27, -40, 12), (27, 44, 12), (36, 68, 20), (66, 72, 24), (85, 48, 16), (88, 8, 13)),
    *((80, -28, 24), (54, -48, 44), (18, -50, 52), (-12, -40, 42), (-19, -12, 30), (-18, 24, 26)),
)
_HALF_W = (
    *((1, 7, 24), (12, 19, 24), (56, 19, 22), (80, 28, 16), (84, 56, 18)),
    *((60, 75, 32), (20, 76, 38), (-12, 68, 30), (-20, 44, 24), (-19, 18, 22)),
)
_HALF_FAST = (
    *((-17, 6, 26), (-6, 15, 28), (40, 16, 40), (78, 17, 36)),
    *((98, 32, 24), (86, 53, 16), (50, 53, 14), (10, 50, 14)),
)
_RADIUS_MM: dict[ClipKind, float] = {"e": 10, "w": 7.2, "fast": 7.8}


@dataclass(frozen=True, kw_only=True)
class Fastening:
    relief: Relief
    box: BoxXyxy
    """Round the clip, or the empty seat. In millimetres."""
    home: BoxXyxy
    """Round a sound clip in this seat."""


def fastening(style: Style, rng: Generator, mm: float, state: FastenerState, slide_m: float = 0) -> Fastening:
    """A covered seat is drawn sound: the cover is laid over it."""
    make = np.random.default_rng([style.seed, 3])
    line, radius = _bar(style, make), _RADIUS_MM[style.clip] * make.uniform(0.9, 1.1)
    home = _bounds(line, radius)
    sound = state in ("normal", "covered")
    relief = Relief((-70, -125, 195, 125) if sound else (-70, -190, 290, 190), mm)
    seat = _ironwork(relief, style, make, rng, state)

    line = _moved(line, rng.normal(0, 0.03), rng.uniform(-2.5, 2.5), rng.uniform(-5, 5))
    if slide_m:
        line[:, 0] += slide_m * 1000
    elif state == "displaced":
        line = _displaced(line, rng)
    pieces = [] if state == "missing" else _broken(line, style.clip, rng) if state == "broken" else [line]
    tone = style.clip_tone * log_uniform(rng, 0.75, 1.35) * (1.7 if rng.random() < 0.06 else 1)
    for piece in pieces:
        relief.bar(piece, radius, tone, CLIP)
    if style.clip == "fast" and pieces and state != "broken":
        toe = line[len(line) // 2 - 3 : len(line) // 2 + 3]
        relief.bar(toe, radius + 4.5, make.uniform(0.15, 0.8), CLIP)
    relief.weather(rng, 0.06 + 0.22 * style.grime * rng.uniform(0.5, 1.2))
    relief.gloss = make.uniform(0.05, 0.55) * rng.uniform(0.6, 1.3)

    if state == "missing":
        box = seat
    elif sound or slide_m:
        box = _bounds(line, radius)
    else:
        box = _bounds(np.vstack([_bounds(pieces[0], radius), seat]).reshape(-1, 2), 0)
    return Fastening(relief=relief, box=box, home=home)


def spiked_plate(style: Style, rng: Generator, mm: float) -> Relief:
    """A base plate that never had a clip."""
    make = np.random.default_rng([style.seed, 3])
    reach, half, iron = make.uniform(70, 170), make.uniform(80, 100), style.iron_tone * rng.uniform(0.8, 1.3)
    relief = Relief((-70, -125, 195, 125), mm)
    relief.block(rectangle(0, -half, reach, half, 3), 8, iron)
    relief.block(rectangle(0, -half, 14, half), 13, iron)
    for x, y in ((6, -half / 2), (6, half / 2), (reach - 30, -half / 2), (reach - 30, half / 2)):
        chance = rng.random()
        if chance < 0.4:
            relief.paint(rectangle(x - 5, y - 10, x + 14, y + 10), 0.04)
        elif chance < 0.6:
            _bolt(relief, rng, (x, y), 21, 16, iron)
        else:
            relief.block(polygon(x, y, 19) * (1.15, 1) - (x * 0.15, 0), 26, iron * rng.uniform(0.8, 1.4), 10)
    relief.weather(rng, 0.08 + 0.2 * style.grime)
    return relief


def _bar(style: Style, make: Generator) -> np.ndarray:
    """The axis of this stretch's make of clip."""
    points = np.array({"e": _E, "w": _HALF_W, "fast": _HALF_FAST}[style.clip], float)
    points[2:-2, :2] += make.normal(0, 2, (len(points) - 4, 2))
    points[:, 1] *= style.clip_scale * make.uniform(0.9, 1.05) * pick(make, (-1, 1))
    points[:, 0] *= np.where(points[:, 0] > 0, style.clip_scale, 1)
    return curve(points if style.clip == "e" else np.vstack([points[::-1] * (1, -1, 1), points]))


def _ironwork(relief: Relief, style: Style, make: Generator, rng: Generator, state: FastenerState) -> BoxXyxy:
    """Draws what holds the clip, and returns its bounds."""
    size, iron = style.clip_scale, style.iron_tone * log_uniform(rng, 0.85, 1.2)
    plate, reach, half = make.random(), make.uniform(140, 178), make.uniform(78, 98)
    screws = pick(make, ((0,), (-52, 52), (-52, 52), (50,)))
    if plate < {"wood": 1, "slab": 0.7, "concrete": 0.1}[style.bed]:
        relief.block(rectangle(0, -half, reach, half, make.uniform(0, 8)), 7, iron * make.uniform(0.9, 1.3))
        for y in screws:
            _bolt(relief, rng, (reach - 26, y), 17, 14, iron)
        if len(screws) == 1 and make.random() < 0.6:
            relief.paint(rectangle(reach - 36, -62, reach - 16, -42), 0.04)
    insulator = make.uniform(0.1, 0.75) if make.random() < 0.6 else iron
    if style.clip == "w":
        half, back = make.uniform(58, 84) * size, make.uniform(96, 110) * size
        relief.block(rectangle(0, -half, back, half, 5), 10, (insulator + iron) / 2)
        relief.block(rectangle(back - 11, -half, back, half), 17, (insulator + iron) / 2)
        relief.block(rectangle(0, -half, 8, half), 15, (insulator + iron) / 2)
        if state == "missing" and rng.random() < 0.6:
            relief.paint(polygon(35 * size, 0, 13), 0.03)
        else:
            _bolt(relief, rng, (35 * size, 0), make.uniform(21, 26), 36, iron * make.uniform(0.8, 1.5))
        return 0, -half, back, half
    if make.random() < 0.7 and (state != "missing" or rng.random() < 0.5):
        relief.block(rectangle(make.uniform(-28, -4), -48 * size, 7, 48 * size, 3), 14, insulator)
    if style.clip == "e":
        half, back = make.uniform(36, 50) * size, make.uniform(50, 60) * size
        relief.block(rectangle(4, -half - 2, back + 6, half + 2, 3), 12, iron)
        relief.block(rectangle(5, -half, back, half, 2), 35, iron, bevel=make.uniform(8, 27))
        return 2, -half - 4, back + 6, half + 4
    half, back = 64 * size, make.uniform(52, 64) * size
    relief.block(rectangle(7, -half, back + 14, half, 8), 11, iron)
    relief.block(rectangle(7, -half, 20, half), 20, iron)
    for sign in (-1, 1):
        relief.block(rectangle(18, 34 * size, back, half, 3) * (1, sign), 32, iron, bevel=6)
    return 4, -half, back + 14, half


def _bolt(
    relief: Relief, rng: Generator, xy: tuple[float, float], washer: float, z: float, tone: float
) -> None:
    relief.block(polygon(*xy, washer), z, tone)
    relief.block(polygon(*xy, washer * 0.7, 6, rng.uniform(0, 1)), z + 13, tone * 1.1)
    relief.block(polygon(*xy, washer * 0.4), z + 18, tone * rng.uniform(0.8, 1.4), bevel=4)


def _moved(line: np.ndarray, angle: float, x: float, y: float, z: float = 0) -> np.ndarray:
    centre, cos, sin = line.mean(axis=0), math.cos(angle), math.sin(angle)
    return (line - centre) @ np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) + centre + (x, y, z)


def _displaced(line: np.ndarray, rng: Generator) -> np.ndarray:
    """Turned in its seat, or sprung out and lying beside it."""
    sign = pick(rng, (-1, 1))
    if rng.random() < 0.5:
        line = _moved(line, sign * rng.uniform(0.6, 1.6), rng.uniform(5, 25), rng.uniform(-15, 15), 6)
    else:
        line = _moved(line, rng.uniform(-1, 1), rng.uniform(30, 65), sign * rng.uniform(35, 65), 6)
    line[:, 0] += max(0, -22 - line[:, 0].min())
    return line


def _broken(line: np.ndarray, kind: ClipKind, rng: Generator) -> list[np.ndarray]:
    """The stump, which has lost a toe, and perhaps the piece that came off."""
    if kind != "e" and rng.random() < 0.5:
        line = line[::-1]
    cut = int(len(line) * rng.uniform(*{"e": (0.35, 0.62), "w": (0.5, 0.72), "fast": (0.3, 0.45)}[kind]))
    if rng.random() < 0.65:
        return [line[:cut]]
    piece = _moved(line[cut + 2 :], rng.uniform(0.8, 5.5), 0, rng.uniform(-50, 50))
    piece[:, 0] += line[:, 0].max() + rng.uniform(10, 35) - piece[:, 0].min()
    piece[:, 2] = 14
    return [line[:cut], piece]


def _bounds(points: np.ndarray, margin: float) -> BoxXyxy:
    (left, top), (right, bottom) = points[:, :2].min(axis=0) - margin, points[:, :2].max(axis=0) + margin
    return float(left), float(top), float(right), float(bottom)
