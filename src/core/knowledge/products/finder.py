"""From a text to the offers that answer it. It may ask for several things, or follow up on the last ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

from core.domain.products import Product, Shown, amount
from core.knowledge.products.found import MOST_CHARACTERS, Found, Offer, fitted
from core.knowledge.products.index import ProductIndex
from core.knowledge.products.parsing import question_of, words_of
from core.knowledge.products.question import Question
from core.knowledge.products.search import MOST_LISTED, Hit, Search
from core.knowledge.products.wording import UNITS, key_of, pieces

_JOINS = ("e", ",", ";", "+", "ou", "mais", "?")
_ADDS = {"mais", "tambem", "adiciona", "acrescenta"}
_TOGETHER = {"um", "uma", "fica", "ficam", "total", "tudo", "junto", "juntos"}
_MOST_THINGS = 6
_MOST_ROWS = 8
_MOST_UNASKED = 20  # A larger one is more likely a size.


@dataclass(frozen=True)
class Asked:
    question: Question
    hit: Hit | None
    is_named: bool  # It says what kind of thing, or gives a code.


class Finder:
    def __init__(self, index: ProductIndex, today: date, shown: Shown | None = None) -> None:
        self._index, self._today, self._shown = index, today, shown or Shown()
        self._rows, self._search = index.prices(today).rows, Search(index, today, shown)

    def ask(self, text: str) -> list[Asked]:
        """One for each thing. "Romeu e Julieta" is one, since the list has it."""
        words = words_of(text, self._index)
        if len(self._shown.picked) == 1 and self._is_a_count(words):
            words = [*words, "desse"]
        whole = self._asked(words, self._search)
        is_one = whole.hit and whole.hit.exact and not whole.hit.points and len(whole.question.coded) < 2
        parts = [] if is_one else self._things(words)
        if len(parts) < 2:
            return [whole]
        asked = [self._asked(part, Search(self._index, self._today)) for part in parts]
        if any(one.question.quantity for one in asked) or _TOGETHER & set(words):
            for one in asked:
                one.question.quantity = one.question.quantity or Decimal(1)
        return asked

    def found(self, asked: Sequence[Asked]) -> Found:
        first = asked[0]
        if len(asked) == 1 and first.hit and first.hit.points and self._is_a_basket(first):
            kept = dict(zip(self._shown.picked, self._shown.quantities, strict=False))
            counts = (kept.get(self._index.keys[at]) or first.question.quantity or 1 for at in first.hit.rows)
            asked = [
                Asked(Question(quantity=Decimal(count)), replace(first.hit, rows=(at,)), True)
                for at, count in zip(first.hit.rows, counts, strict=True)
            ]
        asked = [*self._basket_so_far(asked), *asked]
        most = MOST_LISTED if len(asked) == 1 else max(1, _MOST_ROWS // len(asked))
        hits = [_cut(one.hit or Hit(()), most) for one in asked]
        each = MOST_CHARACTERS // max(1, sum(len(hit.rows) for hit in hits))
        offers = tuple(self._offer(one.question, hit, each) for one, hit in zip(asked, hits, strict=True))
        return Found(offers, answers=True, shown=self._remembered(hits, offers))

    def in_hand(self) -> Found:
        rows = [self._rows[at] for at in self._search.in_hand()]
        return Found((Offer(fitted(rows, MOST_CHARACTERS // len(rows))),)) if rows else Found()

    def described(self, offer: Offer) -> str:
        """Enough for the team to take it from the shelf, where rows differ only by size or colour."""
        row = offer.rows[0]
        varying = self._index.varying.get(row.name, ())
        variant = [
            f"{column} {text}" for column, text in row.details if column in varying and len(text) <= 30
        ]
        count = f"{amount(offer.quantity)} × " if offer.quantity else ""
        return count + ", ".join([row.title, *variant[:2]])

    def _is_a_count(self, words: Sequence[str]) -> bool:
        """A small number alone, with no list to pick from."""
        is_small = len(words) == 1 and words[0].isdigit() and int(words[0]) <= _MOST_UNASKED
        return is_small and bool(self._shown.order or len(self._shown.listed) == 1)

    def _basket_so_far(self, asked: Sequence[Asked]) -> list[Asked]:
        """ "E mais 2 de cal" adds to what was counted before."""
        first, places = asked[0], self._index.places
        if not (first.is_named and first.question.quantity and _ADDS & set(first.question.words[:3])):
            return []
        new = {at for one in asked if one.hit for at in one.hit.rows}
        kept = zip(self._shown.picked, self._shown.quantities, strict=False)
        return [
            Asked(Question(quantity=Decimal(count)), Hit((places[key],)), True)
            for key, count in kept
            if count and key in places and places[key] not in new
        ][: max(0, _MOST_THINGS - len(asked))]

    def _is_a_basket(self, asked: Asked) -> bool:
        """Several rows that are wanted together, and not as alternatives."""
        keys = tuple(self._index.keys[at] for at in asked.hit.rows) if asked.hit else ()
        return len(keys) > 1 and (
            keys == self._shown.picked or ("both" in asked.question.signs and len(keys) == 2)
        )

    def _asked(self, words: Sequence[str], search: Search) -> Asked:
        question = question_of(words, self._index)
        is_named = bool(question.coded or self._search.head(question.needs))
        return Asked(question, search.answer(question), is_named)

    def _things(self, words: Sequence[str]) -> list[list[str]]:
        """A part that names no thing of its own describes the one before it."""
        things: list[list[str]] = []
        has_a_thing = False
        for part in _parts(words):
            question = question_of(part, self._index)
            has_a_count = question.quantity or not {"um", "uma"}.isdisjoint(part[:2])
            is_counted = bool(has_a_count and (question.needs or question.unknown))
            said = [word for word in part if word.isalnum()]
            is_strange = said[:1] in (["e"], ["tem"]) and len(said) <= 3 and bool(question.unknown)
            starts = bool(question.coded or self._search.head(question.needs)) or is_counted or is_strange
            if not things or (starts and has_a_thing):
                things.append([])
            things[-1] += part
            has_a_thing |= starts
        return (
            things
            if len(things) <= _MOST_THINGS
            else [
                *things[: _MOST_THINGS - 1],
                [word for thing in things[_MOST_THINGS - 1 :] for word in thing],
            ]
        )

    def _offer(self, question: Question, hit: Hit, each: int) -> Offer:
        rows, quantity = [self._rows[at] for at in hit.rows], question.quantity
        if question.sold_by and not all(_is_sold_by(row, question.sold_by) for row in rows):
            quantity = None
        if quantity is None and not question.sold_by and hit.points and len(self._shown.quantities) == 1:
            # "Quero 3 cimentos", and then "o segundo".
            is_same = not self._shown.picked or self._shown.picked == tuple(
                self._index.keys[at] for at in hit.rows
            )
            quantity = Decimal(self._shown.quantities[0]) if is_same and self._shown.quantities[0] else None
        return Offer(fitted(rows, each), hit.exact, hit.more, hit.order, quantity)

    def _remembered(self, hits: Sequence[Hit], offers: Sequence[Offer]) -> Shown | None:
        keys, first = self._index.keys, hits[0]
        listed = tuple(keys[at] for hit in hits for at in hit.rows)
        if not listed:
            return self._shown if first.points else None
        singles = [
            (keys[hit.rows[0]], offer) for hit, offer in zip(hits, offers, strict=True) if len(hit.rows) == 1
        ]
        singles = singles if len(singles) == len(listed) else []
        counted = [offer for _, offer in singles] or (offers if len(offers) == 1 else [])
        keeps = first.points and len(first.rows) == 1
        return Shown(
            needs=first.needs if len(hits) == 1 else (),
            listed=self._shown.listed if keeps else listed,
            picked=tuple(key for key, _ in singles),
            quantities=tuple(str(offer.quantity or "") for offer in counted),
            page=self._shown.page if first.points else first.page,
            brief="; ".join(f"{self.described(o)}: {o.rows[0].price_text}" for _, o in singles if o.exact),
        )


def _parts(words: Sequence[str]) -> Iterator[list[str]]:
    start = 0
    for at, word in enumerate(words):
        if at and word in _JOINS and (word != "mais" or "".join(words[at + 1 : at + 2])[:1] in "123456789u"):
            yield list(words[start:at])
            start = at
    if words:
        yield list(words[start:])


def _cut(hit: Hit, most: int) -> Hit:
    """Never down to one, which would read as the only one."""
    return replace(hit, rows=hit.rows[: max(most, 2)], more=hit.more or len(hit.rows) > max(most, 2))


def _is_sold_by(row: Product, unit: str) -> bool:
    """It says "kg" or "metro" with no number before it, as "Picanha (kg)" does and "Arroz 5 kg" does not."""
    for text in (row.name, *(text for _, text in row.details if len(text) <= 15)):
        keys = ["", *map(key_of, pieces(text))]
        if any(UNITS.get(key) == unit and not keys[at][:1].isdigit() for at, key in enumerate(keys[1:])):
            return True
    return False
