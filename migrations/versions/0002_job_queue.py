"""Procrastinate's tables, on PostgreSQL only.

They come from the installed release, and the comment on `procrastinate_jobs` names the last of that
release's own migrations. A revision that adopts a newer release applies the files after that name, so
old and new databases end up alike and this revision never has to change.
"""

from pathlib import Path

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name != "postgresql":
        return
    # Imported here, because SQLite reads this file at every start.
    from procrastinate.schema import SchemaManager

    connection.exec_driver_sql(SchemaManager.get_schema(), execution_options={"no_parameters": True})
    last = max(path.name for path in Path(SchemaManager.get_migrations_path()).glob("*.sql"))
    op.create_table_comment("procrastinate_jobs", last)
    # Fetching and deferring both look for the other jobs of one lock.
    op.create_index("ix_procrastinate_jobs_lock", "procrastinate_jobs", ["lock"])
