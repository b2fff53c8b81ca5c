import cv2
import numpy as np
import pytest

from lineside.models.posts.visibility import why_unseen
from lineside.schemas.pictures import Picture


def noisy(pixels):
    return np.clip(pixels + np.random.default_rng(0).normal(0, 2, pixels.shape), 0, 255).astype(np.uint8)


def captioned(pixels):
    return cv2.putText(
        pixels, "2027-01-02 08:15:02", (40, 60), cv2.FONT_HERSHEY_SIMPLEX, 1.2, (255, 255, 255), 2
    )


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda line: noisy(line * 0.05), "too dark"),
        (lambda line: captioned(noisy(line * 0.05)), "too dark"),
        (lambda line: noisy(np.full_like(line, 250)), "blank"),
        (lambda line: noisy(cv2.blur(cv2.blur(line, (61, 61)), (61, 61))), "too blurred"),
        (lambda line: line[:1, :1], "too small"),
        (lambda line: line[:20], "too small"),
    ],
)
def test_a_frame_that_could_show_no_post_is_unseen(predictor, line, spoil, reason):
    (search,) = predictor.detect([Picture.full(spoil(line))])
    assert search.unseen.startswith(reason)


def test_night_with_headlights_is_seen(line):
    beam = np.zeros(line.shape[:2], np.float32)
    cv2.ellipse(beam, (960, 850), (450, 250), 0, 0, 360, (1,), cv2.FILLED)
    assert why_unseen(noisy(line * (0.03 + 0.6 * cv2.blur(beam, (151, 151)))[..., None])) is None


def test_real_rides_are_seen_by_day_dusk_and_night(real_data):
    paths = sorted((real_data / "rides").rglob("*.jpg"))[::4]
    unseen = [path for path in paths if why_unseen(cv2.imread(str(path), cv2.IMREAD_REDUCED_COLOR_2))]
    assert len(unseen) < 0.03 * len(paths)
