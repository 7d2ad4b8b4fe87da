"""Checks what a model wrote, and puts fixed text in its place when it fails."""

import re

from core.application.turn.draft import Turn
from core.application.turn.view import notices_sent
from core.domain.actions import Action
from core.domain.contact_fields import for_the_model
from core.domain.effects import Say
from core.domain.memory import AwaitingConfirm, AwaitingField
from core.domain.messages import Direction
from core.domain.states import Flag, HandoffReason
from core.guardrails.grounding import ungrounded
from core.guardrails.markup import to_whatsapp
from core.guardrails.promises import broken_promise
from core.knowledge.passages import written
from core.language.dates import days_in

_NUMBER = re.compile(r"-?\d{1,12}(?:\.\d{1,20})?")
_ISO_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[T ](\d\d:\d\d))?")


def check_reply(turn: Turn) -> None:
    for say in [say for say in turn.says if say.written]:
        shown, place = to_whatsapp(say.text), turn.says.index(say)
        if not any(character.isalnum() or not character.isascii() for character in shown):
            turn.checks.empty = len(turn.says) == 1
        elif promise := broken_promise(shown, handing_off=turn.queued_for is not None, done=_done(turn)):
            turn.checks.promise = promise
        elif figures := ungrounded(shown, _sources(turn), _customer_words(turn)):
            turn.checks.ungrounded = figures[:10]
        else:
            continue
        turn.says[place : place + 1] = map(Say, _instead(turn))
        if turn.checks.promise and not turn.queued_for:
            turn.says, turn.memory.awaiting = [], None
            turn.hand_off(HandoffReason.INCERTEZA)


def _instead(turn: Turn) -> list[str]:
    """The action stands; only the words change. A form's question is put again afterwards."""
    texts, blocked = turn.texts, bool(turn.checks.promise or turn.checks.ungrounded)
    if blocked:
        turn.flags.add(Flag.BLOCKED)
    in_form = isinstance(turn.memory.awaiting, AwaitingField) and turn.next_field
    if in_form and not any(say.last for say in turn.says):
        turn.memory.awaiting = None
    if turn.handoff and not turn.queued:
        fixed = texts.for_handoff(turn.handoff.reason)
        return [fixed] * all(say.text != fixed for say in turn.says)
    if turn.demands:
        return [texts.not_offered.format(service="esse serviço")] * (len(turn.says) == 1)
    if turn.action is Action.CONFIRM_SUBJECT:
        return [texts.confirm_subject]
    if in_form or turn.queued:
        asked = turn.action is Action.ANSWERED or turn.data == turn.session.data
        return [f"{texts.cannot_confirm} {texts.team_will_answer}"] * (blocked and asked)
    if not blocked and turn.action is Action.CONTINUE:
        return [texts.how_can_i_help]
    turn.memory.awaiting = AwaitingConfirm(step="person", reason=HandoffReason.INCERTEZA)
    return [f"{texts.cannot_confirm} {texts.offer_person}"]


def _done(turn: Turn) -> list[str] | None:
    """Only this turn's calls, since an earlier booking says nothing of the one asked for now."""
    purposes = {tool.name: tool.description for tool in turn.calls[-1].agent.tools}
    found = (use for use in turn.tools if use.name in purposes and use.result.get("found"))
    return [f"{use.name} {purposes[use.name]} {use.result}" for use in found] if purposes else None


def _sources(turn: Turn) -> list[str]:
    business, view = turn.business, turn.calls[-1].view
    packages = [written([passage]) for call in turn.calls for passage in call.view.passages]
    schedule = business.instance.schedule()
    days = [f"{day:%d/%m/%Y} {schedule.describe_day(day)}" for day in days_in(view.reading.text, view.today)]
    # The session keeps fewer results than one turn may have.
    fresh = [use.result for use in turn.tools if turn.calls[-1].agent.tools and use.result.get("found")]
    on_file = for_the_model(business.instance.contact_fields, turn.contact.fields)
    found = facts_in([*fresh, *(lookup.result for lookup in turn.memory.lookups), on_file])
    return [business.skills.settings_text, *packages, *notices_sent(turn), *days, "\n".join(found)]


def facts_in(value: object, name: str = "") -> list[str]:
    """A tool's result as a person would write it. Its numbers have no unit, so each may be any."""
    if isinstance(value, dict):
        return [fact for key, item in value.items() for fact in facts_in(item, key)]
    if isinstance(value, list):
        return [fact for item in value for fact in facts_in(item, name)]
    text, name = str(value), name.replace("_", " ")
    if _NUMBER.fullmatch(text):
        # A sum of floats is a hair off its cents, and a debt is said without its sign.
        sizes = {f"{abs(float(text)):.{places}f}".rstrip("0").rstrip(".") for places in (2, 4)}
        numbers = sorted(size.replace(".", ",") for size in sizes)
        units = [f"{name}: R$ {n}. {n}%. {n} dias. {n} meses. {n}x. {n} {name}." for n in numbers]
        return units if "." in text else [*units, f"{name}: {text}."]  # A code keeps its leading zeros.
    if moment := _ISO_DATE.match(text):
        return [f"{name}: {moment[3]}/{moment[2]}/{moment[1]} {moment[4] or ''}. Dia {int(moment[3])}."]
    return [f"{name}: {text}."]


def _customer_words(turn: Turn) -> list[str]:
    earlier = [message.text for message in turn.history if message.direction is Direction.INBOUND]
    fields = [f"{name}: {value}" for name, value in turn.data.items()]
    return [*earlier, *turn.messages, *fields, turn.contact.phone or ""]
