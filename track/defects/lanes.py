"""Where a run saw every seat well. Only there does the lack of an alarm mean a repair."""

from array import array
from collections.abc import Iterable, Iterator

import numpy as np

from ...schemas.config import Config
from ...schemas.defects import Lane, RunLog
from ...schemas.evidence import Look
from ...schemas.mileage import Calibration
from ...schemas.seats import HANDS, Hand, Side
from ..positions import locate, rising
from ..seats.viewpoint import Glance, Viewpoint
from ..seats.votes import NEXT_SLEEPER_M

_Row = tuple[str, Hand, Side]


def lanes_of(looks: Iterable[Look], log: RunLog, calibration: Calibration, config: Config) -> Iterator[Lane]:
    """Each stops short at both ends by the uncertainty of its place."""
    tracks = sorted({(label.line, label.track) for label in log.labels}, key=str)
    track_of = np.array([tracks.index((label.line, label.track)) for label in log.labels])
    for (detector, rail, side), seen in _seen(looks, config).items():
        time_s, odometer_m, offset_m = np.frombuffer(seen).reshape(-1, 3).T
        at = locate(calibration, time_s, odometer_m, offset_m)
        frames = np.minimum(np.searchsorted(log.time_s, time_s - 1e-6), len(log.time_s) - 1)
        keys = np.column_stack([track_of[log.label[frames]], at.stretch, rising(calibration, time_s)])
        for key in np.unique(keys[~np.isnan(at.stretch)], axis=0):
            own = np.flatnonzero((keys == key).all(axis=1))
            own = own[np.argsort(at.chainage_m[own])]
            chainage_m, doubt_m = at.chainage_m[own], at.uncertainty_m[own]
            lasts = np.flatnonzero(np.diff(chainage_m) > NEXT_SLEEPER_M)
            for first, last in zip([0, *(lasts + 1)], [*lasts, -1], strict=True):
                from_m, to_m = chainage_m[first] + doubt_m[first], chainage_m[last] - doubt_m[last]
                if from_m < to_m:
                    line, track = tracks[int(key[0])]
                    yield Lane(
                        detector=detector,
                        rail=rail if key[2] else HANDS[rail == "left"],
                        side=side,
                        line=line,
                        track=track,
                        stretch=int(key[1]),
                        from_m=round(from_m, 2),
                        to_m=round(to_m, 2),
                    )


def _seen(looks: Iterable[Look], config: Config) -> "dict[_Row, array[float]]":
    seen: dict[_Row, array[float]] = {}
    for glance in _glances(looks, config):
        look, odometer_m = glance.look, glance.odometer_m
        for each in glance.sightings:
            is_plain = not each.part.review and each.part.state != "covered"
            if is_plain and each.rail and each.side and odometer_m is not None:
                row = seen.setdefault((look.detector, each.rail, each.side), array("d"))
                row.extend((look.at.time_s, odometer_m, each.run_m - odometer_m))
    return seen


def _glances(looks: Iterable[Look], config: Config) -> Iterator[Glance]:
    viewpoints: dict[str, Viewpoint] = {}
    for look in looks:
        yield from viewpoints.setdefault(look.camera, Viewpoint()).see(look, config)
    for viewpoint in viewpoints.values():
        yield from viewpoint.release(config)
