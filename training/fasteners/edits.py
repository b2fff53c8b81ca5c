"""Real clips cut, moved or covered. Each edit has a harmless twin that leaves the same traces,
so that a trace tells nothing of the state. Patches here are grey, on two axes."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from ...models.fasteners.states import NO_SEAT
from ...schemas.pictures import Pixels
from ...simulator.chance import pick
from .windows import OFF_CLIP, ON_CLIP, UNKNOWN, Patch

_WHOLE_PAINT = 0.22
"""A clip whose paint fills this share of its box is in full view, and can be cut out."""


def edited(patch: Patch, ballast: Sequence[Pixels], rng: Generator) -> Patch:
    """Often unchanged."""
    x1, y1, x2, y2 = patch.box
    if (patch.allowed == ON_CLIP).sum() > _WHOLE_PAINT * (x2 - x1) * (y2 - y1):
        patch = _repainted(patch, rng)
        if rng.random() < 0.6:
            return pick(rng, (cut, moved))(patch, rng, harmless=rng.random() < 0.4)
    if patch.state != NO_SEAT and ballast and rng.random() < 0.25:
        return covered(patch, pick(rng, ballast), rng, harmless=rng.random() < 0.85)
    return patch


def cut(patch: Patch, rng: Generator, harmless: bool) -> Patch:
    """Takes out a third to a half of the bar, or else as much of the ground beside it."""
    paint, bearings = patch.allowed == ON_CLIP, _polar(patch)[1]
    onwards = (bearings - rng.uniform(0, math.tau)) % math.tau
    gone = _grown(paint & (onwards < np.quantile(onwards[paint], rng.uniform(0.33, 0.55))), patch)
    if harmless:
        gone = (_shifted(gone.astype(np.uint8), _shift(patch, rng, 0.2, 0.5)) > 0) & ~_grown(paint, patch)
    return replace(_erased(patch, gone, rng), state=patch.state if harmless else "broken")


def moved(patch: Patch, rng: Generator, harmless: bool) -> Patch:
    """Lifts the clip, and lays it down well out of its seat or else back in it."""
    paint = patch.allowed == ON_CLIP
    move = _shift(patch, rng, 0, 0.03, 4) if harmless else _shift(patch, rng, 0.3, 0.5, 70)
    bare, lifted = _erased(patch, _grown(paint, patch), rng), _shifted(paint.astype(np.uint8), move) > 0
    if lifted.sum() < 0.8 * paint.sum():
        return patch
    laid = _laid(bare, _shifted(patch.pixels, move), lifted, ON_CLIP, rng)
    if harmless:
        return laid
    rows, columns = np.nonzero(lifted)
    corners = np.array([(columns.min(), rows.min()), (columns.max(), rows.max())])
    seat = patch.centre + 0.25 * patch.side * np.array([[-1], [1]])
    box = (*np.minimum(corners[0], seat[0]).tolist(), *np.maximum(corners[1], seat[1]).tolist())
    return replace(laid, box=box, state="displaced")


def covered(patch: Patch, ballast: Pixels, rng: Generator, harmless: bool) -> Patch:
    """Heaps real ballast on the whole seat, or else on less than half of it."""
    side_px = round(patch.side * rng.uniform(1.6, 2.6))
    stones = cv2.resize(np.rot90(ballast, int(rng.integers(4))), (side_px, side_px))
    rows, columns = (
        np.abs(np.arange(size) % (2 * side_px - 2) - side_px + 1) for size in patch.allowed.shape
    )
    stones = np.asarray(stones)[rows][:, columns]
    stones = cv2.convertScaleAbs(stones, alpha=rng.uniform(0.8, 1.4) * patch.pixels.mean() / stones.mean())
    # The heap ends in the dark gaps between its stones.
    relief = np.asarray(cv2.GaussianBlur(stones, (0, 0), patch.side / 40), np.float32)
    relief = 0.09 * ((relief - relief.mean()) / (relief.std() + 1)).clip(-1.5, 1.5)
    distance, bearing = _polar(patch)
    if harmless:
        x1, y1, x2, y2 = patch.box
        towards = rng.uniform(0, math.tau)
        reach = math.hypot((x2 - x1) * math.cos(towards), (y2 - y1) * math.sin(towards)) / patch.side
        heap = distance * np.cos(bearing - towards) + relief > reach * rng.uniform(0.12, 0.6)
    else:
        heap = distance - relief < rng.uniform(0.75, 1.1)
    return replace(_laid(patch, stones, heap, OFF_CLIP, rng), state=patch.state if harmless else "covered")


def _repainted(patch: Patch, rng: Generator) -> Patch:
    """Or only bright clips would ever be broken."""
    paint = _soft(patch.allowed == ON_CLIP)
    return replace(patch, pixels=cv2.convertScaleAbs(patch.pixels * (1 - paint * rng.uniform(-0.1, 0.5))))


def _polar(patch: Patch) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's distance from the box's centre, in box sides, and its bearing."""
    y, x = np.indices(patch.allowed.shape, np.float32)
    centre_x, centre_y = patch.centre.tolist()
    distance, bearing = cv2.cartToPolar(x - centre_x, y - centre_y)
    return np.asarray(distance) / patch.side, np.asarray(bearing)


def _shift(patch: Patch, rng: Generator, least: float, most: float, degrees: float = 0) -> np.ndarray:
    move = np.asarray(cv2.getRotationMatrix2D(patch.centre.tolist(), rng.uniform(-degrees, degrees), 1))
    towards = rng.uniform(0, math.tau)
    move[:, 2] += rng.uniform(least, most) * patch.side * np.array([math.cos(towards), math.sin(towards)])
    return move


def _shifted(layer: np.ndarray, move: np.ndarray) -> np.ndarray:
    return np.asarray(cv2.warpAffine(layer, move, layer.shape[::-1]))


def _grown(mask: np.ndarray, patch: Patch) -> np.ndarray:
    """Takes in the bar's unpainted flanks."""
    width = 2 * round(0.04 * patch.side) + 1
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (width, width))
    return np.asarray(cv2.dilate(mask.astype(np.uint8), disc), bool)


def _soft(mask: np.ndarray, sigma_px: float = 0.7) -> np.ndarray:
    return np.asarray(cv2.GaussianBlur(mask.astype(np.float32), (0, 0), sigma_px))


def _erased(patch: Patch, gone: np.ndarray, rng: Generator) -> Patch:
    """Fills in from the ground round about, with some grain."""
    ground, sigma_px = ~(gone | _grown(patch.allowed == ON_CLIP, patch)), patch.side / 14
    fill = _soft(patch.pixels * ground, sigma_px) / (_soft(ground, sigma_px) + 1e-6)
    fill *= 1 + rng.uniform(0.05, 0.3) * _soft(rng.standard_normal(gone.shape, np.float32))
    pixels = cv2.convertScaleAbs(patch.pixels + _soft(gone) * (fill - patch.pixels))
    return replace(patch, pixels=pixels, allowed=np.where(gone, np.uint8(OFF_CLIP), patch.allowed))


def _laid(patch: Patch, layer: np.ndarray, where: np.ndarray, surface: int, rng: Generator) -> Patch:
    """With a shadow."""
    shadow = _shifted(_soft(where, patch.side / 30), _shift(patch, rng, 0, 0.06))
    under = patch.pixels * (1 - rng.uniform(0.2, 0.7) * shadow)
    allowed = np.where(_grown(where, patch), np.uint8(UNKNOWN), patch.allowed)
    allowed[where] = surface
    return replace(patch, pixels=cv2.convertScaleAbs(under + _soft(where) * (layer - under)), allowed=allowed)
