"""What a sign says, from several readings of it."""

import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..schemas.posts import Post, PostKind
from .faces import tidy

_RIVALS = 10
"""How many other texts a reading's doubt is spread over."""
_ECHO = 0.6
"""What each further reading of the same text counts for, against the one before: a misreading repeats."""


class Vote(NamedTuple):
    confidence: float
    kind: PostKind
    text: str


def vote(posts: Iterable[Post]) -> Vote:
    """The likeliest kind and text, with the probability that both are right."""
    odds: defaultdict[tuple[PostKind, str], list[float]] = defaultdict(list)
    for post in posts:
        score = min(max(post.score, 1e-3), 1 - 1e-4)
        odds[post.kind, tidy(post.text)].append(math.log(_RIVALS * score / (1 - score)))
    for kind, text in sorted(odds):
        # A decimal point is lost far more often than made up, so `131` speaks for `13.1`.
        if "." in text:
            odds[kind, text] += odds.pop((kind, text.replace(".", "")), [])
    weights = {
        face: math.exp(sum(each * _ECHO**rank for rank, each in enumerate(sorted(values, reverse=True))))
        for face, values in odds.items()
        if values
    }
    total = math.fsum(weights.values()) + _RIVALS
    return max(Vote(weight / total, *face) for face, weight in weights.items())
