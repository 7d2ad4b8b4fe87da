"""Finds the figures of a reply that no source supports, for the thing that the reply gives them to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from core.guardrails import echoes
from core.guardrails.arithmetic import Operand, worked_out
from core.guardrails.attribution import ATTRIBUTED, Candidates, rivals
from core.guardrails.figure import MONEY, SPANS, Fact, Kind, family
from core.guardrails.naming import Names, Size, days_of, shared_by
from core.guardrails.nearness import Said, said_around
from core.guardrails.sources import STRUCK, Entry, current, entries_of
from core.guardrails.statements import Statement, stated
from core.language.terms import subjects
from core.language.tokens import clipped

MOST_DOUBT = 2.0  # It trades wrong figures that pass for right ones that are blocked.
_TURNS_IN_HAND = 3
_MOST_UNSTATED = 4
_MOST_TOTALS = 12
_MOST_FIGURES = 200  # Each is weighed against all of the knowledge's.
_THE_REST = re.compile(r"\b(?:rest|outros|saldo)")
_POINTS_BACK = re.compile(r"\b(?:[dna]?os|[dn]?es[st]es|em vez de|ao inves de|contra|do que) +$")


class Evidence(NamedTuple):
    trusted: Sequence[str]
    customer: Sequence[str] = ()  # Oldest first, and last of all the message that is being answered.
    ours: Sequence[str] = ()  # The earlier replies.
    loose: Sequence[str] = ()  # Sources whose figures are tied to no subject, such as a tool's results.

    @property
    def conversation(self) -> list[Names]:
        """Nearest first."""
        pairs = zip_longest(self.customer[::-1], self.ours[::-1], fillvalue="")
        texts = [text for pair in pairs for text in pair][: 2 * _TURNS_IN_HAND + 2]
        return [stated(clipped(text)).names for text in texts]


def ungrounded(reply: str, evidence: Evidence) -> list[str]:
    """Each unsupported figure once, as the reply writes it."""
    if not stated(reply).statements:
        return []
    lacking = _Check(reply, evidence, current(evidence.trusted)).unsupported()
    return list(dict.fromkeys(reply[s.figure.start : s.figure.end].strip(" *_") for s in lacking))


class _Check:
    def __init__(self, reply: str, evidence: Evidence, entries: Sequence[Entry]) -> None:
        self.reply, self.read, self.evidence, self.entries = reply, stated(reply), evidence, entries
        self.conversation = evidence.conversation
        # Each figure that stands, with those that it was worked out from.
        self.standing: dict[Statement, frozenset[Statement]] = {}
        self.sourced: dict[Statement, Entry] = {}

    def unsupported(self) -> list[Statement]:
        if unread := self.read.statements[_MOST_FIGURES:]:
            return list(unread)
        doubtful = []
        for statement in self.read.statements:
            if entry := self._source(statement):
                self.standing[statement], self.sourced[statement] = frozenset(), entry
            elif not self._stays_struck(statement) and not self._is_the_customers(statement):
                doubtful.append(statement)
        # A total may come before the subtotals that it adds up.
        while len(doubtful) <= _MOST_TOTALS:
            left = [s for s in doubtful if not self._is_repeated(s) and not self._follows(s)]
            if left == doubtful:
                break
            doubtful = left
        return [statement for statement in doubtful if not self._is_their_quantity(statement)]

    def _source(self, statement: Statement) -> Entry | None:
        figure = statement.figure
        for entry in (entry for text in self.evidence.loose for entry in entries_of(text)):
            if entry.holds(figure):
                return entry
        holders = [entry for entry in self.entries if entry.holds(figure)]
        if figure.kind is Kind.CLOCK and (days := days_of(statement.own)):
            holders = [
                h for h in holders if days & (days_of(h.place.own) or days_of(h.place.heading) or days)
            ]
        said = [self.reply, *self.evidence.customer[-1:], *self.evidence.ours[-1:]]
        # "8h" may be read as a span here and as a time there.
        is_comparable = family(figure) in ATTRIBUTED and any(h.kind is family(figure) for h in holders)
        if not is_comparable or not any(map(subjects, said)):
            return next(iter(holders), None)
        candidates = self._candidates(said_around(statement, self.read, self.conversation), statement)
        if candidates.doubt(np.array([entry.holds(figure) for entry in candidates.entries])) > MOST_DOUBT:
            return None
        holder = next(entry for entry in candidates.ranked() if entry.holds(figure))
        return None if self._is_for_another_size(holder, candidates.entries) else holder

    def _is_for_another_size(self, holder: Entry, entries: Sequence[Entry]) -> bool:
        """They asked for 3 a week, and the reply gives only the figure for 2, without saying so."""
        asked = Names(name for names in self.conversation[:1] for name in names if isinstance(name, Size))
        own = Names(name for name in holder.place.own if isinstance(name, Size))
        if not own or shared_by(asked | self.read.names, own):
            return False
        units = {size.unit for size in own if isinstance(size, Size)}
        wanted = Names(size for size in asked if isinstance(size, Size) and size.unit in units)
        fitting = [e for e in entries if e.section == holder.section and shared_by(wanted, e.place.own)]
        return bool(fitting) and not any(e.holds(s.figure) for e in fitting for s in self.read.statements)

    def _candidates(self, said: Said, statement: Statement) -> Candidates:
        given = Names().union(*self.conversation[1:2])
        return Candidates(statement, self.read, said, rivals(statement.figure, self.entries), given)

    def _is_repeated(self, statement: Statement) -> bool:
        """A total that has been worked out, or "os R$ 270" of a moment ago."""
        points_back = _POINTS_BACK.search(self.read.before(statement))
        for check in self._checks():
            for given, parts in check.standing.items():
                if given.figure.readings == statement.figure.readings and (parts or points_back):
                    self.standing[statement] = parts if check is self else frozenset()
                    return True
        return False

    @cached_property
    def _told(self) -> tuple[set[Fact], set[Fact]]:
        return echoes.facts_of([clipped(text) for text in self.evidence.customer])

    def _is_the_customers(self, statement: Statement) -> bool:
        (said, theirs), figure, folded = self._told, statement.figure, self.read.folded
        return (echoes.was_said(figure, said) and echoes.is_denied(figure, folded)) or (
            echoes.was_said(figure, theirs) and echoes.is_echoed(figure, folded)
        )

    def _is_their_quantity(self, statement: Statement) -> bool:
        """As in "os 5 dias saem por R$ 350": how long they want it, which a total was worked out from."""
        if statement.figure.readings[-1].kind not in SPANS:
            return False
        is_priced = any(s.figure.kind in MONEY for s in self.standing)
        is_theirs = echoes.was_said(statement.figure, self._told[0]) or any(self.standing.values())
        return is_priced and is_theirs and echoes.is_a_quantity(statement.figure, self.read.folded)

    def _stays_struck(self, statement: Statement) -> bool:
        """A price that the source strikes out may be shown only that way."""
        figure = statement.figure
        struck = any(found.start() <= figure.start < found.end() for found in STRUCK.finditer(self.reply))
        return struck and any(
            entry.holds(figure) for text in self.evidence.trusted for entry in entries_of(text)
        )

    def _follows(self, total: Statement) -> bool:
        percents = [s for s in self.standing if s.figure.kind is Kind.PERCENT and s.figure.amount]
        if total.figure.kind is Kind.PERCENT:
            is_the_rest = any(part.figure.amount + total.figure.amount == 100 for part in percents)
            return is_the_rest and bool(_THE_REST.search(total.clause))
        if total.figure.kind not in (*MONEY, *SPANS) or not total.figure.amount:
            return False
        operands = list(self._stated_operands(total))
        used = worked_out(total, self.read, operands, percents)
        if used is None and total.figure.kind in MONEY and (more := list(self._unstated(total, operands))):
            used = worked_out(total, self.read, [*operands, *more[:_MOST_UNSTATED]], percents)
        if used is not None:
            self.standing[total] = used | {total}
        return used is not None

    def _stated_operands(self, total: Statement) -> Iterator[Operand]:
        for place in sorted(self.standing, key=lambda s: abs(s.figure.start - total.figure.start)):
            if family(place.figure) is family(total.figure) and place.figure.amount:
                yield replace(self._operand(place), statement=place, parts=self.standing[place] - {place})

    def _operand(self, place: Statement) -> Operand:
        entry = self.sourced.get(place, Entry(frozenset()))
        names = place.own.union(place.shared, entry.place.own)
        return Operand(float(place.figure.amount), names, f"{place.clause} {entry.clause}", entry.sizes)

    def _unstated(self, total: Statement, operands: Sequence[Operand]) -> Iterator[Operand]:
        """What earlier replies gave, and the price of each thing that this one names without it."""
        kind, seen = total.figure.kind, {operand.amount for operand in operands}
        earlier = [
            check._operand(place)
            for check in self._checks()[1:]
            for place in reversed(check.standing)
            if place.figure.kind is kind
        ]
        said = said_around(total, self.read, self.conversation)
        priced = Names().union(*(operand.names for operand in (*operands, *earlier)))
        unpriced = (self.read.names if operands else self.read.names | said.asked) - priced
        named: list[Operand] = []
        while (
            unpriced
            and len(operands) < 2
            and rivals(total.figure, self.entries)
            and len(named) < _MOST_UNSTATED
        ):
            ranked = self._candidates(said._replace(own=unpriced), total).ranked()
            entry = next((e for e in ranked if shared_by(unpriced, e.place.own)), None)
            if entry is None:
                break
            named.append(Operand(float(entry.amount), entry.place.own, entry.clause, entry.sizes))
            unpriced -= shared_by(unpriced, named[-1].names)
        for operand in (*earlier, *named):
            if operand.amount and operand.amount not in seen:
                seen.add(operand.amount)
                yield operand

    def _checks(self) -> list["_Check"]:
        """This reply's and the earlier ones', since a price may have changed after it was given."""
        return [self, *(self._previous._checks() if self._previous else ())]

    @cached_property
    def _previous(self) -> "_Check | None":
        *before, last = None, *self.evidence.ours[-_TURNS_IN_HAND:]
        if last is None:
            return None
        evidence = self.evidence._replace(
            customer=self.evidence.customer[:-1], ours=list(filter(None, before))
        )
        check = _Check(clipped(last), evidence, self.entries)
        check.unsupported()
        return check
