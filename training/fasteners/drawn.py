"""Simulated seats, with exact masks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import cv2
import numpy as np
from numpy.random import Generator

from ...models.fasteners.states import NO_SEAT
from ...schemas.pictures import BoxXyxy
from ...simulator.chance import log_uniform, pick
from ...simulator.trackbed.camera import Camera, Shot
from ...simulator.trackbed.light import Light
from ...simulator.trackbed.stretch import SEATS, Defect, Stretch
from ...simulator.trackbed.styles import RAIL_CENTRE_MM, Style
from ...simulator.trackbed.views import WHOLE_BED, View
from .windows import Patch, clear_box, framed

_SPAN_M, _ALONG_M, _SEAT_M = 0.66, 0.44, 0.16
_SLEEPERS, _MORE_BROKEN = 8, 0.16
"""A broken clip is the fault most like a sound one."""
_MURKY_SHARE = 0.3


def steady_camera(stretch: Stretch) -> Camera:
    return Camera(stretch, WHOLE_BED, replace(Light.random(stretch.seed), sway_m=0))


def masked_shot(camera: Camera, along_m: float) -> Shot:
    """From a steady camera, on a whole pixel. The simulator shifts a picture by parts of a pixel,
    but cannot so shift its mask."""
    return camera.shoot(round(along_m / camera.view.m_per_px) * camera.view.m_per_px, mask=True)


def drawn_seats(seed: int, rng: Generator) -> Iterator[Patch]:
    """Seat after seat of one stretch, under one light, and now and then a box beside them."""
    m_per_px = WHOLE_BED.m_per_px if rng.random() < 0.6 else log_uniform(rng, 0.0018, 0.006)
    across_px, along_px = (2 * round(each / 2 / m_per_px) for each in (_SPAN_M, _ALONG_M))
    centre_m = pick(rng, (-1, 1)) * round(RAIL_CENTRE_MM / 1000 / m_per_px) * m_per_px
    view = View(across_px=across_px, along_px=along_px, m_per_px=m_per_px, centre_m=centre_m)
    style, light = Style.random(seed), replace(Light.random(seed, rng.random() < 0.25), sway_m=0)
    if rng.random() < _MURKY_SHARE:
        style, light = _murky(style, light, rng)
    broken = [
        Defect(sleeper, *seat, "broken")
        for sleeper in range(_SLEEPERS)
        for seat in SEATS
        if rng.random() < _MORE_BROKEN
    ]
    stretch = Stretch(seed, style, broken, defect_rate=0.32, loose_rate=0.08, clutter=rng.uniform(1, 6))
    camera, quality = Camera(stretch, view, light), int(rng.integers(75, 101))
    for sleeper in count():
        shot = masked_shot(camera, stretch.sleeper_m(sleeper))
        jpeg = cv2.imencode(".jpg", shot.pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
        shot = replace(shot, pixels=np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE), np.uint8)[..., None])
        for seen in shot.seats:
            if not seen.cut:
                # Unsure of a faulty seat, the finder boxes where the clip should be.
                box = np.average([seen.box, seen.home], 0, rng.dirichlet((1, 0.3)) + 1e-9)
                yield framed(_patch(shot, tuple(box.tolist()), seen.seat.state), rng, close_chance=0.1)
        seats = [seen.box for seen in shot.seats]
        if rng.random() < 0.3 and (box := clear_box((across_px, along_px), _SEAT_M / m_per_px, seats, rng)):
            yield framed(_patch(shot, box, NO_SEAT), rng, close_chance=0.1)


def _murky(style: Style, light: Light, rng: Generator) -> tuple[Style, Light]:
    """A clip as dark as its plate, in flat light. Such stretches are rare, and give most of the errors."""
    iron = log_uniform(rng, 0.15, 0.32)
    clip, foot = iron * rng.uniform(0.85, 1.2), iron * rng.uniform(0.6, 1.15)
    light = replace(light, ambient=max(light.ambient, rng.uniform(0.4, 0.9)), noise=log_uniform(rng, 2, 6))
    return replace(style, iron_tone=iron, clip_tone=clip, foot_tone=foot), light


def drawn_clutter(seed: int, rng: Generator) -> Iterator[Patch]:
    """Boxes that hold no seat, many of them on landmarks."""
    stretch = Stretch(seed, marks_per_km=400, clutter=3)
    camera = steady_camera(stretch)
    for mark in stretch.landmarks(0, 200):
        shot = masked_shot(camera, mark.along_m)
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
