"""What a database holds, read with no help from the code under test."""

from contextlib import contextmanager

import sqlalchemy as sa

from core.store.database import create_engine


@contextmanager
def engine_of(url):
    engine = create_engine(url)
    try:
        yield engine
    finally:
        engine.dispose()


def contents(url):
    """Each table's rows, in an order that does not depend on the database's collation."""
    found, metadata = {}, sa.MetaData()
    with engine_of(url) as engine, engine.connect() as connection:
        metadata.reflect(connection, only=lambda name, _: not name.startswith(("procrastinate", "alembic")))
        for name, table in metadata.tables.items():
            # SQL's NULL and JSON's null both read as None.
            nulls = [column.is_(None).label(f"{column.name} is null") for column in table.c]
            rows = connection.execute(sa.select(table, *nulls)).mappings()
            found[name] = sorted(
                map(dict, rows), key=lambda row: [row[key.name] for key in table.primary_key]
            )
    return found
