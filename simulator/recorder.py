"""A recorder on board, which knows only the corrections that the frames so far have led to."""

from collections.abc import Sequence

import numpy as np

from ..schemas.lines import Line
from ..schemas.mileage import Correction, MileageRules, Sighting, Trail
from ..track.chainage import Floats
from ..track.corrections import convert, is_news
from ..track.live import advance
from ..track.odometry import split
from .drives import Drive


class TrailsInMemory:
    """Stands in for the database, for drives of modest length."""

    def __init__(self) -> None:
        self.trails: list[Trail] = []
        self._anchors: set[int] = set()

    def touching(self, from_s: float, until_s: float) -> list[Trail]:
        return [
            t for t in self.trails if t.sightings[-1].time_s >= from_s and t.sightings[0].time_s <= until_s
        ]

    def replace(self, old: Sequence[Trail], new: Sequence[Trail]) -> None:
        gone = set(map(id, old))
        self._anchors -= gone
        self.trails = [trail for trail in self.trails if id(trail) not in gone] + list(new)
        self.trails.sort(key=lambda trail: trail.sightings[-1].time_s)

    def latest(self, posts: int, anchors: int) -> list[Trail]:
        candidates = [trail for trail in self.trails if trail.could_be_post]
        anchored = [trail for trail in candidates if id(trail) in self._anchors]
        return list({id(trail): trail for trail in candidates[-posts:] + anchored[-anchors:]}.values())

    def anchor(self, trails: Sequence[Trail]) -> None:
        self._anchors |= set(map(id, trails))


def record(drive: Drive, frames: Sequence[Sequence[Sighting]], line: Line, rules: MileageRules) -> Floats:
    """Each frame's chainage and uncertainty, as two rows. NaN until a correction, and after a reset."""
    store, positions = TrailsInMemory(), np.full((2, len(drive)), np.nan)
    latest: Correction | None = None
    starts_s = [leg.time_s[0] for leg in split(drive.time_s, drive.odometer_m)]
    counting_since_s = np.array(starts_s)[np.searchsorted(starts_s, drive.time_s, "right") - 1]
    for frame, sightings in enumerate(frames):
        time_s, odometer_m = float(drive.time_s[frame]), float(drive.odometer_m[frame])
        if latest and latest.time_s >= counting_since_s[frame]:
            position = convert(latest, time_s, None if np.isnan(odometer_m) else odometer_m)
            if position and position[1] <= rules.max_uncertainty_m:
                positions[:, frame] = position
        if (correction := advance(store, sightings, line, rules)) and is_news(latest, correction):
            latest = correction
    return positions
