"""What each detector's evaluation provides."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from ...schemas.config import Rules
from ...schemas.pictures import Picture
from .figures import Measure
from .marking import Marks


@dataclass(frozen=True, kw_only=True)
class Setting:
    folders: Mapping[str, Path]
    """Of each bundle."""
    rules: Rules
    labelled: Collection[str]
    """The classes that the set has labels of."""


class Examiner(ABC):
    BUNDLES: ClassVar[tuple[str, ...]]
    """Those that it runs."""
    MEASURES: ClassVar[Mapping[str, Measure]]
    LEAST_IOU: ClassVar[float] = 0.5
    GREY: ClassVar[bool] = False

    @abstractmethod
    def __init__(self, setting: Setting) -> None: ...

    @abstractmethod
    def mark(self, picture: Picture, marks: Marks) -> None:
        """Runs the detector on one picture."""
