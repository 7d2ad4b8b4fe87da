"""All that is stored about one session, and what the business knew while it went on."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.domain.messages import Direction
from core.domain.records import Contact, Message, Notice, Session
from core.domain.trace import Start
from core.store import configuration, listings, rows, tables
from core.store.database import Row, Tx


@dataclass(frozen=True)
class Recording:
    session: Session
    contact: Contact
    messages: list[Message]  # With the operators' timeline.
    turns: list[Row]  # Without the superseded ones, which had no effect.
    notices: dict[int, Notice]
    last_heard: datetime | None  # When the customer last wrote before this session.
    revisions: list[Row]  # Of every package, oldest first.
    file_digests: dict[str, str | None]

    @property
    def start(self) -> Start:
        return (self.turns[0].trace.start if self.turns else None) or Start()

    def knowledge_at(self, moment: datetime) -> dict[str, str | None]:
        """None for a package that was switched off. The first import counts from the beginning."""
        return {
            row.package_id: row.content if row.active else None
            for row in self.revisions
            if row.created_at < moment or row.created_at == self.revisions[0].created_at
        }


def load(tx: Tx, session: Session) -> Recording:
    t, m, r = tables.turns.c, rows.messages.c, tables.package_revisions.c
    own_turns = tables.turns.select().where(t.session_id == session.id, ~t.superseded)
    turns = list(tx.execute(own_turns.order_by(t.id)))
    notice_ids = {turn.trace.notice for turn in turns if turn.trace.notice}
    earlier = (
        m.contact_id == session.contact_id,
        m.session_id < session.id,
        m.direction == Direction.INBOUND,
    )
    return Recording(
        session,
        rows.contacts.get(tx, session.contact_id),
        listings.transcript(tx, session.id, internal=True),
        turns,
        {key: rows.notices.get(tx, key) for key in notice_ids},
        tx.execute(sa.select(sa.func.max(m.sent_at)).where(*earlier)).scalar(),
        list(
            tx.execute(tables.package_revisions.select().where(r.instance == session.instance).order_by(r.id))
        ),
        {row.id: row.file_digest for row in configuration.package_rows(tx, session.instance)},
    )
