"""Streets, birth dates and the numbers that point at a person: CEP, RG, bank account and their like."""

import re
from collections.abc import Iterator

from core.domain.text import fold, words
from core.guardrails.documents import canonical

_MONTHS = "janeiro|fevereiro|mar[cç]o|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro"
_DATE = re.compile(
    r"(?P<born>\b(?:nasc\w*|anivers[aá]rio|dn)\b[^\d\n]{0,25})?(?<![\d/.-])(?P<date>"
    r"(?P<iso>(?:19|20)\d\d)-\d\d-\d\d"
    r"|\d\d?(?:/\d\d?(?:/(?P<short>\d\d)(?!\d))?|[.-]\d\d?(?=[.-](?:19|20)\d\d))(?:[/.-](?P<long>\d{4}))?"
    rf"|\d\d?º? de (?:{_MONTHS})(?: de (?P<spelled>\d{{4}}))?)(?!\d)",
    re.I,
)
_STREET = re.compile(
    r"\b(?:rua|r\.|av\b\.?|avenida|alameda|travessa|rodovia|estrada|pra[cç]a|viela|beco|servid[aã]o"
    r"|condom[ií]nio|edif[ií]cio|(?P<unnamed>endere[cç]o(?::| [eé]\b)|moro n[ao]\b))"
    r" ?(?<![^\W_])(?=(?P<name>(?:\d\d? de )?[^\W\d_]{1,24}(?:\.? [^\W\d_]{1,24}){0,5})"
    r"(?:[ ,-]{1,3}(?:n[º°o.]{0,2} ?)?(?P<number>\d{1,5})(?![\d/:]|h\b))?)",
    re.I,
)
_PARTICLES = frozenset(words("de da do das dos"))
# Where a street's name has ended, or never began: "a rua está sem luz".
_NOT_A_STREET = frozenset(
    words(
        "a o e n no na em numero que com sem para pra por perto esquina bairro cep casa apto ap aqui ali "
        "esta ta fica tem toda inteira nao ja mas minha meu onde voces vcs estou quero preciso foi ficou "
        "rua av avenida alameda travessa rodovia estrada praca mesmo mesma"
    )
)
_NUMBER = r"\d(?:[./-]?\d){0,30}"
_NOT_AN_AMOUNT = r"(?![./-]?\d|,\d\d\b| ?(?:reais|mil\b|%))"
_LABELLED = re.compile(
    r"\b(?:cep|rg|identidade|cnh|passaporte|pis|sus|matr[ií]cula|carteirinha|ag[eê]ncia|ag|conta|c/?c|placa"
    r"|apartamento|apto?|ap|bloco|lote|quadra|(?:casa|n[uú]mero|n[º°])(?=\W{0,3}\d{2,5}(?![ .-]?\d|\))))"
    r"(?:[ :.]{0,3}(?:corrente|poupan[cç]a|n[uú]mero|n[º°]|[eé]h?|[oa])\b){0,3}[ :.]{0,3}"
    rf"(?-i:[A-Za-z]{{2,3}}-?(?:\d[A-Za-z])?|[A-Z]{{2,3}} )?(?P<number>{_NUMBER}){_NOT_AN_AMOUNT}",
    re.I,
)
_ANY_NUMBER = re.compile(rf"(?<![\d$])(?<!\$ )(?<!\d[.,/-])(?P<number>{_NUMBER}){_NOT_AN_AMOUNT}")
_ROUND = re.compile(r"\d{1,3}(?:\.?000)+")
_IDENTIFIER_DIGITS = 6
# A shorter number is also an option or a quantity, so it is replaced only beside its label.
_TELLING_DIGITS = 3


