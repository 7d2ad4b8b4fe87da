"""Finds the values of a form's fields in text that was not an answer to their questions."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from core.agents.local.fields import EMAIL, asks_place, counts, read_field
from core.agents.local.language import keys, kinds, plain, spoken, terms
from core.agents.local.numbers import quantities
from core.agents.local.options import holding, named
from core.domain.forms import Value
from core.domain.instance import FormField
from core.domain.text import fold, words

_CLAUSES = re.compile(
    r"[;!\n]+|[,.]\s+|\s+e\s+(?=(?:s[aã]o|tenho|meu|o|a|uma?s|uns|fic\w+|moro|estou|\d+)\b)"
)
_CORRECTS = re.compile(
    r"^n[aã]o[,.]+ (?=(?:s[aã]o |[eé] |uma?s |uns )?\d)|^\*(?=\w+$)"
    r"|\b(?:na verdade|na real|corrigindo|corre[cç][aã]o|corrig[ei]r?(?: para| pra)?|errei|me enganei"
    r"|ali[aá]s|quer dizer"
    r"|quis dizer|digo|ops|(?:falei|digitei|mandei) errado|pensando (?:bem|melhor)|minto|(?:opa|melhor"
    r"|desculpa|perd[aã]o)(?=[\s,]+(?:s[aã]o |[eé] )?\d+\W*$)|(?:muda|troca|altera)r? (?:para"
    r"|pra))\b[\s,:.!]*",
    re.IGNORECASE,
)
_PROPER = r"[A-ZÀ-Ú][a-zà-ú]+(?: (?:d[aeo]s? )?[A-ZÀ-Ú][a-zà-ú]+){0,3}"
_PLACE = re.compile(
    rf"\b(?:em|(?:sou|somos|aqui|cidade) de|(?:moro|fica|ficamos|estou|aqui) n[oa]) ({_PROPER})"
)
_NOT_PLACES = re.compile(r"(?:janeiro|fevereiro|marco|abril|maio|junho|julho|agosto|\w+embro|outubro|casa)")
_ASKS_A_DAY = re.compile(
    r"\b(?:qual (?:e )?(?:[oa] )?(?:dia|data)|que (?:dia|data)|para quando)\b(?!.* nasc)"
)
_DAY = re.compile(
    r"\b(?:(?:depois de )?amanh[aã]|s[aá]bado|domingo|(?:segunda|ter[cç]a|quarta|quinta|sexta)[ -]feira"
    r"|(?:(?<=pra )|(?<=para )|(?<=na ))(?:segunda|ter[cç]a|quarta|quinta|sexta)(?! (?:via|vez|s[eé]rie))"
    r"|dia \d\d?(?:/\d\d?| de [a-zç]{4,9})?|\d\d/\d\d(?:/\d{2,4})?)"
    r"(?: (?:de manh[aã]|(?:de|[aà]) (?:tarde|noite)|[aà]s \d\d?(?:h|:\d\d)?))?\b",
    re.IGNORECASE,
)
_ASKS_THE_TROUBLE = re.compile(
    r"\b(?:problema|defeito|sintomas?)\b|\bo que (?:\w+ ){0,3}(?:tem|aconte\w+|houve|sentindo)\b"
)
_ORDERED = re.compile(
    r"\b(?:quero|queria|preciso de|precisamos de|seriam|sao) (?:umas |uns )?(\d+)(?: para\b|$)"
)
_KINDS_ASKED = frozenset({"cultura", "praga", "idioma", "instrumento"})  # One word answers these in full.
_DOCUMENTS = {
    "cpf": re.compile(r"\b\d{3}\.?\d{3}\.?\d{3}-\d\d\b"),
    "cnpj": re.compile(r"\b\d\d\.?\d{3}\.?\d{3}/\d{4}-?\d\d\b"),
    "cep": re.compile(r"\b\d{5}-\d{3}\b"),
    "placa": re.compile(r"\b[A-Za-z]{3}-?\d[A-Za-z\d]\d\d\b"),
}


def clauses(text: str) -> list[str]:
    return [clause.strip() for clause in _CLAUSES.split(text) if words(clause)]


def volunteered(fields: Sequence[FormField], text: str) -> dict[str, Value]:
    """Only what the text itself ties to a field: "12 veículos", an e-mail, an option by name."""
    found = {field.name: _value(field, text) for field in fields}
    values = [value for value in found.values() if value is not None]
    # A value that fits two fields belongs to neither until one of them is asked.
    return {name: value for name, value in found.items() if value is not None and values.count(value) == 1}


def opening_facts(fields: Sequence[FormField], wish: str, *, is_a_fault: bool) -> dict[str, Value]:
    """Whoever began with "o pneu furou" or "quero 2" should not be asked what is wrong, or how many."""
    found = volunteered(fields, wish)
    free = [field for field in fields if field.name not in found]
    if is_a_fault and (trouble := next(filter(asks_the_trouble, free), None)):
        found[trouble.name] = " ".join(wish.split())
    dated = [field for field in free if field.type == "text" and _ASKS_A_DAY.search(plain(field.question))]
    if len(dated) == len(days := _DAY.findall(wish)) == 1:
        found[dated[0].name] = days[0]
    counters = [field for field in fields if field.type == "number"]
    asks_how_many = len(counters) == 1 and plain(counters[0].question).startswith(("quantos", "quantas"))
    if asks_how_many and (ordered := _ORDERED.search(plain(wish))):
        found.setdefault(counters[0].name, int(ordered[1]))
    return found


def asks_the_trouble(field: FormField) -> bool:
    return field.type == "text" and bool(_ASKS_THE_TROUBLE.search(plain(field.question)))


def _value(field: FormField, text: str) -> Value | None:
    match field.type:
        case "number":
            counted = [found.value for found in quantities(text) if counts(field, found)]
            return counted[0] if len(counted) == 1 else None
        case "email":
            return read_field(field, text) if EMAIL.search(text) else None
        case "choice":
            plain_options = [
                option for option in field.options if not re.match(r"outr|sim\b|nao\b", plain(option))
            ]
            counted = [found.value for found in quantities(text) if counts(field, found)]
            in_range = holding(counted[0], plain_options) if len(counted) == 1 else None
            return in_range or named(text, plain_options, whole=True)
    return _labelled(field, text)


def _labelled(field: FormField, text: str) -> str | None:
    question = words(f"{field.name} {field.question}")
    for kind, pattern in _DOCUMENTS.items():
        if kind in question and (document := pattern.search(text)):
            return document[0]
    label = re.escape(spoken(field.name))
    link = r"(?: e|:| eh| seria| de)?" if asks_place(field) else r"(?: e|:| eh| seria)"
    for clause in clauses(text):
        folded = fold(clause)
        if len(folded) == len(clause) and (said := re.search(rf"\b{label}{link} (\w.{{0,60}})", folded)):
            return clause[said.start(1) : said.end(1)].strip(" .?")
    things = [
        term.word
        for term in terms(text)
        if not keys(spoken(field.name)).isdisjoint(kinds().get(term.key, ()))
    ]
    if len(things) == 1 and spoken(field.name) in _KINDS_ASKED:
        return next((word for word in re.findall(r"\w+", text) if fold(word) == things[0]), things[0])
    if "cidade" in question or "bairro" in question:
        place = _PLACE.search(text)
        # People live "em" a city and "no" a neighbourhood.
        if place and not _NOT_PLACES.fullmatch(fold(place[1])):
            return (
                place[1] if bool(re.search(r" n[oa] [A-ZÀ-Ú]", place[0])) == ("bairro" in question) else None
            )
    return None


def correction(
    fields: Sequence[FormField], data: Mapping[str, Any], last: str | None, text: str
) -> tuple[dict[str, Value], str]:
    """The filled field that "na verdade são 30" changes, and the text that came before the correction."""
    marks = list(_CORRECTS.finditer(text))
    filled = [field for field in fields if field.name in data]
    if not marks or not filled:
        return {}, text
    before, after = text[: marks[0].start()], text[marks[-1].end() :]
    if changed := volunteered(filled, after):
        return changed, before
    if volunteered(fields, after):
        return {}, text
    latest = sorted(filled, key=lambda field: field.name == last)[::-1]
    for field in sorted(latest, key=lambda field: field.type == "text"):
        is_position = field.type == "choice" and field.name != last and not named(after, field.options)
        if field.type == "text" and field is not latest[0]:
            continue
        if not is_position and (value := read_field(field, after)) is not None:
            return {field.name: value}, before
    return {}, text


def without_correction_words(text: str) -> str:
    return _CORRECTS.sub("", text)
