"""An instance as it stands now: its file, its live overrides and knowledge, and what is built from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from core.agents.view import View
from core.application.business.shelf import Shelf
from core.domain.identity import phone_key
from core.domain.instance import Instance
from core.domain.knowledge import Package, SavedAt
from core.domain.memory import Option
from core.domain.messages import SIMULATOR_CHANNEL
from core.domain.products import ProductList
from core.domain.records import Contact, Notice
from core.guardrails.conversation_guard import ConversationGuard
from core.knowledge.index import KnowledgeIndex
from core.knowledge.subjects import matcher_for, subjects_of
from core.language.matching import Matcher
from core.language.reader import read
from core.ports import ChurnPredictor, Gateway, System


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
    products: ProductList | None = None  # Its file's.
    folder: Path = field(default_factory=Path)
    systems: Mapping[str, System] = field(default_factory=dict)


@dataclass(frozen=True)
class Skills:
    """Each index is kept by what it is built from, so that no other change builds it again."""

    instance: Instance
    packages: tuple[Package, ...]
    notices: tuple[Notice, ...] = ()

    @cached_property
    def knowledge(self) -> KnowledgeIndex:
        index = _indexes.get(self.packages) or KnowledgeIndex(self.packages)
        return _indexes.setdefault(self.packages, index)

    @cached_property
    def subjects(self) -> Matcher[Option]:
        return _matcher(subjects_of(self.instance, self.notices))

    @cached_property
    def guard(self) -> ConversationGuard:
        return guard_for(self.instance)

    @cached_property
    def settings_text(self) -> str:
        """The facts in instance.yaml, which are a source for the output checks."""
        return "\n".join(_facts(self.instance))

    @cached_property
    def versions(self) -> Mapping[str, str]:
        return {package.id: digest(package.content) for package in self.packages}

    def first_view(self, text: str, now: datetime) -> View:
        """What an agent sees of a new customer's first message."""
        index = self.knowledge
        return View(self.instance, index, self.subjects, now, (text,), read([text]), passages=index.whole)

    def warm(self) -> None:
        """Slow the first time, so call it in a thread."""
        _ = self.knowledge, self.subjects, self.guard


# One may be hundreds of megabytes, so it goes when the last business or turn that holds it does.
_indexes: WeakValueDictionary[tuple[Package, ...], KnowledgeIndex] = WeakValueDictionary()
_matcher = lru_cache(maxsize=32)(matcher_for)


@dataclass(frozen=True)
class Business:
    id: str
    revision: int
    instance: Instance
    packages: Mapping[str, Package]
    notices: tuple[Notice, ...]
    skills: Skills
    gateways: Mapping[str, Gateway]
    churn: ChurnPredictor | None
    overrides: Mapping[str, Any]  # The live settings, which `instance` already includes.
    shelf: Shelf = field(default_factory=Shelf)
    folder: Path = field(default_factory=Path)
    systems: Mapping[str, System] = field(default_factory=dict)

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


def _facts(instance: Instance) -> list[str]:
    facts = [
        instance.name,
        instance.instructions,
        *(instance.schedule(team).describe() for team in (None, *instance.teams)),
    ]
    facts += [f"{day:%d/%m/%Y} {' '.join(spans)}" for day, spans in instance.special_days.items()]
    facts += [
        answer
        for answer in (*("\n".join(t.answer) for t in instance.topics), *(u.answer for u in instance.urgent))
        if answer
    ]
    for subject in (*instance.segments.values(), *instance.topics):
        facts.append(subject.description)
        facts += [text for item in subject.fields for text in (item.question, *item.options)]
    return facts
