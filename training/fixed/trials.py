"""Simulated days, scored against their truth."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from ...models.fixed.predictor import FixedPredictor
from ...models.fixed.views import View
from ...models.obstacles.predictor import ObstaclePredictor
from ...schemas.config import Camera
from ...simulator.fixed.days import Day
from ...simulator.fixed.scenes import Scene
from ...track.boxes import iou
from ..commands import HeldOut
from ..obstacles.recipe import split_of
from ..rails.labels import read_label, read_picture
from .watching import Case, Watch

FIRST_SEED: dict[HeldOut, int] = {"validation": 0, "test": 2000}
_CAMERAS: dict[HeldOut, tuple[str, ...]] = {
    "validation": ("dutch", "sydney", "tram"),
    "test": ("nordland", "alpine", "grey"),
}
"""The network has seen no picture from the test's cameras."""
_ON_IT = 0.1


def scenes(data: Path, split: HeldOut, count: int) -> Iterator[tuple[str, Scene]]:
    """Labelled frames stand in for a mast's view, evenly spaced through the cameras' lists."""
    labels = [
        label
        for camera in _CAMERAS[split]
        for label in map(read_label, sorted((data / "rails" / camera).glob("*.json")))
        if split == "test" or split_of(camera, label.picture.name) != "test"
    ]
    for index in range(count):
        label = labels[int((index + 0.5) * len(labels) / count)]
        yield (
            f"{label.picture.parent.name}/{label.picture.name}",
            Scene.of(read_picture(label.picture), label.rails),
        )


def watched(predictor: FixedPredictor, day: Day, fps: float) -> tuple[Counter[str], list[Case]]:
    """The counts, and the false alarms. An alarm is true if any of its evidence lies on an intruder."""
    watch, truth = Watch(predictor, ObstaclePredictor.load(), Camera(zone=day.scene.zone)), {}
    by_night: dict[int, bool] = {}
    for shot in day.shots(fps):
        watch.see(
            View(np.asarray(cv2.imdecode(np.frombuffer(shot.jpeg, np.uint8), cv2.IMREAD_COLOR), np.uint8)),
            shot.time_s,
        )
        truth[shot.time_s] = shot.intruders
        by_night = dict.fromkeys(shot.intruders, shot.infrared) | by_night

    alarms: dict[int, list[Case]] = {index: [] for index in range(len(day.intruders))}
    false = []
    for case in watch.cases.values():
        shown = Counter(
            index
            for mark in case.marks
            for index, box in truth[mark.at.time_s].items()
            if mark.box and iou(mark.box, box) > _ON_IT
        )
        (alarms[shown.most_common(1)[0][0]] if shown else false).append(case)

    counts = Counter(frames=watch.frames, unseen=watch.unseen, trains=len(day.trains), false=len(false))
    for index, cases in alarms.items():
        intruder = day.intruders[index]
        for name in (intruder.kind, "infrared" if by_night.get(index) else "daylight"):
            counts.update({name: 1, f"{name} found": bool(cases)})
        counts["doubled"] += len(cases) > 1
        counts["cleared early"] += bool(cases) and all(
            (case.cleared_s or np.inf) < intruder.end_s for case in cases
        )
        counts["not cleared"] += any((case.cleared_s or np.inf) > intruder.end_s + 300 for case in cases)
    return counts, false
