"""The segmentation of a fastener's crop, against a labelled mask."""

from collections.abc import Iterable
from itertools import product

import cv2
import numpy as np

from ...models.fasteners.crops import CONTEXT, placed, seat_crop, square
from ...models.fasteners.states import StateJudge
from ...models.fasteners.texture import SURFACES
from ...schemas.pictures import BoxXyxy, Pixels
from .figures import Derived, Unit

KEYS = tuple(f"surface {true} as {called}" for true, called in product(SURFACES, SURFACES))


def surface_counts(judge: StateJudge, pixels: Pixels, mask: Pixels, boxes: Iterable[BoxXyxy]) -> np.ndarray:
    """The picture's own pixels within the seats' crops, by true surface and predicted surface."""
    counts, size_wh = np.zeros(len(KEYS), int), (mask.shape[1], len(mask))
    for box in boxes:
        region = square(box, CONTEXT)
        side_px = int(region[2] - region[0])
        logits = judge.engine.run(seat_crop(pixels, box, judge.spec.size_px)[None, ..., None])[0][0]
        called = np.asarray(cv2.resize(logits.transpose(1, 2, 0), (side_px, side_px))).argmax(axis=2)
        in_picture, in_crop = placed(size_wh, region, side_px)
        counts += np.bincount(
            (len(SURFACES) * mask[in_picture] + called[in_crop]).ravel(), minlength=len(KEYS)
        )
    return counts.reshape(len(SURFACES), -1)


def surface_figures(counts: np.ndarray) -> dict[str, float]:
    shares = counts.reshape(len(SURFACES), -1) / counts.sum()
    true, called, hits = shares.sum(axis=1), shares.sum(axis=0), shares.diagonal()
    figures = {
        "foreground_accuracy": shares[0, 0] + shares[1:, 1:].sum(),
        "three_surface_accuracy": hits.sum(),
        "kappa": (hits.sum() - true @ called) / (1 - true @ called),
        "clip_f1": 2 * hits[1] / (true[1] + called[1]),
        "rail_edge_f1": 2 * hits[2] / (true[2] + called[2]),
        "background_share": true[0],
    }
    return {name: round(float(value), 6) for name, value in figures.items()}


def _measure(title: str, name: str, unit: Unit) -> Derived:
    return Derived(
        f"Segmentation: {title}",
        KEYS,
        of=lambda counts: surface_figures(counts)[name],
        unit=unit,
        counted=lambda counts: {"pixels": counts.sum()},
    )


SEGMENTATION = {
    "segmentation_accuracy": _measure("accuracy", "three_surface_accuracy", "share"),
    "segmentation_clip_f1": _measure("F1 of the clip", "clip_f1", "score"),
    "segmentation_rail_f1": _measure("F1 of the rail's edge", "rail_edge_f1", "score"),
    "segmentation_kappa": _measure("kappa", "kappa", "score"),
}
