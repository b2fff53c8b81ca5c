"""Training pictures for the finder and the reader: simulated signs in real backgrounds."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ...models.posts.reading import Window, encode
from ...schemas.bundles import BoxSpec, ReaderSpec
from ...schemas.pictures import BoxXyxy, Pixels
from ...simulator.chance import log_uniform, pick
from ...simulator.optics import Optics, relit
from ...simulator.signs.captions import burn_caption, random_caption
from ...simulator.signs.kilometres import kilometre_sign, random_face
from ...simulator.signs.lettering import Typeface
from ...simulator.signs.lookalikes import clutter, gradient_sign, other_sign
from ...simulator.signs.placing import Look, place
from ...simulator.signs.plates import Sign
from ..backgrounds import Backgrounds
from ..samples import Samples, stacked

_NIGHT_SHARE = 0.28
FINDER_SIDE_PX = 256
_MOST_SIGNS = 5


@dataclass(frozen=True)
class Materials:
    backgrounds: Backgrounds
    families: Sequence[Sequence[Typeface]]

    def typeface(self, rng: Generator) -> Typeface:
        return pick(rng, pick(rng, self.families))

    def sign(self, rng: Generator) -> Sign:
        paint = pick(rng, (None, gradient_sign, other_sign, clutter), (60, 7, 21, 12))
        typeface = self.typeface(rng)
        return paint(typeface, rng) if paint else kilometre_sign(*random_face(rng), typeface, rng)

    def caption(
        self, picture: Pixels, centre_xy: tuple[float, float], digit_px: float, rng: Generator
    ) -> BoxXyxy:
        return burn_caption(picture, random_caption(rng), self.typeface(rng), centre_xy, digit_px, rng)


def finder_samples(materials: Materials, spec: BoxSpec, count: int, rng: Generator) -> Samples:
    """Pictures at the finder's half scale, and rows of box edges and class, padded with class -1."""
    signs = [materials.sign(rng) for _ in range(count)]
    return stacked([_finder_sample(materials, signs, spec, rng) for _ in range(count)])


def _finder_sample(
    materials: Materials, signs: Sequence[Sign], spec: BoxSpec, rng: Generator
) -> tuple[Pixels, np.ndarray]:
    night = rng.random() < _NIGHT_SHARE
    optics = Optics.random(rng, night, scale=pick(rng, (0.5, 1), (4, 1)))
    backgrounds, zoom = materials.backgrounds, log_uniform(rng, 0.35, 0.8)
    if backgrounds.decoys and rng.random() < 0.55:
        picture = relit(backgrounds.decoy(FINDER_SIDE_PX, zoom, rng)[0], rng, night)
    else:
        picture = relit(backgrounds.patch(FINDER_SIDE_PX, zoom, rng), rng, night)
    labels = np.full((_MOST_SIGNS, 5), -1, np.float32)
    taken: list[tuple[np.ndarray, float]] = []
    for label in labels[: rng.integers(_MOST_SIGNS + 1)]:
        sign, centre = pick(rng, signs), rng.uniform(4, FINDER_SIDE_PX - 4, 2)
        long_px = log_uniform(rng, *pick(rng, ((8, 20), (20, 60), (60, 190)), (5.2, 3.6, 1.2)))
        long_px = max(long_px, 5 * sign.aspect)
        if any(abs(centre - other).max() < 0.55 * (long_px + size) for other, size in taken):
            continue
        taken.append((centre, long_px))
        width_px = long_px * min(1, sign.aspect)
        box = place(picture, sign, Look.random(rng, night), tuple(centre), width_px, optics.blur_px)
        if sign.kind:
            label[:] = *box, spec.classes.index(sign.kind)
    if rng.random() < 0.25:
        centre, digit_px = rng.uniform(0, FINDER_SIDE_PX, 2), log_uniform(rng, 4, 22)
        if all(abs(centre[1] - other[1]) > digit_px + size / 2 for other, size in taken):
            materials.caption(picture, tuple(centre), digit_px, rng)
    picture = optics.record(picture, rng)
    for label in labels:
        if label[4] >= 0 and not _stands_out(picture, label[:4]):
            label[4] = -1
    return picture, labels


