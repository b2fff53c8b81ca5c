"""A simulated vehicle with a forward and a downward camera, through the real stack."""

import time
from types import SimpleNamespace

import numpy as np
import pytest
from sqlalchemy import text

from lineside.cli.run.spool import open_spool
from lineside.cli.run.stopping import Stop
from lineside.cli.run.vehicle import UNDER, Vehicle
from lineside.infra.landmarks import register
from lineside.schemas.config import Config
from lineside.schemas.landmarks import Crop, Survey
from lineside.simulator.drives import make_drive
from lineside.simulator.routes import make_route
from lineside.simulator.trackbed.inspection import Inspection
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS
from lineside.web.report.page import render_report

SEED = DEVELOPMENT_SEEDS + 4
TUNNEL_M = (230, 330)
IN_THE_OPEN_M, IN_THE_TUNNEL_M = (186, 197, 208, 219), (246, 259, 272, 288, 301, 314)


@pytest.fixture(scope="module")
def run(stack):
    """Chainage rises, where the demo's falls, and the camera is mounted ahead, where the demo's is behind."""
    route = make_route(SEED, style="plus", length_m=420, start_m=52_050, direction=1, tunnel_m=TUNNEL_M)
    drive = make_drive(route, SEED, fps=4, scale_error=0.04, slips=[(260, 3)], size_wh=(1280, 720))
    inspection = Inspection(
        drive, SEED, (180, 330), 6.5, IN_THE_OPEN_M + IN_THE_TUNNEL_M, range(240, 330, 20)
    )
    with open_spool() as spool:
        outcome, crop = Vehicle(drive, SEED, inspection, [], spool).play(stack, time.monotonic(), Stop())
        return SimpleNamespace(outcome=outcome, inspection=inspection, page=render_report(outcome, crop))


def test_every_planted_fault_has_one_alarm_within_a_metre_of_its_chainage(run):
    faults = run.inspection.faults()
    assert [fault.at_m - 52_050 for fault in faults] == pytest.approx(
        IN_THE_OPEN_M + IN_THE_TUNNEL_M, abs=0.4
    )
    assert {fault.cause for fault in faults} == {"missing", "broken", "displaced", "covered", "loose"}
    alarms = [each.alarm for each in run.outcome.alarms if each.alarm.kind in ("fastener", "clip")]
    for fault in faults:
        near = [alarm for alarm in alarms if abs(alarm.chainage_m - fault.at_m) < 5]
        assert [(alarm.rail, alarm.side) for alarm in near] == [(fault.rail, fault.side)], fault
        assert near[0].chainage_m == pytest.approx(fault.at_m, abs=1)
    assert len(alarms) == len(faults)
    assert [len(each.errors_m) for each in run.outcome.truth.planted] == [1] * len(faults)


def test_landmarks_give_the_tunnel_its_chainage(run):
    frames, truth = run.outcome.frames, run.outcome.truth
    low_m, high_m = truth.tunnel_m
    inside = [fix for fix in run.outcome.accepted if low_m < fix.chainage_m < high_m]
    assert len(inside) >= 4
    assert {(fix.source, fix.camera) for fix in inside} == {("landmark", UNDER)}
    in_tunnel = (low_m < truth.chainage_m) & (truth.chainage_m < high_m)
    assert np.abs(frames.chainage_m - truth.chainage_m)[in_tunnel].max() < 1


def test_the_report_tells_the_cameras_frames_apart(run):
    outcome = run.outcome
    assert outcome.frames_by_view["downward"] == len(run.inspection)
    assert outcome.counts.done == sum(outcome.frames_by_view.values()) == len(outcome.frames)
    for each in outcome.alarms:
        if each.alarm.camera == UNDER:
            camera_m = outcome.truth.chainage_m[each.first_seq] + 6.5
            assert camera_m == pytest.approx(each.alarm.chainage_m, abs=2)
    assert "Planted faults" in run.page
    assert run.page.count("data:image/jpeg") >= len(outcome.alarms) + len(outcome.accepted)


def test_nothing_simulated_passes_for_real(run, stack):
    with stack.engine.begin() as db:
        query = text("SELECT type, data ->> 'origin' FROM events WHERE subject = :run")
        types, origins = map(set, zip(*db.execute(query, {"run": run.outcome.run}), strict=True))
        assert register.list_landmarks(db, run.outcome.line) == []
    assert types >= {"lineside.alarm.raised", "lineside.mileage.corrected", "lineside.run.finished"}
    assert origins == {"simulated"}


def test_a_simulated_line_is_never_the_implied_one(database):
    with database.begin() as db:
        for line in (register.SIMULATED_LINES + "1", "north"):
            survey = Survey(name="a", line=line, chainage_m=0)
            register.add(db, survey, "balise", [Crop(jpeg=b"", box=(0, 0, 1, 1), file="")], by="test")
            assert register.implied_line(db, Config()) == ("north" if line == "north" else "main")
