import pkgutil
from importlib import import_module

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

import lineside.infra
from lineside.infra.database import connect
from lineside.infra.migrations import migrate


def differences(engine):
    for module in pkgutil.walk_packages(lineside.infra.__path__, "lineside.infra."):
        if module.name.endswith("tables"):
            import_module(module.name)
    with engine.connect() as db:
        context = MigrationContext.configure(db, opts={"compare_server_default": True})
        return compare_metadata(context, SQLModel.metadata)


def test_the_migrations_build_exactly_the_declared_tables(blank_database_url):
    engine = connect(blank_database_url)
    assert differences(engine)
    for _ in range(2):
        migrate(engine)
    assert differences(engine) == []
    engine.dispose()
