"""The business's own facts about a customer."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("contacts", sa.Column("fields", sa.JSON(none_as_null=True)))
    op.create_index("ix_contacts_instance_id", "contacts", ["instance", "id"])
