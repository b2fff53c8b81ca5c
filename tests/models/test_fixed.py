"""The fixed camera's detector, with the shipped weights, on drawn scenery."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from lineside.models.fixed.ground import Ground
from lineside.models.fixed.learning import learn
from lineside.models.fixed.naming import named
from lineside.models.fixed.pairs import pair
from lineside.models.fixed.predictor import VIEW_CHANGED, FixedPredictor
from lineside.models.fixed.references import renewal_due, renewed
from lineside.models.fixed.shadows import could_be_shade
from lineside.models.fixed.views import View
from lineside.models.obstacles.predictor import ObstaclePredictor
from lineside.schemas.fixed import FixedRules
from lineside.schemas.pictures import Picture
from lineside.simulator.fixed.days import Day
from lineside.simulator.fixed.scenes import SIZE_WH, drawn_scene
from lineside.simulator.fixed.traffic import Intruder, Train
from lineside.track.boxes import iou
from lineside.track.doubt import seen_empty
from lineside.training.fixed.trials import watched

SCENE = drawn_scene(np.random.default_rng(0))
GROUND = Ground(SCENE.zone, 3.2, SIZE_WH)
EMPTY = View(SCENE.pixels)


@pytest.fixture(scope="module")
def predictor():
    return FixedPredictor.load()


def with_thing(kind="person", aside_m=0.0, ahead_m=20):
    picture = SCENE.pixels.copy()
    thing = Intruder.random(np.random.default_rng(1), SCENE, kind, 0, 1)
    return picture, replace(thing, ahead_m=ahead_m, aside_m=(aside_m, aside_m)).draw(picture, SCENE, 0)


def shifted(picture, x, y):
    return cv2.warpAffine(picture, np.float32([[1, 0, x], [0, 1, y]]), SIZE_WH, borderMode=cv2.BORDER_REFLECT)


def turned(picture):
    """By 1.5 degrees, with a wide lens."""
    lens = np.array([[300, 0, 240], [0, 300, 135], [0, 0, 1]])
    motion = lens @ cv2.Rodrigues(np.array([0.024, 0.01, 0]))[0] @ np.linalg.inv(lens)
    return cv2.warpPerspective(picture, motion, SIZE_WH, borderMode=cv2.BORDER_REFLECT)


def shaded(picture):
    out = picture.copy()
    out[170:200] //= 2
    return out


@pytest.mark.parametrize(
    "altered",
    [
        lambda picture: picture,
        lambda picture: picture // 3,
        lambda picture: shifted(picture, 4.5, -3.3),
        lambda picture: cv2.cvtColor(picture[..., 1], cv2.COLOR_GRAY2BGR),
        lambda picture: cv2.imdecode(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 30])[1], 1),
        shaded,
        turned,
    ],
    ids=["same", "dusk", "shaken", "infrared", "compressed", "shadow", "turned"],
)
def test_a_person_is_found_and_nothing_else(predictor, altered):
    picture, box = with_thing()
    assert predictor.look(View(altered(SCENE.pixels)), [EMPTY], GROUND).empty
    sight = predictor.look(View(altered(picture)), [EMPTY], GROUND).sight
    [person] = sight.changes
    assert (person.size, person.faint) == ("small", False)
    assert iou(person.box, box) > 0.3
    assert not seen_empty(sight.doubt, person.box, SIZE_WH)


def test_boxes_are_in_the_cameras_own_pixels(predictor):
    picture, box = with_thing()
    [person] = predictor.look(View(cv2.resize(picture, (1920, 1080))), [EMPTY], GROUND).sight.changes
    assert iou(person.box, tuple(4 * edge for edge in box)) > 0.5


@pytest.mark.parametrize(("thing", "kind"), [("person", "person"), ("car", "vehicle")])
def test_the_obstacle_model_names_a_change(predictor, thing, kind):
    picture = Picture(pixels=with_thing(thing)[0], source_size_wh=(1920, 1080))
    changes = predictor.look(View(picture.pixels, picture.source_size_wh), [EMPTY], GROUND).sight.changes
    assert [each.kind for each in named(changes, picture, ObstaclePredictor.load())] == [kind]


def test_a_person_beside_the_zone_is_no_change_but_with_no_zone_is_one(predictor):
    frame = View(with_thing(aside_m=3)[0])
    assert predictor.look(frame, [EMPTY], GROUND).empty
    assert predictor.look(frame, [EMPTY], Ground(None, 3.2, SIZE_WH)).sight.changes


def test_an_even_patch_of_shade_on_snow_is_told_from_a_rock():
    snow = np.full_like(SCENE.pixels, (220, 205, 200))
    shade, rock, box = snow.copy(), snow.copy(), (198, 198, 232, 222)
    shade[200:220, 200:230] = 0.55 * snow[0, 0]
    rock[200:220, 200:215], rock[200:220, 215:230] = 90, 50
    planes = (pair(View(snow), View(each), np.eye(3, dtype=np.float32)) for each in (shade, rock))
    assert [could_be_shade(each, box) for each in planes] == [True, False]


def test_a_train_that_nearly_fills_the_picture_is_no_bus():
    assert {GROUND.size_of(box) for box in ((60, 0, 480, 208), (60, 20, 430, 270))} == {"train"}


def test_what_only_one_reference_shows_is_no_change(predictor):
    spoilt = View(with_thing()[0])
    assert not predictor.look(EMPTY, [spoilt], GROUND).empty
    assert predictor.look(EMPTY, [spoilt, EMPTY], GROUND).empty


@pytest.mark.parametrize(
    ("picture", "reason"),
    [
        (np.zeros_like(SCENE.pixels), "too dark"),
        (np.full_like(SCENE.pixels, 200), "blank"),
        (shifted(SCENE.pixels, 60, 0), VIEW_CHANGED),
        (SCENE.pixels[:, :300], VIEW_CHANGED),
        (SCENE.pixels[:3, :3], "too small"),
    ],
)
def test_a_frame_that_cannot_be_compared_is_unseen(predictor, picture, reason):
    frame = View(picture)
    seen = predictor.look(frame, [EMPTY], Ground(SCENE.zone, 3.2, frame.size_wh))
    assert seen.unseen.startswith(reason)
    assert not seen.empty


def test_a_zone_in_the_dark_is_unseen_though_the_rest_is_lit(predictor):
    night = View(SCENE.pixels * (1 - cv2.dilate(GROUND.mask, np.ones((41, 41))))[..., None])
    assert predictor.look(night, [night], GROUND).unseen == "too dark"


@pytest.mark.parametrize(
    ("width_m", "height_m", "size"),
    [(0.6, 1.8, "small"), (4.5, 1.5, "small"), (2.9, 3.9, "train"), (2.9, 7, "train"), (11, 3.1, "unsure")],
)
def test_the_zones_width_tells_a_train_from_a_person_a_car_and_a_bus(width_m, height_m, size):
    (x, y), scale = SCENE.ground(30, 0)
    box = np.rint([x - width_m * scale / 2, y - height_m * scale, x + width_m * scale / 2, y])
    assert GROUND.size_of(tuple(box.astype(int).tolist())) == size


def test_the_first_reference_has_neither_the_passing_train_nor_the_rock_that_fell_later(predictor):
    train = Train(start_s=-3.5, speed_mps=10, length_m=20, approaching=False)
    samples = [with_thing("rock")[0] if time_s > 11 else SCENE.pixels.copy() for time_s in range(40)]
    for time_s, picture in enumerate(samples):
        train.draw(picture, SCENE, time_s)
    learnt = learn(predictor, [View(each) for each in samples])
    assert not predictor.look(View(samples[0]), [EMPTY], GROUND).empty
    assert predictor.look(EMPTY, [View(learnt.pixels)], GROUND).empty
    assert not predictor.look(View(samples[-1]), [View(learnt.pixels)], GROUND).empty


def test_the_night_never_replaces_the_days_references():
    night, references = View(cv2.cvtColor(EMPTY.grey, cv2.COLOR_GRAY2BGR)), ()
    for time_s, view in enumerate([EMPTY] * 3 + [night] * 3):
        references = renewed(references, view, time_s)
    assert [each.time_s for each in references] == [5, 4, 2, 1]
    assert [each.time_s for each in renewed(references, EMPTY, 6)] == [6, 2]
    assert [renewal_due(references, night, t, FixedRules()) for t in (0, 300, 305, -1e9)] == [0, 0, 1, 1]
    assert not renewal_due(references, night, 1e6, FixedRules(renew_s=0))


def test_a_day_of_weather_and_trains_raises_only_the_intruders(predictor):
    counts, false = watched(predictor, Day.random(SCENE, 3, 3000, trains=8, intruders=5), fps=0.2)
    assert false == []
    assert counts["person found"] + counts["rock found"] + counts["car found"] >= 4
    assert counts["infrared"] > 0
    assert counts["not cleared"] == counts["doubled"] == 0
