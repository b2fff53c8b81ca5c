"""Filling the work folder with what training needs to know about the real frames."""

from collections.abc import Callable, Iterable
from pathlib import Path

import cv2

from ...models.obstacles.predictor import ObstaclePredictor
from ...models.rails.predictor import RailPredictor
from ...schemas.pictures import Picture, Pixels
from ...track.boxes import share_within
from . import harvest, recipe
from .frames import Frame, Notes, Survey, given_rails
from .views import real_labels

_FILE = "survey.json"
_MOST_DECOYS = 4
_CAB_CAMERAS = tuple(name for name in recipe.CAMERAS if name != "yard")


def load_survey(work: Path) -> Survey:
    return Survey.model_validate_json((work / _FILE).read_bytes()) if (work / _FILE).exists() else Survey()


def _amend(
    data: Path, work: Path, cameras: Iterable[str], notes_on: Callable[[Frame], Notes], every: int
) -> None:
    """Looks at one frame in `every`."""
    survey = load_survey(work)
    for camera in cameras:
        for path in (*recipe.paths(data, camera, "train"), *recipe.paths(data, camera, "validation"))[
            ::every
        ]:
            frame = Frame.read(data, path, survey)
            survey.frames[frame.name] = notes_on(frame)
    work.mkdir(parents=True, exist_ok=True)
    partial = (work / _FILE).with_suffix(".partial")
    partial.write_text(survey.model_dump_json(exclude_defaults=True), encoding="utf-8")
    partial.replace(work / _FILE)


def label_things(data: Path, work: Path, every: int) -> None:
    from .teacher import Teacher

    teacher, cameras = Teacher(), ("sydney", "nordland", "tram")
    _amend(
        data,
        work,
        cameras,
        lambda f: f.notes.model_copy(update={"things": tuple(teacher.label(f.pixels))}),
        every,
    )


def label_rails(data: Path, work: Path, predictor: RailPredictor, every: int) -> None:
    """The rails that came with the data where there are any, else the rail model's."""
    given = given_rails(data)

    def notes_on(frame: Frame) -> Notes:
        rails = given.get(frame.name) or predictor.find([Picture.full(frame.pixels)])[0]
        return frame.notes.model_copy(update={"rails": rails})

    _amend(data, work, _CAB_CAMERAS, notes_on, every)


def mine_decoys(data: Path, work: Path, predictor: ObstaclePredictor, every: int) -> None:
    def notes_on(frame: Frame) -> Notes:
        known = [label.box for label in real_labels(frame)]
        found = predictor.candidates(frame.pixels, frame.track)
        wrong = (each.box for each in found if sum(share_within(each.box, box) for box in known) < 0.3)
        decoys = tuple(tuple(map(round, box)) for box in wrong)
        return frame.notes.model_copy(update={"decoys": decoys[:_MOST_DECOYS]})

    _amend(data, work, recipe.CAMERAS, notes_on, every)


def cut_out(data: Path, work: Path, video: Path) -> None:
    survey = load_survey(work)
    _write(harvest.pedestrians(video), work / "train", "person")
    for split in ("train", "validation"):
        _write(harvest.vehicles(recipe.frames(data, "tram", split, survey)), work / split, "vehicle")


def _write(cutouts: Iterable[Pixels], folder: Path, kind: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for index, bgra in enumerate(cutouts):
        cv2.imwrite(str(folder / f"{kind}-{index}.webp"), bgra, [cv2.IMWRITE_WEBP_QUALITY, 85])
