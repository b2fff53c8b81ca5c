"""Kilometres of simulated track through the fastener and clip detectors and their alarm rules."""

import math
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import cv2
import numpy as np
import typer

from ...models.clips.predictor import ClipPredictor
from ...models.fasteners.predictor import FastenerPredictor
from ...models.fasteners.states import SHIPPED
from ...models.parts import finder
from ...schemas import config
from ...schemas.evidence import Look, Moment
from ...schemas.pictures import Picture
from ...simulator.trackbed.camera import Camera
from ...simulator.trackbed.inspection import FRAME_M, SETTINGS
from ...simulator.trackbed.light import Light
from ...simulator.trackbed.scoring import Report, paired
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, TEST_SEEDS, Stretch
from ...track.seats.offline import alarms_of
from ...track.seats.records import CLIPS, FASTENERS, clip_record, fastener_record
from ..commands import HeldOut, Model, new_app, run
from .scoring import rate

app = new_app()
STRETCH_M = 100
"""Each has a style, a light and an odometer of its own, and is a run of its own."""
DEFECT_RATE, LOOSE_RATE = 0.012, 0.003
"""Far above a real line's, so that ten kilometres hold enough faults to count."""
_WITHIN_M = 0.27
"""Less than half the way to the next sleeper."""
_SPEED_MPS = 20
_CONFIG = config.Config(cameras={"under": SETTINGS})


@dataclass
class Result:
    counts: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)

    def count(self, what: str, where: str | None = None) -> None:
        self.counts[what] += 1
        if where:
            self.failures.append(f"{what}: {where}")


def pass_of(seed: int) -> Camera:
    stretch = Stretch(seed, defect_rate=DEFECT_RATE, loose_rate=LOOSE_RATE, marks_per_km=20)
    return Camera(stretch, light=Light.random(seed, tunnel=seed % 4 == 0))


def judged(faults: list[Report], alarms: list[Report], name: str) -> Result:
    """A defect is found if it has an alarm that is neither a review item nor of a covered seat."""
    result = Result()
    own, strays = paired(faults, alarms, _WITHIN_M)

    def where(report: Report) -> str:
        return f"{name}, {report.at_m:.1f} m, {report.rail} {report.side}, {report.cause}"

    for fault, its in zip(faults, own, strict=True):
        group = "covered" if fault.cause == "covered" else "defect"
        sure = [each for each in its if not each.review and (group == "covered" or each.cause != "covered")]
        result.count(group)
        result.count(f"planted {fault.cause}")
        if sure:
            result.count(f"{group} found")
            result.count(f"found {fault.cause}")
            # To the fastener detector, a clip that has slid back is a displaced one.
            if sure[0].cause == fault.cause or {sure[0].cause, fault.cause} == {"loose", "displaced"}:
                result.count("named")
        else:
            result.count(f"{group} {'only noted' if its else 'missed'}", where(fault))
        for extra in its[1:]:
            result.count("second alarm", where(extra))
    for stray in strays:
        result.count("review item" if stray.review else "false alarm", where(stray))
    return result


@cache
def _predictors(model: Path, parts: Path) -> tuple[FastenerPredictor, ClipPredictor]:
    cv2.setNumThreads(0)
    clips = ClipPredictor.load(folder=parts)
    return FastenerPredictor.load(folder=model, finder=clips.finder), clips


def _looks(
    camera: Camera, scale: float, fasteners: FastenerPredictor, clips: ClipPredictor
) -> Iterator[Look]:
    for seq, along_m in enumerate(np.arange(-2 * FRAME_M, STRETCH_M + 2 * FRAME_M, FRAME_M).tolist()):
        jpeg = cv2.imencode(".jpg", camera.shoot(along_m).pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])[1]
        picture = Picture.full(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.uint8)[..., None])
        for detector, (found, measured) in (
            (CLIPS, clip_record(clips.find([picture])[0])),
            (FASTENERS, fastener_record(fasteners.find([picture])[0])),
        ):
            yield Look(
                at=Moment(seq * FRAME_M / _SPEED_MPS, seq, seq + 1, along_m * scale),
                detector=detector,
                view="downward",
                size_wh=picture.source_size_wh,
                unseen=None,
                found=found,
                measured=measured,
                camera="under",
            )


def inspect(seed: int, model: Path = SHIPPED, parts: Path = finder.SHIPPED) -> Result:
    camera, scale = pass_of(seed), np.random.default_rng([seed, 11]).uniform(0.97, 1.03)
    stretch = camera.stretch
    faults = [Report.of(seat) for seat in stretch.seats(-2, STRETCH_M + 2) if seat.state != "normal"]
    alarms = [
        Report(
            at_m=(mark.at.odometer_m or 0) / scale + mark.along_m,
            rail=mark.rail,
            side=mark.side,
            cause=mark.cause,
            length_m=mark.length_m or 0,
            review=mark.review,
        )
        for mark in alarms_of(_looks(camera, scale, *_predictors(model, parts)), _CONFIG)
    ]
    # The frames reach a little beyond the stretch, so that its first and last seats are seen as all are.
    scored = range(stretch.sleeper_at(STRETCH_M))
    faults, alarms = ([it for it in its if stretch.sleeper_at(it.at_m) in scored] for its in (faults, alarms))
    result = judged(faults, alarms, f"seed {seed}")
    result.counts["seats"] = 4 * len(scored)
    return result


def figures(counts: Counter[str], km: float) -> Iterator[str]:
    yield f"{km:g} km of simulated track, {counts['seats']:,} seats"
    yield f"Defects found: {rate(counts['defect found'], counts['defect'])}"
    for cause in ("missing", "broken", "displaced", "loose"):
        yield f"  {cause}: {counts[f'found {cause}']}/{counts[f'planted {cause}']}"
    yield f"  called doubtful or covered: {counts['defect only noted']}; missed: {counts['defect missed']}"
    yield f"Covered seats reported: {rate(counts['covered found'], counts['covered'])}"
    yield f"Named rightly: {rate(counts['named'], counts['defect found'] + counts['covered found'])}"
    needless = ("false alarm", "second alarm", "review item")
    yield (
        f"False alarms and review items: {sum(counts[name] for name in needless) / km:.2f} a km "
        f"({counts['false alarm']} alarms and {counts['review item']} review items on sound track, "
        f"{counts['second alarm']} repeats of a fault)"
    )


@app.command()
def long_run(
    km: Annotated[float, typer.Option(min=0.1)] = 10,
    split: HeldOut = "test",
    model: Model = SHIPPED,
    parts: Annotated[Path, typer.Option(help="The finder's bundle.")] = finder.SHIPPED,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Count the defects found, and the needless alarms. Each failure is listed on standard error."""
    first, stretches = (
        TEST_SEEDS if split == "test" else DEVELOPMENT_SEEDS,
        math.ceil(round(km * 1000) / STRETCH_M),
    )
    counts = Counter[str]()
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        for result in pool.map(partial(inspect, model=model, parts=parts), range(first, first + stretches)):
            counts += result.counts
            for failure in result.failures:
                typer.echo(failure, err=True)
    print(*figures(counts, stretches * STRETCH_M / 1000), sep="\n")


if __name__ == "__main__":
    run(app)
