"""How well registered landmarks are matched, on simulated pictures: `python -m lineside.training.matching`.

One pass gives each landmark's pictures for the register. Another, the other way and in other light, has no
posts, no starting chainage and a drifting odometer. Only the frames near landmarks are drawn.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

from ..models.landmarks.crops import crop, opened
from ..models.landmarks.predictor import SHIPPED, LandmarkPredictor
from ..schemas.lines import Line
from ..schemas.pictures import Picture
from ..schemas.trackbed import Landmark
from ..simulator.landmark_trips import CAMERA, Outcome, Thing, Trip, register_of
from ..simulator.trackbed.camera import Camera
from ..simulator.trackbed.landmarks import LABELS, Mark
from ..simulator.trackbed.light import Light
from ..simulator.trackbed.stretch import TEST_SEEDS, Stretch
from ..simulator.trackbed.views import WHOLE_BED, View
from ..track.boxes import iou
from ..track.landmarks.trails import SAME_BOX, distinct, sighted

_PER_SECTION = 50
"""Landmarks on each kind of track."""
_REGISTERED_FROM_M = (-0.2, 0, 0.2)
_IN_VIEW_M = 0.8


@dataclass(frozen=True)
class Section:
    stretch: Stretch
    """As it is on the second pass."""
    surveyed: Stretch
    """The registered landmarks alone."""


def _sections(seed: int, count: int) -> Iterator[Section]:
    """Half of the landmarks share one of three designs of their kind, all along the line.

    One in ten has an unregistered look-alike 2.5 to 15 m away, and one in ten something else nearby.
    One in a hundred more are registered but gone, with a look-alike nearby.
    """
    rng, at_m = np.random.default_rng([seed, 10]), 0.0

    def individual() -> int:
        return int(rng.integers(2**62))

    def any_mark(along_m: float) -> Mark:
        design = seed * 3 + int(rng.integers(3)) if rng.random() < 0.5 else individual()
        return Mark(LABELS[rng.integers(len(LABELS))], along_m, individual(), design)

    for first in range(0, count, _PER_SECTION):
        registered: list[Mark] = []
        lying: list[Mark] = []
        for number in range(first, min(first + _PER_SECTION, count)):
            for gone in (False, True) if number % 100 == 50 else (False,):
                mark = any_mark(at_m := at_m + rng.uniform(20, 120))
                near_m = at_m + rng.uniform(2.5, 15)
                registered.append(mark)
                lying += [] if gone else [mark]
                if gone or number % 10 == 3:
                    lying.append(Mark(mark.label, near_m, individual(), mark.design))
                elif number % 10 == 7:
                    lying.append(any_mark(near_m))
        yield Section(Stretch(seed + first, marks=lying), Stretch(seed + first, marks=registered))


def _marks(stretch: Stretch) -> list[Mark]:
    return stretch.landmarks(-np.inf, np.inf)


def _thing(mark: Mark) -> Thing:
    return Thing(f"{mark.label} {mark.seed}", mark.along_m, mark.seed)


def _register(predictor: LandmarkPredictor, stretch: Stretch) -> Iterator[tuple[Thing, tuple[float, ...]]]:
    """As `lineside landmarks add --box` does: by the detector's box, or else by the given one."""
    camera = Camera(stretch, WHOLE_BED, Light.random(2 * stretch.seed))
    for mark in _marks(stretch):
        for shot in (camera.shoot(mark.along_m + from_m) for from_m in _REGISTERED_FROM_M):
            picture, given = Picture.full(shot.pixels), next(s.box for s in shot.landmarks if s.mark == mark)
            boxes = [
                each.box for each in distinct(predictor.find([picture])[0]) if iou(each.box, given) > SAME_BOX
            ]
            box = max(boxes, key=lambda box: iou(box, given), default=given)
            yield _thing(mark), predictor.describe(*opened(crop(picture, box)))


def _second_pass(
    predictor: LandmarkPredictor, trip: Trip, stretch: Stretch, tunnel: bool
) -> Iterator[tuple[int, Landmark]]:
    camera = Camera(stretch, View(reverse=True), Light.random(2 * stretch.seed + 1, tunnel))
    seqs = {seq for mark in _marks(stretch) for seq in trip.frames_over(_thing(mark), _IN_VIEW_M)}
    for seq in sorted(seqs):
        picture = Picture.full(camera.shoot(float(trip.camera_m[seq])).pixels)
        yield from ((seq, landmark) for landmark in distinct(predictor.find([picture])[0]))


class Trial:
    def __init__(self, predictor: LandmarkPredictor, seed: int, count: int) -> None:
        sections, self.seed, self.checksum = list(_sections(seed, count)), seed, predictor.checksum
        self.things = [_thing(mark) for section in sections for mark in _marks(section.stretch)]
        self.vectors = [each for section in sections for each in _register(predictor, section.surveyed)]
        trip = self.trip(slipping=False)
        self.found = [
            each
            for i, section in enumerate(sections)
            for each in _second_pass(predictor, trip, section.stretch, tunnel=i % 2 == 1)
        ]

    def trip(self, slipping: bool) -> Trip:
        """The odometer reads 2 % long and wanders by 1 %. It may slip by 3 to 20 m, every 3 km or so."""
        rng, length_m = np.random.default_rng([self.seed, 11]), self.things[-1].at_m
        slips = [
            (rng.uniform(0, length_m), rng.choice([-1, 1]) * rng.uniform(3, 20))
            for _ in range(round(slipping * length_m / 3000))
        ]
        return Trip(self.things, seed=self.seed, direction=-1, wander=0.01, slips=slips)

    def outcome(self, slipping: bool) -> Outcome:
        trip = self.trip(slipping)
        sightings = [sighted(CAMERA, trip.frame(seq, self.checksum), each) for seq, each in self.found]
        return trip.judge(sightings, register_of(self.vectors, self.checksum, Line()))

    def report(self) -> Iterator[str]:
        lying, registered = {thing.name for thing in self.things}, {thing.name for thing, _ in self.vectors}
        there = registered & lying
        yield (
            f"{len(there)} registered landmarks on {self.things[-1].at_m / 1000:.1f} km, "
            f"{len(registered - lying)} more that are gone, {len(lying - registered)} unregistered things\n"
        )
        yield "| Odometer | Matched | Wrong | 95 % within | Covered |\n|---|---|---|---|---|"
        for name, slipping in (("Drifting", False), ("Drifting and slipping", True)):
            outcome = self.outcome(slipping)
            matched = len(there & {fix.text for fix in outcome.accepted if fix not in outcome.wrong})
            counts = f"{matched} ({100 * matched / len(there):.1f} %) | {len(outcome.wrong)}"
            errors = outcome.errors
            yield f"| {name} | {counts} | {errors.p95_m:.2f} m | {100 * errors.covered:.1f} % |"


def main(
    count: Annotated[int, typer.Option(help="Registered landmarks.", min=2)] = 1000,
    seed: Annotated[
        int, typer.Option(help="From 1,000,000 for development; held out from 2,000,000.")
    ] = TEST_SEEDS,
    bundle: Annotated[Path, typer.Option(help="The landmark model.")] = SHIPPED,
) -> None:
    cv2.setNumThreads(1)
    predictor = LandmarkPredictor.load(folder=bundle)
    print(f"model {predictor.checksum}, seed {seed}")
    print(*Trial(predictor, seed, count).report(), sep="\n")


if __name__ == "__main__":
    typer.run(main)
