"""The downward camera's pictures agree with their truth."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from lineside.simulator.trackbed.camera import Camera, seat_crop
from lineside.simulator.trackbed.clutter import stain
from lineside.simulator.trackbed.landmarks import LABELS
from lineside.simulator.trackbed.light import Light
from lineside.simulator.trackbed.sprites import CLIP, RAIL_EDGE
from lineside.simulator.trackbed.stretch import Defect, Mark, Stretch
from lineside.simulator.trackbed.styles import CLIP_KINDS, Style
from lineside.simulator.trackbed.views import WHOLE_BED, View

STILL = replace(Light.random(1), noise=0, shadows=0, sway_m=0)


def inside(layer, box):
    left, top, right, bottom = (max(0, round(edge)) for edge in box)
    return layer[top:bottom, left:right].squeeze()


def likeness(one, other):
    one, other = (cv2.resize(each, (64, 32), interpolation=cv2.INTER_AREA).ravel() for each in (one, other))
    return np.corrcoef(one, other)[0, 1]


def test_a_picture_depends_on_the_seed_and_the_distance_alone():
    def camera(seed):
        return Camera(Stretch(seed, defect_rate=0.2, loose_rate=0.1, marks_per_km=300))

    used = camera(3)
    for along_m in (-4.0, 9_999.4, 12.0):
        used.shoot(along_m)
    fresh, again = camera(3).shoot(10_000.0), used.shoot(10_000.0)
    assert np.array_equal(fresh.pixels, again.pixels)
    assert fresh.seats == again.seats
    assert likeness(fresh.pixels, camera(4).shoot(10_000.0).pixels) < 0.9


def test_frames_every_60_cm_show_each_seat_whole_and_where_it_is():
    stretch = Stretch(5, defect_rate=0.1)
    camera, whole = Camera(stretch), set()
    for along_m in np.arange(0, 12, 0.6):
        for seen in camera.shoot(along_m).seats:
            if not seen.cut:
                whole.add(seen.seat)
                x, y = np.add(seen.home[:2], seen.home[2:]) / 2
                assert along_m + (192 - y) * 0.003 == pytest.approx(seen.seat.along_m, abs=0.03)
                assert (x < 384) == (seen.seat.rail == "left")
                assert (abs(x - 384) * 0.003 < 0.753) == (seen.seat.side == "gauge")
    assert whole >= set(stretch.seats(0, 11.4))


@pytest.mark.parametrize("kind", CLIP_KINDS)
def test_each_state_shows_in_the_mask(kind):
    for seed in range(6):
        shots = {
            state: seat_crop(seed, state, clip=kind) for state in ("normal", "missing", "broken", "covered")
        }
        assert {state: shot.seats[0].seat.state for state, shot in shots.items()} == {s: s for s in shots}
        normal, missing, broken, covered = (
            (inside(shot.mask, shot.seats[0].home) == CLIP).mean() for shot in shots.values()
        )
        assert normal > 0.2
        assert 0 < broken < 0.85 * normal
        assert missing == 0
        assert covered < 0.02
        assert (shots["missing"].mask == RAIL_EDGE).any()


@pytest.mark.parametrize("kind", CLIP_KINDS)
def test_a_clip_is_engaged_until_it_has_left_the_foot(kind):
    for slide_m, engaged in ((0.01, True), (0.04, False)):
        shot = seat_crop(11, slide_m=slide_m, clip=kind, size_px=130)
        seen = shot.seats[0]
        foot_ends = np.flatnonzero((shot.mask == RAIL_EDGE).any(axis=0)).max()
        assert seen.seat.engaged is engaged
        assert (np.flatnonzero((shot.mask == CLIP).any(axis=0)).min() < foot_ends) == engaged
        assert (seen.box[0] - seen.home[0]) * 0.002 == pytest.approx(slide_m, abs=0.008)


@pytest.mark.parametrize(("turns", "reverse"), [(0, False), (1, False), (0, True), (3, True)])
def test_boxes_turn_with_the_picture(turns, reverse):
    stretch = Stretch(2, defects=[Defect(5, "left", "field", "missing")], clutter=0)
    view = replace(View.of_rail("left", 200, 120), turns=turns, reverse=reverse)
    shot = Camera(stretch, view).shoot(stretch.sleeper_m(5) + 0.05, mask=True)
    assert shot.pixels.shape == ((200, 120, 1) if turns else (120, 200, 1))
    assert [seen.seat.state for seen in shot.seats] == ["missing", "normal"]
    rows, columns = np.nonzero(shot.mask == CLIP)
    assert (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) == pytest.approx(
        shot.seats[1].box, abs=2
    )


def test_a_strip_shows_what_frames_do():
    stretch = Stretch(7, defect_rate=0.3)
    view = View.of_rail("right", 200, 3000)
    strip = Camera(stretch, view, STILL).shoot(6.0)
    frame = Camera(stretch, replace(view, along_px=600), STILL).shoot(6.0)
    assert {seen.seat for seen in strip.seats} >= set(stretch.seats(1.6, 10.4)[2::4])
    assert likeness(strip.pixels[1200:1800], frame.pixels) > 0.99


@pytest.mark.parametrize("label", [label for label in LABELS if label != "joint"])
def test_a_landmark_looks_most_like_itself_on_the_way_back(label):
    def look(seed, light, reverse):
        stretch = Stretch(1, marks=[Mark(label, 30, seed, design=9)], clutter=0)
        (mark,) = stretch.landmarks(0, 100)
        shot = Camera(stretch, replace(WHOLE_BED, reverse=reverse), light).shoot(mark.along_m + 0.1 * reverse)
        (seen,) = shot.landmarks
        assert seen.mark == mark
        assert not seen.cut
        return np.rot90(inside(shot.pixels, seen.box), 2 * reverse).copy()

    first, back = look(1, STILL, False), replace(STILL, azimuth=STILL.azimuth + 1, gain=0.7, noise=3)
    assert likeness(first, look(1, back, True)) > max(0.8, likeness(first, look(2, back, True)))


def test_rates_are_kept_and_any_cut_of_the_stretch_lists_the_same():
    stretch = Stretch(8, defect_rate=0.04, loose_rate=0.02, marks_per_km=100)
    seats, marks = stretch.seats(0, 1000), stretch.landmarks(0, 1000)
    assert np.mean([seat.state != "normal" for seat in seats]) == pytest.approx(0.06, abs=0.01)
    assert len(marks) == pytest.approx(100, abs=25)
    assert [mark for m in range(1000) for mark in stretch.landmarks(m, m + 1)] == marks
    assert [seat for m in range(1000) for seat in stretch.seats(m, m + 1)] == seats


def test_spiked_track_has_rails_and_no_seats():
    shot = Camera(Stretch(1, replace(Style.random(1), spiked=True))).shoot(0, mask=True)
    assert (len(shot.rails), shot.seats, (shot.mask == CLIP).any()) == (2, (), False)


def test_given_ballast_lies_between_the_sleepers():
    stretch = Stretch(1, clutter=0)
    shot = Camera(stretch, light=STILL, ballast=np.zeros((50, 70), np.uint8)).shoot(stretch.style.pitch_m / 2)
    assert shot.pixels[185:200, 300:470].max() == 0


def test_an_unknown_landmark_is_refused_by_name():
    with pytest.raises(ValueError, match="'signal'"):
        Stretch(1, marks=[Mark("signal", 0, 1)])


def test_no_stain_hides_the_shape_of_what_it_lies_on():
    for seed in range(30):
        sprite = stain(np.random.default_rng(seed), 3)
        light, dark = (tone * sprite.keep + sprite.add for tone in (0.3, 0.1))
        assert (light / dark).min() > 2.9
