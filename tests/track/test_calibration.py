"""Where frames end up."""

from dataclasses import replace

import numpy as np
import pytest

from lineside.schemas.lines import Line
from lineside.schemas.mileage import Calibration
from lineside.simulator.drives import Halt
from lineside.simulator.routes import make_route
from lineside.track.estimator import estimate
from lineside.track.positions import locate


def route(**options):
    return make_route(3, **{"length_m": 2400, "spacing_m": 200, "start_m": 50_030, "direction": 1} | options)


@pytest.mark.parametrize("counts_down", [False, True])
@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize("style", ["chinese", "plus", "decimal", "stacked"])
def test_offset_scale_and_direction_come_from_the_posts(ride, style, direction, counts_down):
    outcome = ride(route(style=style, direction=direction), scale_error=0.05, counts_down=counts_down)
    assert outcome.errors.placed == 1
    assert outcome.errors.worst_m < 1
    (segment,) = outcome.mileage.calibration.segments
    assert segment.end.rate == pytest.approx(direction * (-1 if counts_down else 1) / 1.05, abs=0.002)


def test_a_stop_in_front_of_a_post_is_one_pass(ride):
    outcome = ride(route(), halts=[Halt(at_m=550, wait_s=300)])
    assert outcome.accepted.count("50.6") == 1
    assert outcome.errors.worst_m < 1


def test_reversing_passes_a_post_again(ride):
    outcome = ride(route(), halts=[Halt(at_m=1100, back_m=450)], slips=[(1000, 8)])
    assert outcome.accepted.count("51") == 3
    assert outcome.warnings == []
    # After the slip, the same odometer value is another place.
    assert np.abs(outcome.errors.error_m[outcome.drive.distance_m < 950]).max() < 1


def test_nothing_is_interpolated_across_a_reset(ride):
    outcome = ride(route(), reset_at_m=1250)
    assert outcome.warnings == ["reset"]
    assert outcome.errors.placed == 1
    assert outcome.errors.worst_m < 1


def test_after_a_reset_with_no_more_posts_the_chainage_is_unknown(ride):
    outcome = ride(route(), reset_at_m=2250)
    assert np.array_equal(np.isnan(outcome.positions.chainage_m), outcome.drive.distance_m >= 2250)


def test_frames_that_lack_an_odometer_value_are_placed(ride):
    outcome = ride(route(), odometer_missing=0.3)
    assert outcome.errors.placed > 0.99
    assert outcome.errors.worst_m < 1


def test_where_the_odometer_dies_time_takes_over(ride):
    def dies(drive):
        return {"odometer_m": np.where(drive.distance_m < 1000, drive.odometer_m, np.nan)}

    outcome = ride(route(), warp=dies)
    assert [segment.basis for segment in outcome.mileage.calibration.segments] == ["odometer", "time"]
    assert outcome.errors.covered == 1


@pytest.mark.parametrize("made_up_times", [False, True])
def test_with_no_odometer_time_serves_with_a_wider_uncertainty(ride, made_up_times):
    def warp(drive):
        return {"time_s": np.arange(len(drive), dtype=float)} if made_up_times else {}

    outcome = ride(route(), odometer_missing=1, fps=25, warp=warp)
    assert outcome.warnings == ["no_odometer"]
    assert outcome.errors.placed == 1
    assert outcome.errors.covered == 1
    assert outcome.errors.p95_m < 10 < outcome.at(1070)[1]


def test_with_no_odometer_the_uncertainty_covers_a_stop(ride):
    outcome = ride(route(), odometer_missing=1, halts=[Halt(at_m=1020, wait_s=60)])
    assert len(outcome.accepted) == 12
    assert outcome.errors.covered > 0.95


def test_uncertainty_grows_between_posts_and_most_around_a_slip(ride):
    outcome = ride(route(spacing_m=500, length_m=5000), slips=[(2050, 18)])
    assert outcome.at(450)[1] < outcome.at(720)[1] < outcome.at(2220)[1]
    assert outcome.errors.covered > 0.95


