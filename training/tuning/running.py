"""From labelled pictures to new bundles, measured against those that they started from."""

import hashlib
import logging
import shutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from ...models.bundles import BUNDLES, Bundle, Folders, shipped
from ...models.fasteners.states import NETWORK as SEAT
from ...schemas.bundles import Manifest, Source, Training
from ..evaluation.comparing import Comparison, compare
from ..evaluation.leaks import fingerprint
from ..evaluation.results import EvaluationError
from ..evaluation.running import Decode, evaluate
from ..export import ENDINGS, LEAST_PICTURES, RANGE_PICTURES, amend, export_lesson, write_manifest
from ..fasteners.fitting import LEAST_SVM_CROPS, SVM_CROPS, add_svm
from ..jobs import Job, Weights, claimed
from ..labels.sets import Split
from ..lessons import Lesson
from ..rounds import Round, TrainingError
from . import fixed, landmarks, obstacles, parts, posts, rails, seats
from .settings import Course, Settings
from .study import Study

_LESSONS: dict[str, dict[str, Callable[[Study], Lesson | None]]] = {
    "posts": {"finder": posts.finder, "reader": posts.reader},
    "rails": {"grid": rails.grid},
    "obstacles": {"finder": obstacles.finder},
    "fixed": {"change": fixed.change},
    "fasteners": {"finder": parts.seat_finder, "seat": seats.seat},
    "clips": {"finder": parts.finder},
    "landmarks": {"finder": landmarks.finder},
}
"""Each gives None if the labels hold nothing for its network."""
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    bundles: Mapping[str, Path]
    """Those that changed."""
    comparison: Comparison | None
    """None if nothing was held out that it could be measured on."""


@dataclass(frozen=True)
class _Taught:
    lesson: Lesson
    weights: Weights
    round: Round


def tune(
    settings: Settings, split: Split, name: str, start: Folders, out: Path, decode: Decode, workers: int = 0
) -> Outcome:
    """Writes a folder in `out` for each bundle that changes. `name` is the data's, for the manifest."""
    changing = sorted({course.bundle for course in settings.courses.values()})
    if start and not start.keys() & set(changing):
        raise TrainingError(f"--from holds no {' or '.join(changing)} bundle, only {', '.join(start)}.")
    work = out / f".training-{settings.detector}"
    if taken := [out / each for each in changing if (out / each).exists()]:
        raise TrainingError(f"{taken[0]} is there already. Choose another --out.")
    folders = {each: start.get(each, shipped(each)) for each in BUNDLES}
    marks = [fingerprint(picture.data()) for picture in split.training]
    labels = [(it.shapes, it.label, it.harmless, it.partial, it.scene) for it in split.training]
    digest = hashlib.sha256(repr((marks, labels)).encode()).hexdigest()
    parents = {each: Bundle.open(folders[each]) for each in changing}
    terms = {
        "pictures or labels": digest,
        "starting weights": [parent.checksum for parent in parents.values()],
        "settings": (
            replace(settings, quantise=True),
            list(map(settings.round_of, settings.courses.values())),
        ),
    }
    job = Job(
        work=work, seed=settings.seed, workers=workers, imagenet=settings.imagenet, quantise=settings.quantise
    )
    with claimed(work, terms):
        taught: dict[str, dict[str, _Taught]] = {}
        for network, course in settings.courses.items():
            study = Study(
                pictures=split.training, folders=folders, architecture=settings.architecture_of(course)
            )
            if lesson := _LESSONS[settings.detector][network](study):
                done = _teach(job, network, lesson, settings, course, parents[course.bundle])
                taught.setdefault(course.bundle, {})[network] = done
            else:
                log.info("%s: the labels hold nothing for it, so it stays as it is", network)
        if not taught:
            shutil.rmtree(work)
            raise TrainingError(f"The labels hold nothing that {settings.detector} can learn from.")
        for bundle, networks in taught.items():
            record = Training(
                data=name,
                digest=digest,
                pictures=len(split.training),
                held_out=len(split.held_out),
                seed=settings.seed,
                parent=parents[bundle].checksum,
                rounds={network: asdict(each.round) for network, each in networks.items()},
            )
            _write(job, list(networks.values()), parents[bundle], record, marks, work / bundle)
        new = {bundle: work / bundle for bundle in taught}
        comparison = _measured(settings.detector, split, decode, folders, new) if split.held_out else None
        for bundle, folder in new.items():
            folder.rename(out / bundle)
        shutil.rmtree(work)
    return Outcome({bundle: out / bundle for bundle in taught}, comparison)


def _teach(
    job: Job, name: str, lesson: Lesson, settings: Settings, course: Course, parent: Bundle
) -> _Taught:
    """A new architecture is that of the lesson's first network."""
    is_new, each = settings.architecture_of(course).is_new, settings.round_of(course)
    start = {network: parent.verified(f"{network}.safetensors") for network in list(lesson.networks)[is_new:]}
    return _Taught(lesson, job.teach(name, lesson, [each], start, steady=not is_new), each)


def _write(
    job: Job, taught: Sequence[_Taught], parent: Bundle, record: Training, marks: Sequence[str], folder: Path
) -> None:
    """Neither the int8 ranges nor the SVM take more pictures than training showed."""
    earlier, networks, figures = parent.manifest, dict(parent.manifest.networks), dict[str, float]()
    folder.mkdir(exist_ok=True)
    for file in (f"{network}.{ending}" for network in networks for ending in ENDINGS):
        shutil.copyfile(parent.verified(file), folder / file)
    for each in taught:
        networks |= each.lesson.networks
        count = max(LEAST_PICTURES, min(RANGE_PICTURES, each.round.steps * each.round.batch))
        figures |= export_lesson(job, each.lesson, each.weights, folder, count)
    own = Source(name=f"{record.pictures} pictures from {record.data}", terms="Their owner's")
    manifest = Manifest(
        detector=earlier.detector,
        networks=networks,
        sha256={},
        trained_on=(*earlier.trained_on, own),
        trained_pictures=tuple(sorted({*earlier.trained_pictures, *marks})),
        trainings=(*earlier.trainings, record),
        figures=figures,
    )
    write_manifest(manifest, folder)
    for each in taught:
        if SEAT in each.lesson.networks:
            log.info("%s: fitting the SVM", SEAT)
            add_svm(
                each.lesson, folder, max(LEAST_SVM_CROPS, min(SVM_CROPS, each.round.steps * each.round.batch))
            )


def _measured(
    detector: str, split: Split, decode: Decode, before: Folders, new: Folders
) -> Comparison | None:
    log.info("Measuring on %d held-out pictures", len(split.held_out))
    try:
        comparison = compare(
            *(evaluate(detector, split.held_out, decode, it) for it in (before, {**before, **new}))
        )
    except EvaluationError as error:
        log.warning("%s", error)
        return None
    figures = {
        f"{side}_{key}": round(figure.value, 4)
        for side, evaluation in (("before", comparison.before), ("held_out", comparison.after))
        for key, figure in evaluation.figures.items()
    }
    for folder in new.values():
        amend(folder, figures)
    return comparison
