"""A line as its owner describes it: chain breaks and the register of surveyed posts."""

import re
import unicodedata
from itertools import pairwise
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from .record import Record

_PLUS = re.compile(r"(-?)[A-Z]{0,3}([0-9]{1,5})\+([0-9]{1,3}(?:\.[0-9]+)?)")
_KILOMETRES = re.compile(r"(?:KM)?(-?[0-9]{1,5}(?:\.[0-9]+)?)(?:KM)?")


def parse_chainage(text: str) -> float:
    """Metres, from `K123+456.7`, `DK123+456.7` or kilometres as `123.4567`."""
    plain = "".join(unicodedata.normalize("NFKC", text).upper().replace(",", ".").split())
    if match := _PLUS.fullmatch(plain):
        return round((-1 if match[1] else 1) * (int(match[2]) * 1000 + float(match[3])), 4)
    if match := _KILOMETRES.fullmatch(plain):
        return round(float(match[1]) * 1000, 4)
    raise ValueError(f"{text!r} is not a chainage: write it as K123+456.7, or in kilometres as 123.4567")


def format_chainage(chainage_m: float, decimals: int = 0) -> str:
    """`K123+457`, or `K123+456.7` with one decimal."""
    rounded = round(chainage_m, decimals)
    kilometres, metres = divmod(abs(rounded), 1000)
    width = 3 + (decimals + 1 if decimals else 0)
    return f"{'-' if rounded < 0 else ''}K{kilometres:.0f}+{metres:0{width}.{decimals}f}"


def _from_text(value: object) -> object:
    return parse_chainage(value) if isinstance(value, str) else value


Chainage = Annotated[float, BeforeValidator(_from_text)]
"""Metres as a number, or text such as `K123+456.7`."""


class ChainBreak(Record):
    """One spot with two chainages, written `K50+622.760 = K50+621.166` as met facing rising chainage."""

    before_m: Chainage
    """Where the old count stops."""
    after_m: Chainage
    """Where the new count starts. Lower than `before_m` makes a long chain, in which values repeat."""

    @model_validator(mode="before")
    @classmethod
    def _from_equation(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        sides = unicodedata.normalize("NFKC", value).split("=")
        if len(sides) != 2:
            raise ValueError(f"{value!r} is not a chain break: write it as K50+622.760 = K50+621.166")
        return {"before_m": sides[0], "after_m": sides[1]}

    def __str__(self) -> str:
        return f"{format_chainage(self.before_m, 3)} = {format_chainage(self.after_m, 3)}"


class SurveyedPost(Record):
    """Where a post really stands."""

    shows_m: Chainage
    """The chainage that the post stands for."""
    stands_m: Chainage
    """Its surveyed chainage."""
    stretch: int = Field(default=0, ge=0)
    """Inside a long chain, which of the repeated stretches: 0 is the first, facing rising chainage."""

    @model_validator(mode="after")
    def _near_its_value(self) -> Self:
        if abs(self.stands_m - self.shows_m) > 500:
            raise ValueError(
                f"the post {format_chainage(self.shows_m)} cannot stand at {format_chainage(self.stands_m)}: "
                "a number is in metres, and text is K123+456.7 or kilometres"
            )
        return self


class Line(Record):
    """What is known of a line beforehand. Nothing has to be."""

    breaks: tuple[ChainBreak, ...] = ()
    """Chain breaks, such as "K50+622.760 = K50+621.166", in the order met facing rising chainage."""
    posts: tuple[SurveyedPost, ...] = ()
    """Surveyed posts, such as {shows_m = "K12+000", stands_m = "K12+003.4"}. Others count at face value."""

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for first, second in pairwise(self.breaks):
            if second.before_m <= first.after_m:
                raise ValueError(
                    f"the chain break {second} cannot follow {first}: "
                    "list breaks in the order met facing rising chainage"
                )
        seen: set[tuple[float, int]] = set()
        for post in self.posts:
            if (post.shows_m, post.stretch) in seen:
                raise ValueError(f"the post {format_chainage(post.shows_m)} is in the register twice")
            seen.add((post.shows_m, post.stretch))
        return self
