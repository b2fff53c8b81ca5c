"""How every model is loaded from its bundle."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, Self

from ..schemas.devices import Device
from .bundles import Bundle
from .engines import Engine, EngineName, open_engine

EngineOf = Callable[[str], Engine]
"""Opens one of the bundle's networks, by its name."""


class Loadable(ABC):
    FOLDER: ClassVar[Path]
    """Of the bundle that is shipped."""

    @classmethod
    def load(
        cls,
        device: Device = "cpu",
        threads: int = 1,
        engine: EngineName | None = None,
        folder: Path | None = None,
    ) -> Self:
        bundle = Bundle.open(folder or cls.FOLDER)
        return cls.assemble(
            bundle, functools.partial(open_engine, bundle, device=device, threads=threads, name=engine)
        )

    @classmethod
    @abstractmethod
    def assemble(cls, bundle: Bundle, engine_of: EngineOf) -> Self: ...
