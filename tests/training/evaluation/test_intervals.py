import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from lineside.track.boxes import iou
from lineside.training.evaluation.intervals import jackknife_interval, share_interval
from lineside.training.evaluation.matching import Matcher

BOXES = st.lists(
    st.tuples(*[st.integers(0, 12)] * 2, *[st.integers(1, 8)] * 2).map(
        lambda box: (*box[:2], box[0] + box[2], box[1] + box[3])
    ),
    max_size=6,
)


def test_single_trials_have_jeffreys_interval():
    scenes = np.array([[1, 1]] * 47 + [[0, 1]] * 3, float)
    assert share_interval(scenes) == pytest.approx(stats.beta(47.5, 3.5).interval(0.95), abs=0.01)


def test_more_photos_of_the_same_scenes_do_not_narrow_it():
    scenes = np.array([[1, 1]] * 9 + [[0, 1]], float)
    assert share_interval(50 * scenes) == pytest.approx(share_interval(scenes))


@pytest.mark.parametrize(("scenes", "promised"), [(1, 0.15), (10, 0.78), (100, 0.975)])
def test_what_flawless_scenes_promise(scenes, promised):
    assert share_interval(np.full((scenes, 2), 20.0)) == pytest.approx((promised, 1), abs=0.015)


def test_it_covers_the_truth_where_scenes_differ_and_wilson_does_not():
    rng, ours, wilson = np.random.default_rng(0), 0, 0
    for _ in range(100):
        photos = rng.integers(1, 40, 12)
        hits = rng.binomial(photos, rng.beta(0.9, 0.1, 12))
        low, high = share_interval(np.column_stack([hits, photos]).astype(float))
        ours += low <= 0.9 <= high
        low, high = stats.binomtest(hits.sum(), photos.sum()).proportion_ci(method="wilson")
        wilson += low <= 0.9 <= high
    assert ours >= 93
    assert wilson < 70


def test_the_jackknife_of_a_mean_is_students_interval():
    values = np.random.default_rng(0).normal(3, 1, 8)
    scenes = np.column_stack([values, np.ones(8)])
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert jackknife_interval(scenes, lambda sums: sums[0] / sums[1]) == pytest.approx(expected)
    assert jackknife_interval(scenes[:1], lambda sums: sums[0] / sums[1]) is None


@settings(derandomize=True, max_examples=40, deadline=None)
@given(BOXES, BOXES, st.floats(0.05, 1))
def test_every_box_and_label_is_counted_once_and_no_pair_is_left(boxes, labels, least_iou):
    pairs, missed, false = Matcher(boxes, labels).paired(least_iou)
    assert sorted([index for index, _ in pairs] + false) == list(range(len(boxes)))
    assert sorted([at for _, at in pairs] + missed) == list(range(len(labels)))
    assert all(iou(boxes[index], labels[at]) >= least_iou for index, at in pairs)
    assert all(iou(boxes[index], labels[at]) < least_iou for index in false for at in missed)
