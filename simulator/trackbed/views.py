"""Which part of the bed a camera takes, and which way up."""

from dataclasses import dataclass

from ...schemas.seats import Hand
from .styles import RAIL_CENTRE_MM

RAIL_SIGNS: dict[Hand, int] = {"left": -1, "right": 1}


@dataclass(frozen=True, kw_only=True)
class View:
    """Before `turns`, the rails run up the picture, its top is ahead, and its left is the vehicle's."""

    across_px: int = 768
    along_px: int = 384
    m_per_px: float = 0.003
    centre_m: float = 0.0
    """Right of the track's centre line, looking towards rising distance."""
    reverse: bool = False
    """Whether the vehicle runs towards falling distance."""
    turns: int = 0
    """Quarter turns of the finished picture, anticlockwise."""

    @classmethod
    def of_rail(cls, rail: Hand, across_px: int = 512, along_px: int = 512, span_m: float = 0.6) -> "View":
        """One rail from close up, with `span_m` of the bed across the picture."""
        centre_m = RAIL_SIGNS[rail] * RAIL_CENTRE_MM / 1000
        return cls(across_px=across_px, along_px=along_px, m_per_px=span_m / across_px, centre_m=centre_m)


WHOLE_BED = View()
SQUARE_BED = View(across_px=512, along_px=512, m_per_px=0.0055)
