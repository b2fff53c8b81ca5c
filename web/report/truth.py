"""A simulated run's mileage and alarms against the truth."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...schemas.lines import format_chainage
from ...track.chainage import Floats
from ..wording import length, seat_words
from .outcome import Outcome


@dataclass(frozen=True, kw_only=True)
class TrueErrors:
    """How far ahead of its true place each frame was put."""

    before_m: Floats
    """Of the odometer alone, given the true starting chainage and direction."""
    after_m: Floats
    """Of the corrected chainage, given neither. NaN where a frame was not located."""
    sample: NDArray[np.intp]
    """Frames at even times, so that a fast camera's stretch counts no more than another."""
    in_tunnel: NDArray[np.bool_]

    @classmethod
    def of(cls, outcome: Outcome) -> "TrueErrors | None":
        truth, frames = outcome.truth, outcome.frames
        if truth is None or not len(frames):
            return None
        true_m, (low_m, high_m) = truth.chainage_m, truth.tunnel_m or (0, 0)
        direction = np.sign(true_m[-1] - true_m[0])
        return cls(
            before_m=frames.odometer_m - frames.odometer_m[0] - direction * (true_m - true_m[0]),
            after_m=direction * (frames.chainage_m - true_m),
            sample=np.searchsorted(
                frames.time_s, np.linspace(frames.time_s[0], frames.time_s[-1], len(frames))
            ),
            in_tunnel=(low_m < true_m) & (true_m < high_m),
        )

    def rows(self) -> list[tuple[str, str, str, str]]:
        """A name, then the median, the 95th percentile and the largest error."""
        rows = {"Odometer alone": self.before_m[self.sample], "Corrected": self.after_m[self.sample]}
        if self.in_tunnel.any():
            rows["Corrected, in the tunnel"] = self.after_m[self.in_tunnel]
        return [(name, *_spread(errors_m)) for name, errors_m in rows.items()]


def planted_rows(outcome: Outcome) -> list[tuple[str, str, str, str, str]]:
    """Each fault's cause, true chainage and seat, the number of its alarms, and their largest error."""
    return [
        (
            fault.cause.capitalize(),
            format_chainage(fault.chainage_m),
            seat_words(fault.rail, fault.side),
            str(len(fault.errors_m)),
            f"{max(fault.errors_m):.2f} m" if fault.errors_m else "–",
        )
        for fault in (outcome.truth.planted if outcome.truth else ())
    ]


def _spread(errors_m: Floats) -> tuple[str, str, str]:
    if np.isnan(errors_m).all():
        return "unknown", "unknown", "unknown"
    median_m, most_m, worst_m = np.nanpercentile(np.abs(errors_m), [50, 95, 100]).tolist()
    return length(median_m), length(most_m), length(worst_m)
