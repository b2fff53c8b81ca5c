"""Annotated copies of pictures."""

from collections.abc import Sequence
from pathlib import Path

import cv2

from ..schemas.pictures import Pixels
from ..schemas.posts import Post, PostKind

_BGR: dict[PostKind, tuple[int, int, int]] = {
    "km": (90, 230, 60),
    "gradient": (255, 190, 70),
    "other": (40, 170, 255),
}


def draw_posts(pixels: Pixels, posts: Sequence[Post]) -> Pixels:
    """A copy with each sign boxed and labelled."""
    drawn = pixels.copy()
    for post in posts:
        x1, y1, x2, y2 = (round(edge) for edge in post.box)
        cv2.rectangle(drawn, (x1 - 3, y1 - 3), (x2 + 3, y2 + 3), _BGR[post.kind], 2)
        _label(
            drawn,
            f"{post.kind} {post.text.replace('½', '1/2')} ({post.score:.0%})",
            x1 - 4,
            y1 - 5,
            _BGR[post.kind],
        )
    return drawn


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
