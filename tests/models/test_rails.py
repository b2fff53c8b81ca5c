"""The shipped rail-line model."""

import cv2
import numpy as np
import pytest

from lineside.models.bundles import BundleError
from lineside.models.posts import predictor as posts
from lineside.models.rails.predictor import RailPredictor
from lineside.schemas.pictures import Picture
from lineside.schemas.rails import RailLines
from lineside.simulator.permanent_way.cab_view import SIZE_WH, cab_view
from lineside.simulator.permanent_way.canvas import Mount
from lineside.simulator.permanent_way.layouts import AHEAD_M, Layout
from lineside.training.rails import recipe, trials
from lineside.training.rails.metric import Tally

MOUNT = Mount(focal_px=1800, height_m=2.6, aside_m=0.3, vanishing_xy=(940, 470))
SEEDS = range(trials.VALIDATION_SEED, trials.VALIDATION_SEED + 16)


@pytest.fixture(scope="module")
def rails():
    return RailPredictor.load()


@pytest.fixture(scope="module")
def curve():
    """The middle one of three tracks, on a curve of 900 m."""
    own = AHEAD_M**2 / 1800
    return cab_view(Layout(own, (own - 4, own + 4)), MOUNT, np.random.default_rng(2), bed="ballast")


def tally(predictor, pixels, label):
    picture = Picture.full(pixels)
    return Tally.of(predictor.find([picture])[0], label, picture.source_size_wh)


@pytest.mark.parametrize("change", trials.CHANGES)
def test_the_own_track_is_found_by_any_camera(rails, curve, change):
    assert tally(rails, *trials.changed(*curve, change)).right(0.5) == 2


def test_rails_are_followed_until_they_are_20_px_apart(rails, curve):
    (found,) = rails.find([Picture.full(curve[0])])
    row = MOUNT.project(0, MOUNT.focal_px * 1.5 / 20, 0)[1]
    for ours, true in (found.left, curve[1].left), (found.right, curve[1].right):
        assert ours[-1][1] < row
        x, true_x = (np.interp(row, *np.array(line)[::-1, ::-1].T) for line in (ours, true))
        assert x == pytest.approx(true_x, abs=7)


def test_rails_go_on_behind_a_car(rails, curve):
    pixels = curve[0].copy()
    (left, top), (right, bottom) = MOUNT.project((-1.6, 2.4), 28, (1.4, 0)).astype(int)
    pixels[top:bottom, left:right] = 40, 40, 170
    assert tally(rails, pixels, curve[1]).right(0.5) == 2
    assert rails.find([Picture.full(pixels)])[0].left[-1][1] < bottom - 20


@pytest.mark.parametrize("case", [case for case in trials.CASES if case != "trackless"])
def test_simulated_track_is_found(rails, case):
    assert trials.simulated_tally(rails, case, SEEDS, ()).f1(0.3) >= 0.8


def test_no_rails_are_invented_in_country_without_a_track(rails):
    assert trials.simulated_tally(rails, "trackless", SEEDS, ()).overlaps == ()


@pytest.mark.parametrize("size_hw", [(1080, 1920), (1, 1), (3, 5000), (700, 20)])
def test_no_rails_are_invented_in_blank_or_noisy_pictures(rails, size_hw):
    noise = np.random.default_rng(0).integers(0, 256, (*size_hw, 3), np.uint8)
    pictures = [Picture.full(pixels) for pixels in (noise, noise // 32, noise * 0, noise | 255)]
    assert rails.find(pictures) == [RailLines()] * 4


def test_a_frame_decoded_small_gives_lines_in_source_pixels(rails, curve):
    half = cv2.resize(curve[0], None, fx=0.5, fy=0.5)
    assert rails.find([Picture(pixels=half, source_size_wh=SIZE_WH)]) == rails.find([Picture.full(curve[0])])


def test_a_batch_of_mixed_sizes_gives_what_its_pictures_give_alone(rails, curve):
    pictures = [Picture.full(each) for each in (curve[0], curve[0][:, ::-1].copy(), curve[0][:, 400:1500])]
    assert rails.find(pictures) == [rails.find([picture])[0] for picture in pictures]
    assert rails.find([]) == []


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_the_torch_engine_agrees_with_the_tuned_cpu_engine(rails, curve, device):
    import torch

    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    eager = RailPredictor.load(device, engine="torch")
    for change in trials.CHANGES:
        pixels, _ = trials.changed(*curve, change)
        assert tally(rails, pixels, eager.find([Picture.full(pixels)])[0]).right(0.8) == 2


def test_another_detectors_bundle_is_refused():
    with pytest.raises(BundleError, match="for posts, not for rails"):
        RailPredictor.load(folder=posts.SHIPPED)


def test_real_frames_that_were_not_trained_on(rails, real_data):
    frames = recipe.labelled(real_data, recipe.Camera.dutch, test=True)
    assert trials.real_tally(rails, frames).right(0.3) == 2 * len(frames) > 0
