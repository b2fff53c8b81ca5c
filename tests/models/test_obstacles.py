import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.models.boxes import Found
from lineside.models.bundles import BundleError
from lineside.models.obstacles.predictor import ObstaclePredictor
from lineside.models.obstacles.windows import along, window
from lineside.models.posts.predictor import SHIPPED as POSTS
from lineside.models.rails.predictor import RailPredictor
from lineside.schemas.clearance import ClearanceRules
from lineside.schemas.pictures import Picture
from lineside.schemas.rails import RailLines
from lineside.simulator.drives import Camera
from lineside.simulator.obstacles import harmless
from lineside.simulator.obstacles.figures import animal, cyclist, pedestrian
from lineside.simulator.obstacles.objects import debris
from lineside.simulator.obstacles.pasting import paste
from lineside.simulator.obstacles.vehicles import vehicle
from lineside.simulator.signs.captions import burn_caption
from lineside.simulator.signs.lettering import Typeface
from lineside.simulator.tunnel import Tunnel
from lineside.track.boxes import iou
from lineside.track.clearance import place
from lineside.track.corridor import Corridor
from lineside.training.obstacles.measuring import Watch, crossing, same_thing

TEXTURE = np.full((8, 8, 3), (60, 50, 40), np.uint8)


def point(offset_m, ahead_m):
    """On the ground of the `line` fixture."""
    return 960 + 1500 * offset_m / ahead_m, 480 + 1500 * 2.6 / ahead_m


def rails_at(zoom=1.0):
    left, right = ([np.multiply(point(x, m), zoom).tolist() for m in (6.5, 20, 110)] for x in (-0.75, 0.75))
    return RailLines(left=left, right=right)


RAILS = rails_at()


@pytest.fixture(scope="module")
def obstacles():
    return ObstaclePredictor.load()


def stand(pixels, draw, offset_m, ahead_m, seed=0):
    sprite = draw(np.random.default_rng(seed), TEXTURE)
    height_px = 1500 * max(sprite.height_m, 1.4) / ahead_m
    return paste(pixels, sprite.bgra, point(offset_m, ahead_m), height_px, (0.5, 0.5), None).box


def intruders(predictor, pixels, rails=RAILS):
    picture = Picture.full(pixels)
    found = predictor.find(picture, rails)
    return [
        each for each in found if place(rails, each.box, picture.source_size_wh, ClearanceRules()).intrudes
    ]


@pytest.mark.parametrize("ahead_m", [9, 25, 70])
@pytest.mark.parametrize(
    ("draw", "kind"),
    [(pedestrian, "person"), (cyclist, "person"), (vehicle, "vehicle"), (animal, "animal"), (debris, None)],
)
def test_each_kind_is_found_once_from_near_to_far(obstacles, line, draw, kind, ahead_m):
    box = stand(pixels := line.copy(), draw, 0.3, ahead_m)
    (found,) = intruders(obstacles, pixels)
    assert iou(found.box, box) > 0.5
    assert place(RAILS, found.box, (1920, 1080), ClearanceRules()).distance_m == pytest.approx(
        ahead_m, rel=0.2
    )
    assert kind in (found.kind, None)


@pytest.mark.parametrize("zoom", [1 / 3, 2 / 3, 2])
def test_any_resolution_gives_boxes_in_its_own_pixels(obstacles, line, zoom):
    box = stand(pixels := line.copy(), pedestrian, 0, 22)
    (found,) = intruders(obstacles, cv2.resize(pixels, None, fx=zoom, fy=zoom), rails_at(zoom))
    assert same_thing(np.divide(found.box, zoom), box)
    assert found.box[3] / zoom == pytest.approx(box[3], abs=14)


def test_a_crowd_beside_the_track_neither_intrudes_nor_hides_the_one_who_does(obstacles, line):
    pixels = line.copy()
    for seed, offset_m in enumerate([*np.arange(-9.5, -3, 1.1), *np.arange(3.5, 10, 1.1)]):
        stand(pixels, pedestrian, offset_m, 42, seed)
    assert intruders(obstacles, pixels) == []
    box = stand(pixels, debris, 0, 42)
    assert [same_thing(each.box, box) for each in intruders(obstacles, pixels)] == [True]


def test_decks_balises_shadows_wipers_and_captions_do_not_intrude(obstacles, line):
    track, rng = Corridor.between(RAILS), np.random.default_rng(1)
    for ahead_m in (9, 20, 45):
        pixels = line.copy()
        harmless.deck(pixels, track, point(0, 1.6 * ahead_m)[1], rng)
        harmless.balise(pixels, track, point(0, ahead_m)[1], rng)
        harmless.shade(pixels, track, point(0, 0.8 * ahead_m)[1], rng)
        harmless.wiper(pixels, rng)
        burn_caption(pixels, "Next station 12.5", Typeface(), (960, 1000), 30, rng)
        assert intruders(obstacles, pixels) == []