def test_a_slip_too_large_to_bridge_becomes_a_small_jump(ride):
    outcome = ride(route(spacing_m=500, length_m=6000), slips=[(3100, 130)])
    assert outcome.warnings == ["jump"]
    assert outcome.errors.placed == 1
    assert outcome.errors.covered > 0.99


@pytest.mark.parametrize("spacing_m", [100, 200])
@pytest.mark.parametrize("off_m", [-40, 25, 40])
def test_a_sure_post_within_45_m_of_its_place_is_accepted_and_widens_the_uncertainty(
    lay, ride, off_m, spacing_m
):
    boards = {spacing_m * i + off_m * (i == 5): f"{12 + spacing_m * i / 1000:.1f}" for i in range(1, 10)}
    outcome = ride(lay(boards))
    assert outcome.rejected == {}
    assert outcome.errors.covered > 0.9


def test_a_post_far_from_its_place_is_rejected_unless_surveyed(lay, ride):
    boards = lay(
        {100: "12.1", 300: "12.3", 500: "12.5", 760: "12.7", 900: "12.9", 1100: "13.1", 1300: "13.3"}
    )
    assert "put this place at about K12+7" in ride(boards).rejected["12.7"]
    outcome = ride(boards, line=Line(posts=[{"shows_m": "K12+700", "stands_m": "K12+760"}]))
    assert outcome.mileage.fixes[3].chainage_m == 12_760
    assert outcome.errors.worst_m < 1


@pytest.mark.parametrize("direction", [1, -1])
@pytest.mark.parametrize(
    "equation", ["K50+622.760 = K50+621.166", "K50+750 = K50+310", "K50+520 = K50+930", "K50+720 = K93+050"]
)
def test_a_declared_break_is_crossed(ride, equation, direction):
    line = Line(breaks=[equation])
    start_m = 49_530 if direction > 0 else line.breaks[0].after_m + 1100
    outcome = ride(route(breaks=line.breaks, start_m=start_m, direction=direction), line=line)
    assert outcome.warnings == []
    assert outcome.rejected == {}
    assert outcome.errors.placed > 0.99
    assert outcome.errors.p95_m < 1
    assert outcome.errors.covered > 0.99


def test_a_long_chain_tells_its_stretches_apart(ride):
    line = Line(breaks=["K50+750 = K50+310"])
    outcome = ride(route(breaks=line.breaks), line=line)
    assert [fix.stretch for fix in outcome.mileage.fixes if fix.text == "50.6"] == [0, 1]
    repeated = (outcome.drive.distance_m > 721) & (outcome.drive.distance_m < 1159)
    assert set(outcome.positions.stretch[repeated]) == {1}


def test_posts_inside_a_long_chain_alone_say_nothing_beyond_it(lay, ride):
    outcome = ride(lay({100: "12.1", 300: "12.3"}, length_m=900), line=Line(breaks=["K12+600 = K11+900"]))
    assert outcome.at(500)[0] == pytest.approx(12_500, abs=6)
    assert np.isnan(outcome.at(700)[0])
    assert np.isnan(outcome.positions.stretch).all()


def test_a_post_that_a_short_chain_skips_is_rejected(lay, ride):
    outcome = ride(lay({100: "12.1", 300: "12.3", 500: "12.5"}), line=Line(breaks=["K12+450 = K12+800"]))
    assert outcome.rejected == {"12.5": "a declared chain break skips K12+500"}


JUNCTION = {100: "1.7", 300: "1.5", 800: "13.1", 900: "13", 1000: "12.9"}


@pytest.mark.parametrize("odometer_missing", [0, 1])
def test_an_undeclared_jump_stands_once_later_posts_agree(lay, ride, odometer_missing):
    outcome = ride(lay(JUNCTION), odometer_missing=odometer_missing)
    assert outcome.accepted == list(JUNCTION.values())
    assert "jump" in outcome.warnings
    assert outcome.at(290)[0] == pytest.approx(1510, abs=10)
    assert np.isnan([outcome.at(distance_m)[0] for distance_m in (320, 550, 700)]).all()
    assert outcome.at(760)[0] == pytest.approx(13_140, abs=10)


