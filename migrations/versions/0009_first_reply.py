"""What a case's first reply counts as, whatever becomes of the case afterwards."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("handoffs", sa.Column("first_team", sa.Text))
    op.add_column("handoffs", sa.Column("answered_unasked", sa.Boolean))
