"""The database schema, as Alembic migrations."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from ..database import allow_pauses, lock


def revisions() -> list[str]:
    """Newest first."""
    return [each.revision for each in ScriptDirectory(Path(__file__).parent).walk_revisions()]


def schema_fault(db: Connection) -> str | None:
    """Why this version cannot work on the database as it is."""
    known = revisions()
    current = MigrationContext.configure(db).get_current_revision()
    if current is not None and current not in known:
        return f"Its schema, {current}, is that of a later Lineside. Upgrade this one."
    return None if current == known[0] else "Its tables are missing or out of date. Run `lineside migrate`."


def migrate(engine: Engine) -> None:
    """Bring the schema up to date, in one transaction. Several processes may try at once."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with engine.begin() as db:
        allow_pauses(db)
        lock(db, "migrate")
        config.attributes["connection"] = db
        command.upgrade(config, "head")
