"""Pairs of a reference picture and a later frame, with things set into the frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from ...models.fixed.pairs import CELL_PX, pair
from ...models.fixed.registration import register
from ...models.fixed.views import View
from ...schemas.pictures import Pixels
from ...simulator.chance import blotches, log_uniform, pick
from ...simulator.fixed.scenes import SIZE_WH
from ...simulator.fixed.weather import DAY_S, Weather
from ...simulator.obstacles.pasting import paste
from ...simulator.obstacles.sprites import Sprite, paint
from ..backgrounds import Backgrounds
from ..samples import Samples

_WIDTH, _HEIGHT = SIZE_WH
CROP_PX, _CROPS_A_PAIR = 96, 7
_GRID = np.mgrid[:_HEIGHT, :_WIDTH][::-1].transpose(1, 2, 0).astype(np.float32)


@dataclass(frozen=True, kw_only=True)
class Materials:
    backgrounds: Backgrounds
    sprites: Sequence[Sprite]
    weathers: Sequence[Weather]


def change_samples(materials: Materials, count: int, rng: Generator) -> Samples:
    crops: list[tuple[np.ndarray, np.ndarray]] = []
    while len(crops) < count:
        planes, covered = whole_pair(materials, rng)
        cells = cv2.resize(covered, None, fx=1 / CELL_PX, fy=1 / CELL_PX, interpolation=cv2.INTER_AREA)
        side = CROP_PX // CELL_PX
        for y, x in rng.integers(np.subtract(cells.shape, side), size=(_CROPS_A_PAIR, 2)):
            crops.append(
                (planes[y * CELL_PX :, x * CELL_PX :][:CROP_PX, :CROP_PX], cells[y:, x:][:side, :side])
            )
    pictures, labels = zip(*crops[:count], strict=True)
    return np.stack(pictures), np.stack(labels)


def whole_pair(materials: Materials, rng: Generator) -> tuple[Pixels, np.ndarray]:
    """The network's planes, and how far each pixel is covered by a thing, from 0 to 255."""
    while True:
        ground, weather = _ground(materials.backgrounds, rng), pick(rng, materials.weathers)
        clock_s = rng.uniform(0, DAY_S) if rng.random() < 0.6 else rng.uniform(0.3, 0.7) * DAY_S
        earlier_s = pick(rng, (clock_s - rng.uniform(0, 900), rng.uniform(0.25, 0.75) * DAY_S))
        later = _worn(ground, rng)
        covered = _set_things(later, materials, rng)
        reference, frame = (
            View(np.asarray(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR), np.uint8))
            for jpeg in (
                weather.record(_worn(ground, rng), earlier_s, rng),
                weather.record(later, clock_s, rng, 0.4),
            )
        )
        if (motion := register(reference, frame)) is not None:
            return pair(reference, frame, motion), covered


def _ground(backgrounds: Backgrounds, rng: Generator) -> Pixels:
    """Any part of a frame, at any slant: a mast looks at a track from anywhere."""
    frame = backgrounds.frame(rng)
    height, width = frame.shape[:2]
    centre = width * rng.uniform(0.35, 0.65), height * rng.uniform(0.5, 0.75)
    turn = cv2.getRotationMatrix2D(centre, rng.normal(0, pick(rng, (5, 60))), log_uniform(rng, 0.6, 1.2))
    turn[:, 2] += np.divide(SIZE_WH, 2) - centre
    ground = cv2.warpAffine(frame, turn, SIZE_WH, borderMode=cv2.BORDER_REFLECT)
    if rng.random() < 0.35:  # Snow and grass show a shadow, but no texture through it.
        ground = cv2.addWeighted(ground, 0.15, cv2.medianBlur(cv2.medianBlur(ground, 5), 5), 0.85, 0)
    levels = 255 * np.linspace(0, 1, 256) ** log_uniform(rng, 0.3, 1.1)
    return np.asarray(cv2.LUT(ground, levels.astype(np.uint8)), np.uint8)


def _worn(ground: Pixels, rng: Generator) -> Pixels:
    """What else happens to a view, and is no thing: wind in leaves, drops on the glass, frost, lamps."""
    out = ground.copy()
    if rng.random() < 0.25:
        sway = rng.normal(0, rng.uniform(0.3, 1.3), (rng.integers(5, 30), rng.integers(8, 50), 2))
        out = cv2.remap(
            out,
            _GRID + cv2.resize(sway.astype(np.float32), SIZE_WH),
            None,
            cv2.INTER_LINEAR,
            borderMode=cv2.BORDER_REFLECT,
        )  # pyright: ignore
    if rng.random() < 0.3:
        blurred, whitened = (
            cv2.GaussianBlur(out, (0, 0), log_uniform(rng, 0.6, 2)),
            cv2.convertScaleAbs(out, alpha=0.8, beta=60),
        )
        other = pick(
            rng, (blurred, whitened, cv2.convertScaleAbs(out, alpha=rng.uniform(1.4, 2.2))), (2, 1, 1)
        )
        share = np.clip(
            4 * blotches(rng, SIZE_WH, (int(rng.integers(3, 24)), int(rng.integers(2, 14)))) - 2, 0, 1
        )
        out = cv2.blendLinear(out, other, 1 - share, share)
    if rng.random() < 0.4:
        levels = 255 * np.linspace(0, 1, 256) ** log_uniform(rng, 0.75, 1.33)
        out = cv2.LUT(out, levels.astype(np.uint8))
    return np.asarray(out, np.uint8)


def _set_things(picture: Pixels, materials: Materials, rng: Generator) -> np.ndarray:
    covered = np.zeros_like(picture)
    if rng.random() < 0.25:  # A train's side: any other picture, or flat paint in bands.
        corners = (rng.uniform(0, SIZE_WH) + rng.normal(0, (70, 35), (5, 2))).astype(np.int32)
        cv2.fillConvexPoly(covered, cv2.convexHull(corners), (255, 255, 255))
        bands = np.clip([[paint(rng) for _ in range(4)] for _ in range(7)], 0, 255).astype(np.uint8)
        flat = cv2.resize(bands, SIZE_WH, interpolation=cv2.INTER_NEAREST)
        cv2.copyTo(flat if rng.random() < 0.4 else _ground(materials.backgrounds, rng), covered, picture)
    for _ in range(rng.integers(3, 14)):
        bgra, foot = pick(rng, materials.sprites).bgra, tuple(rng.uniform((0, 10), SIZE_WH).tolist())
        height_px = log_uniform(rng, 7, 50) * (len(bgra) / bgra.shape[1]) ** 0.5
        blur = log_uniform(rng, 0.3, 0.9), 0.45
        paste(picture, bgra, foot, height_px, blur, rng if rng.random() < 0.7 else None)
        paste(covered, bgra | np.array((255, 255, 255, 0), np.uint8), foot, height_px, blur, None)
    return np.ascontiguousarray(covered[..., 0])
