"""Pictures to set simulated things into."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from ..schemas.pictures import BoxXyxy, Pixels
from ..simulator.chance import pick
from ..simulator.scenery import Scenery


class Backgrounds:
    """Cameras are drawn by weight, so that one with many frames does not crowd out the others."""

    def __init__(
        self, cameras: Sequence[tuple[Sequence[Pixels], float]], decoys: Sequence[tuple[Pixels, BoxXyxy]] = ()
    ) -> None:
        """`decoys` are places in the frames where a model saw something that is not there."""
        self._cameras = [frames for frames, _ in cameras]
        self._weights = [weight for _, weight in cameras]
        self.decoys = decoys

    def frame(self, rng: Generator) -> Pixels:
        return pick(rng, pick(rng, self._cameras, self._weights))

    def patch(self, side_px: int, zoom: float, rng: Generator) -> Pixels:
        """A square from anywhere in a frame, though less often from the sky."""
        frame = self.frame(rng)
        height, width = frame.shape[:2]
        return _square(frame, (rng.uniform(0, width), rng.beta(1.6, 1.1) * height), side_px, zoom, rng)

    def decoy(self, side_px: int, zoom: float, rng: Generator) -> tuple[Pixels, float]:
        """A square round a decoy, and the decoy's size in it."""
        frame, (x1, y1, x2, y2) = pick(rng, self.decoys)
        return _square(frame, ((x1 + x2) / 2, (y1 + y2) / 2), side_px, zoom, rng), zoom * max(
            x2 - x1, y2 - y1
        )


def _square(
    frame: Pixels, centre_xy: tuple[float, float], side_px: int, zoom: float, rng: Generator
) -> Pixels:
    side = int(np.clip(side_px / zoom, 4, min(frame.shape[:2])))
    left, top = np.clip(np.subtract(centre_xy, side / 2), 0, np.subtract(frame.shape[1::-1], side)).astype(
        int
    )
    patch = cv2.resize(frame[top : top + side, left : left + side], (side_px, side_px))
    return np.asarray(cv2.flip(patch, 1) if rng.random() < 0.5 else patch, np.uint8)


def drawn_frames(count: int, rng: Generator) -> list[Pixels]:
    return [
        Scenery(
            rng, (1920, 1080), rng.uniform(900, 2400), rng.uniform(2, 3.5), (960, rng.uniform(400, 600))
        ).view(0)
        for _ in range(count)
    ]
