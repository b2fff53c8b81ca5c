"""Where the tracks ahead run, seen from above."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ..chance import log_uniform, pick

Course = NDArray[np.float64]
"""Metres to the right of straight ahead, at each of `AHEAD_M`. NaN where there is no track."""

AHEAD_M = np.geomspace(0.8, 500, 110)
RAIL_SPACING_M = 1.5
_SURVEY_FOCAL_PX = 2000
_BLADE_GAP_M = 0.13


@dataclass(frozen=True)
class Layout:
    own: Course
    others: tuple[Course, ...] = ()
    far_m: float = AHEAD_M[-1]
    """Beyond this, the line is out of sight."""


def read_layouts(path: Path) -> list[Layout]:
    """Real layouts, from rail polylines in cab frames (L4R_NLB's `tracks.jsonl`)."""
    with path.open(encoding="utf-8") as lines:
        layouts = [_surveyed(json.loads(line)["tracks"]) for line in lines]
    return [layout for layout in layouts if layout]


def _surveyed(tracks: list[dict[str, Sequence[Sequence[float]]]]) -> Layout | None:
    """The own track's gauge gives each row's distance. The rest is taken to be on the same ground."""

    def crossings(track: dict[str, Sequence[Sequence[float]]], rows: NDArray[np.float64]) -> list[Course]:
        rails = (np.array(sorted(track[side], key=lambda xy: xy[1])) for side in ("left", "right"))
        return [np.interp(rows, rail[:, 1], rail[:, 0], np.nan, np.nan) for rail in rails]

    tracks = [track for track in tracks if min(len(track["left"]), len(track["right"])) >= 2]
    own = next((track for track in tracks if track["position"] == "ego"), None)
    rows = np.arange(700.0, 1050, 25)
    if own is None or np.isnan(near := crossings(own, rows)).any():
        return None
    gauge, centre = np.polyfit(rows, near[1] - near[0], 1), np.polyfit(rows, (near[0] + near[1]) / 2, 1)
    gauge_px = _SURVEY_FOCAL_PX * RAIL_SPACING_M / AHEAD_M
    rows = (gauge_px - gauge[1]) / gauge[0]

    def course(track: dict[str, Sequence[Sequence[float]]]) -> Course:
        aside = (np.mean(crossings(track, rows), axis=0) - np.polyval(centre, rows)) / gauge_px
        seen = np.flatnonzero(np.isfinite(aside))
        if seen.size:
            aside[: seen[0]] = aside[seen[0]]
        return np.convolve(np.pad(aside, 1, "edge"), (0.25, 0.5, 0.25), "valid") * RAIL_SPACING_M

    ours = course(own)
    far_m = AHEAD_M[np.isfinite(ours)].max()
    return (
        Layout(ours, tuple(course(each) for each in tracks if each is not own), far_m) if far_m > 40 else None
    )


def random_layout(rng: Generator, surveyed: Sequence[Layout] = ()) -> Layout:
    """A real or a drawn curve, with tracks beside it and points."""
    if surveyed and rng.random() < 0.6:
        layout, side = pick(rng, surveyed), pick(rng, (-1, 1))
        layout = Layout(side * layout.own, tuple(side * each for each in layout.others), layout.far_m)
        if layout.others:
            return layout
    else:
        layout = _drawn(rng)
    own, others = layout.own, []
    for side in (-1, 1):
        spacing_m = rng.uniform(3.5, 5.2)
        others += [own + side * spacing_m * (n + 1) for n in range(pick(rng, (0, 1, 2, 3), (11, 5, 2, 1)))]
    for _ in range(pick(rng, (0, 1, 2), (13, 5, 2))):
        branch = _branch(rng)
        if rng.random() < 0.2 and np.nan_to_num(branch)[0] == 0:  # The points are set for the branch.
            own, branch = own + np.nan_to_num(branch), -branch
        others.append(own + np.sign(branch) * np.maximum(abs(branch), _BLADE_GAP_M))
    return Layout(own, tuple(others), layout.far_m)


def _drawn(rng: Generator) -> Layout:
    near, far = (pick(rng, (0, -1, 1)) / log_uniform(rng, 90, 3000) for _ in range(2))
    change_m = log_uniform(rng, 10, 120)
    steps_m = np.gradient(AHEAD_M)
    heading = np.cumsum(np.interp(AHEAD_M, (change_m, change_m + 30), (near, far)) * steps_m)
    far_m = AHEAD_M[np.logical_and.accumulate(abs(heading) < rng.uniform(0.2, 0.5))].max()
    return Layout(np.cumsum(heading * steps_m), far_m=far_m)


def _branch(rng: Generator) -> Course:
    """Its distance from the own track: it leaves at facing points, or joins at trailing ones."""
    toe_m = log_uniform(rng, 4, 70)
    along_m = AHEAD_M - toe_m if rng.random() < 0.55 else toe_m + 12 - AHEAD_M
    radius_m, angle = rng.uniform(120, 500), 1 / rng.uniform(7, 14)
    curved_m = np.minimum(along_m, radius_m * angle)
    apart_m = 0.01 + curved_m**2 / (2 * radius_m) + (along_m - curved_m) * angle
    apart_m = np.minimum(apart_m, pick(rng, (4.5, 9, 30)))
    return np.where(along_m < 0, np.nan, pick(rng, (-1, 1)) * apart_m)
