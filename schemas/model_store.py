"""Stored models, and the switches that say which each camera gets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from pydantic import AwareDatetime

from .record import Record

SHIPPED = "shipped"
"""In place of a checksum: whatever the worker's own Lineside brings."""
DEFAULT = "default"
"""In place of a checksum: the camera follows the choice for all cameras again."""


class StoredModel(Record):
    bundle: str
    version: str
    checksum: str
    stored: bool
    """Whether its files are in the database. A shipped one is only named there."""
    added_by: str | None
    added_at: AwareDatetime | None
    problem: str | None
    """Why a worker could not load it."""


class Switch(Record):
    """A `lineside models use`, or the rollback of one. None is ever changed or removed."""

    id: int
    camera: str | None
    """Null for all cameras that have no choice of their own."""
    version: str
    checksums: dict[str, str]
    """By bundle: a checksum, `shipped` or `default`. Empty in a rollback."""
    undoes: int | None
    by: str
    time: AwareDatetime
    note: str


class NamedTestSet(Record):
    name: str
    detector: str
    folder: str
    mapping: tuple[str, ...]


@dataclass(frozen=True)
class Choices:
    """What a series of switches has left in force."""

    standing: Sequence[Switch]
    """Oldest first."""

    @classmethod
    def after(cls, switches: Sequence[Switch]) -> "Choices":
        undone = {each.undoes for each in switches}
        return cls([each for each in switches if each.undoes is None and each.id not in undone])

    @cached_property
    def latest(self) -> dict[tuple[str | None, str], str]:
        """By camera and bundle."""
        every = {(it.camera, bundle): to for it in self.standing for bundle, to in it.checksums.items()}
        return {key: to for key, to in every.items() if to != DEFAULT}

    def of(self, camera: str | None, bundles: Sequence[str]) -> dict[str, str]:
        """The checksums of those of these bundles for which the camera does not get the shipped one."""
        chosen = {it: self.latest.get((camera, it)) or self.latest.get((None, it), SHIPPED) for it in bundles}
        return {bundle: checksum for bundle, checksum in chosen.items() if checksum != SHIPPED}

    def then_earlier(self, camera: str, bundles: Sequence[str]) -> Iterator[dict[str, str]]:
        """As `of`, and then as it was before each switch, down to the shipped bundles."""
        yield self.of(camera, bundles)
        own = [it for it in self.standing if it.camera in (camera, None) and it.checksums.keys() & bundles]
        for count in reversed(range(len(own))):
            yield Choices(own[:count]).of(camera, bundles)
