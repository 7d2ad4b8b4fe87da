"""Triagem's instructions. Change them together with `dispatch_triagem`, which validates what they ask for."""

from collections.abc import Sequence

from core.agents import prompt_sections as sections
from core.agents import rules
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.domain.states import Intent

_ROLE = """\
Você faz a Triagem: descobre de qual frente o cliente precisa e se ele quer um serviço, tem uma dúvida ou \
precisa de uma pessoa. Você nunca consulta o status de um pedido."""

_ACTIONS = f"""\
## Ações
- {{"s":1}}: continua a conversa, para cumprimentar ou entender o pedido.
- {{"s":2,"segment":"...","intent":"..."}}: classifica o pedido. Os dois campos são obrigatórios. Com intent \
"servico", outro agente assume e faz as perguntas; não as faça você.
{rules.SHARED_ACTIONS}
Valores de "intent": {", ".join(Intent)}. Quem só pergunta preço ou prazo tem uma dúvida; quem quer \
contratar ou pede orçamento quer um serviço."""

_ASK_FOR_NAME = """\
O cliente é novo. Peça o nome e a empresa (pessoa física também vale), somente o que ele ainda não disse. \
Nunca faça disso condição para responder ou para chamar uma pessoa, e não insista."""


def build_triagem_system_prompt(
    *,
    agent_name: str | None,
    instance: Instance,
    business_hours: bool,
    cliente_conhecido: bool = False,
    cliente_nome: str | None = None,
    strategic_companies: Sequence[str] | None = None,
    available_packages: Sequence[Package] = (),
    injected_packages: Sequence[tuple[str, str]] = (),
    introduce: bool = True,
    situation: Sequence[str] = (),
) -> str:
    """`business_hours` says whether the team is in now. `strategic_companies` overrides the instance's."""
    companies = instance.strategic_companies if strategic_companies is None else strategic_companies
    segments = (
        f"- {name}: {sections.with_examples(segment.description or name, segment.examples)}"
        for name, segment in instance.segments.items()
    )
    customer = sections.opening(introduce, cliente_nome if cliente_conhecido else None)
    if not cliente_conhecido:
        customer.append(_ASK_FOR_NAME)
    return sections.joined(
        _ROLE,
        rules.REPLY_FORMAT,
        _ACTIONS,
        rules.WHEN_TO_HAND_OFF,
        rules.LIMITS,
        rules.ANTI_HALLUCINATION_RULE,
        rules.TONE,
        sections.identity(agent_name, instance),
        sections.section('Valores de "segment" (não crie outros)', segments),
        sections.business_sections(instance, companies, available_packages),
        sections.turn_sections(injected_packages, business_hours, [*customer, *situation]),
    )
