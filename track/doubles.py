"""A second box on a sign or its mast reads the same face, and makes a trail that is no sign of its own."""

from collections.abc import Sequence

import numpy as np

from ..schemas.mileage import Trail
from .faces import bare
from .trails import centre_and_size

_NEIGHBOURS = 6
_ADJOINING = 0.7
"""In widths of the face, between centres."""


def _weight(trail: Trail) -> tuple[int, float]:
    return trail.count, max(sighting.post.score for sighting in trail.sightings)


def _doubles(trail: Trail, other: Trail) -> bool:
    """Whether each of its sightings reads as `other` does, and adjoins where `other` was at that time."""
    first, last = other.sightings[0], other.sightings[-1]
    if trail.sightings[0].time_s < first.time_s or trail.sightings[-1].time_s > last.time_s:
        return False
    texts = {bare(sighting.post.text) for sighting in other.sightings}
    times_s = [sighting.time_s for sighting in other.sightings]
    course = np.transpose([centre_and_size(sighting) for sighting in other.sightings])
    for sighting in trail.sightings:
        x, y, width, _ = (np.interp(sighting.time_s, times_s, measure) for measure in course)
        own_x, own_y, *_ = centre_and_size(sighting)
        if bare(sighting.post.text) not in texts or np.hypot(own_x - x, own_y - y) > _ADJOINING * width:
            return False
    return True


def without_doubles(trails: Sequence[Trail]) -> list[Trail]:
    """For one camera's trails in time order."""
    return [
        trail
        for i, trail in enumerate(trails)
        if not any(
            _doubles(trail, trails[j]) and (_weight(trails[j]), j) > (_weight(trail), i)
            for j in range(max(i - _NEIGHBOURS, 0), min(i + _NEIGHBOURS + 1, len(trails)))
            if j != i
        )
    ]
