"""Following each sign through a camera's frames."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from ..schemas.mileage import Sighting, Trail
from .faces import bare
from .odometry import NOMINAL_MPS

KEPT = 12
"""Sightings kept of a trail, so that a long stop in front of a post costs no more than passing it."""
LONGEST_GAP_S = 10.0
_MOST_OPEN = 32
_USUAL_SIZE = 830.0
"""Focal length times face width, in pixel-metres, for a picture 1920 wide."""


def unit_px(sighting: Sighting) -> float:
    """A pixel of a picture 1920 wide, in this picture's pixels."""
    return max(sighting.size_wh) / 1920


def centre_and_size(sighting: Sighting) -> tuple[float, float, float, float]:
    """The box, as if the picture were 1920 wide."""
    x1, y1, x2, y2 = sighting.post.box
    unit = unit_px(sighting)
    return (x1 + x2) / 2 / unit, (y1 + y2) / 2 / unit, max((x2 - x1) / unit, 1), max((y2 - y1) / unit, 1)


def usual_range_m(sighting: Sighting) -> float:
    """How far off the sign is, to a factor of two or three, going by ordinary cameras and boards."""
    return _USUAL_SIZE / centre_and_size(sighting)[2]


def count_m(sighting: Sighting) -> float:
    """The odometer, or the time that stands in for it."""
    return NOMINAL_MPS * sighting.time_s if sighting.odometer_m is None else sighting.odometer_m


def order(sighting: Sighting) -> tuple[object, ...]:
    post = sighting.post
    return sighting.time_s, sighting.camera, sighting.seq, post.box, post.kind, post.text, post.score


def _off_course(first: Sighting, last: Sighting, new: Sighting) -> bool:
    """Whether a sign that grew from `first` to `last` cannot be where `new` is, or have its size."""
    (x0, y0, w0, _), (x1, y1, w1, _), (x, y, w, _) = map(centre_and_size, (first, last, new))
    if w1 < 1.3 * w0:
        return False
    # It keeps to a straight line in the picture, but for curves and sway.
    run_px = math.hypot(x1 - x0, y1 - y0) + 1e-6
    aside_px = abs((x - x1) * (y1 - y0) - (y - y1) * (x1 - x0)) / run_px
    onward_px = ((x - x1) * (x1 - x0) + (y - y1) * (y1 - y0)) / run_px
    if aside_px > 15 + abs(onward_px) * (0.15 + 10 / run_px):
        return True
    gone_m = count_m(last) - count_m(first)
    if new.odometer_m is None or gone_m == 0:
        return new.time_s > last.time_s and w < 0.7 * w1
    onward = (count_m(new) - count_m(last)) / gone_m
    expected = 1 / w1 + (1 / w1 - 1 / w0) * onward
    return abs(expected - 1 / w) > 0.3 / min(w1, w) + 3 / w0**2 * abs(onward)


def _mismatch(old: Sighting, new: Sighting) -> float:
    """Under 1 if both can be of one sign. A sign moves away from the vanishing point as fast as it grows."""
    (x0, y0, w0, h0), (x1, y1, w1, h1) = sorted(map(centre_and_size, (old, new)), key=lambda box: box[2])
    growth = math.sqrt(w1 * h1 / (w0 * h0))
    same = bare(old.post.text) == bare(new.post.text)
    penalty = 0 if same else 0.3
    lapse_s, moved_m = abs(new.time_s - old.time_s), abs(count_m(new) - count_m(old))
    shift = math.hypot((x1 - x0) / w0, (y1 - y0) / h0)
    if shift < 0.5 and 0.7 < growth < 1.4 and (same or lapse_s < 1.5 or moved_m < 5):
        return shift / 2 + penalty
    # Two readings that differ are two signs, unless one is doubtful or they follow closely.
    most_m, most_growth = (8, 1.5) if min(old.post.score, new.post.score) >= 0.9 else (45, 2.6)
    if not same and (moved_m > most_m or growth > most_growth):
        return math.inf
    # A far sighting of one post and a near one of the next would need an improbably long lens.
    reach_m = (abs(growth - 1) + 3 / min(w0, h0)) * _USUAL_SIZE / w1 * (8 if same else 3)
    if new.odometer_m is not None and moved_m > min(reach_m, 150):
        return math.inf
    # Nor can it have grown by more than the shortest lens would show over this distance.
    growth = min(growth, 1 + moved_m * w1 / _USUAL_SIZE * (20 if new.odometer_m is None else 5))
    middle_x, middle_y = (side / unit_px(new) / 2 for side in new.size_wh)
    off_x, off_y = x0 - middle_x, y0 - middle_y
    miss = math.hypot(x1 - middle_x - growth * off_x, y1 - middle_y - growth * off_y)
    allowed = (
        abs(growth - 1) * 450 + (0.04 + 2 / min(w0, h0)) * growth * (math.hypot(off_x, off_y) + 100) + 10
    )
    return max(miss / allowed, abs(math.log(w1 * h0 / (w0 * h1))) / 0.6) * (1 - penalty) + penalty


