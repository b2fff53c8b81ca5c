"""Text that a recorder or a video editor burns into the picture."""

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy, Pixels
from ..chance import pick
from .lettering import DIGIT_PX, Typeface, set_row

_WORDS = ("Next station", "CAM", "Line to", "Junction", "km/h", "REC", "Track", "Speed", "Platform", "Depot")


def random_caption(rng: Generator) -> str:
    km = f"{rng.uniform(0, pick(rng, (20, 300))):.1f}"
    clock = ":".join(f"{value:02d}" for value in rng.integers(0, 60, 3))
    date = f"{rng.integers(2010, 2040)}-{rng.integers(1, 13):02d}-{rng.integers(1, 29):02d}"
    speed, mileage = str(rng.integers(1, 9) * 20), f"K{rng.integers(2000)}+{rng.integers(1000):03d}"
    forms = (
        f"{km} km",
        km,
        speed,
        f"{speed} km/h",
        f"{date} {clock}",
        clock,
        mileage,
        f"{pick(rng, _WORDS)} {km}",
    )
    return pick(rng, forms, (3, 1, 2, 1, 1, 1, 1, 2))


def burn_caption(
    picture: Pixels,
    text: str,
    typeface: Typeface,
    centre_xy: tuple[float, float],
    digit_px: float,
    rng: Generator,
) -> BoxXyxy:
    """Draws on `picture`, and returns the box round the text."""
    row = np.pad(set_row(text, typeface, rng), ((0, 0), (10, 10)))
    scale = digit_px / DIGIT_PX
    row = cv2.resize(row, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    left, top = round(centre_xy[0] - row.shape[1] / 2), round(centre_xy[1] - len(row) / 2)
    patch = picture[max(0, top) : max(0, top + len(row)), max(0, left) : max(0, left + row.shape[1])]
    if patch.size:
        ink = row[max(0, -top) :, max(0, -left) :][: len(patch), : patch.shape[1]]
        shade = pick(rng, (0, np.asarray(cv2.dilate(ink, np.ones((3, 3))))[..., None], 0.5), (5, 3, 1))
        colour = pick(rng, ((255, 255, 255), (40, 230, 255), (60, 255, 60), (0, 0, 0)), (10, 1, 1, 1))
        behind = patch * (1 - shade)
        patch[:] = behind + (np.array(colour) - behind) * np.clip(ink, 0, 1)[..., None]
    return left, top, left + row.shape[1], top + len(row)
