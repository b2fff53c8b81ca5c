"""A third party's detector, registered under the entry point group `lineside.detectors`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.metadata import entry_points

from pydantic import Field
from pydantic.dataclasses import dataclass as checked

from ..schemas.alarms import Severity
from ..schemas.detectors import BUILT_IN, ENTRY_POINTS, Sight
from ..schemas.devices import Device
from ..schemas.frames import View
from ..schemas.pictures import Picture, Pixels

_NAME = re.compile(r"[a-z][a-z0-9_-]{0,39}")


class PluginError(Exception):
    """A plug-in cannot be used. The message names it and says why."""


@checked(frozen=True, kw_only=True)
class Plugin:
    """What an entry point names. Every process imports it, so leave heavy imports to `load`."""

    load: Callable[[Device], Callable[[Pixels], Sight]]
    """Called once in a process. Returns the function that looks at one picture."""
    views: Sequence[View] = Field(min_length=1)
    """The cameras that get it, unless the configuration lists their detectors."""
    alarms: Mapping[str, Severity] = field(default_factory=dict)
    """The labels that raise an `intrusion` alarm, with its severity."""
    long_side_px: int | None = Field(default=None, gt=0)
    """Pictures may be decoded as small as this. Boxes are scaled back for you."""
    grey: bool = False
    """Whether pictures come with one channel, and not as blue, green and red."""
    frame_cost_s: float = Field(default=0.02, gt=0)
    """Roughly what a frame costs one core, which sets the size of batches."""

    def __post_init__(self) -> None:
        if self.alarms and "downward" in self.views:
            raise ValueError("alarms are intrusions, which only forward and fixed cameras raise")


@dataclass(frozen=True)
class Installed:
    name: str
    plugin: Plugin
    model: str
    """Its distribution and version, which results record."""

    @classmethod
    def named(cls, name: str) -> "Installed":
        points = list(entry_points(group=ENTRY_POINTS, name=name))
        makers = [f"{it.dist.name}:{it.dist.version}" if it.dist else it.value for it in points]
        who = f"The plug-in {name!r} of {' and '.join(makers)}"
        if name in BUILT_IN:
            raise PluginError(f"{who} is left out, since a built-in detector has that name. Rename it.")
        if len(points) != 1:
            raise PluginError(f"{who} is registered {len(points)} times. Keep just one.")
        if not _NAME.fullmatch(name):
            raise PluginError(f"{who} needs a name of up to 40 small letters, digits, - and _.")
        try:
            plugin = points[0].load()
        except (Exception, SystemExit) as error:
            raise PluginError(f"{who} cannot be imported: {_one_line(error)}") from error
        if not isinstance(plugin, Plugin):
            raise PluginError(f"{who} is a {type(plugin).__name__}, not a lineside.models.Plugin.")
        return cls(name, plugin, makers[0])

    def load(self, device: Device) -> Callable[[Picture], Sight]:
        """The function gives boxes in source pixels."""
        try:
            look = self.plugin.load(device)
        except (Exception, SystemExit) as error:
            raise PluginError(f"The plug-in {self.name!r} cannot be loaded: {_one_line(error)}") from error

        def in_source(picture: Picture) -> Sight:
            try:
                sight = look(picture.pixels)
            except (Exception, SystemExit) as error:
                raise PluginError(f"The plug-in {self.name!r} failed: {_one_line(error)}") from error
            if not isinstance(sight, Sight):
                raise PluginError(f"The plug-in {self.name!r} gave a {type(sight).__name__}, not a Sight.")
            (width, height), (rows, columns, _) = picture.source_size_wh, picture.pixels.shape
            scales = (width / columns, height / rows) * 2
            things = [
                it.model_copy(update={"box": tuple(a * b for a, b in zip(it.box, scales, strict=True))})
                for it in sight.things
            ]
            return Sight(things=tuple(things), unseen=sight.unseen)

        return in_source


def _one_line(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())}"
