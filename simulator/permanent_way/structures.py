"""What stands along a line. Much of it is long, bright and parallel to the rails."""

import numpy as np
from numpy.random import Generator

from ..chance import log_uniform, pick
from .canvas import Canvas, Colour, tinted
from .layouts import Course

_GREY = (130, 130, 130)


def _any_colour(rng: Generator) -> Colour:
    return tinted(rng, rng.normal(_GREY, 22), 0.3, 1.7)


def _uprights(
    canvas: Canvas,
    course: Course,
    aside_m: float,
    size_m: tuple[float, float],
    every_m: float,
    rng: Generator,
) -> None:
    left, right, top = aside_m - size_m[0] / 2, aside_m + size_m[0] / 2, size_m[1]
    corners = (left, 0, -0.2), (right, 0, -0.2), (right, 0, top), (left, 0, top)
    canvas.repeat(course, (np.arange(25) + rng.random()) * every_m, corners, _any_colour(rng))


def _wall(canvas: Canvas, course: Course, aside_m: float, height_m: float, rng: Generator) -> None:
    """A train's side, a noise barrier or a tunnel's wall, with stripes or cables, and panels."""
    colour, edge = _any_colour(rng), (aside_m, aside_m)
    canvas.ribbon(course, edge, (-0.2, height_m), colour, (0, log_uniform(rng, 30, 300)))
    for up_m in rng.uniform(0, height_m, rng.integers(5)):
        canvas.ribbon(course, edge, (up_m, up_m + log_uniform(rng, 0.03, 0.5)), _any_colour(rng), (0, 60))
    low, high = np.sort(rng.uniform(0, height_m, 2))
    corners = (aside_m, 0, low), (aside_m, 1.2, low), (aside_m, 1.2, high), (aside_m, 0, high)
    canvas.repeat(course, np.arange(1, 40, rng.uniform(1.6, 5)), corners, tinted(rng, colour, 0.3, 1.5))


def _platform(canvas: Canvas, course: Course, side: int, rng: Generator) -> None:
    edge_m, up_m, colour = side * rng.uniform(1.45, 1.8), rng.uniform(0.2, 1), tinted(rng, _GREY, 0.5, 1.5)
    start_m = pick(rng, (0, log_uniform(rng, 5, 40)))
    reach_m, top = (start_m, start_m + log_uniform(rng, 30, 200)), (up_m, up_m)
    canvas.ribbon(course, (edge_m, edge_m), (-0.2, up_m), colour * rng.uniform(0.2, 0.8), reach_m)
    canvas.ribbon(course, (edge_m, edge_m + side * rng.uniform(2.5, 7)), top, colour, reach_m)
    for inset_m in (0, rng.uniform(0.5, 1), rng.uniform(1, 1.8))[: rng.integers(4)]:
        line_m = edge_m + side * inset_m, edge_m + side * (inset_m + log_uniform(rng, 0.06, 0.4))
        canvas.ribbon(course, line_m, top, tinted(rng, pick(rng, ((220,) * 3, (60, 190, 220)))), reach_m)


def paint_side(canvas: Canvas, outermost: Course, side: int, rng: Generator) -> None:
    """Beyond the outermost track on the left (-1) or the right (1)."""
    for _ in range(rng.integers(4)):  # Cable troughs, paths, kerbs, road markings and spare rails.
        aside_m, width_m = side * log_uniform(rng, 1.5, 8), side * log_uniform(rng, 0.06, 0.9)
        canvas.ribbon(outermost, (aside_m, aside_m + width_m), (-0.1, -0.1), tinted(rng, _GREY, 0.4, 1.8))
    kind = pick(rng, ("open", "fence", "wall", "platform"), (9, 3, 4, 4))
    aside_m = side * rng.uniform(2, 5)
    if kind == "fence":
        colour, height_m = _any_colour(rng), rng.uniform(0.8, 1.8)
        _uprights(canvas, outermost, aside_m, (0.07, height_m), rng.uniform(1, 3), rng)
        for up_m in np.linspace(height_m, 0.2, rng.integers(1, 4)):
            canvas.ribbon(outermost, (aside_m, aside_m), (up_m, up_m + 0.07), colour, (0, 80))
    elif kind == "wall":
        _wall(canvas, outermost, aside_m, rng.uniform(1, 5), rng)
    elif kind == "platform":
        _platform(canvas, outermost, side, rng)
    if rng.random() < 0.5:
        _uprights(canvas, outermost, side * rng.uniform(2.4, 4), (0.25, 8), rng.uniform(20, 60), rng)


def paint_tunnel(canvas: Canvas, leftmost: Course, rightmost: Course, rng: Generator) -> None:
    half_m, height_m = rng.uniform(2, 3), rng.uniform(4.5, 6)
    canvas.ribbon(leftmost, (-30, 30), (height_m, height_m), tinted(rng, _GREY, 0.1, 0.6))
    _wall(canvas, leftmost, -half_m, height_m, rng)
    _wall(canvas, rightmost, half_m, height_m, rng)


def paint_road(canvas: Canvas, course: Course, rng: Generator) -> None:
    """A road with a broken centre line: it converges as a track does, and is none."""
    half_m, paint = rng.uniform(2.5, 5), tinted(rng, (210, 210, 210))
    canvas.ribbon(course, (-half_m, half_m), (0, 0), tinted(rng, _GREY, 0.4, 1))
    for edge_m in (-half_m, half_m):
        canvas.ribbon(course, (edge_m - 0.08, edge_m + 0.08), (0, 0), paint)
    dash = (-0.07, 0, 0), (0.07, 0, 0), (0.07, 3, 0), (-0.07, 3, 0)
    canvas.repeat(course, np.arange(rng.uniform(0, 9), 90, 9), dash, paint)
