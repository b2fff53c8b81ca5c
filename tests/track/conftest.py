"""Small hand-made runs: a list of signs, driven past and estimated."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

from lineside.schemas.mileage import Mileage
from lineside.simulator.drives import Drive, make_drive
from lineside.simulator.routes import Route, Sign
from lineside.simulator.scoring import Errors
from lineside.simulator.sightings import Flaws, as_sightings, observe
from lineside.track.estimator import estimate
from lineside.track.positions import locate

CLEAN = Flaws(missed=0, misread=0, wrong_kind=0, point_lost=0, junk_per_km=0)


@dataclass
class Outcome:
    drive: Drive
    sightings: list
    mileage: Mileage

    def __post_init__(self):
        self.positions = locate(self.mileage.calibration, self.drive.time_s, self.drive.odometer_m)
        self.errors = Errors(self.positions.chainage_m - self.drive.chainage_m, self.positions.uncertainty_m)
        self.accepted = [fix.text for fix in self.mileage.fixes if fix.status == "accepted"]
        self.rejected = {fix.text: fix.reason for fix in self.mileage.fixes if fix.status == "rejected"}
        self.warnings = [warning.kind for warning in self.mileage.warnings]

    def at(self, distance_m):
        """The chainage and uncertainty of the first frame that far along."""
        frame = np.argmax(self.drive.distance_m >= distance_m)
        return self.positions.chainage_m[frame], self.positions.uncertainty_m[frame]


@pytest.fixture
def lay():
    """A route from {distance: text}. Its truth is chainage rising from `start_m`."""

    def lay(signs, start_m=12_000, length_m=None):
        signs = [
            Sign(
                distance_m=distance_m,
                kind="km",
                text=text,
                lateral_m=2.6 + i * 0.37 % 1,
                height_m=0.8 + i * 0.53 % 1,
                width_m=0.6,
                face_height_m=0.4,
            )
            for i, (distance_m, text) in enumerate(sorted(signs.items()))
        ]
        length_m = length_m or signs[-1].distance_m + 100
        return Route(
            style="decimal", length_m=length_m, start_m=start_m, direction=1, breaks=(), signs=(*signs,)
        )

    return lay


@pytest.fixture
def ride():
    """Drive a route. `edit` may change the sightings, and `warp` the drive."""

    def ride(route, *, line=None, flaws=None, edit=list, warp=lambda drive: {}, seed=1, fps=4, **options):
        drive = make_drive(route, seed, fps=fps, **options)
        drive = replace(drive, **warp(drive))
        frames = observe(drive, seed, replace(CLEAN, **(flaws or {})))
        sightings = edit([each for i, posts in enumerate(frames) for each in as_sightings(drive, i, posts)])
        return Outcome(drive, sightings, estimate(drive.time_s, drive.odometer_m, sightings, line))

    return ride
