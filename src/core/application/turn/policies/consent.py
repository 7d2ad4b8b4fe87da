"""The customer's say over what we send and what we keep."""

import re

from core.application.turn.draft import Turn
from core.domain.effects import HandOff, Say
from core.domain.outbound import Purpose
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
# Elsewhere these may be about a plan or a phone line, so they count only in reply to a scheduled message.
_STOP_THESE = re.compile(
    r"(?:por favor |favor |quero |podem? )*(?:"
    r"(?:interromp|suspend|cancel|desativ|bloque)\w+ (?:as |os |ess[ae]s |est[ae]s )?"
    r"(?:promocoes|ofertas|propagandas|mensagens|avisos|lembretes|notificacoes)"
    r"|(?:remov|tir|retir)\w+ (?:o )?meu (?:numero|contato|telefone)(?: daqui| dai)?"
    r")(?: por favor)?"
)


def _stops_what_we_sent(turn: Turn, said: list[str]) -> bool:
    if not (turn.history and turn.history[-1].is_scheduled):
        return False
    leaves = said == ["quero", "sair"] and turn.history[-1].detail("purpose") == Purpose.MARKETING
    return leaves or bool(_STOP_THESE.fullmatch(" ".join(said)))


def choice_in(turn: Turn) -> tuple[bool, Reading] | None:
    """Whether the contact is opted out after these messages, and the clauses that say so."""
    stops = _STOP_WORDS + _MAY_MEAN_STOP * (turn.state is not SessionState.HUMAN_ACTIVE)
    for clause in reversed(turn.reading):
        whole = Reading(other for other in turn.reading if other.message == clause.message)
        alone, about_us = words(whole.text), _OUR_MESSAGES.search(" ".join(spelled_out(whole.text)))
        if alone in stops or _stops_what_we_sent(turn, alone):
            return True, whole
        if about_us and clause.chance(Act.STOP) >= LIKELY:
            return True, turn.reading.of(Act.STOP)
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
