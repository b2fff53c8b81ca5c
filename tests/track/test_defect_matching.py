"""Knowing a defect again, when two runs' chainages differ by more than the defects are apart."""

import numpy as np
import pytest

from lineside.schemas.defects import Spot
from lineside.track.defects.matching import match


def spot(spot_id, chainage_m, rail="left", **others):
    usual = {"run_id": 1, "uncertainty_m": 3, "side": "gauge", "cause": "missing", "severity": "warning"}
    return Spot(id=spot_id, chainage_m=chainage_m, rail=rail, **usual | {"review": False} | others)


@pytest.mark.parametrize("seed", range(30))
def test_clustered_defects_are_known_again_through_drift_with_one_repaired_and_one_new(seed):
    rng = np.random.default_rng(seed)
    sleepers = sorted(
        {int(first + step) for first in rng.integers(0, 500, 8) for step in rng.integers(0, 5, 3)}
    )
    known = [spot(it, 0.6 * it, rng.choice(["left", "right"])) for it in sleepers]
    shift_m, drift = rng.uniform(-3, 3), rng.uniform(-0.008, 0.008)
    kept = [known[index] for index in rng.permutation(len(known))[1:]]
    found = [
        it._replace(id=-it.id - 1, chainage_m=it.chainage_m * (1 + drift) + shift_m + rng.normal(0, 0.04))
        for it in (*kept, spot(900, 0.6 * 520))
    ]
    assert match(found, known) == {-it.id - 1: it.id for it in kept}


def test_neighbours_tell_a_new_fault_from_a_repaired_one_beside_it():
    known = [spot(1, 100), spot(2, 120, "right"), spot(3, 130, "right")]
    assert match([spot(4, 98)], known) == {4: 1}
    assert match([spot(4, 98), spot(5, 122, "right"), spot(6, 132, "right")], known) == {5: 2, 6: 3}


@pytest.mark.parametrize(
    ("found", "is_silenced"),
    [
        (spot(2, 102, cause="loose"), True),
        (spot(2, 102, cause="doubtful", review=True), True),
        (spot(2, 102, cause="missing"), False),
        (spot(2, 102, cause="displaced", severity="critical"), False),
        (spot(2, 102, "right", cause="displaced"), False),
        (spot(2, 115, cause="displaced", uncertainty_m=50), False),
    ],
)
def test_a_rejection_covers_only_the_same_fault_in_the_same_place(found, is_silenced):
    assert bool(match([found], [spot(1, 100, cause="displaced", state="rejected")])) == is_silenced
