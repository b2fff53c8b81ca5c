"""Kilometre posts: found, told from other signs, and read exactly."""

from collections.abc import Sequence
from typing import ClassVar

from ...models.detectors import load
from ...schemas.pictures import Picture
from ...schemas.posts import Post
from ..labels.names import CLASSES
from ..labels.sets import Shape
from .examiner import Examiner, Setting
from .figures import Share
from .marking import GRAVE, NOTHING, SERIOUS, SLIGHT, Marks


class Posts(Examiner):
    BUNDLES = ("posts",)
    MEASURES: ClassVar = {
        "recall": Share("Kilometre posts found", ("km found", "posts labelled"), "tenth"),
        "read_right": Share("Found and read exactly", ("read right", "with text"), "tenth"),
        "precision": Share("Reported posts that are right", ("posts right", "posts reported")),
        "gradient_recall": Share("Gradient posts found", ("gradient found", "gradient labelled")),
        "false_alarm_rate": Share(
            "Other signs taken for a post", ("taken for posts", "look-alikes"), lower_is_better=True
        ),
    }

    def __init__(self, setting: Setting) -> None:
        self._detector = load("posts", setting.folders)

    def mark(self, picture: Picture, marks: Marks) -> None:
        mark_posts(self._detector.look(picture).posts, marks)


def mark_posts(posts: Sequence[Post], marks: Marks) -> None:
    marks.matched([post for post in posts if post.kind == "km"], marks.shapes(["km"]), "posts")
    outcome = marks.matched(posts, marks.shapes(CLASSES["posts"]))
    for post, shape in outcome.labels:
        called = post.kind if post else NOTHING
        marks.book.confusion[shape.label, called] += 1
        marks.count({f"{shape.label} found": called == shape.label})
        if shape.label == "km":
            marks.count({"posts labelled": 1, "with text": bool(shape.text)})
        else:
            marks.count({f"{shape.label} labelled": 1, "look-alikes": 1, "taken for posts": called == "km"})
        if post and called == "km":
            _reported(post, shape, marks)
        elif post and shape.label == "km":
            marks.wrong(f"{_words(shape)} taken for {called} {post.text}", SLIGHT, shape, post)
        elif shape.label == "km":
            marks.missed(f"Missed: {_words(shape)}", SLIGHT, shape, posts)
    for post in outcome.false:
        marks.book.confusion[NOTHING, post.kind] += 1
        if post.kind == "km":
            _reported(post, None, marks)


def _reported(post: Post, shape: Shape | None, marks: Marks) -> None:
    """A post whose label has no text is right if it is found."""
    face = shape and shape.text and _face(shape.text)
    right = shape is not None and shape.label == "km" and face in (None, "", post.text)
    marks.count({"posts reported": 1, "posts right": right, "read right": right and bool(face)})
    marks.book.ranked["posts"].append((post.score, right))
    if face or not right:
        marks.book.chances.append((post.score, right))
    if not right:
        what = f"{_words(shape) if shape else 'Nothing labelled,'} read as km {post.text} ({post.score:.0%})"
        marks.wrong(what, GRAVE if shape else SERIOUS, shape, post)


def _face(text: str) -> str:
    """As the reader gives it."""
    return "/".join(text.strip().splitlines()).replace(" ", "").replace(",", ".").upper()


def _words(shape: Shape) -> str:
    return f"{shape.label} {shape.text or ''}".strip()
