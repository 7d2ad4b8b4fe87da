"""Greetings, introductions, thanks and bare yes or no, which ask for nothing."""

import re

from core.agents.local import texts
from core.agents.local.fields import asks_why, cannot_say
from core.agents.local.language import plain
from core.agents.local.turn import Asked, Turn
from core.agents.request import LocalAnswer
from core.domain.states import HandoffReason, Intent
from core.domain.text import words
from core.guardrails.cues import is_courtesy, is_greeting, is_no, is_thanks, is_yes
from core.guardrails.praise import is_praise

_LETDOWN = re.compile(
    r"(?:ah |ai |nossa )?(?:poxa|puxa|putz|que pena|vish|eita|nossa|(?:esta|achei) (?:muito |meio )?car[oa])"
)
_IS_THIS = re.compile(r"(?:oi |ola )?(?:aqui |ai )?(?:e|falo com) (?:d?[ao] )([\w ]+)")


def small_talk(turn: Turn, doubts: int) -> LocalAnswer | None:
    text = turn.text
    if turn.request.subject_changed and not words(text):
        return turn.reply(1, texts.TELL_ME, asked=Asked.NEED)
    if is_greeting(text) or (turn.introduced and (not plain(text) or is_courtesy(text))):
        return _greet(turn)
    if (place := _IS_THIS.fullmatch(plain(text))) and set(place[1].split()) <= set(words(turn.instance.name)):
        return _greet(turn)
    if turn.asked in (Asked.NAME, Asked.COMPANY) and asks_why(text):
        return turn.reply(1, texts.WHY, texts.HOW_CAN_I_HELP, asked=Asked.NEED)
    if is_thanks(text):
        return turn.reply(1, texts.WELCOME)
    if is_praise(text):
        return turn.reply(1, texts.GLAD)
    if (
        turn.asked in (Asked.NAME, Asked.COMPANY)
        and (is_no(text) or cannot_say(text))
        and len(words(text)) < 6
    ):
        turn.memory.contact_asks += 2
        return turn.reply(1, texts.NO_PROBLEM, texts.HOW_CAN_I_HELP, asked=Asked.NEED)
    if turn.asked == Asked.SEGMENT and (is_no(text) or cannot_say(text) or plain(text).startswith("nenhum")):
        return turn.hand_off(HandoffReason.INCERTEZA)
    if turn.asked == Asked.PERSON and is_yes(text):
        return turn.hand_off(HandoffReason.PEDIDO_CLIENTE, intent=Intent.HUMANO)
    if _LETDOWN.fullmatch(plain(text)) and turn.request.history and not doubts:
        return turn.reply(1, texts.I_SEE, texts.OFFER_PERSON, asked=Asked.PERSON)
    if is_no(text) or (is_courtesy(text) and turn.request.history and not doubts):
        return turn.reply(1, texts.GOODBYE)
    if is_yes(text) and not (turn.memory.about and "quer" in plain(text)) and not doubts:
        return turn.reply(1, texts.TELL_ME, asked=Asked.NEED)
    return None


def _greet(turn: Turn) -> LocalAnswer:
    met = turn.person.name and not turn.request.introduce
    hello = texts.NICE_TO_MEET.format(name=str(turn.name).split()[0]) if met else turn.hello()
    if turn.introduced and not turn.person.name and not turn.request.introduce:
        hello = texts.NOTED
    repeated = turn.memory.contact_asks and not turn.introduced
    if not repeated and (question := turn.contact_question()):
        return turn.reply(1, hello, question[0], asked=question[1])
    return turn.reply(1, hello, texts.HOW_CAN_I_HELP, asked=Asked.NEED)
