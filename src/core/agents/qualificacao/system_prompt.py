"""Qualificação's instructions. Change them together with `answers`, which reads what they ask for."""

import json

from core.agents import prompt_sections as sections
from core.agents import rules
from core.agents.answer_form import WANT, hint
from core.agents.qualificacao.answers import wants
from core.agents.view import View
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.text import shorten
from core.language.acts import Act

_ROLE = """\
## Sua tarefa
Você faz a Qualificação: o cliente está preenchendo um formulário. Classifique a última mensagem dele e \
anote os dados que ela traz. O sistema faz a próxima pergunta."""

DATA_KEY = '"dados": os campos do formulário. Em cada um, o valor que o cliente acabou de dar, ou null.'
_MOST_SHOWN = 200  # Characters of a stored value.
_TYPES = {
    "text": "texto",
    "number": "número",
    "choice": "uma destas opções:",
    "date": "data, DD/MM/AAAA",
    "phone": "telefone",
}
_OPENS = "O formulário começa agora. Anote o que o cliente já disse deste pedido, em qualquer mensagem."
_WANT_FOR = {
    Act.FIX: "correcao",
    Act.ANSWER: "informacao",
    Act.UNKNOWN: "nao_sabe",
    Act.DROP: "desistencia",
    Act.WAIT: "espera",
}
_ABOUT_THE_CUSTOMER = dict(
    zip(
        CONTACT_FIELDS,
        ("o nome do próprio cliente, se ele disser", "a empresa dele, se ele disser"),
        strict=True,
    )
)


def prompt(view: View) -> str:
    instance = view.instance
    asked = [f'O sistema acabou de perguntar "{view.asked.name}".'] if view.asked else []
    return sections.joined(
        sections.fixed_part(view),
        _ROLE,
        sections.section("A empresa não oferece", (f"- {item.service}" for item in instance.out_of_scope)),
        sections.answer_format([rules.WANT_KEY, DATA_KEY, rules.SERVICE_KEY, *rules.TEXT_KEYS]),
        sections.choices(WANT, ((choice.name, choice.meaning) for choice in wants(instance, view.to_fetch))),
        form_section(view),
        sections.changing_part(
            view, stored(view), *([_OPENS] if view.opens_form else [*asked, *hint(view, _WANT_FOR)])
        ),
    )


def stored(view: View) -> str:
    shown = {name: shorten(v, _MOST_SHOWN) if isinstance(v, str) else v for name, v in view.data.items()}
    return f"Dados já guardados: {json.dumps(shown, ensure_ascii=False)}"


def form_section(view: View) -> str:
    segment = view.instance.segments.get(view.segment or "")
    subject = (segment and segment.description) or view.segment or (view.errand and view.errand.name)
    lines = {field.name: _field(field) for field in view.fields}
    lines |= {
        key: f"- {key} (texto): {about}" for key, about in _ABOUT_THE_CUSTOMER.items() if key not in lines
    }
    return sections.section(
        f"Formulário: {subject or 'dados para a equipe'}",
        lines.values(),
    )


def _field(field: FormField) -> str:
    kind = f"{_TYPES.get(field.type, field.type)} {', '.join(field.options)}".strip()
    return f"- {field.name} ({kind}): {field.question}"
