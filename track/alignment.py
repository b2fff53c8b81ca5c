"""Telling posts from clutter by where they stand. A line's posts are all mounted much alike."""

from collections.abc import Sequence
from typing import NamedTuple

from .ranging import Approach, Range
from .trails import centre_and_size

_NEIGHBOURS = 12


class Stand(NamedTuple):
    centre_px: complex
    width_px: float
    offset: complex
    """From the vanishing point, in widths of the face. It is the same at any range."""
    aspect: float

    @classmethod
    def of(cls, approach: Approach, fit: Range) -> "Stand":
        x, y, width, height = centre_and_size(approach.nearest)
        return cls(complex(x, y), width, (complex(x, y) - complex(*fit.vanishing_xy)) / width, width / height)

    def resembles(self, other: "Stand") -> bool:
        """Two sightings on the very same spot prove nothing: a caption does that."""
        apart = abs(self.centre_px - other.centre_px) > 0.4 * self.width_px
        alongside = abs(self.offset - other.offset) < 0.3 * abs(other.offset)
        return apart and alongside and 0.75 < self.aspect / other.aspect < 1.33


def find_in_line(stands: Sequence[Stand], sure: Sequence[bool]) -> list[bool]:
    """Whether each sign has the shape of a sure post nearby, and stands like it beside the track."""
    return [
        any(
            sure[j] and stand.resembles(stands[j])
            for j in range(max(i - _NEIGHBOURS, 0), min(i + _NEIGHBOURS + 1, len(stands)))
        )
        for i, stand in enumerate(stands)
    ]
