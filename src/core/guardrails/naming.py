"""The words of a text that may name a thing, in a form that a reply and its source share."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from core.domain.text import fold
from core.guardrails.figure import Fact, Figure, Kind, family
from core.language.terms import singular, terms

_WEEK = ("segunda", "terca", "quarta", "quinta", "sexta", "sabado", "domingo")
_DAY = rf"({'|'.join(f'{day[:3]}(?:{day[3:]})?' for day in _WEEK)})s?(?:-feiras?)?\b\.?"
_DAYS = re.compile(rf"\b{_DAY} ?(?:a|ate|-|–) ?(?:[ao] )?{_DAY}")
_PERIODS = {
    "fi(?:m|ns|nal|nais) de semana": _WEEK[5:],
    "dias? de semana|durante a semana|dias uteis": _WEEK[:5],
}
_SIZE = re.compile(r"(?<![\w$/])(?<!\d )[B-DF-NP-Z](?![\w$])")
_NEXT_WORD = re.compile(r"(?: ou mais)? ?([^\W\d_]{1,30})")
_UP_TO = re.compile(r"\b(?:ate|abaixo de|menos de|maximo de) $")
_FROM = re.compile(r"\b(?:acima d[eo]s?|a partir d[eo]s?|mais de|minimo de) $")
_OR_MORE = re.compile(r"(?: ?\w+)? ?(?:ou mais|em diante|\+)")
_TO = re.compile(r" ?(?:[a-z]{1,2} )?(?:a|ate|e|-|–) ?")
_STEM = 5  # Letters.
_OF_ANY_FIGURE = ("?preco", "?prazo")
_NO_END = Decimal("Infinity")


class Size(NamedTuple):
    """A count in a name, such as "500 Mega", or a band of them, such as "de 10 a 20 kg"."""

    least: Decimal
    most: Decimal
    unit: str  # The word after it, if any.

    def takes(self, other: "Size") -> bool:
        same_unit = self.unit == other.unit
        if self.least == self.most:
            # A small count is too common to name anything by itself.
            return self[:2] == other[:2] and (same_unit or not other.unit or self.least > 12)
        return (
            (same_unit or (not self.unit and self.least > 0) or (not other.unit and other.least > 1))
            and self.least <= other.least
            and other.most <= self.most
        )


Name: TypeAlias = str | Size | Fact
Names = frozenset[Name]


def names_in(text: str, found: Sequence[Figure], start: int, end: int, blank: Sequence[Figure] = ()) -> Names:
    """A figure of another kind is a name too, as in "plano de 12 meses"."""
    inside = [figure for figure in found if start <= figure.start < end]
    words = list(text[start:end])
    for figure in (*inside, *blank):
        if start <= figure.start < end and figure.kind is not Kind.NAMED_DAY and not figure.is_free:
            stop = min(figure.end, end)
            words[figure.start - start : stop - start] = " " * (stop - figure.start)
    rest = "".join(words)
    counts = [figure for figure in inside if figure.kind in (Kind.COUNT, Kind.INSTALMENTS)]
    names: set[Name] = {Fact(family(f), f.readings[0].value) for f in inside if f not in counts}
    names.update(_sizes(text, counts))
    names.update(letter.lower() for letter in _SIZE.findall(rest))
    names.update(_words(f"{rest} . {' . '.join(_days(fold(rest)))}"))
    return frozenset(names)


def shared_by(said: Names, names: Names) -> Names:
    """Those of `said` that `names` holds, or that fall in one of its bands."""
    found = said & names
    if (sizes := _sizes_in(names)) and (asked := _sizes_in(said)):
        for size in chain(*sizes.values()):
            near = asked.get(size.least, ()) if size.least == size.most else chain(*asked.values())
            if taken := [other for other in near if size.takes(other)]:
                found = found.union(taken)
    return found


@lru_cache(maxsize=4096)
def _sizes_in(names: Names) -> Mapping[Decimal, Sequence[Size]]:
    """By where they start, since a long list has hundreds on each side."""
    sizes: dict[Decimal, list[Size]] = {}
    for name in names:
        if isinstance(name, Size):
            sizes.setdefault(name.least, []).append(name)
    return sizes


def days_of(names: Names) -> set[str]:
    return {day for day in _WEEK if singular(day)[:_STEM] in names}


def _words(text: str) -> Iterator[str]:
    """Each by its meaning and as it is written, so that a synonym counts and the same word counts more."""
    for term in terms(text):
        if term.key not in _OF_ANY_FIGURE or term.word.startswith("mensal"):
            yield from [term.key[:_STEM]] * (term.key not in _OF_ANY_FIGURE)
            yield from (singular(word)[:_STEM] for word in term.word.split() if len(word) > 2)
            if term.denied and f"sem {term.word}" in fold(text):
                yield f"sem {term.key}"


def _days(folded: str) -> Iterator[str]:
    starts = [day[:3] for day in _WEEK]
    for found in _DAYS.finditer(folded):
        first, last = starts.index(found[1][:3]), starts.index(found[2][:3])
        yield from (_WEEK[(first + step) % 7] for step in range((last - first) % 7 + 1))
    yield from (day for day in _WEEK if re.search(rf"\b{day[:3]}\b", folded) and day != "terca")
    for period, days in _PERIODS.items():
        yield from days if re.search(period, folded) else ()


def _sizes(text: str, counts: Sequence[Figure]) -> Iterator[Size]:
    low: Figure | None = None
    for figure, following in zip(counts, [*counts[1:], None], strict=False):
        value = figure.amount
        if (
            following
            and not low
            and value < following.amount
            and _TO.fullmatch(fold(text[figure.end : following.start]))
        ):
            low = figure
            continue
        word = _NEXT_WORD.match(text, figure.end)
        unit = next((term.key for term in terms(word[1])), "") if word else ""
        unit = "vez" if figure.kind is Kind.INSTALMENTS else unit
        lead = fold(text[max(0, figure.start - 20) : figure.start])
        if low:
            yield Size(low.amount, value, unit)
        elif _UP_TO.search(lead):
            yield Size(Decimal(0), value, unit)
        elif _FROM.search(lead) or _OR_MORE.match(text, figure.end):
            yield Size(value, _NO_END, unit)
        else:
            yield Size(value, value, unit)
        low = None
