"""A run's frames and observations, as the mileage estimator takes them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection, text

from ..schemas.config import Config
from ..schemas.mileage import Sighting
from ..schemas.posts import Post

_ROWS_AT_ONCE = 5000
_SAME_CLOCK_S = 1.0
_ODOMETER = text("""
    SELECT extract(epoch FROM captured_at)::float8, coalesce(odometer_m, 'NaN'), view = 'forward',
        view = 'forward' AND EXISTS (
            SELECT FROM observations WHERE frame_id = frames.id AND detector = 'posts' AND status = 'done'
        )
    FROM frames WHERE run_id = :run AND view <> 'fixed' AND clash = ''
""")
_SIGHTINGS = """
    SELECT parts.camera, seq, extract(epoch FROM seen.captured_at)::float8, odometer_m,
        width_px, height_px, found
    FROM observations AS seen
    JOIN frames ON frames.id = seen.frame_id
    JOIN parts ON parts.id = frames.part_id
    WHERE {which} AND detector = 'posts' AND found IS NOT NULL AND view = 'forward' AND clash = ''
    ORDER BY seen.captured_at
"""
_OF_RUN = text(_SIGHTINGS.format(which="seen.run_id = :run"))
_OF_FRAMES = text(_SIGHTINGS.format(which="seen.frame_id = ANY(:frames)"))


class FrameLog(NamedTuple):
    """One value for each frame of a vehicle, whatever became of its picture."""

    time_s: NDArray[np.float64]
    odometer_m: NDArray[np.float64]
    """NaN for none."""
    inspected: NDArray[np.bool_]
    """Whether it was searched for posts."""


def frame_log(db: Connection, run_id: int) -> FrameLog:
    """Downward frames count only where forward ones lack an odometer, since two clocks never quite agree."""
    with db.execute(_ODOMETER, {"run": run_id}, execution_options={"yield_per": _ROWS_AT_ONCE}) as rows:
        time_s, odometer_m, forward, inspected = (
            np.fromiter(chain.from_iterable(rows), float).reshape(-1, 4).T
        )
    counted_s = np.sort(time_s[(forward > 0) & ~np.isnan(odometer_m)])
    first, last = (np.searchsorted(counted_s, time_s + way * _SAME_CLOCK_S) for way in (-1, 1))
    kept = (forward > 0) | (first == last)
    return FrameLog(time_s[kept], odometer_m[kept], inspected[kept] > 0)


def sightings(
    db: Connection, config: Config, run_id: int, frame_ids: Sequence[int] | None = None
) -> Iterator[Sighting]:
    """In time order: those of some frames, or the whole run's, fetched as they are consumed."""
    if frame_ids is None:
        result = db.execute(_OF_RUN, {"run": run_id}, execution_options={"yield_per": _ROWS_AT_ONCE})
    else:
        result = db.execute(_OF_FRAMES, {"frames": list(frame_ids)})
    with result as rows:
        for camera, seq, time_s, odometer_m, width_px, height_px, found in rows:
            for post in found:
                yield Sighting(
                    camera=camera,
                    seq=seq,
                    time_s=time_s,
                    odometer_m=odometer_m,
                    size_wh=(width_px, height_px),
                    offset_m=config.camera(camera).offset_m,
                    post=Post.model_validate(post),
                )
