"""A model on labelled frames, real and simulated."""

from collections.abc import Iterable, Sequence
from typing import Literal, get_args

import cv2
import numpy as np

from ...models.rails.predictor import RailPredictor
from ...schemas.pictures import Picture, Pixels
from ...schemas.rails import RailLines
from ...simulator.optics import Optics, relit
from ...simulator.permanent_way.cab_view import cab_view, random_mount, trackless_view
from ...simulator.permanent_way.cover import Cover
from ...simulator.permanent_way.layouts import Layout, random_layout
from .labels import Labelled, read_picture
from .metric import Tally

Case = Literal["ballast", "snow", "paved", "dark", "covered", "trackless"]
Change = Literal["none", "grey", "small", "rolled", "off-centre", "portrait", "zoomed", "low"]
CASES: tuple[Case, ...] = get_args(Case)
CHANGES: tuple[Change, ...] = get_args(Change)
VALIDATION_SEED, TEST_SEED = 100_000, 200_000
_ROLL_DEG = 8


def _tally(predictor: RailPredictor, frames: Iterable[tuple[Pixels, RailLines]]) -> Tally:
    pictures = ((Picture.full(pixels), label) for pixels, label in frames)
    return sum(
        (Tally.of(predictor.find([each])[0], label, each.source_size_wh) for each, label in pictures), Tally()
    )


def real_tally(predictor: RailPredictor, frames: Sequence[Labelled], change: Change = "none") -> Tally:
    return _tally(predictor, (changed(read_picture(each.picture), each.rails, change) for each in frames))


def simulated_tally(predictor: RailPredictor, case: Case, seeds: range, layouts: Sequence[Layout]) -> Tally:
    return _tally(predictor, (simulated(case, seed, layouts) for seed in seeds))


def simulated(case: Case, seed: int, layouts: Sequence[Layout] = ()) -> tuple[Pixels, RailLines]:
    rng = np.random.default_rng((CASES.index(case), seed))
    layout, mount = random_layout(rng, layouts), random_mount(rng)
    if case == "trackless":
        pixels, rails = trackless_view(layout, mount, rng), RailLines()
    else:
        pixels, rails = cab_view(layout, mount, rng, bed=case if case in ("snow", "paved") else "ballast")
    if case == "covered":
        cover = Cover(pixels, np.array([rails.left, rails.right]), mount.vanishing_xy[1])
        cover.deck(rng)
        cover.obstacle(pixels[:200].copy(), rng)
    night = case == "dark"
    return Optics.random(rng, night).record(relit(pixels, rng, night), rng), rails


def changed(pixels: Pixels, rails: RailLines, change: Change) -> tuple[Pixels, RailLines]:
    """A real frame as another camera, or the same one mounted otherwise, would have taken it."""
    height, width = pixels.shape[:2]
    if change == "none":
        return pixels, rails
    if change == "grey":
        return np.dstack([cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)] * 3).astype(np.uint8), rails
    (far_x, far_y), middle = rails.left[-1], (rails.left[0][0] + rails.right[0][0]) / 2
    shrink, zoom = 270 / height, 1.8
    transforms = {
        "small": ([[shrink, 0, 0], [0, shrink, 0]], (width * shrink, 270)),
        "rolled": (cv2.getRotationMatrix2D((middle, height), _ROLL_DEG, 1), (width, 0.96 * height)),
        "off-centre": ([[1, 0, 0.15 * width - middle], [0, 1, 0]], (0.7 * width, height)),
        "portrait": ([[1, 0, 0.3 * height - middle], [0, 1, 0]], (0.6 * height, height)),
        "zoomed": (
            [[zoom, 0, width / 2 - zoom * far_x], [0, zoom, 0.4 * height - zoom * far_y]],
            (width, height),
        ),
        "low": ([[2.2, 0, width / 2 - 2.2 * middle], [0, 1, 0]], (width, height)),
    }
    matrix, size = np.array(transforms[change][0], float), np.rint(transforms[change][1]).astype(int).tolist()
    left, right = (
        (np.array(rail) @ matrix[:, :2].T + matrix[:, 2]).tolist() for rail in (rails.left, rails.right)
    )
    source = cv2.GaussianBlur(pixels, (0, 0), 0.35 / shrink) if change == "small" else pixels
    return np.asarray(cv2.warpAffine(source, matrix, size), np.uint8), RailLines(left=left, right=right)
