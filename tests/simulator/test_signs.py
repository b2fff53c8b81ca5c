import numpy as np
import pytest

from lineside.simulator.drives import make_drive
from lineside.simulator.ride import render_ride
from lineside.simulator.routes import make_route
from lineside.simulator.signs.placing import Look, place
from lineside.simulator.signs.plates import Layer, Sign


@pytest.mark.parametrize("seed", range(5))
def test_the_true_box_is_where_the_face_is_drawn_to_a_fraction_of_a_pixel(seed):
    rng = np.random.default_rng(seed)
    face = Layer(bgra=np.ones((90, 140, 4), np.float32), box=(0, 0, 1, 1))
    sign = Sign(layers=(face,), kind="km", text="1", aspect=1.5, digit_height=0.5, dark=0)
    look = Look(gain_bgr=(1, 1, 1), shadow=np.ones((8, 8), np.float32), roll=0, shear=0, narrowing=1, halo=0)
    picture = np.zeros((120, 160, 3), np.uint8)
    x1, y1, x2, y2 = place(picture, sign, look, tuple(rng.uniform(50, 70, 2)), rng.uniform(15, 70), 0.7)
    light = (picture[..., 0] / 255) ** 2
    centre = [np.average(np.arange(light.shape[1 - axis]) + 0.5, weights=light.sum(axis)) for axis in (0, 1)]
    assert centre == pytest.approx([(x1 + x2) / 2, (y1 + y2) / 2], abs=0.2)
    assert light.sum() == pytest.approx((x2 - x1) * (y2 - y1), rel=0.03)


def test_a_ride_repeats_from_its_seed():
    drive = make_drive(make_route(0, length_m=200), 0, fps=1, size_wh=(320, 180))
    first, again, other = (np.stack(list(render_ride(drive, seed))) for seed in (1, 1, 2))
    assert first.shape == (len(drive), 180, 320, 3)
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
