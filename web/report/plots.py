"""The report's charts: drift, uncertainty and, for a simulated run, the error against the truth."""

from dataclasses import replace

import numpy as np

from ...schemas.lines import format_chainage
from ...schemas.mileage import Fix
from ...track.chainage import Floats
from .chart import Chart, Mark, apart, round_step
from .drift import Drift
from .outcome import Outcome
from .truth import TrueErrors

IN_SIGHT_M = 300
HIDES_SLIPS_M = 300
_EVENTS = {"jump": "chainage jump", "reset": "odometer reset"}


def drift_chart(outcome: Outcome, drift: Drift) -> Chart | None:
    if np.isnan(drift.error_m).all() or not drift.distance_m[-1]:
        return None
    # Across a jump nothing is known of the drift, so the line breaks there.
    error_m = np.where(np.diff(drift.segments, prepend=0) == 0, drift.error_m, np.nan)
    low_m, high_m = error_m - outcome.frames.uncertainty_m, error_m + outcome.frames.uncertainty_m
    chart = _chart("Odometer error", outcome, drift, drift.error_m, low_m, high_m, height=250)
    chart.add_band("band", drift.distance_m, low_m, high_m)
    chart.add_line("odometer", drift.distance_m, error_m)
    _add_fixes(chart, outcome, drift, drift.error_m)
    return chart


def unsteady_chart(outcome: Outcome, drift: Drift) -> Chart | None:
    """Over a long run a worn wheel gives one straight line, which hides the slips."""
    if drift.scale_error is None or abs(drift.scale_error) * drift.distance_m[-1] < HIDES_SLIPS_M:
        return None
    known = ~np.isnan(drift.error_m)
    rest_m = drift.error_m - drift.scale_error * np.cumsum(np.diff(drift.distance_m, prepend=0) * known)
    rest_m -= rest_m[known][0]
    title = f"The same, less the steady {abs(drift.scale_error) * 100:.2f} %: a step is wheel slip or slide"
    chart = _chart(title, outcome, drift, rest_m, height=120)
    chart.add_line("odometer", drift.distance_m, rest_m)
    return chart


def uncertainty_chart(outcome: Outcome, drift: Drift, *, with_fixes: bool) -> Chart | None:
    uncertainty_m = outcome.frames.uncertainty_m
    if np.isnan(uncertainty_m).all() or not drift.distance_m[-1]:
        return None
    chart = _chart("Uncertainty of the corrected chainage (95 %)", outcome, drift, uncertainty_m, height=100)
    chart.add_band("band", drift.distance_m, uncertainty_m * 0, uncertainty_m)
    chart.add_line("corrected", drift.distance_m, uncertainty_m)
    if with_fixes:
        _add_fixes(chart, outcome, drift, uncertainty_m)
    return chart


def truth_chart(outcome: Outcome, drift: Drift, errors: TrueErrors) -> Chart | None:
    if not drift.distance_m[-1]:
        return None
    chart = _chart(
        "Distance ahead of the true place", outcome, drift, errors.before_m, errors.after_m, height=180
    )
    chart.add_line("odometer", drift.distance_m, errors.before_m)
    chart.add_line("corrected", drift.distance_m, errors.after_m)
    return chart


def at_fixes(outcome: Outcome, drift: Drift, values: Floats, fixes: list[Fix]) -> Floats:
    """`values` where the vehicle passed each post, which is a little beyond its last sighting."""
    frames, known = outcome.frames, ~np.isnan(values)
    if not fixes or not known.any():
        return np.full(len(fixes), np.nan)
    seqs = np.array([fix.seq for fix in fixes])
    passed_m = np.array([np.nan if fix.odometer_m is None else fix.odometer_m for fix in fixes])
    stands_m = np.array([fix.chainage_m if fix.status == "accepted" else np.nan for fix in fixes], np.float64)
    ahead_m = np.fmin(np.abs(passed_m - frames.odometer_m[seqs]), np.abs(stands_m - frames.chainage_m[seqs]))
    ahead_m = np.where(ahead_m < IN_SIGHT_M, ahead_m, 0)
    return np.interp(drift.distance_m[seqs] + ahead_m, drift.distance_m[known], values[known])


def _add_fixes(chart: Chart, outcome: Outcome, drift: Drift, values_m: Floats) -> None:
    accepted, rejected = outcome.accepted, outcome.rejected
    places = zip(
        accepted,
        at_fixes(outcome, drift, drift.distance_m, accepted),
        at_fixes(outcome, drift, values_m, accepted),
        strict=True,
    )
    chart.add_dots(
        "accepted",
        [
            Mark(x=chart.x(at_m), y=chart.y(value_m), label=_kilometres(fix), note=f"Post {fix.text}")
            for fix, at_m, value_m in places
        ],
    )
    chart.add_dots(
        "rejected",
        [
            Mark(x=chart.x(at_m), y=chart.bottom, note=f"Rejected {fix.text}: {fix.reason}")
            for fix, at_m in zip(rejected, at_fixes(outcome, drift, drift.distance_m, rejected), strict=True)
        ],
    )


def _kilometres(fix: Fix) -> str:
    """Not the face, which may be a lone hundred-metre digit."""
    return "" if fix.chainage_m is None else f"{fix.chainage_m / 1000:.1f}"


def _chart(title: str, outcome: Outcome, drift: Drift, *values_m: Floats, height: int) -> Chart:
    length_m = float(drift.distance_m[-1])
    chart = Chart.fitting(title, length_m, *values_m, height=height)
    for tick_m in np.arange(0, length_m * (1 + 1e-9), round_step(length_m, 9)).tolist():
        label = f"{tick_m / 1000:g} km" if length_m >= 1000 else f"{tick_m:g} m"
        chart.x_ticks.append(Mark(x=chart.x(tick_m), label=label, note=_chainage_at(outcome, drift, tick_m)))
    rules = [
        Mark(
            x=chart.x(_event_m(outcome, drift, warning.kind, warning.time_s)),
            label=_EVENTS[warning.kind],
            note=warning.message,
        )
        for warning in outcome.mileage.warnings
        if warning.kind in _EVENTS and warning.time_s is not None
    ]
    labelled = set(apart(rules, 100))
    chart.rules = [rule if rule in labelled else replace(rule, label="") for rule in apart(rules, 6)]
    return chart


def _event_m(outcome: Outcome, drift: Drift, kind: str, time_s: float) -> float:
    """A jump is reported at the first post beyond it, and is drawn half way back to the post before."""
    at_m = float(drift.distance_m[outcome.frames.nearest(time_s)])
    if kind != "jump":
        return at_m
    before_s = (segment.knots[-1].time_s for segment in outcome.mileage.calibration.segments)
    last_s = max((knot_s for knot_s in before_s if knot_s < time_s), default=time_s)
    return (at_m + float(drift.distance_m[outcome.frames.nearest(last_s)])) / 2


def _chainage_at(outcome: Outcome, drift: Drift, distance_m: float) -> str:
    after = min(int(np.searchsorted(drift.distance_m, distance_m)), len(drift.distance_m) - 1)
    pair = [max(after - 1, 0), after]
    chainages_m, distances_m = outcome.frames.chainage_m[pair], drift.distance_m[pair]
    if not abs(chainages_m[1] - chainages_m[0]) <= distances_m[1] - distances_m[0] + 1:
        return ""  # Not located, or on a chain break.
    return format_chainage(float(np.interp(distance_m, distances_m, chainages_m)))
