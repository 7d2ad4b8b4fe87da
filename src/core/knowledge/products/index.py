"""Products by their words, measures, codes and prices."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from hashlib import blake2s

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.domain.products import Need, Product
from core.domain.text import fold
from core.knowledge.products.columns import is_category, is_prose
from core.knowledge.products.wording import (
    ALSO_THINGS,
    COLOURS,
    COUNTED,
    EDITIONS,
    PETS,
    SETS,
    SIZES,
    UNITS,
    compact,
    key_of,
    measure,
    number_in,
    pieces,
    sound_of,
)
from core.language.lexicon import word_set
from core.tables.cells import NO, YES, category_key, name_key

PRICE = "R$"
ON_SALE = "%"
NAME = ""  # The column that a name's words are filed under.
_NO_UNIT = "#"
_LONG_TEXT = 12  # Words.
_LONGEST_RANGE = 40
_SMALLEST_SHOE = 17
_CUT_SHORT = re.compile(r"[a-z]{3,}[bcdfgjnptv]")  # No Portuguese word ends so: "paraf", "refrig".
# Three letters may be a brand, such as "Bic", unless a full stop or a count says otherwise: "Cad. 10 mat".
_CUT_TO_THREE = re.compile(r"\b[a-z]{2}[bcdfgjptv](?=\.)|(?<=\d )[a-z]{2}[bcdfgjptv]\b")
_MODEL = re.compile(r"\b(?![aeo]-?\d)([a-z]{1,2})(?:-?(\d+)|-([a-z]+))\b")  # "S10", "HR-V".
_MAYBE_CEDILLA = re.compile(r"(?<=[a-z])ss?(?=[aou])")  # The list's "ç" is filed as "c".
_LOOKS_LIKE_A_CODE = re.compile(r"(?=.*\d)(?!\d{4}[/-]\d{4}$)[\w./-]{6,}")

Rows = set[int]


@dataclass
class _Entry:
    """What one distinct cell adds to each row that has it."""

    keys: list[str] = field(default_factory=list)
    measures: list[tuple[str, float]] = field(default_factory=list)
    spans: list[tuple[str, float, float]] = field(default_factory=list)  # "10 a 20 kg".
    purposes: list[str] = field(default_factory=list)  # After "para": a bit for a drill is no drill.


class ProductIndex:
    def __init__(self, products: Sequence[Product] = (), hidden: Iterable[str] = ()) -> None:
        self.rows = _without(products, {name_key(name) for name in hidden})
        self.keys = keys_of(self.rows)
        self.places = {key: at for at, key in enumerate(self.keys)}
        self.words: dict[str, list[int]] = defaultdict(list)
        self.mentions: dict[str, list[int]] = defaultdict(list)  # In a description.
        self.heads: dict[str, list[int]] = defaultdict(list)  # The word that says what the thing is.
        self.purposes: dict[str, list[int]] = defaultdict(list)
        self.measures: dict[str, dict[float, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._spans: dict[str, list[tuple[float, float, list[int]]]] = defaultdict(list)
        self.codes: dict[str, list[int]] = defaultdict(list)
        self.columns: dict[str, str] = {}  # Where a word is found, which tells a brand from a neighbourhood.
        self.labels: set[str] = set()  # The words of the columns' names.
        self.column_names: set[str] = set()
        self.named: set[str] = set()
        self.models: dict[str, tuple[str, str]] = {}  # The halves of each, by its joined spelling.
        self._cut: set[str] = set()
        self._file()
        self.sold_out = {at for at, row in enumerate(self.rows) if row.sold_out}
        self.varying = _varying(self.rows)
        self.has_promotions = any(row.regular_price for row in self.rows)
        spelled = [word for word in {**self.words, **self.mentions} if word.isalpha() and len(word) > 2]
        self._sounds = {sound_of(word): word for word in reversed(spelled)}
        self._by_shape: dict[tuple[str, int], list[str]] = defaultdict(list)
        for word in spelled:
            self._by_shape[word[0], len(word)].append(word)
        self._ends = sorted({row.promotion_until for row in self.rows if row.promotion_until})
        self._priced: dict[int, Prices] = {0: Prices(self.rows)}

    def __bool__(self) -> bool:
        return bool(self.rows)

    def __contains__(self, key: str) -> bool:
        return key in self.words or key in self.mentions

    def own_word(self, key: str) -> str:
        """A flat that takes a "pet" takes a dog, but a cat's food is not a dog's."""
        if key in PETS and key not in self and ("pet" in self or "pet" in self.labels):
            return "pet"
        return key

    def is_label(self, key: str) -> bool:
        """Of a column, whose name may be cut short: "Larg."."""
        return key in self.labels or any(
            key.startswith(label) and _CUT_SHORT.fullmatch(label) for label in self.labels
        )

    def prices(self, today: date) -> "Prices":
        """Worked out again only when a promotion has ended."""
        ended = bisect_left(self._ends, today)
        if (prices := self._priced.get(ended)) is None:
            prices = Prices([row.on(today) for row in self.rows])
            self._priced = {ended: prices}
        return prices

    def having(self, need: Need, today: date, *, mentions: bool = True) -> Rows:
        if need.unit == PRICE:
            return self.prices(today).between(need.low, need.high)
        if need.unit == ON_SALE:
            return set(self.prices(today).on_sale)
        lists = [self.words.get(key, ()) for key in need.keys]
        lists += [self.mentions.get(key, ()) for key in need.keys if mentions]
        low, high = need.low or 0, float("inf") if need.high is None else need.high
        lists += [rows for value, rows in self.measures.get(need.unit, {}).items() if low <= value <= high]
        lists += [rows for start, end, rows in self._spans.get(need.unit, ()) if start <= low == high <= end]
        return set().union(*lists)

    @cached_property
    def kinds(self) -> tuple[str, ...]:
        """What the list has, most of it first: its categories, or else its names' first words."""
        columns = set(filter(is_category, self.column_names))
        rows = [row for row in self.rows if not row.sold_out]
        found = Counter(text for row in rows for column, text in row.details if column in columns)
        if len(found) < 2:
            found = Counter(row.name.split()[0].capitalize() for row in rows)
        return tuple(kind.capitalize() if kind.isupper() else kind for kind, _ in found.most_common())

    def abbreviations(self, word: str) -> tuple[str, ...]:
        cut = (word[:size] for size in range(len(word) - 2, max(3, len(word) - 7), -1))
        found = [part for part in cut if part in self and _CUT_SHORT.fullmatch(part)]
        # What the thing is takes more than three letters to say: "Cad." is no "cadeado".
        is_cut = len(word) > 4 and word[:3] in self._cut and word[:3] not in self.heads
        return (*found, *[word[:3]] * is_cut)

    def spellings(self, word: str) -> tuple[tuple[str, ...], bool]:
        """The catalogue's words for one that it lacks, and whether they are surely what was meant."""
        sounds = map(sound_of, (word, _MAYBE_CEDILLA.sub("c", word)))
        if len(word) > 3 and (alike := next(filter(None, map(self._sounds.get, sounds)), None)):
            return (alike,), True
        slips = 0 if len(word) < 4 else 1 if len(word) < 8 else 2
        near = [
            w
            for size in range(-slips, slips + 1)
            for w in self._by_shape.get((word[0], len(word) + size), ())
        ]
        found = process.extract(word, near, scorer=OSA.distance, score_cutoff=slips, limit=3)
        best = tuple(other for other, distance, _ in found if distance == found[0][1])
        # Two letters are all that part one medicine from another, and one makes a "bolsa" a "bolso".
        is_slip = (
            bool(best)
            and len(word) > 4
            and (len(word) > 6 or len(word) != len(best[0]) or sorted(word) == sorted(best[0]))
        )
        return best, is_slip and len(best) == 1 and found[0][1] == 1

    def kind_of(self, need: Need) -> str:
        """Two needs of one kind are alternatives: "e a azul?" replaces "preta"."""
        key = need.keys[0] if need.keys else ""
        if key in ALSO_THINGS and key in self.heads:
            return NAME
        if need.unit or key in COLOURS or key in SIZES:
            return need.unit or ("colour" if key in COLOURS else "size")
        if number_in(key) is not None:
            return f"number of {len(key)}"
        return self.columns.get(key.lstrip("-"), NAME)

    def _file(self) -> None:
        cells: dict[tuple[str, str], list[int]] = defaultdict(list)
        for at, row in enumerate(self.rows):
            for cell in ((NAME, row.name), *row.details):
                cells[cell].append(at)
            if code := compact(row.code):
                self.codes[code].append(at)
        labels = {column: _significant(pieces(column)) for column in {column for column, _ in cells}}
        self.labels = {word for label in labels.values() for word in label}
        self.column_names = set(labels)
        prose = {column for column in labels if is_prose(column)}
        kinds = {NAME, *filter(is_category, labels)}
        for (column, text), rows in cells.items():
            entry = _entry(text, labels[column])
            is_long = column in prose or (column != NAME and len(entry.keys) > _LONG_TEXT)
            for key in dict.fromkeys(entry.keys):
                (self.mentions if is_long else self.words)[key] += rows
                if column == NAME:
                    self.named.add(key)
                elif not is_long:
                    self.columns.setdefault(key, column)
            if not is_long:
                self._file_spellings(fold(text), is_a_name=column == NAME)
            for unit, value in entry.measures:
                self.measures[unit][value] += rows
            for unit, start, end in entry.spans:
                self._spans[unit].append((start, end, rows))
            if column == NAME and len(text) > 2 and text.isdigit():
                self.heads[key_of(text)] += rows  # A title such as "1984".
            for key in entry.purposes if column == NAME else ():
                self.purposes[key] += rows
            for head in _heads(entry.keys) if column in kinds else ():
                self.heads[head] += rows
            if column != NAME and _LOOKS_LIKE_A_CODE.fullmatch(text) and not _is_a_size(entry):
                self.codes[compact(text)] += rows

    def _file_spellings(self, text: str, *, is_a_name: bool) -> None:
        self._cut.update(_CUT_TO_THREE.findall(text))
        for letters, digits, word in _MODEL.findall(text) if is_a_name else ():
            self.models[letters + digits + word] = (letters, digits + word)


