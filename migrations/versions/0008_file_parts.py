"""A file's bytes move to rows of their own, so that no file has to be read whole."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
PART = 3 * 2**17
media = sa.table("media", sa.column("message_id", ID), sa.column("content", sa.LargeBinary))


def upgrade() -> None:
    parts = op.create_table(
        "media_parts",
        sa.Column("message_id", ID, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("message_id", "number", name="pk_media_parts"),
        sa.ForeignKeyConstraint(
            ["message_id"], ["messages.id"], name="fk_media_parts_message_id", ondelete="CASCADE"
        ),
    )
    bind = op.get_bind()
    for message_id in bind.scalars(sa.select(media.c.message_id)).all():
        this = media.c.message_id == message_id
        content = bind.execute(sa.select(media.c.content).where(this)).scalar_one()
        # Emptied first, so that SQLite puts the parts in the pages that it frees.
        bind.execute(media.update().where(this), {"content": b""})
        for number, start in enumerate(range(0, len(content), PART)):
            row = {"message_id": message_id, "number": number, "content": content[start : start + PART]}
            bind.execute(parts.insert(), row)
    op.execute("ALTER TABLE media DROP COLUMN content")
