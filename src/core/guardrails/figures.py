"""Reads the figures of a text as kinds and values, whatever their spelling."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

from core.domain.text import fold
from core.guardrails.addresses import ADDRESS
from core.guardrails.due_days import MONTHS, promised_days
from core.guardrails.figure import Fact, Figure, Kind
from core.guardrails.quantities import quantities
from core.language.numbers import NUMBER, value_of

_MONTH = rf"(?:{'|'.join(MONTHS)}|(?:{'|'.join(month[:3] for month in MONTHS)})\b)"
_DAY = rf"(?:\d{{1,2}}o?|primeiro|(?=[a-z]){NUMBER})"
_NOT_A_PRICE = r"(?<![\w$])(?<!\$ )(?<!\d[.,])"
_IDENTIFIER = re.compile(
    rf"{_NOT_A_PRICE}(?:(?P<document>\w{{2}}\.\w{{3}}\.\w{{3}}/\w{{4}}-\d\d|\d{{3}}\.\d{{3}}\.\d{{3}}-\d\d"
    r"|\d{2}\.?\d{3}-\d{3}|\d{1,2}\.\d{3}\.\d{3}-[\dx]"
    r"|\d{5}\.\d{5}(?:[ .]\d{1,14}){3,7}|\d{14,60})"
    r"|(?P<phone>\+(?!55)\d{1,3}(?:[ -]\d{2,4}){3,5}|0[3589]00[ .-]?\d{2,4}[ .-]?\d{3,4}"
    r"|(?:\+ ?\d{1,3}[ -]?|55[ -]?)?(?:\( ?(?:0|0xx ?)?\d\d ?\)[ -]{0,2}|0?\d\d[ .-]?)?"
    r"(?:9[ .-]?)?\d{4}[ .-]?\d{4}))(?!\w|[.,]\d| reais)"
)
_YEARS = re.compile(r"(?:19|20)\d\d[ -](?:19|20)\d\d|\d{1,2}00-\d{1,2}00")
_LABELLED = re.compile(
    r"\b(?:protocolo|pedido|chamado|cpf|cnpj|rg|cep|agencia|conta(?: corrente)?|contrato|matricula|crm|crmv"
    r"|cro|oab|registro|nota fiscal|boleto|rastreio|ramal|ligue|disque|telefone|pix"
    r"|iso|iec|nbr|nr|rdc|lei|decreto|portaria|resolucao|anvisa|inmetro|crea|creci|cref|crp|crc|susep|alvara)"
    r"(?:[ :#.-]{1,3}(?:no|n|numero|e|para|o|de numero|pr|sp|rj|mg)\b){0,3}[ :#.-]{1,4}"
    r"([a-z]{0,4}-?\d[\d./-]{1,30}\d[a-z]{0,2})\b(?![,%]\d| ?(?:reais|%|dias|mega))"
)
_DATE = re.compile(
    r"(?<![\w/.,])(?:(?P<iso>\d{4}-\d\d-\d\d)|(?:(?P<from>\d{1,2}) (?:a|e|ate) )?"
    r"(?P<digits>\d{1,2}o?/\d{1,2}(?:/\d{4}|/\d\d)?|\d{1,2}[.-]\d{1,2}[.-]\d{4})"
    rf"|(?:(?P<first>\d{{1,2}})o? (?:a|e|ate) )?(?P<day>{_DAY})(?: de |/)(?P<month>{_MONTH})"
    rf"(?:(?: de |/)(?P<year>\d{{4}}))?|(?P<whole_month>{_MONTH})(?: de |/)(?P<its_year>\d{{4}})"
    rf"|(?<!bom )dias? (?P<days>{_DAY}(?:(?:, | e | ou | a | ao )\d{{1,2}}(?![\dh:%])){{0,6}})"
    rf"(?! de {_MONTH}|[:h%]| (?:a|e) \d+ de ))(?![\w/]|,\d)"
)
_NOT_DATES = frozenset({"24/7", "1/2", "1/3", "1/4", "2/3", "3/4"})
_INSTALMENTS = re.compile(
    rf"(?:\b(?:em|ate) |\b(?=\d+x (?:sem juros|no cartao)))(?P<count>{NUMBER}) ?(?:x|vezes|parcelas)\b"
    r"(?! (?:por|ao|na|a cada) (?:dia|semana|mes|ano))"
)
_ANY_INSTALMENTS = re.compile(
    rf"(?P<count>{NUMBER}) ?(?:x(?! ?\d+(?:,\d)?(?![\d,]))|vezes|parcelas|mensalidades)(?![a-z])"
)
_OF_PAYMENT = re.compile(r"parcel|divid|juros|cartao|credito|boleto|pag[auo]|(?:\dx|vezes) +de +r\$|\dx[.,!]")
_FREE = (
    r"gratis|gratuit[oa]s?|gratuitamente|de graca|cortesia|isent[oa]s?|por (?:nossa conta|conta da casa)"
    r"|(?:sem|nao (?:tem|ha|cobramos|paga)) (?:nenhuma? |qualquer )?(?:custo|taxa|cobranca)s?"
    r"|nao (?:custa|paga|cobramos) nada"
)
_HALF = (
    r"(?<=pela )metade|(?<=paga )metade|(?<=pagar )metade|metade(?= d[oa] (?:valor|preco|total|taxa|diaria)"
    r"| de (?:sinal|entrada))"
)
_FOR_LIFE = r"vitalici[oa]s?|(?<=garantia )(?:eterna|para sempre|(?:pel|para |por )a vida toda)"
# Each with how a reply says it, and what else in a source supports it.
_IN_WORDS = (
    (
        Fact(Kind.REAIS, Decimal(0)),
        _FREE,
        r"inclu(?:s[oa]s?|id[oa]s?|i|em)|nao (?:cobr|pag)\w+|sem cobrar|nao e cobrad[oa]|brinde|ganha",
    ),
    (Fact(Kind.PERCENT, Decimal(50)), _HALF, "metade|meia entrada"),
    (Fact(Kind.PERCENT, Decimal(0)), "sem juros", "sem acrescimo|s/ ?juros"),
    (Fact(Kind.DURATION, Decimal("Infinity")), _FOR_LIFE, "para sempre|vida toda"),
)
_HANDLE = re.compile(r"(?<![\w.])@(\w[\w.]{1,29}\w)")
_FOOTNOTE = re.compile(r"(?<![^\W\d])[⁰¹²³⁴-⁹]+")  # Folded, it would be one more digit.
_BLANKED = "\0"


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    if character in "*_`~\t" or unicodedata.category(character) == "Cf":
        return " "
    return "-" if character in "–—‑−" else fold(character)[:1] or " "


def aligned(text: str) -> str:
    """Folded with every position kept, so that a figure can be quoted as it was written."""
    return "".join(map(_folded, _FOOTNOTE.sub(lambda mark: " " * len(mark[0]), text)))


def figures(text: str, *, source: bool = False) -> list[Figure]:
    """In the order written. A source also gives what it only implies, such as the phone in a link."""
    found: list[Figure] = []
    for address in ADDRESS.finditer(text):
        found.append(Figure(address.start(), address.end(), (_address(address),)))
        if source:
            found += [Figure(*address.span(), (fact,)) for fact in _implied_by(address)]
    found += [Figure(*at.span(), (Fact(Kind.HANDLE, at[1].lower()),)) for at in _HANDLE.finditer(text)]
    rest = _without(aligned(text), found)
    found += _in_words(rest, source=source)
    found += _instalments(rest, source=source)
    for read in (_identifiers, _dates, _labelled, quantities):
        new = list(read(rest))
        found += new
        rest = _without(rest, new)
    found += () if source else promised_days(rest)
    return sorted(found, key=lambda figure: figure.start)


def _without(text: str, taken: list[Figure]) -> str:
    characters = list(text)
    for figure in taken:
        characters[figure.start : figure.end] = _BLANKED * (figure.end - figure.start)
    return "".join(characters)


def _address(address: re.Match[str]) -> Fact:
    if address["url"]:
        host, slash, path = re.sub(r"(?i)^(?:https?://)?(?:www\.)?", "", address[0]).partition("/")
        return Fact(Kind.URL, (host.lower() + slash + path).rstrip("/"))
    return Fact(Kind.EMAIL if address["email"] else Kind.PIX, address[0].lower())


def _implied_by(address: re.Match[str]) -> Iterator[Fact]:
    if address["url"]:
        link = str(_address(address).value)
        yield Fact(Kind.URL, link.partition("/")[0].partition("?")[0])
        yield Fact(Kind.URL, link.partition("?")[0].rstrip("/"))
        if profile := re.fullmatch(r"(?:instagram|facebook|tiktok|x)\.com/@?([\w.]+)", link):
            yield Fact(Kind.HANDLE, profile[1].lower())
        if phone := re.search(r"(?:wa\.me/|phone=)\+?(\d{10,13})", link):
            yield Fact(Kind.DIGITS, _national(phone[1]))


def _national(digits: str) -> str:
    """A phone without its country code, trunk zero or ninth digit."""
    if len(digits) in (12, 13) and digits.startswith("55"):
        digits = digits[2:]
    if len(digits) in (11, 12) and re.match(r"0[1-9]{2}", digits):
        digits = digits[1:]
    return digits[:-9] + digits[-8:] if len(digits) in (9, 11) and re.match("9[6-9]", digits[-9:]) else digits


def _number(match: re.Match[str], group: int = 0) -> Figure:
    return Figure(
        *match.span(group),
        (Fact(Kind.DIGITS, _national("".join(filter(str.isalnum, match[group].replace("0xx", ""))))),),
    )


def _in_words(text: str, *, source: bool) -> Iterator[Figure]:
    for fact, said, implied in _IN_WORDS:
        for match in re.finditer(rf"\b(?:{said}|{implied})\b" if source else rf"\b(?:{said})\b", text):
            if not text.endswith(("nao ", "nao e ", "nao sao ", "nao esta ", "nao sai "), 0, match.start()):
                yield Figure(*match.span(), (fact,))


def _instalments(text: str, *, source: bool) -> Iterator[Figure]:
    for match in (_ANY_INSTALMENTS if source else _INSTALMENTS).finditer(text):
        if source or _OF_PAYMENT.search(text, max(0, match.start() - 40), match.end() + 30):
            fact = Fact(Kind.INSTALMENTS, int(value_of(match["count"])))
            yield Figure(match.start("count"), match.end(), (fact,))


def _identifiers(text: str) -> Iterator[Figure]:
    return (_number(match) for match in _IDENTIFIER.finditer(text) if not _YEARS.fullmatch(match[0]))


def _labelled(text: str) -> Iterator[Figure]:
    return (_number(match, 1) for match in _LABELLED.finditer(text))


def _dates(text: str) -> Iterator[Figure]:
    for match in _DATE.finditer(text):
        if match[0] not in _NOT_DATES:
            for day, month, year in _calendar_days(match):
                if day <= 31 and month <= 12:
                    value = (day, month, year + 2000 if 0 < year < 100 else year)
                    yield Figure(*match.span(), (Fact(Kind.DATE, value),))


def _calendar_days(match: re.Match[str]) -> list[tuple[int, int, int]]:
    """Day, month and year, with 0 for what is not said."""
    if match["days"]:
        return [(_day(day), 0, 0) for day in re.findall(r"\d+", match["days"]) or [match["days"]]]
    if match["whole_month"]:
        return [(0, _month(match["whole_month"]), int(match["its_year"]))]
    if match["iso"]:
        year, month, day = map(int, match["iso"].split("-"))
    elif match["digits"]:
        day, month, year = [*map(int, re.findall(r"\d+", match["digits"])), 0][:3]
    else:
        day, month, year = _day(match["day"]), _month(match["month"]), int(match["year"] or 0)
    opening = match["from"] or match["first"]
    return [(day, month, year), *([(int(opening), month, year)] if opening else [])]


def _day(written: str) -> int:
    return 1 if written == "primeiro" else int(value_of(written))


def _month(written: str) -> int:
    return next(number for number, name in enumerate(MONTHS, 1) if name.startswith(written))
