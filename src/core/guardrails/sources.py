"""The figures that a business has given, each with what it is the figure of."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from core.domain.text import fold
from core.guardrails.due_days import sourced_days
from core.guardrails.figure import MONEY, SPANS, Fact, Figure, Kind, family
from core.guardrails.figures import aligned
from core.guardrails.naming import Names, Size
from core.guardrails.statements import Stated, Statement, stated

# As Markdown and as WhatsApp write it. In "~30 a ~40 minutos" nothing is struck out.
STRUCK = re.compile(r"~~[^~\n]+~~|(?<![\w~])~(?=\S)[^~\n]+(?<=[^\s(/–-])~(?![\w~])")

_MOST_INSTALMENTS = 120
_INSTALMENTS = re.compile(r"\b(\d{1,2}) ?(?:x|vezes|parcelas)(?: de)? {1,3}$")
_HEADING = re.compile(r"(#{1,6}) ")
_ITEM = re.compile(r"\s*(?:[-*•]|\d+[.)]) ")
_BARE_CELL = re.compile(
    r"(?:^|(?<=;))(?P<label>[^:;\n]{1,80}):[ *]{1,4}"
    r"(?P<number>(?:at[eé] )?\d(?:[\d.,]{0,13}\d)?(?: ?(?:a|-|–) ?\d(?:[\d.,]{0,13}\d)?)?)"
    r"(?=[ *.]{0,3}(?:;|$))"
)
_BARE_PRICE = re.compile(
    r"(?:(?<=[^\W\d] )|(?<=[).:=–—-] )|(?<=\.\.))(?<!\b[àa]s )(?:[1-9]\d{1,3}|\d{1,2}\.\d{3})"
    r"(?= *$|;| / | \(| cada\b| por (?!cento))",
    re.MULTILINE,
)
_SAID_PRICE = re.compile(r"\b(?:é|são|sai|saem|fica|ficam) [1-9]\d{1,2}(?:\.?\d{3})?(?=[.,;](?!\d)| e |$)")
_OUTLINE = re.compile(r"^ *\d{1,2}(?:\.\d{1,2})+ ", re.MULTILINE)
_A_PRICE_LIST = 4
_UNIT = re.compile(
    r"(?P<percent>%|percentual|porcentagem)|(?P<time>\b(?:dias(?: uteis| corridos)?|horas|meses|semanas"
    r"|minutos|min|anos)\b)|r\$|\b(?:reais|precos?|valor(?:es)?|mensalidade|diaria|custo|taxa|tarifa)\b"
)


class Place(NamedTuple):
    """The names around a source's figure, the closest first."""

    own: Names = Names()  # In its clause, and in what its row or sentence says of all its figures.
    lead: Names = Names()  # Before the first figure of its sentence.
    heading: Names = Names()  # With the line that opens its list, or the question that it answers.
    around: Names = Names()


@dataclass(frozen=True, eq=False)
class Entry:
    facts: frozenset[Fact]
    kind: Kind = Kind.COUNT
    amount: Decimal = Decimal(0)
    clause: str = ""
    place: Place = field(default_factory=Place)
    section: int = 0  # The same for those that stand under one heading.

    @property
    def sizes(self) -> tuple[float, ...]:
        names = self.place.own | self.place.heading
        return tuple(sorted(float(n.least) for n in names if isinstance(n, Size) and 1 < n.least == n.most))

    def holds(self, figure: Figure) -> bool:
        return not self.facts.isdisjoint(figure.readings)


def current(texts: Iterable[str]) -> list[Entry]:
    """What is struck out is no longer so."""
    return [entry for text in texts for entry in entries_of(STRUCK.sub("…", text))]


