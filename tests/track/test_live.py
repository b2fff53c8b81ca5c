import numpy as np
import pytest

from lineside.schemas.lines import Line
from lineside.schemas.mileage import MileageRules
from lineside.simulator.drives import Halt, make_drive
from lineside.simulator.recorder import TrailsInMemory
from lineside.simulator.routes import make_route
from lineside.simulator.scoring import score
from lineside.simulator.sightings import observe
from lineside.track.corrections import last_correction
from lineside.track.live import advance


class CountingStore(TrailsInMemory):
    def __init__(self):
        super().__init__()
        self.loaded = []

    def touching(self, from_s, until_s):
        return self._count(super().touching(from_s, until_s))

    def latest(self, posts, anchors):
        return self._count(super().latest(posts, anchors))

    def _count(self, trails):
        self.loaded[-1] += sum(len(trail.sightings) for trail in trails)
        return trails


def play(sightings, size):
    store, corrections = CountingStore(), []
    for start in range(0, len(sightings), size):
        store.loaded.append(0)
        corrections.append(advance(store, sightings[start : start + size], Line(), MileageRules()))
    return store, corrections


def test_a_correction_reads_no_more_late_in_a_run_than_early(ride):
    store, corrections = play(ride(make_route(1, length_m=15_000, look_alikes_per_km=0)).sightings, 20)
    assert all(corrections[2:])
    assert max(store.loaded[-20:]) <= 1.1 * max(store.loaded[:20])


def test_a_long_stop_in_front_of_a_post_costs_no_estimates(lay, ride):
    outcome = ride(lay({100: "12.1", 300: "12.3"}), halts=[Halt(at_m=280, wait_s=1000)])
    store, corrections = play(outcome.sightings, 10)
    assert len(store.trails) == 2
    assert len(corrections) > 400
    assert sum(map(bool, corrections)) < 15
    assert max(store.loaded) <= 36


def test_an_old_batch_from_the_backlog_corrects_nothing(ride):
    sightings = ride(make_route(1, length_m=5000)).sightings
    store, _ = play(sightings[20:], 50)
    assert advance(store, sightings[:20], Line(), MileageRules()) is None


@pytest.mark.parametrize("direction", [1, -1])
def test_a_recorder_crosses_a_declared_break_on_its_own(direction):
    line = Line(breaks=["K50+620 = K50+880"])
    start_m = 50_750 - direction * 1400
    route = make_route(1, spacing_m=500, start_m=start_m, direction=direction, breaks=line.breaks)
    drive = make_drive(route, 1, fps=4)
    live = score(drive, observe(drive, 1), line).live
    assert not np.isnan(live.error_m[drive.distance_m > 1000]).any()
    assert live.p95_m < 3
    assert live.covered == 1


def test_the_correction_gives_what_a_recorder_needs(lay, ride):
    line = Line(breaks=["K13+000 = K13+050"])
    correction = last_correction(ride(lay({100: "12.1", 600: "12.6"}), line=line, counts_down=True).mileage)
    assert (correction.direction, correction.next_break.from_m, correction.next_break.to_m) == (
        -1,
        13_000,
        13_050,
    )
    assert correction.scale == pytest.approx(1 / 1.02, abs=0.002)
    assert (correction.odometer_m, correction.chainage_m) == pytest.approx((-612, 12_600), abs=1)
    assert correction.next_break.odometer_m == pytest.approx(-1020, abs=2)


def test_a_recorder_picks_up_again_after_a_reset():
    drive = make_drive(make_route(2, spacing_m=200), 2, fps=4, reset_at_m=1500)
    live = score(drive, observe(drive, 2)).live
    assert np.isnan(live.error_m[np.argmax(drive.distance_m >= 1500)])
    assert not np.isnan(live.error_m[drive.distance_m > 2000]).any()
    assert live.covered == 1


def test_a_sure_post_that_does_not_fit_suspends_a_recorder_until_the_next_fix(lay):
    drive = make_drive(lay({100: "12.1", 300: "12.3", 500: "12.5", 700: "1.5", 900: "12.9"}), 1, fps=4)
    placed = ~np.isnan(score(drive, observe(drive, 1)).live.error_m)
    assert [placed[np.argmax(drive.distance_m > m)] for m in (600, 690, 800, 900)] == [
        True,
        False,
        False,
        True,
    ]
