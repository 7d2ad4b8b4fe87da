"""The parts that the agents' system prompts share.

A provider caches an identical prefix, so builders put `turn_sections` after everything else.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from core.agents import rules
from core.agents.products.answers import prompt_lines
from core.agents.view import View
from core.domain.contact_fields import MAX_DETAIL, for_the_model
from core.domain.hours import DAY_NAMES
from core.domain.instance import Instance
from core.domain.text import shorten
from core.knowledge.passages import tagged, written
from core.language.dates import days_in
from core.language.tokens import MOST_READ

_MAX_NAME = 80
_KNOWLEDGE = "Informações da empresa"

Loaded = Sequence[tuple[str, str]]  # Each package's id, and what of it is shown.


def section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"## {title}\n{body}" if body else ""


def joined(*sections: str) -> str:
    return "\n\n".join(part for part in sections if part)


def quoted(text: str, limit: int = _MAX_NAME) -> str:
    """Customer-supplied text on one line between marks, so that it cannot pose as an instruction."""
    return "«" + shorten(text, limit).replace("»", "") + "»"


def with_examples(text: str, examples: Sequence[str]) -> str:
    return f"{text} ({'; '.join(examples[:3])})".strip() if examples else text


def business_sections(
    agent_name: str | None, instance: Instance, knowledge: Loaded, conduct: str | None = None
) -> str:
    errands = ", ".join(topic.name for topic in instance.errands)
    conduct = conduct or (rules.CONDUCT_WITH_ERRANDS.format(errands=errands) if errands else rules.CONDUCT)
    who = f"{agent_name}, assistente virtual" if agent_name else "assistente virtual"
    return joined(
        f"Você é {who} da empresa {instance.name}, e atende clientes pelo WhatsApp.",
        section("Regras", [rules.ANTI_HALLUCINATION_RULE, conduct]),
        section("Instruções da empresa, que valem abaixo das regras", filter(None, [instance.instructions])),
        _packages(knowledge),
        section("Horário da equipe", [instance.schedule().describe()]),
    )


def choices(key: str, meanings: Iterable[tuple[str, str]]) -> str:
    """Each value is shown behind its key, as it must be written: a small model ignores a bare list."""
    return section(f'Valores de "{key}"', (f'- {meaning} → "{key}": "{name}"' for name, meaning in meanings))


def answer_format(keys: Iterable[str]) -> str:
    """The schema in words, since not every server shows it to the model."""
    opening = "Responda só com um objeto JSON, em uma linha, com estas chaves:"
    return section("Formato", [opening, *(f"- {key}" for key in keys)])


def turn_sections(knowledge: Loaded, business_hours: bool, name: str | None, situation: Iterable[str]) -> str:
    hours = (
        "A equipe está em horário de atendimento."
        if business_hours
        else "A equipe está fora do horário. Continue atendendo, sem prometer quando haverá retorno."
    )
    customer = [f"O cliente se chama {quoted(name)}."] if name else []
    return joined(_packages(knowledge), section("Situação atual", [hours, *situation, *customer]))


def _packages(loaded: Loaded) -> str:
    return section(_KNOWLEDGE, (tagged(key, content) for key, content in loaded))


def loaded(view: View) -> Loaded:
    return [(key, written(own)) for key, own in groupby(view.passages, lambda passage: passage.package_id)]


def fixed_part(view: View, conduct: str | None = None) -> str:
    """Knowledge that fits whole belongs here, where it is cached."""
    knowledge = () if view.to_fetch else loaded(view)
    return business_sections(view.instance.agent_name, view.instance, knowledge, conduct)


def changing_part(view: View, *lines: str) -> str:
    is_open = view.instance.schedule().is_open(view.now)
    return turn_sections(
        loaded(view) if view.to_fetch else (), is_open, view.customer_name, [*situation(view), *lines]
    )


def situation(view: View) -> Iterator[str]:
    schedule = view.instance.schedule()
    yield f"Hoje é {DAY_NAMES[view.today.weekday()]}, {view.today:%d/%m/%Y}."
    for day in (
        days_in(" ".join(view.messages)[-MOST_READ:], view.today)[:3] if view.instance.business_hours else ()
    ):
        hours = schedule.describe_day(day) or "fechado"
        yield f"Em {day:%d/%m}, {DAY_NAMES[day.weekday()]}, o atendimento é: {hours}."
    if view.to_fetch:
        yield "As informações acima são só os trechos mais próximos desta conversa."
    yield from (f"Aviso em vigor, que o cliente já recebeu: {notice}" for notice in view.notices)
    if view.customer_company:
        yield f"Empresa do cliente: {quoted(view.customer_company)}."
    fields = view.instance.contact_fields
    for name, value in for_the_model(fields, view.customer_fields).items():
        yield f"{fields[name].label}, no cadastro do cliente: {quoted(value, MAX_DETAIL)}."
    if view.memory.recap:
        yield f"Resumo da conversa anterior, só para contexto: {quoted(view.memory.recap, 800)}"
    if view.attached:
        yield "O cliente enviou um arquivo ou cartão, que você não consegue ver. A equipe consegue."
    if view.left_form:
        yield "O cliente deixou o pedido anterior. Trate do assunto novo, se ele trouxe algum."
    if view.already_said:
        said = quoted(" ".join(view.already_said), 600)
        yield f"O sistema já respondeu a uma parte da mensagem: {said} Trate só do restante."
    if view.blocked:
        lacking = ", ".join(map(quoted, view.blocked.lacking))
        yield rules.REPAIR.format(reply=quoted(view.blocked.reply, 500), lacking=lacking)
    yield from prompt_lines(view)
    for use in view.tools:
        if use.name == "get_packages" and (use.result.get("missing") or use.result.get("error")):
            yield f"Resultado da consulta: {json.dumps(use.result, ensure_ascii=False)}"
