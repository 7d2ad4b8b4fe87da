"""What a manager's figures cover. Simulated conversations are never in it."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.store import tables, tags

_c = tables.contacts.c
WHO = (sa.func.coalesce(_c.name, _c.profile_name).label("name"), _c.company, _c.phone)


@dataclass(frozen=True)
class Scope:
    instance: str
    start: datetime
    end: datetime
    tag: str = ""

    def holds(self, moment: datetime | None) -> bool:
        return moment is not None and self.start <= moment < self.end

    def covers(self, table: sa.Table) -> sa.ColumnElement[bool]:
        """Its rows that were made in the period. A query may be run again with another `start` and `end`."""
        made = table.c.created_at
        start, end = sa.bindparam("start", self.start, made.type), sa.bindparam("end", self.end, made.type)
        return sa.and_(self.owns(table), made >= start, made < end)

    def owns(self, table: sa.Table) -> sa.ColumnElement[bool]:
        c = table.c
        real = ~c.simulated if "simulated" in c else c.contact_id.not_in(sa.select(_c.id).where(_c.simulated))
        tagged = [session_of(table).in_(tags.sessions_with([self.instance], self.tag))] if self.tag else []
        return sa.and_(c.instance == self.instance, real, *tagged)


def session_of(table: sa.Table) -> sa.ColumnElement[int]:
    return table.c.id if table is tables.sessions else table.c.session_id
