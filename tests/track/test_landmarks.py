"""Landmarks as fixes, from made-up sightings: no pictures and no model."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.schemas.config import Camera
from lineside.schemas.lines import Line
from lineside.simulator.drives import Halt
from lineside.simulator.landmark_trips import CAMERA, Thing, Trip, scattered
from lineside.track.landmarks.paths import Links, Paths
from lineside.track.landmarks.register import Register


def test_a_run_with_no_posts_and_no_start_gets_its_chainage():
    things = scattered(1, 30)
    for direction in (1, -1):
        outcome = Trip(things, direction=direction, scale_error=0.03).estimate()
        assert outcome.named == [thing.name for thing in things][::direction]
        assert outcome.between.worst_m < 0.15
        assert outcome.errors.covered == 1
        assert sum(fix.sightings for fix in outcome.mileage.fixes) > 55


def test_two_landmarks_are_enough_and_one_is_not():
    things = [Thing("a", 100, look=1), Thing("b", 180, look=2)]
    assert Trip(things).estimate().named == ["a", "b"]
    alone = Trip(things[:1]).estimate()
    assert alone.reasons == ["it looks like a at K12+100, but the other fixes do not confirm it"]
    assert alone.errors.placed == 0


@pytest.mark.parametrize(
    ("camera", "within_m"),
    [(CAMERA.model_copy(update={"offset_m": -18}), 0.15), (Camera(offset_m=-18), 0.5)],
    ids=["with a scale", "with none"],
)
def test_the_place_in_the_frame_and_the_mounting_offset_count(camera, within_m):
    outcome = Trip(scattered(2, 12), offset_m=-18, scale_error=-0.04).estimate(camera=camera)
    assert len(outcome.named) == 12
    assert outcome.between.worst_m < within_m


def test_landmarks_carry_the_chainage_through_a_tunnel_with_a_slip(lay):
    route = lay({100: "12.1", 300: "12.3", 2700: "14.7", 2900: "14.9"})
    things = [replace(thing, at_m=thing.at_m + 400) for thing in scattered(3, 26)]
    trip = Trip(things, route=route, slips=[(1200, 18)])
    with_them, without = trip.estimate(), trip.estimate(registered=[])
    assert with_them.named == ["12.1", "12.3", *(thing.name for thing in things), "14.7", "14.9"]
    assert with_them.errors.p95_m < 1 < 5 < without.errors.p95_m
    assert without.reasons == ["the line has no registered landmarks"] * 26
    assert len(with_them.mileage.calibration.segments) == 1


def test_posts_vouch_for_a_lone_landmark_and_two_landmarks_for_a_lone_post(lay):
    posts = lay({100: "12.1", 600: "12.6"})
    assert Trip([Thing("a", 350, look=1)], route=posts).estimate().named == ["12.1", "a", "12.6"]
    things = [Thing("a", 200, look=1), Thing("b", 300, look=2)]
    assert Trip(things, route=lay({100: "12.1"}, length_m=400)).estimate().named == ["12.1", "a", "b"]


@pytest.mark.parametrize("apart_m", [2.4, 9, 40])
@pytest.mark.parametrize("which", [0, 6, 11])
def test_an_unregistered_twin_is_never_taken_for_its_landmark(apart_m, which):
    things = scattered(4, 12)
    twin = replace(things[which], name="twin", at_m=things[which].at_m + apart_m)
    for lying in (things, things[:which] + things[which + 1 :]):
        outcome = Trip([*lying, twin]).estimate(registered=things)
        assert outcome.wrong == []
        assert len(outcome.named) >= 11


def test_a_second_box_on_a_landmark_and_a_landmark_beside_it_cost_no_match():
    things = scattered(4, 6)
    doubles = [replace(thing, name=f"beside {thing.name}", at_m=thing.at_m + 0.05) for thing in things]
    trip = Trip(things + doubles)
    assert [name.split()[-1] for name in trip.estimate(registered=things).named] == [t.name for t in things]
    assert {name.split()[-1] for name in trip.estimate().named} == {thing.name for thing in things}


def test_identical_boards_are_told_apart_by_their_spacing():
    things = [replace(thing, look=1) for thing in scattered(5, 40)]
    outcome = Trip(things[10:30]).estimate(registered=things)
    assert outcome.wrong == []
    assert len(outcome.named) >= 18


def test_identical_boards_at_even_spacing_need_another_fix(lay):
    things = [Thing(f"joint {i}", 25 * i, look=1) for i in range(2, 30)]
    for lying in (things, things[5:20]):
        outcome = Trip(lying).estimate(registered=things)
        assert outcome.named == []
        assert "its place fits either" in outcome.reasons[5]
    outcome = Trip(things, route=lay({102: "12.1", 297: "12.3"}, length_m=800)).estimate()
    assert outcome.wrong == []
    assert {thing.name for thing in things[1:-1]} < set(outcome.named)


def test_another_line_with_the_same_kinds_of_landmark_gives_no_fix():
    here, there = ([replace(t, look=t.look % 8) for t in scattered(seed, 120)] for seed in (6, 7))
    assert Trip(here).estimate(registered=there).named == []


def test_vectors_of_another_model_and_landmarks_of_another_track_are_not_compared():
    things = scattered(8, 4)
    assert set(Trip(things).estimate(checksum="older").reasons) == {
        "the model that saw it has not described the register"
    }
    on_the_up = [replace(thing, track="Up") for thing in things]
    assert Trip(things, track="down").estimate(registered=on_the_up).named == []
    for track in ("up", None):
        assert len(Trip(things, track=track).estimate(registered=on_the_up).named) == 4


def test_a_stop_is_one_pass_and_a_reversal_passes_again():
    things = [Thing(str(i), 60 * i, look=i) for i in range(1, 6)]
    outcome = Trip(things, halts=[Halt(at_m=120, wait_s=30), Halt(at_m=260, back_m=100)]).estimate()
    assert outcome.named == list("123443345")
    assert outcome.between.worst_m < 0.15


def test_with_no_odometer_frames_are_placed_by_time_between_landmarks():
    outcome = Trip(scattered(9, 12), odometer_missing=1).estimate()
    assert (len(outcome.named), outcome.wrong) == (12, [])
    assert outcome.between.worst_m < 3


def test_a_landmark_tells_which_stretch_of_a_long_chain_it_is_in():
    line = Line(breaks=["K12+200 = K12+000"])
    things = [Thing("a", 100, look=1), Thing("b", 180, look=2)]
    outcome = Trip(things).estimate(registered=[replace(thing, stretch=1) for thing in things], line=line)
    assert [fix.stretch for fix in outcome.mileage.fixes] == [1, 1]
    assert outcome.positions.stretch[200] == 1


def test_the_chainage_is_found_again_after_an_undeclared_jump():
    things = scattered(10, 30)
    moved = things[:15] + [replace(thing, at_m=thing.at_m + 5000) for thing in things[15:]]
    outcome = Trip(things).estimate(registered=moved)
    assert outcome.named == [thing.name for thing in things]
    assert [warning.kind for warning in outcome.mileage.warnings] == ["jump"]


def test_once_the_place_is_known_only_its_stretch_of_the_register_is_read(monkeypatch):
    things, spans_m, alike = scattered(11, 2000), [], Register.alike

    def counted(self, checksum, appearance, track, span_m, least):
        spans_m.append(span_m[1] - span_m[0])
        return alike(self, checksum, appearance, track, span_m, least)

    monkeypatch.setattr(Register, "alike", counted)
    assert len(Trip(things[:40]).estimate(registered=things).named) == 40
    assert sum(span_m > 200 for span_m in spans_m) <= 4


@settings(derandomize=True, deadline=None, max_examples=10)
@given(st.integers(0, 10_000), st.sampled_from([0, 0.2, 1]))
def test_shuffled_and_repeated_sightings_give_the_same_mileage(seed, odometer_missing):
    things = [replace(thing, look=thing.look % 7) for thing in scattered(seed, 14)]
    trip = Trip(things, seed=seed, halts=[Halt(at_m=400, back_m=90)], odometer_missing=odometer_missing)
    rng = np.random.default_rng(seed)

    def jumbled(items):
        return [items[i] for i in rng.permutation(np.r_[0 : len(items), rng.integers(0, len(items), 9)])]

    registered = things[:5] + things[7:]
    again = trip.estimate(registered=[registered[i] for i in rng.permutation(12)], edit=jumbled)
    assert again.mileage == trip.estimate(registered=registered).mileage
    assert len(again.mileage.fixes) >= 14


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 10_000))
def test_path_scores_equal_those_of_trying_every_path(seed):
    rng, paths = np.random.default_rng(seed), Paths()
    gain, start, restart = rng.normal(0, 3, (5, 2)), rng.normal(-2, 2, (5, 2)), rng.choice([0, -3], 5)
    step = np.where(rng.random((10, 10)) < 0.5, rng.normal(0, 2, (10, 10)), -np.inf)
    for row in range(5):
        source, target = np.nonzero(np.isfinite(step[: 2 * row, 2 * row : 2 * row + 2]))
        weight = step[source, 2 * row + target]
        links = Links(back=row - source // 2, source=source, target=target, weight=weight)
        paths.add(gain[row], start[row], restart[row], links)

    best = np.full((5, 3), -np.inf)
    for choice in np.ndindex(*[3] * 5):
        total, last = 0, None
        for row, i in enumerate(choice):
            if i < 2:
                afresh = start[row, i] + (0 if last is None else restart[row])
                total += gain[row, i] + (afresh if last is None else max(afresh, step[last, 2 * row + i]))
                last = 2 * row + i
        best[range(5), choice] = np.maximum(best[range(5), choice], total)
    np.testing.assert_allclose([[*through, without] for through, without in paths.scores()], best)
