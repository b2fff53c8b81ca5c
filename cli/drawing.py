"""Annotated copies of pictures."""

from collections.abc import Sequence
from pathlib import Path

import cv2

from ..infra.drawing import ZONE_BGR, Colour, Plate, draw_box, draw_line
from ..schemas.clearance import ClearanceRules, Placement
from ..schemas.pictures import BoxXyxy, Pixels
from ..schemas.posts import Post, PostKind
from ..schemas.rails import Obstacle, RailLines
from ..track.clearance import outline

_BGR: dict[PostKind, tuple[int, int, int]] = {
    "km": (90, 230, 60),
    "gradient": (255, 190, 70),
    "other": (40, 170, 255),
}


def describe_post(post: Post) -> str:
    return f"{post.kind} {post.text} ({post.score:.0%})"


def describe_obstacle(obstacle: Obstacle, placement: Placement) -> str:
    ahead = "" if placement.distance_m is None else f" at {placement.distance_m:.0f} m"
    return f"{obstacle.kind} ({obstacle.score:.0%}){ahead}"


def draw_posts(pixels: Pixels, posts: Sequence[Post]) -> Pixels:
    """A copy with each sign boxed and labelled."""
    return draw_labelled(
        pixels, [(post.box, describe_post(post).replace("½", "1/2"), _BGR[post.kind]) for post in posts]
    )


def draw_labelled(pixels: Pixels, boxes: Sequence[tuple[BoxXyxy, str, Colour]]) -> Pixels:
    """A copy with each box and its label."""
    drawn, taken = pixels.copy(), list[Plate]()
    for box, label, colour in boxes:
        draw_box(drawn, box, label, colour, taken)
    return drawn


def draw_track(
    pixels: Pixels, rails: RailLines, placed: Sequence[tuple[Obstacle, Placement]], rules: ClearanceRules
) -> Pixels:
    """A copy with the rails, both zones, and each obstacle in the colour of its zone."""
    drawn, size_wh = pixels.copy(), (pixels.shape[1], len(pixels))
    for points, colour in (
        (outline(rails, rules.warning_m, size_wh, rules), ZONE_BGR["warning"]),
        (outline(rails, rules.clearance_m, size_wh, rules), ZONE_BGR["clearance"]),
        (rails.left, (90, 230, 60)),
        (rails.right, (255, 190, 70)),
    ):
        draw_line(drawn, points, colour)
    taken: list[Plate] = []
    for obstacle, placement in sorted(placed, key=lambda each: each[1].intrudes):
        label = "" if placement.zone == "outside" else describe_obstacle(obstacle, placement)
        draw_box(drawn, obstacle.box, label, ZONE_BGR[placement.zone], taken)
    return drawn


def save_drawn(pixels: Pixels, folder: Path, name: str) -> None:
    """Writes the relative path `name` as a JPEG. `a.png` becomes `a.png.jpg`, to stay apart from `a.jpg`."""
    path = folder / (name if name.lower().endswith((".jpg", ".jpeg")) else f"{name}.jpg")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].data)
