"""The finder's training samples: simulated track and mosaics of real photos."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ...simulator.chance import log_uniform, pick
from ...simulator.trackbed.camera import Camera
from ...simulator.trackbed.light import Light
from ...simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch
from ...simulator.trackbed.styles import RAIL_CENTRE_MM, Style
from ...simulator.trackbed.views import View
from ..samples import EITHER_WAY, Samples, padded, stacked
from .mosaics import CANVAS_PX, Canvas, Mosaics
from .pieces import CLASSES

_MOST_BOXES, _MOST_BANDS = 24, 9
_SHOTS_PER_CAMERA = 8
"""A camera takes as long to set up as ten pictures."""
_KIND_OF_STATE = {"missing": "empty_seat", "covered": "covered"}
"""Any other state is a clip."""


def canvases(mosaics: Mosaics, simulated_share: float, count: int, rng: Generator) -> Samples:
    """With their boxes and bands."""
    simulated = (canvas for _ in range(count) for canvas in _simulated(rng))
    drawn = (next(simulated) if rng.random() < simulated_share else mosaics.draw(rng) for _ in range(count))
    return stacked(
        [
            (pixels, padded(_in_view(boxes), _MOST_BOXES), padded(bands, _MOST_BANDS))
            for pixels, boxes, bands in drawn
        ]
    )


def _simulated(rng: Generator) -> Iterator[Canvas]:
    seed = int(rng.integers(DEVELOPMENT_SEEDS))
    mm = log_uniform(rng, 3.2, 6) if rng.random() < 0.65 else log_uniform(rng, 1.1, 3.2)
    centre_mm = pick(rng, (-1, 1)) * RAIL_CENTRE_MM + rng.uniform(-0.2, 0.2) * CANVAS_PX * mm
    view = View(across_px=CANVAS_PX, along_px=CANVAS_PX, m_per_px=mm / 1000, centre_m=centre_mm / 1000)
    clutter = rng.uniform(0.7, 2.5)
    stretch = Stretch(
        seed, _style(seed, rng), defect_rate=0.36, loose_rate=0.15, marks_per_km=60, clutter=clutter
    )
    camera = Camera(stretch, view, Light.random(seed, tunnel=rng.random() < 0.2))
    for sleeper in rng.integers(10_000, size=_SHOTS_PER_CAMERA).tolist():
        shot = camera.shoot(stretch.sleeper_m(sleeper) + rng.uniform(-0.3, 0.3) * CANVAS_PX * view.m_per_px)
        boxes = [
            (*seen.box, CLASSES.index(_KIND_OF_STATE.get(seen.seat.state, "clip")))
            if not seen.cut or _area(seen.box) > 0.5 * _area(seen.home)
            else (*seen.box, EITHER_WAY)
            for seen in shot.seats
        ]
        bands = [((x1 + x2) / 2, y2 / 2, 0, y2 / 2, (x2 - x1) / 2, 0, 0) for x1, _, x2, y2 in shot.rails]
        yield shot.pixels, np.reshape(boxes, (-1, 5)), np.reshape(bands, (-1, 7))


def _style(seed: int, rng: Generator) -> Style:
    """Now and then timber with spikes and no seats, or with dark clips on plates that are as dark."""
    style, tone = Style.random(seed), log_uniform(rng, 0.09, 0.3)
    dark = replace(style, bed="wood", clip="e", iron_tone=tone, clip_tone=0.8 * tone, foot_tone=tone)
    return pick(rng, (style, dark, replace(style, bed="wood", spiked=True)), (0.82, 0.13, 0.05))


def _area(box: tuple[float, ...]) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _in_view(boxes: NDArray[np.float64]) -> NDArray[np.float64]:
    """Cut to the canvas."""
    edges = boxes[:, :4].clip(0, CANVAS_PX)
    shares = np.array(
        [_area(cut) / _area(whole) for cut, whole in zip(edges.tolist(), boxes.tolist(), strict=True)]
    )
    return np.column_stack([edges, np.where(shares > 0.5, boxes[:, 4], EITHER_WAY)])[shares > 0]
