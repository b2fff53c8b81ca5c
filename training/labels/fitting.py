"""Laying an entry's shapes on its picture as that is now, and refusing those that cannot be right."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...schemas.rails import PointXy
from .formats.entries import SHARES, Entry
from .inspecting import Facts
from .names import BACKGROUND, IGNORE, LEFT, PARTIAL, RAIL, RIGHT, Names, without_unchecked
from .sets import Labelled, Shape

_SAME_SHAPE = 0.02
_LEAST_POINTS = {"box": 2, "polyline": 2, "polygon": 3}
_LEAST_SIDE_PX = 1
_RAIL_POINTS = 32
_Move = Callable[[PointXy], PointXy]


def fitted(entry: Entry, path: Path, facts: Facts, names: Names, changes: Counter[str]) -> Labelled | None:
    """Bad shapes go to the entry's problems, and what was put right is counted in `changes`."""
    width, height = facts.size_wh
    if entry.label is not None:
        label = names.ours(entry.label)
        if label == BACKGROUND:
            return Labelled(path=path, size_wh=facts.size_wh, harmless=((0, 0, width, height),))
        whole = Labelled(path=path, size_wh=facts.size_wh, label=label, partial=True)
        return None if label in (IGNORE, PARTIAL) else whole
    move = _move(entry, facts, changes)
    shapes: dict[Shape, None] = {}
    is_for_rails = LEFT in (names.classes or ())
    for where, shape in entry.drawn:
        theirs, unchecked = without_unchecked(shape.label)
        if not theirs.strip():
            entry.refuse(where, "it has no class")
        elif (label := names.ours(theirs)) in (None, PARTIAL):
            entry.partial = True
        elif label != IGNORE and not (unchecked and label == BACKGROUND):
            with entry.trying(where):
                shape = _within(replace(shape, points=tuple(map(move, shape.points))), width, height)
                shape = _rail(shape) if is_for_rails and label in (LEFT, RIGHT, RAIL) else shape
                difficult, text = shape.difficult or unchecked, shape.text and _face(shape.text)
                shapes[replace(shape, label=label, unchecked=unchecked, difficult=difficult, text=text)] = (
                    None
                )
    things = [shape for shape in shapes if shape.label != BACKGROUND]
    return Labelled(
        path=path,
        size_wh=facts.size_wh,
        shapes=tuple(_sided(things) if is_for_rails else things),
        harmless=tuple(shape.box for shape in shapes if shape.label == BACKGROUND),
        partial=entry.partial,
        camera=entry.camera,
        reference=_reference(entry),
        model_labelled=entry.model_labelled,
    )


def _face(text: str) -> str:
    """The reader gives a decimal comma as a point."""
    return re.sub(r"(?<=\d),(?=\d)", ".", text)


def _reference(entry: Entry) -> Path | None:
    if not entry.reference:
        return None
    if not (path := entry.source.parent / entry.reference.replace("\\", "/")).is_file():
        raise ValueError(f"its reference picture {path} is not there")
    return path


def _move(entry: Entry, facts: Facts, changes: Counter[str]) -> _Move:
    (width, height), orientation = facts.size_wh, facts.orientation
    was_w, was_h = entry.size_wh or facts.size_wh
    if min(was_w, was_h) <= 0:
        raise ValueError("it gives a size that is below zero")

    def has_shape(across: float, down: float) -> bool:
        return abs(was_w * down / (was_h * across) - 1) <= _SAME_SHAPE + 1 / min(across, down)

    if entry.size_wh not in (None, SHARES) and (was_w, was_h) != (width, height):
        if has_shape(width, height):
            changes["were resized since they were labelled; their labels are scaled to match"] += 1
        elif orientation > 4 and has_shape(height, width):
            changes["were labelled lying on their side; their labels are turned upright"] += 1
            mirrored, flipped = orientation in (6, 7), orientation in (7, 8)
            return lambda xy: (
                width * (1 - xy[1] / was_h if mirrored else xy[1] / was_h),
                height * (1 - xy[0] / was_w if flipped else xy[0] / was_w),
            )
        elif width == height:
            changes["were made square since they were labelled; taken as stretched, not cropped"] += 1
        else:
            raise ValueError(
                f"it is for a picture of {was_w:g}×{was_h:g}, and the picture is {width}×{height}. "
                "If that was stretched, and not cropped or turned, resize it back"
            )
    elif orientation > 1 and (orientation <= 4 or entry.size_wh in (None, SHARES) or width == height):
        changes["are turned by their EXIF data; their labels are taken to be for the upright picture"] += 1
    return lambda xy: (xy[0] * (width / was_w), xy[1] * (height / was_h))


