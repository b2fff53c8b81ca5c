"""Work possessions, which shelve the alarms of a stretch for a time."""

from sqlalchemy import Connection, text
from sqlmodel import col, insert

from ...schemas.alarms import Possession, StoredPossession
from ..database import storable
from .changes import amend, revise
from .queries import STANDS, NotThere
from .tables import PossessionRow

# Doubt never shelves: all of the alarm's time and uncertainty must lie inside, on the same line.
_COVERS = """
    kind = ANY(kinds) AND starts_at <= first_seen_at AND last_seen_at <= ends_at
    AND (possessions.line IS NULL OR possessions.line = alarms.line)
    AND (possessions.track IS NULL OR possessions.track = alarms.track)
    AND chainage_m - coalesce(uncertainty_m, 0) >= least(from_m, to_m)
    AND chainage_m + coalesce(uncertainty_m, 0) <= greatest(from_m, to_m)
"""


def covering(db: Connection, alarm_id: int) -> int | None:
    query = text(f"SELECT min(possessions.id) FROM alarms, possessions WHERE alarms.id = :id AND {_COVERS}")
    return db.execute(query, {"id": alarm_id}).scalar_one()


def shelve(db: Connection, possession: Possession, by: str, note: str = "") -> StoredPossession:
    """It applies also to the alarms that there are already."""
    row = possession.model_dump() | {"by": storable(by), "note": storable(note, 4000)}
    adding = insert(PossessionRow).values(row | {"kinds": list(possession.kinds)})
    possession_id = db.execute(adding.returning(col(PossessionRow.id))).scalar_one()
    covered = text(f"""
        SELECT alarms.id FROM alarms, possessions
        WHERE possessions.id = :id AND shelved_by IS NULL AND {STANDS} AND {_COVERS}
        ORDER BY alarms.id FOR NO KEY UPDATE OF alarms
    """)
    for alarm_id in db.execute(covered, {"id": possession_id}).scalars().all():
        amend(db, alarm_id, {"shelved_by": possession_id})
        revise(db, alarm_id, "updated", by, f"shelved by possession {possession_id}")
    return StoredPossession.model_validate(row | {"id": possession_id, "lifted_by": None})


def lift(db: Connection, possession_id: int, by: str) -> StoredPossession:
    """End it now. Whatever is still seen after that comes off the shelf."""
    ending = text("""
        UPDATE possessions SET lifted_by = CASE WHEN ends_at > now() THEN :by ELSE lifted_by END,
            starts_at = least(starts_at, now()), ends_at = least(ends_at, now())
        WHERE id = :id RETURNING *
    """)
    if (row := db.execute(ending, {"id": possession_id, "by": storable(by)}).mappings().first()) is None:
        raise NotThere(f"there is no possession {possession_id}")
    return StoredPossession(**row)


def list_possessions(db: Connection, *, ended: bool = False) -> list[StoredPossession]:
    query = text("SELECT * FROM possessions WHERE :ended OR ends_at > now() ORDER BY starts_at, id")
    return [StoredPossession(**row) for row in db.execute(query, {"ended": ended}).mappings()]
