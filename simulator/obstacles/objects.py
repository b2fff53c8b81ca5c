"""Drawn things with no class: what falls on a track, and the furniture that belongs beside it."""

import numpy as np
from numpy.random import Generator

from ...schemas.pictures import Pixels
from ..chance import log_uniform, pick
from .sprites import Canvas, Sprite, paint

_RED, _WHITE, _BLACK = (40, 40, 210), (235, 235, 235), (22, 22, 22)
_BOARDS = _RED, _WHITE, _WHITE, _BLACK, (170, 80, 20), (30, 200, 235), (70, 130, 30)


def debris(rng: Generator, texture: Pixels, form: str | None = None) -> Sprite:
    """A rock, crate, tree, strap or heap of any shape, filled with `texture`."""
    canvas, colour = Canvas(4, 2, 96), paint(rng, 0.35)
    form = form or pick(rng, ("rock", "crate", "tree", "strap", "heap"), (3, 1.5, 1, 1.5, 3))
    stretch, middle = np.array((log_uniform(rng, 0.35, 1.9), 1)), np.array((0, 1))
    if form == "rock":
        angles = np.linspace(0, 2 * np.pi, rng.integers(5, 14), endpoint=False) + rng.normal(0, 0.15)
        corners = np.stack([np.cos(angles), np.sin(angles)], 1) * rng.uniform(0.55, 1, (len(angles), 1))
        corners = np.maximum(corners * stretch + middle, (-9, rng.uniform(0, 0.7)))
        peak = middle + rng.normal(0, 0.15, 2)
        for one, other in zip(corners, np.roll(corners, 1, axis=0), strict=True):
            canvas.polygon([peak, one, other], colour * rng.uniform(0.55, 1.35) + rng.uniform(0, 20))
    elif form == "crate":
        half, side = 0.8 * stretch[0], rng.uniform(0, 0.4)
        canvas.box(-half, 0, half + side, 1.6, colour * rng.uniform(0.4, 0.8))
        canvas.box(-half, 0, half, 1.6, colour)
        canvas.box(-half, 1.6, half + side, rng.uniform(1.6, 1.85), colour * 1.2 + 15)
    elif form == "tree":
        trunk = np.array([(-1.8, 0.15), (0, rng.uniform(0.15, 0.5)), (1.8, rng.uniform(0.15, 1))])
        canvas.line(trunk, rng.uniform(0.15, 0.45), colour)
        for x in rng.uniform(-1, 1.7, rng.integers(2, 14)):
            fork = np.array((x, np.interp(x, *trunk.T)))
            canvas.line([fork, fork + rng.uniform((-0.4, 0.1), (0.6, 1))], rng.uniform(0.04, 0.16), colour)
    elif form == "strap":
        heading = rng.uniform(0.2, 3) + np.cumsum(rng.normal(0, 0.3, 8))
        path = np.cumsum(0.23 * np.stack([np.cos(heading), np.sin(heading)], 1), axis=0)
        path -= path[:, 0].mean(), path[:, 1].min()
        canvas.line(path, rng.uniform(0.07, 0.2), colour)
        canvas.line(path[rng.integers(6) :][:3], rng.uniform(0.15, 0.6), pick(rng, (colour, paint(rng))))
    else:
        for _ in range(rng.integers(2, 7)):
            ends = rng.uniform(-0.65, 0.65, (2, 2)) * stretch + middle
            canvas.line(ends, rng.uniform(0.15, 0.7), pick(rng, (colour * rng.uniform(0.6, 1.3), paint(rng))))
    drawn = canvas.sprite("unknown", rng, texture, pick(rng, (0.3, 0.6, 0.95)))
    return Sprite(drawn.bgra, "unknown", log_uniform(rng, 0.3, 2))


def furniture(rng: Generator, texture: Pixels) -> Sprite:
    """Signals, signs, raised barriers, cabinets and fences. Many are as tall as a person."""
    form = pick(rng, ("sign", "signal", "barrier", "cabinet", "bollard", "fence"), (4, 2, 2, 2, 2, 1.5))
    tall = {"sign": (0.9, 3.2), "signal": (0.8, 5), "barrier": (2.5, 6)}.get(form, (0.7, 1.9))
    height, steel = rng.uniform(*tall), paint(rng, 0.12)
    canvas, board = Canvas(4 if form == "fence" else 1.6, height + 0.5), pick(rng, _BOARDS)
    if form == "cabinet":
        half = rng.uniform(0.2, 0.7)
        canvas.box(-half, 0, half, height, steel)
        canvas.box(rng.uniform(0, half), 0, half, height, steel * 0.65)
        canvas.line([(-half, height), (half, height)], 0.06, steel * 1.2)
    elif form == "fence":
        for x in np.arange(-1.9, 2, log_uniform(rng, 0.15, 1.3)):
            canvas.line([(x, 0), (x, height)], 0.04, steel)
        for up in (height, height * rng.uniform(0.2, 0.6)):
            canvas.line([(-1.9, up), (1.9, up)], 0.07, pick(rng, (steel, _RED, _WHITE)))
    else:
        thickness, lean = rng.uniform(0.06, 0.3 if form == "bollard" else 0.16), rng.normal(0, 0.015)
        canvas.line([(0, 0), (lean * height, height)], thickness, steel)
        if rng.random() < (0.95 if form == "barrier" else 0.3):
            stripes, step = (pick(rng, (_RED, _BLACK)), _WHITE), rng.uniform(0.2, 0.5)
            for index, up in enumerate(np.arange(0.2, height - step, step)):
                canvas.line([(lean * up, up), (lean * (up + step), up + step)], thickness, stripes[index % 2])
    if form == "barrier":
        canvas.box(-0.25, 0, rng.uniform(0.1, 0.4), rng.uniform(0.7, 1.3), steel)
        for slope in (-0.25, 0.25)[: rng.integers(2) * 2]:  # A crossing's cross.
            canvas.line([(-0.55, 2.3 - slope), (0.55, 2.3 + slope)], 0.12, pick(rng, (_RED, _WHITE)))
    elif form == "signal":
        canvas.line([(0, height), (0, height - rng.uniform(0.1, 0.7))], rng.uniform(0.3, 0.55), _BLACK)
        canvas.oval(
            (0, height - 0.1), (0.08, 0.08), pick(rng, ((60, 60, 255), (150, 255, 60), (60, 220, 255)))
        )
    elif form == "sign":
        half, up = rng.uniform(0.12, 0.42), height
        for _ in range(rng.integers(1, 3)):
            if rng.random() < 0.4:
                canvas.oval((0, up), (half, half), board)
            else:
                canvas.box(-half, up - half * rng.uniform(0.5, 1.6), half, up + half, board)
            canvas.oval((0, up), (half * 0.5, half * rng.uniform(0.1, 0.7)), pick(rng, _BOARDS))
            up, board = max(0.6, up - 2.4 * half), pick(rng, _BOARDS)
    return canvas.sprite(None, rng, texture, 0.35)
