"""Simulated landmarks, each seen on one pass and looked for on another, in other light and the other way."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ...models.landmarks.predictor import LandmarkPredictor
from ...schemas.pictures import Picture
from ...schemas.trackbed import Landmark
from ...simulator.trackbed.camera import Camera
from ...simulator.trackbed.landmarks import Mark
from ...simulator.trackbed.light import Light
from ...simulator.trackbed.stretch import Stretch
from ...simulator.trackbed.views import WHOLE_BED
from ...track.boxes import iou
from ..trackbed.scoring import rate
from .scenes import label_of

_FRAME_M, _MARKS_PER_STRETCH, _PLAIN_FRAMES = 0.6, 25, 50
_SAME_PLACE = 0.3
"""The IoU at which a find is taken to be the landmark's."""


@dataclass(frozen=True)
class Revisit:
    mark: Mark
    enrolled: list[tuple[float, ...]]
    """From the true box in each frame of the first pass that shows it whole."""
    finds: list[Landmark]
    """On the second pass."""

    def likeness(self, other: "Revisit") -> float:
        """Of the best pair of a find of this landmark and a picture of the other."""
        return float(
            (np.array([each.appearance for each in self.finds]) @ np.transpose(other.enrolled)).max()
        )


def revisits(predictor: LandmarkPredictor, stretch: Stretch) -> Iterator[Revisit]:
    first = Camera(stretch, WHOLE_BED, Light.random(2 * stretch.seed))
    light = Light.random(2 * stretch.seed + 1, tunnel=stretch.seed % 2 == 1)
    second = Camera(stretch, replace(WHOLE_BED, reverse=True), light)
    for mark in stretch.landmarks(0, 1000 * _MARKS_PER_STRETCH / stretch.marks_per_km):
        enrolled, finds = list[tuple[float, ...]](), list[Landmark]()
        for camera, phase_m in (first, 0.0), (second, 0.23):
            behind_m = mark.along_m - (mark.along_m - phase_m) % _FRAME_M
            for shot in camera.shoot(behind_m), camera.shoot(behind_m + _FRAME_M):
                picture = Picture.full(shot.pixels)
                for box in (seen.box for seen in shot.landmarks if seen.mark == mark and not seen.cut):
                    if camera is first:
                        enrolled.append(predictor.describe(picture, box))
                    else:
                        finds += [
                            each for each in predictor.find([picture])[0] if iou(each.box, box) > _SAME_PLACE
                        ]
        yield Revisit(mark, enrolled, finds)


def on_simulated(predictor: LandmarkPredictor, seeds: range) -> Iterator[str]:
    lines = [list(revisits(predictor, Stretch(seed, marks_per_km=100))) for seed in seeds]
    every = [each for line in lines for each in line]
    for kind in (*sorted({each.mark.label for each in every}), None):
        chosen = [each for each in every if kind in (None, each.mark.label)]
        found = [each for each in chosen if each.finds]
        named = sum(
            max(each.finds, key=lambda find: find.score).label == label_of(each.mark.label) for each in found
        )
        same = _spread([each.likeness(each) for each in found], (1, 5, 50))
        yield f"{kind or 'all'}: found {rate(len(found), len(chosen))}, {named} named right; likeness {same}"

    found = [each for each in every if each.finds]
    finds, enrolled = (
        np.array([vector for vectors in side for vector in vectors])
        for side in (
            [[find.appearance for find in each.finds] for each in found],
            [each.enrolled for each in found],
        )
    )
    table = finds @ enrolled.T
    for axis, counts in enumerate(
        ([len(each.finds) for each in found], [len(each.enrolled) for each in found])
    ):
        table = np.maximum.reduceat(table, np.cumsum([0, *counts[:-1]]), axis)
    right = int((table.argmax(1) == np.arange(len(found))).sum())
    yield f"most like itself, of all {len(found)} and by appearance alone: {rate(right, len(found))}"
    designs = [(each.mark.label, each.mark.design or each.mark.seed) for each in found]
    alike = np.array([[one == other for other in designs] for one in designs])
    for name, pairs in ("look-alikes", alike & ~np.eye(len(found), dtype=bool)), ("all others", ~alike):
        yield f"{pairs.sum()} pairs of {name}: likeness {_spread(table[pairs].tolist(), (50, 99, 99.9, 100))}"

    false = 0
    for seed in seeds:
        camera = Camera(Stretch(seed), WHOLE_BED, Light.random(seed, tunnel=seed % 2 == 1))
        frames = [Picture.full(camera.shoot(index * _FRAME_M).pixels) for index in range(_PLAIN_FRAMES)]
        false += sum(map(len, predictor.find(frames)))
    yield f"{false} finds in {len(seeds) * _PLAIN_FRAMES} frames of plain track"


def _spread(values: list[float], percentiles: tuple[float, ...]) -> str:
    if not values:
        return "unknown"
    return ", ".join(f"{np.percentile(values, each):.2f} at {each} %" for each in percentiles)
