"""One round's work on pictures: entering new ones, deleting old ones, and making room."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field

from sqlalchemy import Connection, text

from ...schemas.config import Config
from ...schemas.retention import GB
from ...schemas.settings import Settings
from ..database import storable
from . import files, room, stops
from .places import Disk, Place, disk_of, owned_places

_REPORT = text("UPDATE places SET free_bytes = :free, problem = :problem WHERE id = :place")


@dataclass(frozen=True, kw_only=True)
class Work:
    """What the parts of a round share."""

    begin: Callable[[], AbstractContextManager[Connection]]
    """A transaction in which no other retention works."""
    has_time: Callable[[], bool]
    dry: bool
    done: Counter[str] = field(default_factory=Counter)
    """By the fields of `Expiry`."""


class Pictures:
    def __init__(self, work: Work, settings: Settings, config: Config) -> None:
        self._work, self._settings, self._rules = work, settings, config.retention
        self._places = owned_places(settings, config)
        self._uploads = None if config.uploads else self._places[0]
        self.problems: dict[str, str] = {}
        with work.begin() as db:
            self._ids = files.enrol(db, self._places)

    def tend(self, settled_id: int, old_id: int) -> int:
        """Frames up to `settled_id` have their files. Returns the id up to which all have been entered."""
        ready = [place for place in self._places if self._note(place, settled_id)]
        for place in ready:
            self._expire(place, old_id)
            if self._rules.pictures_gb:
                holdings = self._holdings([place])
                excess = sum(holdings.values()) - self._rules.pictures_gb * GB
                room.level(holdings, excess, 0, self._trim)
        self._make_room(ready)
        with self._work.begin() as db:
            return db.execute(text("SELECT min(noted_id) FROM places")).scalar_one()

    def _note(self, place: Place, last_id: int) -> bool:
        """Until all its frames are entered, one that waits could be using an old one's file."""
        with self._reporting(place):
            while True:
                with self._work.begin() as db:
                    if not files.note(db, place, self._ids[place.name], last_id):
                        return True
                if not self._work.has_time():
                    break
        return place.takes_uploads

    def _expire(self, place: Place, last_id: int) -> None:
        with self._work.begin() as db:
            cameras = files.cameras_with_due(db, self._ids[place.name], last_id) if last_id else []
        while cameras := [it for it in cameras if self._delete(place, it, last_id, math.inf) is not None]:
            if not self._work.has_time():
                break

    def _make_room(self, ready: list[Place]) -> None:
        disks = {place: disk for place in self._places if (disk := self._disk(place))}
        database = self._settings.home / "postgres"
        own = [disk_of(database)] if database.is_dir() else []
        found: list[stops.Stop] = []
        for disk in {each.device: each for each in (*own, *disks.values())}.values():
            here = [place for place in disks if disks[place].device == disk.device]
            short = room.wanted_free(disk, self._rules) - disk.free_bytes
            if short > 0:
                holdings = self._holdings([place for place in here if place in ready])
                freed = room.level(holdings, short, room.urgent(disk, self._rules), self._trim)
                uploads = {
                    camera: size for (place, camera), size in holdings.items() if place is self._uploads
                }
                found += room.stops_for(
                    disk._replace(free_bytes=disk.free_bytes + freed),
                    self._rules,
                    uploads if self._uploads in here else None,
                    has_database=any(each.device == disk.device for each in own),
                )
        with self._work.begin() as db:
            stops.replace(db, found)
            for place in self._places:
                free = disks[place].free_bytes if place in disks else None
                about = {"free": free, "problem": self.problems.get(place.name)}
                db.execute(_REPORT, {"place": self._ids[place.name], **about})

    def _disk(self, place: Place) -> Disk | None:
        with self._reporting(place):
            return place.disk()
        return None

    def _holdings(self, places: list[Place]) -> dict[tuple[Place, str], int]:
        with self._work.begin() as db:
            return {
                (place, camera): size
                for place in places
                for camera, size in files.bytes_by_camera(db, self._ids[place.name]).items()
            }

    def _trim(self, key: tuple[Place, str], enough_bytes: float) -> int | None:
        return self._delete(*key, 2**63 - 1, enough_bytes, early=True)

    def _delete(
        self, place: Place, camera: str, last_id: int, enough_bytes: float, *, early: bool = False
    ) -> int | None:
        """The bytes that one batch has freed. None if no more can go."""
        work, place_id = self._work, self._ids[place.name]
        with self._reporting(place):
            with work.begin() as db:
                freed = files.delete_oldest(db, place, place_id, camera, last_id, enough_bytes, dry=work.dry)
            work.done.update(pictures=freed.files, bytes=freed.bytes, early=early * freed.files)
            return freed.bytes if freed.claims else None
        return None

    @contextmanager
    def _reporting(self, place: Place) -> Iterator[None]:
        """A place that is away or closed holds up no other."""
        try:
            yield
        except OSError as error:
            self.problems[place.name] = storable(str(error))
