"""What a new session takes from the one before it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from core.application.turn.draft import Turn
from core.application.turn.policies.preemption import wants_to_cancel
from core.domain.memory import Memory
from core.domain.records import Message, Session
from core.domain.states import HandoffReason, Outcome, SessionState, Verdict
from core.domain.summary import recap
from core.guardrails.personal_data import withheld
from core.language.acts import LIKELY, Act, Reading

RECENT = timedelta(hours=24)
FORM_RESUMES_FOR = timedelta(days=7)
_THE_SAME_MATTER = (Act.STILL, Act.COMPLAINT, Act.FAULT, Act.STATUS, Act.NUDGE, Act.FIX)


def inherited(previous: Session, last_messages: Sequence[Message], now: datetime) -> dict[str, Any]:
    """The columns that the next session starts with."""
    old = Memory.model_validate(previous.memory)
    age = now - previous.updated_at
    memory = Memory(notices=old.notices)
    form: dict[str, Any] = {}
    if age <= RECENT:
        memory.introduced = old.introduced
        memory.subject, memory.line = old.subject, old.line
        if previous.outcome is Outcome.RESOLVED:
            memory.return_team, memory.return_subject = old.return_team, old.return_subject
    unfinished = old.form and old.form.lead_id and not old.form.done
    if previous.outcome is Outcome.ABANDONED and unfinished and age <= FORM_RESUMES_FOR:
        memory.resumed, memory.form, memory.awaiting, memory.requests = (
            True,
            old.form,
            old.awaiting,
            old.requests,
        )
        form = {name: getattr(previous, name) for name in ("segment", "intent", "data")}
        form["state"] = SessionState.QUALIFYING
    if age <= RECENT or form:
        memory.recap, memory.documents = recap(previous, last_messages), withheld(old.documents)
    return {**form, "memory": memory.stored()}


def back_to_team(turn: Turn) -> bool:
    """Only about that matter. A new subject is served as anyone's."""
    team, said = turn.memory.return_team, turn.unserved
    if team is None or wants_to_cancel(turn):
        return False
    about = Reading(c for c in said if c.chance(*_THE_SAME_MATTER) >= LIKELY)
    if not about and turn.verdict not in (Verdict.HUMAN_REQUEST, Verdict.FRUSTRATED):
        return False
    other = turn.business.skills.subjects.match(about).sure
    if (
        other
        and other.key != turn.memory.return_subject
        and not said.of(Act.STILL)
        and (other.kind != "segment" or turn.memory.return_subject)
    ):
        return False
    turn.hand_off(HandoffReason.RETORNO, team=team)
    return True
