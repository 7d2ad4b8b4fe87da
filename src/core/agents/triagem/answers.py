"""The answer that Triagem's model writes, and the decision that `dispatch_triagem` gets from it."""

import json
from collections.abc import Sequence

from core.agents import answer_form as form
from core.agents.answer_form import Choice, Header, JsonSchema
from core.agents.decisions import decided, flaw
from core.agents.errand.local import cancels
from core.agents.form.types import is_placeholder
from core.agents.parser import AgentReply
from core.agents.prompt_sections import with_examples
from core.agents.triagem.local import asking_which
from core.agents.triagem.wishes import wished
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.domain.states import HandoffReason, Intent
from core.knowledge.subjects import segment_option, subjects_of
from core.language.acts import FILLER, Act

_TALK: Header = {"s": Action.CONTINUE}
_HIRE: Header = {"s": Action.ADVANCE, "intent": Intent.SERVICO}
_SMALL_TALK = (
    Choice("saudacao", "só diz oi ou se apresenta, sem nenhum pedido nem pergunta", _TALK),
    Choice("agradecimento", "agradece, se despede ou vai pensar", _TALK),
)
_REQUESTS = (
    Choice("compra", "quer comprar, contratar ou aceita a oferta", _HIRE),
    Choice("agendamento", "quer marcar um serviço, ou conta um problema que quer resolver", _HIRE),
    Choice("orcamento", "pede orçamento ou proposta", _HIRE),
)
# These go to a person whatever their subject. The others yield to a topic or an exclusion.
_OWED_A_PERSON = (
    HandoffReason.URGENCIA,
    HandoffReason.RECLAMACAO,
    HandoffReason.CANCELAMENTO,
    HandoffReason.PEDIDO_CLIENTE,
    HandoffReason.RECUSA_TEXTO,
)


def wants(to_fetch: Sequence[Package]) -> list[Choice]:
    """A small model favours the first, and nearly every message opens with a greeting."""
    rare = [form.NOT_SOLD, *form.fetches(to_fetch), form.UNSURE]
    return [*_REQUESTS, *form.ASKING, *form.FOR_A_PERSON, *_SMALL_TALK, *rare]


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


def schema(view: View) -> JsonSchema:
    return form.strict_object(
        {
            form.WANT: form.one_of(want.name for want in wants(view.to_fetch)),
            form.SUBJECT: form.or_null(form.one_of(subject.name for subject in subjects(view.instance))),
            **({form.COMPANY: form.STRING_OR_NULL} if view.instance.strategic_companies else {}),
            form.SERVICE: form.STRING_OR_NULL,
            form.TEXT: form.STRING,
            form.NOT_KNOWN: {"type": "boolean"},
        }
    )


def decision(written: AgentReply, view: View) -> Decision:
    answer, instance = written.header, view.instance
    want = form.named(answer[form.WANT], wants(view.to_fetch))
    if want is None:
        raise form.unknown(answer, form.WANT)
    subject = form.named(answer.get(form.SUBJECT), subjects(instance))
    about = subject.header if subject else {}
    company = form.strategic_company(answer.get(form.COMPANY), view)
    header = {**want.header, "segment": about.get("segment"), "empresa_detectada": company}
    aside = form.answer_in(written.text, view, want)
    other_answer = aside if len(view.reading.but(*FILLER, Act.STORY)) > 1 else ""
    if header.get("handoff_reason") is HandoffReason.CANCELAMENTO and cancels(
        instance.topic(about.get("topic"))
    ):
        return decided(about, other_answer)
    if header.get("handoff_reason") in _OWED_A_PERSON or header["s"] is Action.FETCH:
        return form.told_surely(decided(header, aside), view)
    if company:
        return decided({**header, **form.STRATEGIC})
    if "topic" in about and want not in _SMALL_TALK:
        return decided(about, other_answer)
    if "out_of_scope_service" in about and want not in (*_SMALL_TALK, *form.FOR_A_PERSON):
        return _unless_sold(decided(about, other_answer), view)
    if want is form.NOT_SOLD:
        return _unless_sold(decided(form.declined(answer, view), other_answer), view)
    if want in _REQUESTS:
        return _request(answer, header, view)
    has_agent = "segment" in about and instance.segments[about["segment"]].agent
    if has_agent and want not in (*_SMALL_TALK, form.UNSURE):
        return decided({**about, "s": Action.ADVANCE, "intent": header.get("intent", Intent.DUVIDA)})
    if header["s"] is Action.HAND_OFF:
        return decided(header, aside)
    if not written.text:
        raise flaw("empty answer")
    unanswered = want in form.ASKING and answer.get(form.NOT_KNOWN) is True
    return decided({**want.header, "unanswered": unanswered}, written.text)


def _request(answer: Header, header: Header, view: View) -> Decision:
    """A form is hard to leave, so where the owner's examples say otherwise the customer is asked."""
    segments, chosen = view.instance.segments, header["segment"]
    if not chosen and not is_placeholder(str(answer.get(form.SUBJECT))):
        raise form.unknown(answer, form.SUBJECT)
    if len(segments) == 1:
        return decided({**header, "segment": next(iter(segments))})
    sure = wished(view.reading, view).clear
    if chosen and not (sure and sure.kind == "segment" and sure.key != chosen):
        return decided(header)
    names = [sure.key, chosen] if sure and chosen else list(segments)[:9]
    return asking_which([segment_option(view.instance, name) for name in names], view.reading, view)


def _unless_sold(refusal: Decision, view: View) -> Decision:
    """A request that only mentions an excluded service is not declined."""
    sure = wished(view.reading, view).clear
    if not sure or sure.kind != "segment":
        return refusal
    named = [o for o, _ in subjects_of(view.instance) if o.kind == "decline" and o.key == refusal.service]
    return asking_which([sure, *named], view.reading, view)


def as_written(header: Header, text: str, view: View) -> str:
    """An earlier reply, as this agent's model would have had to write it."""
    subject = form.behind(header, subjects(view.instance))
    if "data" in header or header.get("s") in (Action.OUT_OF_SCOPE, Action.CONFIRM_SUBJECT):  # A form's turn.
        header = _HIRE
    want = form.behind(header, wants(())) or _SMALL_TALK[0]
    answer = {
        form.WANT: want.name,
        form.SUBJECT: subject and subject.name,
        **({form.COMPANY: None} if view.instance.strategic_companies else {}),
        form.SERVICE: None,
        form.TEXT: text,
        form.NOT_KNOWN: bool(header.get("unanswered")),
    }
    return json.dumps(answer, ensure_ascii=False)
