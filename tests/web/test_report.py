import re
import shutil
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import sync_playwright

from lineside.infra.crops import crop_jpeg
from lineside.schemas.alarms import Alarm
from lineside.schemas.lines import ChainBreak, Line
from lineside.schemas.mileage import Mileage
from lineside.simulator.drives import Halt, make_drive
from lineside.simulator.routes import make_route
from lineside.simulator.sightings import as_sightings, observe
from lineside.track.estimator import estimate
from lineside.track.positions import locate
from lineside.web.report import findings
from lineside.web.report.coverage import strip
from lineside.web.report.drift import measure_drift
from lineside.web.report.outcome import MAX_PICTURES, Frames, Outcome, RunAlarm, State
from lineside.web.report.page import render_report
from lineside.web.report.plots import drift_chart

JUNCTION = (ChainBreak(before_m=21_050, after_m=74_320),)
NOISE = np.random.default_rng(0).integers(0, 256, (120, 160, 3), np.uint8)
NOISY_CROP = crop_jpeg(NOISE, (60, 50, 90, 70))


def crop(seq, box):
    return NOISY_CROP


def outcome_of(drive, line=None):
    posts = observe(drive, seed=1)
    sightings = [one for seq, found in enumerate(posts) for one in as_sightings(drive, seq, found)]
    mileage = estimate(drive.time_s, drive.odometer_m, sightings, line)
    positions = locate(mileage.calibration, drive.time_s, drive.odometer_m)
    frames = Frames(
        names=range(len(drive)),
        time_s=drive.time_s,
        odometer_m=drive.odometer_m,
        chainage_m=positions.chainage_m,
        uncertainty_m=positions.uncertainty_m,
        states=np.zeros(len(drive), np.int8),
        reasons=[None] * len(drive),
        posts=posts,
    )
    return Outcome(run="test", source="cab.mp4", frames=frames, mileage=mileage, seconds=1, zero_s=0)


def drive_of(length_m=2000, breaks=(), direction=1, fps=5, **odometer):
    route = make_route(1, length_m=length_m, start_m=20_030, direction=direction, breaks=breaks)
    return make_drive(route, 1, fps=fps, scale_error=0.03, **odometer)


@pytest.mark.parametrize(
    ("drive", "line", "run_m"),
    [
        ({}, None, 2000),
        ({"direction": -1, "counts_down": True}, None, 2000),
        ({"reset_at_m": 900}, None, 2000),
        ({"odometer_missing": 0.3}, None, 2000),
        ({"breaks": JUNCTION}, Line(breaks=JUNCTION), 2000),
        ({"breaks": JUNCTION}, None, 2000),
        ({"halts": [Halt(at_m=950, back_m=200)]}, None, 2400),
    ],
)
def test_the_drift_is_the_odometers_own_error_whatever_else_happens(drive, line, run_m):
    outcome = outcome_of(drive_of(**drive), line)
    drift = measure_drift(outcome.frames, outcome.mileage.calibration)
    assert drift.distance_m[-1] == pytest.approx(run_m, abs=25)
    assert drift.scale_error == pytest.approx(0.03, abs=0.003)
    known = ~np.isnan(drift.error_m)
    assert drift.error_m[known] == pytest.approx(0.03 * (drift.distance_m[known] - 70), abs=6)


def test_the_headline_names_both_sides_of_a_junction():
    headline = findings.headline(outcome_of(drive_of(breaks=JUNCTION), Line(breaks=JUNCTION)))
    assert [place[:5] for place in headline.split() if "+" in place] == ["K20+0", "K21+0", "K74+3", "K75+2"]


def test_with_no_fix_the_report_says_why_and_shows_what_was_rejected():
    outcome = outcome_of(drive_of(length_m=130))
    assert [fix.status for fix in outcome.mileage.fixes] == ["rejected"]
    page = render_report(outcome, crop)
    assert "1 sign was read as a post, and gave no fix: no other post confirms it." in page
    assert page.count("data:image/jpeg") == 1


def alarm_at(seq, severity):
    fields = dict.fromkeys(Alarm.model_fields) | {"id": seq, "revision": 1, "run": "test", "camera": "front"}
    fields |= {"origin": "recording"}
    fields |= {
        "kind": "intrusion",
        "cause": "person",
        "message": "A person",
        "track": "<i>up",
        "state": "active",
    }
    alarm = Alarm.model_validate(
        fields | {"review": False, "severity": severity, "first_seen_at": seq, "last_seen_at": seq}
    )
    return RunAlarm(alarm=alarm, first_seq=seq, last_seq=seq, evidence=[], picture=NOISY_CROP)


