"""Third parties' detectors as the pipeline runs them. A broken one fails nothing but its own observations."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib.metadata import entry_points

from ..infra.ledger.jobs import Found
from ..models.plugins import Installed, PluginError
from ..schemas.detectors import ALARMING, BUILT_IN, Sight, plugin_names
from ..schemas.devices import Device
from ..schemas.pictures import Picture
from .alarms.assess import ASSESS
from .detector import RETRY_LOAD_S, Decoding, Detector, Finding, Model, Step

log = logging.getLogger(__name__)


def plugged_in() -> tuple[list[Detector], list[str]]:
    """The installed plug-ins' detectors, and what is wrong with any of them."""
    detectors: list[Detector] = []
    faults: list[str] = []
    for name in plugin_names():
        try:
            detectors.append(_sound(Installed.named(name)))
        except PluginError as error:
            faults.append(str(error))
            if name not in BUILT_IN:
                detectors.append(_broken(name, str(error)))
    return detectors, faults


def with_stand_ins(detectors: Sequence[Detector]) -> list[Detector]:
    """A trial puts loaders of scripted models under the entry point group `lineside.stand_ins`."""
    points = entry_points(group="lineside.stand_ins")
    if points:
        log.warning("Scripts stand in for the detectors %s, as in a trial.", ", ".join(sorted(points.names)))
    return [
        replace(it, load=points[it.name].load(), bundles=()) if it.name in points.names else it
        for it in detectors
    ]


def _sound(installed: Installed) -> Detector:
    plugin = installed.plugin

    def load(device: Device, _: object) -> Model:
        looker = _Looker(installed, device)
        step = Step(look=looker.look, decoding=Decoding(plugin.long_side_px, plugin.grey))
        return Model(checksum=installed.model, steps=(step,), prepare=looker.prepare, announces=True)

    return Detector(
        name=installed.name,
        views=tuple(plugin.views),
        stages=(f"{installed.name}.detect",),
        rules=(ASSESS,) if plugin.alarms else (),
        frame_cost_s=plugin.frame_cost_s,
        load=load,
    )


def _broken(name: str, fault: str) -> Detector:
    """No camera gets it unasked. One whose configuration names it is told why its frames fail."""
    step = Step(
        decoding=Decoding(0), look=lambda pictures, _: [Finding(found=[], failed=fault)] * len(pictures)
    )
    model = Model(checksum=name, steps=(step,))
    return Detector(
        name=name, views=(), stages=(f"{name}.detect",), rules=(), frame_cost_s=0.01, load=lambda *_: model
    )


class _Looker:
    """Loads with its first batch, so that one that kills its process cannot keep a worker from starting."""

    def __init__(self, installed: Installed, device: Device) -> None:
        self._installed = installed
        self._device: Device = device
        self._look: Callable[[Picture], Sight] | None = None
        self._fault, self._next_try = "", 0.0

    def prepare(self, _: object) -> None:
        if self._look is None and time.monotonic() >= self._next_try:
            try:
                self._look = self._installed.load(self._device)
            except PluginError as error:
                self._fault, self._next_try = str(error), time.monotonic() + RETRY_LOAD_S
                log.error(self._fault)

    def look(self, pictures: Sequence[Picture], _: Sequence[Found]) -> list[Finding]:
        if self._look is None:
            return [Finding(found=[], failed=self._fault)] * len(pictures)
        return [self._finding(sight) for sight in map(self._look, pictures)]

    def _finding(self, sight: Sight) -> Finding:
        alarms = self._installed.plugin.alarms
        return Finding(
            found=[thing.model_dump(mode="json") for thing in sight.things],
            unseen=sight.unseen,
            measured={ALARMING: {it.label: alarms[it.label] for it in sight.things if it.label in alarms}}
            if alarms
            else None,
        )
