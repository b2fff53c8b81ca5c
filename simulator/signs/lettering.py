"""Rows of characters, set as unevenly as sign painters and stick-on digits set them."""

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from ..chance import Floats, blotches

DIGIT_PX = 48
"""The height of a digit in a row's mask."""
MARGIN_PX = 14
"""The rows of a mask above and below its digits."""
_ROW_PX = DIGIT_PX + 2 * MARGIN_PX
_NOT_FOR_SIGNS = re.compile(
    r"italic|oblique|thin|hairline|light|symbol|math|d050000l|z003|tamil|caps", re.IGNORECASE
)


@dataclass(frozen=True)
class Typeface:
    family: str = "Aileron"
    path: Path | None = None
    """None is the font that comes with Pillow, so the demo needs no installed fonts."""


def find_typefaces(folders: Iterable[Path]) -> list[Typeface]:
    """The upright fonts under these folders that a sign could be set in."""
    found: dict[str, Typeface] = {}
    for path in sorted(path for folder in folders for path in folder.rglob("*.[ot]tf")):
        family, style = ImageFont.truetype(path).getname()
        name = f"{family} {style}"
        if not _NOT_FOR_SIGNS.search(f"{name} {path.name}"):
            found.setdefault(name, Typeface(str(family), path))
    return list(found.values())


@functools.cache
def _font(typeface: Typeface) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(typeface.path, 100) if typeface.path else ImageFont.load_default(100)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font.font_variant(size=100 * DIGIT_PX / -font.getbbox("7", anchor="ls")[1])


@functools.cache
def _glyph(typeface: Typeface, character: str) -> Floats:
    image = Image.new("L", (3 * DIGIT_PX, _ROW_PX))
    ImageDraw.Draw(image).text((20, MARGIN_PX + DIGIT_PX), character, 255, _font(typeface), anchor="ls")
    mask = np.divide(np.asarray(image), 255, dtype=np.float32)
    inked = np.flatnonzero(mask.any(axis=0))
    return mask[:, inked[0] : inked[-1] + 1] if inked.size else mask[:, : DIGIT_PX // 4]


def _shrunk(glyph: Floats, scale: float, raised: bool) -> Floats:
    small = cv2.resize(glyph, (max(1, round(glyph.shape[1] * scale)), round(_ROW_PX * scale)))
    top = round((MARGIN_PX if raised else MARGIN_PX + DIGIT_PX) * (1 - scale))
    placed = np.zeros((_ROW_PX, small.shape[1]), np.float32)
    placed[top : top + len(small)] = small
    return placed


def set_row(
    text: str,
    typeface: Typeface,
    rng: Generator,
    scales: Mapping[int, float] | None = None,
    raised: bool = False,
) -> Floats:
    """An ink mask. `scales` shrinks characters by index, on the baseline or `raised` to the top."""
    gap = rng.uniform(3, 12)
    tabular = _glyph(typeface, "0").shape[1] * rng.uniform(0.6, 1) if rng.random() < 0.5 else 0
    parts: list[Floats] = []
    for index, character in enumerate(text):
        glyph = _glyph(typeface, character)
        scale = scales.get(index, 1) if scales else 1
        side = gap / 2 + (max(0, tabular - glyph.shape[1]) / 2 if character.isdigit() else 0)
        spread = 9 if character in ".," and scale == 1 else 2
        before, after = (max(1, round(side * scale + rng.uniform(-2, spread))) for _ in range(2))
        glyph = _shrunk(glyph, scale, raised) if scale < 1 else glyph
        parts += [np.zeros((_ROW_PX, before), np.float32), glyph, np.zeros((_ROW_PX, after), np.float32)]
    return _restyled(np.hstack(parts), rng)


def _restyled(row: Floats, rng: Generator) -> Floats:
    """Another weight and slightly other curves, which turns each font into many."""
    height, width = row.shape
    if rng.random() < 0.5:
        cells = (max(2, width // 20), 4)
        reach = rng.uniform(1, 5)
        x = (blotches(rng, (width, height), cells) - 0.5) * reach + np.arange(width, dtype=np.float32)
        y = (blotches(rng, (width, height), cells) - 0.5) * reach + np.arange(height, dtype=np.float32)[
            :, None
        ]
        row = np.asarray(cv2.remap(row, x, y, cv2.INTER_LINEAR), np.float32)
    if rng.random() < 0.5:
        soft = np.asarray(cv2.GaussianBlur(row, (0, 0), 1.3), np.float32)
        row = np.clip((soft - rng.uniform(0.12, 0.58)) * 4 + 0.5, 0, 1)
    return row


def ideographs(count: int, rng: Generator) -> Floats:
    """A row of stroke clusters that pass for Chinese characters at a distance."""
    row = np.zeros((_ROW_PX, count * (DIGIT_PX + 8)), np.uint8)
    for left in range(4, row.shape[1], DIGIT_PX + 8):
        for _ in range(rng.integers(6, 12)):
            start, end = rng.integers(0, DIGIT_PX, (2, 2))
            if (straight := int(rng.integers(3))) < 2:
                end[straight] = start[straight]
            corner = (left, MARGIN_PX)
            cv2.line(row, (start + corner).tolist(), (end + corner).tolist(), (255,), 4)
    return np.divide(row, 255, dtype=np.float32)
