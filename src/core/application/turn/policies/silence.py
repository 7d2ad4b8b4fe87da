"""When the bot must say nothing at all."""

from datetime import datetime

from core.application.turn.draft import Turn
from core.domain.messages import WINDOW
from core.domain.records import Contact
from core.domain.states import HandoffReason

_FLOOD_SECONDS = 300


def recent_replies(contact: Contact, now: datetime) -> list[float]:
    since = now.timestamp() - _FLOOD_SECONDS
    return [moment for moment in contact.recent_replies or () if moment > since]


def reason_for_silence(turn: Turn) -> HandoffReason | None:
    if not turn.business.bot_answers(turn.contact):
        return HandoffReason.BOT_DESLIGADO
    if any(turn.now - message.sent_at > WINDOW for message in turn.waiting):
        return HandoffReason.MENSAGEM_ANTIGA
    if len(recent_replies(turn.contact, turn.now)) >= turn.business.instance.max_replies:
        return HandoffReason.EXCESSO_MENSAGENS
    return None


def silent_handoff(turn: Turn) -> bool:
    if reason := reason_for_silence(turn):
        turn.hand_off(reason, team=turn.memory.return_team)
    return reason is not None
