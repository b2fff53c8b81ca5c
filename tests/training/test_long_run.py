"""How the long trial counts. A stand-in that reads the simulator's truth plays the detectors."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from lineside.schemas.trackbed import ClipSearch, Fastener, FastenerSearch, Rail
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.scoring import Report
from lineside.training.trackbed import long_run

FAULT = Report(at_m=6, rail="left", side="field", cause="broken")
HEAP = replace(FAULT, cause="covered")


@pytest.mark.parametrize(
    ("faults", "alarms", "counted"),
    [
        ([FAULT], [replace(FAULT, at_m=6.1, cause="missing")], {"defect found": 1}),
        ([FAULT], [replace(FAULT, at_m=6.6)], {"defect missed": 1, "false alarm": 1}),
        ([FAULT], [replace(FAULT, side="gauge", review=True)], {"defect missed": 1, "review item": 1}),
        ([FAULT], [replace(FAULT, rail=None)], {"defect missed": 1, "false alarm": 1}),
        ([FAULT], [replace(FAULT, review=True)], {"defect only noted": 1}),
        ([FAULT], [HEAP], {"defect only noted": 1}),
        ([FAULT], [FAULT, FAULT], {"defect found": 1, "named": 1, "second alarm": 1}),
        (
            [HEAP, replace(HEAP, at_m=6.6, side="gauge")],
            [replace(HEAP, at_m=6.3, side=None, length_m=1.2)],
            {"covered found": 2, "named": 2},
        ),
    ],
)
def test_only_a_sure_alarm_at_its_seat_finds_a_defect(faults, alarms, counted):
    counts = long_run.judged(faults, alarms, "here").counts
    totals = ("planted ", "found ")
    assert {
        name: count
        for name, count in counts.items()
        if name not in ("defect", "covered") and not name.startswith(totals)
    } == counted


def test_a_perfect_detector_scores_perfectly_through_the_alarm_rules(monkeypatch):
    shots, shoot = [], Camera.shoot

    def truth(_):
        fasteners = tuple(
            Fastener(box=seen.box, state=seen.seat.state, score=1, review=False)
            for seen in shots[-1].seats
            if not seen.cut
        )
        return [FastenerSearch(rails=tuple(Rail(box=box) for box in shots[-1].rails), fasteners=fasteners)]

    detectors = SimpleNamespace(find=truth), SimpleNamespace(find=lambda _: [ClipSearch()])
    monkeypatch.setattr(Camera, "shoot", lambda *given: shots.append(shoot(*given)) or shots[-1])
    monkeypatch.setattr(long_run, "_predictors", lambda *_: detectors)
    result = long_run.inspect(1_000_001)
    assert result.failures == []
    assert result.counts["defect found"] == result.counts["defect"] > 3
    assert "0.00 a km" in list(long_run.figures(result.counts, 0.1))[-1]
