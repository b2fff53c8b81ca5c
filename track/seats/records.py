"""How a frame's fasteners and clips are stored. Nearly all are sound, so those are short rows of numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import JsonValue, TypeAdapter

from ...schemas.evidence import Look
from ...schemas.pictures import BoxXyxy
from ...schemas.trackbed import Clip, ClipSearch, Fastener, FastenerSearch, FastenerState, Rail

FASTENERS, CLIPS = "fasteners", "clips"
_ROWS = TypeAdapter(list[tuple[float, ...]])
_BOXES = TypeAdapter(list[BoxXyxy])


class Stored(NamedTuple):
    found: list[dict[str, JsonValue]]
    """Each `Fastener` or `Clip` that is not plainly sound."""
    measured: dict[str, JsonValue]
    """`rails`: boxes. `sound`: a box and the score for each of the others, and a clip's offset."""


class Part(NamedTuple):
    """A fastener, or a clip whose offset could be measured."""

    box: BoxXyxy
    score: float
    state: FastenerState = "normal"
    review: bool = False
    offset: float | None = None


def fastener_record(search: FastenerSearch) -> Stored:
    sound = [each for each in search.fasteners if each.state == "normal" and not each.review]
    others = [each for each in search.fasteners if each.state != "normal" or each.review]
    return _stored(search.rails, others, [_row(each.box, each.score) for each in sound])


def clip_record(search: ClipSearch) -> Stored:
    rows = [_row(each.box, each.score, each.offset or 0) for each in search.clips if each.engaged]
    return _stored(search.rails, [each for each in search.clips if not each.engaged], rows)


def rails_in(look: Look) -> list[BoxXyxy]:
    return _BOXES.validate_python(look.measured.get("rails", []))


def grain_in(look: Look) -> str | None:
    return grain if isinstance(grain := look.measured.get("grain"), str) else None


def parts_in(look: Look) -> list[Part]:
    parts = [
        Part((x1, y1, x2, y2), score, offset=offset[0] if offset else None)
        for x1, y1, x2, y2, score, *offset in _ROWS.validate_python(look.measured.get("sound", []))
    ]
    if look.detector == FASTENERS:
        return parts + [Part(**dict(Fastener.model_validate(each))) for each in look.found]
    clips = map(Clip.model_validate, look.found)
    return parts + [
        Part(each.box, each.score, offset=each.offset) for each in clips if each.offset is not None
    ]


def _stored(rails: Sequence[Rail], others: Sequence[Fastener | Clip], sound: list[JsonValue]) -> Stored:
    measured: dict[str, JsonValue] = {"rails": [_row(rail.box) for rail in rails], "sound": sound}
    return Stored([each.model_dump(mode="json") for each in others], measured)


def _row(box: BoxXyxy, *numbers: float) -> JsonValue:
    return [*(round(edge) for edge in box), *(round(number, 3) for number in numbers)]