def _stands_out(picture: Pixels, box: np.ndarray) -> bool:
    """A sign that has melted into its background would teach the finder to report every smudge."""
    x1, y1, x2, y2 = np.rint(box).astype(int).clip(0)
    face, around = picture[y1:y2, x1:x2], picture[max(0, y1 - 3) : y2 + 3, max(0, x1 - 3) : x2 + 3]
    if not face.size or face.size == around.size:
        return False
    inside = face.mean(axis=(0, 1))
    outside = (around.mean(axis=(0, 1)) * around.size - inside * face.size) / (around.size - face.size)
    return bool(abs(inside - outside).max() + 2 * face[..., 1].std() > 28)


def reader_samples(materials: Materials, spec: ReaderSpec, count: int, rng: Generator) -> Samples:
    """Crops, their characters, their classes, and their faces' edges as shares of the crop."""
    return stacked([_reader_sample(materials, spec, rng) for _ in range(count)])


def _reader_sample(
    materials: Materials, spec: ReaderSpec, rng: Generator
) -> tuple[Pixels, list[int], int, np.ndarray]:
    night = rng.random() < _NIGHT_SHARE
    optics = Optics.random(rng, night)
    backgrounds = materials.backgrounds
    subject = pick(
        rng, ("sign", "caption", "background", "decoy"), (87, 3, 2, 8 if backgrounds.decoys else 0)
    )
    sign = materials.sign(rng) if subject == "sign" else None
    long_px = log_uniform(rng, 14, 90)
    if sign and sign.kind:
        # Most of the effort goes where reading is hard but possible. The rest teaches the reader to doubt.
        digit_px = log_uniform(rng, *pick(rng, ((5.5, 10), (10, 20), (20, 45)), (4.2, 3.8, 2)))
        if rng.random() < 0.8:
            digit_px = max(digit_px, 3.5 + 4 * optics.blur_px + 1.2 * optics.shake_px + 0.3 * len(sign.text))
        long_px = float(np.clip(digit_px / sign.digit_height * max(1, sign.aspect), 16, 200))
        nearness = rng.uniform(1, max(1, digit_px / 14))
        optics = dataclasses.replace(
            optics, shake_px=optics.shake_px * nearness, blur_px=optics.blur_px * nearness**0.5
        )
    if subject == "decoy":
        picture, long_px = backgrounds.decoy(160, log_uniform(rng, 0.8, 1.6), rng)
    else:
        picture = backgrounds.patch(round(1.85 * long_px) + 8, log_uniform(rng, 0.6, 1.6), rng)
    picture = relit(picture, rng, night)
    x, y = len(picture) / 2 + rng.uniform(-2, 2, 2)
    box = x - long_px / 2, y - long_px / 2, x + long_px / 2, y + long_px / 2
    if sign:
        if rng.random() < 0.06:  # Another sign on the same mast.
            above = x, y + pick(rng, (-1, 1)) * long_px * rng.uniform(1, 1.2)
            place(picture, materials.sign(rng), Look.random(rng, night), above, 0.7 * long_px, optics.blur_px)
        box = place(
            picture, sign, Look.random(rng, night), (x, y), long_px * min(1, sign.aspect), optics.blur_px
        )
    elif subject == "caption":
        materials.caption(picture, (x, y), long_px * rng.uniform(0.2, 0.6), rng)
    # The finder's boxes are this far out.
    window = Window.around(tuple(box + np.clip(rng.normal(0, 0.035, 4), -0.08, 0.08) * (long_px + 16)))
    crop = window.cut(optics.record(picture, rng), spec.size_px)
    label = spec.classes.index(sign.kind) if sign and sign.kind else len(spec.classes)
    return crop, encode(sign.text if sign else "", spec), label, window.to_shares(box).astype(np.float32)
