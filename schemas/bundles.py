"""The manifest that ties a detector's weights to how they are used and where they came from."""

from typing import Annotated, Literal

from pydantic import Field

from .record import Record


class BoxSpec(Record):
    """A network that finds boxes."""

    architecture: Literal["boxes"] = "boxes"
    backbone: str
    """A timm model name."""
    channels: int
    classes: tuple[str, ...]
    long_side_px: int
    """Larger pictures are shrunk to this."""
    threshold: float
    """The least score of a box."""


class ReaderSpec(Record):
    """A network that classifies and reads a crop."""

    architecture: Literal["reader"] = "reader"
    backbone: str
    channels: int
    classes: tuple[str, ...]
    size_px: int
    alphabet: str
    slots: int
    """The most characters that a text can have."""
    calibration: tuple[float, float] = (1.0, 0.0)
    """Slope and offset that turn the network's log-odds into those of being right."""
    threshold: float
    """The least score of a reading."""


class GridSpec(Record):
    """A network that marks the cells of a grid that hold the own track's rails."""

    architecture: Literal["grid"] = "grid"
    backbone: str
    channels: int
    area_px: int
    """Pictures are resized to about this many pixels, whatever their shape."""
    stretch: float = 1
    """And made this much wider for their height: rails run up the picture, so columns place them."""
    threshold: float
    """The least score of a cell."""
    track_threshold: float
    """The least mean score of a pair of rails."""


class ChangeSpec(Record):
    """A network that marks the cells in which a frame shows something that a reference picture does not."""

    architecture: Literal["change"] = "change"
    channels: int
    threshold: float
    """The least score of a change's best cells."""


NetworkSpec = Annotated[BoxSpec | ChangeSpec | GridSpec | ReaderSpec, Field(discriminator="architecture")]


class Source(Record):
    name: str
    terms: str


class Manifest(Record):
    format: Literal[1] = 1
    detector: str
    networks: dict[str, NetworkSpec]
    """Each has NAME.safetensors for torch, and NAME.xml with NAME.bin for OpenVINO."""
    sha256: dict[str, str]
    """By file name."""
    trained_on: tuple[Source, ...] = ()
    figures: dict[str, float] = Field(default_factory=dict)
    """Measured on validation data when the bundle was exported."""
