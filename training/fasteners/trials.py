"""The detector against simulated whole-bed frames, each view of a seat by itself."""

from collections.abc import Iterator

import numpy as np

from ...models.fasteners.crops import CONTEXT, square
from ...models.fasteners.states import StateJudge
from ...schemas.pictures import BoxXyxy
from ...simulator.trackbed.camera import SeenSeat, Shot
from ...simulator.trackbed.stretch import Stretch
from ..evaluation.surfaces import surface_counts
from ..trackbed.photos import Label
from .drawn import masked_shot, steady_camera

_FRAMES, _STEP_M = 8, 1.13
_EDGE_PX = 8


def shots(seeds: range) -> Iterator[Shot]:
    """A few frames of each stretch, in which one seat in four is faulty."""
    for seed in seeds:
        camera = steady_camera(Stretch(seed, defect_rate=0.2, loose_rate=0.05, marks_per_km=50))
        yield from (masked_shot(camera, frame * _STEP_M) for frame in range(_FRAMES))


def seat_labels(shot: Shot) -> list[Label]:
    """Seats at the frame's edge are for the next frame."""
    return [Label(seen.box, seen.seat.state, _at_edge(seen, shot)) for seen in shot.seats]


def surfaces(judge: StateJudge, shot: Shot) -> np.ndarray:
    """`surface_counts` of the seats whose crops lie within the frame."""
    assert shot.mask is not None
    boxes = [seen.box for seen in shot.seats if _inside(square(seen.box, CONTEXT), shot, 0)]
    return surface_counts(judge, shot.pixels, shot.mask, boxes)


def _at_edge(seen: SeenSeat, shot: Shot) -> bool:
    return not (_inside(seen.box, shot, _EDGE_PX) and _inside(seen.home, shot, _EDGE_PX))


def _inside(box: BoxXyxy, shot: Shot, margin_px: int) -> bool:
    height, width = shot.pixels.shape[:2]
    return min(box[0], box[1], width - box[2], height - box[3]) >= margin_px
