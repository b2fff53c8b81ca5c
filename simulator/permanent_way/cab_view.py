"""One random view from a cab."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ...schemas.rails import RailLines
from ..chance import blotches, log_uniform, pick
from .canvas import Canvas, Mount
from .layouts import AHEAD_M, RAIL_SPACING_M, Layout
from .structures import paint_road, paint_side, paint_tunnel
from .tracks import RAILS_M, Bed, paint_ground, paint_rails

SIZE_WH = (1920, 1080)
_NARROWEST_GAUGE_PX = 11
_BEDS: tuple[Bed, ...] = ("ballast", "snow", "paved")


def random_mount(rng: Generator) -> Mount:
    return Mount(
        focal_px=log_uniform(rng, 1000, 2800),
        height_m=log_uniform(rng, 1.0, 3.6),
        aside_m=rng.uniform(-1, 1) * pick(rng, (0.8, 1.7), (7, 3)),
        vanishing_xy=(SIZE_WH[0] * rng.uniform(0.42, 0.58), SIZE_WH[1] * rng.uniform(0.3, 0.52)),
    )


def cab_view(
    layout: Layout, mount: Mount, rng: Generator, skylines: Sequence[Pixels] = (), bed: Bed | None = None
) -> tuple[Pixels, RailLines]:
    """The picture, and the own rails as far as they are drawn. `skylines` are photos with no track."""
    bed = bed or pick(rng, _BEDS, (70, 16, 14))
    tracks = [*layout.others, layout.own]
    canvas = _landscape(layout, mount, rng, skylines)
    paint_ground(canvas, tracks, bed, _skyline(rng, skylines), rng)
    leftmost, rightmost = np.fmin.reduce(tracks), np.fmax.reduce(tracks)
    if rng.random() < 0.07:
        paint_tunnel(canvas, leftmost, rightmost, rng)
    else:
        paint_side(canvas, leftmost, -1, rng)
        paint_side(canvas, rightmost, 1, rng)
    paint_rails(canvas, tracks, bed, rng)
    return canvas.pixels, _own_rails(layout, canvas)


def trackless_view(layout: Layout, mount: Mount, rng: Generator, skylines: Sequence[Pixels] = ()) -> Pixels:
    """The same country with a road through it, or nothing."""
    canvas = _landscape(layout, mount, rng, skylines)
    paint_ground(canvas, (), pick(rng, _BEDS), _skyline(rng, skylines), rng)
    if rng.random() < 0.5:
        paint_road(canvas, layout.own + rng.uniform(-2, 2), rng)
    for side in (-1, 1):
        paint_side(canvas, layout.own + side * rng.uniform(0.5, 3), side, rng)
    return canvas.pixels


def _skyline(rng: Generator, skylines: Sequence[Pixels]) -> Pixels:
    if skylines:
        return pick(rng, skylines)
    shade = blotches(rng, (240, 80), (9, 4)) + 0.4 * blotches(rng, (240, 80), (80, 30))
    return np.clip(shade[..., None] * rng.uniform(70, 170, 3), 0, 255).astype(np.uint8)


def _landscape(layout: Layout, mount: Mount, rng: Generator, skylines: Sequence[Pixels]) -> Canvas:
    far_m = min(layout.far_m, mount.focal_px * RAIL_SPACING_M / _NARROWEST_GAUGE_PX)
    far_m = AHEAD_M[far_m >= AHEAD_M].max()
    pixels = np.empty((SIZE_WH[1], SIZE_WH[0], 3), np.uint8)
    rows = int(mount.project(0, far_m, 0)[1]) + 1
    cv2.resize(_skyline(rng, skylines), (SIZE_WH[0], rows), pixels[:rows])
    return Canvas(pixels, mount, far_m)


def _own_rails(layout: Layout, canvas: Canvas) -> RailLines:
    drawn = canvas.far_m >= AHEAD_M
    rails = []
    for aside_m in RAILS_M:
        x, y = canvas.mount.project(layout.own[drawn] + aside_m, AHEAD_M[drawn], 0).T
        rows = np.r_[SIZE_WH[1] - 1, y[y < SIZE_WH[1] - 1]]
        rails.append(tuple(zip(np.interp(rows, y[::-1], x[::-1]).tolist(), rows.tolist(), strict=True)))
    return RailLines(left=rails[0], right=rails[1])
