"""What a number in a question is: a limit on the price, a size, a column's value, or how many are wanted."""

import re
from decimal import Decimal

from core.domain.products import Need
from core.knowledge.products import wording
from core.knowledge.products.index import PRICE, unitless
from core.knowledge.products.question import Words, is_idle
from core.knowledge.products.wording import CONTAINERS, SIZES, UNITS, measure, number_in

_Bounds = tuple[float | None, float | None]

_ABOUT = 0.2  # How far from "uns 200 reais" a price may be.
_AT_MOST = re.compile(r"(?:ate|maximo|max|menos de|abaixo de|menor que|passe de)(?: de| uns| r)*$")
_AT_LEAST = re.compile(
    r"(?:(?P<above>mais de|acima de|maior que)|pelo menos|minimo|partir de)(?: de| uns| r)*$"
)
_BETWEEN = re.compile(r"(?:entre|de) (?:r )?([\d.]+) (?:e|a|ate)(?: r)?$")
_BEFORE_A_COUNT = ("quero", "levar", "levo", "fica", "ficam", "sai", "seria")
_BEFORE_A_NAME = ("o", "a", "opcao", "numero", "tamanho", "no", "na", "em", "tem", "e", "do", "da")
_OF_A_COUNT = ("preco", "valor", "total", "custo", "orcamento", "cotacao", "conta", "pedido", "compra")
_MONEY = ("real", "conto", "pila")


class Numbers(Words):
    def take(self, at: int) -> int:
        index, question, key = self._index, self._question, self._keys[at]
        after = self._key(at + 1)
        counts = after in index.measures and after not in UNITS
        value = 1 if key in ("um", "uma") and counts and after in wording.COUNTED else number_in(key)
        if value is None:
            return 0
        if self._opens_a_range(at):
            return 1  # Its other end reads both.
        if after in ("x", "vez") and self._key(at - 1) in ("em", "ate"):
            return 2
        bounds, unit = self.bounds(at, value), UNITS.get(after)
        if unit and after in SIZES and measure(1, unit)[0] not in index.measures and after in index:
            unit = None  # "Quero 2 G".
        label = self._label_before(at)
        if counts or (label and not unit):
            low, high = bounds or (value, value)
            question.needs.append(Need(unit=after if counts else label, low=low, high=high))
        elif unit:
            self._measured(at, value, unit, bounds)
        elif bounds or after in _MONEY or self._key(at - 1) == "r":
            low, high = bounds or (value * (1 - _ABOUT), value * (1 + _ABOUT))
            question.needs.append(Need(unit=PRICE, low=low, high=high))
        elif self._is_quantity(at, value):
            question.quantity = Decimal(key)
            return 2 if (after == "x" and self._key(at + 2) == "de") or self._is_container(at + 1) else 1
        else:
            question.needs.append(Need((key,)))
        return 2 if counts or unit else 1

    def _measured(self, at: int, value: float, unit: str, bounds: _Bounds | None) -> None:
        question, (base, size) = self._question, measure(value, unit)
        if bounds:
            low, high = (None if end is None else measure(end, unit)[1] for end in bounds)
            question.needs.append(Need(unit=base, low=low, high=high))
            return
        need = Need((unitless(value),), base, size, size)
        is_an_amount = (
            self._key(at + 2) in ("de", "do", "da", "desse") or self._key(at - 1) in _BEFORE_A_COUNT
        )
        if is_an_amount and not question.needs and "/" not in self._keys[at]:
            # "2 kg de picanha" is an amount, and "5 kg de arroz" may be one bag.
            question.quantity, question.sold_by = Decimal(self._keys[at]), unit
            question.wishes.append(need)
        else:
            question.needs.append(need)

    def bounds(self, at: int, value: float) -> _Bounds | None:
        before, after = " ".join(self._keys[max(0, at - 5) : at]), " ".join(self._words[at + 1 : at + 4])
        plain = " ".join(self._words[max(0, at - 5) : at])
        if between := _BETWEEN.search(before):
            return float(between[1]), value
        if least := _AT_LEAST.search(plain):
            return value + 0.001 * bool(least["above"]), None
        if _AT_MOST.search(plain) or "no maximo" in after:
            return None, value
        is_open = "ou mais" in after or (after.startswith("+ ") and self._key(at + 2) in wording.COUNTED)
        return (value, None) if is_open else None

    def _opens_a_range(self, at: int) -> bool:
        before = self._key(at - 1 - (self._key(at - 1) == "r"))
        other = self._key(at + 2 + (self._key(at + 2) == "r"))
        return before in ("entre", "de") and self._key(at + 1) in ("e", "a", "ate") and other[:1].isdigit()

    def _label_before(self, at: int) -> str:
        """As in "aro 29" and "condomínio até 300"."""
        skipped = ("de", "ate", "r", "no", "maximo", "abaixo", "menos", "acima", "mais")
        place = next((p for p in range(at - 1, -1, -1) if self._words[p] not in skipped), -1)
        key, count = self._key(place), self._key(place - 1)
        is_taken = count[:1].isdigit() or count in ("um", "uma")
        is_label = key in self._index.measures and key in self._index.labels and key not in wording.COUNTED
        return key if is_label and not is_taken and key not in ("preco", "valor") else ""

    def _is_container(self, at: int) -> bool:
        """Unless it is the product: "2 caixas d'água"."""
        return self._key(at) in CONTAINERS and self._key(at) not in self._index.heads

    def _describes(self, at: int) -> bool:
        """As in "a normal de 750" and "o pacote grande, de 5", and not "o preço de 4"."""
        said = [key for key in self._keys[: at - 1] if key.isalnum()][-4:]
        counts = any(key in _OF_A_COUNT or key.startswith("precis") for key in said[-1:])
        is_last = not self._key(at + 1).isalpha() or is_idle(self._key(at + 1))
        return not counts and not {"o", "a"}.isdisjoint(said[:-1] if is_last else said[-2:-1])

    def _is_quantity(self, at: int, value: float) -> bool:
        question, before = self._question, self._key(at - 1)
        if not value or not value.is_integer() or "/" in self._keys[at] or question.quantity:
            return False
        if self._key(at + 1) in wording.EDITIONS and before in ("o", "a", "do", "da"):
            return False  # "O 15 Pro".
        if self._key(at + 1) == "desse" or before in _BEFORE_A_COUNT:
            return True
        if self._keys[at] in self._index.heads:
            return False
        if question.needs or question.coded:
            return self._is_container(at + 1) and (before == "," or self._keys[at] not in self._index)
        if before == "de" and self._describes(at):
            return False
        is_named = before in _BEFORE_A_NAME
        is_priced = before == "de" and self._key(at - 2) in ("o", "a", "no", "na", "tem", "e", "desse")
        thing = self._key(at + 1 + (self._key(at + 1) in ("de", "do", "da") and not is_named))
        follows = thing.isalpha() and not is_idle(thing)
        return not question.unknown and (follows or not (is_named or is_priced or not at))
