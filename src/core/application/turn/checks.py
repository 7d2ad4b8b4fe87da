"""Checks what an agent wrote, and puts fixed text in its place when it fails."""

from core.application.turn.draft import Turn
from core.domain import phrases
from core.domain.actions import Action
from core.domain.messages import Direction
from core.domain.states import Engine, Flag, HandoffReason, SessionState
from core.guardrails.cues import offers_person
from core.guardrails.grounding import ungrounded
from core.guardrails.markup import to_whatsapp
from core.guardrails.promises import broken_promise
from core.knowledge.passages import readable


def check_reply(turn: Turn) -> None:
    shown = to_whatsapp(turn.text)
    if not any(character.isalnum() or not character.isascii() for character in shown):
        turn.checks["empty"] = True
        _replace(turn, blocked=False)
    elif promise := broken_promise(shown, handing_off=turn.handoff is not None):
        turn.checks["promise"] = promise
        turn.flags.add(Flag.BLOCKED)
        turn.hand_off(turn.handoff.reason if turn.handoff else HandoffReason.INCERTEZA)
    elif figures := ungrounded(shown, _sources(turn), _customer_words(turn)):
        turn.checks["ungrounded"] = figures[:10]
        turn.flags.add(Flag.BLOCKED)
        _replace(turn, blocked=True)
    elif turn.calls[-1].engine is Engine.LOCAL and not turn.handoff and offers_person(turn.text):
        # A model reads the "sim" in its history; for the local engine, the session remembers the offer.
        unanswered = Flag.UNANSWERED in turn.flags
        turn.memory.offered = HandoffReason.INCERTEZA if unanswered else HandoffReason.PEDIDO_CLIENTE


def _sources(turn: Turn) -> list[str]:
    business = turn.business
    notices = [notice.text for notice, _ in business.notices if notice.id in turn.memory.notices]
    packages = [readable(business.packages[key]) for key in turn.package_ids]
    return [business.skills.settings_text, *packages, *notices]


def _customer_words(turn: Turn) -> list[str]:
    earlier = [message.text for message in turn.history if message.direction is Direction.INBOUND]
    fields = [f"{name}: {value}" for name, value in turn.data.items()]
    return [*earlier, *turn.texts, *fields, turn.contact.phone or ""]


def _replace(turn: Turn, *, blocked: bool) -> None:
    """The action stands; only the words change."""
    question = turn.next_field
    fields = turn.business.instance.fields_of(turn.segment)
    just_filled = any(turn.data.get(item.name) != turn.session.data.get(item.name) for item in fields)
    if turn.handoff:
        turn.hand_off(turn.handoff.reason)
    elif turn.demand:
        turn.decline()
    elif turn.action is Action.CONFIRM_SUBJECT:
        turn.say(phrases.CONFIRM_SUBJECT)
    elif turn.action is not Action.CONTINUE or (blocked and not just_filled):
        turn.say(phrases.CANNOT_CONFIRM)
        turn.memory.offered = HandoffReason.INCERTEZA
    elif question:
        turn.ask(question, phrases.NOTED if just_filled else "")
    elif turn.state is SessionState.QUALIFYING:
        turn.say(f"{phrases.NOTED} {phrases.ANYTHING_ELSE}")
    else:
        turn.say(phrases.HOW_CAN_I_HELP)
