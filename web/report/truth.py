"""A simulated run's mileage error against the truth, before and after correction."""

from dataclasses import dataclass

import numpy as np

from ...track.chainage import Floats
from ..wording import length
from .outcome import Outcome


@dataclass(frozen=True, kw_only=True)
class TrueErrors:
    """How far ahead of its true place each frame was put."""

    before_m: Floats
    """Of the odometer alone, given the true starting chainage and direction."""
    after_m: Floats
    """Of the corrected chainage, given neither. NaN where a frame was not located."""

    @classmethod
    def of(cls, outcome: Outcome) -> "TrueErrors | None":
        true_m, frames = outcome.true_chainage_m, outcome.frames
        if true_m is None or not len(frames):
            return None
        direction = np.sign(true_m[-1] - true_m[0])
        return cls(
            before_m=frames.odometer_m - frames.odometer_m[0] - direction * (true_m - true_m[0]),
            after_m=direction * (frames.chainage_m - true_m),
        )

    def rows(self) -> list[tuple[str, str, str, str]]:
        """A name, then the median, the 95th percentile and the largest error."""
        return [("Odometer alone", *_spread(self.before_m)), ("Corrected", *_spread(self.after_m))]


def _spread(errors_m: Floats) -> tuple[str, str, str]:
    if np.isnan(errors_m).all():
        return "unknown", "unknown", "unknown"
    median_m, most_m, worst_m = np.nanpercentile(np.abs(errors_m), [50, 95, 100]).tolist()
    return length(median_m), length(most_m), length(worst_m)
