"""The answer that Qualificação's model writes, and the decision that `dispatch_qualificacao` gets from it.

The model reads the values and answers questions. The form's own questions go out in the owner's words.
"""

import json
from collections.abc import Sequence
from dataclasses import replace

from core.agents import answer_form as form
from core.agents.answer_form import Choice, Header, JsonSchema
from core.agents.decisions import decided, flaw
from core.agents.form.answers import read_answers
from core.agents.form.proposals import vouched
from core.agents.form.types import NOT_INFORMED, not_known
from core.agents.parser import AgentReply
from core.agents.qualificacao.local import asked_to_leave
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.instance import CONTACT_FIELDS, FormField, Instance
from core.domain.knowledge import Package
from core.guardrails.personal_data import has_token
from core.language.acts import CERTAIN, FILLER, LIKELY, Act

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


def wants(instance: Instance, to_fetch: Sequence[Package]) -> list[Choice]:
    own = [*_FILLS, *form.ASKING, _CHAT, _DOES_NOT_KNOW, *_LEAVES, form.NOT_SOLD]
    return [*own, *form.FOR_A_PERSON, *form.topics(instance), *form.fetches(to_fetch), form.UNSURE]


def value_schemas(view: View) -> dict[str, JsonSchema]:
    # A document reaches the model as a token, which it must be able to write in a field of numbers.
    masked = any(map(has_token, view.messages))
    values = {field.name: _value(field, masked) for field in view.fields}
    return values | {name: form.STRING_OR_NULL for name in CONTACT_FIELDS if name not in values}


def _value(field: FormField, masked: bool) -> JsonSchema:
    if field.options:
        return form.or_null(form.one_of(field.options))
    return {"type": ["number", "null"]} if field.type == "number" and not masked else form.STRING_OR_NULL


def schema(view: View) -> JsonSchema:
    return form.strict_object(
        {
            form.WANT: form.one_of(want.name for want in wants(view.instance, view.to_fetch)),
            DATA: form.strict_object(value_schemas(view)),
            form.SERVICE: form.STRING_OR_NULL,
            form.TEXT: form.STRING,
            form.NOT_KNOWN: {"type": "boolean"},
        }
    )


def decision(written: AgentReply, view: View) -> Decision:
    answer = written.header
    want = form.named(answer[form.WANT], wants(view.instance, view.to_fetch))
    if want is None:
        raise form.unknown(answer, form.WANT)
    if view.reading.only(Act.WAIT) >= CERTAIN and not view.opens_form:
        want = _CHAT  # "Peraí, tocou o interfone" asks for no call.
    data = vouched(answer.get(DATA), view)
    if want in _FILLS and not data and view.reading.chance(Act.ANSWER) >= CERTAIN:
        data = read_answers(view)  # It saw an answer, and left it out.
    header, text = {**want.header, "data": data}, form.answer_in(written.text, view, want)
    if want in form.FOR_A_PERSON or "topic" in header or header["s"] is Action.FETCH:
        return form.told_surely(decided(header), view)
    if company := form.strategic_company(data.get(form.COMPANY), view):
        return decided({**form.STRATEGIC, "empresa_detectada": company, "data": data})
    if want is form.UNSURE:
        return decided(header)
    if want in form.ASKING:
        if not written.text:
            raise flaw("empty answer")
        # An answer that is itself a question goes out alone.
        found = decided({**header, "unanswered": answer.get(form.NOT_KNOWN) is True}, text or written.text)
        return replace(found, whole=not text)
    # When the form has only just opened, Triagem has already judged this message.
    if view.opens_form:
        return decided({**_GO_ON, "data": data}, text)
    if want in _LEAVES:
        gives_up = want is _LEAVES[0] and view.reading.chance(Act.DROP, Act.CANCEL) >= LIKELY
        return Decision(Action.CHANGE_SUBJECT if gives_up or asked_to_leave(view) else Action.CONFIRM_SUBJECT)
    if want is form.NOT_SOLD and not (data and view.reading.only(Act.ANSWER, *FILLER) >= LIKELY):
        return decided({**form.declined(answer, view), "data": data})
    if want is _CHAT:
        if view.reading.of(Act.WAIT):
            return Decision(Action.CONTINUE, view.texts.take_your_time, pauses=True)
        return decided(_GO_ON, form.without_question(written.text))
    if want is _DOES_NOT_KNOW and view.asked and view.reading.chance(Act.ANSWER) < CERTAIN:
        data[view.asked.name] = not_known(view.asked)
    return decided({**_GO_ON, "data": data}, text)


def as_written(header: Header, text: str, view: View) -> str:
    """An earlier reply, as this agent's model would have had to write it."""
    noted = header.get("data", {}) if header.get("segment") == view.segment else {}
    want = form.behind(header, wants(view.instance, ())) or _CHAT
    if want in _FILLS and "data" not in header:
        want = _CHAT
    if NOT_INFORMED in noted.values():
        want = _DOES_NOT_KNOW
    answer = {
        form.WANT: want.name,
        DATA: {
            key: None if noted.get(key) == NOT_INFORMED else noted.get(key) for key in value_schemas(view)
        },
        form.SERVICE: None,
        form.TEXT: text,
        form.NOT_KNOWN: bool(header.get("unanswered")),
    }
    return json.dumps(answer, ensure_ascii=False)
