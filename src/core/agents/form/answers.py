"""The local engine's reading of a message in a form: the answer, other values beside it, and corrections."""

import re
from collections.abc import Iterator
from itertools import groupby

from core.agents.form.corrections import correction
from core.agents.form.earlier import A_DESCRIPTION, volunteered
from core.agents.form.known import taken_as
from core.agents.form.types import (
    about,
    asks_for_name,
    counts_something_else,
    is_a_count,
    not_known,
    typed_value,
)
from core.agents.thread import line_meant
from core.agents.view import View
from core.domain.actions import Value
from core.domain.instance import FormField
from core.domain.text import fold, spoken, words
from core.language.acts import LIKELY, QUESTIONS, SURE, Act, Clause, Reading
from core.language.options import named_option, names_several, placed_option
from core.language.terms import keys, subjects

_SHORT = 6  # Words.
_TELLS = (Act.ANSWER, Act.STORY, Act.REQUEST, Act.FAULT, Act.INTRO, Act.COMPLAINT, Act.STATUS, Act.STILL)
_NO_VALUE = (*QUESTIONS, Act.WAIT, Act.THANKS, Act.HELLO, Act.NUDGE, Act.PERSON, Act.DROP, Act.CANCEL)
_CLOSED_QUESTION = re.compile(
    r"(?!.*\b(?:qual|quais|quant\w+|quando|onde|como|quem|o que|ou)\b)"
    r"(?:voces? )?(?:ja|tem|ha|e|esta|possui|precisa|quer|deseja|aceita|pode|vai|sera)\b"
)
_TAKES_A_NUMBER = re.compile(
    r"quant|quando|numer|codigo|pedido|data|\bdia|\bano|\bidade|hora|prazo|valor|"
    r"medida|tamanho|area|metr|peso|modelo|serie|\baro\b|andar|sala|apart|unidade"
)
_TAKES_DIGITS = re.compile(r"\b(?:cpf|cnpj|cep|telefone)\b(?!.*\b(?:nome|endereco|bairro|e-?mail)\b)")


def read_answers(view: View) -> dict[str, Value]:
    said = Reading(clause for clause in view.reading if clause.message not in view.untyped)
    if view.opens_form:
        return volunteered(view, [*view.earlier, *_by_message(said)])
    values: dict[str, Value] = {}
    asked, fixes = view.asked, Reading(clause for clause in said if _corrects(clause, said, view))
    if asked and (value := _answer(asked, said.without(fixes), view)) is not None:
        values[asked.name] = value
    telling = said.without(fixes).of(*_TELLS)
    others = [clause.text for clause in telling]
    values = (
        volunteered(
            view, others, beside=values, texts_too=not values or sum(len(c.values) for c in telling) > 1
        )
        | values
    )
    strays = (
        said.without(fixes).of(Act.ANSWER, Act.REQUEST)
        if not values and not any(c.values for c in fixes)
        else ()
    )
    for clause in (*map(_as_fix, fixes), *strays):
        values |= correction(clause, {**view.data, **values}, view)
    if not values and not fixes and (last := _choice_just_made(view)):
        # "Minha irmã diz que é fêmea" has no word of correction.
        retold = named_option(said.of(Act.STORY).text, last.options)
        values = {last.name: retold} if retold and retold != view.data[last.name] else {}
    if asked and not values and fixes and (value := _answer(asked, fixes, view)) is not None:
        values[asked.name] = value
    says_more = asked and asked.options and said.chance(Act.ANSWER) >= SURE
    if asked and asked.name not in values and said.chance(Act.UNKNOWN) >= LIKELY and not says_more:
        values[asked.name] = not_known(asked)
    return values


def _choice_just_made(view: View) -> FormField | None:
    before = view.fields[: view.fields.index(view.asked)] if view.asked else []
    return next((field for field in before[-1:] if field.options and field.name in view.data), None)


def _by_message(said: Reading) -> list[str]:
    return [Reading(clauses).text for _, clauses in groupby(said, lambda clause: clause.message)]


def _corrects(clause: Clause, said: Reading, view: View) -> bool:
    """An answer may be a correction: after "errei", by naming an earlier field, or by fitting only that."""
    asked, place = view.asked, said.index(clause)
    if clause.act is not Act.ANSWER:
        return clause.act is Act.FIX
    if place and said[place - 1].act is Act.FIX and not said[place - 1].values:
        return bool(correction(_as_fix(clause), dict(view.data), view))
    if asked is None or asked.type != "text" or len(clause.values) != 1:
        return False
    around = subjects(clause.text) - subjects(clause.values[0]) - about(asked)
    if any(around & keys(spoken(field.name)) for field in view.fields if field.name in view.data):
        return True
    shaped = [
        f for f in view.fields if f.type != "text" and f.name in correction(clause, dict(view.data), view)
    ]
    misfits = not _fits(asked, clause.values[0], view) or _is_stray_count(asked, clause.values[0])
    return bool(shaped) and (clause.chance(Act.FIX) >= 1 - SURE or misfits)


def _as_fix(clause: Clause) -> Clause:
    return taken_as(clause, Act.FIX)