def _thin(sightings: Sequence[Sighting]) -> list[Sighting]:
    """The first, the last, and those nearest to even steps in size."""
    ordered = sorted(sightings, key=order)
    if len(ordered) <= KEPT:
        return ordered
    sizes = {i: math.log(centre_and_size(ordered[i])[2]) for i in range(1, len(ordered) - 1)}
    low, high = min(sizes.values()), max(sizes.values())
    kept = [0, len(ordered) - 1]
    for step in range(KEPT - 2):
        goal = high - (high - low) * step / (KEPT - 3)
        kept.append(min(sizes, key=lambda i: abs(sizes[i] - goal)))
        del sizes[kept[-1]]
    return [ordered[i] for i in sorted(kept)]


class _Growing:
    """A trail that may yet be extended."""

    def __init__(self, piece: Trail) -> None:
        self.sightings: list[Sighting] = []
        self.count = 0
        self.add(piece)

    def add(self, piece: Trail) -> None:
        self.sightings = sorted([*self.sightings, *piece.sightings], key=lambda seen: (seen.time_s, seen.seq))
        if len(self.sightings) > 3 * KEPT:
            self.sightings = _thin(self.sightings)
        self.count += piece.count
        self.last = self.sightings[-1]
        scores: defaultdict[str, float] = defaultdict(float)
        for seen in self.sightings:
            scores[bare(seen.post.text)] += seen.post.score
        self._text = max(scores, key=scores.__getitem__)
        # Only those that read as most do set the course. The others may be of something else.
        self._core = [seen for seen in self.sightings if bare(seen.post.text) == self._text]

    def mismatch(self, new: Sighting) -> float:
        text, old = bare(new.post.text), self._core[-1]
        if new.time_s <= self.last.time_s:
            if any((seen.time_s, seen.seq) == (new.time_s, new.seq) for seen in self.sightings):
                return math.inf
            # A batch that comes late has sightings that belong in the middle.
            if new.time_s < self.last.time_s and text != self._text:
                return math.inf
            old = min(reversed(self._core), key=lambda seen: abs(seen.time_s - new.time_s))
        elif bare(self.last.post.text) == text:
            old = self.last
        return math.inf if _off_course(self._core[0], self._core[-1], new) else _mismatch(old, new)


def _source(piece: Trail) -> tuple[str, bool]:
    return piece.sightings[0].camera, piece.sightings[0].odometer_m is None


def _join(pieces: Iterable[Trail]) -> list[_Growing]:
    trails: list[_Growing] = []
    active: list[_Growing] = []
    for frame, group in groupby(pieces, lambda piece: (piece.sightings[0].time_s, piece.sightings[0].seq)):
        waiting = dict(enumerate(group))
        active = [trail for trail in active if frame[0] - trail.last.time_s <= LONGEST_GAP_S]
        active = sorted(active, key=lambda trail: -trail.last.time_s)[:_MOST_OPEN]
        pairs = [
            (mismatch + 0.02 * abs(frame[0] - trail.last.time_s) + 0.2 / trail.count, i, j)
            for i, trail in enumerate(active)
            for j, piece in waiting.items()
            if (mismatch := trail.mismatch(piece.sightings[0])) < 1
        ]
        extended = set()
        for _, i, j in sorted(pairs):
            if i not in extended and j in waiting:
                extended.add(i)
                active[i].add(waiting.pop(j))
        begun = [_Growing(piece) for piece in waiting.values()]
        trails += begun
        active += begun
    return trails


def follow(sightings: Iterable[Sighting], earlier: Iterable[Trail] = ()) -> list[Trail]:
    """Group sightings, in any order and perhaps repeated, by sign. They may extend `earlier` trails."""
    pieces = list(earlier)
    known = {order(sighting) for trail in pieces for sighting in trail.sightings}
    fresh = {key: sighting for sighting in sightings if (key := order(sighting)) not in known}
    pieces += [Trail(sightings=(sighting,), count=1) for sighting in fresh.values()]
    pieces.sort(key=lambda piece: (_source(piece), order(piece.sightings[0])))
    trails = [
        Trail(sightings=tuple(_thin(trail.sightings)), count=trail.count)
        for _, group in groupby(pieces, _source)
        for trail in _join(group)
    ]
    return sorted(trails, key=lambda trail: order(trail.sightings[0]))


def whole_sightings(trail: Trail) -> list[Sighting]:
    """Without those that the picture's edge cuts, which have the wrong size and may lack a digit."""

    def whole(sighting: Sighting) -> bool:
        x1, y1, x2, y2 = sighting.post.box
        width, height = sighting.size_wh
        return min(x1, y1, width - x2, height - y2) > 2 * unit_px(sighting)

    return [sighting for sighting in trail.sightings if whole(sighting)] or list(trail.sightings)
