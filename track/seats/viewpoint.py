"""One downward camera, followed through a run: from boxes in its frames to places on the track."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...schemas.config import Camera, Config
from ...schemas.evidence import Look, Moment
from ...schemas.pictures import BoxXyxy
from ...schemas.seats import Hand, Side
from ...schemas.trackbed import MID_TRACK_HEADS, Travel
from ..footprint import Footprint, footprint
from .grain import repeats, shift
from .records import Part, grain_in, parts_in, rails_in

_STANDING_M = 0.04
_RECKONING_S = 1.0
"""For this long, a frame with no odometer value is placed by the vehicle's speed."""
_FURTHEST_M, _FURTHEST_SIZES = 0.35, 2.5
_MOST_HELD = 16
_STREAK = 3
_TELLING_SHIFT = 0.2
"""Of the picture. A smaller one is too coarse to give the scale."""
_OPPOSITE: dict[Travel, Travel] = {"up": "down", "down": "up", "left": "right", "right": "left"}


class Sighting(NamedTuple):
    at: Moment
    camera: str
    part: Part
    along_m: float
    """From the camera, the way the odometer rises."""
    run_m: float
    """By the odometer. With none, within the picture."""
    across_m: float
    """From the picture's middle."""
    rail: Hand | None
    side: Side | None
    row: str
    """Names its rail and its side of it in this camera's pictures, known or not."""
    margin: float
    """Its distance from the picture's nearest edge, in its own sizes, up to 1."""


class Glance(NamedTuple):
    """A look, placed."""

    look: Look
    sightings: list[Sighting]
    odometer_m: float | None
    reach_m: tuple[float, float]
    """The ends of the picture, from the odometer's reference point."""
    overlaps: bool
    """Its seats can be known again in other frames."""
    after_gap: bool
    """The frame before it has not been looked at."""


