"""An odometer made from GNSS positions.

Adding up the steps would count jitter at a stop as travel, and so too the leap with which a receiver ends a
stretch of dead reckoning. A train has inertia and cannot turn round, which tells those from movement.
"""

import math

MAX_SPEED_M_S = 120.0
MAX_ACCELERATION_M_S2 = 1.5
NOISE_M = 1.5
_HEADING_OVER_M = 10.0
_MOVING_M_S = 3.0
_RECKONING_S = 10.0
"""Dead reckoning gives a usable position for this long, and the fixes after it take as long to settle."""
_AGREED_S = 2.0
"""Steps that agree with each other for this long are right, whatever came before."""
_EQUATOR_M, _ECCENTRICITY_2 = 6_378_137.0, 0.00669438

Position = tuple[float, float]
"""Latitude and longitude, in WGS 84 degrees."""


def offset_m(start: Position, end: Position) -> complex:
    """East as the real part and north as the imaginary, for places some kilometres apart at most."""
    latitude = math.radians(start[0] + end[0]) / 2
    flattening = 1 - _ECCENTRICITY_2 * math.sin(latitude) ** 2
    across_m = _EQUATOR_M / math.sqrt(flattening)
    east_m = math.radians(math.remainder(end[1] - start[1], 360)) * across_m * math.cos(latitude)
    return complex(east_m, math.radians(end[0] - start[0]) * across_m * (1 - _ECCENTRICITY_2) / flattening)


class Travel:
    """Takes fixes in order of time. It starts at 0, and rises the way that the vehicle first moves."""

    def __init__(self) -> None:
        self.odometer_m = 0.0
        self.time_s = -math.inf
        self._position: Position | None = None
        self._heading: complex | None = None
        """Of length 1, the way the odometer rises."""
        self._chord_m = 0j
        """The movement since the heading was taken."""
        self._speed_m_s: float | None = None
        self._doubted_s = self._agreed_s = self._last_speed_m_s = 0.0
        self._direction = 1.0
        self._reckoned_at_s = self._fixed_at_s = -math.inf

    def advance(self, time_s: float, position: Position, *, reckoned: bool = False) -> bool:
        """Whether the position can be believed. `reckoned` says that the receiver saw no satellite.

        Over a step that no train could have made, the odometer goes on at the last speed.
        """
        self._reckoned_at_s, self._fixed_at_s = (
            (time_s, self._fixed_at_s) if reckoned else (self._reckoned_at_s, time_s)
        )
        before, step_s = self._position, time_s - self.time_s
        self._position, self.time_s = position, time_s
        if before is None:
            return not reckoned
        moved_m = offset_m(before, position)
        step_m = self._along(moved_m)
        if not self._is_possible(step_m, abs(moved_m), step_s):
            self.odometer_m += (self._speed_m_s or 0) * step_s
            self._doubted_s += step_s
            return False
        self.odometer_m += step_m
        weight = 1 if self._speed_m_s is None else min(1, step_s + self._doubted_s)
        self._speed_m_s = (1 - weight) * (self._speed_m_s or 0) + weight * step_m / step_s
        self._doubted_s = self._agreed_s = 0.0
        self._chord_m += moved_m
        if abs(self._speed_m_s) > _MOVING_M_S:
            self._direction = math.copysign(1, self._speed_m_s)
        if abs(self._chord_m) >= _HEADING_OVER_M:
            sign = 1 if self._heading is None else math.copysign(1, self._along(self._chord_m))
            self._heading, self._chord_m = sign * self._chord_m / abs(self._chord_m), 0j
        return time_s - self._fixed_at_s <= _RECKONING_S

    def _along(self, moved_m: complex) -> float:
        # Dead reckoning keeps its speed well, but may set off backwards after a stop.
        if self.time_s - self._reckoned_at_s <= _RECKONING_S:
            return self._direction * abs(moved_m)
        if self._heading is None:
            return abs(self._chord_m + moved_m) - abs(self._chord_m)
        ahead_m = (moved_m / self._heading).real
        if abs(moved_m) < _HEADING_OVER_M:
            return ahead_m  # Jitter then cancels out.
        # A tunnel may bend any way, but a train that enters at speed does not come out backwards.
        is_moving = abs(self._speed_m_s or 0) > _MOVING_M_S
        return math.copysign(abs(moved_m), self._direction if is_moving else ahead_m)

    def _is_possible(self, step_m: float, moved_m: float, step_s: float) -> bool:
        def fits(speed_m_s: float, known_s: float) -> bool:
            slack_m = NOISE_M + MAX_ACCELERATION_M_S2 * known_s * step_s
            return abs(step_m - speed_m_s * step_s) <= slack_m

        self._agreed_s = self._agreed_s + step_s if fits(self._last_speed_m_s, min(step_s, 1)) else 0
        self._last_speed_m_s = step_m / step_s
        if moved_m > NOISE_M + MAX_SPEED_M_S * step_s:
            return False
        if self._speed_m_s is None or self._agreed_s >= _AGREED_S:
            return True
        return fits(self._speed_m_s, self._doubted_s + step_s / 2 + 0.5)
