"""One labelled message: the request that the desk would make for it, and the name of what the agent did."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml

from core.adapters.instance_files import read_instance
from core.agents.form.progress import next_field
from core.agents.invoker import AgentCall
from core.agents.spec import AgentSpec
from core.agents.view import Line, View
from core.application.business.current import Skills
from core.application.turn.agents import QUALIFICACAO, TRIAGEM
from core.domain.actions import Action, ContractError
from core.domain.effects import HandOff, SaveLead, Use
from core.domain.memory import AwaitingField, Form, Memory
from core.domain.messages import Author
from core.domain.states import HandoffReason
from core.domain.text import words
from core.language.acts import Setting
from core.language.reader import read

TUESDAY_10AM = datetime.fromisoformat("2026-03-10T10:00-03:00")
_NAMES = {
    Action.OUT_OF_SCOPE: "decline",
    Action.ANSWERED: "answer",
    Action.CONFIRM_SUBJECT: "other_subject",
    Action.CHANGE_SUBJECT: "other_subject",
}
_DID = {"chat": Action.CONTINUE, "answer": Action.ANSWERED, "form": Action.CONTINUE}


def _lines(turn: dict[str, Any], segment: str | None) -> list[Line]:
    header: dict[str, Any] = {"s": _DID[turn["did"]]}
    if turn["did"] == "form":
        header |= {"segment": segment, "data": turn.get("noted") or {}}
    return [Line(Author.CUSTOMER, turn["customer"]), Line(Author.BOT, turn["bot"], header)]


@dataclass(frozen=True)
class Case:
    business: str
    agent: AgentSpec
    view: View
    right: list[str]

    @property
    def kind(self) -> str:
        return "in a form" if self.view.segment else "later" if self.view.history else "first"

    def accepts(self, action: str) -> bool:
        return sorted(action.split()) in [sorted(right.split()) for right in self.right]


def read_cases(folder: Path) -> list[Case]:
    """Those that share a prompt are neighbours, since a small server keeps only its last prefix."""
    business = read_instance(folder, {}, offline=True)
    skills = Skills(business.instance, tuple(business.packages))
    items = yaml.safe_load((folder / "messages.yaml").read_text(encoding="utf-8"))
    cases = [
        Case(folder.name, QUALIFICACAO if i.get("form") else TRIAGEM, _view(i, skills), i["right"])
        for i in items
    ]
    return sorted(cases, key=lambda case: (case.view.segment or "", case.view.customer_name or ""))


def _view(item: dict[str, Any], skills: Skills) -> View:
    before, filled = item.get("before") or (), item.get("filled") or {}
    form = Form(segment=item["form"]) if item.get("form") else None
    asked = next_field(skills.instance.fields_of(form), form, filled)
    reading = read([item["says"]], Setting.FIELD, asked.question) if asked else read([item["says"]])
    return View(
        skills.instance,
        skills.knowledge,
        skills.subjects,
        TUESDAY_10AM,
        (item["says"],),
        reading,
        Memory(form=form, awaiting=asked and AwaitingField(name=asked.name), introduced=bool(before)),
        history=tuple(line for turn in before for line in _lines(turn, item.get("form"))),
        earlier=tuple(turn["customer"] for turn in before),
        data=filled,
        customer_name=item.get("known_as"),
        passages=skills.knowledge.whole,
    )


def action_taken(call: AgentCall) -> str:
    """In the labels' words, from the product's own dispatchers."""
    view = call.view
    try:
        decision, step = call.step()
    except ContractError:
        return f"handoff {HandoffReason.ERRO_CONTRATO}"
    if isinstance(step, Use):
        return "answer"
    given = {
        k: v for effect in step.effects if isinstance(effect, SaveLead) for k, v in effect.values.items()
    }
    filled = [
        f.name
        for f in view.fields
        if f.name in given and words(str(given[f.name])) != words(str(view.data.get(f.name)))
    ]
    reason = next((effect.reason for effect in step.effects if isinstance(effect, HandOff)), None)
    if filled and reason in (None, HandoffReason.QUALIFICACAO_CONCLUIDA):
        return " ".join(["fill", *filled])
    if view.instance.topic(decision.topic):
        return f"topic {decision.topic}"
    if reason:
        return f"handoff {reason}"
    if decision.action is Action.ADVANCE and not view.segment:
        return f"lead {decision.segment}"
    return _NAMES.get(decision.action, "chat")
