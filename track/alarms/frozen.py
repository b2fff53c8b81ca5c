"""A camera that keeps sending an old picture."""

from collections.abc import Iterator

from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark, Moment
from ...schemas.signatures import Signature
from .faults import CameraFault
from .views import alike, signature_of, travelled_m

_LEAST_TRAVEL_M, _LEAST_S = 30.0, 3.0
_STANDING_M = 0.01


class Frozen(CameraFault):
    """With an odometer, the vehicle moves and the scene does not. With none, not even the noise changes.

    A standing train's encoder may well repeat a picture exactly, so a standing odometer proves nothing.
    """

    VIEWS = ("forward", "fixed")
    DETECTORS = ("rails",)
    CAUSE = "frozen"

    last: Moment | None = None
    stuck_on: Signature | None = None

    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]:
        at, seen, last, old = look.at, signature_of(look), self.last, self.stuck_on
        self.last = at
        moved_m = last and travelled_m(last, at)
        repeats = old is not None and (
            seen.digest == old.digest or (moved_m is not None and alike(old.samples, seen.samples))
        )
        # Black repeats itself, in a tunnel for one.
        if not repeats or not alike(seen.samples, seen.samples) or look.unseen:
            self.stuck_on = seen
            yield from self.well(at)
        elif moved_m is None or moved_m > _STANDING_M:
            since = self.ill(at)
            gone_m, lasted_s = travelled_m(since, at), at.time_s - since.time_s
            if gone_m is None:
                is_due = lasted_s >= config.rules.alarms.frozen_s
            else:
                is_due = gone_m >= _LEAST_TRAVEL_M and lasted_s >= _LEAST_S
            yield from self.report(at, is_due, "The camera keeps sending the same picture", config)
        elif self.since is None:
            self.stuck_on = seen
