"""From what a model wrote to its decision."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from core.agents.answer_form import WANT
from core.agents.parser import AgentReply, is_stuck, parse_reply
from core.agents.view import View
from core.domain.actions import Action, ContractError, Decision, ToolCall
from core.domain.states import SILENT_REASONS, HandoffReason, Intent
from core.domain.text import fold, shorten, storable
from core.guardrails.personal_data import has_token
from core.ports import Completion, ModelUnavailable

_Name = TypeVar("_Name", bound=str)
_MAX_PACKAGES = 10
# An agent that named a silent reason would leave the customer with no answer.
_AGENT_REASONS = [reason for reason in HandoffReason if reason not in SILENT_REASONS]
_FLAWS = {
    "unreadable": "a resposta não veio no formato pedido",
    "empty answer": "a resposta veio sem texto",
    "repetition": "a resposta repete a mesma frase sem parar",
    "unknown_token": "a resposta cita um documento que o cliente não deu",
}


def flaw(cause: str) -> ModelUnavailable:
    """An answer that must not reach a customer."""
    return ModelUnavailable(cause, explanation=_FLAWS[cause])


def parser_of(structured: Callable[[AgentReply, View], Decision]) -> Callable[[Completion, View], Decision]:
    """For an agent that answers in JSON: under its schema, or behind a header such as {"s":1}."""

    def parse(completion: Completion, view: View) -> Decision:
        reply = parse_reply(completion.text)
        if reply is None:
            raise flaw("unreadable")
        if WANT in reply.header:
            return sound(structured(reply, view))
        return sound(replace(decided(reply.header, reply.text), written=True, whole=True))

    return parse


def sound(decision: Decision) -> Decision:
    if is_stuck(decision.text):
        raise flaw("repetition")
    # A token that is still there after restoring stands for a document that nobody gave.
    if has_token(repr(decision)):
        raise flaw("unknown_token")
    return decision


def decided(header: Mapping[str, Any], text: str = "") -> Decision:
    """Raises ContractError for an unknown action. The dispatchers check what depends on the business."""
    action, data, asked = _action(header.get("s")), header.get("data"), header.get("packages")
    ids = [_label(item) for item in asked[:_MAX_PACKAGES]] if isinstance(asked, list) else []
    return Decision(
        action,
        text,
        written=bool(text),
        segment=_label(header.get("segment")),
        intent=one_of(header.get("intent"), Intent),
        reason=one_of(header.get("handoff_reason"), _AGENT_REASONS),
        company=_label(header.get("empresa_detectada")),
        service=_label(header.get("out_of_scope_service")),
        topic=_label(header.get("topic")),
        data=data if isinstance(data, Mapping) else {},
        calls=(ToolCall("get_packages", {"ids": list(dict.fromkeys(ids))}),) if ids and all(ids) else (),
        unanswered=header.get("unanswered") is True,
    )


def one_of(value: object, names: Iterable[_Name]) -> _Name | None:
    wanted = fold(_label(value) or "")
    return next((name for name in names if fold(name) == wanted), None)


def _action(code: object) -> Action:
    found = (
        action for action in Action if not isinstance(code, bool) and code in (action, str(action.value))
    )
    if action := next(found, None):
        return action
    raise ContractError(f"unknown action: {ascii(code)[:40]}")


def _label(value: object) -> str | None:
    return shorten(storable(value), 200) or None if isinstance(value, str) else None
