"""The answer that Triagem's model writes, and the header that `dispatch_triagem` gets from it."""

from collections.abc import Sequence
from typing import Any

from core.agents import answer_form as form
from core.agents.answer_form import Choice, Header, JsonSchema
from core.agents.prompt_sections import with_examples
from core.agents.request import AgentRequest
from core.domain import phrases
from core.domain.actions import Action, AgentReply
from core.domain.forms import is_placeholder
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.domain.states import HandoffReason, Intent

_TALK: Header = {"s": Action.CONTINUE}
_HIRE: Header = {"s": Action.ADVANCE, "intent": Intent.SERVICO}
_SMALL_TALK = (
    Choice("saudacao", "só diz oi, sem nenhum pedido nem pergunta", _TALK),
    Choice("agradecimento", "agradece, se despede ou vai pensar", _TALK),
)
_REQUESTS = (
    Choice("compra", "quer comprar, contratar ou aceita a oferta", _HIRE),
    Choice("agendamento", "quer marcar um serviço, ou conta um problema que quer resolver", _HIRE),
    Choice("orcamento", "pede orçamento ou proposta", _HIRE),
)
# These go to a person whatever their subject. The others yield to a topic or an exclusion.
_OWED_A_PERSON = (
    HandoffReason.RECLAMACAO,
    HandoffReason.CANCELAMENTO,
    HandoffReason.PEDIDO_CLIENTE,
    HandoffReason.RECUSA_TEXTO,
)


def wants(to_fetch: Sequence[Package]) -> list[Choice]:
    """A small model favours the first, and nearly every message opens with a greeting."""
    rare = [form.NOT_SOLD, *form.fetches(to_fetch), form.UNSURE]
    return [*_REQUESTS, *form.QUESTIONS, *form.FOR_A_PERSON, *_SMALL_TALK, *rare]


def subjects(instance: Instance) -> list[Choice]:
    segments = [
        Choice(name, with_examples(segment.description or name, segment.examples), {"segment": name})
        for name, segment in instance.segments.items()
    ]
    excluded = [
        Choice(
            item.service,
            with_examples(f"{item.service}, que não oferecemos", item.examples),
            {"s": Action.OUT_OF_SCOPE, "out_of_scope_service": item.service},
        )
        for item in instance.out_of_scope
    ]
    return [*segments, *excluded, *form.topics(instance)]


def schema(request: AgentRequest) -> JsonSchema:
    return form.strict_object(
        {
            form.WANT: form.one_of(want.name for want in wants(request.to_fetch)),
            form.SUBJECT: form.or_null(form.one_of(subject.name for subject in subjects(request.instance))),
            **({form.COMPANY: form.STRING_OR_NULL} if request.instance.strategic_companies else {}),
            form.SERVICE: form.STRING_OR_NULL,
            form.TEXT: form.STRING,
            form.NOT_KNOWN: {"type": "boolean"},
        }
    )


def decision(written: AgentReply, request: AgentRequest) -> AgentReply | None:
    """None when the model owed the customer some words and wrote none."""
    answer, instance = written.header, request.instance
    want = form.named(answer[form.WANT], wants(request.to_fetch))
    if want is None:
        return AgentReply(form.unknown(answer, form.WANT))
    subject = form.named(answer.get(form.SUBJECT), subjects(instance))
    about = subject.header if subject else {}
    company = form.strategic_company(answer.get(form.COMPANY), request)
    header = {**want.header, "segment": about.get("segment"), "empresa_detectada": company}
    if header.get("handoff_reason") in _OWED_A_PERSON or header["s"] is Action.FETCH:
        return AgentReply(header)
    if company:
        return AgentReply({**header, **form.STRATEGIC})
    if "topic" in about and want not in _SMALL_TALK:
        return AgentReply(about)
    if "out_of_scope_service" in about and want not in (*_SMALL_TALK, *form.FOR_A_PERSON):
        return AgentReply(about)
    if want is form.NOT_SOLD:
        return AgentReply(form.declined(answer, request))
    if want in _REQUESTS:
        return _request(answer, header, instance)
    if header["s"] is Action.HAND_OFF:
        return AgentReply(header)
    unanswered = want in form.QUESTIONS and answer.get(form.NOT_KNOWN) is True
    return AgentReply({**want.header, "unanswered": unanswered}, written.text) if written.text else None


def _request(answer: Header, header: Header, instance: Instance) -> AgentReply:
    if header["segment"]:
        return AgentReply(header)
    if not is_placeholder(str(answer.get(form.SUBJECT))):
        return AgentReply(form.unknown(answer, form.SUBJECT))
    if len(instance.segments) == 1:
        return AgentReply({**header, "segment": next(iter(instance.segments))})
    return AgentReply(_TALK, phrases.WHICH_SERVICE)


def as_written(header: Header, text: str, request: AgentRequest) -> dict[str, Any]:
    """An earlier reply, as this agent's model would have had to write it."""
    subject = form.behind(header, subjects(request.instance))
    if "data" in header or header.get("s") == Action.OUT_OF_SCOPE:  # With data, Qualificação wrote it.
        header = _HIRE
    want = form.behind(header, wants(())) or _SMALL_TALK[0]
    return {
        form.WANT: want.name,
        form.SUBJECT: subject and subject.name,
        **({form.COMPANY: None} if request.instance.strategic_companies else {}),
        form.SERVICE: None,
        form.TEXT: text,
        form.NOT_KNOWN: bool(header.get("unanswered")),
    }