class Prices:
    """The rows as they stand on one day."""

    def __init__(self, rows: Sequence[Product]) -> None:
        self.rows = rows
        self.values = [float(row.price or "inf") for row in rows]
        self.on_sale = [at for at, row in enumerate(rows) if row.regular_price]
        self._order = sorted((at for at, row in enumerate(rows) if row.price), key=self.values.__getitem__)
        self.priced = set(self._order)

    def between(self, low: float | None, high: float | None) -> Rows:
        price = self.values.__getitem__
        end = None if high is None else bisect_right(self._order, high, key=price)
        return set(self._order[bisect_left(self._order, low or 0, key=price) : end])


def unitless(value: float) -> str:
    """The key of a number that has no unit beside it, as 220 under "Voltagem"."""
    return f"{_NO_UNIT}{value:g}"


def _heads(keys: Sequence[str]) -> list[str]:
    named = [key for key in keys if key.isalpha() and len(key) > 1]
    return named[: 2 if named and named[0] in SETS else 1]


def _entry(text: str, label: Sequence[str]) -> _Entry:
    keys, entry = [key_of(piece) for piece in pieces(text)], _Entry()
    says = category_key(text) if label and not text[0].isdigit() else ""
    if says == NO or (label and keys[:1] in (["nao"], ["0"]) and len(keys) <= 3):
        return _Entry([f"-{word}" for word in label], [(word, 0) for word in label if keys[:1] == ["0"]])
    if says in (YES, "x") or (label and keys[:1] in (["sim"], ["aceita"])):
        entry.keys += label
    grammar, denied, purpose = word_set("grammar_words.txt"), False, False
    for at, key in enumerate(keys):
        if (value := number_in(key)) is not None:
            _number(entry, keys, at, value, label)
        elif at and key in UNITS and keys[at - 1][0].isdigit():
            continue
        elif key in ("sem", "nao", "para"):
            denied, purpose = key != "para", purpose or key == "para"
        elif key.isalnum() and (key not in grammar or key in EDITIONS or not at or len(key) == 1):
            entry.keys.append(f"-{key}" if denied else key)
            entry.purposes += [key] * purpose
            denied = denied and key == "aceita"
    return entry


