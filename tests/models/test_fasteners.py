import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.models.bundles import BundleError
from lineside.models.fasteners.crops import MID_GREY, seat_crop
from lineside.models.fasteners.predictor import FastenerPredictor
from lineside.models.fasteners.selection import believed, is_idle_doubt, worth_judging
from lineside.models.fasteners.states import SHIPPED, StateJudge
from lineside.models.fasteners.texture import CLIP, foreground_texture
from lineside.models.parts.finder import Seat
from lineside.schemas.pictures import Picture
from lineside.schemas.trackbed import Fastener
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, FAULTS, SEATS, Defect, Stretch
from lineside.simulator.trackbed.styles import Style
from lineside.simulator.trackbed.views import WHOLE_BED, View
from lineside.track.boxes import iou

NOISE = np.random.default_rng(0).integers(0, 200, (60, 90, 1), np.uint8)
PLANTED = [Defect(1, *seat, state) for seat, state in zip(SEATS, FAULTS, strict=True)]


@pytest.fixture(scope="module")
def fasteners():
    return FastenerPredictor.load()


def camera(clip="e", defects=(), view=WHOLE_BED):
    return Camera(
        Stretch(DEVELOPMENT_SEEDS, replace(Style.random(DEVELOPMENT_SEEDS), clip=clip), defects), view
    )


def found(fasteners, pixels):
    return fasteners.find([Picture.full(pixels)])[0].fasteners


def assert_states(reported, shot):
    whole = [seen for seen in shot.seats if not seen.cut]
    assert len(reported) == len(whole)
    for seen in whole:
        assert [each.state for each in reported if iou(each.box, seen.box) > 0.3] == [seen.seat.state]


@pytest.mark.parametrize(("clip", "turns"), [("e", 0), ("w", 1), ("fast", 2)])
def test_every_state_of_every_kind_of_clip_is_told(fasteners, clip, turns):
    track = camera(clip, PLANTED, View(turns=turns))
    shot = track.shoot(track.stretch.sleeper_m(1) + 0.3)
    assert {seen.seat.state for seen in shot.seats} == {"normal", *FAULTS}
    assert_states(found(fasteners, shot.pixels), shot)


def test_a_strip_gives_each_seat_once(fasteners):
    track = camera("w", PLANTED, View(along_px=2000))
    shot = track.shoot(track.stretch.sleeper_m(1) + 0.3)
    assert_states(found(fasteners, shot.pixels), shot)


@pytest.mark.parametrize("view", [WHOLE_BED, View.of_rail("left", 256, 256)], ids=["whole bed", "close-up"])
@pytest.mark.parametrize("clip", ["e", "w", "fast"])
def test_a_sound_clip_cut_by_the_frames_edge_is_no_fault(fasteners, clip, view):
    track = camera(clip, view=view)
    edge_m = track.stretch.sleeper_m(1) + view.along_px * view.m_per_px / 2
    for beyond_m in np.linspace(-0.08, 0.06, 8):
        shot = track.shoot(edge_m + beyond_m)
        assert {each.state for each in found(fasteners, shot.pixels)} <= {"normal"}


@pytest.mark.parametrize("state", ["normal", "missing"])
def test_a_close_up_that_touches_the_edge_keeps_its_state(fasteners, state):
    track = camera("e", [Defect(1, "left", "gauge", state)], View.of_rail("left"))
    shot = track.shoot(track.stretch.sleeper_m(1))
    _, top, right, _ = next(map(round, seen.box) for seen in shot.seats if seen.seat.side == "gauge")
    close = shot.pixels[top + 4 : top + 200, right - 130 : right + 66]
    assert [each.state for each in found(fasteners, close)] == [state]


def test_colour_and_company_in_a_batch_change_nothing(fasteners):
    grey = camera(defects=PLANTED).shoot(0.9).pixels
    alone = found(fasteners, grey)
    together = fasteners.find([Picture.full(NOISE), Picture.full(grey.repeat(3, axis=2))])
    assert alone
    assert together[1].fasteners == alone


@pytest.mark.parametrize("shape", [(1, 1, 1), (384, 768, 1), (3, 500, 3)])
def test_a_blank_picture_has_no_fasteners(fasteners, shape):
    assert found(fasteners, np.zeros(shape, np.uint8)) == ()


def test_a_doubtful_box_on_a_bare_sleeper_is_dropped(fasteners):
    track = camera()
    pixels = track.shoot(track.stretch.sleeper_m(1)).pixels
    assert fasteners.judge.judge(pixels, [Seat((360, 168, 408, 216), "clip", 0.4, None, True)]) == [None]


def test_a_lone_box_far_from_the_rails_is_dropped_but_not_the_seats_of_an_unseen_rail():
    def kept(*offsets):
        seats = [
            Seat((99 * i, 100, 99 * i + 50, 150), "clip", 0.9, each, True) for i, each in enumerate(offsets)
        ]
        return tuple(seat.offset for seat in worth_judging(seats, (768, 384)))

    assert kept(1.5, 1.6, 1.5, 9) == (1.5, 1.6, 1.5)
    assert kept(1.5, 1.6, 19.5, 22.5) == (1.5, 1.6, 19.5, 22.5)
    assert kept(None, None, None, None) == (None,) * 4


