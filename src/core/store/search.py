"""Finds conversations by name, phone, protocol or text, whatever the case and the accents."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from core.domain.identity import Identity
from core.domain.messages import Kind, Status
from core.domain.records import Message
from core.domain.text import fold, storable
from core.store import rows, tables
from core.store.database import Tx
from core.store.desk_lists import unindexed

MAX_QUERY = 100
MOST_WORDS = 6

_s, _c, _h, _m = tables.sessions.c, tables.contacts.c, tables.handoffs.c, tables.messages.c
_NUMBER = re.compile(r"[#+(]?[0-9][0-9 ().\-]{3,}")
_HITS_PER_SESSION = 3


def _spellings() -> dict[str, str]:
    found: defaultdict[str, str] = defaultdict(str)
    for letter in filter(str.isalpha, map(chr, range(0x100))):
        found[fold(letter)] += letter
    return dict(found)


_SPELLINGS = _spellings()


def search(tx: Tx, instances: Sequence[str], typed: str, most: int) -> dict[int, Message | None]:
    """Sessions, each with the message that matched, if one did. Protocols and people come before text."""
    typed = as_typed(storable(typed[:MAX_QUERY])).strip()
    terms = fold(typed).split()[:MOST_WORDS]
    if not terms:
        return {}
    digits = re.sub(r"\D", "", typed) if _NUMBER.fullmatch(typed) else ""
    if exact := _exact(tx, instances, typed, digits):
        return dict.fromkeys(exact[:most])
    names: sa.ColumnElement[Any] = sa.func.coalesce(_c.name, "")
    for column in (_c.profile_name, _c.company):
        names = names.concat(" ").concat(sa.func.coalesce(column, ""))
    named = _c.phone.contains(digits) if digits else holds(tx, names, terms)
    people = sa.select(_c.id).where(_c.instance.in_(instances), ~_c.simulated)
    theirs = sa.select(_s.id).where(_s.contact_id.in_(people.where(named)))
    found: dict[int, Message | None] = dict.fromkeys(
        tx.execute(theirs.order_by(_s.id.desc()).limit(most)).scalars()
    )
    written = [holds(tx, _m.text, [term]) for term in terms]
    conditions = [sa.and_(*written)]
    if len(terms) > 1 and not digits:
        # Some of the words may be the customer's name, and the rest what was said.
        called = [_m.contact_id.in_(people.where(holds(tx, names, [term]))) for term in terms]
        anyone = people.where(sa.or_(*(holds(tx, names, [term]) for term in terms)))
        each = (in_text | in_name for in_text, in_name in zip(written, called, strict=True))
        conditions.insert(0, sa.and_(_m.contact_id.in_(anyone), sa.or_(*written), *each))
    for condition in conditions:
        if len(found) < most:
            for message in _said(tx, instances, condition, most * _HITS_PER_SESSION):
                found.setdefault(message.session_id, message)
    return dict(list(found.items())[:most])


def as_typed(typed: str) -> str:
    """A phone copied from a page or from WhatsApp brings special hyphens and spaces, and invisible marks."""
    kinds = ((char, unicodedata.category(char)) for char in typed)
    return "".join({"Pd": "-", "Zs": " ", "Cf": ""}.get(kind, char) for char, kind in kinds)


def _exact(tx: Tx, instances: Sequence[str], typed: str, digits: str) -> list[int]:
    """A whole protocol or phone is found by index, which spares reading every message."""
    a = tables.aliases.c
    protocol = sa.select(_h.session_id).where(
        _h.protocol == digits, unindexed(_h.instance).in_(instances), ~_h.simulated
    )
    known_as = sa.select(a.contact_id).where(
        a.instance.in_(instances), a.alias.in_(Identity.typed(typed).aliases if digits else ())
    )
    theirs = sa.select(_s.id).where(_s.contact_id.in_(known_as), ~_s.simulated).order_by(_s.id.desc())
    return [key for query in (protocol, theirs) if digits for key in tx.execute(query).scalars()]


def _said(tx: Tx, instances: Sequence[str], matches: sa.ColumnElement[bool], most: int) -> list[Message]:
    """Newest first, so that a common word is found without reading far."""
    query = rows.messages.select.where(
        matches,
        unindexed(_m.instance).in_(instances),
        _m.kind != Kind.LOG,
        _m.status != Status.SUPERSEDED,
        ~sa.select(_s.simulated).where(_s.id == _m.session_id).scalar_subquery(),
    )
    return rows.messages.all(tx, query.order_by(_m.id.desc()).limit(most))


def holds(tx: Tx, text: sa.ColumnElement[Any], terms: list[str]) -> sa.ColumnElement[bool]:
    """Neither database ignores accents by itself, so each letter becomes the set of its spellings."""
    if tx.connection.dialect.name == "sqlite":
        globs = ("".join(_set(char, f"[{char}]" if char in "*?[" else char) for char in t) for t in terms)
        return sa.and_(*(text.bool_op("GLOB")(f"*{glob}*") for glob in globs))
    patterns = ("".join(_set(char, re.escape(char)) for char in term) for term in terms)
    return sa.and_(*(text.regexp_match(pattern) for pattern in patterns))


def _set(char: str, literal: str) -> str:
    return f"[{_SPELLINGS[char]}]" if char in _SPELLINGS else literal
