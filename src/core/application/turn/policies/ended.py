"""Last words, which belong to a session that has ended and open no new one."""

from core.application.turn.draft import Turn
from core.application.turn.policies.consent import choice_in
from core.domain.messages import Kind
from core.guardrails.cues import survey_score
from core.language.acts import COURTESY, Act

_AFTER_A_SCORE = (Act.SCORE, Act.COMPLAINT, Act.STORY, Act.NUDGE)  # A remark that explains it.
_SILENT_FROM = 0.7


def score_in(turn: Turn) -> int | None:
    if not turn.memory.survey_open:
        return None
    scored = [c.text for c in turn.reading if c.act is Act.SCORE]
    bare = [text for text in turn.messages if len(text.split()) == 1]
    return next((score for text in reversed([*scored, *bare]) if (score := survey_score(text))), None)


def is_last_word(turn: Turn) -> bool:
    """Silence needs the whole of every message to be courtesy: "voltou nada" is not."""
    if all(message.detail("noted") for message in turn.waiting):
        return True  # An edit of the lead that this session made.
    if any(message.kind not in (Kind.TEXT, Kind.STICKER) for message in turn.waiting):
        return False
    choice, score = choice_in(turn), score_in(turn)
    rest = turn.reading.without(choice[1] if choice else ())
    if score and all(len(text.split()) == 1 for text in turn.messages):
        return True
    harmless = (
        *COURTESY,
        Act.SOLVED,
        Act.DROP,
        *[Act.YES] * (not turn.awaited),
        *(_AFTER_A_SCORE if score or choice else ()),
    )
    meant = rest.but(Act.HELLO, *[Act.SCORE] * bool(score))
    return not rest or (meant.only(*harmless) >= _SILENT_FROM if meant else bool(choice or score))


def survey_answer(turn: Turn) -> bool:
    turn.rating = score_in(turn)
    if turn.rating and turn.session.rating is None:
        turn.say(turn.texts.survey_thanks)
    return turn.rating is not None