def _fits(field: FormField, value: str, view: View) -> bool:
    """Not an old button, and a bare number only where a number may be asked for."""
    question = fold(f"{field.name} {field.question}")
    if not words(value) or any(words(value) == words(option) for f in view.fields for option in f.options):
        return False
    if _TAKES_DIGITS.search(question) and not re.search(r"\d{3}", value):
        return False
    return not value.strip().isdigit() or len(value) > 3 or bool(_TAKES_A_NUMBER.search(question))


def _answer(field: FormField, said: Reading, view: View) -> Value | None:
    if field.pattern:
        return typed_value(field, said.text, view.today)
    if field.type == "text":
        return _text(field, said, view)
    if field.options and (option := placed_option(said.text, field.options) or _yes_or_no(field, said)):
        return option
    # A lone "sábado?" is a hesitant answer, and "abrem sábado?" is a question.
    telling = [
        c
        for c in said
        if c.chance(*_NO_VALUE) < LIKELY or len(words(c.text)) == len(words(" ".join(c.values)))
    ]
    meant = Reading(telling).but(Act.UNKNOWN)
    if field.options and names_several(meant.text, field.options):
        # "Estuda de manhã, então à tarde" is settled by its last words, or not at all.
        last = re.split(r"[,.;]|\b(?:entao|mas|melhor|prefiro)\b", fold(meant.text).strip(" .!"))
        return (
            named_option(last[-1], field.options)
            if len(last) > 1 and len(words(last[-1])) <= _SHORT
            else None
        )
    if field.type == "number" and said.of(*QUESTIONS) and counts_something_else(field, meant.text):
        return None  # "Pra 30 pessoas, quantos quilos?" gives no weight.
    texts = [meant.text, *(value for clause in meant for value in clause.values), *(c.text for c in meant)]
    if field.options and meant and (line := line_meant(meant, view, among=field.options)):
        texts.append(line.text)
    if field.type not in ("number", "choice", "date") or len(words(said.text)) == 1:
        texts.append(said.text)
    return next(
        (value for text in texts if (value := typed_value(field, text, view.today)) is not None), None
    )


def _yes_or_no(field: FormField, said: Reading) -> str | None:
    opening = {Act.YES: "sim", Act.NO: "nao"}.get(said.last_word or Act.ACK)
    fitting = [option for option in field.options if opening in words(option)[: 2 if opening == "nao" else 1]]
    return fitting[0] if len(fitting) == 1 else None


def _text(field: FormField, said: Reading, view: View) -> str | None:
    question = fold(field.question)
    if asks_for_name(field) and (name := next((clause.name for clause in said if clause.name), None)):
        return name
    if field.name == "empresa" and (company := next((c.company for c in said if c.company), None)):
        return company
    told = Reading(
        clause
        for clause in said
        # What is said again after "não entendi" gets the benefit of the doubt.
        if (clause.chance(*_TELLS) >= LIKELY or (clause.act is Act.ANSWER and view.memory.doubts))
        and clause.chance(Act.WAIT, Act.EMERGENCY) < 1 - SURE
    )
    if _CLOSED_QUESTION.match(question) and said.last_word and not told.of(Act.ANSWER):
        return said.of(Act.YES, Act.NO, *_TELLS).text.strip(" .,!")
    describes = bool(about(field) & keys(A_DESCRIPTION))
    told = Reading(c for c in told if describes or c.act is Act.INTRO or c.chance(Act.ANSWER) >= 1 - SURE)
    told = told.of(Act.ANSWER) or told.but(Act.INTRO) or told
    told = Reading(clause for clause in told if clause.values) or told
    value = ", ".join(_worth_keeping(told, view, field))
    # What leads up to a question is often only its background.
    leads_up = said.of(*QUESTIONS) and (told.only(Act.ANSWER) < SURE or _is_stray_count(field, value))
    return value if _fits(field, value, view) and (describes or not leads_up) else None


def _is_stray_count(field: FormField, value: str) -> bool:
    return is_a_count(value) and value[0].isdigit() and not _TAKES_A_NUMBER.search(fold(field.question))


def _worth_keeping(told: Reading, view: View, field: FormField) -> Iterator[str]:
    for clause in told:
        spans = [span for span in clause.values if not _belongs_elsewhere(span, field, view)]
        if spans:
            # A short answer that opens with a thing is all value: "renda com forro de cetim".
            said = words(clause.text)
            is_bare = (
                len(said) <= _SHORT and len(spans) == len(clause.values) and subjects(said[0]) - about(field)
            )
            start = 0 if is_bare else clause.text.find(spans[0])
            yield clause.text[start : clause.text.rfind(spans[-1]) + len(spans[-1])]
        elif clause.name or clause.company:
            yield from [clause.name or clause.company or ""] * (
                clause.act is Act.ANSWER or "nome" in about(field)
            )
        elif not clause.values and (clause.act is not Act.STORY or clause.chance(Act.ANSWER) > 1 - SURE):
            yield clause.text.strip(" .,!")


def _belongs_elsewhere(span: str, field: FormField, view: View) -> bool:
    others = (other for other in view.fields if other is not field and other.options)
    return any(words(span) == words(option) for other in others for option in other.options)
