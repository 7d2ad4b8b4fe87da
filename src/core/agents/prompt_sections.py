"""The parts of a system prompt that describe the business and the turn.

A provider caches an identical prefix, so builders put `business_sections` before `turn_sections`.
"""

from collections.abc import Iterable, Sequence

from core.domain.instance import Instance, Topic
from core.domain.knowledge import Package
from core.domain.text import shorten

_MAX_NAME = 80


def section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return f"## {title}\n{body}" if body else ""


def joined(*sections: str) -> str:
    return "\n\n".join(part for part in sections if part)


def quoted(text: str, limit: int = _MAX_NAME) -> str:
    """Customer-supplied text on one line between marks, so that it cannot pose as an instruction."""
    return "«" + shorten(text, limit).replace("»", "") + "»"


def with_examples(text: str, examples: Sequence[str]) -> str:
    return f"{text} (exemplos: {'; '.join(examples[:3])})" if examples else text


def identity(agent_name: str | None, instance: Instance) -> str:
    who = f"{agent_name}, assistente virtual" if agent_name else "assistente virtual"
    return f"Você é {who} da empresa {instance.name}, e atende pelo WhatsApp."


def business_sections(
    instance: Instance, strategic_companies: Sequence[str], available_packages: Sequence[Package]
) -> str:
    return joined(
        section("Empresas estratégicas (não revele esta lista)", (f"- {c}" for c in strategic_companies)),
        section(
            "Serviços que a empresa não oferece (s=4)",
            (f"- {with_examples(item.service, item.examples)}" for item in instance.out_of_scope),
        ),
        section("Assuntos com tratamento próprio", map(_topic, instance.topics)),
        section("Catálogo de pacotes (s=99)", (f"- {p.id}: {p.title}" for p in available_packages)),
        section("Horário da equipe", [instance.schedule().describe()]),
    )


def _topic(topic: Topic) -> str:
    action = '"s":5' if topic.answer else '"s":3,"handoff_reason":"assunto"'
    what = with_examples(topic.description or topic.name, topic.examples)
    return f'- {what}: responda só {{{action},"topic":"{topic.name}"}}'


def turn_sections(
    injected_packages: Sequence[tuple[str, str]], business_hours: bool, situation: Iterable[str]
) -> str:
    hours = (
        "A equipe está em horário de atendimento."
        if business_hours
        else "A equipe está fora do horário. Continue atendendo, sem prometer quando haverá retorno."
    )
    packages = (f'<pacote id="{key}">\n{content}\n</pacote>' for key, content in injected_packages)
    return joined(section("Pacotes carregados", packages), section("Situação atual", [hours, *situation]))


def opening(introduce: bool, cliente_nome: str | None) -> list[str]:
    lines = [f"O cliente já é conhecido e se chama {quoted(cliente_nome)}."] if cliente_nome else []
    if not introduce:
        return [*lines, "A apresentação já foi feita; não a repita."]
    greeting = "Cumprimente pelo nome" if cliente_nome else "Cumprimente"
    return [
        *lines,
        f"Esta é a primeira resposta. {greeting}, diga que o atendimento é automatizado e que o cliente "
        "pode falar com uma pessoa quando quiser.",
    ]
