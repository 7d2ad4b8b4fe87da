"""What a new session takes from the one before it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from core.application.turn.draft import Turn
from core.application.turn.policies.preemption import wants_to_cancel
from core.domain.records import Lead, Memory, Message, Session
from core.domain.states import HandoffReason, Intent, Outcome, SessionState
from core.domain.summary import recap

RECENT = timedelta(hours=24)
FORM_RESUMES_FOR = timedelta(days=7)


def inherited(previous: Session, last_messages: Sequence[Message], now: datetime) -> dict[str, Any]:
    """The columns that the next session starts with."""
    old = Memory.model_validate(previous.memory)
    age = now - previous.updated_at
    memory = Memory(notices=old.notices)
    form: dict[str, Any] = {}
    if age <= RECENT:
        memory.introduced = old.introduced
        memory.return_team = old.return_team if previous.outcome is Outcome.RESOLVED else None
    if previous.outcome is Outcome.ABANDONED and previous.lead is Lead.PARTIAL and age <= FORM_RESUMES_FOR:
        memory.resumed, memory.local_notes = True, old.local_notes
        form = {name: getattr(previous, name) for name in ("segment", "intent", "data", "lead")}
        form["state"] = SessionState.QUALIFYING
    if age <= RECENT or form:
        memory.recap = recap(previous, last_messages)
    return {**form, "memory": memory.stored()}


def back_to_team(turn: Turn) -> bool:
    team = turn.memory.return_team
    if team is None:
        return False
    if wants_to_cancel(turn):
        turn.intent = Intent.CANCELAMENTO
        turn.hand_off(HandoffReason.CANCELAMENTO)
    else:
        turn.hand_off(HandoffReason.RETORNO, team=team)
    return True
