"""Configurations in the database, from where workers on any machine get them."""

from sqlalchemy import Connection, text

from ..schemas.config import Config
from .status.reports import CONFIGURER, report_step
from .subscribers import enrol

CONFIG_OF_RUN = "coalesce(runs.config_id, (SELECT max(id) FROM configs WHERE shared))"
"""SQL for the id of the configuration that applies to a row of `runs`: its own, the shared one, or null."""

_MOST_KEPT = 32


def store_config(db: Connection, config: Config, *, shared: bool) -> int:
    insert = text("INSERT INTO configs (shared, body) VALUES (:shared, CAST(:body AS jsonb)) RETURNING id")
    return db.execute(insert, {"shared": shared, "body": config.model_dump_json()}).scalar_one()


def share_config(db: Connection, config: Config) -> None:
    """Make this the configuration of every run that has none of its own."""
    if config != shared_config(db):
        store_config(db, config, shared=True)


def put_in_force(db: Connection, config: Config) -> None:
    """Every process reads the newest for each batch, so nothing more is needed."""
    share_config(db, config)
    enrol(db, config.subscribers)
    report_step(db, CONFIGURER)


def shared_config(db: Connection) -> Config:
    return Configs().get(db, shared_config_id(db))


def shared_config_id(db: Connection) -> int | None:
    return db.execute(text("SELECT max(id) FROM configs WHERE shared")).scalar_one()


class Configs:
    """Keeps what it has read, since a register of posts can be long and is needed for every batch."""

    def __init__(self) -> None:
        self._kept: dict[int | None, Config] = {}

    def get(self, db: Connection, config_id: int | None) -> Config:
        if config_id not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            query = text("SELECT CAST(body AS text) FROM configs WHERE id = :id")
            body = db.execute(query, {"id": config_id}).scalar()
            # During an upgrade, a later release may have stored keys that this one does not know.
            self._kept[config_id] = Config.model_validate_json(body or "{}", extra="ignore")
        return self._kept[config_id]
