"""Each detector as `lineside detect` runs it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Protocol

from pydantic import JsonValue

from ..models.clips.predictor import ClipPredictor
from ..models.fasteners.predictor import FastenerPredictor
from ..models.landmarks.predictor import LandmarkPredictor
from ..models.obstacles.predictor import ObstaclePredictor
from ..models.posts.predictor import PostPredictor
from ..models.rails.predictor import RailPredictor
from ..schemas.clearance import ClearanceRules
from ..schemas.devices import Device
from ..schemas.pictures import Picture, Pixels
from ..track.clearance import place
from .drawing import describe_obstacle, describe_post, draw_labelled, draw_posts, draw_track


@dataclass(frozen=True, kw_only=True)
class Result:
    fields: dict[str, JsonValue]
    words: str
    draw: Callable[[], Pixels]


class Runner(Protocol):
    LONG_SIDE_PX: ClassVar[int | None]
    """The size at which a picture is first decoded. None is full size."""
    GREY: ClassVar[bool]
    """Whether it is decoded straight to one channel. `whole` always gives three."""
    LISTS: ClassVar[tuple[str, ...]]
    """The fields that are empty for a picture that cannot be read."""

    def run(self, picture: Picture, whole: Callable[[], Picture]) -> Result: ...


class Posts:
    LONG_SIDE_PX: ClassVar[int | None] = PostPredictor.LONG_SIDE_PX
    GREY: ClassVar[bool] = False
    LISTS: ClassVar[tuple[str, ...]] = ("posts",)

    def __init__(self, device: Device) -> None:
        self._predictor = PostPredictor.load(device)

    def run(self, picture: Picture, whole: Callable[[], Picture]) -> Result:
        (search,) = self._predictor.detect([picture])
        posts = self._predictor.read(whole(), search.candidates) if search.candidates else []
        words = ", ".join(map(describe_post, posts)) or "no signs"
        return Result(
            fields={"posts": [post.model_dump() for post in posts], "unseen": search.unseen},
            words=f"unseen ({search.unseen})" if search.unseen else words,
            draw=lambda: draw_posts(whole().pixels, posts),
        )


class Rails:
    LONG_SIDE_PX: ClassVar[int | None] = None
    GREY: ClassVar[bool] = False
    LISTS: ClassVar[tuple[str, ...]] = ("left", "right", "obstacles")

    def __init__(self, device: Device, rules: ClearanceRules) -> None:
        self._rails, self._obstacles = RailPredictor.load(device), ObstaclePredictor.load(device)
        self._rules = rules

    def run(self, picture: Picture, whole: Callable[[], Picture]) -> Result:
        (rails,) = self._rails.find([picture])
        placed = [
            (obstacle, place(rails, obstacle.box, picture.source_size_wh, self._rules))
            for obstacle in self._obstacles.find(picture, rails)
        ]
        near = [
            f"{describe_obstacle(what, where)} in the {where.zone} zone"
            for what, where in placed
            if where.zone != "outside"
        ]
        obstacles: list[JsonValue] = [
            what.model_dump() | where.model_dump() | {"intrudes": where.intrudes} for what, where in placed
        ]
        return Result(
            fields=rails.model_dump() | {"obstacles": obstacles},
            words=(", ".join(near) or "track clear") if rails.left else "unseen (no rails were found)",
            draw=lambda: draw_track(whole().pixels, rails, placed, self._rules),
        )


class Clips:
    LONG_SIDE_PX: ClassVar[int | None] = ClipPredictor.LONG_SIDE_PX
    GREY: ClassVar[bool] = True
    LISTS: ClassVar[tuple[str, ...]] = ("rails", "clips")

    def __init__(self, device: Device, limit: float | None) -> None:
        self._predictor, self._limit = ClipPredictor.load(device), limit

    def run(self, picture: Picture, whole: Callable[[], Picture]) -> Result:
        (search,) = self._predictor.find([picture], self._limit)
        loose = [clip for clip in search.clips if clip.engaged is False]
        labelled = [(rail.box, "", (255, 190, 70)) for rail in search.rails] + [
            (clip.box, f"not engaged ({clip.offset})", (80, 80, 255))
            if clip in loose
            else (clip.box, "", (90, 230, 60))
            for clip in search.clips
        ]
        verdict = f"{len(loose)} not engaged" if search.rails else "no rail to judge them by"
        return Result(
            fields=search.model_dump(),
            words=f"clips: {len(search.clips)}, {verdict}" if search.clips else "no clips",
            draw=lambda: draw_labelled(whole().pixels, labelled),
        )


class Fasteners:
    LONG_SIDE_PX: ClassVar[int | None] = FastenerPredictor.LONG_SIDE_PX
    GREY: ClassVar[bool] = True
    LISTS: ClassVar[tuple[str, ...]] = ("rails", "fasteners")

    def __init__(self, device: Device) -> None:
        self._predictor = FastenerPredictor.load(device)

    def run(self, picture: Picture, whole: Callable[[], Picture]) -> Result:
        (search,) = self._predictor.find([picture])
        verdicts = [f"{each.state} (for review)" if each.review else each.state for each in search.fasteners]
        labelled = [
            (each.box, "", (90, 230, 60))
            if verdict == "normal"
            else (each.box, verdict, (40, 170, 255) if each.review else (80, 80, 255))
            for each, verdict in zip(search.fasteners, verdicts, strict=True)
        ]
        return Result(
            fields=search.model_dump(),
            words=", ".join(f"{n} {verdict}" for verdict, n in Counter(verdicts).most_common())
            or "no fasteners",
            draw=lambda: draw_labelled(whole().pixels, labelled),
        )


class Landmarks:
    LONG_SIDE_PX: ClassVar[int | None] = LandmarkPredictor.LONG_SIDE_PX
    GREY: ClassVar[bool] = True
    LISTS: ClassVar[tuple[str, ...]] = ("landmarks",)

    def __init__(self, device: Device) -> None:
        self._predictor = LandmarkPredictor.load(device)

    def run(self, picture: Picture, whole: Callable[[], Picture]) -> Result:
        (landmarks,) = self._predictor.find([picture])
        labelled = [(each.box, f"{each.label} ({each.score:.0%})", (255, 190, 70)) for each in landmarks]
        return Result(
            fields={"landmarks": [each.model_dump() for each in landmarks]},
            words=", ".join(words for _, words, _ in labelled) or "no landmarks",
            draw=lambda: draw_labelled(whole().pixels, labelled),
        )
