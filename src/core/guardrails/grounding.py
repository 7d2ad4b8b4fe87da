"""Finds the figures of a reply that no source supports."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache

from core.domain.text import fold
from core.guardrails.figure import Fact, Figure, Kind
from core.guardrails.figures import figures

_MONEY = (Kind.REAIS, Kind.DOLLARS, Kind.EUROS)
_SPANS = (Kind.DURATION, Kind.WORKING_TIME, Kind.CALENDAR_TIME)
_CONTACTS = (Kind.DIGITS, Kind.EMAIL, Kind.URL, Kind.HANDLE)
_MOST_QUANTITIES = 20
_MOST_INSTALMENTS = 120
_DAY = 24 * 60

_COLUMN_UNIT = re.compile(
    r"(?P<percent>%|percentual|porcentagem)|(?P<time>\b(?:dias(?: uteis| corridos)?|horas|meses|semanas"
    r"|minutos|anos)\b)|r\$|\b(?:reais|precos?|valor(?:es)?|mensalidade|diaria|custo|taxa|tarifa)\b"
)
_BARE_CELL = re.compile(r"(?:at[eé] )?\d[\d.,]{0,14}(?: ?(?:a|-|–) ?\d[\d.,]{0,14})?")
_LABELLED_LINE = re.compile(r"([^:|]{1,80}):[ *]{1,4}([^:|]{1,40})")

# As Markdown and as WhatsApp write it. In "~30 a ~40 minutos" nothing is struck out.
_STRUCK = re.compile(r"~~[^~\n]+~~|(?<![\w~])~(?=\S)[^~\n]+(?<=[^\s(/–-])~(?![\w~])")

_INSTALMENTS = re.compile(r"\b(\d{1,2}) ?(?:x|vezes|parcelas)(?: de)?[ *]{1,3}$")
_SENTENCE_BREAK = re.compile(r"[.!?]\s|\n")
_AS_OURS = re.compile(
    r"\b(?:noss[oa]s?|pix|chave|pague|pagar|deposit\w+|ligue|acesse|escreva para|envie para|fale com)\b"
)
_THEN_AS_OURS = re.compile(r"\b(?:pix|e (?:sim |mesmo )?(?:[oa] )?(?:noss[oa]|chave|daqui|oficial))\b")
_CHECKS_OURS = re.compile(r"\?|\bde (?:voces|vcs)\b")
_GIVES_THEIRS = re.compile(
    r"\b(?:meu|minha|noss[oa]|mim|me (?:lig|cham|mand|envi|avis|respond)[ae]\w?"
    r"|(?:mand|envi)(?:a|e|ar) [pn]\w+|serve|pedido|protocolo|chamado|contrato|cpf|cep)\b"
)
_AS_THEIRS = re.compile(r"\b(?:seu|sua|teu|tua|voce) (?:[\w-]+,? ){0,3}$")
_NOTED = re.compile(
    r"\b(?:anot\w+|registr\w+|entendi|prefer\w+|voce (?:disse|informou|pediu|mencionou)|nasc\w+|desde)\b"
)
_DEADLINE = re.compile(
    r"\b(?:prazo|ate|pront[oa]s?|cheg\w+|entreg\w+|sai|garant\w+|confirmad[oa]|agendad[oa])\b"
)
_PAST = re.compile(
    r"\b(?:ha|faz|fazem|(?:filh[oa]|crianca|bebe|paciente|animal|cao|cachorr[oa]|gat[oa]) (?:de|tem|com)) $"
)


def ungrounded(reply: str, trusted: Sequence[str], customer: Sequence[str] = ()) -> list[str]:
    """Each unsupported figure once, as the reply writes it."""
    stated = [figure for figure in figures(reply) if figure.readings[0].kind is not Kind.COUNT]
    if not stated:
        return []
    sourced = frozenset[Fact]().union(*(_trusted_facts(_STRUCK.sub("…", source)) for source in trusted))
    doubtful = [
        figure
        for figure in stated
        if sourced.isdisjoint(figure.readings) and not _stays_struck(figure, reply, trusted)
    ]
    if not doubtful:
        return []
    told: list[Fact] = []
    theirs: set[Fact] = set()
    for text in customer:
        facts, checks_ours = list(_facts(text)), _checks_ours(fold(text))
        told += facts
        theirs.update(fact for fact in facts if not (checks_ours and fact.kind in _CONTACTS))
    counts = _quantities(told)
    return list(
        dict.fromkeys(
            reply[figure.start : figure.end].strip(" *_")
            for figure in doubtful
            if not _is_total(figure, sourced, counts) and not _echoes_customer(figure, reply, theirs)
        )
    )


def _stays_struck(figure: Figure, reply: str, trusted: Sequence[str]) -> bool:
    """A price that the source strikes out may be shown only that way."""
    struck = any(found.start() <= figure.start < found.end() for found in _STRUCK.finditer(reply))
    return struck and any(not _trusted_facts(source).isdisjoint(figure.readings) for source in trusted)


def _checks_ours(said: str) -> bool:
    """In "o Pix de vocês é X?", X is not the customer's, and a plain "sim, X" would vouch for it."""
    return bool(_CHECKS_OURS.search(said)) and not _GIVES_THEIRS.search(said)


