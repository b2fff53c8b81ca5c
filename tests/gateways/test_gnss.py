import math

import numpy as np
import pytest

from lineside.cli.run.gnss import GnssLog
from lineside.track.gnss import Travel, offset_m


def follow(times_s, places_m):
    travel, readings = Travel(), []
    for time_s, place in zip(times_s, places_m, strict=True):
        latitude = 50 + place.imag / 111_229.0
        travel.advance(
            time_s,
            (
                latitude,
                4 + place.real / (71_696.0 * math.cos(math.radians(latitude)) / math.cos(math.radians(50))),
            ),
        )
        readings.append(travel.odometer_m)
    return np.array(readings)


def test_a_degree_has_its_surveyed_length():
    assert offset_m((-0.5, 0), (0.5, 0)) == pytest.approx(110_574j, abs=2)
    assert offset_m((60, 179.5), (60, -179.5)) == pytest.approx(55_800, abs=2)


@pytest.mark.parametrize("rate_hz", [1, 2.5, 10])
@pytest.mark.parametrize("seed", range(3))
def test_it_follows_a_train_round_a_curve_through_a_stop_and_back_despite_bad_fixes(seed, rate_hz):
    chance, times_s = np.random.default_rng(seed), np.arange(0, 420, 1 / rate_hz)
    speeds = np.interp(times_s, [10, 50, 140, 180, 330, 350, 400, 420], [0, 30, 30, 0, 0, -12, -12, 0])
    true_m = np.cumsum(speeds) / rate_hz
    places_m = 800 * np.exp(1j * true_m / 800) + [1, 1j] @ chance.normal(0, 0.2, (2, len(true_m)))
    places_m[chance.choice(np.arange(5, len(true_m)), 8)] += 200 * np.exp(2j * np.pi * chance.random(8))
    places_m[times_s > 100] += 60
    assert np.abs(follow(times_s, places_m) - true_m).max() < 0.005 * true_m.max()


def test_real_trips_along_one_route_agree(real_data):
    logs = [GnssLog(path) for path in sorted((real_data / "gnss").glob("*.csv"))]
    short, clean, noisy = (log.trace.at(log.by_clock().odometer_m) for log in logs)
    # Simply adding up the steps leaves the noisy trip 32 % from the clean one.
    for trip, row, share in ((short, 240, 0.002), (noisy, -1, 0.12)):
        place = trip.latitude[row], trip.longitude[row]
        apart_m = [abs(offset_m(place, other)) for other in zip(*np.nan_to_num(clean[1:]), strict=True)]
        assert min(apart_m) < 5
        assert trip.odometer_m[row] == pytest.approx(clean.odometer_m[np.argmin(apart_m)], rel=share)
