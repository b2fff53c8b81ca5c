"""The end of a calibration, in the form that a recorder on board applies to its own odometer."""

from ..schemas.lines import Line
from ..schemas.mileage import BreakAhead, Correction, Fix, Mileage, Segment
from .chainage import Ruler

_NOTICEABLE_M = 0.25
_LOOK_AHEAD_M = 500.0


def _next_break(
    segment: Segment, ruler: Ruler, along_m: float, odometer_m: float | None
) -> BreakAhead | None:
    last_m = segment.knots[-1].along_m
    came_from_m = next((k.along_m for k in segment.knots[::-1] if abs(k.along_m - last_m) > 10), last_m)
    rising = last_m >= came_from_m
    i = ruler.section(along_m) - (not rising)
    if not (segment.stretch_known and 0 <= i < len(ruler.breaks)):
        return None
    sides_m = ruler.breaks[i].before_m, ruler.breaks[i].after_m
    from_m, to_m = sides_m if rising else sides_m[::-1]
    left_m = (ruler.breaks_along_m[i] - along_m) / segment.end.rate
    return BreakAhead(
        from_m=from_m, to_m=to_m, odometer_m=None if odometer_m is None else round(odometer_m + left_m, 3)
    )


def correction_at(segment: Segment, fix: Fix, ruler: Ruler) -> Correction:
    """`fix` is the segment's last."""
    knot, rate = segment.knots[-1], segment.end.rate
    ahead_m = 0 if fix.odometer_m is None or knot.odometer_m is None else fix.odometer_m - knot.odometer_m
    along_m = knot.along_m + rate * ahead_m
    timed = segment.basis == "time"
    return Correction(
        time_s=knot.time_s,
        odometer_m=fix.odometer_m,
        chainage_m=round(ruler.chainage(along_m), 3),
        stretch=fix.stretch,
        scale=None if timed else abs(rate),
        speed_mps=abs(rate) if timed else None,
        direction=1 if rate > 0 else -1,
        uncertainty_m=round(knot.uncertainty_m + segment.end.jump_m, 3),
        uncertainty_growth=segment.end.growth,
        next_break=_next_break(segment, ruler, along_m, fix.odometer_m),
    )


def last_correction(mileage: Mileage) -> Correction | None:
    """None if the run has no fix."""
    fix = next((fix for fix in mileage.fixes[::-1] if fix.status == "accepted"), None)
    calibration = mileage.calibration
    return fix and correction_at(calibration.segments[-1], fix, Ruler(Line(breaks=calibration.breaks)))


def convert(correction: Correction, time_s: float, odometer_m: float | None) -> tuple[float, float] | None:
    """The chainage and its uncertainty, as a recorder works them out. None if it lacks the odometer."""
    if correction.speed_mps is not None:
        gone_m = correction.direction * correction.speed_mps * (time_s - correction.time_s)
    elif odometer_m is None or correction.odometer_m is None or correction.scale is None:
        return None
    else:
        gone_m = correction.direction * correction.scale * (odometer_m - correction.odometer_m)
    chainage_m = correction.chainage_m + gone_m
    uncertainty_m = correction.uncertainty_m + correction.uncertainty_growth * abs(gone_m)
    if ahead := correction.next_break:
        if abs(chainage_m - ahead.from_m) < uncertainty_m:
            uncertainty_m += abs(ahead.to_m - ahead.from_m)
        if (chainage_m - ahead.from_m) * (correction.chainage_m - ahead.from_m) < 0:
            chainage_m += ahead.to_m - ahead.from_m
    return chainage_m, uncertainty_m


def is_news(old: Correction | None, new: Correction) -> bool:
    """Whether a recorder that has `old` would do noticeably better with `new`."""
    if old is None or (old.direction, old.stretch, old.scale is None) != (
        new.direction,
        new.stretch,
        new.scale is None,
    ):
        return True
    if abs(new.chainage_m - old.chainage_m) > 25 or not 2 / 3 < new.uncertainty_m / old.uncertainty_m < 3 / 2:
        return True
    old_rate, new_rate = (each.scale or each.speed_mps or 1 for each in (old, new))
    here = convert(old, new.time_s, new.odometer_m)
    moved_m = abs(here[0] - new.chainage_m) if here else 0
    return moved_m + abs(old_rate / new_rate - 1) * _LOOK_AHEAD_M > _NOTICEABLE_M
