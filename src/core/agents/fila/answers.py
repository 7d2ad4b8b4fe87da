"""The answer that the queue's model writes. Nothing that it says ends the handoff."""

import json

from core.agents import answer_form as form
from core.agents.answer_form import Choice, Header, JsonSchema
from core.agents.decisions import decided, flaw
from core.agents.form.proposals import vouched
from core.agents.parser import AgentReply
from core.agents.qualificacao.answers import DATA, value_schemas
from core.agents.view import View
from core.domain.actions import Action, Decision
from core.domain.states import HandoffReason, Intent

_NOTE: Header = {"s": Action.CONTINUE}
_CORRECTS = Choice("correcao", "corrige ou acrescenta um dado do pedido", _NOTE)
_REMARK = Choice("comentario", "comenta, detalha o caso ou pergunta da espera", _NOTE)
_GIVES_UP = Choice("desistencia", "diz que não precisa mais do atendimento", {"s": Action.CONFIRM_SUBJECT})
_GRAVER = (HandoffReason.URGENCIA, HandoffReason.CANCELAMENTO)


def wants(view: View) -> list[Choice]:
    graver = [choice for choice in form.FOR_A_PERSON if choice.header["handoff_reason"] in _GRAVER]
    requests = [
        Choice(
            f"novo_pedido_{name}",
            f"faz um segundo pedido, de {view.instance.label_of(name)}",
            {"s": Action.ADVANCE, "segment": name, "intent": Intent.SERVICO},
        )
        for name in view.instance.segments
    ]
    return [*form.ASKING, _CORRECTS, _REMARK, _GIVES_UP, *graver, *requests, *form.fetches(view.to_fetch)]


def schema(view: View) -> JsonSchema:
    return form.strict_object(
        {
            form.WANT: form.one_of(want.name for want in wants(view)),
            DATA: form.strict_object(value_schemas(view)),
            form.TEXT: form.STRING,
            form.NOT_KNOWN: {"type": "boolean"},
        }
    )


def decision(written: AgentReply, view: View) -> Decision:
    want = form.named(written.header[form.WANT], wants(view))
    if want is None:
        raise flaw("unreadable")
    if want in form.ASKING and not written.text:
        raise flaw("empty answer")
    data = (
        vouched(written.header.get(DATA), view)
        if want.header["s"] in (Action.CONTINUE, Action.ANSWERED)
        else {}
    )
    header = {**want.header, "data": data, "unanswered": written.header.get(form.NOT_KNOWN) is True}
    return form.told_surely(decided(header, form.answer_in(written.text, view, want)), view)


def as_written(header: Header, text: str, view: View) -> str:
    want = form.ASKING[0] if header.get("s") == Action.ANSWERED else _REMARK
    answer = {
        form.WANT: want.name,
        DATA: dict.fromkeys(value_schemas(view)),
        form.TEXT: text,
        form.NOT_KNOWN: False,
    }
    return json.dumps(answer, ensure_ascii=False)
