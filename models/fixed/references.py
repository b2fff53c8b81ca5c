"""Which reference pictures a frame is compared with, and when a frame becomes one."""

from dataclasses import dataclass

from ...schemas.fixed import FixedRules
from .views import View

QUIET_FRAMES = 3
"""A frame becomes a reference only after this many in which nothing was found."""
_CLOCK_WENT_BACK_S = 86_400


@dataclass(frozen=True, kw_only=True)
class Reference:
    view: View
    time_s: float
    id: int | None = None
    """Once it is stored."""


References = tuple[Reference, ...]
"""Newest first: up to two by daylight, and two in infrared. So what was too faint to notice by night, and
became part of the night's pictures, shows in the morning."""


def best_first(references: References, frame: View) -> list[View]:
    return sorted((each.view for each in references), key=lambda view: view.light != frame.light)


def renewal_due(references: References, frame: View, time_s: float, rules: FixedRules) -> bool:
    own = next((each for each in references if each.view.light == frame.light), None)
    return rules.renew_s > 0 and (
        own is None or not -_CLOCK_WENT_BACK_S < time_s - own.time_s < rules.renew_s
    )


def renewed(references: References, frame: View, time_s: float) -> References:
    """Daylight is the better witness, so it ends the night's pictures."""
    alike = [each for each in references if each.view.light == frame.light]
    by_day = [each for each in references if frame.light == "grey" and each.view.light == "colour"]
    return Reference(view=frame, time_s=time_s), *alike[:1], *by_day
