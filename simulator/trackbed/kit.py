"""The sprites of one stretch under one light, each made when it is first needed."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.random import Generator

from ...schemas.pictures import BoxXyxy
from ...schemas.trackbed import FastenerState
from ..chance import Floats, log_uniform
from . import clutter, surfaces
from .fastenings import fastening, spiked_plate
from .landmarks import Layer, Mark, model
from .light import Light
from .sprites import Sprite
from .styles import Style
from .views import View

SLEEPERS, CLIPS, STAINS, LITTER, WIRES = 7, 12, 10, 16, 5
"""How many different ones a stretch has. Each faulty seat, cover and landmark is made anew."""


@dataclass(frozen=True)
class Part:
    """A sprite, and boxes in pixels from the point where it is laid."""

    sprite: Sprite
    box: BoxXyxy
    home: BoxXyxy


class Kit:
    def __init__(self, style: Style, view: View, light: Light) -> None:
        self.style, self.view, self.light = style, view, light
        self.mm = view.m_per_px * 1000
        self.fine_mm = self.mm / 2 if self.mm > 1.6 else max(self.mm, 0.5)
        """Small things are modelled finer than the pixels, so that their edges are smooth."""
        self.tile_px = min(max(view.across_px, view.along_px), max(512, round(900 / self.mm)))
        self.sleeper, self.rail, self.stain = cache(self._sleeper), cache(self._rail), cache(self._stain)
        self.litter, self.wire, self.spikes = cache(self._litter), cache(self._wire), cache(self._spikes)
        self.seat, self.cover = lru_cache(4 * CLIPS + 16)(self._seat), lru_cache(8)(self._cover)
        self.landmark = lru_cache(4)(self._landmark)

    def _chance(self, purpose: int, variant: int = 0) -> Generator:
        return np.random.default_rng([self.style.seed, 8, purpose, variant])

    @cached_property
    def stones(self) -> list[Sprite]:
        """From small to large."""
        rng, count = self._chance(0), int(np.clip(self.tile_px * self.mm / 30, 9, 40))
        sizes = sorted(self.style.stone_mm * log_uniform(rng, 0.5, 1.35) for _ in range(count))
        return [clutter.stone(rng, size, self.fine_mm).lit(self.light, self.mm) for size in sizes]

    @cached_property
    def ground(self) -> Floats:
        stones = [] if self.style.bed == "slab" else self.stones
        return surfaces.ground(self.style, self._chance(1), stones, self.tile_px, self.mm)

    def _sleeper(self, variant: int) -> Sprite:
        centre, half = (
            self.view.centre_m * 1000,
            (self.view.across_px / 2 + 6) * self.mm + self.light.sway_m * 1000,
        )
        stones = [] if self.style.bed == "slab" else self.stones
        span = (centre - half, centre + half)
        return surfaces.sleeper(self.style, self._chance(2, variant), stones, span, self.mm, self.light)

    def _rail(self, sign: int) -> tuple[Sprite, Sprite]:
        return surfaces.rail(self.style, self._chance(3, sign + 1), self.tile_px, self.mm, self.light, sign)

    def _seat(self, variant: int, outwards: int, state: FastenerState, slide_m: float) -> Part:
        made = fastening(self.style, self._chance(4, variant), self.fine_mm, state, slide_m)
        sprite = made.relief.lit(self.light, self.mm, turned=outwards < 0)
        return Part(sprite, self._pixels(made.box, outwards), self._pixels(made.home, outwards))

    def _spikes(self, variant: int, outwards: int) -> Sprite:
        plate = spiked_plate(self.style, self._chance(9, variant), self.fine_mm)
        return plate.lit(self.light, self.mm, turned=outwards < 0)

    def _stain(self, variant: int) -> Sprite:
        return clutter.stain(self._chance(5, variant), self.mm)

    def _litter(self, variant: int) -> Sprite:
        return clutter.litter(self._chance(6, variant), max(self.mm, 1)).lit(self.light, self.mm)

    def _wire(self, variant: int) -> Sprite:
        return clutter.wire(self._chance(7, variant), self.fine_mm).lit(self.light, self.mm)

    def _cover(self, variant: int) -> Sprite:
        return clutter.cover(self._chance(8, variant), max(self.mm, 1)).lit(self.light, self.mm)

    def _landmark(self, mark: Mark) -> tuple[Part, Layer]:
        made = model(mark, self.style)
        box = self._pixels(made.box, 1)
        return Part(made.relief.lit(self.light, self.mm), box, box), made.layer

    def _pixels(self, box_mm: BoxXyxy, sign: int) -> BoxXyxy:
        left, top, right, bottom = (float(edge * sign / self.mm) for edge in box_mm)
        return (left, top, right, bottom) if sign > 0 else (right, bottom, left, top)
