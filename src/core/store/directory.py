"""Finds contacts, whether or not they ever wrote. The simulator's are never among them."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from core.domain.identity import Identity
from core.domain.records import Contact, Lead
from core.domain.text import fold, storable
from core.store import rows, tables
from core.store.database import Tx
from core.store.search import MAX_QUERY, MOST_WORDS, as_typed, holds

_c, _a = tables.contacts.c, tables.aliases.c
_PUNCTUATION = ".-/()+"  # Of a phone, a CPF or a contract, which people type with or without it.


def contacts(tx: Tx, instances: Sequence[str], typed: str, before: int | None, most: int) -> list[Contact]:
    """Newest first. Every word must be in the name, the company, the phone or a field."""
    query = rows.contacts.select.where(_c.instance.in_(instances), ~_c.simulated)
    if typed := as_typed(storable(typed[:MAX_QUERY])).strip():
        query = query.where(_matches(tx, instances, typed))
    query = query.where(_c.id < before) if before else query
    return rows.contacts.all(tx, query.order_by(_c.id.desc()).limit(most))


def _matches(tx: Tx, instances: Sequence[str], typed: str) -> sa.ColumnElement[bool]:
    # Not by path, since an older SQLite finds no key that has an accent.
    each = sa.func.json_each if tx.connection.dialect.name == "sqlite" else sa.func.json_each_text
    fields = sa.select(sa.func.aggregate_strings(each(_c.fields).table_valued("value").c.value, " "))
    text: sa.ColumnElement[Any] = sa.func.coalesce(_c.phone, "")
    for column in (_c.name, _c.profile_name, _c.company, fields.correlate(tables.contacts).scalar_subquery()):
        text = text.concat(" ").concat(sa.func.coalesce(column, ""))
    known_as = sa.select(_a.contact_id).where(
        _a.instance.in_(instances), _a.alias.in_(Identity.typed(typed).aliases)
    )
    words = fold(typed).split()[:MOST_WORDS] or [typed]
    return _c.id.in_(known_as) | sa.and_(*(_holds_word(tx, text, word) for word in words))


def _holds_word(tx: Tx, text: sa.ColumnElement[Any], word: str) -> sa.ColumnElement[bool]:
    bare = "".join(char for char in word if char not in _PUNCTUATION)
    if not any(map(str.isdigit, bare)):
        return holds(tx, text, [word])
    for mark in _PUNCTUATION:
        text = sa.func.replace(text, mark, "")
    return holds(tx, text, [bare])


def leads_of(tx: Tx, contact_id: int, most: int) -> list[Lead]:
    theirs = sa.select(tables.sessions.c.id).where(tables.sessions.c.contact_id == contact_id)
    query = rows.leads.select.where(rows.leads.c.session_id.in_(theirs))
    return rows.leads.all(tx, query.order_by(rows.leads.c.id.desc()).limit(most))
