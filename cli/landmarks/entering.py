"""Finding each landmark in its pictures, and entering all of them in the register at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import typer

from ...infra.frame_store import read_frame
from ...infra.landmarks import register
from ...infra.model_store import switches, versions
from ...infra.pictures import PictureError, decode
from ...models.bundles import BundleError
from ...models.engines import EngineError
from ...models.landmarks.crops import crop, opened
from ...models.landmarks.predictor import LandmarkPredictor
from ...schemas.landmarks import Crop
from ...schemas.pictures import Picture
from ...schemas.trackbed import Landmark
from ...tasks.landmarks import Describer
from ...track.boxes import iou
from ...track.landmarks.trails import SAME_BOX, distinct
from ..records import cell, open_records
from ..setup import could_not_run
from .entries import MOST_PICTURES, Entry, Shot
from .lines import Lines
from .printing import print_landmarks


def _open(shot: Shot) -> Picture:
    try:
        return decode(read_frame(shot.path.absolute().as_uri(), [Path("/")], sha256=None), grey=True)
    except PictureError as error:
        raise ValueError(f"{shot.path}: {error}") from None


def _likeness(a: Landmark, b: Landmark) -> float:
    return float(np.dot(a.appearance, b.appearance))


def _options(predictor: LandmarkPredictor, shot: Shot) -> list[tuple[Landmark, Crop]]:
    """What the landmark may be in one picture. A run compares the detector's boxes, so those come first."""
    picture = _open(shot)
    found = distinct(predictor.find([picture])[0])
    if box := shot.box:
        crop(picture, box)
        found = sorted(
            (each for each in found if iou(each.box, box) > SAME_BOX), key=lambda each: -iou(each.box, box)
        )[:1]
        if not found:
            typer.echo(
                f"Warning: nothing is detected in the box of {cell(shot.path)}, so runs may miss it.",
                err=True,
            )
            found = [Landmark(box=box, label="other", score=0, appearance=predictor.describe(picture, box))]
    if not found:
        raise ValueError(f"no landmark is detected in {shot.path}; leave it out, or give its box")
    return [(each, crop(picture, each.box, shot.path.name)) for each in found]


def _crops(predictor: LandmarkPredictor, entry: Entry, least: float) -> tuple[str, list[Crop]]:
    """A picture that shows one thing tells which is meant in those that show several."""
    if not 0 < len(entry.shots) <= MOST_PICTURES:
        raise ValueError(f"it has {len(entry.shots)} pictures; give 1 to {MOST_PICTURES}")
    options = [_options(predictor, shot) for shot in entry.shots]
    alone = [found[0][0] for found in options if len(found) == 1]
    if not alone:
        things = "; ".join(
            f"{each.label} at {','.join(f'{edge:.0f}' for edge in each.box)}" for each, _ in options[0]
        )
        raise ValueError(f"{entry.shots[0].path} shows several landmarks, so give the box of one: {things}")
    plain = alone[0]
    chosen = [max(found, key=lambda option: _likeness(option[0], plain)) for found in options]
    for shot, (each, _) in zip(entry.shots, chosen, strict=True):
        if _likeness(each, plain) < least:
            typer.echo(
                f"Warning: {cell(shot.path)} does not look like the other pictures of {cell(entry.name)}.",
                err=True,
            )
    return plain.label, [kept for _, kept in chosen]


@contextmanager
def _about(entry: Entry) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{entry.where}{error}") from None


def enter(
    read: Callable[[], list[Entry]], config: Path | None, by: str, replace: bool, as_json: bool
) -> None:
    with could_not_run(ValueError, BundleError, EngineError):
        entries = read()
    with open_records() as records:
        with records.engine.begin() as db:
            lines, chosen = Lines(db, config), switches.choices(db).of(None, ["landmarks"])
        with versions.unpacked(records.engine, chosen) as folders:
            predictor = LandmarkPredictor.load(folder=folders.get("landmarks"))
        surveys, kept = [], []
        for entry in entries:
            with _about(entry):
                surveys.append(lines.survey(entry))
        for entry in entries:
            with _about(entry):
                kept.append(_crops(predictor, entry, lines.config.rules.mileage.min_similarity))
        with records.engine.begin() as db:
            for entry, survey, (label, crops) in zip(entries, surveys, kept, strict=True):
                with _about(entry):
                    register.add(db, survey, label, crops, by, replace=replace)
            added = {(survey.line, survey.name) for survey in surveys}
            listed = [each for each in register.list_landmarks(db) if (each.line, each.name) in added]
        Describer(predictor.checksum, lambda each: predictor.describe(*opened(each)))(records.engine)
        print_landmarks(listed, as_json)
