"""From a landmark's sightings in overlapping frames to one pass."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

import numpy as np
from numpy.typing import NDArray

from ...schemas.config import Camera
from ...schemas.landmarks import BedFrame, LandmarkSighting, LandmarkTrail
from ...schemas.trackbed import Landmark
from ..boxes import iou
from ..footprint import footprint
from ..odometry import NOMINAL_MPS
from ..passes import Pass
from ..trails import LONGEST_GAP_S

SAME_BOX = 0.4
"""The IoU from which two boxes are of one thing."""
_KEPT = 3
"""Sightings kept of a trail, so that a stop over a landmark costs no more than passing it."""
_MOST_OPEN = 16
_EDGE = 0.008
"""A box this near to the picture's edge, as a share of its breadth, is taken to be cut."""
_IN_VIEW_M = 1.5
"""How far the vehicle may move with a landmark in view, where the camera's settings do not tell."""
_SAME_LOOK = 0.7


@dataclass(frozen=True, kw_only=True, eq=False)
class LandmarkPass(Pass):
    trail: LandmarkTrail
    appearance: NDArray[np.float32]

    @property
    def checksum(self) -> str:
        return self.trail.best[0].frame.checksum


def distinct(found: Sequence[Landmark]) -> list[Landmark]:
    """One frame's landmarks, best first, without second boxes that give one thing another label."""
    return [
        each for i, each in enumerate(found) if all(iou(each.box, old.box) < SAME_BOX for old in found[:i])
    ]


def sighted(camera: Camera, frame: BedFrame, landmark: Landmark) -> LandmarkSighting:
    ground = footprint(camera, frame.size_wh, reversing=frame.reversing)
    box, axis = landmark.box, 1 if ground.travel in ("up", "down") else 0
    length_px, edge_px = frame.size_wh[axis], _EDGE * min(frame.size_wh)
    ends_m = [ground.along_m((x, y, x, y)) for x, y in (box[:2], box[2:])]
    whole = edge_px < box[axis] and box[axis + 2] < length_px - edge_px
    blind_m = 10 if ground.is_strip else 0.25
    return LandmarkSighting(
        frame=frame,
        landmark=landmark,
        offset_m=camera.offset_m,
        span_m=(min(ends_m), max(ends_m)),
        across_px=(box[1 - axis], box[3 - axis]),
        sigma_m=blind_m if ground.along_m_per_px is None else 0.03 if whole else 0.15,
        whole=whole,
        off_centre=abs((box[axis] + box[axis + 2]) / 2 / length_px - 0.5),
    )


def _moment(frame: BedFrame) -> tuple[float, str, int]:
    return frame.time_s, frame.camera, frame.seq


def landmark_order(each: LandmarkSighting) -> tuple[object, ...]:
    return *_moment(each.frame), each.landmark.box, each.landmark.appearance


def _rank(each: LandmarkSighting) -> tuple[object, ...]:
    return not each.whole, round(each.off_centre, 1), landmark_order(each)


def _kinship(trail: LandmarkTrail, new: LandmarkSighting) -> float:
    """Above 0 if the sighting can be of the trail's landmark, and the higher the likelier."""
    old, frame = trail.best[0], new.frame
    (old_left, old_right), (left, right) = old.across_px, new.across_px
    shared = (min(old_right, right) - max(old_left, left)) / max(old_right - old_left, right - left, 1)
    if (
        old.frame.camera != frame.camera
        or shared <= 0
        or frame in (trail.first, trail.last)
        or not trail.first.time_s - LONGEST_GAP_S <= frame.time_s <= trail.last.time_s + LONGEST_GAP_S
    ):
        return 0
    comparable = old.frame.checksum == frame.checksum
    likeness = float(np.dot(old.landmark.appearance, new.landmark.appearance)) if comparable else 0
    may_be = likeness >= _SAME_LOOK or not (old.whole and new.whole)
    if old.frame.odometer_m is None or frame.odometer_m is None:
        same = may_be and trail.first.seq - 2 <= frame.seq <= trail.last.seq + 2
    else:
        moved_m = frame.odometer_m - old.frame.odometer_m
        gap_m = max(new.span_m[0] + moved_m - old.span_m[1], old.span_m[0] - moved_m - new.span_m[1])
        unscaled = new.span_m == (0, 0)
        same = gap_m < 0.05 or (gap_m < _IN_VIEW_M and (may_be if unscaled else likeness >= _SAME_LOOK))
    return (1 + likeness + shared) * same


def _joined(trail: LandmarkTrail, new: LandmarkSighting) -> LandmarkTrail:
    return LandmarkTrail(
        best=tuple(sorted([*trail.best, new], key=_rank)[:_KEPT]),
        first=min(trail.first, new.frame, key=_moment),
        last=max(trail.last, new.frame, key=_moment),
        count=trail.count + 1,
        match=trail.match,
    )


def follow_landmarks(
    sightings: Iterable[LandmarkSighting], earlier: Sequence[LandmarkTrail] = ()
) -> Iterator[LandmarkTrail]:
    """The trails of sightings in `landmark_order`, and the `earlier` ones, which they may join."""
    trails = list(earlier)
    for new in sightings:
        if any(new in trail.best for trail in trails):
            continue
        kinship, i = max(((_kinship(trail, new), i) for i, trail in enumerate(trails)), default=(0, 0))
        if kinship > 0:
            trails.append(_joined(trails.pop(i), new))
        else:
            trails.append(LandmarkTrail(best=(new,), first=new.frame, last=new.frame, count=1))
        if len(trails) > len(earlier) + _MOST_OPEN:
            yield trails.pop(0)
    yield from trails


def _level(sightings: Sequence[LandmarkSighting]) -> tuple[float, float]:
    """Where on the odometer the camera was over the landmark's middle, and the deviation of that."""
    best = sightings[0]
    spans_m = [
        (count_m + each.span_m[0], count_m + each.span_m[1])
        for each in sightings
        if (count_m := each.frame.odometer_m) is not None
    ]
    middles_m = [fmean(span_m) for span_m in spans_m]
    if best.span_m == (0, 0):
        return middles_m[0], best.sigma_m
    if best.whole:
        return fmean(middles_m), math.hypot(best.sigma_m, pstdev(middles_m))
    return (min(low for low, _ in spans_m) + max(high for _, high in spans_m)) / 2, best.sigma_m


def as_pass(trail: LandmarkTrail) -> LandmarkPass:
    """With no reading yet."""
    best, frame = trail.best[0], trail.best[0].frame
    good = [each for each in trail.best if each.whole == best.whole]
    if frame.odometer_m is None:
        count_m, offset_m = NOMINAL_MPS * frame.time_s, 0
        level_m, sigma_m = count_m, math.hypot(best.sigma_m, 0.5, best.offset_m)
    else:
        count_m, offset_m = frame.odometer_m, best.offset_m
        level_m, sigma_m = _level(good)
    summed = np.sum([each.landmark.appearance for each in good if each.frame.checksum == frame.checksum], 0)
    return LandmarkPass(
        source="landmark",
        text=best.landmark.label,
        confidence=0,
        camera=frame.camera,
        seq=frame.seq,
        time_s=frame.time_s,
        box=best.landmark.box,
        first_s=trail.first.time_s,
        sightings=trail.count,
        timed=frame.odometer_m is None,
        count_m=count_m,
        level_m=level_m + offset_m,
        offset_m=offset_m,
        sigma_m=sigma_m,
        trail=trail,
        appearance=(summed / (np.linalg.norm(summed) or 1)).astype(np.float32),
    )
