"""What must outlast an erasure or a restore, kept as keyed hashes that name nobody."""

import hmac
import json
import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TypeAlias

import sqlalchemy as sa

from core.domain.messages import MarketingChoice
from core.domain.records import Contact
from core.store import tables
from core.store.database import Tx
from core.store.ledger import Fact, Mark
from core.store.prepared import Prepared

# An instance and an alias or a key; an instance, a channel and a message's id; or a username.
Subject: TypeAlias = Sequence[str | None]

_mark, _alias = tables.marks.c, tables.aliases.c
_KEY = Prepared(sa.select(tables.mark_key.c.secret))
_ALL = sa.select(_mark.created_at, _mark.fact, _mark.digest).order_by(_mark.id)
_ABOUT = Prepared(_ALL.where(_mark.digest == sa.bindparam("digest")))
_ADD = Prepared(tables.marks.insert())


def digest(key: str, subject: Subject) -> str:
    return hmac.new(key.encode(), json.dumps(list(subject)).encode(), "sha256").hexdigest()


def key_of(tx: Tx) -> str | None:
    """None until the first mark, so that a new database is empty enough to restore into."""
    return next((row[0] for row in tx.run(_KEY)), None)


def set_key(tx: Tx, key: str) -> str:
    tx.execute(tables.mark_key.insert(), id=1, secret=key)
    return key


def add(tx: Tx, fact: Fact, subjects: Iterable[Subject], at: datetime | None = None) -> None:
    key = key_of(tx) or set_key(tx, secrets.token_hex(32))
    made = [Mark(at or tx.now, fact, digest(key, subject)) for subject in subjects]
    insert(tx, made)
    tx.marks += [(key, mark) for mark in made]


def insert(tx: Tx, marks: Iterable[Mark]) -> None:
    for mark in marks:
        tx.run(_ADD, **mark._asdict())


def latest(tx: Tx, facts: Sequence[Fact], subjects: Iterable[Subject]) -> Mark | None:
    key = key_of(tx)
    found = [Mark(*row) for one in subjects for row in tx.run(_ABOUT, digest=digest(key, one))] if key else []
    wanted = [mark for mark in reversed(found) if mark.fact in facts]
    return max(wanted, key=lambda mark: mark.created_at, default=None)


def everything(tx: Tx) -> tuple[str | None, list[Mark]]:
    return key_of(tx), [Mark(*row) for row in tx.execute(_ALL)]


def names_of(tx: Tx, contact: Contact) -> list[Subject]:
    return list(tx.execute(sa.select(_alias.instance, _alias.alias).where(_alias.contact_id == contact.id)))


def note_consent(tx: Tx, contact: Contact, *, opted_out: bool) -> None:
    add(tx, Fact.OPTED_OUT if opted_out else Fact.OPTED_IN, names_of(tx, contact))


def has_opted_out(tx: Tx, instance: str, aliases: Iterable[str]) -> bool:
    choice = latest(tx, (Fact.OPTED_OUT, Fact.OPTED_IN), [(instance, alias) for alias in aliases])
    return choice is not None and choice.fact is Fact.OPTED_OUT


def note_marketing(tx: Tx, instance: str, choice: MarketingChoice) -> None:
    """At the customer's own time, since webhooks cross. It needs no contact, and outlives one."""
    fact = Fact.NO_MARKETING if choice.stopped else Fact.MARKETING_ALLOWED
    names = [(instance, alias) for alias in choice.customer.aliases]
    add(tx, fact, names, min(choice.chosen_at or tx.now, tx.now))


def refuses_marketing(tx: Tx, contact: Contact) -> bool:
    choice = latest(tx, (Fact.NO_MARKETING, Fact.MARKETING_ALLOWED), names_of(tx, contact))
    return choice is not None and choice.fact is Fact.NO_MARKETING


def note_never_bot(tx: Tx, contact: Contact, *, never_bot: bool) -> None:
    add(tx, Fact.NEVER_BOT if never_bot else Fact.BOT_ALLOWED, names_of(tx, contact))


def is_never_bot(tx: Tx, instance: str, aliases: Iterable[str]) -> bool:
    """It is the business's note on a customer, so unlike an opt-out it goes with an erasure."""
    facts = (Fact.NEVER_BOT, Fact.BOT_ALLOWED, Fact.ERASED)
    choice = latest(tx, facts, [(instance, alias) for alias in aliases])
    return choice is not None and choice.fact is Fact.NEVER_BOT
