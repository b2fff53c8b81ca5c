"""Going on from a database that has been taken back to an earlier time."""

from sqlalchemy import Engine, text

from .. import outbox
from ..database import allow_pauses
from ..migrations import migrate

# Outside systems know alarms and defects that this database has forgotten, and must not meet their ids
# again. The step grows with the time since, so that a second restore of one backup clears the first too.
_SKIP_IDS = text("""
    SELECT setval(ids, nextval(ids) + 1000000 + 10 * CAST(greatest(0, coalesce(
        extract(epoch FROM now() - (SELECT max(stepped_at) FROM services)), 0
    )) AS bigint))
    FROM unnest(ARRAY['alarms', 'defects']) AS name, pg_get_serial_sequence(name, 'id') AS ids
""")


def resume(engine: Engine) -> int:
    """Returns the number of the last event that it has."""
    migrate(engine)
    with engine.begin() as db:
        allow_pauses(db)
        db.execute(_SKIP_IDS)
        # A login or a link may have been ended since, and no worker of that time is alive.
        for table in ("sessions", "invitations", "workers"):
            db.execute(text(f"DELETE FROM {table}"))
        db.execute(text("ANALYZE"))  # A dump has no statistics, and without them large tables are scanned.
        return outbox.last_number(db)
