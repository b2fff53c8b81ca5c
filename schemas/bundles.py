"""The manifest that ties a detector's weights to how they are used and where they came from."""

from typing import Annotated, Literal

from pydantic import Field

from .record import Record

MANIFEST = "manifest.json"


class Prior(Record):
    """A usual size of box, in the network's pixels. Each cell of the grid at this stride predicts one."""

    stride_px: Literal[8, 16, 32]
    width_px: float
    height_px: float


ONE_CELL = (Prior(stride_px=8, width_px=8, height_px=8),)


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
    grey: bool = False
    """Whether pictures have one channel."""
    priors: tuple[Prior, ...] = ONE_CELL
    """Finest stride first. The network has an output for each stride that they name."""
    most_overlap: float = 0.2
    """The IoU with a better box above which a box is dropped."""
    suppress_by_class: bool = False
    """Whether only a box of its own class can drop a box."""
    rails: bool = False
    """Whether a second output marks the heads of rails."""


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


class SeatSpec(Record):
    """A network that segments a fastener's crop, and gives the features that an SVM classifies."""

    architecture: Literal["seat"] = "seat"
    backbone: str
    channels: int
    classes: tuple[str, ...]
    size_px: int
    features: int
    calibration: float = 4
    """The factor that turns the SVM's margins into logits."""
    threshold: float
    """A state with a lower score is marked for review."""


class AppearanceSpec(Record):
    """A network that turns a crop into a vector, alike for two pictures of one thing."""

    architecture: Literal["appearance"] = "appearance"
    channels: int
    size_px: int
    length: int


NetworkSpec = Annotated[
    AppearanceSpec | BoxSpec | ChangeSpec | GridSpec | ReaderSpec | SeatSpec,
    Field(discriminator="architecture"),
]


class Source(Record):
    name: str
    terms: str


class Training(Record):
    """One run of `lineside train`."""

    data: str
    """The name of its folder."""
    digest: str
    """SHA-256 of the pictures that were trained on, and their labels."""
    pictures: int
    held_out: int
    seed: int
    parent: str
    """The checksum of the bundle that it started from."""
    rounds: dict[str, dict[str, int | float]]
    """The steps, batch and learning rate, by network."""


class Manifest(Record):
    format: Literal[1] = 1
    detector: str
    networks: dict[str, NetworkSpec]
    """Each has NAME.safetensors for torch, and NAME.xml with NAME.bin for OpenVINO."""
    sha256: dict[str, str]
    """By file name."""
    trained_on: tuple[Source, ...] = ()
    trained_pictures: tuple[str, ...] = ()
    """The first 16 hex digits of the SHA-256 of each picture that it was trained on, where known."""
    trainings: tuple[Training, ...] = ()
    """Since the shipped model, the earliest first."""
    figures: dict[str, float] = Field(default_factory=dict)
    """Measured on validation data when the bundle was exported."""
