"""Training pictures: real track, with obstacles and harmless things set into it in the same way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from ...models.boxes import overlaps
from ...schemas.pictures import Pixels
from ...simulator.chance import log_uniform, pick
from ...simulator.obstacles import harmless
from ...simulator.obstacles.figures import animal, cyclist, pedestrian
from ...simulator.obstacles.harmless import SPACING_M
from ...simulator.obstacles.objects import debris, furniture
from ...simulator.obstacles.pasting import paste
from ...simulator.obstacles.sprites import Sprite, fallen, varied
from ...simulator.obstacles.vehicles import vehicle
from ...simulator.optics import Optics, relit
from ...simulator.signs.captions import burn_caption, random_caption
from ...simulator.signs.lettering import Typeface
from ...track.corridor import Corridor
from ..samples import EITHER_WAY, Samples, stacked
from .materials import Materials
from .recipe import KINDS
from .views import SIZE_WH, Label, View, splice

_MOST_LABELS = 20
_LEAST_CONTRAST = 9
_SIZES_PX = 11, 230
"""The longer side of a thing that must be found."""


@dataclass(frozen=True)
class _Cast:
    """Drawing costs more than pasting, so the samples of a batch share their things."""

    road_users: Sequence[Sprite]
    """Known by their looks, wherever they stand."""
    objects: Sequence[Sprite]
    """Obstacles only because they are on the track."""
    furniture: Sequence[Sprite]


class _Spot(NamedTuple):
    row: float
    x: float
    height_px: float
    sprite: Sprite


def samples(materials: Materials, count: int, rng: Generator) -> Samples:
    """Pictures, and rows of box edges and class, padded with class -1."""
    cast = _Cast(
        [_road_user(materials, rng) for _ in range(count * 2 // 3 + 1)],
        [_object(materials, rng) for _ in range(count // 2 + 1)],
        [_lineside(materials, rng) for _ in range(count // 3 + 1)],
    )
    return stacked([_sample(materials, cast, rng) for _ in range(count)])


def _road_user(materials: Materials, rng: Generator) -> Sprite:
    real = materials.harvested[pick(rng, ("person", "vehicle"), (3, 2))]
    if real and rng.random() < 0.3:
        return varied(pick(rng, real), rng)
    return pick(rng, (pedestrian, cyclist, vehicle, animal), (2, 3, 4, 0.7))(rng, materials.texture(rng))


def _object(materials: Materials, rng: Generator) -> Sprite:
    source = pick(rng, ("cutout", "debris", "person"), (5 if materials.cutouts else 0, 5, 0.4))
    if source == "person":
        return fallen(pedestrian(rng, materials.texture(rng)), rng)
    if source == "debris":
        return debris(rng, materials.texture(rng))
    sprite = varied(pick(rng, materials.cutouts), rng)
    sprite = Sprite(sprite.bgra, sprite.kind, log_uniform(rng, 0.4, 2.4))
    return fallen(sprite, rng) if rng.random() < 0.15 else sprite


def _lineside(materials: Materials, rng: Generator) -> Sprite:
    """Beside the track, a heap is a bush or a pile of ballast."""
    drawn = pick(rng, (furniture, debris), (4, 1))(rng, materials.texture(rng))
    return Sprite(drawn.bgra, None, drawn.height_m)


def _sample(materials: Materials, cast: _Cast, rng: Generator) -> tuple[Pixels, np.ndarray]:
    choose = pick(
        rng, (materials.track, materials.thing, materials.anywhere, materials.decoy), (57, 13, 15, 15)
    )
    seen, night = choose(rng), rng.random() < 0.05
    spots: list[_Spot] = []
    if seen.track and choose == materials.track:
        spots = _dress_track(seen, seen.track, materials, cast, rng)
    elif choose == materials.anywhere:
        for _ in range(rng.integers(5)):
            sprite = pick(rng, pick(rng, (cast.road_users, cast.furniture), (3, 2)))
            x, row = rng.uniform((0, 50), SIZE_WH)
            spots.append(_Spot(row, x, log_uniform(rng, 11, 60) * sprite.height_m, sprite))
    if rng.random() < 0.8:
        seen.pixels = relit(seen.pixels, rng, night and seen.pixels[::8, ::8].mean() > 70)
    _set(seen, spots, rng)
    if rng.random() < 0.1:
        harmless.glare(seen.pixels, rng)
    if rng.random() < 0.04:
        harmless.wiper(seen.pixels, rng)
    if rng.random() < 0.08:
        x, y = rng.uniform(0, SIZE_WH)
        burn_caption(seen.pixels, random_caption(rng), Typeface(), (x, y), log_uniform(rng, 4, 26), rng)
    if rng.random() < 0.85:
        seen.pixels = Optics.random(rng, night, scale=pick(rng, (0.4, 0.8))).record(seen.pixels, rng)
    return seen.pixels, _rows(seen.labels)


def _dress_track(
    seen: View, track: Corridor, materials: Materials, cast: _Cast, rng: Generator
) -> list[_Spot]:
    """Lays flat things on the track, and says where upright ones are to stand."""
    least_px = max(9, float(track.spacing_px(max(track.far_row(1.8), 20))))
    most_px = float(track.spacing_px(SIZE_WH[1] + 4))
    if most_px < 1.3 * least_px:
        return []
    if rng.random() < 0.35:
        least_px = min(most_px / 1.3, least_px * log_uniform(rng, 1, 2.5))
        splice(seen, materials.anywhere(rng, (0.45, 0.65)), track.row_of(0.85 * least_px), rng)

    def any_row(from_px: float = 0) -> float:
        return track.row_of(log_uniform(rng, min(max(least_px, from_px), most_px), most_px))

    def spot(sprite: Sprite, row: float, offset_m: float) -> _Spot:
        per_m = float(track.spacing_px(row)) / SPACING_M
        x = float(track.centre_px(row)) + offset_m * per_m
        return _Spot(row, x, sprite.height_m * per_m * log_uniform(rng, 0.85, 1.18), sprite)

    crossing = any_row() if rng.random() < 0.4 else None
    if crossing:
        harmless.deck(seen.pixels, track, crossing, rng)
    for lay, share in ((harmless.balise, 0.25), (harmless.shade, 0.3)):
        if rng.random() < share:
            lay(seen.pixels, track, any_row(), rng)
    spots = [
        spot(pick(rng, cast.road_users), crossing or any_row(), rng.normal(0, pick(rng, (1.2, 4))))
        for _ in range(pick(rng, (0, 1, 2, 3), (3, 4, 2, 1)))
    ]
    spots += [
        spot(pick(rng, cast.objects), any_row(20), rng.uniform(-1.3, 1.3))
        for _ in range(pick(rng, (0, 1, 2), (4, 5, 1.5)))
    ]
    for _ in range(pick(rng, (0, 2, 5))):
        sprite = pick(rng, cast.furniture)
        aside_m = 1.8 + sprite.height_m * sprite.bgra.shape[1] / len(sprite.bgra) / 2 + rng.exponential(1.5)
        spots.append(spot(sprite, any_row(), pick(rng, (-1, 1)) * aside_m))
    if rng.random() < 0.3:
        _patch(seen.pixels, spot(pick(rng, cast.objects), any_row(20), rng.uniform(-1.3, 1.3)), rng)
    return spots


def _patch(pixels: Pixels, spot: _Spot, rng: Generator) -> None:
    """Pastes the track onto itself in the shape of an obstacle, so that a seam alone means nothing."""
    mask = spot.sprite.bgra[..., 3]
    size = max(2, round(spot.height_px * mask.shape[1] / len(mask))), max(2, round(spot.height_px))
    if max(size) < _SIZES_PX[1]:
        track = cv2.getRectSubPix(
            pixels, size, (spot.x + rng.normal(0, 0.5), spot.row - size[1] / 2 + rng.normal(0, 2))
        )
        bgra = np.dstack([cv2.convertScaleAbs(track, alpha=rng.normal(1, 0.06)), cv2.resize(mask, size)])
        paste(pixels, np.asarray(bgra, np.uint8), (spot.x, spot.row), size[1], (0.4, 0.4), None)


def _set(seen: View, spots: list[_Spot], rng: Generator) -> None:
    """From far to near. What a later thing mostly hides need not be found."""
    softness_px = log_uniform(rng, 0.25, 1.2)
    for row, x, height_px, sprite in sorted(spots, key=lambda spot: spot.row):
        bgra = np.asarray(cv2.flip(sprite.bgra, 1), np.uint8) if rng.random() < 0.5 else sprite.bgra
        if height_px * max(1, bgra.shape[1] / len(bgra)) > 1.3 * _SIZES_PX[1]:
            continue
        blur = softness_px * pick(rng, (1, 1.7), (4, 1)), softness_px
        box, contrast = paste(
            seen.pixels, bgra, (x, row), height_px, blur, rng if rng.random() < 0.8 else None
        )
        for label in seen.labels:
            if overlaps(label.box, [box])[0] > 0.6:
                label.kind = None
        if sprite.kind:
            seen.labels.append(Label(box, sprite.kind if contrast >= _LEAST_CONTRAST else None))


def _rows(labels: Sequence[Label]) -> np.ndarray:
    rows = np.full((_MOST_LABELS, 5), -1, np.float32)
    for row, label in zip(rows, reversed(labels), strict=False):
        (x1, y1, x2, y2), shown = label.box, overlaps(label.box, [(0, 0, *SIZE_WH)])[0]
        plain = shown > 0.65 and _SIZES_PX[0] <= max(x2 - x1, y2 - y1) <= _SIZES_PX[1] and y2 - y1 >= 7
        row[:] = *label.box, KINDS.index(label.kind) if label.kind and plain else EITHER_WAY
    return rows