@dataclass(kw_only=True)
class Viewpoint:
    last: dict[str, Moment] = field(default_factory=dict)
    """By detector."""
    counted: dict[str, float] = field(default_factory=dict)
    """By detector, the odometer at the last frame that counted. A standing vehicle's repeats do not."""
    known: Moment | None = None
    """The last frame with an odometer value."""
    speed_mps: float = 0
    falling: bool | None = None
    rails: list[BoxXyxy] = field(default_factory=list)
    """The last that were seen."""
    grain: tuple[float, str, int] | None = None
    """The last, between its odometer and the number of faults in its frame."""
    streak: int = 0
    way: int = 0
    """1 if the vehicle moves up or left in the picture as the odometer rises, and -1 if down or right."""
    length_m: float | None = None
    """The picture's, as the grain tells it."""
    held: list[tuple[Look, float | None, bool]] = field(default_factory=list)
    """Looks wait here while it is not known which way the track moves."""

    def see(self, look: Look, config: Config) -> Iterator[Glance]:
        odometer_m, last = self._odometer(look.at), self.last.get(look.detector)
        after_gap = look.at.seq != (last.seq + 1 if last else 0)
        self.last[look.detector], grain, faults = look.at, grain_in(look), len(look.found)
        if odometer_m is not None and look.unseen is None:
            if abs(odometer_m - self.counted.get(look.detector, math.inf)) < _STANDING_M:
                return
            self.counted[look.detector] = odometer_m
            if grain and self.grain and faults == self.grain[2] and repeats(self.grain[1], grain):
                look = replace(look, found=[], measured={})  # A frozen camera has seen nothing here.
        self.held.append((look, odometer_m, after_gap))
        is_settled = odometer_m is None or self._learn(look, odometer_m, config)
        if odometer_m is not None and grain:
            self.grain = odometer_m, grain, faults
        yield from self.release(config, keep=0 if is_settled else _MOST_HELD)

    def release(self, config: Config, keep: int = 0) -> Iterator[Glance]:
        while len(self.held) > keep:
            yield self._glance(*self.held.pop(0), config)

    def _odometer(self, at: Moment) -> float | None:
        known = self.known
        if known is not None and known.odometer_m is not None:
            gone_s = at.time_s - known.time_s
            if at.odometer_m is None:
                return known.odometer_m + self.speed_mps * gone_s if gone_s <= _RECKONING_S else None
            step_m = at.odometer_m - known.odometer_m
            self.speed_mps = step_m / gone_s if gone_s > 0 else self.speed_mps
            self.falling = step_m < 0 if abs(step_m) >= _STANDING_M else self.falling
        self.known = known if at.odometer_m is None else at
        return at.odometer_m

    def _learn(self, look: Look, odometer_m: float, config: Config) -> bool:
        """Returns whether the way is known."""
        camera = config.camera(look.camera)
        self.rails = rails_in(look) or self.rails
        ground = footprint(camera, look.size_wh, self.rails, config.rules.clearance.gauge_m)
        if ground.is_strip:
            return self.falling is not None
        if camera.travel and camera.metres_per_pixel:
            return True
        if self.grain and (grain := grain_in(look)) and ground.along_m_per_px:
            step_m, length_m = odometer_m - self.grain[0], ground.length_px * ground.along_m_per_px
            self._weigh(shift(self.grain[1], grain, abs(step_m) / length_m) or 0, step_m)
        return bool(camera.travel or self.way)

    def _weigh(self, moved: float, step_m: float) -> None:
        """Frames that do not overlap at all now and then seem to, but not several in a row."""
        way = (moved * step_m > 0) - (moved * step_m < 0)
        self.streak = way * min(max(way * self.streak, 0) + 1, _STREAK)
        if abs(self.streak) == _STREAK:
            self.way = way
            self.length_m = round(abs(step_m / moved), 3) if abs(moved) >= _TELLING_SHIFT else self.length_m

    def _glance(self, look: Look, odometer_m: float | None, after_gap: bool, config: Config) -> Glance:
        camera = config.camera(look.camera)
        rails = rails_in(look) or ([] if odometer_m is None else self.rails)
        ground = self._footprint(camera, look, rails, config)
        is_handed = bool(camera.travel or (self.way and not ground.is_strip))
        is_scaled = bool(camera.metres_per_line or camera.metres_per_pixel)
        overlaps = is_scaled if ground.is_strip else is_handed and ground.along_m_per_px is not None
        sightings: list[Sighting] = []
        for part in parts_in(look):
            if _is_astray(part, ground):
                continue
            along_m, (rail, side) = ground.along_m(part.box), ground.seat(part.box)
            row = f"{rail} {'+' if ground.beside_px(part.box) > 0 else '-'}"
            if not is_handed:
                rail, side = camera.rail, None if camera.rail else side
            run_m = round((odometer_m or 0) + camera.offset_m + along_m, 3)
            across_m = round(ground.right_px(part.box) * (ground.across_m_per_px or 0), 3)
            where = round(along_m, 3), run_m, across_m, rail, side, row
            sightings.append(Sighting(look.at, look.camera, part, *where, _margin(part.box, look.size_wh)))
        width, height = look.size_wh
        ends_m = [
            camera.offset_m + ground.along_m(end) for end in ((0, 0, 0, 0), (width, height, width, height))
        ]
        overlaps = overlaps and odometer_m is not None
        after_gap = after_gap and overlaps and not ground.is_strip
        return Glance(look, sightings, odometer_m, (min(ends_m), max(ends_m)), overlaps, after_gap)

    def _footprint(self, camera: Camera, look: Look, rails: list[BoxXyxy], config: Config) -> Footprint:
        gauge_m = config.rules.clearance.gauge_m
        ground = footprint(camera, look.size_wh, rails, gauge_m, reversing=bool(self.falling))
        if ground.is_strip or not self.way:
            return ground
        learnt: dict[str, object] = {}
        if camera.travel is None and (ground.travel in ("up", "left")) != (self.way > 0):
            learnt["travel"] = _OPPOSITE[ground.travel]
        if self.length_m and not (camera.metres_per_line or camera.metres_per_pixel):
            learnt["metres_per_line"] = self.length_m / ground.length_px
        return footprint(camera.model_copy(update=learnt), look.size_wh, rails, gauge_m)


def _is_astray(part: Part, ground: Footprint) -> bool:
    """Far from both rails, and so no seat. Or measured from the other rail, since its own was missed."""
    x1, y1, x2, y2 = part.box
    is_far = len(ground.rails_px) == 2 and abs(ground.beside_px(part.box)) > _FURTHEST_SIZES * max(
        x2 - x1, y2 - y1
    )
    is_far = is_far and abs(ground.beside_px(part.box)) * (ground.across_m_per_px or 0) > _FURTHEST_M
    return is_far or (part.offset or 0) > MID_TRACK_HEADS


def _margin(box: BoxXyxy, size_wh: tuple[int, int]) -> float:
    x1, y1, x2, y2 = box
    clear_px = min(x1, y1, size_wh[0] - x2, size_wh[1] - y2) - 1
    return round(max(0, min(clear_px / max(x2 - x1, y2 - y1, 1), 1)), 2)
