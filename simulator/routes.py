"""Seeded stretches of line, with their posts and the signs that look like posts."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from ..schemas.lines import ChainBreak, Line, SurveyedPost
from ..schemas.posts import PostKind
from ..track.chainage import Floats, Ruler

Style = Literal["chinese", "plus", "decimal", "stacked"]
STYLES: tuple[Style, ...] = ("chinese", "plus", "decimal", "stacked")
_CLEAR_VIEW_M = 50
"""No look-alike stands this near before a post on its side of the track, where it could hide the face."""


@dataclass(frozen=True, kw_only=True)
class Sign:
    distance_m: float
    """Along the track from the start of the route."""
    kind: PostKind
    text: str
    """As printed, rows joined by `/`."""
    lateral_m: float
    """From the track's centre to the face's centre, positive to the driver's right."""
    height_m: float
    """From rail level to the face's centre."""
    width_m: float
    face_height_m: float
    chainage_m: float | None = None
    """The chainage that a post stands for. A misplaced post stands elsewhere."""


@dataclass(frozen=True, kw_only=True)
class Route:
    style: Style
    length_m: float
    start_m: float
    """The chainage at the start."""
    direction: int
    """1 if chainage rises along the route, else -1."""
    breaks: tuple[ChainBreak, ...]
    signs: tuple[Sign, ...]
    """In order of distance."""
    tunnel_m: tuple[float, float] | None = None
    """The distances of its portals. No sign stands between them."""

    def chainage_at(self, distance_m: Floats) -> Floats:
        ruler = Ruler(Line(breaks=self.breaks))
        return ruler.places(ruler.alongs(self.start_m)[0] + self.direction * distance_m)[0]

    def register(self) -> tuple[SurveyedPost, ...]:
        """An exact survey of the posts, for a route with no long chain."""
        stands = self.chainage_at(np.array([sign.distance_m for sign in self.signs]))
        return tuple(
            SurveyedPost(shows_m=sign.chainage_m, stands_m=float(stands_m))
            for sign, stands_m in zip(self.signs, stands, strict=True)
            if sign.chainage_m is not None
        )


def post_text(style: Style, chainage_m: int, two_rows: bool = False) -> str:
    """What the post at a whole hundred metres shows."""
    kilometre, hundreds = divmod(chainage_m // 100, 10)
    match style:
        case "chinese":
            return {0: str(kilometre), 5: "½"}.get(hundreds, str(hundreds))
        case "plus":
            return f"K{kilometre}{'/' if two_rows else ''}+{hundreds}00"
        case "decimal":
            return f"{kilometre}.{hundreds}" if hundreds else str(kilometre)
        case "stacked":
            return f"{kilometre}/{hundreds}"


def _face_size_m(style: Style, chainage_m: int, two_rows: bool) -> tuple[float, float]:
    match style:
        case "chinese":
            return (0.5, 0.4) if chainage_m % 1000 == 0 else (0.32, 0.36)
        case "plus":
            return (0.65, 0.5) if two_rows else (0.95, 0.3)
        case "decimal":
            return 0.6, 0.38
        case "stacked":
            return 0.6, 0.7


def _look_alike(rng: np.random.Generator, distance_m: float) -> Sign:
    gradient = rng.random() < 0.4
    slope = f"{rng.integers(0, 20)}.{rng.integers(0, 10)}/{rng.integers(2, 30) * 50}"
    number = rng.choice([rng.integers(3, 17), rng.integers(3, 17) * 10, rng.integers(100, 1000)])
    width_m = rng.uniform(0.4, 0.7)
    return Sign(
        distance_m=distance_m,
        kind="gradient" if gradient else "other",
        text=slope if gradient else str(number),
        lateral_m=float(rng.choice([-1, 1])) * rng.uniform(2.5, 4),
        height_m=rng.uniform(0.4, 1) if gradient else rng.uniform(0.8, 3),
        width_m=width_m,
        face_height_m=width_m * rng.uniform(0.7, 1),
    )


def make_route(
    seed: int,
    *,
    style: Style = "decimal",
    length_m: float = 3000,
    spacing_m: int = 100,
    start_m: float | None = None,
    direction: int | None = None,
    breaks: tuple[ChainBreak, ...] = (),
    misplaced_m: float = 0,
    look_alikes_per_km: float = 2,
    tunnel_m: tuple[float, float] | None = None,
) -> Route:
    """Posts stand every `spacing_m` (whole hundreds), off their place by a deviation of `misplaced_m`.

    The starting chainage and the direction are drawn unless given.
    """
    rng = np.random.default_rng([seed, 1])
    if start_m is None:
        start_m = length_m + rng.uniform(10_000, 90_000 if style == "decimal" else 900_000)
    direction = direction or int(rng.choice([-1, 1]))
    side, two_rows = float(rng.choice([-1, 1])), bool(rng.random() < 0.5)
    height_m = rng.uniform(0.3, 0.7) if style == "chinese" else rng.uniform(0.6, 2.2)
    ruler = Ruler(Line(breaks=breaks))
    origin_m = ruler.alongs(start_m)[0]
    reached = ruler.places(origin_m + direction * np.arange(0, length_m + 50, 25.0))[0]
    signs = []
    for shown_m in sorted({round(value / spacing_m) * spacing_m for value in reached.tolist()}):
        for along_m in ruler.alongs(shown_m):
            distance_m = direction * (along_m - origin_m) + rng.normal(0, misplaced_m)
            width_m, face_height_m = _face_size_m(style, shown_m, two_rows)
            if shown_m >= 0 and 0 < distance_m < length_m:
                signs.append(
                    Sign(
                        distance_m=distance_m,
                        kind="km",
                        text=post_text(style, shown_m, two_rows),
                        lateral_m=side * rng.uniform(2.6, 3.6),
                        height_m=height_m + rng.uniform(-0.1, 0.1),
                        width_m=width_m,
                        face_height_m=face_height_m,
                        chainage_m=shown_m,
                    )
                )
    count = math.floor(look_alikes_per_km * length_m / 1000)
    posts_m = np.array([sign.distance_m for sign in signs])
    for distance_m in rng.uniform(0, length_m, count).tolist():
        sign = _look_alike(rng, distance_m)
        in_the_way = np.any((distance_m <= posts_m) & (posts_m < distance_m + _CLEAR_VIEW_M))
        signs.append(replace(sign, lateral_m=-side * abs(sign.lateral_m)) if in_the_way else sign)
    signs.sort(key=lambda sign: sign.distance_m)
    return Route(
        style=style,
        length_m=length_m,
        start_m=start_m,
        direction=direction,
        breaks=breaks,
        signs=tuple(
            sign for sign in signs if not (tunnel_m and tunnel_m[0] <= sign.distance_m <= tunnel_m[1])
        ),
        tunnel_m=tunnel_m,
    )
