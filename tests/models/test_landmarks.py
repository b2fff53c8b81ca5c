"""The shipped landmark model, on simulated track that it was not trained on and on the real photos."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from lineside.models.landmarks.inputs import crops, levelled, squeezed
from lineside.models.landmarks.predictor import LandmarkPredictor
from lineside.schemas.pictures import Picture
from lineside.simulator.trackbed.camera import Camera
from lineside.simulator.trackbed.landmarks import Mark
from lineside.simulator.trackbed.light import Light
from lineside.simulator.trackbed.stretch import DEVELOPMENT_SEEDS, Stretch
from lineside.simulator.trackbed.views import WHOLE_BED
from lineside.track.boxes import iou

KINDS = {
    "striped_sleeper": "striped_sleeper",
    "balise": "balise",
    "cable": "cable",
    "joint": "joint",
    "marker_board": "marker",
    "grating": "other",
}
MARKS = [Mark(kind, 3 + 3 * index, index) for index, kind in enumerate(KINDS)]
BOARDS = [Mark("marker_board", 30 + 3 * index, 10 + index) for index in range(4)]
STRETCH = Stretch(DEVELOPMENT_SEEDS + 1, marks=MARKS + BOARDS)


@pytest.fixture(scope="module")
def predictor():
    return LandmarkPredictor.load()


@pytest.fixture(scope="module")
def camera():
    return Camera(STRETCH)


def only_find(predictor, pixels):
    ((landmark,),) = predictor.find([Picture.full(pixels)])
    return landmark


@pytest.mark.parametrize("turns", [0, 1])
def test_each_kind_is_found_and_named_with_the_rail_either_way(predictor, turns):
    camera = Camera(STRETCH, replace(WHOLE_BED, turns=turns))
    for mark in STRETCH.landmarks(0, 25):
        shot = camera.shoot(mark.along_m + 0.2)
        landmark = only_find(predictor, shot.pixels)
        assert landmark.label == KINDS[mark.label]
        assert iou(landmark.box, shot.landmarks[0].box) > 0.5
        assert landmark.appearance == predictor.describe(Picture.full(shot.pixels), landmark.box)


def test_plain_track_and_blank_pictures_yield_nothing(predictor, camera):
    frames = [camera.shoot(50 + 0.6 * index).pixels for index in range(15)]
    frames += [np.full(shape, level, np.uint8) for level in (0, 255) for shape in ((1, 1, 1), (300, 400, 3))]
    assert not any(predictor.find([Picture.full(pixels) for pixels in frames]))


def test_boards_are_told_apart_in_a_tunnel_from_the_other_way_and_a_coarser_camera(predictor, camera):
    view = replace(WHOLE_BED, across_px=576, along_px=288, m_per_px=0.004, reverse=True)
    later = Camera(STRETCH, view, Light.random(DEVELOPMENT_SEEDS + 2, tunnel=True))
    first, second = (
        np.array(
            [
                only_find(predictor, each.shoot(mark.along_m + ahead_m).pixels).appearance
                for mark in STRETCH.landmarks(25, 50)
            ]
        )
        for each, ahead_m in ((camera, 0.25), (later, 0.1))
    )
    likeness = first @ second.T
    assert np.linalg.norm(first, axis=1) == pytest.approx(1, abs=1e-3)
    assert likeness.diagonal().min() > 0.8
    assert likeness.argmax(axis=1).tolist() == [0, 1, 2, 3]


def test_a_strip_gives_each_landmark_once(predictor):
    shot = Camera(STRETCH, replace(WHOLE_BED, along_px=4000)).shoot(34.5)
    for pixels, along in (shot.pixels, 1), (shot.pixels.transpose(1, 0, 2), 0):
        (found,) = predictor.find([Picture.full(pixels)])
        rows = sorted(each.box[along] for each in found)
        assert rows == pytest.approx(sorted(seen.box[1] for seen in shot.landmarks), abs=15)
        assert len(rows) == len(BOARDS)


def test_boxes_are_in_source_pixels_whatever_was_decoded(predictor, camera):
    pixels = camera.shoot(STRETCH.landmarks(25, 50)[0].along_m).pixels
    grey = only_find(predictor, pixels)
    ((halved,),) = predictor.find([Picture(pixels=pixels.repeat(3, axis=2), source_size_wh=(1536, 768))])
    assert halved.box == pytest.approx(np.multiply(grey.box, 2), abs=0.2)
    assert np.dot(halved.appearance, grey.appearance) > 0.99


def test_a_box_outside_the_picture_is_refused(predictor, camera):
    with pytest.raises(ValueError, match="holds nothing"):
        predictor.describe(Picture.full(camera.shoot(0).pixels), (800, 0, 900, 50))


def test_crops_turn_with_the_picture():
    rng = np.random.default_rng(0)
    pixels = cv2.resize(rng.integers(256, size=(12, 20), dtype=np.uint8), (500, 300))[..., None]
    for _ in range(30):
        (x1, x2), (y1, y2) = np.sort(rng.uniform(0, [[500], [300]], (2, 2)))
        turned = crops(pixels[::-1, ::-1], (500 - x2, 300 - y2, 500 - x1, 300 - y1), 64)
        assert np.abs(crops(pixels, (x1, y1, x2, y2), 64) - turned[::-1, ::-1].astype(int)).max() <= 3


def test_a_hairline_survives_squeezing_in_any_row():
    for row in range(500, 508):
        pixels = np.zeros((1000, 1024, 1), np.uint8)
        pixels[row] = 240
        assert squeezed(pixels, (256, 256))[:, 0].sum() > 25


def test_levelling_takes_out_the_exposure(camera):
    pixels = camera.shoot(0).pixels // 4
    assert np.abs(levelled(pixels * 4) - levelled(pixels).astype(int)).max() <= 3


def test_the_int8_model_finds_the_real_landmarks_that_it_was_trained_on(predictor, real_data):
    """This guards the export and the preparation of pictures. It is no measure of accuracy."""
    from lineside.training.trackbed.photos import load_photos
    from lineside.training.trackbed.scoring import Tally

    tally, kinds = Tally(), ("joint", "striped_sleeper")
    for photo in load_photos(real_data, "landmarks/sleepers", "landmarks/joints"):
        boxes = [each.box for each in predictor.find([photo.picture])[0] if each.label in kinds]
        tally.add(boxes, [label for label in photo.labels if label.kind in kinds])
    assert max(tally.missed, tally.false) <= 0.05 * tally.found
