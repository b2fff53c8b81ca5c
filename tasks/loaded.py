"""The models that a worker process holds: the shipped ones, and the stored ones that it used last."""

import logging
import time
from collections.abc import Mapping, Sequence
from functools import lru_cache

from sqlalchemy import Engine

from ..infra import database
from ..infra.model_store import switches, versions
from ..models.bundles import Bundle, shipped
from ..schemas.devices import Device
from ..schemas.model_store import Choices
from ..schemas.settings import Settings
from .detector import RETRY_LOAD_S, Detector, Model

log = logging.getLogger(__name__)
NOT_FOR_WORKERS = (
    "Workers do not read LINESIDE_MODELS. Give them a model with `lineside models add` and `use`."
)
_Key = tuple[str, ...]


class LoadedModels:
    """The database is asked only when a switch or a model is new to this process."""

    def __init__(self, engine: Engine, settings: Settings, detectors: Sequence[Detector]) -> None:
        self._engine, self._settings = engine, settings
        self._device: Device = settings.device or "cpu"
        self._detectors = {detector.name: detector for detector in detectors}
        self._shipped = {detector.name: detector.load(self._device, {}) for detector in detectors}
        self._unnamed = [Bundle.open(shipped(name)) for detector in detectors for name in detector.bundles]
        self._stored: dict[_Key, Model] = {}
        self._next_try: dict[_Key, float] = {}
        self._choices = lru_cache(4)(self._read_choices)

    def get(self, name: str, camera: str, switch_id: int) -> Model:
        """The camera's model as of that switch or, rather than fail its frames, the last that does load."""
        if self._unnamed:
            self._name_shipped()
        detector = self._detectors[name]
        for checksums in self._choices(switch_id).then_earlier(camera, detector.bundles):
            if not checksums:
                break
            if model := self._get(detector, checksums):
                return model
        return self._shipped[name]

    def _read_choices(self, switch_id: int) -> Choices:
        with self._engine.begin() as db:
            return switches.choices(db, switch_id)

    def _name_shipped(self) -> None:
        """So that results can still be told apart when an upgrade has brought other weights."""
        for bundle in self._unnamed:
            with self._engine.begin() as db:
                versions.name(db, bundle.manifest.detector, bundle.version, bundle.checksum)
        self._unnamed = []

    def _get(self, detector: Detector, checksums: Mapping[str, str]) -> Model | None:
        key = detector.name, *checksums.values()
        if model := self._stored.pop(key, None) or self._load(detector, checksums, key):
            self._stored[key] = model
            if len(self._stored) > self._settings.models_kept:
                del self._stored[next(iter(self._stored))]
        return model

    def _load(self, detector: Detector, checksums: Mapping[str, str], key: _Key) -> Model | None:
        if time.monotonic() < self._next_try.get(key, 0):
            return None
        model, problem = None, None
        try:
            with versions.unpacked(self._engine, checksums) as folders:
                model = detector.load(self._device, folders)
        except Exception as error:
            if database.is_outage(error):
                raise
            problem = database.describe(error)
            log.error("A model of %s cannot be loaded, so the one before goes on: %s", detector.name, problem)
        if self._next_try.pop(key, None) or problem:
            with self._engine.begin() as db:
                versions.note_problem(db, checksums.values(), problem)
        if problem:
            self._next_try[key] = time.monotonic() + RETRY_LOAD_S
        return model
