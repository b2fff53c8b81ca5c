"""The database schema, as Alembic migrations."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Engine

from ..database import allow_pauses, lock


def migrate(engine: Engine) -> None:
    """Bring the schema up to date, in one transaction. Several processes may try at once."""
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    with engine.begin() as db:
        allow_pauses(db)
        lock(db, "migrate")
        config.attributes["connection"] = db
        command.upgrade(config, "head")
