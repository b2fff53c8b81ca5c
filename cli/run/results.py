"""What the rail detector made of a run."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from ...infra.results import frame_results
from ...schemas.rails import Obstacle, RailLines
from .feed import Identity


@dataclass(frozen=True, kw_only=True, slots=True)
class Ahead:
    """A forward frame's track, and what was found on and near it."""

    rails: RailLines
    obstacles: tuple[Obstacle, ...]


def tracks_ahead(db: Connection, identity: Identity) -> Iterator[tuple[int, Ahead]]:
    """By `seq`, for the frames whose track was seen."""
    for row in frame_results(db, identity.run_id, identity.camera, "rails"):
        if rails := row.measured.get("rails"):
            obstacles = tuple(map(Obstacle.model_validate, row.found))
            yield row.seq, Ahead(rails=RailLines.model_validate(rails), obstacles=obstacles)
