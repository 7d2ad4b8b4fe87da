"""A value of each type of field, found in a text."""

import re
from collections.abc import Sequence
from datetime import date

from stdnum.br import cnpj, cpf

from core.domain.actions import Value
from core.domain.identity import phone_key
from core.domain.instance import FormField
from core.domain.text import fold, shorten, spoken, storable, words
from core.language.dates import days_in
from core.language.numbers import Count, counts
from core.language.options import named_option
from core.language.patterns import matches
from core.language.terms import keys, kinds, singular, subjects

# A customer who cannot answer must not be stuck, so this counts as filled in a field of any type.
NOT_INFORMED = "não informado"
_MAX_VALUE = 500
_PLACEHOLDERS = {"", "null", "none", "n a"}
_EMAIL = re.compile(r"[\w.+\-]{1,64}@[\w\-]{1,63}(?:\.[\w\-]{1,63}){1,5}")
_DIGITS = re.compile(r"\+?\(?\d[\d ().\-/]{6,22}\d")
_CNPJ = re.compile(r"\b\w{2}[. ]?\w{3}[. ]?\w{3}[/. ]?\w{4}[-. ]?\d\d\b", re.ASCII)
_CEP = re.compile(r"(?<![\d.-])(\d\d)\.?(\d{3})[- ]?(\d{3})(?![\d-])")
_IN_UNITS = {("dia", "semana"): 7, ("diaria", "semana"): 7, ("noite", "semana"): 7, ("mese", "ano"): 12}
_COMPANION = re.compile(r"\b(?:eu|mim|meu|minha|um|uma)\b")


def is_placeholder(text: str) -> bool:
    """How a model writes "nothing" inside a string."""
    return " ".join(words(text)) in _PLACEHOLDERS


def not_known(field: FormField) -> str:
    return next((option for option in field.options if "nao sei" in fold(option)), NOT_INFORMED)


def accepted(field: FormField | None, raw: object, today: date) -> Value | None:
    """What is stored for a proposed value. None when it does not fit. No `field` is a name or a company."""
    if isinstance(raw, bool):
        raw = "sim" if raw else "não"
    elif isinstance(raw, list) and all(isinstance(item, str) for item in raw):
        raw = ", ".join(raw)
    if not isinstance(raw, str | int | float) or not (isinstance(raw, str) or 0 <= raw < 1e15):
        return None
    text = shorten(storable(str(raw)), _MAX_VALUE)
    if is_placeholder(text):
        return None
    if fold(text) == fold(NOT_INFORMED):
        return NOT_INFORMED if field else None
    if field is None or (field.type == "text" and not field.pattern):
        return text
    return raw if field.type == "number" and not isinstance(raw, str) else typed_value(field, text, today)


def as_shown(value: object, *, whole: bool = False) -> str:
    """As a Brazilian writes numbers."""
    if isinstance(value, float):
        return str(value).replace(".", ",")
    return shorten(str(value), _MAX_VALUE if whole else 80)


def typed_value(field: FormField, text: str, today: date) -> Value | None:
    """None for free text, which has no shape to find."""
    if field.pattern:
        return next(reversed(matches(field.pattern, text, about(field))), None)
    runs = _DIGITS.findall(text)
    match field.type:
        case "number":
            return _number(field, text)
        case "choice":
            return named_option(text, field.options)
        case "date":
            days = days_in(text, today)
            return f"{days[0]:%d/%m/%Y}" if days else None
        case "email":
            joined = (
                re.sub(r" ?(?:@|\barroba\b) ?", "@", text).replace(" ponto ", ".").replace(",com", ".com")
            )
            return next((found.lower() for found in reversed(_EMAIL.findall(joined))), None)
        case "phone":
            return next((key for run in runs if (key := phone_key(run)) and len(key) >= 11), None)
        case "cpf":
            return next((str(cpf.format(run)) for run in runs if cpf.is_valid(run)), None)
        case "cnpj":
            return next((str(cnpj.format(run)) for run in _CNPJ.findall(text) if cnpj.is_valid(run)), None)
        case "cep":
            return next((f"{a}{b}-{c}" for a, b, c in _CEP.findall(text)), None)
    return None


def about(field: FormField) -> set[str]:
    """The terms that say what a field is for."""
    return keys(f"{spoken(field.name)} {field.question}")


def counted(field: FormField, found: Sequence[Count]) -> list[Count]:
    """Those whose neighbouring word names what this field counts."""
    unit = {key for key in about(field) if not key.startswith("?")}
    unit |= keys("pessoa") if _counts_people(field) else set()
    unit |= keys("anos") if "idade" in unit else set()

    def names_it(count: Count) -> bool:
        beside = keys(
            " ".join(count.after[:2] if count.after[:1] == ("de",) else count.after[:1] or count.before[-1:])
        )
        return any(unit & {key, *kinds().get(key, ())} for key in beside)

    return list(filter(names_it, found))


def counts_something_else(field: FormField, text: str) -> bool:
    found = counts(text)
    beside = " ".join(word for count in found for word in (*count.before[-1:], *count.after[:1]))
    return bool(subjects(beside)) and not counted(field, found)


def _counts_people(field: FormField) -> bool:
    return any(keys("pessoa") & {key, *kinds().get(key, ())} for key in about(field))


def _number(field: FormField, text: str) -> int | float | None:
    if _counts_people(field) and (party := _party(text)):
        return party
    every = [count for count in counts(text) if count.before[-1:] != ("nao",)]
    found = [count for count in every if not count.is_article]
    found = found or [c for c in every if counted(field, [c]) or not subjects(" ".join(c.after))]
    found = counted(field, found) if len(found) > 1 else found
    if len(found) != 1:
        return 0 if not every and {"nenhum", "nenhuma"} & set(words(text)) else None
    given = singular(found[0].after[0]) if found[0].after else ""
    return found[0].value * max(
        _IN_UNITS.get((singular(word), given), 1) for word in ["", *words(field.question)]
    )


def _party(text: str) -> int | float | None:
    """People who are listed and not counted: "eu, minha mãe e mais 2", "2 adultos e 1 criança", "só eu"."""
    parts = [part for part in re.split(r",| e |\+| com ", fold(text)) if words(part)]
    sizes = [found[0].value if (found := counts(part)) else bool(_COMPANION.search(part)) for part in parts]
    first_is_the_total = bool(parts and counts(parts[0]) and any(map(_COMPANION.search, parts[1:])))
    listed = len(sizes) > 1 or words(text)[-1:] in (["eu"], ["mim"])
    return sum(sizes) if listed and all(sizes) and not first_is_the_total else None


def asks_for_name(field: FormField) -> bool:
    own = re.search(r"\b(?:seu nome|se chama\W*$|nome completo\W*$|com quem)", fold(field.question))
    return field.name == "nome" or (bool(own) and not subjects(field.question) - keys("nome completo chama"))


def is_a_count(text: str) -> bool:
    found = counts(text)
    return bool(found) and (text.strip()[0].isdigit() or not found[0].is_article) and len(words(text)) <= 2