def test_a_stone_that_puzzles_both_networks_is_no_review_item_but_a_possible_fault_is():
    stone, plain = (Seat((9, 9, 50, 50), "clip", score, 1.7, True) for score in (0.47, 0.98))
    doubtful = Fastener(box=stone.box, state="normal", score=0.43, review=True)
    assert is_idle_doubt(doubtful, stone, plain)
    assert not is_idle_doubt(doubtful, plain, plain)
    assert not is_idle_doubt(doubtful, stone, stone)
    assert not is_idle_doubt(doubtful.model_copy(update={"state": "broken"}), stone, plain)


def test_a_second_box_on_a_seat_is_not_judged():
    seats = [Seat((x, 100, x + 50, 150), "clip", 0.9, 1.5, True) for x in (100, 135, 200)]
    assert worth_judging(seats, (768, 384)) == seats[::2]


def test_among_doubtful_boxes_of_a_close_up_the_large_one_leads():
    stone, seat = (
        Seat((0, 0, 60, 60), "clip", 0.47, None, False),
        Seat((90, 90, 290, 290), "empty_seat", 0.41, None, True),
    )
    assert worth_judging([stone, seat], (300, 300)) == [seat]


def test_a_break_is_not_believed_where_the_track_enters_the_frame_but_is_at_its_side():
    seat = Seat((300, 10, 350, 40), "clip", 0.9, 1.5, True)
    assert not believed("broken", seat, seat, (768, 384), upright=True)
    assert believed("broken", seat, seat, (768, 384), upright=False)
    assert not believed("missing", seat, seat, (768, 384), upright=True)
    assert believed("missing", seat._replace(label="empty_seat"), seat, (768, 384), upright=True)


def test_a_fault_on_a_doubtful_box_is_believed_only_if_the_picture_has_no_better():
    seat = Seat((100, 100, 200, 200), "clip", 0.3, 1.5, True)
    assert believed("missing", seat, seat, (300, 300), upright=True)
    assert not believed("missing", seat, seat._replace(score=0.9), (300, 300), upright=True)


def test_a_seat_half_way_between_two_states_is_marked_for_review(fasteners):
    sound, bare = (
        camera(defects=[Defect(0, "left", "gauge", state)]).shoot(0) for state in ("normal", "missing")
    )
    seat = Seat(
        next(seen.box for seen in sound.seats if seen.seat.id == (0, "left", "gauge")), "clip", 1, 1, True
    )
    blends = [
        (sound.pixels * share + bare.pixels * (1 - share)).astype(np.uint8) for share in np.linspace(0, 1, 41)
    ]
    verdicts = [fasteners.judge.judge(pixels, [seat])[0] for pixels in blends]
    assert [(each.state, each.review) for each in (verdicts[0], verdicts[-1])] == [
        ("missing", False),
        ("normal", False),
    ]
    assert any(each.review for each in verdicts)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.floats(-20, 110), st.floats(-20, 80), st.floats(0.1, 400), st.floats(0.1, 400))
def test_any_box_gives_a_crop_of_even_light(x, y, width, height):
    crop = seat_crop(NOISE, (x, y, x + width, y + height), 96)
    assert crop.shape == (96, 96)
    assert crop.mean() == pytest.approx(MID_GREY, abs=3)


def test_texture_counts_only_the_foreground_of_its_own_crop():
    crops = np.random.default_rng(1).integers(0, 255, (3, 96, 96), np.uint8)
    surfaces = np.zeros((3, 3, 48, 48), np.float32)
    surfaces[1, CLIP, :24] = 1
    texture = foreground_texture(crops, surfaces)
    assert (texture**2).reshape(3, 2, -1).sum(axis=2) == pytest.approx(np.array([[0, 0], [0.5, 0], [0, 0]]))
    crops[1, 60:] = 0
    assert foreground_texture(crops[1:2], surfaces[1:2])[0] == pytest.approx(texture[1])


def test_a_damaged_svm_is_refused(tmp_path):
    folder = shutil.copytree(SHIPPED, tmp_path / "bundle")
    (folder / "svm.npz").write_bytes(b"rust")
    with pytest.raises(BundleError, match=r"svm\.npz is missing or does not match"):
        StateJudge.load(folder=folder)


def test_judging_needs_neither_torch_nor_scikit_learn():
    program = (
        "import sys, numpy; sys.modules.update(torch=None, sklearn=None);"
        "from lineside.models.fasteners.states import StateJudge;"
        "print(StateJudge.load().margins(numpy.zeros((9, 9, 1), 'u1'), [(0, 0, 9, 9)]).shape)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "(1, 6)\n"
