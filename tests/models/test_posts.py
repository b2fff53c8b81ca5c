"""The shipped model. The font here is one that it was not trained on."""

import cv2
import numpy as np
import pytest

from lineside.models.posts.predictor import PostPredictor
from lineside.schemas.pictures import Picture
from lineside.simulator.signs.captions import burn_caption
from lineside.simulator.signs.kilometres import kilometre_sign, random_face
from lineside.simulator.signs.lettering import Typeface
from lineside.simulator.signs.lookalikes import gradient_sign, other_sign
from lineside.track.boxes import iou
from lineside.training.posts.boards import read_boards


def posts_in(predictor, picture):
    return predictor.read(picture, predictor.detect([picture])[0].candidates)


def board(text="12.5", style="decimal", seed=0):
    return kilometre_sign(style, text, Typeface(), np.random.default_rng(seed))


@pytest.mark.parametrize(
    ("style", "text", "width_px"),
    [
        ("chinese", "482", 50),
        ("chinese", "½", 36),
        ("chinese", "7", 30),
        ("plus", "K123+400", 110),
        ("plus", "DK86/+250", 70),
        ("decimal", "12.5", 40),
        ("decimal", "13", 40),
        ("stacked", "123/4", 50),
    ],
)
def test_each_face_is_found_and_read(predictor, photograph, style, text, width_px):
    right = 0
    for first in (0, 10):
        signs = [(board(text, style, first + i), (150 + 180 * i, 800), width_px) for i in range(10)]
        picture, boxes = photograph(*signs)
        for post in posts_in(predictor, picture):
            assert post.box == pytest.approx(max(boxes, key=lambda box: iou(post.box, box)), abs=4)
            right += (post.kind, post.text) == ("km", text)
    # The reader's known weakness: it may see a point between a whole kilometre's two digits.
    assert right >= (12 if text == "13" else 18)


def test_boards_20_px_wide_are_found_in_a_1080p_frame(predictor, photograph):
    signs = [(board(seed=seed), (1100 + 70 * seed, 620 + 30 * (seed % 3)), 20) for seed in range(10)]
    picture, boxes = photograph(*signs)
    candidates = predictor.detect([picture])[0].candidates
    assert all(any(iou(candidate.box, box) > 0.5 for candidate in candidates) for box in boxes)


@pytest.mark.parametrize(("paint", "kind"), [(gradient_sign, "gradient"), (other_sign, "other")])
def test_look_alikes_are_not_kilometre_posts(predictor, photograph, paint, kind):
    rng = np.random.default_rng(1)
    picture, _ = photograph(*[(paint(Typeface(), rng), (200 + 170 * i, 800), 60) for i in range(10)])
    assert [post.kind for post in posts_in(predictor, picture)] == [kind] * 10


def test_captions_are_not_posts(predictor, line):
    pixels, rng = line.copy(), np.random.default_rng(2)
    for row, text in enumerate(["9.9 km", "12.5", "K123+400", "80", "2027-01-02 08:15:02"]):
        burn_caption(pixels, text, Typeface(), (300, 650 + 80 * row), 22, rng)
    assert posts_in(predictor, Picture.full(pixels)) == []


def test_a_face_cut_by_the_edge_of_the_frame_is_not_read_as_a_shorter_number(predictor, photograph):
    for centre_x in range(1885, 1921, 5):
        picture, _ = photograph((board("128.5"), (centre_x, 700), 90))
        assert [post.text for post in posts_in(predictor, picture) if post.score > 0.5] in ([], ["128.5"])


@pytest.mark.parametrize("size_wh", [(640, 360), (1281, 719), (3840, 2160), (1080, 1920)])
def test_boxes_are_in_source_pixels_at_any_size(predictor, photograph, line, size_wh):
    centre, width_px = (0.7 * size_wh[0], 0.7 * size_wh[1]), max(36, max(size_wh) / 40)
    picture, (box,) = photograph((board(), centre, width_px), background=cv2.resize(line, size_wh))
    (post,) = posts_in(predictor, picture)
    assert post.text == "12.5"
    assert iou(post.box, box) > 0.85


def test_a_batch_of_mixed_sizes_gives_what_each_picture_gives_alone(photograph, line):
    sizes = [(640, 360), (640, 360), (800, 600), (700, 500), (500, 400), (900, 300)]
    pictures = [photograph((board(), (300, 250), 40), background=cv2.resize(line, size))[0] for size in sizes]
    together = PostPredictor.load().detect(pictures)
    assert all(search.candidates for search in together)
    # In the other order, other sizes get the networks that are compiled for one size.
    alone = PostPredictor.load()
    assert [alone.detect([picture])[0] for picture in pictures[::-1]] == together[::-1]


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_the_torch_engine_agrees_with_the_tuned_cpu_engine(predictor, photograph, device):
    import torch

    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    eager, rng = PostPredictor.load(device, engine="torch"), np.random.default_rng(4)
    sure = 0
    for _ in range(4):
        signs = [kilometre_sign(*random_face(rng), Typeface(), rng) for _ in range(6)]
        picture, _ = photograph(*[(s, (250 + 280 * i, 800), 70 * s.aspect**0.5) for i, s in enumerate(signs)])
        tuned, plain = (
            sorted(posts_in(each, picture), key=lambda post: post.box) for each in (predictor, eager)
        )
        assert len(tuned) == len(plain) == 6
        for one, other in zip(tuned, plain, strict=True):
            assert one.box == pytest.approx(other.box, abs=1)
            # Rounding to int8 can tip a reading that hangs in the balance, but not a sure one.
            if max(one.score, other.score) > 0.9:
                sure += 1
                assert (one.kind, one.text) == (other.kind, other.text)
                assert one.score == pytest.approx(other.score, abs=0.1)
    assert sure >= 20


def test_real_boards_are_read(predictor, real_data):
    boards = list(read_boards(predictor, real_data / "dutch-ride"))
    legible = [board for board in boards if board.is_kilometre and board.width_px >= 20]
    assert sum(board.right for board in legible) >= 0.85 * len(legible) > 0
