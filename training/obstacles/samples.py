"""What the CPU draws: stretches of real track, places to stand on them, and things. `staging` joins them."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ...simulator.chance import log_uniform, pick
from ...simulator.obstacles import harmless
from ...simulator.obstacles.harmless import SPACING_M
from ...simulator.obstacles.mouths import mouth
from ...simulator.obstacles.pasting import paste
from ...simulator.obstacles.sprites import Sprite
from ...simulator.signs.captions import burn_caption, random_caption
from ...simulator.signs.lettering import Typeface
from ...track.corridor import Corridor
from ..samples import EITHER_WAY, Samples, stacked
from .cast import LINESIDE, OBJECT, ROAD_USER, cast, tile
from .materials import Materials
from .recipe import KINDS
from .views import SIZE_WH, Label, View, splice

SLOTS = ROAD_USER, ROAD_USER, ROAD_USER, OBJECT, OBJECT, LINESIDE, LINESIDE
"""The role of each thing that a picture may be given."""
CHOICES = 6
_FILLED = 0.7, 0.45, 0.25, 0.7, 0.3, 0.6, 0.5
_MOST_LABELS = 14
_ROLES = np.array(SLOTS)[:, None].repeat(CHOICES, 1)


def samples(materials: Materials, count: int, rng: Generator) -> Samples:
    """Pictures; their real things as rows of box edges and class, padded with class -1; spots; and for each
    role a tile and its facts, as `cast.tile` gives them.

    Each slot has a choice of spots. One is a column, a row, the pixels in a metre there (0 to stay empty),
    and the side to which the thing extends from that column (0 for both).
    """
    return stacked([_sample(materials, rng) for _ in range(count)])


def _sample(materials: Materials, rng: Generator) -> tuple[np.ndarray, ...]:
    choose = pick(
        rng, (materials.track, materials.thing, materials.anywhere, materials.decoy), (60, 10, 15, 15)
    )
    seen, things, spots = choose(rng), cast(materials, rng), np.zeros((*_ROLES.shape, 4))
    if seen.track and choose == materials.track:
        spots = _dress_track(seen, seen.track, materials, things[OBJECT], rng)
    elif choose != materials.thing:
        spots[..., :2] = rng.uniform((0, 50), SIZE_WH, (*_ROLES.shape, 2))
        spots[..., 2] = np.exp(rng.uniform(np.log(11), np.log(60), _ROLES.shape)) * (_ROLES != OBJECT)
    spots[..., 2] *= rng.random(_ROLES.shape) < np.array(_FILLED)[:, None]
    if rng.random() < 0.1:
        harmless.glare(seen.pixels, rng)
    if rng.random() < 0.04:
        harmless.wiper(seen.pixels, rng)
    if rng.random() < 0.12:
        x, y = rng.uniform(0, SIZE_WH)
        burn_caption(seen.pixels, random_caption(rng), Typeface(), (x, y), log_uniform(rng, 4, 40), rng)
    tiles, facts = map(np.array, zip(*map(tile, things), strict=True))
    return seen.pixels, _rows(seen.labels), spots.astype(np.float32), tiles, facts


def _dress_track(
    seen: View, track: Corridor, materials: Materials, shape: Sprite, rng: Generator
) -> np.ndarray:
    """Lays flat things on the track, and gives the spots where upright ones may stand."""
    least_px = max(9, float(track.spacing_px(max(track.far_row(1.8), 30))))
    most_px = float(track.spacing_px(SIZE_WH[1] - 10))
    if most_px < 1.3 * least_px:
        return np.zeros((*_ROLES.shape, 4))
    if rng.random() < 0.45:
        least_px = min(most_px / 1.3, least_px * log_uniform(rng, 1, 2.5))
        splice(seen, track, materials.anywhere(rng, (0.45, 0.7)), track.row_of(0.85 * least_px), rng)

    def any_row(from_px: float = 0) -> float:
        return track.row_of(log_uniform(rng, min(max(least_px, from_px), most_px), most_px))

    rows = np.array([[any_row(26 * (role == OBJECT)) for _ in range(CHOICES)] for role in SLOTS])
    if rng.random() < 0.15:
        harmless.cover(seen.pixels, track, any_row(), materials.texture(rng), rng)
    if rng.random() < 0.4:
        harmless.deck(seen.pixels, track, crossing := any_row(), rng)
        rows = np.where(_ROLES == ROAD_USER, crossing + rng.normal(0, 1.5, rows.shape), rows)
    for lay, share in (
        (harmless.balise, 0.25),
        (harmless.shade, 0.3),
        (harmless.puddle, 0.15),
        (harmless.weeds, 0.2),
    ):
        if rng.random() < share:
            lay(seen.pixels, track, any_row(), rng)
    if rng.random() < 0.25:
        _patch(seen.pixels, track, any_row(20), shape, rng)
    if not seen.labels and rng.random() < 0.25:
        mouth(seen.pixels, track, any_row(), rng)

    sides = rng.choice((-1, 1), rows.shape) * (_ROLES == LINESIDE)
    offsets_m = np.choose(
        _ROLES,
        (
            rng.normal(0, rng.choice((1.2, 4), rows.shape)),
            rng.uniform(-1.3, 1.3, rows.shape),
            sides * (1.7 + rng.exponential(1.3, rows.shape)),
        ),
    )
    per_m = track.spacing_px(rows) / SPACING_M
    return np.stack([track.centre_px(rows) + offsets_m * per_m, rows, per_m, sides], -1)


def _patch(pixels: Pixels, track: Corridor, row: float, shape: Sprite, rng: Generator) -> None:
    """Pastes the track onto itself in the shape of an obstacle, so that a seam alone means nothing."""
    mask, per_m = shape.bgra[..., 3], float(track.spacing_px(row)) / SPACING_M
    x, height = float(track.centre_px(row)) + rng.uniform(-1.3, 1.3) * per_m, shape.height_m * per_m
    size = max(2, round(height * mask.shape[1] / len(mask))), max(2, round(height))
    if max(size) < min(SIZE_WH):
        under = cv2.getRectSubPix(pixels, size, (x + rng.normal(0, 0.5), row - height / 2 + rng.normal(0, 2)))
        bgra = np.dstack([cv2.convertScaleAbs(under, alpha=rng.normal(1, 0.06)), cv2.resize(mask, size)])
        paste(pixels, np.asarray(bgra, np.uint8), (x, row), size[1], (0.4, 0.4), None)


def _rows(labels: Sequence[Label]) -> np.ndarray:
    rows = np.full((_MOST_LABELS, 5), -1, np.float32)
    for row, label in zip(rows, sorted(labels, key=lambda each: each.box[1] - each.box[3]), strict=False):
        row[:] = *label.box, KINDS.index(label.kind) if label.kind else EITHER_WAY
    return rows
