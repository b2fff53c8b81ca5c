"""What the face of a post can mean."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

Form = Literal["explicit", "whole", "pointless", "part"]
"""
explicit: `12.5`, `123/4`, `K123+400`, which little else looks like.
whole: `13` as a kilometre, which speed boards, signals and masts look like too.
pointless: `131` as 13.1 whose decimal point was not seen.
part: `4` or `½`, the metres past a kilometre that the post does not show.
"""

_PLUS = re.compile(r"[A-Z]{0,3}([0-9]{1,4})/?\+/?([0-9]{3})")
_POINT = re.compile(r"([0-9]{1,4})(?:\.([0-9]{1,3})|/\.?([0-9]))")
_KILOMETRE = re.compile(r"D?K([0-9]{1,4})")
_NUMBER = re.compile(r"[0-9]{1,5}")


class Meaning(NamedTuple):
    form: Form
    shown_m: float


@lru_cache(4096)
def tidy(text: str) -> str:
    """One spelling for each face, so that `12,5` and `12.5` vote together."""
    plain = unicodedata.normalize("NFKC", text).replace("1\N{FRACTION SLASH}2", "½")
    return "".join(plain.upper().replace(",", ".").split())


@lru_cache(4096)
def bare(text: str) -> str:
    """Without the decimal point, which a small board easily loses."""
    return tidy(text).replace(".", "")


def meanings(text: str) -> list[Meaning]:
    """Everything that a face may say, the plainest first. Empty if it is no kilometre post's face."""
    text = tidy(text)
    if text == "½":
        return [Meaning("part", 500)]
    if match := _PLUS.fullmatch(text):
        return [Meaning("explicit", int(match[1]) * 1000 + int(match[2]))]
    if match := _POINT.fullmatch(text):
        return [Meaning("explicit", int(match[1]) * 1000 + int((match[2] or match[3]).ljust(3, "0")))]
    if match := _KILOMETRE.fullmatch(text):
        return [Meaning("explicit", int(match[1]) * 1000)]
    if not _NUMBER.fullmatch(text):
        return []
    number = int(text)
    if len(text) > 1:
        return [Meaning("whole", number * 1000), Meaning("pointless", number * 100)]
    return [Meaning("whole", number * 1000), *([Meaning("part", number * 100)] if number else [])]


def one_slip_apart(first_m: float, second_m: float) -> bool:
    """Whether two chainages, in hundreds of metres, differ by one digit changed, lost or added."""
    short, long = sorted((f"{round(value_m / 100):02}" for value_m in (first_m, second_m)), key=len)
    if len(short) == len(long):
        return sum(a != b for a, b in zip(short, long, strict=True)) == 1
    return any(long[:i] + long[i + 1 :] == short for i in range(len(long)))