def _number(entry: _Entry, keys: Sequence[str], at: int, value: float, label: Sequence[str]) -> None:
    after = keys[at + 1] if keys[at + 1 :] else ""
    unit = UNITS.get(after) or next((UNITS[word] for word in label if word in UNITS), None)
    entry.keys += [keys[at], *[unitless(value)] * (not unit)]
    entry.measures += [measure(value, unit)] if unit else [(after, value)] * (after in COUNTED)
    if unit and at > 1 and keys[at - 1] in ("a", "ate") and (start := number_in(keys[at - 2])) is not None:
        entry.spans.append((*measure(start, unit), measure(value, unit)[1]))
    entry.keys += [word for word in label if word in COUNTED]
    values = [value, *_range(keys[at:][:3], is_size="tamanho" in label or "numeracao" in label)]
    values += _double_size(keys[at])
    entry.keys += [f"{other:g}" for other in values[1:]]
    entry.measures += [(word, each) for word in label if word not in UNITS for each in values]


def _double_size(key: str) -> list[int]:
    """A sandal in 39/40 fits both. A 3/4 pipe is neither a 3 nor a 4."""
    low, _, high = key.partition("/")
    return [int(low), int(high)] if high and int(low) >= _SMALLEST_SHOE and int(high) == int(low) + 1 else []


