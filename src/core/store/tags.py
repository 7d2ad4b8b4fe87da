"""The tags on conversations."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from core.domain.records import Session
from core.store import tables
from core.store.database import Tx

_tag = tables.tags.c


def sessions_with(instances: Sequence[str], name: str) -> sa.Select[int]:
    """For a filter: `session_id.in_(...)`."""
    return sa.select(_tag.session_id).where(_tag.instance.in_(instances), _tag.name == name)


def in_use(tx: Tx, instances: Sequence[str]) -> list[str]:
    return sorted(tx.execute(sa.select(_tag.name).where(_tag.instance.in_(instances)).distinct()).scalars())


def of_sessions(tx: Tx, session_ids: Iterable[int] | sa.Select[int]) -> defaultdict[int, list[str]]:
    found: defaultdict[int, list[str]] = defaultdict(list)
    query = sa.select(_tag.session_id, _tag.name).where(_tag.session_id.in_(session_ids))
    for session_id, name in sorted(map(tuple, tx.execute(query))):
        found[session_id].append(name)
    return found


def of_instance(tx: Tx, instance: str) -> defaultdict[int, list[str]]:
    return of_sessions(tx, sa.select(_tag.session_id).where(_tag.instance == instance))


def add(tx: Tx, session: Session, name: str) -> None:
    tx.execute(tables.tags.insert(), session_id=session.id, instance=session.instance, name=name)


def remove(tx: Tx, session: Session, name: str) -> None:
    tx.execute(tables.tags.delete().where(_tag.session_id == session.id, _tag.name == name))
