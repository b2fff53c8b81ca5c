"""The seats of the real photos. Blue paint gives the only real masks that there are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from ...models.fasteners.crops import square
from ...models.fasteners.states import NO_SEAT
from ...models.pixels import greyed, shrunk
from ...schemas.pictures import BoxXyxy, Pixels
from ..parts.pieces import Relabelling
from ..parts.recipe import ONLY_RELABELLED
from ..trackbed.photos import Label, Photo, filtered
from .edits import edited
from .recipe import SET_WEIGHTS
from .windows import OFF_CLIP, ON_CLIP, UNKNOWN, Patch, clear_box, framed

STATES = {"clip": "normal", "empty_seat": "missing"}
_REACH, _KEPT_PX = 3, 240
"""How much is kept round a seat, in its own size, and the most pixels for that."""
_CLEAR_TRIES, _CLEAR_WEIGHT, _BURIED_WEIGHT = 6, 0.1, 0.4
_NO_BALLAST = "fasteners", "landmarks/sleepers"
"""A cutting from these would show part of a seat, or too few pixels."""


@dataclass(frozen=True, kw_only=True)
class RealSeats:
    patches: list[Patch]
    """In colour."""
    chances: np.ndarray
    ballast: list[Pixels]

    def draw(self, rng: Generator) -> Patch:
        patch = self.patches[rng.choice(len(self.patches), p=self.chances)]
        patch = replace(patch, pixels=filtered(patch.pixels, rng)[..., 0])
        return framed(edited(patch, self.ballast, rng), rng, close_chance=0.3)


def real_seats(photos: Iterable[Photo], relabellings: Mapping[str, Relabelling]) -> RealSeats:
    """With boxes that hold no seat."""
    rng, rows = np.random.default_rng(0), list[tuple[str, float, Patch]]()
    for photo in photos:
        name, labels = photo.name.split("/images/")[0], seat_labels(photo, relabellings)
        if name in ONLY_RELABELLED and photo.name not in relabellings:
            continue
        for label in labels:
            rows.append(
                (name, _BURIED_WEIGHT if label.difficult else 1, seat_patch(photo, label.box, label.kind))
            )
        for _ in range(_CLEAR_TRIES):
            boxes = [label.box for label in labels]
            side_px = boxes[0][2] - boxes[0][0] if boxes else len(photo.colour) / 5
            # A close-up has no room for a second box as large, and it is the small ones that mislead there.
            side_px *= rng.uniform(0.25, 0.7) if name == "fasteners" else 1
            if box := clear_box(photo.colour.shape[1::-1], 1.3 * side_px, boxes, rng):
                rows.append((name, _CLEAR_WEIGHT / 2, seat_patch(photo, box, NO_SEAT)))
    names, weights, patches = map(list, zip(*rows, strict=True))
    chances = np.array(weights, float)
    for name, share in SET_WEIGHTS.items():
        if (members := np.equal(names, name)).any():
            chances[members] *= share / chances[members].sum()
    clear = [patch for name, _, patch in rows if patch.state == NO_SEAT and name not in _NO_BALLAST]
    return RealSeats(patches=patches, chances=chances / chances.sum(), ballast=ballast_of(clear))


def ballast_of(clear: Iterable[Patch]) -> list[Pixels]:
    """The roughest quarter of the patches that hold no seat."""
    grounds = sorted((greyed(patch.within(square(patch.box, 2)).pixels) for patch in clear), key=_roughness)
    return [each[..., 0] for each in grounds[len(grounds) * 3 // 4 :]]


def seat_labels(photo: Photo, relabellings: Mapping[str, Relabelling]) -> list[Label]:
    labels = photo.labels
    if photo.name in relabellings:
        size_wh = np.tile(photo.colour.shape[1::-1], 2)
        labels = [
            label._replace(box=tuple(np.multiply(label.box, size_wh).tolist()))
            for label in relabellings[photo.name].seats
        ]
    return [label for label in labels if label.kind in STATES]


def seat_patch(photo: Photo, box: BoxXyxy, kind: str, scale: int = 1) -> Patch:
    whole = np.broadcast_to(np.uint8(UNKNOWN), photo.colour.shape[:2])
    near = Patch(pixels=photo.colour, allowed=whole, box=box, state=STATES.get(kind, kind)).within(
        square(box, _REACH)
    )
    colour = shrunk(
        near.pixels, round(max(near.allowed.shape) * min(1, scale * _KEPT_PX / _REACH / near.side))
    )
    scaled = np.multiply(near.box, len(colour) / len(near.pixels))
    allowed = np.full(colour.shape[:2], UNKNOWN, np.uint8)
    patch = replace(near, pixels=colour.copy(), allowed=allowed, box=tuple(scaled.tolist()))
    if patch.state != NO_SEAT:
        patch.within(square(patch.box, 1.6)).allowed[:] = OFF_CLIP
    if patch.state not in (NO_SEAT, "missing"):
        margin = 0.12 * patch.side * np.array([-1, -1, 1, 1])
        clip = patch.within(tuple((scaled + margin).tolist()))
        clip.allowed[:] = UNKNOWN
        if photo.name.startswith("fasteners"):
            clip.allowed[_painted(clip.pixels)] = ON_CLIP
    return patch


def _painted(colour: Pixels) -> np.ndarray:
    """The rail's head mirrors the sky, whose blue has less green in it."""
    blue, green, red = np.moveaxis(cv2.blur(colour, (2, 2)).astype(float) + 10, 2, 0)
    paint = ((green > 1.1 * red) & (blue > 1.14 * red) & (blue - green < 0.9 * (green - red))).astype(
        np.uint8
    )
    paint = cv2.morphologyEx(paint, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    return np.asarray(cv2.morphologyEx(paint, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8)), bool)


def _roughness(grey: Pixels) -> float:
    """Ballast has edges everywhere and in every direction, unlike a rail or a sleeper."""
    corners = cv2.cornerMinEigenVal(cv2.resize(grey, (48, 48), interpolation=cv2.INTER_AREA), 7)
    return float(np.quantile(np.asarray(corners), 0.1) / (grey.mean() + 20) ** 2)
