"""Telling subscribers of the frames in which a plug-in has found something."""

from collections.abc import Sequence

from sqlalchemy import Connection, text

from ...schemas.detectors import DETECTOR_FOUND, Sighting
from ..outbox import emit
from ..runs import origin
from .jobs import Job

_SIGHTINGS = text("""
    SELECT detector, checksum AS model, name AS run, parts.camera, nullif(boot, '') AS boot, seq,
        frames.captured_at, odometer_m, found AS things
    FROM observations JOIN frames ON frames.id = frame_id JOIN parts ON parts.id = part_id
        JOIN runs ON runs.id = frames.run_id
    WHERE frame_id = ANY(:frames) AND detector = :detector AND observations.generation = :generation
    ORDER BY frame_id
""")


def announce(db: Connection, job: Job, frame_ids: Sequence[int]) -> None:
    """In the transaction that records their observations, so that each is told once."""
    values = {"frames": list(frame_ids), "detector": job.detector, "generation": job.generation}
    whence = origin(db, job.run_id)
    for row in db.execute(_SIGHTINGS, values).mappings().all():
        emit(db, DETECTOR_FOUND, row["run"], Sighting(origin=whence, **row))
