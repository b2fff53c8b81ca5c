"""The mileage of a run whose stack has died, worked out in this process from the results that came back."""

from collections.abc import Sequence

import numpy as np

from ...schemas.config import Config
from ...schemas.lines import Line
from ...schemas.mileage import Mileage, Sighting
from ...track.estimator import estimate_legs
from ...track.judging import Givens
from ...track.odometry import split
from ...web.report.outcome import State
from .feed import Identity, Settled
from .sources import SourceFrame


def estimate_here(
    identity: Identity, sent: Sequence[SourceFrame], settled: Sequence[Settled], line: Line, config: Config
) -> Mileage:
    frames = sent[: len(settled)]
    time_s = np.array([identity.captured_at(frame).timestamp() for frame in frames])
    odometer_m = np.array([frame.odometer_m for frame in frames], np.float64)
    sightings = (
        Sighting(
            camera=identity.camera,
            seq=seq,
            time_s=time_s[seq],
            odometer_m=frames[seq].odometer_m,
            size_wh=one.size_wh,
            offset_m=config.camera(identity.camera).offset_m,
            post=post,
        )
        for seq, one in enumerate(settled)
        if one.size_wh
        for post in one.posts
    )
    inspected_s = time_s[[one.state == State.INSPECTED or one.size_wh is not None for one in settled]]
    return estimate_legs(
        split(time_s, odometer_m), inspected_s, sightings, Givens(line, config.rules.mileage)
    )
