"""The detector against simulated whole-bed frames, each view of a seat by itself."""

from collections.abc import Iterator

import cv2
import numpy as np

from ...models.fasteners.crops import CONTEXT, seat_crop, square
from ...models.fasteners.states import StateJudge
from ...models.fasteners.texture import SURFACES
from ...schemas.pictures import BoxXyxy
from ...simulator.trackbed.camera import SeenSeat, Shot
from ...simulator.trackbed.stretch import Stretch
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


def surface_counts(judge: StateJudge, shot: Shot) -> np.ndarray:
    """The frame's own pixels within the seats' crops, by true surface and predicted surface."""
    assert shot.mask is not None
    counts = np.zeros((len(SURFACES), len(SURFACES)), int)
    for seen in shot.seats:
        left, top, right, bottom = region = tuple(map(int, square(seen.box, CONTEXT)))
        if _inside(region, shot, 0):  # pyright: ignore[reportArgumentType]
            crop = seat_crop(shot.pixels, seen.box, judge.spec.size_px)
            logits = judge.engine.run(crop[None, ..., None])[0][0].transpose(1, 2, 0)
            called = np.asarray(cv2.resize(logits, (right - left, bottom - top))).argmax(axis=2)
            np.add.at(counts, (shot.mask[top:bottom, left:right], called), 1)
    return counts


def surface_figures(counts: np.ndarray) -> dict[str, float]:
    shares = counts / counts.sum()
    true, called, hits = shares.sum(axis=1), shares.sum(axis=0), shares.diagonal()
    figures = {
        "foreground_accuracy": shares[0, 0] + shares[1:, 1:].sum(),
        "three_surface_accuracy": hits.sum(),
        "kappa": (hits.sum() - true @ called) / (1 - true @ called),
        "clip_f1": 2 * hits[1] / (true[1] + called[1]),
        "rail_edge_f1": 2 * hits[2] / (true[2] + called[2]),
        "background_share": true[0],
    }
    return {name: round(float(value), 4) for name, value in figures.items()}


def _at_edge(seen: SeenSeat, shot: Shot) -> bool:
    return not (_inside(seen.box, shot, _EDGE_PX) and _inside(seen.home, shot, _EDGE_PX))


def _inside(box: BoxXyxy, shot: Shot, margin_px: int) -> bool:
    height, width = shot.pixels.shape[:2]
    return min(box[0], box[1], width - box[2], height - box[3]) >= margin_px
