"""The customer's say over what we send and what we keep."""

import re

from core.application.turn.draft import Turn
from core.domain.effects import HandOff, Say
from core.domain.states import HandoffReason, SessionState
from core.domain.text import words
from core.language.acts import LIKELY, SURE, Act, Reading
from core.language.terms import spelled_out

DATA_REQUEST_TOPIC = "dados_pessoais"
_STOP_WORDS = (["sair"], ["stop"], ["descadastrar"], ["unsubscribe"])
_MAY_MEAN_STOP = (["parar"], ["pare"], ["parem"])  # To a person, these answer what they asked.
_START_WORDS = (["voltar"], ["start"], ["recadastrar"])
_OUR_MESSAGES = re.compile(
    r"\b(?:mensage|mand[ae]|envi|receb|lista|descadastr|promo|propaganda|aviso|pesquisa|spam|notifica|oferta|contat|chamar)"
)


def choice_in(turn: Turn) -> tuple[bool, Reading] | None:
    """Whether the contact is opted out after these messages, and the clauses that say so."""
    stops = _STOP_WORDS + _MAY_MEAN_STOP * (turn.state is not SessionState.HUMAN_ACTIVE)
    for clause in reversed(turn.reading):
        whole = Reading(other for other in turn.reading if other.message == clause.message)
        alone, about_us = words(whole.text), _OUR_MESSAGES.search(" ".join(spelled_out(whole.text)))
        if alone in stops or (about_us and clause.chance(Act.STOP) >= LIKELY):
            return True, whole if alone in stops else turn.reading.of(Act.STOP)
        if turn.contact.opted_out and (alone in _START_WORDS or clause.chance(Act.RESUME) >= SURE):
            return False, Reading([clause])
    return None


def opt_out(turn: Turn) -> bool:
    if (choice := choice_in(turn)) is None:
        return False
    turn.opted_out = choice[0]
    turn.served += choice[1]
    turn.say(turn.texts.opted_out if turn.opted_out else turn.texts.opted_in)
    return True


def data_request(turn: Turn) -> bool:
    if not (asked := turn.unserved.of(Act.DATA)) or asked.chance(Act.DATA) < LIKELY:
        return False
    turn.served += asked
    turn.apply([HandOff(HandoffReason.ASSUNTO, topic=DATA_REQUEST_TOPIC), Say(turn.texts.data_request)])
    return True
