"""What the rail detector and the alarm rules made of a run."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from ...infra.alarms import queries
from ...infra.results import frame_results
from ...schemas.alarms import SEVERITIES
from ...schemas.rails import Obstacle, RailLines
from ...web.report.outcome import MAX_PICTURES, Frames, RunAlarm
from .feed import Identity


@dataclass(frozen=True, kw_only=True, slots=True)
class Ahead:
    """A forward frame's track, and what was found on and near it."""

    rails: RailLines
    obstacles: tuple[Obstacle, ...]


def run_alarms(db: Connection, identity: Identity, frames: Frames) -> list[RunAlarm]:
    """Those that stand, in the order met. The most severe bring their pictures."""
    alarms = queries.list_alarms(db, "standing", run=identity.run)
    alarms.sort(key=lambda alarm: (-SEVERITIES.index(alarm.severity), alarm.first_seen_at, alarm.id))
    found: list[RunAlarm] = []
    for place, alarm in enumerate(alarms):
        evidence = queries.evidence(db, alarm)
        times = alarm.first_seen_at, alarm.last_seen_at
        seqs = [each.seq for each in evidence] or [frames.nearest(time.timestamp()) for time in times]
        picture = queries.picture(db, alarm.id) if place < MAX_PICTURES else None
        found.append(
            RunAlarm(alarm=alarm, first_seq=min(seqs), last_seq=max(seqs), evidence=evidence, picture=picture)
        )
    return sorted(found, key=lambda each: (each.first_seq, each.alarm.id))


def tracks_ahead(db: Connection, identity: Identity) -> Iterator[tuple[int, Ahead]]:
    """By `seq`, for the frames whose track was seen."""
    for row in frame_results(db, identity.run_id, identity.camera, "rails"):
        if rails := row.measured.get("rails"):
            obstacles = tuple(map(Obstacle.model_validate, row.found))
            yield row.seq, Ahead(rails=RailLines.model_validate(rails), obstacles=obstacles)
