"""What a user may choose, and what is chosen for them."""

from dataclasses import dataclass, fields, replace

from ...models.posts.predictor import LONG_SIDE_PX
from ...models.rails.paper import PAPER_GRID
from ..rounds import Round, TrainingError


@dataclass(frozen=True, kw_only=True)
class Architecture:
    """What is None stays as it is in the model that training starts from."""

    backbone: str | None = None
    size_px: int | None = None
    scales: int | None = None

    @property
    def is_new(self) -> bool:
        """Whether the earlier weights no longer fit. They fit any size."""
        return bool(self.backbone or self.scales)

    def over(self, other: "Architecture") -> "Architecture":
        return Architecture(
            **{it.name: getattr(self, it.name) or getattr(other, it.name) for it in fields(self)}
        )


@dataclass(frozen=True)
class Course:
    """One network's part in training a detector."""

    bundle: str
    round: Round
    sizes_px: range = range(0)
    """Those that it can be given. Empty where its architecture is no setting."""
    has_scales: bool = False


_PARTS = Round(steps=800, batch=16, learning_rate=0.0003)
COURSES = {
    "posts": {
        "finder": Course(
            "posts",
            Round(steps=500, batch=16, learning_rate=0.0002, reuse=4),
            range(128, LONG_SIDE_PX + 1, 32),
            has_scales=True,
        ),
        "reader": Course("posts", Round(steps=300, batch=32, learning_rate=0.00005, reuse=4)),
    },
    "rails": {
        "grid": Course(
            "rails", Round(steps=400, batch=8, learning_rate=0.0004, reuse=4), range(128, 1281, 32)
        ),
    },
    "obstacles": {
        "finder": Course(
            "obstacles",
            Round(steps=400, batch=16, learning_rate=0.0001, reuse=2),
            range(128, 1921, 32),
            has_scales=True,
        ),
    },
    "fixed": {"change": Course("fixed", Round(steps=600, batch=56, learning_rate=0.0005, reuse=4))},
    "fasteners": {
        "finder": Course("parts", _PARTS),
        "seat": Course(
            "fasteners", Round(steps=700, batch=32, learning_rate=0.0003, reuse=4), range(96, 481, 96)
        ),
    },
    "clips": {"finder": Course("parts", _PARTS, range(200, 833, 4))},
    "landmarks": {
        "finder": Course(
            "landmarks",
            Round(steps=500, batch=24, learning_rate=0.0003, reuse=6),
            range(128, 641, 32),
            has_scales=True,
        ),
    },
}
"""By detector, then by the name that `--only` takes."""

_DARKNET, _VGG = "darknet53.c2ns_in1k", "vgg16.tv_in1k"
PAPERS = {
    "posts": Architecture(backbone=_DARKNET, size_px=416, scales=3),
    "rails": Architecture(backbone=PAPER_GRID, size_px=800),
    "fasteners": Architecture(
        backbone=_VGG, size_px=480
    ),  # Not 473, which the pyramid's pools do not divide.
    "clips": Architecture(backbone=_VGG, size_px=300),
    "landmarks": Architecture(backbone=_DARKNET, size_px=256, scales=2),
}
_AFRESH = Round(steps=10_000, batch=32, learning_rate=0.0005)


@dataclass(frozen=True, kw_only=True)
class Settings:
    detector: str
    only: str | None = None
    architecture: Architecture = Architecture()
    steps: int | None = None
    batch: int | None = None
    learning_rate: float | None = None
    seed: int = 0
    imagenet: bool = True
    quantise: bool = True

    def __post_init__(self) -> None:
        names = COURSES[self.detector]
        if self.only is not None and self.only not in names:
            raise TrainingError(f"For {self.detector}, --only can name {' or '.join(names)}.")
        if self.learning_rate is not None and not 0 < self.learning_rate < 1:
            raise TrainingError("--learning-rate must lie between 0 and 1.")
        if self.detector == "landmarks" and (self.batch or 0) % 2:
            raise TrainingError("For landmarks, --batch must be even: two half frames make a picture.")
        if self.architecture == Architecture():
            return
        if not (course := next((each for each in self.courses.values() if each.sizes_px), None)):
            whose = f"the {self.only} of {self.detector}" if self.only else self.detector
            raise TrainingError(f"The backbone, size and scales are no settings for {whose}.")
        if self.architecture.scales and not course.has_scales:
            raise TrainingError(f"The network for {self.detector} has one grid, so it takes no --scales.")
        if (size_px := self.architecture.size_px) and size_px not in (sizes := course.sizes_px):
            raise TrainingError(
                f"For {self.detector}, --size must be a multiple of {sizes.step} "
                f"from {sizes[0]} to {sizes[-1]}."
            )

    @property
    def courses(self) -> dict[str, Course]:
        return {name: each for name, each in COURSES[self.detector].items() if self.only in (None, name)}

    def architecture_of(self, course: Course) -> Architecture:
        return self.architecture if course.sizes_px else Architecture()

    def round_of(self, course: Course) -> Round:
        usual = _AFRESH if self.architecture_of(course).is_new else course.round
        return replace(
            usual,
            steps=self.steps or usual.steps,
            batch=self.batch or usual.batch,
            learning_rate=self.learning_rate or usual.learning_rate,
        )


def paper(detector: str) -> Architecture:
    if detector not in PAPERS:
        raise TrainingError(f"No paper gives a network for {detector}.")
    return PAPERS[detector]
