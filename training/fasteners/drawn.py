"""Simulated seats, with exact masks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np
from numpy.random import Generator

from ...models.fasteners.states import NO_SEAT
from ...schemas.pictures import BoxXyxy
from ...simulator.chance import log_uniform, pick
from ...simulator.trackbed.camera import Camera, Shot
from ...simulator.trackbed.light import Light
from ...simulator.trackbed.stretch import Stretch
from ...simulator.trackbed.styles import Style
from ...simulator.trackbed.views import WHOLE_BED, View
from .windows import Patch, clear_box, framed

_SPAN_M, _ALONG_M, _SEAT_M = 0.66, 0.44, 0.16


def drawn_seats(seed: int, rng: Generator) -> Iterator[Patch]:
    """Seat after seat of one stretch, under one light."""
    m_per_px = WHOLE_BED.m_per_px if rng.random() < 0.6 else log_uniform(rng, 0.0018, 0.006)
    across_px, along_px = round(_SPAN_M / m_per_px), round(_ALONG_M / m_per_px)
    view = View.of_rail(pick(rng, ("left", "right")), across_px, along_px, _SPAN_M)
    style = replace(Style.random(seed), spiked=False)
    stretch = Stretch(seed, style, defect_rate=0.42, loose_rate=0.08, clutter=rng.uniform(1, 4))
    camera = Camera(stretch, view, Light.random(seed, tunnel=rng.random() < 0.25))
    for sleeper in count():
        shot = camera.shoot(stretch.sleeper_m(sleeper), mask=True)
        for seen in shot.seats:
            if not seen.cut:
                # Unsure of a faulty seat, the finder boxes where the clip should be.
                box = np.average([seen.box, seen.home], 0, rng.dirichlet((1, 0.3)) + 1e-9)
                yield framed(_patch(shot, tuple(box.tolist()), seen.seat.state), rng, close_chance=0.1)


def drawn_clutter(seed: int, rng: Generator) -> Iterator[Patch]:
    """Boxes that hold no seat, many of them on landmarks."""
    stretch = Stretch(seed, marks_per_km=400, clutter=3)
    camera = Camera(stretch)
    for mark in stretch.landmarks(0, 200):
        shot = camera.shoot(mark.along_m, mask=True)
        seats, side_px = [seen.box for seen in shot.seats], _SEAT_M / WHOLE_BED.m_per_px
        lures = [seen.box for seen in shot.landmarks] + list(shot.rails)
        for _ in range(6):
            whole = _patch(shot, (0, 0, WHOLE_BED.across_px, WHOLE_BED.along_px), NO_SEAT)
            near = np.maximum(np.add(pick(rng, lures), side_px * np.array([-1, -1, 1, 1])), 0).round()
            size_wh = whole.within(tuple(near.tolist())).allowed.shape[::-1]
            corner = np.tile(near[:2], 2)
            others = [tuple((seat - corner).tolist()) for seat in seats]
            if box := clear_box(size_wh, 1.2 * side_px, others, rng):
                yield framed(replace(whole, box=tuple((box + corner).tolist())), rng, close_chance=0.1)


def _patch(shot: Shot, box: BoxXyxy, state: str) -> Patch:
    assert shot.mask is not None
    return Patch(pixels=shot.pixels[..., 0], allowed=np.uint8(1) << shot.mask, box=box, state=state)
