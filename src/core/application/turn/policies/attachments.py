"""Messages that the bot cannot read. None of them is met with silence."""

from core.application.turn.draft import CARDS, FILES, Turn
from core.domain import phrases
from core.domain.messages import Kind
from core.domain.states import HandoffReason, SessionState
from core.guardrails.cues import is_greeting, is_no, refuses_to_type


def unreadable(turn: Turn) -> bool:
    if turn.of_kind(Kind.OVERSIZED):
        turn.say(phrases.TOO_LONG)
        return True
    return _file_without_caption(turn) or _voice_note(turn) or _nothing_to_read(turn)


def _file_without_caption(turn: Turn) -> bool:
    files = turn.of_kind(*FILES)
    # One caption speaks for a whole album.
    uncaptioned = bool(files) and not any(file.text.strip() for file in files)
    if uncaptioned or (turn.state is not SessionState.QUALIFYING and turn.of_kind(*CARDS)):
        turn.hand_off(HandoffReason.ANEXO)
        return True
    return False


def _voice_note(turn: Turn) -> bool:
    unheard = any(not message.text.strip() for message in turn.of_kind(Kind.AUDIO))
    if turn.memory.asked_for_text:
        just_asked = bool(turn.history) and phrases.ASK_FOR_TEXT in turn.history[-1].text
        if unheard or refuses_to_type(turn.said) or (just_asked and is_no(turn.said)):
            turn.hand_off(HandoffReason.RECUSA_TEXTO)
            return True
    if not unheard:
        return False
    turn.memory.asked_for_text = True
    if all(map(is_greeting, turn.texts)):
        turn.say(phrases.ASK_FOR_TEXT)
        return True
    turn.afterword = phrases.AUDIO_SKIPPED
    return False


def _nothing_to_read(turn: Turn) -> bool:
    if turn.texts:
        return False
    if not turn.of_kind(Kind.UNSUPPORTED):
        if question := turn.next_field:
            turn.ask(question)
        else:
            turn.say(phrases.HOW_CAN_I_HELP)
    elif turn.memory.asked_to_resend:
        turn.hand_off(HandoffReason.ANEXO)
    else:
        turn.memory.asked_to_resend = True
        turn.say(phrases.ASK_TO_RESEND)
    return True
