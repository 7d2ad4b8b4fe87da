"""The rows that answer one question, or the nearest ones, which are never passed off as it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from heapq import nsmallest
from itertools import zip_longest

from core.domain.products import Need, Shown
from core.knowledge.products.index import NAME, ON_SALE, PRICE, ProductIndex, Rows, unitless
from core.knowledge.products.parsing import question_of, words_of
from core.knowledge.products.question import Order, Question
from core.knowledge.products.wording import COUNTED, PETS, key_of, number_in, pieces

MOST_LISTED = 5
_ANYTHING = {"algo", "coisa", "produto", "produtos"}
_VARIANTS = {"colour", "size"}
_FEW = 200  # Rows whose names may be read one by one.
_ROUNDED = 0.05  # Customers ask for 10 kg of what comes in 10,1.
_OF_THE_SAME = {"da", "do", "de", "em", "na", "no", "com", "sem", "para"}


@dataclass(frozen=True)
class Hit:
    rows: tuple[int, ...]
    needs: tuple[Need, ...] = ()
    exact: bool = True
    more: bool = False
    order: Order = ""
    page: int = 0
    whole: bool = False  # Every need is met, though some word of the question may be unknown.
    points: bool = False  # At rows of the last list, which stays the one that "o outro" means.


def _goes_on(question: Question) -> bool:
    """ "E da Makita?" asks for the same thing, and "e o martelo?" for another."""
    return (
        question.words[:1] == ["e"]
        and len(question.words) < 7
        and not _OF_THE_SAME.isdisjoint(question.words[1:2])
    )


def _bare_number(need: Need) -> float | None:
    return number_in(need.keys[0]) if need.keys and not need.unit else None


def _in_the_same_unit(new: Sequence[Need], old: Sequence[Need]) -> list[Need]:
    """After "a de 3 kg", "e a de 10?" means kilos."""
    measured = [need for need in old if need.unit and need.keys]
    value = _bare_number(new[0]) if len(new) == len(measured) == 1 else None
    if not value or not (said := float(measured[0].keys[0][1:])):
        return list(new)
    size = round(value * (measured[0].low or 0) / said, 6)
    return [Need((unitless(value), *new[0].keys), measured[0].unit, size, size)]


def _rounded(need: Need) -> Need:
    if not (need.keys and need.low and need.high):
        return need
    return replace(need, low=need.low * (1 - _ROUNDED), high=need.high * (1 + _ROUNDED))


class Search:
    def __init__(self, index: ProductIndex, today: date, shown: Shown | None = None) -> None:
        self._index, self._today, self._shown = index, today, shown or Shown()
        self._prices = index.prices(today)
        self._listed, self._picked = self._places(self._shown.listed), self._places(self._shown.picked)

    def answer(self, question: Question) -> Hit | None:
        if question.coded:
            rows = set(question.coded)
            narrowed = self._all(question.needs, rows)
            exact = bool(narrowed) and not question.unknown
            return replace(self._page(narrowed or rows, (), question, exact=exact), whole=bool(narrowed))
        if self._listed and not self.head(question.needs) and (hit := self._follow(question)):
            return hit
        return self._find(question)

    def head(self, needs: Iterable[Need]) -> Need | None:
        """The one that says what kind of thing is wanted."""
        heads = (need for need in needs if any(key in self._index.heads for key in need.keys))
        return next((need for need in heads if self._index.kind_of(need) not in _VARIANTS), None)

    def in_hand(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys([*self._picked, *self._listed]))[:MOST_LISTED]

    def _find(self, question: Question) -> Hit | None:
        needs = question.needs
        anchor = self.head(needs) or next((need for need in needs if self._is_a_name(need)), None)
        describes = any(n.unit not in ("", PRICE) or (n.keys and number_in(n.keys[0]) is None) for n in needs)
        if not anchor and (question.unknown or not describes):
            return None
        if rows := self._all(needs):
            rows, is_it = self._best(rows, question)
            exact = is_it and not question.unknown and not question.guessed
            return replace(
                self._page(rows, needs, question, exact=exact), whole=is_it and not question.guessed
            )
        # Whom it is for says less than its name or brand, even where "Gatos" is a category.
        by_weight = sorted(
            needs, key=lambda n: (not PETS.isdisjoint(n.keys), n is not anchor, n.unit == PRICE)
        )
        return self._nearest(by_weight, question.wishes)

    def _nearest(self, needs: Sequence[Need], wishes: Sequence[Need] = ()) -> Hit | None:
        rows: Rows = set()
        kept = []
        for need in needs:
            for tried in (need, _rounded(need)):
                if narrowed := self._all([tried], rows or None):
                    rows = narrowed
                    kept.append(tried)
                    break
        if not rows:
            return None
        rows = self._best(rows, Question(kept, list(wishes)))[0]
        by_price = any(need.unit == PRICE and need.high for need in needs)
        return Hit(self._first(rows, "cheapest" if by_price else "")[:3], tuple(kept), exact=False)

    def _follow(self, question: Question) -> Hit | None:
        shown, signs, listed = self._shown, question.signs, self._listed
        if "code" in signs:
            return None
        if pointed := self._pointed(question):
            return Hit(pointed, shown.needs, points=True)
        if question.needs:
            return self._refine(question)
        if question.unknown:
            asks_a_variant = _goes_on(question) or ("this" in signs and question.words[0] == "tem")
            return Hit(self.in_hand(), shown.needs, exact=False, points=True) if asks_a_variant else None
        # A list of several things, or of near matches, is all that there is to compare.
        every = self._best(self._all(shown.needs), Question(list(shown.needs)))[0] if shown.needs else set()
        every = every or set(listed)
        if question.order:
            return replace(self._page(every, shown.needs, question), points=True)
        others = tuple(at for at in listed if at not in self._picked)
        if "other" in signs and others and self._picked:
            return Hit(others, shown.needs, points=True)
        if signs & {"other", "more"}:
            return self._further(every)
        return Hit(self._picked or listed, shown.needs, points=True)

    def _further(self, every: Rows) -> Hit:
        shown = self._shown
        start = (shown.page + 1) * MOST_LISTED
        if rows := self._first(every, "", start + MOST_LISTED)[start:]:
            return Hit(rows, shown.needs, more=len(every) > start + MOST_LISTED, page=shown.page + 1)
        head = self.head(shown.needs)
        kin = self._best(self._all([head]), Question([head]))[0] - every if head else set()
        if head and kin:
            return Hit(self._first(kin, ""), (head,), more=len(kin) > MOST_LISTED)
        return Hit((), shown.needs, points=True)

    def _pointed(self, question: Question) -> tuple[int, ...]:
        """By its place, its price, or a column of the one in hand."""
        listed, needs = self._listed, question.needs
        if question.place:
            return listed[question.place - 1 :][:1] if question.place > 0 else listed[-1:]
        if self._picked and needs and all(n.keys[:1] and n.keys[0] in self._index.labels for n in needs):
            return self._picked if "?" in question.words else ()
        if len(needs) != 1 or question.unknown:
            return ()
        need = needs[0]
        is_about = need.unit == PRICE and need.low and need.high
        value = ((need.low or 0) + (need.high or 0)) / 2 if is_about else number_in("".join(need.keys[:1]))
        if not value:
            return ()
        if value in range(1, len(listed) + 1) and len(listed) > 1 and "de" not in question.words:
            return (listed[int(value) - 1],)
        if self._all(needs, set(listed)) and not is_about:
            return ()
        return tuple(at for at in listed if abs(self._prices.values[at] - value) < 1)

    def _refine(self, question: Question) -> Hit | None:
        """Asks the last search again, with these needs beside the old, or in place of those of their kind."""
        index, old = self._index, self._shown.needs
        new, is_sure = _in_the_same_unit(question.needs, old), not (question.unknown or question.guessed)
        kinds = set(map(index.kind_of, (*new, *question.needs)))
        # The 40 that was asked for is the row's 40 cm, so another number replaces that too.
        replaced = {unitless(n) for need in old if index.kind_of(need) in kinds and (n := _bare_number(need))}
        within = self._all(new, set(self._listed)) if is_sure and {"o", "a"} & set(question.words[:3]) else ()
        if within and (not self._picked or (len(within) == 1 and not kinds & _VARIANTS)):
            return replace(self._page(set(within), old, question), points=True)
        is_another = any(map(self._is_a_name, new)) and "this" not in question.signs
        stands_alone = len(new) > 1 or ON_SALE in kinds or not _ANYTHING.isdisjoint(question.words)
        is_tied = question.words[0] == "e" or "this" in question.signs
        stays = (not is_another or _goes_on(question)) and (is_tied or not stands_alone)
        is_a_variant = stays and not is_another and kinds.isdisjoint({PRICE, *COUNTED, *index.column_names})
        own, head = self._own_needs() if is_a_variant else [], self.head(old)
        for base in filter(None, (own, old)):
            what = self.head(base)
            kept = [need for need in base if need is what or index.kind_of(need) not in kinds]
            kept = [need for need in kept if replaced.isdisjoint(need.keys)]
            for needs in ([*base, *new], [*kept, *new]):
                if rows := self._all(needs):
                    rows = self._best(rows, Question(needs, question.wishes))[0]
                    return self._page(rows, needs, question, exact=is_sure and not (own and base is old))
        if not stays or question.unknown:
            return None
        return self._nearest([head, *new, *old] if head else [*new, *(own or old)])

    def _own_needs(self) -> list[Need]:
        """The one in hand, as if the customer had described it: "tem G?" asks for that shirt."""
        if len(self._picked) != 1:
            return []
        index, row = self._index, self._index.rows[self._picked[0]]
        named = question_of(words_of(row.name, index), index).needs
        told = (
            need for _, text in row.details[:8] for need in question_of(words_of(text, index), index).needs
        )
        asked = (need for need in self._shown.needs if index.kind_of(need) in index.column_names - {NAME})
        needs = [*named, *asked, *(need for need in told if index.kind_of(need) in _VARIANTS)]
        return [need for need in needs if self._all([need], set(self._picked))]

    def _all(self, needs: Iterable[Need], among: Rows | None = None) -> Rows:
        for need in needs:
            rows = self._index.having(need, self._today)
            among = rows if among is None else among & rows
            if not among:
                break
        return among or set()

    def _best(self, rows: Rows, question: Question) -> tuple[Rows, bool]:
        """Those that are the thing, before those that only mention it, and whether any is the thing."""
        index, needs, head = self._index, question.needs, self.head(question.needs)
        first = head or next(iter(needs), Need())
        if head:
            rows = rows & set().union(*(index.heads.get(k, ()) for need in needs for k in need.keys)) or rows
        accessories = set().union(*(index.purposes.get(key, ()) for key in first.keys))
        is_it = bool(rows - accessories) or "para" in question.words
        rows = rows - accessories or rows
        for need in (need for need in needs if any(key in index.mentions for key in need.keys)):
            rows = rows & index.having(need, self._today, mentions=False) or rows
        for wish in question.wishes:
            rows = rows & index.having(wish, self._today) or rows
        return rows, is_it

    def _page(self, rows: Rows, needs: Sequence[Need], question: Question, *, exact: bool = True) -> Hit:
        values, order = self._prices.values, question.order
        if order and exact and (for_sale := (rows - self._index.sold_out) & self._prices.priced):
            first = self._first(for_sale, order)
            return Hit(tuple(at for at in first if values[at] == values[first[0]]), tuple(needs), order=order)
        if exact and 1 < len(rows) <= _FEW and (named := self._named(rows, question)):
            rows = named
        by_price = order or ("cheapest" if any(need.unit == PRICE for need in needs) else "")
        return Hit(self._first(rows, by_price), tuple(needs), exact, more=exact and len(rows) > MOST_LISTED)

    def _named(self, rows: Rows, question: Question) -> Rows:
        """Whoever gives a whole name, such as "X-Bacon", does not mean "X-Bacon duplo"."""
        said = {key for need in question.needs for key in need.keys} | set(map(key_of, question.words))
        names = {at: set(map(key_of, pieces(self._index.rows[at].name))) for at in rows}
        whole = {at for at, name in names.items() if name <= said | _OF_THE_SAME}
        return whole if all(len(names[at]) > 1 for at in whole) or question.quantity else set()

    def _first(self, rows: Rows, order: Order, most: int = MOST_LISTED) -> tuple[int, ...]:
        """What can be bought comes first, and then the spreadsheet's own order."""
        values, gone = self._prices.values, rows & self._index.sold_out
        there, unpriced = rows - gone, rows - self._prices.priced
        sign = -1 if order == "dearest" else 1
        first = nsmallest(most, there - unpriced, key=(lambda at: (sign * values[at], at)) if order else None)
        if not order and MOST_LISTED < len(there - unpriced) <= _FEW:
            first = self._in_turns(there - unpriced)[:most]
        return (*first, *nsmallest(most, there & unpriced), *nsmallest(most, gone))[:most]

    def _in_turns(self, rows: Rows) -> list[int]:
        """One of each name at a time, so that five sizes of one shoe do not hide the other shoes."""
        by_name: dict[str, list[int]] = {}
        for at in sorted(rows):
            by_name.setdefault(self._index.rows[at].name, []).append(at)
        return [at for turn in zip_longest(*by_name.values()) for at in turn if at is not None]

    def _is_a_name(self, need: Need) -> bool:
        is_word = any(key in self._index.named and key.isalpha() and len(key) > 2 for key in need.keys)
        return (
            is_word and self._index.kind_of(need) not in _VARIANTS and need.keys[0] not in self._index.labels
        )

    def _places(self, keys: Iterable[str]) -> tuple[int, ...]:
        """None, once one of them has left the list: "o segundo" would then mean another."""
        places = [self._index.places.get(key) for key in keys]
        return () if None in places else tuple(at for at in places if at is not None)
