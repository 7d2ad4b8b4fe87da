"""The parts that the agents' system prompts share.

A provider caches an identical prefix, so builders put `turn_sections` after everything else.
"""

from collections.abc import Iterable, Sequence

from core.agents import rules
from core.domain.instance import Instance
from core.domain.text import shorten

_MAX_NAME = 80
_KNOWLEDGE = "Informações da empresa"

Loaded = Sequence[tuple[str, str]]  # Each package's id and content.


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


def business_sections(agent_name: str | None, instance: Instance, knowledge: Loaded) -> str:
    who = f"{agent_name}, assistente virtual" if agent_name else "assistente virtual"
    return joined(
        f"Você é {who} da empresa {instance.name}, e atende clientes pelo WhatsApp.",
        section("Regras", [rules.ANTI_HALLUCINATION_RULE, rules.CONDUCT]),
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
    return section(_KNOWLEDGE, (f'<pacote id="{key}">\n{content}\n</pacote>' for key, content in loaded))
