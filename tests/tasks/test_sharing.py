"""Detectors that share a picture find just what each finds alone, whatever else is in the batch."""

from collections import Counter

import cv2
import pytest

from lineside.bench.frames import simulated_bed, simulated_ride
from lineside.infra.pictures import decode
from lineside.models.engines.cpu import OpenVinoEngine
from lineside.simulator.trackbed.views import SQUARE_BED, View
from lineside.tasks.opening import decoded
from lineside.tasks.registry import DETECTORS


def frames_of(view):
    if view == "forward":
        ride = simulated_ride()
        return [next(ride), next(ride)[:1001, :1803], cv2.resize(next(ride), (640, 360))]
    strip = View(across_px=512, along_px=1500, m_per_px=0.005)
    return [pixels for each in (SQUARE_BED, View.of_rail("left"), strip) for pixels in simulated_bed(each, 2)]


@pytest.mark.parametrize(("view", "saves_runs"), [("forward", False), ("downward", True)])
def test_sharing_changes_no_finding(view, saves_runs, monkeypatch):
    files = [cv2.imencode(".jpg", pixels)[1].tobytes() for pixels in frames_of(view)]
    steps = [detector.load("cpu", {}).steps[0] for detector in DETECTORS if view in detector.views]
    runs, run = Counter(), OpenVinoEngine.run
    monkeypatch.setattr(
        OpenVinoEngine, "run", lambda self, batch: runs.update([way] * len(batch)) or run(self, batch)
    )
    way = "alone"
    alone = [
        [step.look([decode(file, grey=step.decoding.grey)], [[]])[0] for file in files] for step in steps
    ]
    way = "shared"
    [lot] = decoded(enumerate(files), steps[0].decoding)
    assert [step.look(list(lot.values()), [[]] * len(lot)) for step in steps] == alone
    assert any(finding.measured and not finding.unseen for findings in alone for finding in findings)
    assert (runs["shared"] < runs["alone"]) == saves_runs
