"""Odometer readings between the rows of a log."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

MAX_GAP_STEPS = 3.5
"""A log may miss two rows running. Over a longer gap the train may have braked, so the reading is unknown."""
SLACK_M = 5.0


class Readings:
    """A log's readings against rising times or frame numbers."""

    def __init__(self, logged: Floats, odometer_m: Floats) -> None:
        self.logged = logged
        self.odometer_m = odometer_m
        self._trusted = np.concatenate([[False], _smooth_steps(logged, odometer_m), [False]])

    def at(self, wanted: Floats) -> Floats:
        """NaN outside the log, in a long gap, and between the two rows either side of a reset."""
        after = np.searchsorted(self.logged, wanted)
        readings = np.where(self._trusted[after], np.interp(wanted, self.logged, self.odometer_m), np.nan)
        # Times are written to the millisecond, so a frame that close to a row is that row's.
        for row in (np.maximum(after - 1, 0), np.minimum(after, len(self.logged) - 1)):
            on_row = np.abs(self.logged[row] - wanted) < 1e-3
            readings[on_row] = self.odometer_m[row[on_row]]
        return readings


def _smooth_steps(logged: Floats, odometer_m: Floats) -> NDArray[np.bool_]:
    steps, moved_m = np.diff(logged), np.diff(odometer_m)
    if len(steps) < 3:
        return np.ones(len(steps), dtype=bool)
    short = steps <= MAX_GAP_STEPS * np.median(steps)

    # A reset moves the reading by more than the speeds in the two nearest steps can explain.
    speeds = moved_m / steps
    speeds = np.concatenate([speeds[2:3], speeds, speeds[-3:-2]])
    before_m, after_m = speeds[:-2] * steps, speeds[2:] * steps
    slack_m = SLACK_M + np.minimum(np.abs(before_m), np.abs(after_m)) / 2
    least_m, most_m = np.minimum(before_m, after_m) - slack_m, np.maximum(before_m, after_m) + slack_m

    # A log that writes a row every few metres is silent at a stop, and that is no gap.
    standing = np.abs(moved_m) <= 2 * SLACK_M
    return standing | (short & (least_m <= moved_m) & (moved_m <= most_m))
