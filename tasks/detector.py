"""What the pipeline needs to know of a detector."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pydantic import JsonValue
from sqlalchemy import Engine

from ..infra.ledger.jobs import Found, Job
from ..infra.ledger.observations import Source
from ..models.bundles import Folders
from ..models.engines import EngineName, runs_in_torch
from ..schemas.config import Config
from ..schemas.devices import Device
from ..schemas.frames import View
from ..schemas.pictures import Picture

RETRY_LOAD_S = 60.0
"""A model that would not load is tried again after this long."""


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One step's outcome for one frame. A frame in which nothing is found goes no further."""

    found: Found
    unseen: str | None = None
    """Why the frame could not be inspected."""
    measured: dict[str, JsonValue] | None = None
    """What alarm rules need of every frame. They see it at once if something is found, else in seconds."""
    failed: str | None = None
    """Why the detector could not work, where trying again at once would not help."""


class Decoding(NamedTuple):
    """How a step wants its pictures."""

    long_side_px: int | None = None
    """How large it needs them. None is full resolution, and with 0 no file is read."""
    grey: bool = False
    device: Device | None = None
    """If given, their pixels are torch tensors there, in colour and at full resolution."""


def whole_frames(device: Device, engine: EngineName | None) -> Decoding:
    """For a model that can look at pictures where its networks run."""
    return Decoding(device=device if runs_in_torch(device, engine) else None)


@dataclass(frozen=True, kw_only=True)
class Step:
    look: Callable[[Sequence[Picture], Sequence[Found]], list[Finding]]
    """From pictures, and what the step before found in each."""
    decoding: Decoding


@dataclass(frozen=True, kw_only=True)
class Batch:
    engine: Engine
    job: Job
    config: Config


@dataclass(frozen=True, kw_only=True)
class FixedStep:
    """A fixed camera's frames need its zone and its stored reference picture as well."""

    checksum: str
    long_side_px: int
    look: Callable[[Batch, Sequence[Source], Sequence[Picture]], list[Finding]]


@dataclass(frozen=True, kw_only=True)
class Model:
    checksum: str
    steps: tuple[Step, ...]
    fixed: FixedStep | None = None
    """Takes the place of the only step for frames of the view `fixed`."""
    prepare: Callable[[Engine], None] | None = None
    """Called before each batch."""
    announces: bool = False
    """Each frame in which it finds something makes an event."""


@dataclass(frozen=True, kw_only=True)
class Detector:
    name: str
    views: tuple[View, ...]
    stages: tuple[str, ...]
    """The task and queue of each of the model's steps."""
    rules: tuple[str, ...]
    """The rules that follow when something is found."""
    frame_cost_s: float
    """Roughly what a frame costs one core, which sizes the batches until the workers have measured it."""
    load: Callable[[Device, Folders], Model]
    bundles: tuple[str, ...] = ()
    """Those that `load` reads."""
    shares: bool = False
    """It may look at a batch together with the camera's other detectors that do."""
    urgent: bool = False
    """Its live frames go first, and its rules hear of every find at once."""

    @property
    def chain(self) -> tuple[str, ...]:
        return self.stages + self.rules
