"""Proving that a bundle is whole, loads and runs, before any frame depends on it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar, get_args

import numpy as np

from ..schemas.pictures import Picture, Pixels
from ..schemas.posts import Candidate, PostKind
from ..schemas.rails import ObstacleKind
from ..schemas.trackbed import FastenerState
from .boxes import Found
from .bundles import Bundle, BundleError
from .engines import Engine, Outputs, open_engine
from .fasteners.states import NO_SEAT, StateJudge
from .fixed.predictor import FixedPredictor
from .fixed.views import View
from .landmarks.predictor import LandmarkPredictor
from .loading import Loadable
from .obstacles.predictor import ObstaclePredictor
from .parts.finder import PartFinder
from .pixels import greyed
from .posts.predictor import PostPredictor
from .rails.predictor import RailPredictor

Loaded = TypeVar("Loaded", bound=Loadable)
MOST_BYTES = 2**31
_BOX = 200.0, 100.0, 260.0, 160.0
_CLASSES: dict[str, Iterable[str]] = {
    "posts": get_args(PostKind),
    "obstacles": get_args(ObstacleKind),
    "fasteners": (*get_args(FastenerState), NO_SEAT),
    "parts": ("clip", "empty_seat", "covered"),
}
"""What the rules can make sense of. Landmarks may have any label."""


def try_out(folder: Path) -> Bundle:
    """Raises `BundleError` unless every file matches the manifest and every network gives numbers."""
    bundle = Bundle.open(folder)
    manifest = bundle.manifest
    if odd := [name for name in manifest.sha256 if name != Path(name).name]:
        raise BundleError(f"{folder}: its manifest names {odd[0]!r}, which is not in that folder.")
    if sum(it.stat().st_size for name in manifest.sha256 if (it := folder / name).is_file()) > MOST_BYTES:
        raise BundleError(f"{folder} is larger than the limit of {MOST_BYTES // 2**30} GiB.")
    for name in dict.fromkeys([*manifest.sha256, *(f"{it}.safetensors" for it in manifest.networks)]):
        bundle.verified(name)
    for spec in manifest.networks.values():
        own: set[str] = set(getattr(spec, "classes", ()))
        if strange := own - set(known := _CLASSES.get(manifest.detector, own)):
            raise BundleError(
                f"{folder} has the class {min(strange)!r}, which is none of {', '.join(known)}."
            )
    try:
        _run(bundle)
    except BundleError:
        raise
    except Exception as error:
        why = f"{type(error).__name__}: {' '.join(str(error).split())}"
        raise BundleError(f"{folder} matches its manifest, but cannot be run: {why}") from error
    return bundle


class _Watched:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def run(self, batch: Pixels) -> Outputs:
        outputs = self._engine.run(batch)
        if not all(np.isfinite(output).all() for output in outputs):
            raise ArithmeticError("a network gives values that are not numbers")
        return outputs


def _run(bundle: Bundle) -> None:
    """A picture of nothing would not reach the networks that look at what was found, so each is called."""

    def load(kind: type[Loaded]) -> Loaded:
        return kind.assemble(bundle, lambda name: _Watched(open_engine(bundle, name, "cpu", 1, None)))

    blocks = np.random.default_rng(0).integers(0, 256, (45, 80, 3), np.uint8)
    picture = Picture.full(pixels := blocks.repeat(6, axis=0).repeat(6, axis=1))
    match bundle.manifest.detector:
        case "posts":
            (posts := load(PostPredictor)).detect([picture])
            posts.read(picture, [Candidate(box=_BOX, kind="km", score=1)])
        case "rails":
            load(RailPredictor).find([picture])
        case "obstacles":
            (obstacles := load(ObstaclePredictor)).candidates(pixels, None)
            obstacles.checked(pixels, [Found(_BOX, "unknown", 1)])
        case "fixed":
            load(FixedPredictor).compare(View(pixels), View(pixels))
        case "parts":
            load(PartFinder).find([picture])
        case "fasteners":
            (judge := load(StateJudge)).margins(greyed(pixels), [_BOX]).reshape(len(judge.spec.classes))
        case _:
            (landmarks := load(LandmarkPredictor)).find([picture])
            landmarks.describe(picture, _BOX)
