"""The answer to a question that code asked in fixed words, which no agent need read."""

from core.agents.form.progress import noting, validated
from core.application.turn import replies
from core.application.turn.draft import Turn
from core.application.turn.policies.subjects import send_notice, serve_topic
from core.application.turn.products import asks_for_another
from core.application.turn.view import view_of
from core.domain.effects import Classify, OpenForm, SaveLead, Say
from core.domain.memory import AwaitingChoice, AwaitingConfirm, AwaitingField, Form, Option
from core.domain.states import Flag, HandoffReason, Intent
from core.knowledge.index import quote
from core.language.acts import FILLER, LIKELY, QUESTIONS, TROUBLE, Act
from core.language.options import named_option, placed_option
from core.language.terms import spelled_out


def accepted_offer(turn: Turn) -> bool:
    offer, said = turn.awaited, turn.unserved
    if isinstance(offer, AwaitingChoice) and offer.or_person and not _option(turn, offer):
        offer = AwaitingConfirm(step="person", reason=HandoffReason.INCERTEZA)
    if not isinstance(offer, AwaitingConfirm):
        return False
    insists = offer.reason is HandoffReason.CLIENTE_FRUSTRADO and said.of(
        Act.COMPLAINT, Act.STATUS, Act.NUDGE, Act.STILL
    )
    if (said.last_word is not Act.YES or asks_for_another(turn)) and not insists:
        return False
    # "Ok" before a new question accepts nothing.
    if offer.step == "person" and not said.of(*QUESTIONS, Act.REQUEST):
        turn.hand_off(offer.reason or HandoffReason.INCERTEZA, turn.texts.handoff_accepted)
        return True
    if offer.step == "form" and offer.segment in turn.business.instance.segments:
        _open(turn, offer.segment)
        return True
    return False


def picked(turn: Turn) -> bool:
    choice = turn.awaited
    option = _option(turn, choice) if isinstance(choice, AwaitingChoice) else None
    if option is None or not isinstance(choice, AwaitingChoice):
        return False
    instance, view = turn.business.instance, view_of(turn)
    turn.memory.doubts = 0
    turn.served += turn.unserved
    match option.kind:
        case "segment" if option.key in instance.segments:
            _open(turn, option.key)
        case "notice" if send_notice(turn, int(option.key)):
            pass
        case "topic" if topic := instance.topic(option.key):
            serve_topic(turn, topic)
        case "decline":
            turn.apply(replies.declining(option.key, view, final=not turn.memory.form and not turn.queued))
        case "urgent" if int(option.key) < len(instance.urgent):
            turn.apply(replies.for_urgency(instance.urgent[int(option.key)], view))
        case "passage" if passage := view.knowledge.find(option.key):
            turn.memory.subject, turn.memory.line = option.key, None
            turn.say(quote(passage))
        case "field":
            _correct(turn, option.key, choice.said)
        case _ if turn.next_field or turn.queued:
            turn.flags.add(Flag.UNANSWERED)
            turn.say(f"{turn.texts.no_answer} {turn.texts.team_will_answer}")
        case _:
            # "Outra coisa", or a button for something that the business has since removed.
            reason = option.key if option.kind == "person" else ""
            turn.hand_off(HandoffReason(reason or HandoffReason.INCERTEZA))
    return True


def _option(turn: Turn, choice: AwaitingChoice) -> Option | None:
    by_label, said = {option.label: option for option in choice.options}, turn.unserved
    labels, meant = list(by_label), said.but(*FILLER) or said
    tapped = next((label for label in labels if spelled_out(label) == spelled_out(said.text)), None)
    if label := tapped or placed_option(meant.text, labels):
        return by_label[label]
    # A new question or a new matter is no pick, whatever words it shares with a button.
    if said.chance(*QUESTIONS, *TROUBLE) >= LIKELY or (turn.next_field and choice.options[0].kind != "field"):
        return None
    if label := named_option(meant.text, labels):
        return by_label[label]
    if len(labels) == 1 and choice.options[0].kind == "topic" and meant.last_word is Act.YES:
        return None if choice.or_person else choice.options[0]
    if choice.options[-1].kind != "person" or len(meant) > 1:
        return None
    if meant.last_word is Act.YES and len(labels) == 2:
        return choice.options[0]
    return choice.options[-1] if meant.last_word is Act.NO else None


def _open(turn: Turn, segment: str | None) -> None:
    turn.apply([Classify(segment, Intent.SERVICO), OpenForm(Form(segment=segment))])


def _correct(turn: Turn, name: str, said: str) -> None:
    view = view_of(turn)
    if values := validated({name: said}, view):
        turn.apply([SaveLead(values), noting(values, view)])
    elif field := next((field for field in view.fields if field.name == name), None):
        turn.apply([Say(field.question, field.options, last=True)])
        turn.memory.awaiting = AwaitingField(name=name)
