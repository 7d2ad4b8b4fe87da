"""The answer that Qualificação's model writes, and the header that `dispatch_qualificacao` gets from it.

The model reads the values and answers questions. The form's own questions go out in the owner's words.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from core.agents import answer_form as form
from core.agents.answer_form import Choice, Header, JsonSchema
from core.agents.qualificacao.values import just_asked, new_values, next_question
from core.agents.request import AgentRequest
from core.domain import phrases
from core.domain.actions import Action, AgentReply
from core.domain.forms import NOT_INFORMED, Value
from core.domain.instance import CONTACT_FIELDS, FormField
from core.domain.knowledge import Package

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
_CLOSING_QUESTIONS = re.compile(r"(?:^|(?<=[.!\n]))(?:(?:[^.!?\n]|\.\d){0,300}\?[^\w\n]{0,4}){1,3}\Z")


def wants(to_fetch: Sequence[Package]) -> list[Choice]:
    own = [*_FILLS, *form.QUESTIONS, _CHAT, _DOES_NOT_KNOW, *_LEAVES, form.NOT_SOLD]
    return [*own, *form.FOR_A_PERSON, *form.fetches(to_fetch), form.UNSURE]


def _values(request: AgentRequest) -> dict[str, JsonSchema]:
    values = {field.name: _value(field) for field in request.fields}
    return values | {name: form.STRING_OR_NULL for name in CONTACT_FIELDS if name not in values}


def _value(field: FormField) -> JsonSchema:
    if field.options:
        return form.or_null(form.one_of(field.options))
    return {"type": ["number", "null"]} if field.type == "number" else form.STRING_OR_NULL


def schema(request: AgentRequest) -> JsonSchema:
    return form.strict_object(
        {
            form.WANT: form.one_of(want.name for want in wants(request.to_fetch)),
            DATA: form.strict_object(_values(request)),
            form.SERVICE: form.STRING_OR_NULL,
            form.TEXT: form.STRING,
            form.NOT_KNOWN: {"type": "boolean"},
        }
    )


def decision(written: AgentReply, request: AgentRequest) -> AgentReply | None:
    """None when the model owed the customer some words and wrote none."""
    answer = written.header
    want = form.named(answer[form.WANT], wants(request.to_fetch))
    if want is None:
        return AgentReply(form.unknown(answer, form.WANT))
    data = new_values(answer.get(DATA), request)
    text = _CLOSING_QUESTIONS.sub("", written.text).strip()
    if want.header.get("s") in (Action.HAND_OFF, Action.FETCH):
        return AgentReply(want.header)
    if strategic := form.strategic_handoff(data.get(form.COMPANY), request):
        return AgentReply(strategic)
    if want in form.QUESTIONS:
        header = {**want.header, "unanswered": answer.get(form.NOT_KNOWN) is True}
        return _going_on(header, data, text, request) if written.text else None
    # When the form has only just opened, Triagem has already judged this message.
    if not request.opens_form:
        if want in _LEAVES:
            confirmed = request.history and request.history[-1].header.get("s") == Action.CONFIRM_SUBJECT
            return (
                AgentReply({"s": Action.CHANGE_SUBJECT})
                if confirmed
                else AgentReply(_LEAVE, phrases.CONFIRM_SUBJECT)
            )
        if want is form.NOT_SOLD:
            question = next_question({}, request) if request.data.keys() - CONTACT_FIELDS else None
            said = f"{phrases.NOT_OFFERED} {question.question if question else ''}".strip()
            return AgentReply(form.declined(answer, request), said)
        if want is _CHAT:
            return _going_on(_GO_ON, {}, text, request)
        if want is _DOES_NOT_KNOW and (asked := just_asked(request)):
            data = {asked.name: NOT_INFORMED}
    return _going_on(_GO_ON, data, phrases.NOTED if data else "", request)


def _going_on(header: Header, data: Mapping[str, Value], text: str, request: AgentRequest) -> AgentReply:
    question = next_question(data, request)
    if question is None:
        return AgentReply({"s": Action.ADVANCE, "data": data})
    # Only s=1 and s=2 carry data.
    header = {**header, "s": Action.CONTINUE, "data": data} if data else header
    return AgentReply(header, f"{text} {question.question}".strip())


def as_written(header: Header, text: str, request: AgentRequest) -> dict[str, Any]:
    """An earlier reply, as this agent's model would have had to write it."""
    noted = header.get("data", {}) if header.get("segment") == request.segment else {}
    want = form.behind(header, wants(())) or _CHAT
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
