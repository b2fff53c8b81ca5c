import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.models.posts.reading import Window, decode, encode
from lineside.track.faces import meanings
from lineside.training.posts.recipe import READER

KM = np.array([[9, 0, 0, 0]], np.float32)


def logits(*weighted_texts):
    chances = np.full((READER.slots, 1 + len(READER.alphabet)), 1e-6, np.float32)
    for text, weight in weighted_texts:
        chances[range(READER.slots), encode(text, READER)] += weight
    return np.log(chances)[None]


def test_two_readings_are_not_mixed_into_one_that_no_post_has():
    # Slot by slot, the likeliest characters spell "2..7".
    (reading,) = decode([logits(("2.7", 0.3), ("2.1", 0.15), ("22.7", 0.3), ("21.7", 0.25)), KM], READER)
    assert reading.text in ("2.7", "22.7")
    assert reading.score < 0.3


@settings(derandomize=True, max_examples=50)
@given(st.integers(0, 2**32 - 1))
def test_whatever_the_network_says_a_kilometre_face_has_a_form_that_the_estimator_knows(seed):
    characters = np.random.default_rng(seed).normal(0, 4, (1, READER.slots, 1 + len(READER.alphabet)))
    (reading,) = decode([characters.astype(np.float32), KM], READER)
    assert meanings(reading.text)
    assert 0 < reading.score < 1


@settings(derandomize=True, max_examples=50)
@given(st.floats(-30, 110), st.floats(-30, 110), st.floats(1, 300), st.floats(1, 300))
def test_a_window_holds_its_box_wherever_that_lies(left, top, width, height):
    box = left, top, left + width, top + height
    window = Window.around(box)
    shares = window.to_shares(box)
    assert ((shares > 0) & (shares < 1)).all()
    assert window.to_pixels(shares) == pytest.approx(box)
    assert (window.cut(np.full((100, 100, 3), 7, np.uint8), 32) == 7).all()
