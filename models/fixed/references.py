"""Which reference picture a frame is compared with, and when a frame takes its place."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...schemas.fixed import FixedRules, Light
from .views import View

QUIET_FRAMES = 3
"""A frame becomes a reference only after this many in which nothing was found."""
_CLOCK_WENT_BACK_S = 86_400


@dataclass(frozen=True, kw_only=True)
class Reference:
    view: View
    time_s: float


References = Mapping[Light, Reference]
"""One for daylight and one for infrared. What was too faint to notice by night thus shows in the morning."""


def best_first(references: References, frame: View) -> list[View]:
    return [references[light].view for light in sorted(references, key=lambda light: light != frame.light)]


def renewal_due(references: References, frame: View, time_s: float, rules: FixedRules) -> bool:
    if not rules.renew_s:
        return False
    own = references.get(frame.light)
    return own is None or not -_CLOCK_WENT_BACK_S < time_s - own.time_s < rules.renew_s


def renewed(references: References, frame: View, time_s: float) -> References:
    """Daylight is the better witness, so it ends the night's picture too."""
    kept = references if frame.light == "grey" else {}
    return {**kept, frame.light: Reference(view=frame, time_s=time_s)}
