"""The faces that give a position."""

from numpy.random import Generator

from ..chance import pick
from ..routes import STYLES, Style
from .lettering import Typeface, set_row
from .plates import BLACK, BLUE, GREEN, RED, WHITE, YELLOW, Plate, Sign


def random_face(rng: Generator) -> tuple[Style, str]:
    """A style and a text, about as often as a reader should expect them."""
    digits = pick(rng, (1, 2, 3, 4), (2.5, 4, 3, 1))
    km, hundreds = int(rng.integers(10 ** (digits - 1) if digits > 1 else 0, 10**digits)), rng.integers(10)
    style = pick(rng, STYLES, (2, 3, 4, 1.3))
    if style == "chinese":
        return style, pick(rng, (str(km), "½", str(rng.integers(1, 10))), (5, 1, 2.5))
    if style == "plus":
        metres = pick(rng, (hundreds * 100, rng.integers(1000)))
        return style, f"{pick(rng, ('K', 'DK'), (8, 1))}{km}{pick(rng, ('', '/'))}+{metres:03d}"
    if style == "stacked":
        return style, f"{km}/{hundreds}"
    km = km // 10 if digits == 4 and rng.random() < 0.7 else km
    return style, str(km) if hundreds == 0 and rng.random() < 0.75 else f"{km}.{hundreds}"


def kilometre_sign(style: Style, text: str, typeface: Typeface, rng: Generator, harshness: float = 1) -> Sign:
    paint = {"chinese": _stone, "plus": _plus_board, "decimal": _decimal_board, "stacked": _stacked_board}[
        style
    ]
    return paint(text, typeface, rng).finish("km", text, harshness)


def _stone(text: str, typeface: Typeface, rng: Generator) -> Plate:
    """A whitewashed post. The shorter it stands, the deeper it is buried."""
    aspect = rng.uniform(0.45, 0.95) if len(text) == 1 else rng.uniform(0.6, 1.25)
    plate = Plate(rng, aspect, WHITE, pick(rng, (BLACK, RED), (8, 1)), "stone")
    if text == "½":
        height = rng.uniform(0.2, 0.3)
        y, apart = rng.uniform(0.42, 0.55), pick(rng, (0, 0.2))
        plate.print(set_row("1", typeface, rng), y - height * (0.7 - apart), height, 0.5 - apart, 0.4)
        plate.print(set_row("2", typeface, rng), y + height * (0.7 - apart), height, 0.5 + apart, 0.4)
        plate.line((0.25 + apart / 2, y + apart), (0.75 - apart / 2, y - apart), int(rng.integers(3, 6)))
    else:
        height = min(0.55, aspect * rng.uniform(0.4, 0.7))
        plate.print(set_row(text, typeface, rng), rng.uniform(0.18 + height / 2, 0.93 - height / 2), height)
    return plate


def _plus_board(text: str, typeface: Typeface, rng: Generator) -> Plate:
    rows = text.split("/")
    paint, ink = pick(rng, ((WHITE, BLACK), (BLUE, WHITE), (GREEN, WHITE), (YELLOW, BLACK)), (6, 3, 0.5, 0.5))
    plate = Plate(rng, rng.uniform(2.4, 4) if len(rows) == 1 else rng.uniform(1, 1.7), paint, ink)
    if rng.random() < 0.4:
        plate.border(ink, rng.uniform(0.015, 0.04), pick(rng, (0, 0.02)))
    height = rng.uniform(0.45, 0.68) if len(rows) == 1 else rng.uniform(0.25, 0.34)
    for row, y in zip(rows, (0.5,) if len(rows) == 1 else (0.28, 0.72), strict=True):
        plate.print(set_row(row, typeface, rng), y, height, width=0.88)
    return plate


def _decimal_board(text: str, typeface: Typeface, rng: Generator) -> Plate:
    """Only the point tells a coloured one from a number plate, so whole kilometres are white."""
    colours = ((WHITE, BLACK), (YELLOW, BLACK), (BLUE, WHITE), (BLACK, WHITE))
    paint, ink = pick(rng, colours, (20, 2, 0.7, 0.3)) if "." in text else colours[0]
    plate = Plate(rng, rng.uniform(1.35, 1.85) + (rng.uniform(0, 0.6) if len(text) > 4 else 0), paint, ink)
    scales: dict[int, float] = {}
    if "." in text and rng.random() < 0.55:
        smaller = pick(rng, (range(len(text) - 2), range(len(text) - 1, len(text))), (3, 2))
        scales = dict.fromkeys(smaller, rng.uniform(0.7, 0.95))
    if "." in text and rng.random() < 0.45:  # A point so small and close that a codec all but loses it.
        scales[text.index(".")] = rng.uniform(0.5, 0.85)
    width = rng.uniform(0.72, 0.95)
    if rng.random() < 0.15:
        plate.border(ink, rng.uniform(0.015, 0.05))
        width = min(width, 0.86)
    if rng.random() < 0.35:  # Bolt heads, which must not be read as points.
        width = min(width, 0.8)
        sides = ((0.06, 0.5), (0.94, 0.5))
        for bolt in pick(rng, (sides, sides, ((0.5, 0.09), (0.5, 0.91)))):
            plate.line(bolt, bolt, int(rng.integers(3, 8)))
    printed = text.replace(".", pick(rng, (".", ","), (7, 1)))
    plate.print(
        set_row(printed, typeface, rng, scales), rng.uniform(0.45, 0.56), rng.uniform(0.46, 0.74), width=width
    )
    return plate


def _stacked_board(text: str, typeface: Typeface, rng: Generator) -> Plate:
    km, hundreds = text.split("/")
    plate = Plate(rng, rng.uniform(0.7, 1.15), pick(rng, (WHITE, YELLOW), (10, 1)), BLACK)
    if rng.random() < 0.25:
        plate.border(BLACK, rng.uniform(0.015, 0.035))
    height = rng.uniform(0.27, 0.37)
    plate.print(set_row(km, typeface, rng), 0.27, height, width=0.88)
    plate.print(set_row(hundreds, typeface, rng), 0.73, height * rng.uniform(0.85, 1), width=0.4)
    if rng.random() < 0.25:  # The board's exact place, in small print.
        plate.print(set_row(str(rng.integers(1000)), typeface, rng), 0.9, 0.06, 0.84, 0.2, read=False)
    return plate
