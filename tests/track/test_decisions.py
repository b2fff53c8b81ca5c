"""People's decisions about fixes."""

from datetime import UTC, datetime

import numpy as np
import pytest

from lineside.schemas.decisions import Decision, Stated
from lineside.schemas.lines import Line
from lineside.schemas.mileage import Fix
from lineside.simulator.landmark_trips import Trip, scattered
from lineside.track.estimator import estimate
from lineside.track.positions import locate

POSTS = {100: "12.1", 300: "12.3", 500: "12.5", 700: "12.7", 900: "12.9", 1100: "13.1"}


def decision(number, fix, chainage_m=None):
    action = "add" if fix.source == "hand" else "reject" if chainage_m is None else "change"
    stated = None if chainage_m is None else Stated(chainage_m=chainage_m)
    made_at = datetime(2027, 1, 2, tzinfo=UTC)
    return Decision(id=number, action=action, fix=fix, stated=stated, by="ann", note="", made_at=made_at)


def added(number, drive, distance_m, chainage_m):
    seq = int(np.argmax(drive.distance_m >= distance_m))
    odometer_m = None if np.isnan(drive.odometer_m[seq]) else drive.odometer_m[seq]
    moment = {"camera": "front", "seq": seq, "time_s": drive.time_s[seq], "odometer_m": odometer_m}
    rest = {"text": "", "status": "accepted", "reason": "", "confidence": 1, "sightings": 0, "box": (0,) * 4}
    return decision(number, Fix(source="hand", chainage_m=chainage_m, **moment, **rest), chainage_m)


def again(outcome, *decisions, sightings=None, line=None):
    drive, sightings = outcome.drive, outcome.sightings if sightings is None else sightings
    mileage = estimate(drive.time_s, drive.odometer_m, sightings, line, decisions=decisions)
    return type(outcome)(drive, sightings, mileage)


@pytest.mark.parametrize(
    ("off_m", "warnings"), [(4, []), (-30, []), (160, ["jump"] * 2), (9000, ["jump"] * 2)]
)
def test_positions_pass_through_an_added_fix_however_far_off_it_is(lay, ride, off_m, warnings):
    before = ride(lay(POSTS))
    outcome = again(before, added(1, before.drive, 600, 12_600 + off_m))
    assert outcome.at(600)[0] == pytest.approx(12_600 + off_m, abs=1)
    assert outcome.at(100)[0] == pytest.approx(before.at(100)[0], abs=3)
    assert (outcome.warnings, outcome.rejected) == (warnings, {})
    assert [(fix.source, fix.reason) for fix in outcome.mileage.fixes if fix.decision] == [
        ("hand", "entered by ann")
    ]


@pytest.mark.parametrize("odometer_missing", [0, 1])
def test_two_added_fixes_place_a_run_that_has_no_other_and_one_does_not(lay, ride, odometer_missing):
    before = ride(lay({}, length_m=1000), odometer_missing=odometer_missing)
    first, second = (added(i, before.drive, at_m, 50_000 - at_m) for i, at_m in ((1, 200), (2, 800)))
    assert again(before, first).rejected == {"K49+800.0": "entered by ann, but no other fix confirms it"}
    chainage_m, uncertainty_m = again(before, first, second).at(500)
    assert abs(chainage_m - 49_500) < min(uncertainty_m, 30 if odometer_missing else 6)


def test_a_changed_post_stands_where_it_is_said_to_and_the_latest_decision_holds(lay, ride):
    before = ride(lay(POSTS | {500: "17.5"}))
    fix = before.mileage.fixes[2]
    assert fix.status == "rejected"
    outcome = again(before, decision(1, fix), decision(2, fix, 12_520))
    changed = outcome.mileage.fixes[2]
    assert (changed.id, changed.status, changed.chainage_m, changed.decision) == (
        fix.id,
        "accepted",
        12_520,
        2,
    )
    level_s = np.interp(changed.odometer_m, before.drive.odometer_m, before.drive.time_s)
    chainage_m = locate(outcome.mileage.calibration, [level_s], [changed.odometer_m]).chainage_m
    assert chainage_m[0] == pytest.approx(12_520, abs=1.5)
    assert again(before, decision(1, fix, 12_520), decision(2, fix)).rejected == {"17.5": "rejected by ann"}


def test_a_decision_finds_its_post_again_after_late_frames_and_outlasts_its_loss(lay, ride):
    whole = ride(lay(POSTS))
    of_the_post = [each for each in whole.sightings if each.post.text == "12.5"]
    early = again(whole, sightings=[each for each in whole.sightings if each not in of_the_post[-3:]])
    fix = early.mileage.fixes[2]
    assert fix.id != whole.mileage.fixes[2].id
    assert again(whole, decision(1, fix)).rejected == {"12.5": "rejected by ann"}
    lost = [each for each in whole.sightings if each not in of_the_post]
    assert again(whole, decision(1, fix), sightings=lost).rejected == {}
    assert "K12+505.0" in again(whole, decision(1, fix, 12_505), sightings=lost).accepted


def test_a_chainage_that_a_break_skips_is_rejected(lay, ride):
    before = ride(lay(POSTS))
    outcome = again(before, added(1, before.drive, 600, 20_050), line=Line(breaks=["K20+000 = K20+100"]))
    assert "chain breaks leave no such K20+050" in outcome.rejected["K20+050.0"]


def test_a_rejected_landmark_keeps_its_name_and_costs_its_neighbours_nothing():
    trip = Trip(scattered(1, 6))
    before = trip.estimate()
    after = trip.estimate(decisions=[decision(1, before.accepted[3])])
    assert after.named == before.named[:3] + before.named[4:]
    assert (after.mileage.fixes[3].text, after.reasons) == ("L3", ["rejected by ann"])
