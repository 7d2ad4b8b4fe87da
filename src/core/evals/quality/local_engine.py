"""Scores the local engine's next step in labelled conversations."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from core.agents.local import texts
from core.agents.local.engine import LocalEngine
from core.agents.local.matching import TopicMatcher
from core.agents.local.search import KnowledgeSearch, quote
from core.agents.request import AgentRequest, Line, LocalAnswer
from core.domain.instance import CONTACT_FIELDS, Instance
from core.domain.knowledge import Package
from core.domain.messages import Author
from core.domain.states import AgentName
from core.domain.text import fold
from core.evals.quality.local_cases import HELD_OUT, Case, businesses
from core.evals.quality.measure import Measure, Target, rate
from core.knowledge.passages import passages_of

_NOW = datetime(2026, 3, 10, 13, tzinfo=UTC)
# Asking, admitting a gap and giving up claim nothing, so they can be wrong but not confidently.
_CAUTIOUS = frozenset({"ask", "confirm", "unanswered", "handoff incerteza"})
_UNSURE = "unsure"  # A passage given with a doubt. It is right only when it is the labelled passage.


@dataclass(frozen=True)
class Step:
    header: dict[str, Any]
    text: str
    answer: LocalAnswer
    new_segment: str | None


class Dialogue:
    """Chains the two agents as a turn does, with no guard, checks or storage around them."""

    def __init__(self, engine: LocalEngine, instance: Instance, **known: Any) -> None:
        self._engine = engine
        self.request = replace(AgentRequest(AgentName.TRIAGEM, instance, _NOW, (), introduce=True), **known)

    def say(self, *messages: str) -> Step:
        request, new_segment = replace(self.request, messages=messages, subject_changed=False), None
        while True:
            answer = self._engine.answer(request)
            header, end = json.JSONDecoder().raw_decode(answer.raw)
            request = replace(request, notes=json.loads(json.dumps(answer.notes)))
            if header["s"] == 2 and request.agent == AgentName.TRIAGEM:
                new_segment = header["segment"]
                request = replace(request, agent=AgentName.QUALIFICACAO, segment=new_segment)
            elif header["s"] == 98 and not request.subject_changed:
                request = replace(
                    request, agent=AgentName.TRIAGEM, segment=None, data={}, subject_changed=True
                )
            else:
                break
        said = (*(Line(Author.CUSTOMER, message) for message in messages), Line(Author.BOT, answer.raw[end:]))
        data = {**request.data, **header.get("data", {})}
        self.request = replace(request, data=data, history=(*request.history, *said), introduce=False)
        return Step(header, answer.raw[end:], answer, new_segment)


@dataclass(frozen=True)
class Outcome:
    case: Case
    taken: tuple[str, ...]

    @property
    def is_right(self) -> bool:
        return not set(map(_comparable, self.taken)).isdisjoint(map(_comparable, self.case.expected))

    @property
    def is_confidently_wrong(self) -> bool:
        return not self.is_right and not set(self.taken) <= _CAUTIOUS and _UNSURE not in self.taken


def measure(data: Path | None, part: str = HELD_OUT) -> list[Measure]:
    """Needs no third-party `data`. Nothing was tuned on the held-out `part`."""
    found = list(outcomes(part))
    return [
        rate("Local engine: right next step", [one.is_right for one in found], Target(least=85)),
        rate(
            "Local engine: confidently wrong step",
            [one.is_confidently_wrong for one in found],
            Target(most=5),
        ),
    ]


def outcomes(part: str) -> Iterator[Outcome]:
    for folder, cases in businesses(part):
        engine = LocalEngine(folder.instance, folder.packages, KnowledgeSearch(folder.packages))
        topics = TopicMatcher(folder.instance, folder.packages)
        for case in cases:
            dialogue = Dialogue(engine, folder.instance)
            for message in case.messages:
                topic = topics.match(message)
                taken = (
                    (f"topic {topic.name}",) if topic else _describe(dialogue.say(message), folder.packages)
                )
            yield Outcome(case, taken)


def _describe(step: Step, packages: Sequence[Package]) -> tuple[str, ...]:
    """Everything that a reply did, in the words of the labels."""
    action = step.header["s"]
    if action in (3, 4, 97):
        return ({3: f"handoff {step.header.get('handoff_reason')}", 4: "decline", 97: "confirm"}[action],)
    filled = {key: value for key, value in step.header.get("data", {}).items() if key not in CONTACT_FIELDS}
    passages = (passage for package in packages for passage in passages_of(package))
    done = [f"answer {passage.heading}" for passage in passages if quote(passage) in step.text]
    done += [f"lead {step.new_segment}"] * bool(step.new_segment)
    done += ["fill " + ", ".join(f"{key}={value}" for key, value in filled.items())] * bool(filled)
    done += ["hours"] * (texts.HOURS.format(hours="") in step.text)
    done += [_UNSURE if texts.MAY_HELP in step.text else "unanswered"] * step.answer.unanswered
    return tuple(done) or ("ask",)


def _comparable(step: str) -> tuple[str, frozenset[str]]:
    kind, _, details = fold(step).partition(" ")
    return kind, frozenset(details.split(", "))
