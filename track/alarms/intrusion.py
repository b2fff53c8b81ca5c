"""Something in the clearance zone or the warning zone ahead of a train."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...schemas.clearance import ClearanceRules, Placement
from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark
from ...schemas.pictures import BoxXyxy
from ...schemas.rails import Obstacle
from ..clearance import on_ground, outline, place_on
from ..corridor import Corridor
from .following import Spot, Thing
from .rule import Outline, Rule
from .views import alike, rails_of, signature_of, travelled_m

_SEEN_GONE_S = 2.0
_INSIDE = 0.8
_NAMES = {"person": "A person", "vehicle": "A vehicle", "animal": "An animal", "unknown": "An object"}


class _Sighting(NamedTuple):
    obstacle: Obstacle
    placement: Placement
    spot: Spot


class Intrusion(Rule):
    """One frame is enough to raise an alarm. It clears only if the thing's place is then seen empty: a thing
    that the train has merely passed may still be there."""

    VIEWS = ("forward",)
    DETECTORS = ("rails",)

    things: list[Thing] = []  # noqa: RUF012

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        if not (look.found or self.things):
            return
        at, scene = look.at, signature_of(look).samples
        followed: list[tuple[Thing, float | None]] = []
        for thing in self.things:
            gone_m = travelled_m(thing.at, at)
            gone_m = 0 if gone_m is None and alike(thing.scene, scene) else gone_m
            if not thing.is_over(at, gone_m):
                followed.append((thing, gone_m))
            elif thing.empty_s >= _SEEN_GONE_S:
                yield Gone(case=thing.case)
        self.things = [thing for thing, _ in followed]

        sightings = _sightings(look, config.rules.clearance)
        known = _pair(followed, sightings, look)
        for thing, gone_m in followed:
            if look.unseen is None and not any(thing is other for other in known.values()):
                thing.missed(at, gone_m)
        for index, sighting in enumerate(sightings):
            if (thing := known.get(index)) is None:
                case = f"{at.frame_id}.{index}"
                thing = Thing(case=case, at=at, spot=sighting.spot, scene=scene, path=[])
                self.things.append(thing)
            fresh = thing.is_fresh(at, sighting.spot, sighting.placement.intrudes)
            thing.seen(at, sighting.spot, scene, sighting.placement.intrudes)
            yield _mark(thing, sighting, look, fresh)

    @classmethod
    def outlines(cls, look: Look, camera: str, config: Config) -> list[Outline]:
        rails, rules = rails_of(look), config.rules.clearance
        return [
            (outline(rails, rules.warning_m, look.size_wh, rules), "warning"),
            (outline(rails, rules.clearance_m, look.size_wh, rules), "clearance"),
        ]


def _sightings(look: Look, rules: ClearanceRules) -> list[_Sighting]:
    """Those in a zone: the ones that intrude first, then the largest."""
    if not look.found or (track := Corridor.between(rails_of(look))) is None:
        return []
    sightings: list[_Sighting] = []
    for obstacle in map(Obstacle.model_validate, look.found):
        placement = place_on(track, obstacle.box, look.size_wh, rules)
        if placement.zone != "outside":
            left_m, right_m, metres_per_px = on_ground(track, obstacle.box, rules)
            height_m = (obstacle.box[3] - obstacle.box[1]) * metres_per_px
            across_m, width_m = (left_m + right_m) / 2, right_m - left_m
            spot = Spot(obstacle.kind, placement.distance_m or 0, across_m, width_m, height_m)
            sightings.append(_Sighting(obstacle, placement, spot))
    sightings.sort(
        key=lambda each: (not each.placement.intrudes, -_area(each.obstacle.box), each.obstacle.box)
    )
    return [each for i, each in enumerate(sightings) if not any(_is_part(each, it) for it in sightings[:i])]


def _area(box: BoxXyxy) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)


def _is_part(part: _Sighting, whole: _Sighting) -> bool:
    """A second box on one thing. A person in front of a lorry is a thing of their own."""
    a, b = part.obstacle.box, whole.obstacle.box
    shared = _area((max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])))
    return part.obstacle.kind in (whole.obstacle.kind, "unknown") and shared >= _INSIDE * _area(a)


def _pair(
    followed: Sequence[tuple[Thing, float | None]], sightings: Sequence[_Sighting], look: Look
) -> dict[int, Thing]:
    """The best fits first. Two sightings in one frame are never the same thing."""
    fits = sorted(
        (mismatch, number, index)
        for number, (thing, gone_m) in enumerate(followed)
        for index, sighting in enumerate(sightings)
        if (mismatch := thing.mismatch(look.at, sighting.spot, gone_m)) is not None
    )
    paired: dict[int, int] = {}
    for _, number, index in fits:
        if index not in paired and number not in paired.values():
            paired[index] = number
    return {index: followed[number][0] for index, number in paired.items()}


def _mark(thing: Thing, sighting: _Sighting, look: Look, fresh: bool) -> Mark:
    obstacle, placement, _ = sighting
    (left, top, right, bottom), (width, height) = obstacle.box, look.size_wh
    is_whole = min(left, top, width - right, height - bottom) > 2
    return Mark(
        case=thing.case,
        at=look.at,
        kind="intrusion",
        cause=obstacle.kind,
        message=f"{_NAMES[obstacle.kind]} in the {placement.zone} zone",
        severity="critical" if placement.intrudes else "warning",
        quality=round((bottom - top) * obstacle.score * (1 if is_whole else 0.3), 2),
        box=obstacle.box,
        distance_m=placement.distance_m,
        fresh=fresh,
    )
