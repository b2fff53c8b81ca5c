"""Loading a detector by name, for the Python API, `lineside detect` and `lineside evaluate` alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Literal, TypeVar, overload

from ..schemas.config import Rules
from ..schemas.detectors import BUILT_IN, Sight, check_names
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from ..schemas.rails import NO_RAILS
from ..schemas.record import Record
from ..schemas.searches import LandmarkSearch, PlacedObstacle, PostSearch, TrackSearch
from ..schemas.trackbed import ClipSearch, FastenerSearch
from ..track.clearance import place
from ..track.corridor import Corridor
from .bundles import BUNDLES_OF, Bundle, BundleError, Folders, find_bundles, shipped
from .clips.predictor import ClipPredictor
from .detector import Detector
from .fasteners.predictor import FastenerPredictor
from .fasteners.states import StateJudge
from .landmarks.predictor import LandmarkPredictor
from .loading import Loadable
from .obstacles.predictor import ObstaclePredictor
from .parts.finder import PartFinder
from .plugins import Installed
from .posts.predictor import PostPredictor
from .posts.visibility import why_unseen
from .rails.predictor import RailPredictor

Model = str | PathLike[str] | Folders | None
Loaded = TypeVar("Loaded", bound=Loadable)
_RULES = Rules()


@dataclass(frozen=True)
class _Order:
    model: str
    folders: Folders
    device: Device
    threads: int
    rules: Rules

    def load(self, kind: type[Loaded], bundle: str) -> Loaded:
        return kind.load(self.device, self.threads, folder=self.folders[bundle])


def _posts(order: _Order) -> Detector[PostSearch]:
    predictor = order.load(PostPredictor, "posts")

    def look(picture: Picture) -> PostSearch:
        (search,) = predictor.detect([picture])
        posts = predictor.read(picture, search.candidates)
        return PostSearch(posts=tuple(posts), unseen=search.unseen)

    return Detector(name="posts", model=order.model, look=look)


def _rails(order: _Order) -> Detector[TrackSearch]:
    lines, obstacles = order.load(RailPredictor, "rails"), order.load(ObstaclePredictor, "obstacles")

    def look(picture: Picture) -> TrackSearch:
        (rails,) = lines.find([picture])
        placed = tuple(
            PlacedObstacle(
                **dict(it), **dict(place(rails, it.box, picture.source_size_wh, order.rules.clearance))
            )
            for it in obstacles.find(picture, rails)
        )
        unseen = why_unseen(picture.pixels) or (None if Corridor.between(rails) else NO_RAILS)
        return TrackSearch(left=rails.left, right=rails.right, obstacles=placed, unseen=unseen)

    return Detector(name="rails", model=order.model, look=look)


def _fasteners(order: _Order) -> Detector[FastenerSearch]:
    predictor = FastenerPredictor(order.load(PartFinder, "parts"), order.load(StateJudge, "fasteners"))
    return Detector(
        name="fasteners",
        model=order.model,
        grey=True,
        look=lambda picture: predictor.find([picture])[0],
    )


def _clips(order: _Order) -> Detector[ClipSearch]:
    predictor = order.load(ClipPredictor, "parts")
    return Detector(
        name="clips",
        model=order.model,
        grey=True,
        look=lambda picture: predictor.find([picture], order.rules.fastenings.engagement_limit)[0],
    )


def _landmarks(order: _Order) -> Detector[LandmarkSearch]:
    predictor = order.load(LandmarkPredictor, "landmarks")
    return Detector(
        name="landmarks",
        model=order.model,
        grey=True,
        look=lambda picture: LandmarkSearch(landmarks=tuple(predictor.find([picture])[0])),
    )


_LOADERS = {
    "posts": _posts,
    "rails": _rails,
    "fasteners": _fasteners,
    "clips": _clips,
    "landmarks": _landmarks,
}


def _plugged_in(name: str, device: Device) -> Detector[Sight]:
    installed = Installed.named(name)
    look = installed.load(device)
    return Detector(
        name=name,
        model=installed.model,
        long_side_px=installed.plugin.long_side_px,
        grey=installed.plugin.grey,
        look=look,
    )


# fmt: off
@overload
def load(name: Literal["posts"], model: Model = ..., *, device: Device = ..., threads: int = ...,
         rules: Rules = ...) -> Detector[PostSearch]: ...
@overload
def load(name: Literal["rails"], model: Model = ..., *, device: Device = ..., threads: int = ...,
         rules: Rules = ...) -> Detector[TrackSearch]: ...
@overload
def load(name: Literal["fasteners"], model: Model = ..., *, device: Device = ..., threads: int = ...,
         rules: Rules = ...) -> Detector[FastenerSearch]: ...
@overload
def load(name: Literal["clips"], model: Model = ..., *, device: Device = ..., threads: int = ...,
         rules: Rules = ...) -> Detector[ClipSearch]: ...
@overload
def load(name: Literal["landmarks"], model: Model = ..., *, device: Device = ..., threads: int = ...,
         rules: Rules = ...) -> Detector[LandmarkSearch]: ...
@overload
def load(name: str, model: Model = ..., *, device: Device = ..., threads: int = ...,
         rules: Rules = ...) -> Detector[Record]: ...
# fmt: on
def load(
    name: str, model: Model = None, *, device: Device = "cpu", threads: int = 1, rules: Rules = _RULES
) -> Detector[Record]:
    """A built-in detector or a plug-in, ready to be called with arrays.

    `model` is a bundle's folder, a folder of bundles as `lineside train` writes it, or folders by bundle.
    Whatever it lacks is the shipped one. `rules` gives the clearance zones and the clips' limit.
    """
    check_names([name])
    if device not in ("cpu", "cuda"):
        raise ValueError(f"device must be 'cpu' or 'cuda', not {device!r}")
    needed = BUNDLES_OF.get(name, ())
    if model is None or isinstance(model, Mapping):
        own = model or {}
    elif not (own := find_bundles(Path(model))).keys() & needed:
        raise BundleError(f"{model} holds a model for {' and '.join(own)}, not for {name}.")
    if name not in BUILT_IN:
        return _plugged_in(name, device)
    folders = {bundle: own.get(bundle) or shipped(bundle) for bundle in needed}
    label = "+".join(Bundle.open(folder).label for folder in folders.values())
    return _LOADERS[name](_Order(label, folders, device, threads, rules))
