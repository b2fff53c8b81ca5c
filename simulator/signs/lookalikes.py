"""Signs that carry numbers but give no position, and clutter that only looks like a sign."""

import string

from numpy.random import Generator

from ..chance import log_uniform, pick
from .lettering import Typeface, ideographs, set_row
from .plates import BLACK, BLUE, GREEN, ORANGE, RED, WHITE, YELLOW, Plate, Shape, Sign

_COLOURS = ((WHITE, BLACK), (YELLOW, BLACK), (ORANGE, BLACK), (BLACK, WHITE), (BLACK, YELLOW), (BLUE, WHITE),
            (RED, WHITE), (GREEN, WHITE))  # fmt: skip


def _letters(rng: Generator, count: int) -> str:
    return "".join(pick(rng, string.ascii_uppercase) for _ in range(count))


def gradient_sign(typeface: Typeface, rng: Generator) -> Sign:
    """The gradient over the length it lasts, with a bar or wedge that shows which way it goes."""
    stone = rng.random() < 0.6
    plate = Plate(rng, rng.uniform(0.6, 1.25 if stone else 1.7), WHITE, BLACK, "stone" if stone else "board")
    gradient = pick(rng, (str(rng.integers(31)), f"{rng.uniform(0, 25):.1f}"))
    length = str(rng.integers(10, 300) * 10)
    slope = pick(rng, (-1, 0, 1), (2, 1, 2)) * rng.uniform(0.05, 0.09)
    plate.print(set_row(gradient, typeface, rng), 0.29, rng.uniform(0.17, 0.23), width=0.7)
    if slope and rng.random() < 0.4:
        tip, back = pick(rng, ((0.08, 0.92), (0.92, 0.08)))
        plate.block([(tip, 0.52), (back, 0.44), (back, 0.6)])
    else:
        plate.line((0.08, 0.52 - slope), (0.92, 0.52 + slope), int(rng.integers(4, 9)))
    plate.print(set_row(length, typeface, rng), 0.76, rng.uniform(0.17, 0.23), width=0.85)
    return plate.finish("gradient", f"{gradient}/{length}")


def other_sign(typeface: Typeface, rng: Generator) -> Sign:
    paint = pick(rng, (_speed_board, _number_plate, _two_row_plate, _structure_post), (4, 3.5, 1.5, 1.5))
    plate, text = paint(typeface, rng)
    return plate.finish("other", text)


def _speed_board(typeface: Typeface, rng: Generator) -> tuple[Plate, str]:
    """In tens, as in the Netherlands and Germany, or in full."""
    shapes: tuple[Shape, ...] = ("board", "round", "triangle", "yield", "diamond", "arrow")
    shape = pick(rng, shapes, (5, 3, 1, 1.5, 0.5, 0.7))
    paint, ink = pick(rng, _COLOURS, (9, 5, 0.5, 1, 0.3, 0.7, 0.3, 1))
    aspect = {"board": rng.uniform(0.75, 1.12), "round": 1, "arrow": rng.uniform(1.4, 2)}.get(shape, 1.12)
    plate = Plate(rng, aspect, paint, ink, shape)
    if rng.random() < 0.7:
        plate.border(pick(rng, (ink, RED), (3, 1)), rng.uniform(0.025, 0.09))
    text = str(pick(rng, (rng.integers(1, 17), rng.integers(3, 33) * 5), (3, 2)))
    y, height, width = {
        "triangle": (0.66, 0.4, 0.45),
        "yield": (0.34, 0.4, 0.45),
        "diamond": (0.5, 0.36, 0.5),
    }.get(shape, (0.5, rng.uniform(0.4, 0.68), 0.7))
    scales: dict[int, float] = {}
    if shape != "board" and rng.random() < 0.15:
        scales[len(text)] = rng.uniform(0.5, 0.7)
        text += str(rng.integers(10))
    plate.print(set_row(text, typeface, rng, scales, raised=True), y, height, width=width)
    return plate, text


def _number_plate(typeface: Typeface, rng: Generator) -> tuple[Plate, str]:
    """Of a signal or points. A white one with digits alone would be a whole-kilometre board."""
    paint, ink = pick(rng, _COLOURS, (3, 2, 3, 2, 1.5, 1, 0.5, 0.5))
    if paint in (YELLOW, ORANGE):
        paint = (paint[0] + rng.uniform(0, 0.25), paint[1] + rng.uniform(0, 0.12), paint[2])  # Sun-bleached.
    number = str(rng.integers(1, pick(rng, (100, 1000, 10_000), (0.5, 8, 1.5))))
    forms = (
        number + _letters(rng, 1),
        _letters(rng, int(rng.integers(1, 3))) + number,
        f"{number}-{rng.integers(1, 30)}",
        number,
    )
    text = pick(rng, forms, (2, 2, 0.7, 0 if paint == WHITE else 7))
    plate = Plate(rng, rng.uniform(1.2, 1.6) + 0.2 * rng.random() * len(text), paint, ink)
    if rng.random() < 0.4:
        plate.border(ink, rng.uniform(0.02, 0.09))
    plate.print(set_row(text, typeface, rng), 0.5, rng.uniform(0.4, 0.66), width=0.82)
    return plate, text


