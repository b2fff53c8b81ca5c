"""What an alarm rule is."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from pydantic import BaseModel

from ...schemas.clearance import Zone
from ...schemas.config import Config
from ...schemas.evidence import Gone, Look, Mark
from ...schemas.frames import View
from ...schemas.rails import PointXy

Outline = tuple[Sequence[PointXy], Zone]
"""A line to draw on an alarm's picture, in a zone's colour."""


class Rule(BaseModel):
    """Is shown one camera's frames in the order in which they were taken. Its fields are all its memory.

    A run's downward cameras count as one.

    The memory is stored every few frames. When frames come late, the rule is taken back to before them, and
    goes on until its memory is again what was stored. So the outcome never depends on the order of arrival,
    and a late frame is cheap if the memory is small and forgets: no running count or average, and no clock
    that starts at an arbitrary frame.
    """

    VIEWS: ClassVar[tuple[View, ...]]
    DETECTORS: ClassVar[tuple[str, ...]]

    @classmethod
    def is_shown(cls, look: Look) -> bool:
        return look.view in cls.VIEWS and look.detector in cls.DETECTORS

    @abstractmethod
    def see(self, look: Look, camera: str, config: Config) -> Iterator[Mark | Gone]: ...

    def so_far(self, config: Config) -> Iterator[Mark]:
        """What it would conclude if no more frames came. Its memory is not kept afterwards."""
        yield from ()

    @classmethod
    def outlines(cls, look: Look, camera: str, config: Config) -> list[Outline]:
        """What an alarm's picture of this frame shows beside the thing's box."""
        return []