def test_a_critical_alarm_is_shown_first_however_many_warnings_came_before():
    alarms = [*(alarm_at(seq, "warning") for seq in range(100)), alarm_at(100, "critical")]
    page = render_report(replace(outcome_of(drive_of(length_m=500)), alarms=alarms), crop)
    assert re.findall(r'class="alarm (\w+)"', page) == ["critical"] + ["warning"] * (MAX_PICTURES - 1)
    assert f"Showing {MAX_PICTURES} of 101" in page
    assert "Chainage unknown, track &lt;i&gt;up" in page


def test_a_shelved_alarm_is_called_so():
    outcome, plain = outcome_of(drive_of(length_m=130)), alarm_at(1, "critical")
    shelved = replace(plain, alarm=plain.alarm.model_copy(update={"shelved_by": 3}))
    assert (
        findings.alarm_line(outcome, shelved)
        == f"{findings.alarm_line(outcome, plain)} (shelved by possession 3)"
    )


def test_no_alarm_is_no_all_clear_for_frames_whose_track_was_not_seen():
    outcome = outcome_of(drive_of(length_m=130))
    outcome.frames.states[:] = State.UNSEEN
    outcome = replace(outcome, unseen_by={"rails": len(outcome.frames)})
    page = render_report(outcome, crop)
    assert f"Nothing is known of the other {len(outcome.frames)}" in page
    assert "1 sign was read as a post" in page


def test_two_boards_at_one_place_are_one_post():
    outcome = outcome_of(drive_of())
    doubled = tuple(fix for fix in outcome.mileage.fixes for _ in range(2))
    page = render_report(
        replace(outcome, mileage=outcome.mileage.model_copy(update={"fixes": doubled})), crop
    )
    assert f"Posts accepted</dt><dd>{len({fix.chainage_m for fix in outcome.accepted})}<" in page


def test_the_drift_chart_holds_its_whole_band():
    outcome = outcome_of(drive_of())
    outcome.frames.uncertainty_m[:] = 40
    drift = measure_drift(outcome.frames, outcome.mileage.calibration)
    chart = drift_chart(outcome, drift)
    assert chart.low_m < np.nanmin(drift.error_m) - 40 < np.nanmax(drift.error_m) + 40 < chart.high_m


def test_one_bad_frame_in_many_shows_in_the_strip():
    states = np.zeros(300_000, np.int8)
    states[123_457] = State.FAILED
    assert [stretch.value for stretch in strip(states)] == [State.INSPECTED, State.FAILED, State.INSPECTED]


def test_the_report_of_a_long_troubled_run_stays_small():
    outcome = outcome_of(drive_of(length_m=300_000, fps=1, wander=0.01))
    states = np.random.default_rng(1).integers(0, 3, len(outcome.frames), np.int8)
    outcome = replace(outcome, frames=replace(outcome.frames, states=states), notes=["a warning"] * 10_000)
    assert len(outcome.accepted) > 1000
    assert len(render_report(outcome, crop)) < 3_000_000


@pytest.mark.parametrize("missing", [0, 1])
def test_a_standing_train_and_a_missing_odometer_still_get_a_page(missing):
    outcome = outcome_of(drive_of(odometer_missing=missing))
    if not missing:
        nowhere = np.full(len(outcome.frames), np.nan)
        frames = replace(
            outcome.frames, odometer_m=outcome.frames.time_s * 0, chainage_m=nowhere, uncertainty_m=nowhere
        )
        outcome = replace(outcome, frames=frames, mileage=Mileage())
    page = render_report(outcome, lambda seq, box: None)
    assert ("placed by time" in page, "No fix" in page) == (bool(missing), not missing)
    assert "nan" not in page


def test_a_browser_shows_the_page_with_no_network_and_names_as_text(tmp_path):
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("there is no chromium on the PATH")
    outcome = outcome_of(drive_of(breaks=JUNCTION, reset_at_m=500))
    name = '<img src="x"><i id="planted">"前方.jpg'
    outcome.frames.states[40] = State.FAILED
    outcome = replace(
        outcome, source=name, frames=replace(outcome.frames, names=[name] * len(outcome.frames))
    )
    (tmp_path / "report.html").write_text(render_report(outcome, crop), encoding="utf-8")

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(offline=True)
        requested, complaints = [], []
        page.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto((tmp_path / "report.html").as_uri())

        assert (requested, complaints) == ([page.url], [])
        assert name in page.inner_text("#coverage table")
        assert page.locator("#planted").count() == 0
        assert page.locator("#drift circle.accepted").count() == len({fix.text for fix in outcome.accepted})
        assert page.locator("#drift path.odometer").bounding_box()["width"] > 800
        assert {"chainage jump", "odometer reset"} == set(
            page.locator("#drift .rule text").all_text_contents()
        )
        assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * len(
            outcome.mileage.fixes
        )
        page.set_viewport_size({"width": 400, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == 400
