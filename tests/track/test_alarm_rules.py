"""The alarm rules on simulated observations."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest

from lineside.infra.pictures import decode
from lineside.schemas.alarms import AlarmRules, Place
from lineside.schemas.config import Config
from lineside.schemas.evidence import Gone, Look, Moment
from lineside.schemas.rails import NO_RAILS
from lineside.simulator.drives import make_drive
from lineside.simulator.looks import CAMERA, Body, Shot, looks
from lineside.simulator.routes import make_route
from lineside.simulator.sightings import as_sightings, observe
from lineside.tasks.rails import load_rails
from lineside.track.alarms import mileage
from lineside.track.alarms.places import has_moved, place_of
from lineside.track.alarms.registry import RULES
from lineside.track.estimator import estimate
from lineside.track.odometry import split

SEEDS = range(4)


def at_speed(speed_mps, **camera):
    return lambda time_s: Shot(along_m=speed_mps * time_s, **camera)


def during(first_s, last_s, speed_mps=20, **fault):
    return lambda time_s: Shot(along_m=speed_mps * time_s, **(fault if first_s <= time_s < last_s else {}))


def cases(seen):
    """Each alarm's cause, worst severity, and whether it was seen to be gone."""
    rules, marks, gone, config = [rule() for rule in RULES.values()], defaultdict(list), set(), Config()
    for look in seen:
        for rule in (rule for rule in rules if look.view in rule.VIEWS):
            for mark in rule.see(look, "front", config):
                key = type(rule), mark.case
                assert key not in gone
                gone.add(key) if isinstance(mark, Gone) else marks[key].append(mark)
    return [
        (own[0].cause, min(mark.severity for mark in own), "gone" if key in gone else "active")
        for key, own in marks.items()
    ]


@pytest.mark.parametrize("odometer", [True, False])
@pytest.mark.parametrize(("fps", "speed_mps"), [(1, 12), (1, 25), (4, 20), (15, 44)])
@pytest.mark.parametrize("kind", ["person", "unknown"])
def test_a_thing_that_is_approached_is_one_alarm_and_may_still_be_there(kind, fps, speed_mps, odometer):
    for seed in SEEDS:
        body = Body(along_m=120, across_m=0.4, kind=kind)
        seen = looks(at_speed(speed_mps), 25, fps, [body], odometer=odometer, seed=seed)
        assert cases(seen) == [(kind, "critical", "active")]


@pytest.mark.parametrize("focal_px", [900, 3000])
def test_a_lens_that_nobody_configured_doubles_nothing(focal_px):
    camera = replace(CAMERA, focal_px=focal_px)
    assert len(cases(looks(at_speed(18, camera=camera), 10, 1, [Body(along_m=100)]))) == 1


def test_one_frame_is_enough():
    seen = looks(at_speed(20), 8, 1, [Body(along_m=95, from_s=4, until_s=4.5)])
    assert sum(bool(look.found) for look in seen) == 1
    assert cases(seen) == [("person", "critical", "active")]


@pytest.mark.parametrize(("across_m", "expected"), [(-1.2, ["critical"]), (2.2, ["warning"]), (3.6, [])])
def test_the_zone_sets_the_severity(across_m, expected):
    seen = looks(at_speed(15), 6, 4, [Body(along_m=60, across_m=across_m)])
    assert [severity for _, severity, _ in cases(seen)] == expected


@pytest.mark.parametrize("fps", [1, 15])
@pytest.mark.parametrize(
    "bodies",
    [
        [Body(along_m=100, across_m=-0.5), Body(along_m=100, across_m=0.5)],
        [Body(along_m=100, across_m=-0.9), Body(along_m=130, across_m=0.9)],
        [Body(along_m=100), Body(along_m=260)],
        [Body(along_m=100, kind="vehicle"), Body(along_m=98)],
    ],
)
def test_two_things_are_two_alarms(bodies, fps):
    for seed in SEEDS:
        assert len(cases(looks(at_speed(15), 20, fps, bodies, seed=seed))) == 2


@pytest.mark.parametrize("odometer", [True, False])
@pytest.mark.parametrize("fps", [1, 5, 15])
def test_people_who_cross_before_a_standing_train_have_an_alarm_each_that_clears(fps, odometer):
    people = [
        Body(along_m=25, across_m=-4, crossing_mps=1.3),
        Body(along_m=25, across_m=-4, crossing_mps=1.3, from_s=3.5),
        Body(along_m=26, across_m=4, crossing_mps=-1.4, from_s=10),
    ]
    for seed in SEEDS:
        seen = looks(at_speed(0), 30, fps, people, odometer=odometer, seed=seed)
        assert cases(seen) == [("person", "critical", "gone")] * 3


