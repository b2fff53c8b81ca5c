"""The report's charts for a run's page. They are drawn from a sample, so a long run costs no more."""

from dataclasses import dataclass, replace

import numpy as np
from sqlalchemy import Connection

from ...infra.run_lists import sampled_frames
from ...schemas.mileage import Mileage
from ...track.positions import locate
from ..report import plots
from ..report.chart import Chart
from ..report.drift import measure_drift
from ..report.outcome import Frames, Outcome
from .languages import Language

_SAMPLES = 500


@dataclass(frozen=True, kw_only=True)
class Plots:
    drift: Chart | None
    unsteady: Chart | None
    uncertainty: Chart | None
    distance_m: float
    scale_error: float | None


def plots_of(db: Connection, run_id: int, mileage: Mileage, language: Language) -> Plots | None:
    """None for a run with no vehicle."""
    knots_s = [knot.time_s for segment in mileage.calibration.segments for knot in segment.knots]
    if not (sampled := sampled_frames(db, run_id, _SAMPLES, knots_s + [fix.time_s for fix in mileage.fixes])):
        return None
    time_s, odometer_m = np.array(sampled, np.float64).T
    at, count = locate(mileage.calibration, time_s, odometer_m), len(sampled)
    frames = Frames(
        names=range(count),
        time_s=time_s,
        odometer_m=odometer_m,
        chainage_m=at.chainage_m,
        uncertainty_m=at.uncertainty_m,
        states=np.zeros(count, np.int8),
        reasons=[None] * count,
        posts=[()] * count,
    )
    fixes = tuple(fix.model_copy(update={"seq": frames.nearest(fix.time_s)}) for fix in mileage.fixes)
    mileage = mileage.model_copy(update={"fixes": fixes})
    outcome = Outcome(run="", source="", frames=frames, mileage=mileage, seconds=0, zero_s=time_s[0])
    drift = measure_drift(frames, mileage.calibration)
    chart = plots.drift_chart(outcome, drift)
    return Plots(
        drift=_worded(chart, language),
        unsteady=_worded(chart and plots.unsteady_chart(outcome, drift), language),
        uncertainty=_worded(plots.uncertainty_chart(outcome, drift, with_fixes=chart is None), language),
        distance_m=float(drift.distance_m[-1]),
        scale_error=drift.scale_error,
    )


def _worded(chart: Chart | None, language: Language) -> Chart | None:
    say = language.say
    return chart and replace(
        chart,
        title=say(chart.title),
        dots=[(style, replace(dot, note=say(dot.note))) for style, dot in chart.dots],
        rules=[replace(rule, label=say(rule.label), note=say(rule.note)) for rule in chart.rules],
    )