def _within(shape: Shape, width: int, height: int) -> Shape:
    if len(set(shape.points)) < _LEAST_POINTS[shape.kind]:
        raise ValueError(f"a {shape.kind} needs {_LEAST_POINTS[shape.kind]} different points")
    x1, y1, x2, y2 = shape.box
    if x2 < 0 or y2 < 0 or x1 > width or y1 > height:
        raise ValueError(f"it lies outside the picture of {width}×{height}")
    if shape.kind == "polyline":
        return shape
    points = ((x1, y1), (x2, y2)) if shape.kind == "box" else shape.points
    shape = replace(shape, points=tuple((min(max(x, 0), width), min(max(y, 0), height)) for x, y in points))
    x1, y1, x2, y2 = shape.box
    if min(x2 - x1, y2 - y1) < _LEAST_SIDE_PX:
        raise ValueError("it is less than a pixel wide or high within the picture")
    return shape


def _rail(shape: Shape) -> Shape:
    """As a line from near to far. Of an outline, that is the middle of each row."""
    if shape.kind == "box":
        raise ValueError("a box does not show a rail's course; draw a line along it, or its outline")
    if shape.kind == "polyline":
        return replace(shape, points=tuple(sorted(shape.points, key=lambda xy: -xy[1])))
    (x1, y1), (_, top, _, bottom) = np.transpose(shape.points), shape.box
    x2, y2 = np.roll(x1, 1), np.roll(y1, 1)
    # Just within the ends, where a row still crosses both edges.
    rows = np.linspace(bottom - 0.25, top + 0.25, _RAIL_POINTS)[:, None]
    crosses = (y1 <= rows) != (y2 <= rows)
    xs = np.where(crosses, x1 + (rows - y1) * (x2 - x1) / np.where(y1 == y2, 1, y2 - y1), np.nan)
    middles = (np.nanmin(xs, axis=1) + np.nanmax(xs, axis=1)) / 2
    return replace(
        shape, kind="polyline", points=tuple(zip(middles.tolist(), rows[:, 0].tolist(), strict=True))
    )


def _sided(shapes: list[Shape]) -> list[Shape]:
    """Two rails with no side are told apart where both are nearest."""
    rails = [shape for shape in shapes if shape.label in (LEFT, RIGHT, RAIL) and not shape.unchecked]
    labels = Counter(shape.label for shape in rails)
    if max(labels[LEFT], labels[RIGHT]) > 1 or (labels[RAIL] and not len(rails) == labels[RAIL] == 2):
        raise ValueError(f"it needs the own track's two rails: one {LEFT} and one {RIGHT}, or two of {RAIL}")
    if len(rails) == 2:
        row = min(rail.points[0][1] for rail in rails)
        left, right = sorted(
            rails, key=lambda rail: float(np.interp(row, *np.transpose(rail.points[::-1])[::-1]))
        )
        if left.label == RIGHT:
            raise ValueError(f"its {LEFT} lies to the right of its {RIGHT}")
        sides = {left: LEFT, right: RIGHT}
        shapes = [replace(shape, label=sides.get(shape, shape.label)) for shape in shapes]
    return [shape for shape in shapes if shape.label != RAIL]
