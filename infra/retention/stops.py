"""What is slowed or refused for lack of room, and what retention last found."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, text

from ...schemas.retention import PlaceStatus, Storage
from ..database import as_json

IN_FORCE = "renewed_at BETWEEN now() - interval '5 min' AND now() + interval '5 min'"
"""Of a row of `stops`. With no retention running, nobody would ever lift it."""

_PLACES = text("""
    SELECT name AS place, free_bytes, problem, coalesce(sum(bytes), 0) AS bytes, coalesce(
        json_agg(to_jsonb(holdings) - 'place_id' ORDER BY bytes DESC, camera) FILTER (WHERE files > 0), '[]'
    ) AS cameras
    FROM places LEFT JOIN holdings ON place_id = id GROUP BY id ORDER BY id
""")
_IDLE = text("""
    SELECT greatest(0, round(extract(epoch FROM now() - made_at), 1)) FROM milestones
    ORDER BY age_s DESC LIMIT 1
""")


class Stop(NamedTuple):
    scope: Literal["uploads", "frames"]
    camera: str
    """A camera is slowed. With none, all are refused."""
    reason: str


def replace(db: Connection, stops: Sequence[Stop]) -> None:
    db.execute(text("DELETE FROM stops"))
    adding = text("""
        INSERT INTO stops (scope, camera, reason) SELECT scope, camera, reason
        FROM json_populate_recordset(NULL::stops, CAST(:rows AS json)) ON CONFLICT DO NOTHING
    """)
    db.execute(adding, {"rows": as_json([stop._asdict() for stop in stops])})


def of_uploads(db: Connection, cameras: Collection[str]) -> dict[str, str]:
    """The reasons by camera, and under the empty name any that holds for all."""
    query = text(f"SELECT camera, reason FROM stops WHERE camera = ANY(:cameras) AND {IN_FORCE}")
    return {row.camera: row.reason for row in db.execute(query, {"cameras": ["", *cameras]})}


def storage(db: Connection) -> Storage:
    stops = db.execute(text(f"SELECT camera, reason FROM stops WHERE {IN_FORCE} ORDER BY 1, 2")).all()
    return Storage(
        idle_s=db.scalar(_IDLE),
        places=tuple(PlaceStatus(**row) for row in db.execute(_PLACES).mappings()),
        slowed=tuple(reason for camera, reason in stops if camera),
        refused=tuple(reason for camera, reason in stops if not camera),
    )
