"""An instance as it stands now: its file, its live overrides and knowledge, and what is built from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any

from core.agents.local.engine import LocalEngine
from core.agents.local.matching import TopicMatcher
from core.agents.local.outages import NoticeMatcher
from core.agents.local.search import KnowledgeSearch
from core.domain.identity import phone_key
from core.domain.instance import Instance
from core.domain.knowledge import Package, SavedAt
from core.domain.messages import SIMULATOR_CHANNEL
from core.domain.records import Contact, Notice
from core.guardrails.conversation_guard import ConversationGuard
from core.ports import ChurnPredictor, Gateway


@dataclass(frozen=True)
class Installed:
    """What start-up knows of an instance before the database is read."""

    id: str
    instance: Instance
    packages: tuple[Package, ...] = ()
    gateways: Mapping[str, Gateway] = field(default_factory=dict)
    churn: ChurnPredictor | None = None
    saved_at: SavedAt = field(default_factory=SavedAt)
    withheld: tuple[str, ...] = ()  # The starter's sentences, where real customers can write.


@dataclass(frozen=True)
class Skills:
    instance: Instance
    packages: tuple[Package, ...]
    search: KnowledgeSearch
    topics: TopicMatcher
    guard: ConversationGuard
    settings_text: str  # The facts in instance.yaml, which are a source for the output checks.
    versions: Mapping[str, str]

    @cached_property
    def local(self) -> LocalEngine:
        return LocalEngine(self.instance, self.packages, self.search)


@dataclass(frozen=True)
class Business:
    id: str
    revision: int
    instance: Instance
    packages: Mapping[str, Package]
    notices: tuple[tuple[Notice, NoticeMatcher], ...]
    skills: Skills
    gateways: Mapping[str, Gateway]
    churn: ChurnPredictor | None
    overrides: Mapping[str, Any]  # The live settings, which `instance` already includes.

    def gateway(self, channel: str | None) -> Gateway | None:
        return self.gateways.get(channel or "")

    def has_desk(self, channel: str | None) -> bool:
        gateway = self.gateway(channel)
        return gateway is not None and gateway.has_desk

    def bot_answers(self, contact: Contact) -> bool:
        if contact.never_bot:
            return False
        # The simulator is how one tries the bot before switching it on.
        if self.instance.answer == "everyone" or contact.channel == SIMULATOR_CHANNEL:
            return True
        phone = phone_key(contact.phone or "", international=True)
        return self.instance.answer == "pilot" and phone in self.instance.pilot_numbers


def overridden(instance: Instance, overrides: Mapping[str, Any]) -> Instance:
    return (
        Instance.model_validate({**instance.model_dump(by_alias=True), **overrides})
        if overrides
        else instance
    )


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def guard_for(instance: Instance) -> ConversationGuard:
    return ConversationGuard(instance.guard, [instance.name, *instance.strategic_companies])


def skills_for(instance: Instance, packages: tuple[Package, ...], *, answers: bool = True) -> Skills:
    """Slow the first time for a given instance and knowledge, so call it in a thread.

    A process that `answers` builds the local engine now, so that no turn waits for it.
    """
    skills = _skills(instance.model_dump_json(exclude={"channels", "events"}), packages)
    if answers:
        _ = skills.local
    return skills


@lru_cache(maxsize=32)
def _skills(instance_json: str, packages: tuple[Package, ...]) -> Skills:
    instance = Instance.model_validate_json(instance_json)
    return Skills(
        instance,
        packages,
        KnowledgeSearch(packages),
        TopicMatcher(instance, packages),
        guard_for(instance),
        "\n".join(_facts(instance)),
        {package.id: digest(package.content) for package in packages},
    )


def _facts(instance: Instance) -> list[str]:
    facts = [instance.name, *(instance.schedule(team).describe() for team in (None, *instance.teams))]
    facts += [f"{day:%d/%m/%Y} {' '.join(spans)}" for day, spans in instance.special_days.items()]
    facts += [topic.answer for topic in instance.topics if topic.answer]
    for subject in (*instance.segments.values(), *instance.topics):
        facts.append(subject.description)
        facts += [text for item in subject.fields for text in (item.question, *item.options)]
    return facts
