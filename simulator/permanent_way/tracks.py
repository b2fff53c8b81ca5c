"""Ground, sleepers and rails."""

from collections.abc import Sequence
from typing import Literal

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ..chance import log_uniform, pick
from .canvas import Canvas, Colour, tinted
from .layouts import RAIL_SPACING_M, Course

Bed = Literal["ballast", "snow", "paved"]
"""Paved track lies flush in asphalt, concrete or grass, as a tramway does."""

RAILS_M = (-RAIL_SPACING_M / 2, RAIL_SPACING_M / 2)
_RAIL_HEIGHT_M = 0.16
_EARTHS = ((60, 115, 90), (80, 110, 130), (110, 112, 115), (50, 70, 60), (120, 150, 170))
_STONES = ((115, 118, 122), (85, 100, 122), (150, 152, 155), (70, 72, 78))
_SNOW = (225, 215, 208)


def paint_ground(canvas: Canvas, tracks: Sequence[Course], bed: Bed, photo: Pixels, rng: Generator) -> None:
    """Everything level, below the far end of the line. `photo` lends the verges its texture."""
    top = max(0, int(canvas.mount.project(0, canvas.far_m, 0)[1]))
    ground = canvas.pixels[top:]
    earth = tinted(rng, _SNOW if bed == "snow" else pick(rng, _EARTHS), 0.65, 1.1)
    share = rng.uniform(0, 0.2 if bed == "snow" else 0.7)
    verge = canvas.laid_flat(photo, (log_uniform(rng, 0.01, 0.05), log_uniform(rng, 0.03, 0.3)), top)
    verge = cv2.transform(verge, np.column_stack([np.eye(3) * share, earth * (1 - share)]))
    ground[:] = cv2.resize(verge, ground.shape[1::-1])

    if bed == "snow":
        stones = earth * rng.uniform(0.8, 1.05)
    else:
        stones = tinted(rng, pick(rng, _STONES + _EARTHS[: 3 if bed == "paved" else 1]), 0.6, 1.4)
    level = (0.0, 0.0) if bed == "paved" else (-_RAIL_HEIGHT_M, -_RAIL_HEIGHT_M)
    half_m, stain_m, stain = rng.uniform(1.4, 3), rng.uniform(0.3, 1.1), tinted(rng, stones, 0.7, 1.25)
    for course in tracks if rng.random() < 0.9 else ():
        canvas.ribbon(course, (-half_m, half_m), level, stones)
    for course in tracks if rng.random() < 0.5 else ():
        canvas.ribbon(course, (-stain_m, stain_m), level, stain)
    if rng.random() < {"ballast": 0.9, "snow": 0.35, "paved": 0.1}[bed]:
        _sleepers(canvas, tracks, tinted(rng, stones, 0.5, 1.7), level[0], rng)
    _roughen(canvas, top, log_uniform(rng, 15, 75) * (1 if bed == "ballast" else 0.35), rng)


def _sleepers(canvas: Canvas, tracks: Sequence[Course], colour: Colour, up_m: float, rng: Generator) -> None:
    at_m = np.arange(rng.random(), log_uniform(rng, 20, 70), rng.uniform(0.55, 0.75))
    half_m, width_m = rng.uniform(1.05, 1.35), rng.uniform(0.15, 0.3)
    square = np.array([(-1, 0, 0), (1, 0, 0), (1, 1, 0), (-1, 1, 0)])
    fastener, fastened = tinted(rng, colour, 0.3, 0.9), rng.random() < 0.6
    for course in tracks:
        canvas.repeat(course, at_m, square * (half_m, width_m, 0) + (0, 0, up_m), colour)
        for rail_m in RAILS_M if fastened else ():
            canvas.repeat(course, at_m[:40], square * (0.17, 0.14, 0) + (rail_m, 0, up_m), fastener)


