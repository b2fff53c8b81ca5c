"""Keeps alarms in step with what the rules say, and decides which changes are worth an event."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from ...infra.alarms import frames, possessions, standing
from ...infra.alarms.changes import amend, revise
from ...infra.alarms.standing import Standing
from ...infra.defects import register
from ...infra.model_store.results import seen_by
from ...schemas.alarms import SEVERITIES, Alarm, Place
from ...schemas.evidence import Mark
from ...schemas.lines import format_chainage
from ...track.alarms.places import has_moved
from ...track.defects.matching import FURTHEST_M, could_be, spot_of
from ..rule_call import RuleCall
from .pictures import Illustrator
from .placing import Placer

_CLEARER = 1.25
"""A picture is replaced by one that is this much better, so an approach costs only a few."""
_ACTIVE = {"state": "active", "resolution": None}


@dataclass(frozen=True, kw_only=True)
class Statement:
    """What a rule now says of one thing."""

    camera: str
    best: Sequence[Mark]
    first_s: float
    last_s: float
    active: bool
    watch_id: int | None = None
    thing: str | None = None
    last_frame_id: int | None = None
    fresh: bool = False
    """There is evidence that whoever closed its alarm cannot have allowed for."""


class Keeper:
    def __init__(self, call: RuleCall) -> None:
        self._call, self._db, self._placer = call, call.db, Placer(call)
        self._illustrator = Illustrator(call)

    def state(self, old: Standing | None, new: Statement, *, afresh: bool = False) -> None:
        """With `afresh`, the mark that gave the alarm its picture and place is no longer among its own."""
        last_frame = frames.frame(self._db, new.last_frame_id) if new.last_frame_id else None
        fields = {
            "watch_id": new.watch_id,
            "thing": new.thing,
            "run_id": last_frame.run_id if last_frame else self._call.run_id,
            "first_seen_at": datetime.fromtimestamp(new.first_s, UTC),
            "last_seen_at": datetime.fromtimestamp(new.last_s, UTC),
        }
        if old is not None:
            self._update(old, new, fields, afresh)
        elif self._call.final or not all(mark.tentative for mark in new.best):
            self._raise(new, fields)

    def announce(self, alarm_id: int, message: str) -> None:
        revise(self._db, alarm_id, "raised", note="; ".join([message, *self._shelve(alarm_id, None)]))

    def clear(self, old: Standing) -> None:
        if old.alarm.state == "active":
            self._resolve(old.alarm.id, "gone")

    def note(self, old: Standing, note: str) -> None:
        revise(self._db, old.alarm.id, "updated", note=note)

    def withdraw(self, old: Standing) -> None:
        self._resolve(old.alarm.id, "withdrawn", {"thing": None})

    def merge(self, same: Sequence[Standing]) -> Standing | None:
        """They are one thing, and come oldest first. Returns the one that is kept."""
        for other in (each.alarm for each in same[1:]):
            kept = same[0].alarm
            ending = {"state": "cleared", "resolution": "merged", "merged_into": kept.id, "thing": None}
            amend(self._db, other.id, ending)
            revise(self._db, other.id, "merged", note=f"into alarm {kept.id}")
            if other.verdict and not kept.verdict:
                amend(self._db, kept.id, {"verdict": other.verdict})
                revise(self._db, kept.id, "reviewed", note=f"{other.verdict}: as alarm {other.id} was")
        return same[0] if same else None

    def place_again(self, since_s: float = -math.inf, limit: int | None = None) -> None:
        """The calibration has changed, and with it the place of the run's alarms."""
        for old in standing.seen_since(self._db, self._call.run_id, since_s, limit):
            if old.anchor and (moved := self._moved(old.alarm, old.anchor)):
                amend(self._db, old.alarm.id, dict(moved))
                notes = [_place_words(moved), *self._shelve(old.alarm.id, old.alarm.shelved_by)]
                revise(self._db, old.alarm.id, "updated", note="; ".join(notes))

    def _raise(self, new: Statement, fields: Mapping[str, object]) -> None:
        mark = new.best[0]
        place = self._placer.place(mark, new.camera) or Place()
        if mark.is_defect and not self._call.final and self._may_be_rejected(mark, place):
            return
        alarm_id = standing.add(self._db, {**fields, **_told_by(mark), **dict(place), "camera": new.camera})
        self._illustrate(alarm_id, new)
        # In the last pass, a defect is announced once it has been looked up among the known ones.
        if not (mark.is_defect and self._call.final):
            self.announce(alarm_id, mark.message)
        if not new.active:
            self._resolve(alarm_id, "gone")

    def _may_be_rejected(self, mark: Mark, place: Place) -> bool:
        """Then its alarm waits for the run's end, when its place is good enough to tell."""
        spot = spot_of(0, place, mark)
        from_m, to_m = (spot.chainage_m + way * (spot.uncertainty_m + FURTHEST_M) for way in (-1, 1))
        return any(
            could_be(spot, each)
            for each in register.rejected(self._db, self._call.run_id, place, from_m, to_m)
        )

    def _update(self, old: Standing, new: Statement, fields: Mapping[str, object], afresh: bool) -> None:
        alarm, anchor, mark = old.alarm, old.anchor, new.best[0]
        changes, notes = dict(fields), list[str]()
        if anchor is None or afresh or _outdoes(mark, anchor, self._call.final):
            changes |= {**_told_by(mark), "camera": new.camera}
            if anchor is None or (anchor.at, anchor.box) != (mark.at, mark.box) or not alarm.picture_url:
                self._illustrate(alarm.id, new)
            if (mark.severity, mark.message) != (alarm.severity, alarm.message):
                notes.append(f"{mark.severity}: {mark.message}")
            if moved := self._moved(alarm, mark):
                changes |= dict(moved)
                notes.append(_place_words(moved))
        elif self._call.final and not alarm.picture_url:
            self._illustrate(alarm.id, new)
        is_worse = SEVERITIES.index(mark.severity) > SEVERITIES.index(alarm.severity)
        is_worse &= not self._call.reprocessed  # The thing itself is as it was when people dealt with it.
        is_reopened = alarm.resolution == "closed" and (is_worse or new.fresh)
        if is_worse or is_reopened:
            changes |= {"acknowledged_by": None, "acknowledged_at": None}
        if is_reopened and not self._call.reprocessed:
            changes["verdict"] = None
        # A defect is gone because a later run saw it sound, which its own run's marks cannot undo.
        is_back = is_reopened or (new.active and alarm.resolution == "gone" and not mark.is_defect)
        if is_back:
            changes |= _ACTIVE
            notes.append("active again")
        amend(self._db, alarm.id, changes)
        if notes := notes + self._shelve(alarm.id, alarm.shelved_by):
            revise(self._db, alarm.id, "updated", note="; ".join(notes))
        if not new.active and (is_back or alarm.state == "active"):
            self._resolve(alarm.id, "gone")

    def _moved(self, alarm: Alarm, mark: Mark) -> Place | None:
        """Its new place, if that is news. When the run ends, any difference is."""
        old, new = (
            Place(**alarm.model_dump(include=set(Place.model_fields))),
            self._placer.place(mark, alarm.camera),
        )
        if new is None or self._call.final:
            return None if new == old else new
        # A few posts may fail to place what more of them have placed.
        return new if new.chainage_m is not None and has_moved(old, new) else None

    def _shelve(self, alarm_id: int, shelved_by: int | None) -> list[str]:
        if (possession_id := possessions.covering(self._db, alarm_id)) == shelved_by:
            return []
        amend(self._db, alarm_id, {"shelved_by": possession_id})
        return [f"shelved by possession {possession_id}" if possession_id else "no longer shelved"]

    def _illustrate(self, alarm_id: int, new: Statement) -> None:
        amend(self._db, alarm_id, {"model": seen_by(self._db, new.best[0])})
        if jpeg := self._illustrator.best_picture(new.best):
            standing.keep_picture(self._db, alarm_id, jpeg)

    def _resolve(self, alarm_id: int, resolution: str, also: Mapping[str, object] | None = None) -> None:
        amend(self._db, alarm_id, {"state": "cleared", "resolution": resolution, **(also or {})})
        revise(self._db, alarm_id, "resolved", note=resolution)


def _outdoes(mark: Mark, anchor: Mark, is_final: bool) -> bool:
    if is_final or mark.at == anchor.at or mark.severity != anchor.severity:
        return mark != anchor
    return mark.quality > max(_CLEARER * anchor.quality, anchor.quality)


def _told_by(mark: Mark) -> dict[str, object]:
    told = mark.model_dump(
        include={"kind", "cause", "message", "severity", "distance_m", "side", "length_m", "review"}
    )
    return {**told, "anchor": mark.model_dump(mode="json")}


def _place_words(place: Place) -> str:
    return (
        "place unknown" if place.chainage_m is None else f"placed at {format_chainage(place.chainage_m, 1)}"
    )
