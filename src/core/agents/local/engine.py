"""The engine that needs no model: it writes the same header and text as an obedient one."""

from collections.abc import Sequence
from dataclasses import replace

from core.agents.local.escalation import escalate_by_rule
from core.agents.local.intents import purpose_model
from core.agents.local.offer import Offer
from core.agents.local.qualification import qualify
from core.agents.local.search import KnowledgeSearch
from core.agents.local.triage import triage
from core.agents.local.turn import Asked, Business, Memory, Turn
from core.agents.request import AgentRequest, LocalAnswer
from core.domain.instance import Instance
from core.domain.knowledge import Package
from core.domain.messages import Author
from core.domain.states import AgentName
from core.guardrails.cues import is_yes


class LocalEngine:
    """Build it off the event loop: the first one in a process fits the intent model."""

    def __init__(self, instance: Instance, packages: Sequence[Package], search: KnowledgeSearch) -> None:
        purposes = purpose_model()
        self._business = Business(search, Offer(instance, packages, purposes), purposes)

    def answer(self, request: AgentRequest) -> LocalAnswer:
        if request.subject_changed and request.agent == AgentName.TRIAGEM:
            request = _on_the_new_subject(request)
        turn = Turn(request, self._business)
        if escalated := escalate_by_rule(turn):
            return escalated
        return qualify(turn) if request.agent == AgentName.QUALIFICACAO else triage(turn)


def _on_the_new_subject(request: AgentRequest) -> AgentRequest:
    """After "sim, mudar", the request to classify is the one that came before it."""
    old = Memory.model_validate(request.notes)
    messages = request.messages
    if old.asked == Asked.SUBJECT:
        messages = (old.wish,)
    elif is_yes("\n".join(messages)):
        messages = tuple(line.text for line in request.history if line.author == Author.CUSTOMER)[-1:]
    kept = old.model_dump(include={"name", "company", "private", "contact_asks"}) if request.notes else {}
    return replace(request, messages=messages, notes=kept)
