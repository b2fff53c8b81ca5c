"""The faults lately passed: one that is seen twice, a covered stretch, or defects in a row."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...schemas.alarms import Severity
from ...schemas.config import Config
from ...schemas.evidence import Mark
from ...schemas.trackbed import FasteningRules
from .viewpoint import Sighting
from .votes import NEXT_SLEEPER_M, SAME_ALONG_M, Seat, Verdict, in_one_row

LOOSE = "loose"
_WORDS = {
    "missing": "missing clip",
    "broken": "broken clip",
    "displaced": "displaced clip",
    LOOSE: "clip not engaged",
    "doubtful": "fastener in a doubtful state",
}
_ODOMETER_DOUBT = 0.04
"""Of the distance between two cameras."""
_SLEEPER_M = 0.6
_MOST_KEPT, _MOST_MARKS = 64, 4


@dataclass(kw_only=True)
class Fault:
    case: str
    where: Sighting
    picture: int | None
    """As its seat's."""
    cameras: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    """The sure ones, to be made again if it turns critical."""
    critical: bool = False
    span_m: tuple[float, float] | None = None
    """Only for a covered stretch."""
    seats: int = 0


@dataclass(kw_only=True)
class Faults:
    kept: list[Fault] = field(default_factory=list)

    def add(self, seat: Seat, verdict: Verdict, config: Config) -> Iterator[Mark]:
        near = [each for each in self.kept if each.picture == seat.picture]
        new = Fault(case=seat.name, where=seat.first, picture=seat.picture)
        is_covered = verdict.cause == "covered"
        fault = (_stretch(near, new) if is_covered else _same(near, new, config)) or new
        if fault is new:
            self.kept = [*self.kept[1 - _MOST_KEPT :], new]
        if is_covered:
            yield _covered(fault, seat, verdict)
            return
        fault.cameras = sorted({*fault.cameras, seat.first.camera})
        marks = [_mark(fault, seat, verdict, each) for each in verdict.evidence]
        yield from marks
        if not verdict.review:
            rules = config.rules.fastenings
            fault.marks, fault.critical = [*fault.marks, *marks][-_MOST_MARKS:], False
            for each in _in_a_row([*(each for each in near if each is not fault), fault], rules):
                if not each.critical:
                    each.critical = True
                    yield from (_critical(mark, rules) for mark in each.marks)


def _same(near: list[Fault], new: Fault, config: Config) -> Fault | None:
    """Seen again by the other detector, on going back, or by a camera further along the train."""
    here = new.where
    for old in near:
        if old.case == new.case:
            return old
        if old.span_m is None and old.where.at != here.at and in_one_row(old.where, here):
            apart_m = abs(config.camera(here.camera).offset_m - config.camera(old.where.camera).offset_m)
            slack_m = 0 if here.camera in old.cameras else _ODOMETER_DOUBT * apart_m
            if abs(old.where.run_m - here.run_m) < SAME_ALONG_M + slack_m:
                return old
    return None


def _stretch(near: list[Fault], new: Fault) -> Fault | None:
    for old in near:
        if old.span_m and old.span_m[0] - NEXT_SLEEPER_M <= new.where.run_m <= old.span_m[1] + NEXT_SLEEPER_M:
            return old
    return None


def _in_a_row(faults: list[Fault], rules: FasteningRules) -> Iterator[Fault]:
    """Those that make a row with the last."""
    rail, count = _rail(faults[-1].where), rules.consecutive_defects
    row = sorted((it for it in faults if it.marks and _rail(it.where) == rail), key=lambda it: it.where.run_m)
    for first in range(len(row) - count + 1):
        if row[first + count - 1].where.run_m - row[first].where.run_m <= rules.consecutive_m:
            yield from row[first : first + count]


def _rail(sighting: Sighting) -> str:
    return sighting.rail or f"{sighting.camera} {sighting.row[:-1]}"


def _mark(fault: Fault, seat: Seat, verdict: Verdict, sighting: Sighting) -> Mark:
    words = _WORDS.get(verdict.cause, "")
    words = f"possibly a {words}" if verdict.review and verdict.cause != "doubtful" else words
    severity: Severity = "info" if verdict.review else "warning"
    return Mark(
        case=fault.case,
        at=sighting.at,
        kind="clip" if verdict.cause == LOOSE else "fastener",
        cause=verdict.cause,
        message=words.capitalize(),
        severity=severity,
        # The fastener detector names the fault more closely.
        quality=round(
            sighting.part.score * (1 + sighting.margin) / (100 if verdict.cause == LOOSE else 1), 5
        ),
        box=sighting.part.box,
        camera=sighting.camera,
        along_m=sighting.along_m,
        rail=sighting.rail,
        side=sighting.side,
        review=verdict.review,
        tentative=seat.tentative,
    )


def _critical(mark: Mark, rules: FasteningRules) -> Mark:
    row = f"one of {rules.consecutive_defects} or more defects within {rules.consecutive_m:g} m"
    return mark.model_copy(
        update={"severity": "critical", "message": f"{mark.message}, {row}", "tentative": False}
    )


def _covered(fault: Fault, seat: Seat, verdict: Verdict) -> Mark:
    """The mark of the longest extent is the best, and points at the middle."""
    best, here = max(verdict.evidence, key=lambda each: each.margin), seat.first
    low_m, high_m = fault.span_m or (here.run_m, here.run_m)
    fault.span_m = low_m, high_m = min(low_m, here.run_m), max(high_m, here.run_m)
    rail = here.rail if here.rail == fault.where.rail else None
    side = here.side if here.side == fault.where.side else None
    fault.where = fault.where._replace(rail=rail, side=side)
    fault.seats += 1
    length_m = round(high_m - low_m + _SLEEPER_M, 1)
    told = {
        "message": "Covered fastener" if fault.seats == 1 else f"Covered fasteners over {length_m:g} m",
        "severity": "info",
        "quality": fault.seats,
        "along_m": round(best.along_m + (low_m + high_m) / 2 - best.run_m, 3),
        "rail": rail,
        "side": side,
        "length_m": length_m,
    }
    return _mark(fault, seat, verdict, best).model_copy(update=told)