@pytest.mark.parametrize("odometer", [True, False])
@pytest.mark.parametrize(("fps", "detected"), [(1, 0.6), (10, 0.15)])
def test_a_flickering_thing_stays_one_alarm_until_it_is_taken_away(fps, detected, odometer):
    for seed in SEEDS:
        body = Body(along_m=40, kind="unknown", detected=detected, until_s=60)
        seen = looks(at_speed(0), 75, fps, [body], odometer=odometer, seed=seed)
        assert cases(seen[: 60 * fps]) == [("unknown", "critical", "active")]
        assert cases(seen) == [("unknown", "critical", "gone")]


def test_five_who_cross_before_a_real_train_have_an_alarm_each(real_data):
    ride, model, seen = real_data / "dutch-ride", load_rails("cpu", {}), []
    odometer = dict(line.split(",") for line in (ride / "odometer.csv").read_text().split())
    for seq in range(123, 142):
        picture = decode((ride / "frames" / (name := f"{seq:04}.jpg")).read_bytes())
        [finding] = model.steps[0].look([picture], [])
        told = {"unseen": finding.unseen, "found": finding.found, "measured": finding.measured}
        at = Moment(seq, seq, seq, float(odometer[name]))
        seen.append(
            Look(at=at, detector="rails", view="forward", size_wh=picture.pixels.shape[1::-1], **told)
        )
    assert [severity for _, severity, _ in cases(seen)] == ["critical"] * 5


def glimpse(at_s, **body):
    return Body(**{"along_m": 40} | body, from_s=at_s, until_s=at_s + 0.5)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        pytest.param(glimpse(0, kind="vehicle"), glimpse(2), 2, id="another kind and size"),
        pytest.param(glimpse(0, kind="animal"), glimpse(4), 2, id="the same, later"),
        pytest.param(glimpse(0, across_m=-0.5), glimpse(4, across_m=0.4), 2, id="another place"),
        pytest.param(glimpse(0), glimpse(8), 2, id="long after a glimpse"),
        pytest.param(Body(along_m=40, kind="vehicle", until_s=5), glimpse(9), 2, id="where a car stood"),
        pytest.param(glimpse(0), glimpse(4), 1, id="soon, and just the same"),
        pytest.param(Body(along_m=40, until_s=5), glimpse(13), 1, id="one who stood there"),
        pytest.param(glimpse(0, kind="unknown"), glimpse(8, kind="unknown"), 1, id="what cannot walk"),
    ],
)
def test_what_comes_to_a_spot_that_was_seen_empty_must_be_like_what_left(first, second, expected):
    for seed in SEEDS:
        assert len(cases(looks(at_speed(0), 15, 1, [first, second], seed=seed))) == expected


@pytest.mark.parametrize("astray_px", [-10, 10])
@pytest.mark.parametrize("fps", [1, 4, 15])
def test_a_far_box_whose_foot_jumps_is_no_second_thing(fps, astray_px):
    seen = looks(at_speed(5), 8, fps, [Body(along_m=85)])
    for index, look in enumerate(seen):
        left, top, right, bottom = look.found[0]["box"]
        look.found[0]["box"] = [left, top, right, bottom + (astray_px if index % 4 > 1 else -astray_px / 2)]
    assert len(cases(seen)) == 1


def test_frames_that_show_nothing_do_not_clear_a_thing():
    seen = looks(during(5, 45, 0, unseen="too dark", grey=3), 50, 2, [Body(along_m=30, until_s=5)])
    assert cases(seen) == [("person", "critical", "active")]


@pytest.mark.parametrize("fps", [1, 10])
def test_what_travels_along_with_the_train_is_one_alarm(fps):
    assert len(cases(looks(at_speed(25), 20, fps, [Body(along_m=9, kind="unknown", running_mps=25)]))) == 1


def test_a_second_box_on_one_thing_is_no_second_alarm():
    [look] = looks(at_speed(0), 1, 1, [Body(along_m=20)])
    left, top, right, bottom = look.found[0]["box"]
    legs = look.found[0] | {"box": [left, (top + bottom) / 2, right, bottom], "kind": "unknown"}
    assert cases([replace(look, found=[legs, *look.found])]) == [("person", "critical", "active")]


def tunnel(time_s):
    fault = {"unseen": "too dark", "grey": 0, "noisy": False} if 30 <= time_s < 430 else {}
    return Shot(along_m=25 * time_s, **({"unseen": "blank", "grey": 255} if 430 <= time_s < 433 else fault))


