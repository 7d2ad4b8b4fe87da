"""Follows what "o mais barato", "o de 109", "o outro" and "esse" point at."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.agents.view import View
from core.domain.text import fold
from core.knowledge.index import lines_of
from core.knowledge.passages import Passage
from core.language.acts import Reading
from core.language.numbers import NUMBER, counts, value_of
from core.language.options import named_option
from core.language.terms import spelled_out

_PRICE = re.compile(rf"r\$ ?({NUMBER})")
_CHEAPEST = re.compile(r"\bmais (?:barat|em conta|simples|basic)|\bmenor (?:preco|valor)")
_DEAREST = re.compile(r"\bmais (?:car[oa]|complet)")
_THE_OTHER = re.compile(r"\b[oa]s? outr[oa]s?\b")
_THIS_ONE = re.compile(r"\b(?:ess[ea]|est[ea]|isso|el[ea])\b")


class Priced(NamedTuple):
    price: float
    line: str
    passage: Passage

    @property
    def text(self) -> str:
        """What it is, without its price. A passage with one price is named by its heading."""
        alone = len(_PRICE.findall(fold(self.passage.text))) == 1
        return _PRICE.sub("", fold(f"{self.passage.heading} {self.line}" if alone else self.line))


def line_meant(said: Reading, view: View, among: Sequence[str] = ()) -> Priced | None:
    """Of the prices last shown, or of those that the knowledge gives for the options `among`."""
    text, memory = " ".join(spelled_out(said.text)), view.memory
    subject = view.knowledge.find(memory.subject)
    if not text or not (offers := _offers(subject, view, among)):
        return None
    if _CHEAPEST.search(text):
        return min(offers, key=lambda offer: offer.price)
    if _DEAREST.search(text):
        return max(offers, key=lambda offer: offer.price)
    shown = [o for o in offers if o.passage == subject and memory.line in (None, o.line)]
    figures = {int(count.value) for count in counts(said.text) if count.before[-1:] == ("de",)}
    fitting = [offer for offer in offers if int(offer.price) in figures]
    if _THE_OTHER.search(text):
        fitting = [offer for offer in offers if offer not in shown]
    elif not fitting and _THIS_ONE.search(text):
        fitting = shown
    return fitting[0] if len(fitting) == 1 else None


def _offers(subject: Passage | None, view: View, among: Sequence[str]) -> list[Priced]:
    if among:
        every = [offer for passage in view.knowledge.passages for offer in _priced(passage)]
        named = [offer for offer in every if named_option(offer.text, among)]
        return [
            offer for offer in named if subject and offer.passage.package_id == subject.package_id
        ] or named
    if subject is None or len(own := _priced(subject)) != 1:
        return own if subject else []
    # Neighbours are alternatives only when their headings start alike, as "Plano 300" and "Plano 500" do.
    first = spelled_out(subject.heading)[:1]
    return [o for p in view.knowledge.passages if spelled_out(p.heading)[:1] == first for o in _priced(p)[:1]]


def _priced(passage: Passage) -> list[Priced]:
    found = ((line, _PRICE.search(fold(line))) for line in lines_of(passage))
    return [Priced(float(value_of(price[1])), line, passage) for line, price in found if price]