def _roughen(canvas: Canvas, top: int, strength: float, rng: Generator) -> None:
    """Stones, smeared by speed, and larger patches. Far away a pixel holds so many that they even out."""
    grain = rng.integers(0, 256, (256, 256), np.uint8)
    stone_m = rng.uniform(0.025, 0.07)
    fine = canvas.laid_flat(grain, (stone_m, stone_m * log_uniform(rng, 1.5, 14)), top)
    coarse = canvas.laid_flat(grain, (log_uniform(rng, 0.2, 1), log_uniform(rng, 0.7, 6)), top)
    nearness = np.linspace(0.15, 1, len(fine), dtype=np.float32)[:, None] ** 0.6 * np.float32(strength / 70)
    shade = 128 + (fine - np.float32(128)) * nearness + (coarse - np.float32(128)) * rng.uniform(0.03, 0.3)
    ground = canvas.pixels[top:]
    shade = cv2.resize(cv2.convertScaleAbs(shade), ground.shape[1::-1])
    cv2.multiply(ground, cv2.cvtColor(shade, cv2.COLOR_GRAY2BGR), ground, 1 / 128)


def paint_rails(canvas: Canvas, tracks: Sequence[Course], bed: Bed, rng: Generator) -> None:
    """The own track is the last. A head mirrors the sky, or is little brighter than the rail's side."""
    rust = tinted(rng, (48, 58, 76), 0.35, 1.6)
    shine = tinted(rng, pick(rng, ((205, 195, 190), (215, 180, 160), (160, 190, 215))), 0.55, 1.3)
    if rng.random() < (0.6 if bed == "snow" else 0.25):
        shine = tinted(rng, rust + 20, 1.15, 1.9)
    depth_m = {"ballast": _RAIL_HEIGHT_M, "snow": rng.uniform(0, 0.1), "paved": 0.0}[bed]
    foot, web = tinted(rng, rust, 0.6, 1.5), tinted(rng, rust, 0.5, 1.05)
    band_m, shadow_m = rng.uniform(0.012, 0.036), rng.normal(0, 0.1) * (bed == "ballast")

    def rail(course: Course, at_m: float, head: Colour, reach_m: tuple[float, float] = (0, np.inf)) -> None:
        if bed == "ballast":
            foot_m = at_m - 0.07 + min(shadow_m, 0), at_m + 0.07 + max(shadow_m, 0)
            canvas.ribbon(course, foot_m, (-depth_m, -depth_m), foot, reach_m)
        canvas.ribbon(course, (at_m, at_m), (-depth_m, 0), web, reach_m)
        canvas.ribbon(course, (at_m - 0.036, at_m + 0.036), (-depth_m / 4, -depth_m / 4), rust, reach_m)
        groove_m = -np.sign(at_m) * 0.05 * (bed == "paved")
        head_m = at_m - 0.036 + min(groove_m, 0), at_m + 0.036 + max(groove_m, 0)
        canvas.ribbon(course, head_m, (0, 0), rust * 1.2, reach_m)
        canvas.ribbon(course, (at_m - band_m, at_m + band_m), (0, 0), head, reach_m)

    # Guard rails on a bridge, a check rail on a curve, a rack or a conductor rail.
    inner_m, side = rng.uniform(0.3, 0.58), pick(rng, (-1, 1))
    extras = pick(rng, ((), (-inner_m, inner_m), (side * 0.62,), (0.0,), (side * 1.2,)), (30, 5, 2, 1, 2))
    reach_m = pick(rng, ((0, np.inf), (start_m := log_uniform(rng, 3, 40), start_m + 40)))
    for at_m in extras:
        rail(tracks[-1], at_m, tinted(rng, rust, 1, 2), reach_m)
    for course in tracks:
        for at_m in RAILS_M:
            worn = rng.uniform(0.65, 1) if course is tracks[-1] else rng.uniform(0.3, 1.1)
            rail(course, at_m, rust + (shine - rust) * worn)
