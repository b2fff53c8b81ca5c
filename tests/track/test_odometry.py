import numpy as np
import pytest

from lineside.track.odometry import fill, split

STEADY = np.arange(60) * 20.0


def legs(odometer_m, time_s=None):
    odometer_m = np.asarray(odometer_m, float)
    time_s = np.arange(len(odometer_m), dtype=float) if time_s is None else np.asarray(time_s, float)
    return [(leg.basis, len(leg.time_s)) for leg in split(time_s, odometer_m)]


@pytest.mark.parametrize(
    "odometer_m",
    [
        np.r_[STEADY, STEADY],
        np.r_[-STEADY, -STEADY],
        np.r_[STEADY, STEADY + 5000],
        np.r_[STEADY / 25, STEADY / 25],  # 47 m in a made-up second is a speed that trains do reach
        np.r_[[900.0] * 60, [0.0] * 60],
    ],
)
def test_a_reset_starts_a_leg(odometer_m):
    assert legs(odometer_m) == [("odometer", 60)] * 2


def test_a_reset_while_the_camera_was_off_starts_a_leg():
    assert len(legs(np.r_[STEADY, STEADY + 300], np.r_[0:60, 660:720])) == 2


@pytest.mark.parametrize(
    ("odometer_m", "time_s"),
    [
        (STEADY * 50, None),  # a picture a kilometre, at made-up times
        (np.repeat(STEADY * 2, 50), np.arange(3000) / 50),  # an odometer that is read once a second
        (np.r_[STEADY, STEADY + 13_000], np.r_[0:60, 660:720]),  # frames lost in a tunnel
        (np.arange(1500) * -0.8, np.arange(1500) // 25),  # times in whole seconds
    ],
)
def test_these_are_no_resets(odometer_m, time_s):
    assert len(legs(odometer_m, time_s)) == 1


def test_reversing_is_a_turn_and_rolling_back_a_little_is_not():
    (leg,) = split(np.arange(9.0), np.array([0, 8, 16, 14, 22, 30, 22, 14, 6.0]))
    assert leg.turns == (5,)
    assert leg.travelled_m[-1] == 54


def test_a_short_gap_is_filled_and_a_long_one_goes_by_time():
    odometer_m = STEADY.copy()
    odometer_m[[3, 4, *range(20, 50)]] = np.nan
    assert legs(odometer_m) == [("odometer", 20), ("time", 30), ("odometer", 10)]
    filled_m, slack_m = fill(np.arange(60.0), odometer_m)
    assert filled_m[3] == 60
    assert slack_m[3] > 0 == slack_m[2]


def test_no_gap_is_filled_across_a_reset():
    odometer_m = np.r_[STEADY, np.nan, STEADY]
    assert np.isnan(fill(np.arange(121.0), odometer_m)[0][60])
