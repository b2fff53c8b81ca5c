import numpy as np
import pytest

from lineside.track.engagement import DEFAULT_LIMIT, LEAST_CLIPS, engagement_limit, picture_limit


def test_in_one_picture_only_a_plain_slide_counts_and_a_lone_clip_passes():
    assert 1.5 < picture_limit([1.3, 1.9]) < 1.9
    assert picture_limit([1.9]) == DEFAULT_LIMIT


def test_too_few_clips_give_the_default():
    assert engagement_limit([1.0] * (LEAST_CLIPS - 1)) == DEFAULT_LIMIT


@pytest.mark.parametrize("loose_share", [0, 0.05, 0.3])
@pytest.mark.parametrize("usual", [0.9, 1.4, 2.2])
def test_the_learned_limit_parts_loose_clips_from_engaged_ones_in_any_order(usual, loose_share):
    rng = np.random.default_rng(0)
    engaged = rng.normal(usual, 0.025, 2000)
    loose = usual + rng.uniform(0.3, 0.8, int(2000 * loose_share))
    offsets = [*engaged, *loose]
    limit = engagement_limit(offsets)
    assert engaged.max() < limit < loose.min(initial=usual + 0.3)
    assert engagement_limit(rng.permutation(offsets).tolist()) == limit


def test_an_unsteady_camera_widens_the_limit():
    offsets = np.random.default_rng(0).normal(1.3, 0.1, 2000).tolist()
    assert engagement_limit(offsets) > max(offsets)
