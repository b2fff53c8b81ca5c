"""What an imperfect detector would report on a drive, without the cost of pictures."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..schemas.mileage import Sighting
from ..schemas.posts import Post, PostKind
from ..track.chainage import Floats
from .drives import Drive, View

_FAINTEST_PX = 14.0


@dataclass(frozen=True, kw_only=True)
class Flaws:
    """Shares are for a face 20 px wide, and fall with the square of its width."""

    box_noise_px: float = 0.6
    """The deviation of each edge."""
    box_bias_px: float = 0.4
    """The deviation of what each edge is off by in every sighting of one sign."""
    shake_px: float = 1.0
    missed: float = 0.2
    misread: float = 0.1
    """Seven in ten of a sign's misreadings give the same wrong text."""
    wrong_kind: float = 0.05
    point_lost: float = 0.1
    posts_hidden: float = 0
    """The share of posts that no frame shows."""
    junk_per_km: float = 1
    """Clutter that one frame takes for a post with a digit or two."""
    caption: float = 0
    """The share of frames in which a burnt-in trip counter is taken for a post."""


class _Habit(NamedTuple):
    """How the detector errs on one sign, again and again."""

    text: str
    bias_xyxy: Floats


def _misread(text: str, rng: np.random.Generator) -> str:
    digits = [i for i, character in enumerate(text) if character.isdigit() and character != "½"]
    if not digits:
        return str(rng.integers(1, 10))
    i = int(rng.choice(digits))
    if len(digits) > 1 and rng.random() < 0.2:
        return text[:i] + text[i + 1 :]
    return f"{text[:i]}{(int(text[i]) + rng.integers(1, 10)) % 10}{text[i + 1 :]}"


def _report(
    view: View, habit: _Habit, shake_xy: Floats, flaws: Flaws, rng: np.random.Generator
) -> Post | None:
    width_px = view.box[2] - view.box[0]
    hardness = (20 / width_px) ** 2
    if width_px < _FAINTEST_PX or not view.whole or rng.random() < flaws.missed * hardness:
        return None
    kind: PostKind = view.sign.kind
    text = view.sign.text
    # The score is calibrated: it is drawn first, mostly near 1, and the reading is then right that often.
    faults = np.array([flaws.misread, flaws.wrong_kind, flaws.point_lost * ("." in text)]) * hardness
    doubt = min(faults.sum() * rng.gamma(0.4, 1 / 0.4), 0.9)
    if rng.random() < doubt:
        match rng.choice(3, p=faults / faults.sum()):
            case 0:
                text = habit.text if rng.random() < 0.7 else _misread(text, rng)
            case 1:
                kind = "other" if kind == "km" else "km"
            case _:
                text = text.replace(".", "")
    x1, y1, x2, y2 = rng.normal(
        view.box + np.tile(shake_xy, 2) + habit.bias_xyxy, flaws.box_noise_px
    ).tolist()
    return Post(box=(x1, y1, x2, y2), kind=kind, text=text, score=1 - doubt)


def _junk(drive: Drive, rng: np.random.Generator) -> Post:
    x, y = (rng.uniform(0.1, 0.9, 2) * drive.camera.size_wh).tolist()
    width, height = rng.uniform(15, 50, 2).tolist()
    text = str(rng.integers(1, 10 if rng.random() < 0.7 else 200))
    return Post(box=(x, y, x + width, y + height), kind="km", text=text, score=rng.uniform(0.2, 0.8))


def _caption(drive: Drive, frame: int, flaws: Flaws, rng: np.random.Generator) -> Post:
    text = f"{9.4 + drive.distance_m[frame] / 1000:.1f}"
    bottom = drive.camera.size_wh[1] - 60
    x1, y1, x2, y2 = rng.normal((60, bottom - 30, 60 + 17 * len(text), bottom), flaws.box_noise_px).tolist()
    return Post(box=(x1, y1, x2, y2), kind="km", text=text, score=rng.uniform(0.9, 0.999))


def observe(drive: Drive, seed: int, flaws: Flaws | None = None) -> list[list[Post]]:
    """The signs reported in each frame."""
    flaws, rng = flaws or Flaws(), np.random.default_rng([seed, 3])
    habits = {
        sign: _Habit(_misread(sign.text, rng), rng.normal(0, flaws.box_bias_px, 4))
        for sign in drive.route.signs
        if rng.random() >= flaws.posts_hidden
    }
    junk_share = flaws.junk_per_km * drive.route.length_m / 1000 / len(drive)
    frames = []
    for frame in range(len(drive)):
        views = [view for view in drive.views(frame) if view.sign in habits]
        shake_xy = rng.normal(0, flaws.shake_px, 2)
        posts = [post for view in views if (post := _report(view, habits[view.sign], shake_xy, flaws, rng))]
        posts += [_junk(drive, rng)] if rng.random() < junk_share else []
        posts += [_caption(drive, frame, flaws, rng)] if rng.random() < flaws.caption else []
        frames.append(posts)
    return frames


def as_sightings(drive: Drive, frame: int, posts: Iterable[Post]) -> list[Sighting]:
    """One frame's posts, as the estimator takes them."""
    odometer_m = float(drive.odometer_m[frame])
    return [
        Sighting(
            camera="front",
            seq=frame,
            time_s=float(drive.time_s[frame]),
            odometer_m=None if math.isnan(odometer_m) else odometer_m,
            size_wh=drive.camera.size_wh,
            post=post,
        )
        for post in posts
    ]
