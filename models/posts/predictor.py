"""The kilometre-post detector's two steps."""

import itertools
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self, cast

from ...schemas.bundles import BoxSpec, ReaderSpec
from ...schemas.pictures import BoxXyxy, Picture
from ...schemas.posts import Candidate, Post, PostKind, Search
from ..boxes import BoxFinder, Found, distinct
from ..bundles import Bundle
from ..loading import EngineOf, Loadable
from ..pixels import overview
from .reading import Reader, Reading
from .visibility import whys_unseen

SHIPPED = Path(__file__).parent / "weights"
LONG_SIDE_PX = 960
"""The most at which a finder searches."""
_MOST_CANDIDATES = 16
"""Bounds the work on a frame full of signs."""
_SMALL_PX, _SMALL_THRESHOLD = 40, 0.56
"""A small box that the finder doubts is nearly always clutter, and a post will come nearer."""


class PostPredictor(Loadable):
    FOLDER = SHIPPED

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
        small = [Picture(pixels=overview(it, side_px), source_size_wh=it.source_size_wh) for it in pictures]
        found = [_worth_reading(boxes) for boxes in self.finder.find(small)]
        whys = iter(whys_unseen([it.pixels for it, signs in zip(small, found, strict=True) if not signs]))
        return [Search(candidates=signs, unseen=None if signs else next(whys)) for signs in found]

    def read(self, picture: Picture, candidates: Sequence[Candidate]) -> list[Post]:
        """The candidates that prove to be whole signs, best first. `picture` is at full resolution."""
        return self.read_all([picture], [candidates])[0]

    def read_all(
        self, pictures: Sequence[Picture], candidates: Sequence[Sequence[Candidate]]
    ) -> list[list[Post]]:
        signs = [
            (picture.pixels, sign.box)
            for picture, own in zip(pictures, candidates, strict=True)
            for sign in own
        ]
        readings = iter(self.reader.read(signs))
        return [
            self._posts(picture, itertools.islice(readings, len(own)))
            for picture, own in zip(pictures, candidates, strict=True)
        ]

    def _posts(self, picture: Picture, readings: Iterable[tuple[BoxXyxy, Reading]]) -> list[Post]:
        posts = [
            Post(
                box=_rounded(box),
                kind=cast(PostKind, reading.label),
                text=reading.text,
                score=round(reading.score, 6),
            )
            for box, reading in readings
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