def test_a_person_beside_a_plainer_car_keeps_a_box_of_their_own(obstacles, line):
    car = stand(pixels := line.copy(), vehicle, -1.6, 45)
    sprite = pedestrian(np.random.default_rng(0), TEXTURE)
    person = paste(pixels, sprite.bgra, (car[2] - 2, car[3] + 2), 55, (0.5, 0.5), None).box
    (found,) = obstacles.checked(pixels, [Found(person, "person", 1)])
    assert iou(found.box, person) > 0.4


@pytest.mark.parametrize("distance_m", [20, 70, 190, 240, 270])
def test_a_tunnels_mouths_do_not_intrude_but_someone_before_them_does(obstacles, line, distance_m):
    camera = Camera(focal_px=1500, height_m=2.6, vanishing_xy=(960, 480), size_wh=(1920, 1080))
    Tunnel(camera, (100, 300)).draw(pixels := line.copy(), distance_m)
    assert intruders(obstacles, pixels) == []
    box = stand(pixels, pedestrian, 0, 25)
    assert [same_thing(each.box, box) for each in intruders(obstacles, pixels)] == [True]


def test_with_no_rails_the_whole_picture_is_searched(obstacles, line):
    box = stand(pixels := line.copy(), pedestrian, -7, 15)
    assert any(same_thing(each.box, box) for each in obstacles.find(Picture.full(pixels), RailLines()))


@pytest.mark.parametrize("shape", [(1, 1, 3), (3, 700, 3), (700, 3, 3)])
@pytest.mark.parametrize("rails", [RAILS, RailLines()])
def test_a_sliver_of_a_picture_holds_nothing(obstacles, shape, rails):
    assert obstacles.find(Picture.full(np.full(shape, 90, np.uint8)), rails) == []


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_the_torch_engine_agrees_with_the_tuned_cpu_engine(obstacles, line, device):
    import torch

    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    pixels = line.copy()
    for draw, offset_m, ahead_m in ((vehicle, 1, 70), (cyclist, -1, 30), (pedestrian, 1, 14)):
        stand(pixels, draw, offset_m, ahead_m)
    tuned, plain = (
        sorted(intruders(each, pixels), key=lambda found: found.box[3])
        for each in (obstacles, ObstaclePredictor.load(device, engine="torch"))
    )
    assert len(tuned) == len(plain) == 3
    for one, other in zip(tuned, plain, strict=True):
        assert one.kind == other.kind
        assert one.box == pytest.approx(other.box, abs=0.08 * (one.box[3] - one.box[1]))
        assert one.score == pytest.approx(other.score, abs=0.1)


def test_another_detectors_bundle_is_refused():
    with pytest.raises(BundleError, match="for posts, not for obstacles"):
        ObstaclePredictor.load(folder=POSTS)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 1160), st.integers(0, 660), st.floats(0.6, 9), st.booleans())
def test_a_box_in_a_window_maps_back_to_the_frame(x, y, step, mirrored):
    frame = np.zeros((700, 1200, 3), np.uint8)
    frame[y : y + 40, x : x + 40] = 255
    seen = window(frame, (x + 20, y + 20), (160, 96), step)
    seen = seen.mirror() if mirrored else seen
    left, top, width, height = cv2.boundingRect(np.uint8(seen.picture.pixels[..., 0] > 127))
    box = np.multiply(
        (left, top, left + width, top + height), 2 * [*np.divide(seen.picture.source_size_wh, (160, 96))]
    )
    assert seen.in_frame(box) == pytest.approx((x, y, x + 40, y + 40), abs=1 + step)


def test_the_far_track_is_seen_at_full_resolution_and_the_rest_at_some(line):
    windows = list(along(Corridor.between(RAILS), Picture.full(line)))
    (x, y), far = windows[0].corner_xy, windows[0].picture.pixels
    assert (far == line[y : y + len(far), x : x + far.shape[1]]).all()
    assert y < 440 < point(0, 25)[1] < y + len(far)
    assert windows[-1].picture.source_size_wh == (1920, 1080)


def test_real_road_users_intrude_and_the_clear_track_before_them_does_not(obstacles, real_data):
    lines = list(crossing(Watch(RailPredictor.load(), obstacles), real_data / "dutch-ride"))
    assert [": found" in line for line in lines[:-1]] == [True] * 5
    assert lines[-1].startswith("intrusions in 0 of 113 ")
