"""Test sets that have a name. Only where they lie is stored."""

from sqlalchemy import Connection, insert, text

from ...schemas.model_store import NamedTestSet
from .tables import NamedTestSetRow


def put(db: Connection, test_set: NamedTestSet) -> None:
    """In place of any of that name."""
    remove(db, test_set.name)
    db.execute(insert(NamedTestSetRow).values(test_set.model_dump(mode="json")))


def remove(db: Connection, name: str) -> bool:
    return db.execute(text("DELETE FROM test_sets WHERE name = :name"), {"name": name}).rowcount > 0


def list_sets(db: Connection) -> list[NamedTestSet]:
    return [
        NamedTestSet(**row) for row in db.execute(text("SELECT * FROM test_sets ORDER BY name")).mappings()
    ]
