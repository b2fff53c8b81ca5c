"""Annotated copies of pictures."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from ..schemas.clearance import ClearanceRules, Placement, Zone
from ..schemas.pictures import BoxXyxy, Pixels
from ..schemas.posts import Post, PostKind
from ..schemas.rails import Obstacle, RailLines
from ..track.clearance import outline

_BGR: dict[PostKind, tuple[int, int, int]] = {
    "km": (90, 230, 60),
    "gradient": (255, 190, 70),
    "other": (40, 170, 255),
}
_ZONE_BGR: dict[Zone, tuple[int, int, int]] = {
    "clearance": (80, 80, 255),
    "warning": (40, 200, 255),
    "outside": (210, 210, 210),
}


def describe_post(post: Post) -> str:
    return f"{post.kind} {post.text} ({post.score:.0%})"


def describe_obstacle(obstacle: Obstacle, placement: Placement) -> str:
    ahead = "" if placement.distance_m is None else f" at {placement.distance_m:.0f} m"
    return f"{obstacle.kind} ({obstacle.score:.0%}){ahead}"


def draw_posts(pixels: Pixels, posts: Sequence[Post]) -> Pixels:
    """A copy with each sign boxed and labelled."""
    drawn = pixels.copy()
    for post in posts:
        _box(drawn, post.box, describe_post(post).replace("½", "1/2"), _BGR[post.kind])
    return drawn


def draw_track(
    pixels: Pixels, rails: RailLines, placed: Sequence[tuple[Obstacle, Placement]], rules: ClearanceRules
) -> Pixels:
    """A copy with the rails, both zones, and each obstacle in the colour of its zone."""
    drawn, size_wh = pixels.copy(), (pixels.shape[1], len(pixels))
    for points, colour in (
        (outline(rails, rules.warning_m, size_wh, rules), _ZONE_BGR["warning"]),
        (outline(rails, rules.clearance_m, size_wh, rules), _ZONE_BGR["clearance"]),
        (rails.left, (90, 230, 60)),
        (rails.right, (255, 190, 70)),
    ):
        if points:
            cv2.polylines(drawn, [np.rint(points).astype(np.int32)], False, colour, 2, cv2.LINE_AA)
    for obstacle, placement in sorted(placed, key=lambda each: each[1].intrudes):
        label = "" if placement.zone == "outside" else describe_obstacle(obstacle, placement)
        _box(drawn, obstacle.box, label, _ZONE_BGR[placement.zone])
    return drawn


def _box(pixels: Pixels, box: BoxXyxy, label: str, colour: tuple[int, int, int]) -> None:
    x1, y1, x2, y2 = (round(edge) for edge in box)
    cv2.rectangle(pixels, (x1 - 3, y1 - 3), (x2 + 3, y2 + 3), colour, 2)
    if label:
        _label(pixels, label, x1 - 4, y1 - 5, colour)


def draw_caption(pixels: Pixels, text: str) -> None:
    """Writes in the top left corner of `pixels`."""
    _label(pixels, text, 0, 0, (255, 255, 255))


def _label(pixels: Pixels, text: str, left: int, bottom: int, colour: tuple[int, int, int]) -> None:
    font, scale = cv2.FONT_HERSHEY_SIMPLEX, max(0.45, len(pixels) / 1400)
    (width, height), _ = cv2.getTextSize(text, font, scale, 2)
    left, bottom = max(0, min(left, pixels.shape[1] - width - 10)), max(bottom, height + 12)
    cv2.rectangle(pixels, (left, bottom - height - 12), (left + width + 10, bottom), colour, cv2.FILLED)
    cv2.putText(pixels, text, (left + 5, bottom - 7), font, scale, (0, 0, 0), 2, cv2.LINE_AA)


def save_drawn(pixels: Pixels, folder: Path, name: str) -> None:
    """Writes the relative path `name` as a JPEG. `a.png` becomes `a.png.jpg`, to stay apart from `a.jpg`."""
    path = folder / (name if name.lower().endswith((".jpg", ".jpeg")) else f"{name}.jpg")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].data)