def _is_a_size(entry: _Entry) -> bool:
    return any(unit in UNITS for unit, _ in entry.measures)


def _range(keys: Sequence[str], *, is_size: bool) -> Iterator[float]:
    """The years of "2008 a 2014", and the sizes of "36 ao 44"."""
    ends = [key for key in keys if key not in ("a", "ao", "ate")][:2]
    if len(ends) == 2 and all(key.isdigit() for key in ends):
        low, high = map(int, ends)
        if (low >= 1950 and high <= 2100) or (
            is_size and keys[1] != ends[1] and high - low <= _LONGEST_RANGE
        ):
            yield from range(low + 1, high)


def _significant(parts: Iterable[str]) -> list[str]:
    keys = map(key_of, parts)
    return [
        k
        for k in keys
        if k[0].isalpha() and k not in word_set("grammar_words.txt") and k not in ("n", "r", "aceita")
    ]


def _without(products: Sequence[Product], hidden: set[str]) -> Sequence[Product]:
    """A column may have been hidden after the list was stored."""
    if not hidden:
        return products
    return [replace(p, details=tuple(d for d in p.details if name_key(d[0]) not in hidden)) for p in products]


def _varying(rows: Iterable[Product]) -> dict[str, set[str]]:
    """For a name that several rows have, the columns in which they differ."""
    first: dict[str, Product] = {}
    found: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        if (other := first.setdefault(row.name, row)) is not row:
            found[row.name] |= {column for column, _ in set(row.details) ^ set(other.details)}
    return dict(found)


def keys_of(rows: Sequence[Product]) -> list[str]:
    """They outlast a change of price, of stock and of order."""
    seen: Counter[str] = Counter()
    keys = []
    for row in rows:
        kept = [text for _, text in row.details if not text.startswith("R$")]
        key = blake2s(repr((row.code, row.name, kept)).encode(), digest_size=6).hexdigest()
        keys.append(key + "+" * bool(seen[key]) + str(seen[key] or ""))
        seen[key] += 1
    return keys
