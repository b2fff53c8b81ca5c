"""The pictures that both readers are given."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...infra.pictures import decode
from ...schemas.pictures import BoxXyxy, Pixels
from ...simulator.chance import log_uniform
from ...simulator.optics import Optics, relit
from ...simulator.ride import IN_SERVICE
from ...simulator.signs.kilometres import kilometre_sign, random_face
from ...simulator.signs.placing import Look, place
from ...simulator.signs.plates import Sign
from ...training.posts.boards import labelled_boards
from ...training.posts.samples import Materials

_NIGHT_SHARE = 0.25


class Sighting(NamedTuple):
    pixels: Pixels
    box: BoxXyxy
    text: str
    style: str
    light_ink: bool = False
    """The baseline is told, as it would be on a railway with one kind of post."""


def dutch_boards(ride: Path) -> Iterator[Sighting]:
    for path, box, text, is_kilometre in labelled_boards(ride):
        if is_kilometre:
            size = "20 px or more" if box[2] - box[0] >= 20 else "smaller"
            yield Sighting(decode(path.read_bytes()).pixels, box, text, size)


def simulated(
    materials: Materials, digit_px: tuple[float, float], count: int, seed: int
) -> Iterator[Sighting]:
    """Posts as worn as in service, each seen once. The paper's reader knows no `½`, so there is none."""
    rng = np.random.default_rng(seed)
    while count:
        style, text = random_face(rng)
        if text == "½":
            continue
        count, night = count - 1, rng.random() < _NIGHT_SHARE
        sign = kilometre_sign(style, text, materials.typeface(rng), rng, IN_SERVICE)
        height_px, optics = log_uniform(rng, *digit_px) / sign.digit_height, Optics.random(rng, night)
        side_px = round(1.7 * height_px * max(1, sign.aspect)) + 8
        pixels = relit(materials.backgrounds.patch(side_px, 1, rng), rng, night)
        look, centre = Look.random(rng, night, IN_SERVICE), (side_px / 2, side_px / 2)
        box = place(pixels, sign, look, centre, height_px * sign.aspect, optics.blur_px)
        yield Sighting(optics.record(pixels, rng), box, text, style, _light_ink(sign))


def _light_ink(sign: Sign) -> bool:
    """Paint covers most of a face, and `dark` is the darker of paint and ink."""
    bgra = sign.layers[-1].bgra
    return float(np.median(bgra[bgra[..., 3] > 0.5, :3].mean(axis=1))) < sign.dark + 0.1
