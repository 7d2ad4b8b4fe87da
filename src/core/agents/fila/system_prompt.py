"""The instructions of the queue's agent. Change them together with `answers`."""

from core.agents import prompt_sections as sections
from core.agents import rules
from core.agents.answer_form import WANT
from core.agents.fila.answers import wants
from core.agents.qualificacao.system_prompt import form_section, stored
from core.agents.view import View
from core.domain import labels

_ROLE = """\
## Sua tarefa
O cliente está na fila, esperando uma pessoa da equipe. Você só responde às dúvidas dele e anota correções. \
Não resolva o caso, não encerre a espera e não estime quando ele será atendido."""
_DATA_KEY = '"dados": em cada campo, o valor que o cliente acabou de corrigir ou acrescentar, ou null.'


def prompt(view: View) -> str:
    why = [f"Motivo da espera: {labels.REASONS[view.queued_for].lower()}."] if view.queued_for else []
    return sections.joined(
        sections.fixed_part(view),
        _ROLE,
        sections.answer_format([rules.WANT_KEY, _DATA_KEY, *rules.TEXT_KEYS]),
        sections.choices(WANT, ((choice.name, choice.meaning) for choice in wants(view))),
        form_section(view),
        sections.changing_part(view, *why, stored(view)),
    )