@pytest.mark.parametrize(
    ("shot_at", "seconds", "odometer"),
    [
        pytest.param(at_speed(0, noisy=False), 200, True, id="standing, and the encoder repeats the picture"),
        pytest.param(at_speed(0), 200, False, id="standing, with no odometer"),
        pytest.param(at_speed(0, unseen=NO_RAILS), 200, True, id="at a buffer stop"),
        pytest.param(tunnel, 450, True, id="an unlit tunnel of 10 km"),
        pytest.param(tunnel, 450, False, id="the same, with no odometer"),
        pytest.param(during(40, 160, 12, radius_m=190), 200, True, id="a long tight curve"),
        pytest.param(during(0, 60, 12, radius_m=-300), 200, True, id="a start in a curve"),
        pytest.param(during(40, 60, unseen="blank", grey=255), 100, True, id="low sun for a moment"),
    ],
)
def test_ordinary_running_is_no_camera_fault(shot_at, seconds, odometer):
    assert cases(looks(shot_at, seconds, 1, odometer=odometer)) == []


@pytest.mark.parametrize("odometer", [True, False])
@pytest.mark.parametrize(
    ("cause", "last_s", "fault"),
    [
        ("blinded", 150, {"unseen": "blank: the lens is covered or dazzled", "grey": 200}),
        ("blinded", 150, {"unseen": NO_RAILS}),
        ("blinded", 1000, {"unseen": "too dark", "grey": 2}),
        ("frozen", 150, {"frozen_at_m": 800}),
        ("knocked", 150, {"camera": replace(CAMERA, vanishing_xy=(1200, 480))}),
        ("knocked", 150, {"camera": replace(CAMERA, vanishing_xy=(960, 330))}),
    ],
)
def test_a_camera_fault_is_one_warning_that_clears(cause, last_s, fault, odometer):
    seen = looks(during(40, last_s, **fault), last_s + 10, 1, odometer=odometer)
    assert cases(seen[:last_s]) == [(cause, "warning", "active")]
    assert cases(seen) == [(cause, "warning", "gone")]


def test_a_curve_does_not_clear_a_knocked_camera():
    turned = replace(CAMERA, vanishing_xy=(1200, 480))

    def shot_at(time_s):
        radius_m = -250 if 100 < time_s < 160 else np.inf
        return Shot(along_m=15 * time_s, camera=turned if time_s > 30 else CAMERA, radius_m=radius_m)

    assert cases(looks(shot_at, 220, 1)) == [("knocked", "warning", "active")]


def estimated(hidden_m=(0, 0), direction=1, **odometer):
    route = make_route(1, length_m=2000, start_m=20_030, direction=direction)
    drive = make_drive(route, 1, fps=3, **odometer)
    sightings = [
        each
        for frame, posts in enumerate(observe(drive, 1))
        if not hidden_m[0] <= drive.distance_m[frame] < hidden_m[1]
        for each in as_sightings(drive, frame, posts)
    ]
    return drive, estimate(drive.time_s, drive.odometer_m, sightings)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"scale_error": 0.03}, []),
        ({"scale_error": 0.03, "reset_at_m": 900}, []),
        ({"odometer_missing": 1}, []),
        ({"scale_error": -0.09}, [("The odometer reads 9 % short", True)]),
        ({"hidden_m": (500, 1500)}, [("No fix for more than 0.7 km", False)]),
        ({"hidden_m": (1000, 3000)}, [("No fix for more than 0.7 km", True)]),
        ({"hidden_m": (0, 3000)}, [("No fix for more than 0.7 km", True)]),
    ],
)
def test_drift_and_long_gaps_between_fixes_are_mileage_alarms(options, expected):
    drive, result = estimated(**{"wander": 0} | options)
    found = mileage.of_run(result, split(drive.time_s, drive.odometer_m), AlarmRules(no_fix_m=700))
    assert [(each.message, each.active) for each in found] == expected


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("odometer", [{}, {"counts_down": True}, {"odometer_missing": 1}])
def test_a_thing_lies_ahead_whichever_way_chainage_and_odometer_count(direction, odometer):
    drive, result = estimated(direction=direction, **odometer)
    frame = len(drive) // 2
    count_m = None if np.isnan(drive.odometer_m[frame]) else drive.odometer_m[frame]
    place = place_of(result.calibration, Moment(drive.time_s[frame], frame, frame, count_m), [], 0, 60)
    assert place.chainage_m == pytest.approx(drive.chainage_m[frame] + direction * 60, abs=6)
    assert 18 <= place.uncertainty_m < 40


def test_only_a_place_that_matters_is_news():
    told = Place(chainage_m=1000, uncertainty_m=20)
    assert has_moved(Place(), told)
    assert has_moved(told, Place(chainage_m=1030, uncertainty_m=20))
    assert has_moved(told, Place(chainage_m=1000, uncertainty_m=4))
    assert not has_moved(told, Place(chainage_m=1008, uncertainty_m=12))
