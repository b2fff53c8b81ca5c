"""The estimator's promises, on a few drives of each kind."""

from dataclasses import replace

import pytest

from lineside.simulator.drives import make_drive
from lineside.simulator.routes import make_route
from lineside.simulator.scoring import Score, score
from lineside.simulator.sightings import observe
from lineside.simulator.trials import TRIALS

SEEDS = range(1000, 1012)


def test_exact_posts_place_frames_within_a_metre_and_live_within_three():
    total = sum((TRIALS["Exact posts every 500 m"].run(seed) for seed in SEEDS[:4]), Score())
    assert total.raw.p95_m > 100
    assert (total.final.placed, total.wrong_fixes) == (1, ())
    assert total.final.p95_m < 1
    assert total.live.placed > 0.85
    assert total.live.p95_m < 3


@pytest.mark.parametrize("name", ["Slip", "Posts misplaced by 3 m", "Slip and misplaced posts"])
def test_the_uncertainty_covers_the_truth_without_being_uselessly_wide(name):
    total = sum((TRIALS[name].run(seed, live=False) for seed in SEEDS), Score())
    assert total.final.covered >= 0.95
    assert total.final.median_uncertainty_m < 2 * total.final.p95_m
    assert total.wrong_fixes == ()


def test_scoring_catches_wrong_fixes():
    """The boards of another line agree with each other perfectly."""
    route = make_route(1, start_m=20_030, direction=1, look_alikes_per_km=0)
    drive = make_drive(route, 1, fps=4)
    elsewhere = replace(drive, route=make_route(1, start_m=70_030, direction=1, look_alikes_per_km=0))
    result = score(drive, observe(elsewhere, 1), live=False)
    assert len(result.wrong_fixes) >= result.passes == 30
    assert result.accepted == result.read_right == result.final.covered == 0
