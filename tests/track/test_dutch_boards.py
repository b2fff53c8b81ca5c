"""The estimator alone, on the model-labelled boards and the real odometer of the Dutch ride."""

import csv

import numpy as np
import pytest

from lineside.schemas.mileage import Sighting
from lineside.schemas.posts import Post
from lineside.track.estimator import estimate
from lineside.track.positions import locate


def rows(path):
    with path.open() as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("stretch", [0.95, 1, 1.05, np.nan])
def test_every_board_and_no_other_sign_becomes_a_fix(real_data, stretch):
    """Each speed board and signal number is passed in as a kilometre post, as the worst detector would."""
    log = rows(real_data / "dutch-ride" / "odometer.csv")
    frames = {row["file"]: i for i, row in enumerate(log)}
    odometer_m = stretch * np.array([float(row["odometer_m"]) for row in log])
    signs = rows(real_data / "dutch-ride" / "boards.csv")
    sightings = [
        Sighting(
            camera="cab",
            seq=(i := frames[sign["file"]]),
            time_s=i,
            odometer_m=None if np.isnan(stretch) else odometer_m[i],
            size_wh=(1920, 1080),
            post=Post(
                box=[sign[edge] for edge in ("x1", "y1", "x2", "y2")],
                kind="km",
                text=sign["text"],
                score=0.95,
            ),
        )
        for sign in signs
    ]
    mileage = estimate(range(len(log)), odometer_m, sightings)

    boards = [each for each, sign in zip(sightings, signs, strict=True) if sign["kind"] == "km_board"]
    assert {fix.text for fix in mileage.fixes if fix.status == "accepted"} == {
        each.post.text for each in boards
    }
    assert [segment.end.rate < 0 for segment in mileage.calibration.segments] == [True, True]
    chainage_m = locate(mileage.calibration, range(len(log)), odometer_m).chainage_m
    assert all(abs(chainage_m[each.seq] - 1000 * float(each.post.text)) < 60 for each in boards)
