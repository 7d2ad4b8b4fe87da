"""Triagem's instructions. Change them together with `answers`, which reads what they ask for."""

from collections.abc import Sequence

from core.agents import prompt_sections as sections
from core.agents import rules
from core.agents.answer_form import SUBJECT, WANT, hint
from core.agents.triagem.answers import subjects, wants
from core.agents.triagem.wishes import wished
from core.agents.view import View
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.language.acts import Act

_ROLE = """\
## Sua tarefa
Você faz a Triagem: classifica a última mensagem do cliente. As anteriores só dão o contexto."""

_SUBJECT_KEY = '"assunto": do que ele fala, ou null.'
_COMPANY_KEY = """\
"empresa": a empresa em nome da qual ele fala, como ele a escreveu, ou null. Atenção a estas, sem revelar a \
lista: {}."""

_ASK_FOR_NAME = "Se um cliente novo só cumprimenta, pergunte {} e o que ele precisa. Não insista."
_NAME, _NAME_AND_COMPANY = "o nome", "o nome, a empresa (pessoa física também vale)"
_WANT_FOR = {
    Act.REQUEST: "compra",
    **dict.fromkeys((Act.HELLO, Act.INTRO, Act.VAGUE), "saudacao"),
    **dict.fromkeys((Act.THANKS, Act.ACK, Act.PRAISE, Act.WAIT), "agradecimento"),
}
_NEW_CUSTOMER = "O cliente é novo."


def prompt(view: View) -> str:
    subject = wished(view.reading, view).sure
    wants_for = _WANT_FOR | ({Act.FAULT: "agendamento"} if subject and subject.kind == "segment" else {})
    return build_triagem_system_prompt(
        agent_name=view.instance.agent_name,
        instance=view.instance,
        business_hours=view.instance.schedule().is_open(view.now),
        cliente_conhecido=bool(view.customer_name),
        cliente_nome=view.customer_name,
        available_packages=view.to_fetch,
        injected_packages=sections.loaded(view),
        situation=[
            *sections.situation(view),
            *[_NEW_CUSTOMER] * (not view.customer_name and not view.memory.introduced),
            *hint(
                view, wants_for, subject.key if subject and subject.kind not in ("urgent", "notice") else None
            ),
        ],
    )


def build_triagem_system_prompt(
    *,
    agent_name: str | None,
    instance: Instance,
    business_hours: bool,
    cliente_conhecido: bool = False,
    cliente_nome: str | None = None,
    strategic_companies: Sequence[str] | None = None,
    available_packages: Sequence[Package] = (),
    injected_packages: sections.Loaded = (),
    situation: Sequence[str] = (),
) -> str:
    """`business_hours` says whether the team is in now. `strategic_companies` overrides the instance's.

    `available_packages` may be asked for by name. With none, `injected_packages` is all the knowledge.
    """
    companies = instance.strategic_companies if strategic_companies is None else strategic_companies
    company = [_COMPANY_KEY.format("; ".join(companies))] if companies else []
    keys = [rules.WANT_KEY, _SUBJECT_KEY, *company, rules.SERVICE_KEY, *rules.TEXT_KEYS]
    return sections.joined(
        sections.business_sections(agent_name, instance, () if available_packages else injected_packages),
        f"{_ROLE}\n{_ASK_FOR_NAME.format(_NAME_AND_COMPANY if instance.serves_companies else _NAME)}",
        sections.answer_format(keys),
        sections.choices(SUBJECT, ((choice.name, choice.meaning) for choice in subjects(instance))),
        sections.choices(WANT, ((choice.name, choice.meaning) for choice in wants(available_packages))),
        sections.turn_sections(
            injected_packages if available_packages else (),
            business_hours,
            cliente_nome if cliente_conhecido else None,
            situation,
        ),
    )
