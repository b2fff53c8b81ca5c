"""Stones, stains, litter and the things that hide a fastener."""

import math

import numpy as np
from numpy.random import Generator

from ..chance import log_uniform, pick
from .relief import ABSENT, Relief, curve, polygon, rectangle
from .sprites import Sprite

COVER_MM = 105
"""A cover hides everything within this distance of its centre."""


def stone(rng: Generator, size_mm: float, mm: float) -> Relief:
    """Crushed rock of tone 1: what is left under a few random planes."""
    radius, facets = size_mm * 0.56, 11
    relief = Relief((-radius * 2.2, -radius * 2.2, radius * 2.2, radius * 2.2), mm)
    angles = np.concatenate([(np.arange(7) + rng.uniform(-0.4, 0.4, 7)) * math.tau / 7, rng.uniform(0, 7, 4)])
    slopes = np.concatenate([rng.uniform(1.8, 5, 7), rng.uniform(0.1, 0.55, 4)])
    reach = radius * rng.uniform(0.7, 1.05, facets) * (1 + 0.28 * np.cos(2 * angles + rng.uniform(0, 7)))
    tops = np.where(slopes > 1, slopes * reach, radius * rng.uniform(0.65, 0.85, facets))
    x, y, top = (
        part.astype(np.float32)[:, None, None]
        for part in (slopes * np.cos(angles), slopes * np.sin(angles), tops)
    )
    relief.raise_to((top - x * relief.x - y * relief.y).min(axis=0), 1)
    relief.height += relief.cover * (relief.mottle(rng, (radius / 2, radius / 2)) + 1) * (radius * 0.07)
    relief.weather(rng, rng.uniform(0.12, 0.3), size_mm / 2)
    return relief


def stain(rng: Generator, mm_per_px: float) -> Sprite:
    """Oil, grease or water, or else a pale dusting."""
    width, length = log_uniform(rng, 40, 170), log_uniform(rng, 50, 260)
    field = Relief((-width, -length, width, length), mm_per_px)
    body = 1 - np.hypot(field.x / width, field.y / length)
    ragged = body * (1 + 0.6 * field.mottle(rng, (50, 60)) + 0.35 * field.mottle(rng, (9, 9))) - 0.25
    depth = np.clip(ragged * log_uniform(rng, 1.5, 8), 0, 1) * (body > 0) * rng.uniform(0.25, 0.6)
    # It changes the tone of what it lies on, and leaves the shading by which a clip's shape is seen.
    keep = np.asarray(1 + depth * pick(rng, (-1, 1.2), (4, 1)), np.float32)
    return Sprite(add=np.zeros_like(keep), keep=keep, corner_xy=(field.left, field.top))


def litter(rng: Generator, mm: float) -> Relief:
    """Something up to 200 mm long: a can, a twig, a leaf, paper or a scrap of plate."""
    relief = Relief((-135, -135, 135, 135), mm)
    kind, angle = rng.integers(4), rng.uniform(0, math.tau)
    along = np.array([math.cos(angle), math.sin(angle), 0])
    if kind == 0:
        radius = rng.uniform(15, 32)
        relief.bar(np.outer((-1, 1), along) * rng.uniform(30, 65) + (0, 0, 10), radius, rng.uniform(0.2, 0.9))
        relief.gloss = 0.6
    elif kind == 1:
        line = np.outer(np.linspace(-80, 80, 4), along) + rng.normal(0, 10, (4, 3)) * (1, 1, 0) + (0, 0, 8)
        relief.bar(curve(line, 1), rng.uniform(2, 8), rng.uniform(0.1, 0.6))
    elif kind == 2:
        _crumpled(relief, rng, rng.uniform(20, 70), 14)
    else:
        relief.block(polygon(0, 0, rng.uniform(45, 85), 4, angle) * (1, 0.7), 8, rng.uniform(0.15, 0.7))
    relief.weather(rng, 0.2)
    return relief


def cover(rng: Generator, mm: float) -> Relief:
    """A plate, a bag or a drift of sand or snow that hides a whole seat."""
    relief = Relief((-205, -205, 205, 205), mm)
    kind = rng.integers(3)
    if kind == 0:
        x, y = rng.uniform(COVER_MM, 135), rng.uniform(COVER_MM, 170)
        relief.block(rectangle(-x, -y, x, y, rng.uniform(0, 15)), 30, rng.uniform(0.12, 0.75))
    elif kind == 1:
        _crumpled(relief, rng, COVER_MM + 8, 30)
    else:
        edge = 160 + 25 * relief.mottle(rng, (70, 70)) - np.hypot(relief.x, relief.y)
        relief.raise_to(np.where(edge > 0, 38 * np.tanh(edge / 70), ABSENT), rng.uniform(0.25, 0.9))
    relief.weather(rng, rng.uniform(0.08, 0.3), 50)
    return relief


def wire(rng: Generator, mm: float) -> Relief:
    """A thin cable that comes out of the ballast, crosses a sleeper and goes under again."""
    relief = Relief((-95, -330, 95, 330), mm)
    x = rng.uniform(-50, 50, 5) * (1, 0.7, 0.2, 0.7, 1)
    line = np.column_stack([x, np.linspace(-300, 300, 5), (-4, 18, 24, 18, -4)])
    relief.bar(curve(line), rng.uniform(3, 9), pick(rng, (0.07, 0.15, 0.4, 0.7)))
    relief.gloss = 0.3
    return relief


def _crumpled(relief: Relief, rng: Generator, least_radius: float, z: float) -> None:
    outline = polygon(0, 0, least_radius * rng.uniform(1, 1.45, 11), 11, rng.uniform(0, 1))
    relief.block(outline, z, pick(rng, (0.1, 0.45, 0.7, 0.9)), bevel=12)
    creases = np.abs(relief.mottle(rng, (45, 30))) + 0.5 * np.abs(relief.mottle(rng, (16, 22)))
    relief.height += relief.cover * creases * (z / 3)
    relief.gloss = rng.uniform(0, 0.4)
