"""Rail lines: the paper's F1 at each overlap, and how many pixels a line is out."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from ...models.rails.predictor import RailPredictor
from ...schemas.pictures import Picture
from ...schemas.rails import PointXy, RailLines
from ..rails.metric import THRESHOLDS, overlap
from .examiner import Examiner, Setting
from .figures import F1, Derived, Share
from .marking import GRAVE, OVERLAPS, SERIOUS, Marks, at_iou, keys_of


class Rails(Examiner):
    BUNDLES = ("rails",)
    LEAST_IOU = THRESHOLDS[0]
    MEASURES: ClassVar = {
        "recall": Share("Rails found", keys_of("rails")[:2], "tenth"),
        **{
            f"f1_at_{each:.2f}": F1(f"F1 at IoU {each:.2f}", keys_of(at_iou("rails", each)))
            for each in THRESHOLDS
        },
        "pixel_error": Derived(
            "Mean pixel error",
            ("error px", "rails measured"),
            "tenth",
            of=lambda sums: sums[0] / sums[1],
            unit="px",
            counted=lambda sums: {"rails": sums[1]},
        ),
        "reach": Share("Labelled rows that a rail reaches", ("rows reached", "rows")),
    }

    def __init__(self, setting: Setting) -> None:
        # The detector `rails` would search for obstacles as well, at three times the cost.
        self._predictor = RailPredictor.load(folder=setting.folders["rails"])

    def mark(self, picture: Picture, marks: Marks) -> None:
        mark_rails(self._predictor.find([picture])[0], marks)


def mark_rails(found: RailLines, marks: Marks) -> None:
    picture = marks.picture
    for side, line in (("left", found.left), ("right", found.right)):
        shapes = [shape for shape in picture.shapes if shape.label == f"{side}_rail"]
        label = next((shape.points for shape in shapes if not shape.difficult), ())
        if not label and (shapes or picture.partial):
            continue
        share = overlap(line, label, picture.size_wh) if line and label else 0
        for name, least in [
            ("rails", marks.least_iou),
            *((at_iou("rails", each), each) for each in OVERLAPS),
        ]:
            marks.recognised(name, share >= least, bool(label), bool(line))
        off_px = row_errors(line, label, picture.size_wh)
        reached = off_px[~np.isnan(off_px)]
        marks.count({"rows": len(off_px), "rows reached": len(reached)})
        if len(reached):
            marks.count({"error px": float(reached.mean()), "rails measured": 1})
            marks.book.errors_px.append(float(reached.mean()))
        if label and not line:
            marks.add(f"No {side} rail reported", GRAVE, lines=(label, line))
        elif line and not label:
            marks.add(f"A {side} rail where none is labelled", SERIOUS, lines=(label, line))
        elif label and share < max(marks.least_iou, THRESHOLDS[-1]):
            out = f", {reached.mean():.1f} px out" if len(reached) else ""
            what = f"{side.capitalize()} rail at IoU {share:.2f}{out}"
            marks.add(what, GRAVE + 1 - 4 * share, lines=(label, line))


def row_errors(found: Sequence[PointXy], label: Sequence[PointXy], size_wh: tuple[int, int]) -> np.ndarray:
    """How far aside the line is, in each row that shows the label. NaN where the line does not reach."""
    rows = np.arange(size_wh[1])
    true = _columns(label, rows)
    return abs(_columns(found, rows) - true)[(true >= 0) & (true < size_wh[0])]


def _columns(line: Sequence[PointXy], rows: np.ndarray) -> np.ndarray:
    if not line:
        return np.full(len(rows), np.nan)
    xs, ys = np.array(sorted(line, key=lambda xy: xy[1])).T
    return np.interp(rows, ys, xs, left=np.nan, right=np.nan)