def test_one_post_confirms_no_jump_but_ends_the_certainty(lay, ride):
    outcome = ride(lay({100: "1.7", 300: "1.5", 800: "13.1"}))
    assert outcome.accepted == ["1.7", "1.5"]
    assert np.isnan(outcome.at(790)[0])


def seen_once(text, score):
    def edit(sightings):
        kept = [s for s in sightings if s.post.text == text][-3]
        kept = kept.model_copy(update={"post": kept.post.model_copy(update={"score": score})})
        return [kept, *(s for s in sightings if s.post.text != text)]

    return edit


@pytest.mark.parametrize("odometer_missing", [0, 1])
@pytest.mark.parametrize("text", ["1.5", "47"])
@pytest.mark.parametrize(("at_m", "beyond_m"), [(250, 0), (370, 0), (730, 990), (850, 990)])
def test_a_sure_post_beyond_the_outermost_fix_is_a_sign_of_a_jump(
    lay, ride, at_m, beyond_m, text, odometer_missing
):
    boards = lay({400: "12.4", 500: "12.5", 600: "12.6", 700: "12.7", at_m: text}, length_m=1000)
    outcome = ride(boards, edit=seen_once(text, 0.93), odometer_missing=odometer_missing)
    assert outcome.warnings.count("jump") == 1
    seen = next(s for s in outcome.sightings if s.post.text == text)
    assert np.isnan([outcome.positions.chainage_m[seen.seq], outcome.at(beyond_m)[0]]).all()
    assert all(outcome.at(m)[0] == pytest.approx(12_000 + m, abs=15) for m in (400, 550, 680))


def test_a_stray_reading_or_a_signal_plate_empties_nothing(lay, ride):
    boards = lay({100: "48.3", 300: "12.3", 500: "12.5", 600: "1.5", 700: "12.7", 900: "914"})
    plate = replace(boards.signs[-1], lateral_m=-2.5, height_m=2.5)
    outcome = ride(replace(boards, signs=(*boards.signs[:-1], plate)), edit=seen_once("48.3", 0.6))
    assert outcome.errors.placed == 1
    assert "jump" not in outcome.warnings


def test_no_frame_is_said_to_be_placed_by_time_when_none_is(lay, ride):
    warnings = ride(lay({100: "12.1"}), odometer_missing=1).mileage.warnings
    assert [warning.message for warning in warnings[1:]] == ["there is no odometer"]


def test_a_mounting_offset_moves_the_reference_point(ride):
    def mounted(sightings):
        return [sighting.model_copy(update={"offset_m": 18}) for sighting in sightings]

    outcome = ride(route(direction=-1), edit=mounted, scale_error=0)
    assert np.allclose(outcome.errors.error_m, 18, atol=1)
    camera = locate(outcome.mileage.calibration, outcome.drive.time_s, outcome.drive.odometer_m, offset_m=18)
    assert np.allclose(camera.chainage_m, outcome.drive.chainage_m, atol=1)


def test_two_forward_cameras_share_a_calibration(ride):
    def doubled(sightings):
        return sightings + [s.model_copy(update={"camera": "roof"}) for s in sightings if s.seq % 2]

    outcome = ride(route(), edit=doubled)
    assert len(outcome.accepted) == 24
    assert outcome.warnings == []
    assert outcome.errors.worst_m < 1


def test_calibration_json_holds_all_that_is_needed(ride):
    line = Line(breaks=["K50+750 = K50+310"])
    outcome = ride(route(breaks=line.breaks), line=line, reset_at_m=1500)
    loaded = Calibration.model_validate_json(outcome.mileage.calibration.model_dump_json())
    again = locate(loaded, outcome.drive.time_s[::-1], outcome.drive.odometer_m[::-1])
    assert np.array_equal(again.chainage_m[::-1], outcome.positions.chainage_m, equal_nan=True)


def test_an_empty_run_has_no_fix():
    mileage = estimate([], [], [])
    assert [warning.message for warning in mileage.warnings] == [
        "there is no fix: no kilometre post was seen"
    ]
    assert np.isnan(locate(mileage.calibration, [0], [5]).chainage_m).all()
