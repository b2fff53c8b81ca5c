"""Whether a clip still bears on the rail's foot, from how far it lies from the rail.

An offset runs across the track, from the centre line of the rail's head to the clip's centre, in widths of
that head. It depends on the fastening and on the camera's place, so the limit is learned where it can be.
"""

import statistics
from collections.abc import Sequence

DEFAULT_LIMIT = 3.0
"""For clips with too few peers to compare. It passes an engaged clip of any kind, also seen from aside."""
LEAST_CLIPS = 8
_LEAST_SLIDE = 0.25
"""About 17 mm. A stone beside a clip can move its box by 0.15, which is 3 px in a view of the whole bed."""
_PLAIN_SLIDE = 0.4
"""About 28 mm: more than two engaged clips differ by, also in a hand-held photo."""
_DEVIATIONS = 6
_MAD_TO_DEVIATION = 1.4826


def engagement_limit(offsets: Sequence[float]) -> float:
    """The largest offset of an engaged clip.

    `offsets` are those of one camera, one rail and one side of it, since the head stands nearer to the camera
    than the clips and so seems shifted. Their order does not matter, and up to half may be of loose clips.
    """
    if len(offsets) < LEAST_CLIPS:
        return DEFAULT_LIMIT
    usual = statistics.median_low(offsets)
    # A clip slides outwards only, so the inner half shows the scatter of engaged ones.
    scatter = _MAD_TO_DEVIATION * statistics.median(usual - offset for offset in offsets if offset <= usual)
    return usual + max(_LEAST_SLIDE, _DEVIATIONS * scatter)


def picture_limit(offsets: Sequence[float]) -> float:
    """The same for one picture, in which a clip may have a single neighbour to be compared with."""
    if 2 <= len(offsets) < LEAST_CLIPS:
        return statistics.median_low(offsets) + _PLAIN_SLIDE
    return engagement_limit(offsets)
