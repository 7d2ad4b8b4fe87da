"""Last words, which belong to a session that has ended and open no new one."""

import re

from core.agents.local.people import familiar_names
from core.application.turn.draft import Turn
from core.application.turn.policies import settled_by
from core.application.turn.policies.consent import opt_out
from core.application.turn.policies.silence import reason_for_silence
from core.domain import phrases
from core.domain.messages import Kind
from core.domain.records import Session
from core.domain.text import fold
from core.guardrails.cues import is_courtesy, is_thanks, is_withdrawal, survey_score
from core.guardrails.praise import is_praise


def is_last_word(session: Session, kind: Kind, text: str) -> bool:
    if kind is not Kind.TEXT:
        return kind is Kind.STICKER
    if session.memory.get("survey_open") and survey_score(text) is not None:
        return True
    # People thank the operator by name.
    said = re.sub(r"\w+", lambda word: "" if fold(word[0]) in familiar_names() else word[0], text)
    if is_courtesy(text) or is_thanks(said) or is_praise(said):
        return True
    # After an outage, "voltou" is thanks.
    return session.notice_id is not None and is_withdrawal(text)


def after_the_end(turn: Turn) -> None:
    settled_by(turn, opt_out, survey_answer)
    if reason_for_silence(turn):
        turn.say("")


def survey_answer(turn: Turn) -> bool:
    scores = [score for score in map(survey_score, turn.texts) if score is not None]
    if not turn.memory.survey_open or not scores:
        return False
    turn.rating = scores[-1]
    if turn.session.rating is None:
        turn.say(phrases.SURVEY_THANKS)
    return True
