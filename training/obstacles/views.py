"""Parts of real frames, as the detector's windows would show them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.clearance import ClearanceRules
from ...schemas.pictures import BoxXyxy, Pixels
from ...schemas.rails import Obstacle, ObstacleKind, PointXy
from ...simulator.chance import blotches, log_uniform
from ...track.boxes import share_within
from ...track.clearance import place
from ...track.corridor import Corridor
from .frames import Frame

SIZE_WH = 256, 224
_SURE = 0.96


@dataclass
class Label:
    box: BoxXyxy
    kind: ObstacleKind | None
    """None where something may or may not be: it then counts neither way."""


@dataclass
class View:
    pixels: Pixels
    labels: list[Label]
    track: Corridor | None


def real_labels(frame: Frame) -> list[Label]:
    """A train alongside is nothing to report, but one seen end-on might as well be a bus."""
    labels: list[Label] = []
    least_px = 15 if frame.levels[-1].mean() > 60 else 28  # At night a far car is two lamps, as a signal is.
    things = sorted((*frame.given, *frame.notes.things), key=lambda thing: -thing.score)
    for thing in (_with_mount(each, things) for each in things):
        x1, y1, x2, y2 = thing.box
        if thing.kind == "unknown" and not frame.given and (x2 - x1 > 1.5 * (y2 - y1) or y2 - y1 > 250):
            continue
        # The teacher's guesses on the track itself are the very mistakes that must be learnt.
        if (
            thing.score < 0.7
            and place(frame.notes.rails, thing.box, frame.size_wh, ClearanceRules()).intrudes
        ):
            continue
        if all(share_within(thing.box, label.box) < 0.5 for label in labels):
            sure = thing.kind != "unknown" and thing.score >= _SURE and y2 - y1 >= least_px
            labels.append(Label(thing.box, thing.kind if sure else None))
    return labels


def _with_mount(thing: Obstacle, others: list[Obstacle]) -> Obstacle:
    """The labels part a rider from the bicycle, but it is the wheels that stand on the track."""
    x1, y1, x2, y2 = thing.box
    for other in others if thing.kind == "person" else ():
        left, top, right, bottom = other.box
        small = other.kind == "vehicle" and max(right - left, 1.3 * (bottom - top)) < 1.4 * (y2 - y1)
        if small and left < (x1 + x2) / 2 < right and y1 < top < y2 < bottom + 2:
            return thing.model_copy(update={"box": (min(x1, left), y1, max(x2, right), max(y2, bottom))})
    return thing


def view(frame: Frame, labels: list[Label], centre_xy: PointXy, zoom: float, rng: Generator) -> View:
    size, whole = np.array(SIZE_WH), np.array(frame.pixels.shape[1::-1])
    scale = zoom * np.array((log_uniform(rng, 0.88, 1.14), 1))
    half = np.minimum(size / scale, whole) / 2
    centre = np.clip(centre_xy, half, whole - half)
    scale[0] *= rng.choice((-1, 1))
    shift = size / 2 - centre * scale
    level = frame.levels[int(np.clip(np.log2(1.3 / zoom), 0, len(frame.levels) - 1))]
    step = scale * whole / level.shape[1::-1]
    pixels = cv2.warpAffine(level, np.column_stack([np.diag(step), shift + step / 2 - 0.5]), SIZE_WH)
    seen: list[Label] = []
    for label in labels:
        (x1, y1), (x2, y2) = np.sort(np.reshape(label.box, (2, 2)) * scale + shift, axis=0)
        if x2 > 0 and y2 > 0 and x1 < size[0] and y1 < size[1]:
            seen.append(Label((x1, y1, x2, y2), label.kind))
    track = frame.track and replace(
        frame.track,
        rows=frame.track.rows * zoom + shift[1],
        centres=frame.track.centres * scale[0] + shift[0],
        spacings=frame.track.spacings * abs(scale[0]),
        horizon_row=frame.track.horizon_row * zoom + shift[1],
        course=(frame.track.course[0] * scale[0] / zoom, frame.track.course[1] * scale[0] * zoom),
    )
    return View(np.asarray(pixels, np.uint8), seen, track)


def splice(near: View, track: Corridor, backdrop: View, row: float, rng: Generator) -> None:
    """Ends the track at `row` in front of another scene, which may run along its sides too: there are far
    more horizons and line sides than in the rides."""
    rows, columns = (np.arange(side, dtype=np.float32) for side in SIZE_WH[::-1])
    beyond = row + rng.uniform(0, 5) * (blotches(rng, (SIZE_WH[0], 1), (12, 1)) - 0.5) - rows[:, None]
    for side in (-1, 1):
        if rng.random() < 0.3:
            edge = track.centre_px(rows) + side * rng.uniform(1.4, 3) * track.spacing_px(rows)
            beyond = np.maximum(beyond, side * (columns - edge.astype(np.float32)[:, None]) / 2)
    share = np.clip(beyond / log_uniform(rng, 1.5, 10), 0, 1).astype(np.float32)
    gain = np.clip((near.pixels[::8, ::8].mean() / (backdrop.pixels[::8, ::8].mean() + 1)) ** 0.6, 0.3, 2)
    if rng.random() < 0.3:
        backdrop.pixels = np.ascontiguousarray(backdrop.pixels[..., rng.permutation(3)])
    near.pixels[:] = cv2.blendLinear(
        cv2.convertScaleAbs(backdrop.pixels, alpha=gain), near.pixels, share, 1 - share
    )
    near.labels = [*_showing(near.labels, 1 - share), *_showing(backdrop.labels, share)]


def _showing(labels: list[Label], share: np.ndarray) -> Iterator[Label]:
    for label in labels:
        x1, y1, x2, y2 = (max(0, int(edge)) for edge in label.box)
        if (shown := share[y1 : y2 + 1, x1 : x2 + 1].mean()) > 0.1:
            yield Label(label.box, label.kind if shown > 0.9 else None)
