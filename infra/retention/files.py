"""The account of Lineside's own pictures. Only a file that a frame on record has named is ever deleted."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, text

from ..database import as_json
from .places import Place
from .wanted import IN_WORK, WANTED

BATCH = 500

_UNNOTED = text(f"""
    SELECT id, uri, sha256, (SELECT camera FROM parts WHERE id = part_id) AS camera FROM frames
    WHERE id > :noted AND id <= :last ORDER BY id LIMIT {BATCH}
""")
_NOTE = text("""
    WITH noted AS (
        INSERT INTO files (place_id, frame_id, camera, name, stamp, bytes)
        SELECT :place, frame_id, camera, name, stamp, bytes
        FROM json_populate_recordset(NULL::files, CAST(:rows AS json)) RETURNING camera, bytes
    ), moved AS (UPDATE places SET noted_id = :noted WHERE id = :place)
    INSERT INTO holdings (place_id, camera, files, bytes)
    SELECT :place, camera, count(*), sum(bytes) FROM noted GROUP BY camera
    ON CONFLICT (place_id, camera) DO UPDATE
        SET files = holdings.files + excluded.files, bytes = holdings.bytes + excluded.bytes
""")
_LOOSE = "place_id = :place AND NOT held AND frame_id <= :last"
_WITH_DUE = text(f"""
    SELECT camera FROM holdings WHERE place_id = :place AND (
        SELECT frame_id FROM files WHERE camera = holdings.camera AND {_LOOSE}
        ORDER BY camera, held, frame_id LIMIT 1
    ) IS NOT NULL
""")
_OLDEST = text(f"""
    SELECT frame_id, name, stamp, bytes, uri, wanted FROM files, LATERAL (
        SELECT uri, {WANTED} AS wanted FROM frames WHERE id = frame_id AND NOT {IN_WORK} OFFSET 0
    ) AS frame WHERE camera = :camera AND {_LOOSE} ORDER BY camera, held, frame_id LIMIT :most
""")
_SETTLE = text("""
    WITH kept AS (
        UPDATE files SET held = true WHERE place_id = :place AND frame_id = ANY(:held) RETURNING bytes
    ), gone AS (
        DELETE FROM files WHERE place_id = :place AND frame_id = ANY(:gone) RETURNING bytes
    )
    UPDATE holdings SET files = files - (SELECT count(*) FROM gone),
        bytes = bytes - (SELECT coalesce(sum(bytes), 0) FROM gone),
        held_bytes = held_bytes + (SELECT coalesce(sum(bytes), 0) FROM kept)
    WHERE place_id = :place AND camera = :camera
""")
_CLAIMED = text("""
    SELECT name FROM unnest(CAST(:names AS text[]), CAST(:uris AS text[])) AS given(name, uri)
    WHERE EXISTS (SELECT FROM files WHERE name = given.name AND place_id + 0 = :place OFFSET 0)
        OR uri IN (SELECT uri FROM frames WHERE id > :noted)
""")
_RELEASE = text(f"""
    WITH released AS (
        UPDATE files SET held = false WHERE ctid = ANY(ARRAY(
            SELECT own.ctid FROM holdings, LATERAL (
                SELECT ctid FROM files WHERE place_id = holdings.place_id AND camera = holdings.camera
                    AND held AND NOT (SELECT {WANTED} FROM frames WHERE id = frame_id) OFFSET 0
            ) AS own WHERE held_bytes > 0
        )) RETURNING place_id, camera, bytes
    )
    UPDATE holdings SET held_bytes = held_bytes - freed.bytes
    FROM (SELECT place_id, camera, sum(bytes) AS bytes FROM released GROUP BY 1, 2) AS freed
    WHERE (holdings.place_id, holdings.camera) = (freed.place_id, freed.camera)
""")


class Freed(NamedTuple):
    claims: int
    """How many rows were dealt with. 0 if the camera has nothing more that may go."""
    files: int
    bytes: int


def enrol(db: Connection, places: Sequence[Place]) -> dict[str, int]:
    """Their ids by name. A place that is no longer Lineside's is forgotten, and its files stay."""
    names = {"names": [place.name for place in places]}
    db.execute(text("DELETE FROM places WHERE name <> ALL(:names)"), names)
    db.execute(text("DELETE FROM holdings WHERE files = 0"))
    adding = "INSERT INTO places (name) SELECT unnest(CAST(:names AS text[])) EXCEPT SELECT name FROM places"
    db.execute(text(adding), names)
    return {row.name: row.id for row in db.execute(text("SELECT name, id FROM places"))}


def note(db: Connection, place: Place, place_id: int, last_id: int) -> bool:
    """Enter the next frames' files, up to the frame `last_id`. Returns whether more may follow."""
    frames = db.execute(_UNNOTED, {"noted": _noted_id(db, place_id), "last": last_id}).all()
    named = [(frame, name) for frame in frames if (name := place.name_of(frame.uri, frame.sha256))]
    facts = place.look([name for _, name in named])
    rows = [
        {"frame_id": frame.id, "camera": frame.camera, "name": name, **facts[name]._asdict()}
        for frame, name in named
        if name in facts
    ]
    if frames:
        db.execute(_NOTE, {"place": place_id, "rows": as_json(rows), "noted": frames[-1].id})
    return len(frames) == BATCH


def cameras_with_due(db: Connection, place_id: int, last_id: int) -> list[str]:
    return list(db.scalars(_WITH_DUE, {"place": place_id, "last": last_id}))


def bytes_by_camera(db: Connection, place_id: int) -> dict[str, int]:
    query = text("SELECT camera, bytes FROM holdings WHERE place_id = :place AND files > 0")
    return {row.camera: row.bytes for row in db.execute(query, {"place": place_id})}


def delete_oldest(
    db: Connection, place: Place, place_id: int, camera: str, last_id: int, enough_bytes: float, *, dry: bool
) -> Freed:
    """One batch. The rows go in the caller's transaction, so after a crash a missing file is met again."""
    own = {"place": place_id, "camera": camera}
    gone, held, total = [], [], 0
    for row in db.execute(_OLDEST, own | {"last": last_id, "most": BATCH}).all():
        if total >= enough_bytes:
            break
        (held if row.wanted else gone).append(row)
        total += 0 if row.wanted else row.bytes
    ids = {"held": [row.frame_id for row in held], "gone": [row.frame_id for row in gone]}
    db.execute(_SETTLE, own | ids)
    doomed = {row.name: row for row in gone}
    if doomed and not place.takes_uploads:
        asked = {"names": list(doomed), "uris": [row.uri for row in doomed.values()]}
        for name in db.scalars(_CLAIMED, asked | {"place": place_id, "noted": _noted_id(db, place_id)}):
            del doomed[name]
    names = place.unchanged({name: row.stamp for name, row in doomed.items()})
    if not dry:
        place.delete(names)
    return Freed(len(gone) + len(held), len(names), sum(doomed[name].bytes for name in names))


def release_unwanted(db: Connection) -> None:
    """Put the files whose alarms no longer matter back among those that may go."""
    db.execute(_RELEASE)


def _noted_id(db: Connection, place_id: int) -> int:
    """Another process may just have forgotten the place, and then there is nothing to note."""
    noted_id = db.scalar(text("SELECT noted_id FROM places WHERE id = :place"), {"place": place_id})
    return 2**63 - 1 if noted_id is None else noted_id
