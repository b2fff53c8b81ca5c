"""The detectors, their networks and the engines that run them. Arrays in, observations out.

    detector = lineside.models.load("posts")
    for post in detector(cv2.imread("frame.jpg")).posts: ...

Each name is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..schemas.detectors import Sight, Thing
    from .bundles import BundleError
    from .detector import Detector
    from .detectors import load
    from .engines import EngineError
    from .plugins import Plugin, PluginError

__all__ = ["BundleError", "Detector", "EngineError", "Plugin", "PluginError", "Sight", "Thing", "load"]

_HOMES = {
    "BundleError": ".bundles",
    "Detector": ".detector",
    "EngineError": ".engines",
    "Plugin": ".plugins",
    "PluginError": ".plugins",
    "Sight": "..schemas.detectors",
    "Thing": "..schemas.detectors",
    "load": ".detectors",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
