"""Qualificação's instructions. Change them together with `answers`, which reads what they ask for."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from core.agents import prompt_sections as sections
from core.agents import rules
from core.agents.answer_form import WANT
from core.agents.qualificacao.answers import wants
from core.domain.instance import CONTACT_FIELDS, FormField, Instance
from core.domain.knowledge import Package, packages_to_fetch

_ROLE = """\
## Sua tarefa
Você faz a Qualificação: o cliente está preenchendo um formulário. Classifique a última mensagem dele e \
anote os dados que ela traz. O sistema faz a próxima pergunta."""

_DATA_KEY = '"dados": os campos do formulário. Em cada um, o valor que o cliente acabou de dar, ou null.'
_TYPES = {"text": "texto", "number": "número", "email": "e-mail", "choice": "uma destas opções:"}
_ABOUT_THE_CUSTOMER = dict(
    zip(
        CONTACT_FIELDS,
        ("o nome do próprio cliente, se ele disser", "a empresa dele, se ele disser"),
        strict=True,
    )
)


def build_qualificacao_system_prompt(
    *,
    agent_name: str | None,
    instance: Instance,
    business_hours: bool,
    segment: str | None,
    data: Mapping[str, Any],
    cliente_nome: str | None = None,
    available_packages: Sequence[Package] = (),
    injected_packages: sections.Loaded = (),
    situation: Sequence[str] = (),
) -> str:
    to_fetch = packages_to_fetch(available_packages, len(injected_packages))
    return sections.joined(
        sections.business_sections(agent_name, instance, () if to_fetch else injected_packages),
        _ROLE,
        sections.section("A empresa não oferece", (f"- {item.service}" for item in instance.out_of_scope)),
        sections.answer_format([rules.WANT_KEY, _DATA_KEY, rules.SERVICE_KEY, *rules.TEXT_KEYS]),
        sections.choices(WANT, ((choice.name, choice.meaning) for choice in wants(instance, to_fetch))),
        _form(instance, segment),
        sections.turn_sections(
            injected_packages if to_fetch else (),
            business_hours,
            cliente_nome,
            [*situation, f"Dados já guardados: {json.dumps(dict(data), ensure_ascii=False)}"],
        ),
    )


def _form(instance: Instance, name: str | None) -> str:
    segment = instance.segments.get(name or "")
    lines = {field.name: _field(field) for field in instance.fields_of(name)}
    lines |= {
        key: f"- {key} (texto): {about}" for key, about in _ABOUT_THE_CUSTOMER.items() if key not in lines
    }
    return sections.section(f"Formulário: {(segment and segment.description) or name}", lines.values())


def _field(field: FormField) -> str:
    kind = f"{_TYPES[field.type]} {', '.join(field.options)}".strip()
    return f"- {field.name} ({kind}): {field.question}"
