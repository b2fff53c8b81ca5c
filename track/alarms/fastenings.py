"""A faulty fastener or a loose clip: one alarm a seat, whichever frames, cameras and detectors saw it."""

from collections.abc import Iterator

from pydantic import Field

from ...schemas.config import Config
from ...schemas.evidence import Look, Mark
from ..seats.faults import LOOSE, Faults
from ..seats.peers import Peers
from ..seats.records import CLIPS, FASTENERS
from ..seats.viewpoint import Glance, Sighting, Viewpoint
from ..seats.votes import SAME_ALONG_M, Seat, Verdict, in_one_row, vote
from .rule import Rule

_POOLED_M = 3.0
"""Cameras this close together vote on a seat together. Over more, the odometer may be out by a sleeper."""
_REMEMBERED_M, _REMEMBERED_FRAMES = 100.0, 100
_RESET_M = 5.0
"""An odometer that goes back by this much more than a picture's length has been reset."""


class Fastenings(Rule):
    """A seat is judged once it has passed out of view."""

    VIEWS = ("downward",)
    DETECTORS = (FASTENERS, CLIPS)

    viewpoints: dict[str, Viewpoint] = Field(default_factory=dict)
    latest: dict[str, tuple[float | None, float, float]] = Field(default_factory=dict)
    """By camera: its last frame's odometer and reach."""
    inspected: dict[str, float] = Field(default_factory=dict)
    """By camera: the time of the last frame that the fastener detector has looked at."""
    seats: list[Seat] = Field(default_factory=list)
    peers: dict[str, Peers] = Field(default_factory=dict)
    faults: Faults = Field(default_factory=Faults)

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark]:
        if look.camera not in self.viewpoints:
            self.viewpoints[look.camera] = Viewpoint()
        for glance in self.viewpoints[look.camera].see(look, config):
            yield from self._take(glance, config)

    def so_far(self, config: Config) -> Iterator[Mark]:
        marks: list[Mark] = []
        for _, viewpoint in sorted(self.viewpoints.items()):
            for glance in viewpoint.release(config):
                marks += self._take(glance, config)
        for seat in self.seats:
            marks += self._judge(seat, config)
        for _, peers in sorted(self.peers.items()):
            for seat in peers.loose_so_far():
                marks += self._loose(seat, config)
        yield from (mark.model_copy(update={"tentative": True}) for mark in marks)

    def _take(self, glance: Glance, config: Config) -> Iterator[Mark]:
        look, odometer_m, (low_m, high_m) = glance.look, glance.odometer_m, glance.reach_m
        last_m = self.latest.get(look.camera, (None,))[0]
        self.latest[look.camera] = odometer_m, low_m, high_m
        pool = [name for name in self.latest if _vote_together(name, look.camera, config)]
        ends_m = [(odometer_m or 0) + end_m for name in pool for end_m in self.latest[name][1:]]
        from_m, to_m = min(ends_m) - SAME_ALONG_M, max(ends_m) + SAME_ALONG_M
        own: list[Seat] = []
        seats, self.seats = self.seats, []
        for seat in seats:
            if seat.first.camera in pool:
                seat.tentative |= glance.after_gap and look.detector == FASTENERS
                in_view = glance.overlaps and seat.picture is None and from_m <= seat.first.run_m <= to_m
                if not (in_view or seat.first.at == look.at):
                    yield from self._judge(seat, config)
                    continue
                own.append(seat)
            self.seats.append(seat)
        if odometer_m is not None and last_m is not None and last_m - odometer_m > _RESET_M + high_m - low_m:
            self.faults.kept = []
        self._forget(glance)
        for sighting in _one_clip_a_seat(glance):
            if (seat := _known(own, sighting, glance.overlaps)) is None:
                seat = Seat(first=sighting, picture=look.at.frame_id if odometer_m is None else None)
                own.append(seat)
                self.seats.append(seat)
            seat.tentative |= glance.after_gap and look.detector == FASTENERS
            (seat.fasteners if look.detector == FASTENERS else seat.clips).append(sighting)
        if look.detector == FASTENERS:
            self.inspected[look.camera] = look.at.time_s

    def _forget(self, glance: Glance) -> None:
        reach_m = _REMEMBERED_M + max(abs(end_m) for each in self.latest.values() for end_m in each[1:])
        self.faults.kept = [
            each
            for each in self.faults.kept
            if (
                abs(glance.look.at.seq - each.where.at.seq) < _REMEMBERED_FRAMES
                if glance.odometer_m is None or each.picture
                else min(abs(glance.odometer_m - at_m) for at_m in each.span_m or [each.where.run_m])
                < reach_m
            )
        ]

    def _judge(self, seat: Seat, config: Config) -> Iterator[Mark]:
        if verdict := vote(seat.fasteners):
            yield from self.faults.add(seat, verdict, config)
        if (verdict and not verdict.review) or (offset := seat.offset()) is None:
            return
        if not seat.fasteners:
            # The fastener detector tells a seat from what only looks like one.
            if self.inspected.get(seat.first.camera, float("-inf")) >= seat.first.at.time_s:
                return
            seat.tentative = True
        if (limit := config.rules.fastenings.engagement_limit) is not None:
            loose = [seat] if offset > limit else []
        else:
            row = f"{seat.first.camera} {seat.first.row}"
            loose = self.peers.setdefault(row, Peers()).add(seat, offset)
        for each in loose:
            yield from self._loose(each, config)

    def _loose(self, seat: Seat, config: Config) -> Iterator[Mark]:
        return self.faults.add(seat, Verdict(LOOSE, False, seat.clips), config)


def _vote_together(one: str, other: str, config: Config) -> bool:
    """Only cameras that have been measured in do."""
    first, second = config.camera(one), config.camera(other)
    is_near = abs(first.offset_m - second.offset_m) <= _POOLED_M
    return one == other or (is_near and bool(first.metres_per_pixel and second.metres_per_pixel))


def _one_clip_a_seat(glance: Glance) -> list[Sighting]:
    """A second, less sure box beside a clip is a bolt or a stone, and would pass for a clip that has slid."""
    if glance.look.detector != CLIPS or not glance.overlaps:
        return glance.sightings
    kept: list[Sighting] = []
    for new in sorted(glance.sightings, key=lambda each: -each.part.score):
        if not any(old.row == new.row and abs(old.run_m - new.run_m) < SAME_ALONG_M for old in kept):
            kept.append(new)
    return kept


def _known(seats: list[Seat], new: Sighting, overlaps: bool) -> Seat | None:
    nearest, nearest_m = None, SAME_ALONG_M
    for seat in seats:
        if (apart_m := abs(seat.first.run_m - new.run_m)) >= SAME_ALONG_M:
            continue
        if is_shown := seat.is_shown_by(new):
            return seat
        if is_shown is None and overlaps and apart_m < nearest_m and in_one_row(seat.first, new):
            nearest, nearest_m = seat, apart_m
    return nearest
