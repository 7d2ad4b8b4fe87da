"""The turns that were flagged for someone to look at. Simulated ones are left out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum

import sqlalchemy as sa

from core.domain.errors import NotFound
from core.domain.records import Message
from core.domain.states import Flag
from core.store import rows, tables
from core.store.database import Row, Tx

_t = tables.turns.c
_FLAGGED = _t.flags.is_not(None) & ~_t.simulated


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"


def flagged(
    tx: Tx, instance: str, mark: Mark | None, flag: Flag | None, before: int | None, most: int
) -> list[Row]:
    """Newest first. No `mark` means those that nobody has reviewed."""
    query = tables.turns.select().where(_t.instance == instance, _FLAGGED, _t.review == mark)
    if flag:
        query = query.where((" " + _t.flags + " ").contains(f" {flag} ", autoescape=True))
    if before:
        query = query.where(_t.id < before)
    return list(tx.execute(query.order_by(_t.id.desc()).limit(most)))


def counts(tx: Tx, instance: str) -> Counter[tuple[Mark | None, Flag | None]]:
    """Turns by mark and flag. Under no flag is the mark's total, since a turn may have several."""
    query = sa.select(_t.review, _t.flags, sa.func.count()).where(_t.instance == instance, _FLAGGED)
    totals: Counter[tuple[Mark | None, Flag | None]] = Counter()
    for mark, flags, count in tx.execute(query.group_by(_t.review, _t.flags)):
        for flag in (None, *map(Flag, flags.split())):
            totals[Mark(mark) if mark else None, flag] += count
    return totals


def turn(tx: Tx, turn_id: int) -> Row:
    query = tables.turns.select().where(_t.id == turn_id, _FLAGGED)
    found = tx.execute(query).first() if 0 < turn_id < 2**63 else None
    if found is None:
        raise NotFound("Este turno não está na revisão.")
    return found


def exchanges(tx: Tx, turns: Sequence[Row]) -> defaultdict[int | None, list[Message]]:
    """Each turn's own messages: those it read and those it wrote."""
    m = rows.messages.c
    query = rows.messages.select.where(
        m.session_id.in_({row.session_id for row in turns}), m.turn_id.in_([row.id for row in turns])
    )
    found: defaultdict[int | None, list[Message]] = defaultdict(list)
    for message in rows.messages.all(tx, query.order_by(m.id)):
        found[message.turn_id].append(message)
    return found


def set_mark(tx: Tx, turn_id: int, mark: Mark | None, operator: str) -> None:
    update = tables.turns.update().where(_t.id == turn_id)
    tx.execute(update, review=mark and mark.value, reviewed_by=operator if mark else None)
