"""A camera that cannot see the track: covered, dazzled, misted or dark."""

from collections.abc import Iterator

from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark
from ...schemas.rails import NO_RAILS
from .faults import CameraFault
from .views import is_dark, signature_of, travelled_m

_NOT_BLIND = ("learning", "view changed")
"""A fixed camera's reasons that have nothing to do with its sight."""
_LEAST_TRAVEL_M = 200


class Blinded(CameraFault):
    VIEWS = ("forward", "fixed")
    DETECTORS = ("rails",)
    CAUSE = "blinded"

    lit_since_s: float | None = None
    """Since when it has seen nothing although there is light. The glare at a tunnel's end starts afresh."""

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        at, rules = look.at, config.rules.alarms
        if look.unseen is None:
            self.lit_since_s = None
            yield from self.well(at)
        elif not look.unseen.startswith(_NOT_BLIND):
            since = self.ill(at)
            gone_m = travelled_m(since, at)
            # At a buffer stop, or close behind another train, a good camera sees no rails either.
            if look.unseen == NO_RAILS and gone_m is not None and gone_m < _LEAST_TRAVEL_M:
                return
            lit_since_s = at.time_s if self.lit_since_s is None else self.lit_since_s
            self.lit_since_s = None if is_dark(signature_of(look)) else lit_since_s
            is_due = at.time_s - since.time_s >= rules.dark_s or at.time_s - lit_since_s >= rules.blinded_s
            yield from self.report(at, is_due, f"The camera cannot see the track: {look.unseen}", config)
