"""What a customer's words ask of the catalogue."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from core.domain.products import Need
from core.knowledge.products import wording
from core.knowledge.products.index import ProductIndex
from core.knowledge.products.wording import key_of
from core.language.lexicon import word_set

Order = Literal["", "cheapest", "dearest"]

_BESIDE_AN_ORDER = {
    "eu",
    "vou",
    "sim",
    "entao",
    "ser",
    "por",
    "favor",
    "um",
    "uma",
    "para",
    "mim",
    "ja",
    ",",
    "!",
}


@dataclass
class Question:
    needs: list[Need] = field(default_factory=list)
    wishes: list[Need] = field(default_factory=list)  # Everyday words, which narrow only if they can.
    unknown: list[str] = field(default_factory=list)  # Words that name something, and nothing in the list.
    coded: list[int] = field(default_factory=list)
    signs: set[str] = field(default_factory=set)
    place: int = 0  # In the last list; -1 is its end.
    quantity: Decimal | None = None
    sold_by: str = ""  # The unit that `quantity` counts, if it is a weight or a length.
    labelled: bool = False  # It names a column.
    guessed: bool = False
    aside: bool = False  # It has everyday words too, which say nothing of a product.
    is_theirs: bool = False  # "Minha furadeira" is not one of ours.
    names_the_list: str = ""  # Its words for it: "cardapio", "tabela de precos".
    words: list[str] = field(default_factory=list)

    @property
    def order(self) -> Order:
        return "cheapest" if "cheapest" in self.signs else "dearest" if "dearest" in self.signs else ""

    @property
    def orders(self) -> bool:
        said = set(self.words)
        return bool(said & wording.ORDERS) and not said & {"nao", "saber", "ver", "quanto", "preco", "valor"}

    @property
    def is_empty(self) -> bool:
        return not (self.needs or self.unknown or self.coded or self.aside)

    @property
    def browses(self) -> bool:
        return bool(self.names_the_list) and not (self.says_which or self.signs)

    @property
    def says_which(self) -> bool:
        return bool(self.needs or self.unknown or self.coded or self.place)

    @property
    def is_led(self) -> bool:
        return "?" in self.words or not wording.LEADS.isdisjoint(self.words)

    @property
    def wants(self) -> bool:
        return self.orders or bool(self.quantity) or not {"preciso", "queria"}.isdisjoint(self.words)

    @property
    def is_only_an_order(self) -> bool:
        """ "Vou levar", and not "quero fazer um pedido"."""
        return self.orders and set(self.words) <= wording.ORDERS | _BESIDE_AN_ORDER


class Words:
    """A question being read. Each rule takes some words from a place on, and says how many."""

    def __init__(self, words: Sequence[str], index: ProductIndex, question: Question) -> None:
        self._words, self._keys = words, [index.own_word(key_of(word)) for word in words]
        self._index, self._question = index, question

    def _key(self, at: int) -> str:
        return self._keys[at] if 0 <= at < len(self._keys) else ""


def is_idle(word: str) -> bool:
    is_letter = len(word) == 1 and word in "aeodrnc"
    return (
        is_letter
        or word in word_set("grammar_words.txt")
        or word in wording.ASKING
        or key_of(word) in wording.ASKING
    )