def _two_row_plate(typeface: Typeface, rng: Generator) -> tuple[Plate, str]:
    """Of a mast or a structure."""
    plate = Plate(rng, rng.uniform(0.6, 1.4), *pick(rng, _COLOURS, (5, 2, 0.5, 1, 0.5, 1.5, 0.3, 0.3)))
    rows = (
        pick(rng, (_letters(rng, int(rng.integers(1, 4))), str(rng.integers(1, 200)))),
        str(rng.integers(10, 200)),
    )
    for row, y in zip(rows, (0.28, 0.72), strict=True):
        plate.print(set_row(row, typeface, rng), y, rng.uniform(0.24, 0.33), width=0.85)
    return plate, "/".join(rows)


def _structure_post(typeface: Typeface, rng: Generator) -> tuple[Plate, str]:
    """A Chinese curve, bridge or tunnel post: the same stone as a kilometre post, with a title."""
    plate = Plate(rng, rng.uniform(0.55, 1.1), WHITE, BLACK, pick(rng, ("stone", "board"), (3, 1)))
    rows = [pick(rng, ("", "R", "L")) + str(rng.integers(1, 2500)) for _ in range(rng.integers(1, 3))]
    rows = rows if len("/".join(rows)) <= 11 else rows[:1]
    step = 0.74 / (len(rows) + 1)
    plate.print(ideographs(int(rng.integers(1, 4)), rng), 0.17 + step / 2, step * 0.68, width=0.8, read=False)
    for index, row in enumerate(rows, 1):
        plate.print(set_row(row, typeface, rng), 0.17 + step * (index + 0.5), step * 0.68, width=0.85)
    return plate, "/".join(rows)


def clutter(typeface: Typeface, rng: Generator) -> Sign:
    """Blank plates, cabinets, windows and boards with words or symbols. They are pasted in just as signs
    are, so that a model cannot learn to find the pasting."""
    shapes: tuple[Shape, ...] = ("board", "stone", "round", "triangle", "diamond")
    paint, ink = pick(rng, _COLOURS, (9, 2, 1, 2, 0.3, 1.5, 1, 1))
    plate = Plate(rng, log_uniform(rng, 0.4, 3), paint, ink, pick(rng, shapes, (8, 2, 1, 0.5, 0.5)))
    if rng.random() < 0.3:
        plate.border(pick(rng, (ink, RED)), rng.uniform(0.02, 0.12))
    marks = pick(rng, ("none", "stripes", "panes", "scrawl", "symbol", "words"), (2, 1.5, 1.5, 1.5, 1, 2))
    if marks == "stripes":
        lean, count = pick(rng, (0, 0.3, -0.3)), int(rng.integers(1, 6))
        for index in range(count):
            at = (index + 0.5) / count
            plate.line((0, at - lean), (1, at + lean), int(rng.integers(3, 5 + 40 // count)))
    elif marks == "panes":
        columns, rows, gap = int(rng.integers(1, 5)), int(rng.integers(1, 4)), rng.uniform(0.08, 0.3)
        pane = ((gap, gap), (1 - gap, gap), (1 - gap, 1 - gap), (gap, 1 - gap))
        for index in range(columns * rows):
            plate.block([((index % columns + x) / columns, (index // columns + y) / rows) for x, y in pane])
    elif marks == "scrawl":
        for x1, y1, x2, y2 in rng.random((rng.integers(3, 14), 4)):
            plate.line((x1, y1), (x2, y2), int(rng.integers(1, 7)))
    elif marks == "symbol":
        plate.block([(x, y) for x, y in rng.uniform(0.12, 0.88, (rng.integers(3, 7), 2))])
    elif marks == "words":
        lines = int(rng.integers(1, 5))
        for index in range(lines):
            count = int(rng.integers(4, 10))
            row = (
                ideographs(count // 2, rng)
                if rng.random() < 0.2
                else set_row(_letters(rng, count), typeface, rng)
            )
            plate.print(row, (index + 0.75) / (lines + 0.5), 0.55 / (lines + 0.3), read=False)
    return plate.finish(None, "")
