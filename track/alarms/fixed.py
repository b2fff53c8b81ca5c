"""A fixed camera's intrusions: what comes into its zone and is no passing train."""

from collections.abc import Iterator, Sequence

from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark
from ...schemas.fixed import Change, FixedRules, Sight
from ...schemas.pictures import BoxXyxy
from ..boxes import share_within
from ..doubt import seen_empty
from ..things import Thing
from .rule import Outline, Rule

_LEAST_FRAMES = 3
"""Flakes, drops and insects are seen once or twice."""
_LOST_FRAMES, _LOST_S = 2, 1.5
_TRAIN_MARGIN, _BESIDE = 0.25, 0.5
"""Of a box's height."""
_MOST_THINGS = 60
_EVERY_FRAME_FOR_S, _THEN_EVERY_S = 60, 10
"""Evidence thins out, since a rock may lie for days."""
_WANDERED_OFF_S = 60
_PATIENCE, _MOST_PATIENCE_S = 0.1, 120
"""What has lain long must stay away for this share of that time, since poor light can hide it for a while."""
_WORDS = {"person": "A person", "vehicle": "A vehicle", "animal": "An animal", "unknown": "Something"}


class FixedIntrusions(Rule):
    VIEWS = ("fixed",)
    DETECTORS = ("rails",)

    things: list[Thing] = []  # noqa: RUF012  Pydantic copies it.
    last_s: float | None = None
    size_wh: tuple[int, int] | None = None

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        time_s, rules = look.at.time_s, config.rules.fixed
        step_s, self.last_s = 0 if self.last_s is None else time_s - self.last_s, time_s
        if look.unseen:
            return
        self._resize(look.size_wh)
        sight = Sight.model_validate({"changes": look.found, "doubt": look.measured.get("doubt", "")})
        trains = [each.box for each in sight.changes if each.size == "train"]
        trains += [thing.last.box for thing in self.things if thing.train and not thing.raised]
        away = {
            thing.case
            for thing in self.things
            if thing.empty_frames >= _LOST_FRAMES and time_s - thing.last_s > _LOST_S
        }
        followed = self._follow(sight.changes, trains, look, step_s)

        kept = []
        for thing in self.things:
            if thing.case in followed:
                thing.raised = thing.raised or (_alarming(thing, rules) and not self._beside_an_alarm(thing))
                if thing.raised and thing.rested_s >= rules.stay_s and thing.resting_frames >= _LEAST_FRAMES:
                    thing.stood = thing.resting.box
                if thing.raised:
                    yield from _marks(thing, step_s, config.camera(camera).chainage_m, thing.case in away)
            else:
                thing.missed(step_s)
                if not thing.raised:
                    if thing.missed_frames >= _LOST_FRAMES and time_s - thing.last_s > _LOST_S:
                        continue
                elif _gone(thing, sight, bool(trains), look, step_s, rules):
                    yield Gone(case=thing.case)
                    continue
            kept.append(thing)
        self.things = kept

    def _follow(
        self, changes: Sequence[Change], trains: Sequence[BoxXyxy], look: Look, step_s: float
    ) -> set[str]:
        """Gives each change to the thing that it best carries on, or to a new one. Returns their cases."""
        free, followed = dict(enumerate(changes)), set[str]()
        # A train comes in pieces, and throws its shadow and its lights about. They begin nothing.
        of_train = {
            index
            for index, change in free.items()
            if change.size != "train"
            and any(share_within(change.box, box, _TRAIN_MARGIN) > 0.3 for box in trains)
        }
        pairs = [
            (thing.raised, affinity, -place, index)
            for place, thing in enumerate(self.things)
            for index, change in free.items()
            if (thing.raised or thing.train or index not in of_train)
            and (affinity := thing.affinity(change, look.at.time_s))
            > (0.3 * (index in of_train) if thing.raised else 0)
        ]
        for _, _, place, index in sorted(pairs, reverse=True):
            if index in free and (thing := self.things[-place]).case not in followed:
                thing.seen(free.pop(index), look.at, step_s)
                followed.add(thing.case)
        for index, change in free.items():
            if index not in of_train and not change.faint and len(self.things) < _MOST_THINGS:
                thing = Thing.begin(f"fixed {look.at.frame_id}.{index}", change, look.at.time_s)
                thing.seen(change, look.at, 0)
                self.things.append(thing)
                followed.add(thing.case)
        return followed

    def _beside_an_alarm(self, thing: Thing) -> bool:
        """It may be another piece of the same thing. It gets its own alarm if the two part."""
        boxes = (box for other in self.things if other.raised for box in (other.last.box, other.stood) if box)
        return any(share_within(thing.last.box, box, _BESIDE) > 0.1 for box in boxes)

    def _resize(self, size_wh: tuple[int, int]) -> None:
        """A camera may come back at another resolution, with the rock still there."""
        if self.size_wh and self.size_wh != size_wh:
            for thing in self.things:
                thing.scale(size_wh[0] / self.size_wh[0])
        self.size_wh = size_wh

    @classmethod
    def outlines(cls, look: Look, camera: str, config: Config) -> list[Outline]:
        zone, (width, height) = config.camera(camera).zone, look.size_wh
        return [([(x * width, y * height) for x, y in (*zone, zone[0])], "clearance")] if zone else []


def _alarming(thing: Thing, rules: FixedRules) -> bool:
    rested = thing.resting_frames >= _LEAST_FRAMES
    if thing.train:
        return rested and thing.rested_s >= rules.train_stop_s
    if thing.small_frames >= _LEAST_FRAMES and thing.seen_s >= rules.confirm_s:
        return True
    # A distant train with a yellow front is taken for a person too, but it does not keep its height.
    if thing.kind == "person" and len(thing.kinds) >= _LEAST_FRAMES:
        return min(max(thing.rested_s, thing.last_s - thing.height_since_s), thing.seen_s) >= rules.stay_s
    return rested and min(thing.rested_s, thing.seen_s) >= rules.stay_s


def _marks(thing: Thing, step_s: float, chainage_m: float | None, fresh: bool) -> Iterator[Mark]:
    sightings, thing.sightings = thing.sightings, []
    turned = thing.last_s // _THEN_EVERY_S != (thing.last_s - step_s) // _THEN_EVERY_S
    if len(sightings) == 1 and thing.rested_s > _EVERY_FRAME_FOR_S and not (turned or fresh):
        return
    for at, change in sightings:
        yield Mark(
            case=thing.case,
            at=at,
            kind="intrusion",
            cause=thing.kind,
            message="Something as large as a train is standing in the zone."
            if thing.train
            else f"{_WORDS[thing.kind]} is in the zone.",
            severity="critical",
            quality=round(change.score, 1),
            box=change.box,
            chainage_m=chainage_m,
            fresh=fresh,
        )


def _gone(thing: Thing, sight: Sight, train: bool, look: Look, step_s: float, rules: FixedRules) -> bool:
    """Only frames that show its place count: not those in which a train or the dark hides it."""
    box = thing.stood or thing.last.box
    hidden = any(share_within(box, change.box) > 0.3 for change in sight.changes)
    wandered_off = not thing.stood and not train and look.at.time_s - thing.last_s > _WANDERED_OFF_S
    if not hidden and (wandered_off or seen_empty(sight.doubt, box, look.size_wh)):
        thing.empty_s, thing.empty_frames = round(thing.empty_s + step_s, 3), thing.empty_frames + 1
    needed_s = max(rules.clear_s, min(_PATIENCE * (thing.last_s - thing.first_s), _MOST_PATIENCE_S))
    return thing.empty_frames >= _LEAST_FRAMES and thing.empty_s >= needed_s