def streets(text: str) -> Iterator[tuple[list[str], re.Match[str]]]:
    """Each street's name in words, and the match that holds its `number`."""
    for found in _STREET.finditer(text):
        parts = found["name"].replace(".", "").split()
        name: list[str] = []
        for part in parts:
            capitalised = any(earlier[0].isupper() for earlier in parts[: len(name)])
            if fold(part) in _NOT_A_STREET or (capitalised and part.islower() and part not in _PARTICLES):
                break
            name.append(fold(part))
        own = [place for place, word in enumerate(name) if word not in _PARTICLES]
        if own and (found["number"] or not found["unnamed"]):
            yield name[own[0] : own[-1] + 1], found


class Particulars:
    """Only what was learned is replaced, so that a reply's own dates and figures stay."""

    def __init__(self, kept: str, year: int) -> None:
        """A date before `year` may be a birth, and a later one is an appointment."""
        self._year = year
        self._kept = {canonical(number) for number in re.findall(_NUMBER, kept)}
        self._kept_places = {(*name, found["number"]) for name, found in streets(kept)}
        self._kept_dates = {found["date"] for found in _DATE.finditer(kept)}
        self._numbers: dict[str, str] = {}
        self._dates: dict[str, str] = {}

    def learn(self, text: str, unless: re.Pattern[str]) -> None:
        """A number that matches `unless` is learned only beside a label."""
        for found in _DATE.finditer(text):
            if self._is_a_birth(found) and found["date"] not in self._kept_dates:
                self._dates.setdefault(found["date"], f"{len(self._dates) % 28 + 1:02d}/01/1990")
        text = _DATE.sub(lambda found: " " if found["date"] in self._dates else found[0], text)
        numbers = [canonical(found["number"]) for found in self._beside_a_label(text)]
        for found in _ANY_NUMBER.finditer(_DATE.sub(" ", unless.sub(" ", text))):
            number = canonical(found["number"])
            if (
                len(number) >= _IDENTIFIER_DIGITS
                and number not in self._kept
                and not _ROUND.fullmatch(found[0])
            ):
                numbers.append(number)
        for number in numbers:
            self._numbers.setdefault(number, self._invented(number))

    def knows(self, number: str) -> bool:
        return canonical(number) in self._numbers

    def replace(self, text: str) -> str:
        changes = {
            found.span("date"): self._dates[found["date"]]
            for found in _DATE.finditer(text)
            if found["date"] in self._dates
        }
        anywhere = (
            found
            for found in _ANY_NUMBER.finditer(text)
            if len(number := canonical(found["number"])) >= _TELLING_DIGITS and number not in self._kept
        )
        for found in (*self._beside_a_label(text), *anywhere):
            if invented := self._numbers.get(canonical(found["number"])):
                changes.setdefault(found.span("number"), respelled(found["number"], invented))
        pieces: list[str] = []
        position = 0
        for (start, end), invented in sorted(changes.items()):
            if start >= position:
                pieces += [text[position:start], invented]
                position = end
        return "".join([*pieces, text[position:]])

    def _beside_a_label(self, text: str) -> Iterator[re.Match[str]]:
        for name, found in streets(text):
            if found["number"] and (*name, found["number"]) not in self._kept_places:
                yield found
        for found in _LABELLED.finditer(text):
            number = canonical(found["number"])
            if len(number) < _IDENTIFIER_DIGITS or number not in self._kept:
                yield found

    def _is_a_birth(self, found: re.Match[str]) -> bool:
        year = found["iso"] or found["long"] or found["spelled"]
        if found["short"] and int(found["short"]) - self._year % 100 not in (0, 1):
            return True
        return bool(found["born"] or (year and int(year) < self._year))

    def _invented(self, number: str) -> str:
        """As long as the real one, and never with a zero in front, which a JSON number cannot have."""
        lowest = 10 ** (len(number) - 1)
        options = (str(lowest + (len(self._numbers) + step) % (9 * lowest)) for step in (1, 2))
        return next(option for option in options if option != number)


def respelled(written: str, symbols: str) -> str:
    """`written` with `symbols` in place of its last digits, and its punctuation kept."""
    remaining = list(symbols)
    return "".join(remaining.pop() if c.isalnum() and remaining else c for c in reversed(written))[::-1]
