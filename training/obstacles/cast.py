"""The things that are set into the training pictures."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ...simulator.chance import log_uniform, pick
from ...simulator.obstacles.figures import animal, cycle, cyclist, pedestrian
from ...simulator.obstacles.objects import debris, furniture
from ...simulator.obstacles.sprites import Sprite, fragment, leaning, overlaid, turned, varied
from ...simulator.obstacles.vehicles import vehicle
from .materials import Materials
from .recipe import KINDS

TILE_PX, _MARGIN_PX = 96, 8
ROAD_USER, OBJECT, LINESIDE = range(3)
"""A road user is known by its looks wherever it stands. An object is an obstacle only on the track."""


def cast(materials: Materials, rng: Generator) -> list[Sprite]:
    """One for each role."""
    return [_road_user(materials, rng), _object(materials, rng), _lineside(materials, rng)]


def tile(sprite: Sprite) -> tuple[Pixels, np.ndarray]:
    """Stretched square, colours multiplied by opacity; then its width and height in metres, and class."""
    (height, width), side = sprite.bgra.shape[:2], TILE_PX - 2 * _MARGIN_PX
    layer = cv2.cvtColor(np.ascontiguousarray(sprite.bgra), cv2.COLOR_RGBA2mRGBA)
    pixels = np.zeros((TILE_PX, TILE_PX, 4), np.uint8)
    if max(height, width) > 2 * side:
        layer = cv2.blur(layer, (max(1, width // side), max(1, height // side)))
    pixels[_MARGIN_PX:-_MARGIN_PX, _MARGIN_PX:-_MARGIN_PX] = cv2.resize(layer, (side, side))
    kind = KINDS.index(sprite.kind) if sprite.kind else -1
    return pixels, np.array((sprite.height_m * width / height, sprite.height_m, kind), np.float32)


def _person(materials: Materials, rng: Generator) -> Sprite:
    real = pick(rng, (materials.harvested["person"], ()), (3, 2))
    return varied(pick(rng, real), rng) if real else pedestrian(rng, materials.texture(rng))


def _road_user(materials: Materials, rng: Generator) -> Sprite:
    source = pick(rng, ("walker", "rider", "real vehicle", "drawn"), (2.5, 2, 1.3, 4.2))
    if source == "walker":
        return _person(materials, rng)
    if source == "rider":  # Or someone who pushes a bicycle.
        lift_m, lean = pick(rng, ((0.17, 0.22), (0, 0.03)), (3, 1))
        rider = leaning(replace(_person(materials, rng), height_m=1.72 - lift_m), rng.normal(lean, 0.08))
        return overlaid(cycle(rng, materials.texture(rng)), rider, (rng.normal(-0.08, 0.1), lift_m))
    if source == "real vehicle" and (real := materials.harvested["vehicle"]):
        return varied(pick(rng, real), rng)
    return pick(rng, (cyclist, vehicle, animal), (3, 4, 1.3))(rng, materials.texture(rng))


def _object(materials: Materials, rng: Generator) -> Sprite:
    source = pick(rng, ("cutout", "debris", "road user"), (6 if materials.cutouts else 0, 3.5, 1))
    if source == "debris":
        return debris(rng, materials.texture(rng))
    if source == "road user":  # Fallen, or abandoned.
        sprite = pick(rng, (_person(materials, rng), cycle(rng, materials.texture(rng))), (2, 1))
        return turned(sprite, rng.normal(pick(rng, (-90, 90)) if sprite.kind == "person" else 0, 10))
    sprite = varied(pick(rng, materials.cutouts), rng)
    if rng.random() < 0.5:  # So few cut-outs make many more shapes when cut up and turned.
        sprite = turned(fragment(sprite, rng), pick(rng, (rng.normal(0, 15), rng.uniform(0, 360))))
        if rng.random() < 0.3:
            bgra = sprite.bgra.copy()
            bgra[..., :3] = cv2.resize(materials.texture(rng), bgra.shape[1::-1])
            sprite = replace(sprite, bgra=bgra)
    return replace(sprite, height_m=log_uniform(rng, 0.45, 2.4))


def _lineside(materials: Materials, rng: Generator) -> Sprite:
    """Beside the track, a heap is a bush or a pile of ballast, and signs and signals may be dwarfs."""
    drawn = pick(rng, (furniture, debris), (5, 1))(rng, materials.texture(rng))
    if rng.random() < 0.25 and len(drawn.bgra) > 2 * drawn.bgra.shape[1]:
        head = drawn.bgra[: round(len(drawn.bgra) * rng.uniform(0.3, 0.6))]
        return Sprite(head, None, rng.uniform(0.4, 1.2))
    return replace(drawn, kind=None)
