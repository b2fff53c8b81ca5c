"""The kilometre-post detector's two steps."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self, cast

from ...schemas.bundles import BoxSpec, ReaderSpec
from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.posts import Candidate, Post, PostKind, Search
from ..boxes import BoxFinder, Found, distinct, shrunk
from ..bundles import Bundle
from ..loading import EngineOf, Loadable
from .reading import Reader
from .visibility import why_unseen

SHIPPED = Path(__file__).parent / "weights"
_MOST_CANDIDATES = 16
"""Bounds the work on a frame full of signs."""
_SMALL_PX, _SMALL_THRESHOLD = 40, 0.56
"""A small box that the finder doubts is nearly always clutter, and a post will come nearer."""


class PostPredictor(Loadable):
    FOLDER = SHIPPED
    LONG_SIDE_PX = 960
    """`detect` needs a frame no larger than this."""

    def __init__(self, finder: BoxFinder, reader: Reader, checksum: str) -> None:
        self.finder, self.reader, self.checksum = finder, reader, checksum

    @classmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self:
        finder, reader = bundle.spec("finder", BoxSpec, "posts"), bundle.spec("reader", ReaderSpec, "posts")
        return cls(
            BoxFinder(finder, engine_of("finder")),
            Reader(reader, engine_of("reader")),
            bundle.checksum,
        )

    def detect(self, pictures: Sequence[Picture]) -> list[Search]:
        """Errs towards finding too much: `read` sees four times the pixels, and has the last word."""
        side_px = self.finder.spec.long_side_px
        small = [
            Picture(pixels=shrunk(each.pixels, side_px), source_size_wh=each.source_size_wh)
            for each in pictures
        ]
        return [
            Search(candidates=candidates, unseen=None if candidates else why_unseen(picture.pixels))
            for picture, candidates in zip(small, map(_worth_reading, self.finder.find(small)), strict=True)
        ]

    def read(self, picture: Picture, candidates: Sequence[Candidate]) -> list[Post]:
        """The candidates that prove to be whole signs, best first. `picture` is at full resolution."""
        posts = [
            Post(
                box=_rounded(box),
                kind=cast(PostKind, reading.label),
                text=reading.text,
                score=round(reading.score, 6),
            )
            for box, reading in self.reader.read(picture.pixels, [candidate.box for candidate in candidates])
            if reading.score >= self.reader.spec.threshold and reading.text and _whole(box, picture)
        ]
        return [
            posts[index] for index in distinct([post.box for post in posts], [post.score for post in posts])
        ]


def _worth_reading(found: Sequence[Found]) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(box=box, kind=cast(PostKind, label), score=score)
        for box, label, score in found[:_MOST_CANDIDATES]
        if score >= _SMALL_THRESHOLD or max(box[2] - box[0], box[3] - box[1]) >= _SMALL_PX
    )


def _whole(box: BoxXyxy, picture: Picture) -> bool:
    """A face that the frame's edge cuts may have lost a digit, and would read as another number."""
    (x1, y1, x2, y2), (width, height) = box, picture.source_size_wh
    return 1 < x1 < x2 < width - 1 and 1 < y1 < y2 < height - 1


def _rounded(box: BoxXyxy) -> BoxXyxy:
    x1, y1, x2, y2 = (round(edge, 2) for edge in box)
    return x1, y1, x2, y2
