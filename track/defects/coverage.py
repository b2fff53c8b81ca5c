"""Which stretches a run's cameras saw."""

from collections.abc import Iterator
from datetime import UTC, datetime

import numpy as np
from numpy.typing import NDArray

from ...schemas.config import Config
from ...schemas.defects import Coverage, FrameLabel, RunLog
from ...schemas.mileage import Calibration
from ..positions import Positions, locate

_JUMP_M, _JUMP = 1.0, 1.5
"""Chainage that moves by this much more than the odometer has met a break."""
_TOP_SPEED_MPS = 150.0


def coverage_of(log: RunLog, calibration: Calibration, config: Config) -> Iterator[Coverage]:
    """Camera by camera, in the order passed. A stretch reaches to the next one's first frame."""
    for camera in sorted({label.camera for label in log.labels}):
        own = np.isin(log.label, [index for index, it in enumerate(log.labels) if it.camera == camera])
        time_s, odometer_m, seq, label = log.time_s[own], log.odometer_m[own], log.seq[own], log.label[own]
        at = locate(calibration, time_s, odometer_m, config.camera(camera).offset_m)
        gone_m = np.abs(np.diff(odometer_m))
        most_m = np.where(np.isnan(gone_m), _TOP_SPEED_MPS * np.diff(time_s), _JUMP * gone_m) + _JUMP_M
        lost, stretch = np.isnan(at.chainage_m), np.nan_to_num(at.stretch, nan=-1)
        joined = (lost[1:] & lost[:-1]) | (
            (np.abs(np.diff(at.chainage_m)) <= most_m) & (np.diff(stretch) == 0)
        )
        absent = np.maximum(np.diff(seq) - 1, 0)
        lasts = np.flatnonzero(~joined | (absent > 0) | (np.diff(label) != 0)).tolist()
        for first, last in zip([0, *(each + 1 for each in lasts)], [*lasts, len(seq) - 1], strict=True):
            told, goes_on = log.labels[label[first]], last < len(joined)
            reach = last + bool(goes_on and joined[last] and not absent[last])
            yield _stretch(told, last - first + 1, time_s[[first, last]], at, slice(first, reach + 1))
            if goes_on and absent[last]:
                told = told._replace(sight="missing", reason=None)
                between = slice(last, last + 2 * bool(joined[last]))
                yield _stretch(told, int(absent[last]), time_s[[last, last + 1]], at, between)


def _stretch(
    told: FrameLabel, frames: int, times_s: NDArray[np.float64], at: Positions, span: slice
) -> Coverage:
    chainage_m, stretch = at.chainage_m[span], at.stretch[span]
    is_located = len(chainage_m) > 0 and not np.isnan(chainage_m[0])
    return Coverage(
        **told._asdict(),
        frames=frames,
        first_at=datetime.fromtimestamp(times_s[0], UTC),
        last_at=datetime.fromtimestamp(times_s[1], UTC),
        stretch=int(stretch[0]) if is_located and not np.isnan(stretch[0]) else None,
        from_m=round(chainage_m.min(), 1) if is_located else None,
        to_m=round(chainage_m.max(), 1) if is_located else None,
    )
