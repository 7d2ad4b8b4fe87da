"""When the bot must say nothing at all."""

from datetime import datetime

from core.application.turn.draft import Turn
from core.domain.messages import WINDOW
from core.domain.records import Contact
from core.domain.states import HandoffReason

_FLOOD_SECONDS = 300
_MUTED = (HandoffReason.BOT_DESLIGADO, HandoffReason.EXCESSO_MENSAGENS)


def recent_replies(contact: Contact, now: datetime) -> list[float]:
    """Either side of now, since the clock may have been set back."""
    return [
        moment for moment in contact.recent_replies or () if abs(now.timestamp() - moment) < _FLOOD_SECONDS
    ]


def reason_for_silence(turn: Turn) -> HandoffReason | None:
    if not turn.business.bot_answers(turn.contact):
        return HandoffReason.BOT_DESLIGADO
    if any(turn.now - message.sent_at > WINDOW for message in turn.waiting):
        return HandoffReason.MENSAGEM_ANTIGA
    if len(recent_replies(turn.contact, turn.now)) >= turn.business.instance.max_replies:
        return HandoffReason.EXCESSO_MENSAGENS
    return None


def silent_handoff(turn: Turn) -> bool:
    reason = reason_for_silence(turn)
    if turn.queued:
        # In the gateway's own inbox the conversation is already open, and a person may be typing.
        turn.muted = (
            bool(reason) or turn.queued.reason in _MUTED or turn.business.has_desk(turn.contact.channel)
        )
    elif reason:
        turn.muted = True
        turn.hand_off(reason, team=turn.memory.return_team)
    if turn.muted:
        turn.says.clear()
    return turn.muted
