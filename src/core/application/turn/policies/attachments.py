"""What comes beside a customer's words, or instead of them. None of it is met with silence."""

from core.application.turn.draft import CARDS, FILES, Turn
from core.application.turn.policies.preemption import wants_to_cancel
from core.domain.effects import Say
from core.domain.messages import Kind
from core.domain.states import HandoffReason, SessionState
from core.guardrails.cues import is_greeting
from core.knowledge.index import reference
from core.language.acts import Act
from core.language.reader import read


def take_up_subject(turn: Turn) -> None:
    """After an ad, a product or a quote, "quanto custa?" is about that."""
    about = [item["text"] for message in turn.waiting for item in message.detail("about") or ()]
    if about and about[-1] and (passage := turn.business.skills.knowledge.match(read(about[-1:])).sure):
        turn.memory.subject, turn.memory.line = reference(passage), None


def unreadable(turn: Turn) -> bool:
    if turn.of_kind(Kind.ORDER) and not wants_to_cancel(turn):
        turn.hand_off(HandoffReason.ANEXO)
        return True
    if turn.of_kind(Kind.OVERSIZED) and not _words_come_first(turn):
        turn.say(turn.texts.too_long)
        return True
    return _file_without_caption(turn) or _voice_note(turn) or _nothing_to_read(turn)


def _words_come_first(turn: Turn) -> bool:
    return bool(turn.unserved.of(Act.CANCEL, Act.COMPLAINT, Act.EMERGENCY))


def _file_without_caption(turn: Turn) -> bool:
    files = turn.of_kind(*FILES)
    # One caption speaks for a whole album.
    uncaptioned = bool(files) and not any(file.text.strip() for file in files)
    has_card = turn.state is not SessionState.QUALIFYING and turn.of_kind(*CARDS)
    if (uncaptioned or has_card) and not _words_come_first(turn):
        turn.hand_off(HandoffReason.ANEXO)
        return True
    return False


def _voice_note(turn: Turn) -> bool:
    unheard = any(not message.text.strip() for message in turn.of_kind(Kind.AUDIO))
    if turn.memory.asked_for_text and not _words_come_first(turn):
        just_asked = bool(turn.history) and turn.texts.ask_for_text in turn.history[-1].text
        if unheard or turn.reading.of(Act.CALL) or (just_asked and turn.reading.of(Act.NO, Act.UNKNOWN)):
            turn.hand_off(HandoffReason.RECUSA_TEXTO)
            return True
    if not unheard:
        return False
    turn.memory.asked_for_text = True
    if all(map(is_greeting, turn.messages)):
        turn.say(turn.texts.ask_for_text)
        turn.memory.awaiting = turn.awaited
        return True
    turn.apply([Say(turn.texts.audio_skipped, last=True)])
    return False


def _nothing_to_read(turn: Turn) -> bool:
    if turn.messages:
        return False
    if not turn.of_kind(Kind.UNSUPPORTED):
        turn.say("" if turn.next_field and turn.awaited else turn.texts.how_can_i_help)
    elif turn.memory.asked_to_resend:
        turn.hand_off(HandoffReason.ANEXO)
    else:
        turn.memory.asked_to_resend = True
        turn.say(turn.texts.ask_to_resend)
    return True
