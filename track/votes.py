"""What a sign says, from several readings of it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..schemas.posts import Post, PostKind
from .faces import bare, tidy

_RIVALS = 10
"""How many other texts a reading's doubt is spread over."""
_ECHO = 0.6
"""What each further reading of the same text counts for, against the one before: a misreading repeats."""
_POINT_UNSEEN_PX = 12
"""A face this narrow shows no decimal point. The chance of losing one falls with the square of the width."""

_Face = tuple[PostKind, str]


class Vote(NamedTuple):
    confidence: float
    kind: PostKind
    text: str


def _width_px(post: Post) -> float:
    return max(post.box[2] - post.box[0], 1)


def _log_odds(post: Post) -> float:
    score = min(max(post.score, 1e-3), 1 - 1e-4)
    return math.log(_RIVALS * score / (1 - score))


def _spelling_log_odds(post: Post) -> float:
    """A small `131` says little against `13.1`, however sure its digits are."""
    if "." in tidy(post.text):
        return _log_odds(post)
    return min(_log_odds(post), 2 * math.log(max(_width_px(post) / _POINT_UNSEEN_PX, 1)))


def _shares(evidence: Mapping[_Face, Iterable[float]], unread: float) -> list[Vote]:
    """`unread` is the weight of all the texts that no sighting gave."""
    weights = {
        face: math.exp(sum(each * _ECHO**rank for rank, each in enumerate(sorted(values, reverse=True))))
        for face, values in evidence.items()
    }
    total = math.fsum(weights.values()) + unread
    return [Vote(weight / total, *face) for face, weight in weights.items()]


def vote(posts: Sequence[Post]) -> list[Vote]:
    """Each kind and text that was read, the likeliest first, with the probability that both are right.

    The characters are voted on first, and then the decimal point among the readings that share them.
    """
    widest_px = max(map(_width_px, posts))
    characters: defaultdict[_Face, list[float]] = defaultdict(list)
    spellings: defaultdict[_Face, dict[_Face, list[float]]] = defaultdict(dict)
    for post in posts:
        # A far sighting shows nothing that a near one does not, so it has less say beside one.
        say = math.sqrt(_width_px(post) / widest_px)
        face: _Face = post.kind, bare(post.text)
        characters[face].append(say * _log_odds(post))
        spellings[face].setdefault((post.kind, tidy(post.text)), []).append(say * _spelling_log_odds(post))
    votes = (
        Vote(confidence * spelling.confidence, kind, spelling.text)
        for confidence, kind, text in _shares(characters, _RIVALS)
        for spelling in _shares(spellings[kind, text], 0)
    )
    return sorted(votes, reverse=True)