@lru_cache(maxsize=1024)
def _trusted_facts(source: str) -> frozenset[Fact]:
    return frozenset(_facts("\n".join(_with_units(source))))


def _facts(text: str) -> Iterator[Fact]:
    for figure in figures(text, source=True):
        kind, value = figure.readings[0]
        instalments = _INSTALMENTS.search(text[max(0, figure.start - 20) : figure.start])
        if kind in _MONEY and isinstance(value, Decimal) and instalments:
            yield Fact(kind, value * int(instalments[1]))
        for fact in figure.readings:
            yield fact
            yield from _vaguer(fact)


def _vaguer(fact: Fact) -> Iterator[Fact]:
    """Ways to say the fact that are still true."""
    kind, value = fact
    if kind is Kind.DURATION:
        yield from (Fact(other, value) for other in _SPANS)
    elif kind in _SPANS:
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


def _with_units(source: str) -> Iterator[str]:
    """The source's lines, with the unit of a table's column or of a label written beside each bare number."""
    headers: list[str] = []
    for line in source.splitlines():
        if "|" in line:
            cells = line.strip().strip("|").split("|")
            headers = headers or cells
            named = zip(cells, [*headers, *[""] * len(cells)], strict=False)
            yield " | ".join(_with_unit(cell, f"{header} {cells[0]}") for cell, header in named)
        else:
            headers = []
            yield line
            if labelled := _LABELLED_LINE.fullmatch(line):
                yield _with_unit(labelled[2].rstrip(". "), labelled[1])


def _with_unit(cell: str, label: str) -> str:
    number = cell.strip(" *_")
    if not _BARE_CELL.fullmatch(number):
        return cell
    units = list(_COLUMN_UNIT.finditer(fold(label[:200])))
    if not units:
        return cell
    unit = next((unit for unit in units if unit["percent"]), units[0])
    return f"{number} {'%' if unit['percent'] else unit['time'] or 'reais'}"


def _quantities(told: Sequence[Fact]) -> list[Decimal]:
    """The customer's latest counts. Days and months count too, for a daily or a monthly price."""
    counts: list[Decimal] = []
    for kind, value in told:
        if isinstance(value, Decimal) and kind in (Kind.COUNT, Kind.DURATION):
            sizes = [value] if kind is Kind.COUNT else [value / _DAY, value / (30 * _DAY)]
            counts += [count for count in sizes if count > 1 and count == count.to_integral_value()]
    return counts[-_MOST_QUANTITIES:]


def _is_total(figure: Figure, sourced: frozenset[Fact], counts: Sequence[Decimal]) -> bool:
    kind, total = figure.readings[0]
    return (
        kind in _MONEY
        and isinstance(total, Decimal)
        and any(Fact(kind, total / n) in sourced for n in counts)
    )


def _echoes_customer(figure: Figure, reply: str, theirs: set[Fact]) -> bool:
    """Repeating what the customer said is safe until it becomes the business's own word."""
    if theirs.isdisjoint(figure.readings):
        return False
    kind = figure.readings[0].kind
    lead = fold(_SENTENCE_BREAK.split(reply[max(0, figure.start - 120) : figure.start])[-1]).replace("*", "")
    sentence = lead + fold(_SENTENCE_BREAK.split(reply[figure.end : figure.end + 120])[0])
    if kind in _CONTACTS:
        ours = _AS_OURS.search(lead)
        if ours and _AS_THEIRS.search(lead, ours.end()):
            return True
        return not ours and not _THEN_AS_OURS.search(sentence, len(lead))
    if kind in (Kind.DATE, Kind.CLOCK):
        return bool(_NOTED.search(sentence)) and not _DEADLINE.search(sentence)
    if len(figure.readings) > 1 and figure.readings[1].kind is Kind.COUNT:
        return bool(_NOTED.search(sentence) or _AS_THEIRS.search(lead) or "quantidade" in lead)
    return kind in _SPANS and bool(_PAST.search(lead))
