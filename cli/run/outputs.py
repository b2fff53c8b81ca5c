"""The files in a run's output folder."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ...schemas.alarms import SEVERITIES
from ...schemas.detectors import BUILT_IN, Thing
from ...web.report import findings
from ...web.report.outcome import Outcome, State
from ...web.report.page import Crop, render_report
from ...web.sheets.writing import Cell, write_table

FILES = (
    "summary.json",
    "positions.csv",
    "fixes.csv",
    "calibration.json",
    "alarms.csv",
    "observations.csv",
    "things.csv",
    "report.html",
)

_POSITIONS = ("file", "odometer_m", "chainage_m", "uncertainty_m", "time_s", "state")
_FIXES = ("text", "chainage_m", "odometer_m", "status", "reason", "confidence", "sightings", "file")
_ALARMS = ("id", "kind", "severity", "chainage_m", "first_file", "last_file")
_ALARM_DETAILS = (
    *("cause", "state", "line", "track", "stretch", "uncertainty_m", "shelved_by", "message"),
    *("rail", "side", "length_m", "review", "defect_id", "model"),
)
_OBSERVATIONS = ("alarm_id", "file", "x1", "y1", "x2", "y2", "model")
_THINGS = ("file", "chainage_m", "detector", "label", "score", "x1", "y1", "x2", "y2", "values", "model")
_STATES = {
    State.INSPECTED: "done",
    State.UNSEEN: "unseen",
    State.FAILED: "failed",
    State.CANCELLED: "cancelled",
}


def write_outputs(folder: Path, outcome: Outcome, crop: Crop) -> None:
    """The summary is removed first and written last, so the files beside one are always of its run."""
    (folder / "summary.json").unlink(missing_ok=True)
    for name, header, rows in (
        ("positions.csv", _POSITIONS, _positions(outcome)),
        ("fixes.csv", _FIXES, _fixes(outcome)),
        ("alarms.csv", _ALARMS + _ALARM_DETAILS, _alarms(outcome)),
        ("observations.csv", _OBSERVATIONS, _observations(outcome)),
    ):
        with _replacing(folder / name) as file:
            write_table(file, header, rows)
    (folder / "things.csv").unlink(missing_ok=True)
    if outcome.models.keys() - BUILT_IN:
        with _replacing(folder / "things.csv") as file:
            write_table(file, _THINGS, _things(outcome))
    with _replacing(folder / "calibration.json") as file:
        print(outcome.mileage.calibration.model_dump_json(indent=2), file=file)
    with _replacing(folder / "report.html") as file:
        file.write(render_report(outcome, crop))
    with _replacing(folder / "summary.json") as file:
        print(json.dumps(_summary(outcome), indent=2, ensure_ascii=False), file=file)


def _summary(outcome: Outcome) -> dict[str, object]:
    severities = [each.alarm.severity for each in outcome.alarms]
    return {
        "run": outcome.run,
        "source": outcome.source,
        "simulated": outcome.simulated,
        "partial": outcome.interrupted,
        "frames": outcome.counts.model_dump() | {"located": int(outcome.frames.located.sum())},
        "unseen_by_detector": dict(outcome.unseen_by),
        "models": outcome.models,
        "seconds": round(outcome.seconds, 2),
        "alarms": len(outcome.alarms) if outcome.alarms_known else None,
        "alarms_by_severity": {name: severities.count(name) for name in SEVERITIES},
        "fixes": {"accepted": len(outcome.accepted), "rejected": len(outcome.rejected)},
        "no_fix": findings.why_no_fix(outcome),
        "warnings": findings.warnings(outcome),
        "failed": [{"file": name, "reason": reason} for name, reason in findings.failures(outcome)],
    }


def _positions(outcome: Outcome) -> Iterator[list[Cell]]:
    frames = outcome.frames
    columns = (frames.odometer_m, frames.chainage_m, frames.uncertainty_m, frames.time_s - outcome.zero_s)
    for name, state, *metres, time_s in zip(
        frames.names, frames.states.tolist(), *(column.tolist() for column in columns), strict=True
    ):
        known = [None if math.isnan(value) else value for value in metres]
        yield [name, *known, time_s if outcome.timed else None, _STATES[state]]


def _fixes(outcome: Outcome) -> Iterator[list[Cell]]:
    for fix in outcome.mileage.fixes:
        evidence = [fix.confidence, fix.sightings, outcome.frames.names[fix.seq]]
        yield [fix.text, fix.chainage_m, fix.odometer_m, fix.status, fix.reason, *evidence]


def _alarms(outcome: Outcome) -> Iterator[list[Cell]]:
    for each in outcome.alarms:
        alarm, files = each.alarm, (outcome.frames.names[seq] for seq in (each.first_seq, each.last_seq))
        details = (getattr(alarm, name) for name in _ALARM_DETAILS)
        yield [alarm.id, alarm.kind, alarm.severity, alarm.chainage_m, *files, *details]


def _observations(outcome: Outcome) -> Iterator[list[Cell]]:
    for each in outcome.alarms:
        for shown in each.evidence:
            yield [each.alarm.id, outcome.frames.names[shown.seq], *(shown.box or [None] * 4), shown.model]


def _things(outcome: Outcome) -> Iterator[list[Cell]]:
    for number, seen in outcome.plugged_in:
        chainage_m = float(outcome.frames.chainage_m[number])
        where = outcome.frames.names[number], None if math.isnan(chainage_m) else chainage_m
        for it in map(Thing.model_validate, seen.found):
            yield [*where, seen.detector, it.label, it.score, *it.box, json.dumps(it.values), seen.model]


@contextmanager
def _replacing(path: Path) -> Iterator[TextIO]:
    draft = path.with_name(f".{path.name}.part")
    try:
        # A file's name need not be valid UTF-8.
        with draft.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