@lru_cache(maxsize=1024)
def entries_of(text: str) -> tuple[Entry, ...]:
    entries = [Entry(frozenset(figure.readings[0] for figure in sourced_days(aligned(text))))]
    headings: dict[int, Names] = {}
    opening = earlier = Names()
    for line in _lines(text):
        read, heading = stated(line, source=True), _HEADING.match(line)
        if heading:
            headings = {level: names for level, names in headings.items() if level < len(heading[1])}
            opening = earlier = Names()
        *higher, nearest = Names(), *headings.values()
        entries += _entries(read, nearest | opening, earlier.union(*higher), hash((text, nearest, opening)))
        if heading:
            headings[len(heading[1])] = read.names
        elif not line.strip():
            opening = opening if opening == earlier else Names()
            earlier |= opening
        elif not _ITEM.match(line):
            opens = not read.statements or line.rstrip("* ").endswith(":")
            opening, earlier = (read.names if opens and read.sentences else opening), read.names
    return tuple(entries)


def _entries(line: Stated, heading: Names, above: Names, section: int) -> Iterator[Entry]:
    for said in line.statements:
        before = [sentence for sentence in line.sentences if sentence.start < said.sentence.start]
        opening = next((sentence.names for sentence in reversed(before) if not sentence.figures), Names())
        around = above.union(said.sentence.names, *(sentence.names for sentence in before))
        place = Place(said.own | said.shared, said.lead, heading | opening, around)
        facts = frozenset(_facts(said, line.before(said)))
        yield Entry(
            facts, family(said.figure), said.figure.amount, said.clause, place, hash((section, opening))
        )
    counts = (figure for s in line.sentences for figure in s.figures if figure.kind is Kind.COUNT)
    yield Entry(frozenset(fact for count in counts for fact in (*count.readings, *vaguer(count.readings[0]))))


def _facts(statement: Statement, lead: str) -> Iterator[Fact]:
    figure = statement.figure
    if figure.kind in MONEY and (instalments := _INSTALMENTS.search(lead[-20:])):
        yield Fact(figure.kind, figure.amount * int(instalments[1]))
    for fact in figure.readings:
        yield fact
        yield from vaguer(fact)


def vaguer(fact: Fact) -> Iterator[Fact]:
    """Ways to say the fact that are still true."""
    kind, value = fact
    if kind is Kind.DURATION:
        yield from (Fact(other, value) for other in SPANS)
    elif kind in SPANS:
        yield Fact(Kind.DURATION, value)
    elif kind is Kind.DATE and isinstance(value, tuple):
        day, month, year = value
        yield from (
            Fact(kind, part) for part in ((day, month, 0), (day, 0, 0), (0, month, year), (0, month, 0))
        )
    elif kind is Kind.INSTALMENTS and isinstance(value, int):
        yield from (Fact(kind, fewer) for fewer in range(1, min(value, _MOST_INSTALMENTS)))
    elif kind is Kind.DIGITS and isinstance(value, str) and len(value) == 10:
        yield Fact(kind, value[2:])
    elif kind is Kind.COUNT and isinstance(value, Decimal) and value >= 100:
        # "O número é 48213" supports "pedido 48213".
        yield Fact(Kind.DIGITS, str(value))


def _lines(text: str) -> list[str]:
    """In a list of things that each end in a bare number, the numbers are prices: "Escova longa 70"."""
    lines = [_with_units(line) for line in _OUTLINE.sub("- ", text).splitlines()]
    # "A pequena é R$ 180, a média é 320 e a grande sai 520."
    lines = [_SAID_PRICE.sub(r"\g<0> reais", x) if "$" in x or "reais" in x else x for x in lines]
    bare = {line for line in lines if "$" not in line and "reais" not in line and _BARE_PRICE.search(line)}
    is_a_list = sum(len(_BARE_PRICE.findall(line)) for line in bare) >= _A_PRICE_LIST
    return [_BARE_PRICE.sub(r"\g<0> reais", line) if is_a_list and line in bare else line for line in lines]


def _with_units(line: str) -> str:
    """A bare number takes the unit of its label or column, or of its row's name: "Prazo (dias úteis): 7"."""

    def with_unit(cell: re.Match[str]) -> str:
        units = list(
            _UNIT.finditer(fold(f"{cell['label']} {line[:200].partition(';')[0] * bool(cell.start())}"))
        )
        if not units:
            return cell[0]
        unit = next((unit for unit in units if unit["percent"]), units[0])
        return f"{cell[0]} {'%' if unit['percent'] else unit['time'] or 'reais'}"

    return _BARE_CELL.sub(with_unit, line)
