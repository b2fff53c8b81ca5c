"""What a verdict says of a picture, and what the model saw in the rest of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from ...infra.verdicts import Observed, Sighting
from ...schemas.pictures import BoxXyxy
from ...track.boxes import iou
from ...training.labels.names import BACKGROUND
from ...training.labels.sets import Shape

_SAME_THING = 0.3
_SOUND = {"fasteners": "normal", "clips": "clip"}


class _Found(BaseModel):
    """What any detector stores of a thing."""

    box: BoxXyxy
    state: str | None = None
    kind: str | None = None
    label: str | None = None
    text: str | None = None
    review: bool = False


def shapes_of(detector: str, sightings: Sequence[Sighting], observed: Observed | None) -> list[Shape]:
    judged = [
        Shape.of_box(label, sighting.mark.box)
        for sighting in sightings
        if sighting.mark.box and (label := _label(sighting))
    ]
    checked: list[Shape] = []
    for shape in judged:
        # Two alarms on one thing may have opposite verdicts. Neither then counts.
        same = {other.label for other in judged if iou(shape.box, other.box) > _SAME_THING}
        if len(same) == 1 and not _is_among(shape, checked):
            checked.append(shape)
    seen = _seen(detector, observed) if observed else ()
    return checked + [replace(shape, unchecked=True) for shape in seen if not _is_among(shape, checked)]


def _is_among(shape: Shape, others: Sequence[Shape]) -> bool:
    return any(iou(shape.box, other.box) > _SAME_THING for other in others)


def _label(sighting: Sighting) -> str | None:
    """None where the verdict leaves the class open: a doubtful seat is faulty, or a covered one is not."""
    if sighting.verdict == "confirmed":
        return {"doubtful": None, "loose": "loose_clip"}.get(sighting.cause, sighting.cause)
    if sighting.verdict == "false" and sighting.cause != "covered":
        return _SOUND.get(f"{sighting.kind}s", BACKGROUND)
    return None


def _seen(detector: str, observed: Observed) -> Iterator[Shape]:
    for thing in map(_Found.model_validate, observed.found):
        label = thing.state or thing.kind or thing.label or _SOUND[detector]
        yield replace(Shape.of_box(label, thing.box), text="doubtful" if thing.review else thing.text)
    rows = observed.measured.get("sound") if detector in _SOUND else None
    for row in rows if isinstance(rows, list) else ():
        if isinstance(row, list):
            yield Shape.of_box(_SOUND[detector], _Found.model_validate({"box": row[:4]}).box)
