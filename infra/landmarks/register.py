"""Entering, listing and removing surveyed landmarks, and each model's vectors of their pictures."""

from collections.abc import Mapping, Sequence
from uuid import UUID

import numpy as np
from sqlalchemy import Connection, insert, text

from ...schemas.config import Config
from ...schemas.landmarks import Appearances, Crop, Registered, Survey
from ..database import storable
from .tables import CropRow, LandmarkRow

DEFAULT_LINE = "main"
SIMULATED_LINES = "simulated-"
"""How the names of the demo's lines begin. Such a line is never implied."""

_LIST = text("""
    SELECT name, line, track, chainage_m, stretch, label, added_by, added_at,
        (SELECT count(*) FROM landmark_crops WHERE landmark_id = landmarks.id) AS pictures
    FROM landmarks WHERE line = coalesce(:line, line)
        AND (CAST(:track AS text) IS NULL OR track IS NULL OR lower(track) = lower(:track))
    ORDER BY line, chainage_m, stretch, name
""")
_UNDESCRIBED = text("""
    SELECT id, jpeg, box, file FROM landmark_crops WHERE id > :after
        AND NOT EXISTS (SELECT FROM landmark_appearances WHERE crop_id = id AND checksum = :checksum)
    ORDER BY id LIMIT :most
""")
_DESCRIBE = text("""
    INSERT INTO landmark_appearances SELECT id, :checksum, :vector FROM landmark_crops WHERE id = :crop
    ON CONFLICT DO NOTHING
""")
_APPEARANCES = text("""
    SELECT checksum, array_agg(name ORDER BY crop_id) AS names,
        string_agg(vector, '' ORDER BY crop_id) AS float32
    FROM landmarks JOIN landmark_crops AS crops ON landmark_id = landmarks.id
        JOIN landmark_appearances ON crop_id = crops.id
    WHERE line = :line GROUP BY checksum
""")


class RegisterError(ValueError):
    """The register cannot be changed as asked. The message says why."""


def revision(db: Connection) -> UUID:
    """It changes with anything in the register."""
    return db.execute(text("SELECT revision FROM landmark_register")).scalar_one()


def _revise(db: Connection) -> None:
    """Writers call this first, so that they also take turns."""
    db.execute(text("UPDATE landmark_register SET revision = gen_random_uuid()"))


def implied_line(db: Connection, config: Config) -> str | None:
    """The line that is meant where none is named. None if there are several."""
    if not (lines := list(config.lines)):
        query = text("SELECT min(line), max(line) FROM landmarks WHERE NOT starts_with(line, :simulated)")
        ends = db.execute(query, {"simulated": SIMULATED_LINES}).one()
        lines = list({line or DEFAULT_LINE for line in ends})
    return lines[0] if len(lines) == 1 else None


def add(
    db: Connection, survey: Survey, label: str, crops: Sequence[Crop], by: str, *, replace: bool = False
) -> None:
    _revise(db)
    if _delete(db, survey.line, survey.name, really=replace) and not replace:
        raise RegisterError(f"the line {survey.line} has a landmark {survey.name!r} already")
    row = dict(survey) | {"label": label, "added_by": storable(by)}
    landmark_id = db.execute(insert(LandmarkRow).values(row).returning(text("id"))).scalar_one()
    rows = [dict(crop) | {"landmark_id": landmark_id, "file": storable(crop.file)} for crop in crops]
    db.execute(insert(CropRow), rows)


def remove(db: Connection, line: str, name: str) -> None:
    _revise(db)
    if not _delete(db, line, storable(name), really=True):
        raise RegisterError(f"the line {line} has no landmark {name!r}")


def _delete(db: Connection, line: str, name: str, *, really: bool) -> bool:
    query = text(f"{'DELETE' if really else 'SELECT'} FROM landmarks WHERE line = :line AND name = :name")
    return db.execute(query, {"line": line, "name": name}).rowcount > 0


def list_landmarks(db: Connection, line: str | None = None, track: str | None = None) -> list[Registered]:
    """By line and chainage. A track's include those that are matched on any."""
    return [Registered(**row) for row in db.execute(_LIST, {"line": line, "track": track}).mappings()]


def undescribed(db: Connection, checksum: str, after: int, most: int) -> dict[int, Crop]:
    """The crops, by id, of which a model has given no vector yet."""
    rows = db.execute(_UNDESCRIBED, {"checksum": checksum, "after": after, "most": most})
    return {row.id: Crop(jpeg=row.jpeg, box=row.box, file=row.file) for row in rows}


def describe(db: Connection, checksum: str, vectors: Mapping[int, Sequence[float]]) -> None:
    _revise(db)
    rows = [
        {"crop": crop_id, "checksum": checksum, "vector": np.array(vector, "<f4").tobytes()}
        for crop_id, vector in vectors.items()
    ]
    db.execute(_DESCRIBE, rows)


def appearances(db: Connection, line: str) -> list[Appearances]:
    return [Appearances(**row) for row in db.execute(_APPEARANCES, {"line": line}).mappings()]


def surveys(db: Connection, line: str) -> list[Survey]:
    query = text("SELECT name, line, track, chainage_m, stretch FROM landmarks WHERE line = :line")
    return [Survey(**row) for row in db.execute(query, {"line": line}).mappings()]
