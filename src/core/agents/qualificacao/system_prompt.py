"""Qualificação's instructions. Change them together with `dispatch_qualificacao`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from core.agents import prompt_sections as sections
from core.agents import rules
from core.domain.forms import NOT_INFORMED, missing_fields
from core.domain.instance import FormField, Instance
from core.domain.knowledge import Package

_ROLE = """\
Você faz a Qualificação: o cliente quer um serviço, e você reúne os dados de que a equipe precisa. Pergunte \
um campo por vez e nunca pergunte o que ele já disse, nem mesmo em mensagens anteriores."""

_ACTIONS = f"""\
## Ações
- {{"s":1,"data":{{...}}}}: guarda os dados novos e faz a próxima pergunta.
- {{"s":2,"data":{{...}}}}: todos os campos obrigatórios estão preenchidos, e a equipe assume.
{rules.SHARED_ACTIONS}
Em "data" vão os campos do formulário, mais "nome" e "empresa" quando aparecerem em qualquer ponto da \
conversa. Registre só o que o cliente disse. Uma correção substitui o valor anterior. Se ele não souber \
responder, registre "{NOT_INFORMED}". Se ele fizer uma pergunta, responda e retome o formulário; use s=1 \
quando a mesma mensagem também trouxer dados."""

_TYPES = {"text": "texto", "number": "número", "email": "e-mail", "choice": "uma destas opções:"}


def build_qualificacao_system_prompt(
    *,
    agent_name: str | None,
    instance: Instance,
    business_hours: bool,
    segment: str | None,
    data: Mapping[str, Any],
    cliente_nome: str | None = None,
    available_packages: Sequence[Package] = (),
    injected_packages: Sequence[tuple[str, str]] = (),
    introduce: bool = False,
    situation: Sequence[str] = (),
) -> str:
    fields = instance.fields_of(segment)
    missing = ", ".join(field.name for field in missing_fields(fields, data))
    progress = [
        f"Dados já guardados: {json.dumps(dict(data), ensure_ascii=False)}",
        f"Obrigatórios que faltam: {missing}." if missing else "Não falta nenhum campo obrigatório.",
    ]
    customer = sections.opening(introduce, cliente_nome)
    if not cliente_nome:
        customer.append("Se nome e empresa não apareceram, pergunte uma vez. Eles não são obrigatórios.")
    return sections.joined(
        _ROLE,
        rules.REPLY_FORMAT,
        _ACTIONS,
        rules.WHEN_TO_HAND_OFF,
        rules.LIMITS,
        rules.ANTI_HALLUCINATION_RULE,
        rules.TONE,
        sections.identity(agent_name, instance),
        sections.business_sections(instance, instance.strategic_companies, available_packages),
        sections.section(f"Formulário da frente {segment}", map(_field, fields)),
        sections.turn_sections(injected_packages, business_hours, [*customer, *progress, *situation]),
    )


def _field(field: FormField) -> str:
    kind = f"{_TYPES[field.type]} {', '.join(field.options)}".strip()
    return f"- {field.name} ({'obrigatório' if field.required else 'opcional'}; {kind}): {field.question}"
