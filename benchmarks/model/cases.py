"""One labelled message: the request that the desk would make for it, and the name of what the agent did."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from core.adapters.instance_files import read_instance
from core.agents.request import AgentRequest, Line
from core.application.action_mapping import dispatch_qualificacao, dispatch_triagem
from core.application.business.current import Skills, skills_for
from core.domain import actions
from core.domain.actions import Action, AgentReply
from core.domain.knowledge import fit_whole
from core.domain.messages import Author
from core.domain.states import AgentName, HandoffReason
from core.domain.text import words

TUESDAY_10AM = datetime.fromisoformat("2026-03-10T10:00-03:00")
_DID = {"chat": Action.CONTINUE, "answer": Action.ANSWERED, "form": Action.CONTINUE}


@dataclass(frozen=True)
class Case:
    business: str
    skills: Skills
    request: AgentRequest
    right: list[str]

    @property
    def kind(self) -> str:
        return "in a form" if self.request.segment else "later" if self.request.history else "first"

    def accepts(self, action: str) -> bool:
        return sorted(action.split()) in [sorted(right.split()) for right in self.right]


def read_cases(folder: Path) -> list[Case]:
    """Those that share a prompt are neighbours, since a small server keeps only its last prefix."""
    business = read_instance(folder, {}, offline=True)
    packages = tuple(business.packages)
    skills = skills_for(business.instance, packages)
    cases = []
    for item in yaml.safe_load((folder / "messages.yaml").read_text(encoding="utf-8")):
        found = skills.search.prefetch(item["says"])
        request = AgentRequest(
            agent=AgentName.QUALIFICACAO if item.get("form") else AgentName.TRIAGEM,
            instance=business.instance,
            now=TUESDAY_10AM,
            messages=(item["says"],),
            history=tuple(
                line for turn in item.get("before") or () for line in _lines(turn, item.get("form"))
            ),
            segment=item.get("form"),
            data=item.get("filled") or {},
            customer_name=item.get("known_as"),
            introduce=not item.get("before"),
            available_packages=packages,
            injected_packages=tuple(p for p in packages if fit_whole(packages) or p.id in found),
        )
        cases.append(Case(folder.name, skills, request, item["right"]))
    return sorted(cases, key=lambda case: (case.request.segment or "", case.request.customer_name or ""))


def _lines(turn: dict[str, Any], segment: str | None) -> list[Line]:
    header: dict[str, Any] = {"s": _DID[turn["did"]]}
    if turn["did"] == "form":
        header |= {"segment": segment, "data": turn.get("noted") or {}}
    return [Line(Author.CUSTOMER, turn["customer"]), Line(Author.BOT, turn["bot"], header)]


def action_taken(reply: AgentReply, request: AgentRequest) -> str:
    """In the labels' words, from the product's own dispatchers."""
    try:
        if request.agent is AgentName.TRIAGEM:
            step = dispatch_triagem(reply, request.instance)
        else:
            step = dispatch_qualificacao(reply, request.instance, request.segment, request.data)
    except actions.ContractError:
        return f"handoff {HandoffReason.ERRO_CONTRATO}"
    given = getattr(step, "data", {})
    filled = [
        field.name
        for field in request.instance.fields_of(request.segment)
        if field.name in given and words(str(given[field.name])) != words(str(request.data.get(field.name)))
    ]
    leaves = isinstance(step, actions.HandOff) and step.reason is not HandoffReason.QUALIFICACAO_CONCLUIDA
    if filled and not leaves:
        return " ".join(["fill", *filled])
    match step:
        case actions.Chain():
            return f"lead {step.segment}"
        case actions.HandOff():
            return f"handoff {step.reason}"
        case actions.Decline():
            return "decline"
        case actions.HandleTopic():
            return f"topic {step.topic.name}"
        case actions.Fetch():
            return "answer"
        case actions.ChangeSubject() | actions.Reply(action=Action.CONFIRM_SUBJECT):
            return "other_subject"
        case actions.Reply(action=Action.ANSWERED | Action.ADVANCE):
            return "answer"
    return "chat"
