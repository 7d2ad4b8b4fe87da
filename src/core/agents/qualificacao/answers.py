"""The answer that Qualificação's model writes, and the header that `dispatch_qualificacao` gets from it.

The model reads the values and answers questions. The form's own questions go out in the owner's words.
"""

import re
from collections.abc import Sequence
from typing import Any

from core.agents import answer_form as form
from core.agents.answer_form import Choice, Header, JsonSchema
from core.agents.qualificacao.values import just_asked, new_values, next_question
from core.agents.request import AgentRequest
from core.domain import phrases
from core.domain.actions import Action, AgentReply
from core.domain.forms import NOT_INFORMED
from core.domain.instance import CONTACT_FIELDS, FormField, Instance
from core.domain.knowledge import Package
from core.domain.states import HandoffReason
from core.guardrails.personal_data import has_token

DATA = "dados"

_GO_ON: Header = {"s": Action.CONTINUE}
_LEAVE: Header = {"s": Action.CONFIRM_SUBJECT}
_FILLS = (
    Choice("informacao", "dá algum dado do formulário, ou acabou de pedir este serviço", _GO_ON),
    Choice("correcao", "troca um dado que já deu", _GO_ON),
)
_DOES_NOT_KNOW = Choice("nao_sabe", "diz que não sabe ou não tem o dado pedido", _GO_ON)
_CHAT = Choice("espera", "pede um momento, ou só comenta algo, sem dar nenhum dado", _GO_ON)
_LEAVES = (
    Choice("desistencia", "não quer mais este pedido", _LEAVE),
    Choice("outro_servico", "quer outra coisa no lugar, ou confirma que quer mudar de assunto", _LEAVE),
)
_ENDS = ".!\n\u2600-\u27bf\U0001f300-\U0001faff"  # An emoji ends a sentence too.
_LAST_QUESTION = re.compile(rf"(?<=[{_ENDS}])\s[^{_ENDS}?\d]{{1,200}}\?\W{{0,4}}\Z")
_ENDS_BY_ASKING = re.compile(r"\?\W{0,4}\Z")


def wants(instance: Instance, to_fetch: Sequence[Package]) -> list[Choice]:
    own = [*_FILLS, *form.QUESTIONS, _CHAT, _DOES_NOT_KNOW, *_LEAVES, form.NOT_SOLD]
    return [*own, *form.FOR_A_PERSON, *form.topics(instance), *form.fetches(to_fetch), form.UNSURE]


def _values(request: AgentRequest) -> dict[str, JsonSchema]:
    # A document reaches the model as a token, which it must be able to write in a field of numbers.
    masked = any(map(has_token, request.messages))
    values = {field.name: _value(field, masked) for field in request.fields}
    return values | {name: form.STRING_OR_NULL for name in CONTACT_FIELDS if name not in values}


def _value(field: FormField, masked: bool) -> JsonSchema:
    if field.options:
        return form.or_null(form.one_of(field.options))
    return {"type": ["number", "null"]} if field.type == "number" and not masked else form.STRING_OR_NULL


def schema(request: AgentRequest) -> JsonSchema:
    return form.strict_object(
        {
            form.WANT: form.one_of(want.name for want in wants(request.instance, request.to_fetch)),
            DATA: form.strict_object(_values(request)),
            form.SERVICE: form.STRING_OR_NULL,
            form.TEXT: form.STRING,
            form.NOT_KNOWN: {"type": "boolean"},
        }
    )


def decision(written: AgentReply, request: AgentRequest) -> AgentReply | None:
    """None when the model owed the customer some words and wrote none."""
    answer = written.header
    want = form.named(answer[form.WANT], wants(request.instance, request.to_fetch))
    if want is None:
        return AgentReply(form.unknown(answer, form.WANT))
    data = new_values(answer.get(DATA), request)
    header = {**want.header, "data": data}
    if want in form.FOR_A_PERSON or "topic" in header or header["s"] is Action.FETCH:
        return AgentReply(header)
    if company := form.strategic_company(data.get(form.COMPANY), request):
        return AgentReply({**form.STRATEGIC, "empresa_detectada": company, "data": data})
    if want is form.UNSURE:
        return AgentReply(header)
    if want in form.QUESTIONS:
        header["unanswered"] = answer.get(form.NOT_KNOWN) is True
        return _going_on(header, written.text, request) if written.text else None
    # When the form has only just opened, Triagem has already judged this message.
    if not request.opens_form:
        if want in _LEAVES:
            return _leaving(request)
        if want is form.NOT_SOLD:
            return AgentReply({**form.declined(answer, request), "data": data})
        if want is _CHAT:
            return _going_on({**_GO_ON, "data": {}}, written.text, request)
        if want is _DOES_NOT_KNOW and (asked := just_asked(request)):
            data[asked.name] = NOT_INFORMED
    goes_on = next_question(data, request) is not None
    return _going_on({**_GO_ON, "data": data}, phrases.NOTED if data and goes_on else "", request)


def _leaving(request: AgentRequest) -> AgentReply:
    if request.history and request.history[-1].header.get("s") == Action.CONFIRM_SUBJECT:
        return AgentReply({"s": Action.CHANGE_SUBJECT})
    return AgentReply(_LEAVE, phrases.CONFIRM_SUBJECT)


def _going_on(header: Header, text: str, request: AgentRequest) -> AgentReply:
    """Says `text`, and then asks the form's next question or closes it. A reply asks only one thing."""
    question = next_question(header["data"], request)
    if question:
        text = text.replace(question.question, "").strip()
    # After "I do not know", the question is the offer of a person.
    if not header.get("unanswered"):
        text = _LAST_QUESTION.sub("", text).strip()
    asks = _ENDS_BY_ASKING.search(text) is not None
    if question is None:
        closing = phrases.HANDOFF_BY_REASON[HandoffReason.QUALIFICACAO_CONCLUIDA]
        said = f"{text}\n\n{closing}" if text and not header.get("unanswered") else ""
        return AgentReply({**header, "s": Action.ADVANCE}, said)
    # An answer that brings data is s=1, which stores it.
    action = Action.CONTINUE if header["data"] else header["s"]
    return AgentReply({**header, "s": action}, text if asks else f"{text} {question.question}".strip())


def as_written(header: Header, text: str, request: AgentRequest) -> dict[str, Any]:
    """An earlier reply, as this agent's model would have had to write it."""
    noted = header.get("data", {}) if header.get("segment") == request.segment else {}
    want = form.behind(header, wants(request.instance, ())) or _CHAT
    if want in _FILLS and "data" not in header:
        want = _CHAT
    if NOT_INFORMED in noted.values():
        want = _DOES_NOT_KNOW
    return {
        form.WANT: want.name,
        DATA: {key: None if noted.get(key) == NOT_INFORMED else noted.get(key) for key in _values(request)},
        form.SERVICE: None,
        form.TEXT: text,
        form.NOT_KNOWN: bool(header.get("unanswered")),
    }
