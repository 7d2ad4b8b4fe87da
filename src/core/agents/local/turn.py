"""One call to the local engine: what was said, what is remembered, and how a reply is written."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from core.agents.local import texts
from core.agents.local.intents import Purpose, PurposeModel, signals
from core.agents.local.language import clipped, plain, terms, word_set
from core.agents.local.offer import Offer
from core.agents.local.people import Person, read_person
from core.agents.local.search import KnowledgeSearch
from core.agents.request import AgentRequest, LocalAnswer
from core.domain.messages import Author
from core.domain.states import AgentName, HandoffReason
from core.domain.text import words
from core.guardrails.cues import is_greeting

_MAX_CONTACT_ASKS = 2
_HISTORY_READ = 12
_ON_TOPIC, _IMPERSONAL, _MOSTLY = 0.2, 0.5, 0.8
_OWN_ORDER = ("my_order", "mine_ready", "already", "progress", "they_did", "happened", "reference")
_BLAME = ("they_did", "i_did", "it_came", "displeased", "again", "staff", "my_order")
_NO_ORDER = (
    "with_us",
    "promised",
    "displeased",
    "again",
    "staff",
    "my_order",
    "already",
    "progress",
    "ending",
    "asks_whether",
)
_PAST = ("they_did", "i_did", "it_came", "damaged", "happened")
_FITS = 2
_ASKS_TO_CHANGE = re.compile(r"\b(?:mudar|trocar|mudando) de assunto\b")
_ASKS_NAME = re.compile(r"\b(?:seu nome|como (?:voce )?se chama|com quem (?:eu )?falo)\b")


class Asked(StrEnum):
    """What the last reply asked for."""

    NOTHING = ""
    NAME = "nome"
    COMPANY = "empresa"
    NEED = "need"
    SEGMENT = "segment"
    PASSAGE = "passage"
    PERSON = "person"
    FIELD = "field"
    SUBJECT = "subject"


class Memory(BaseModel):
    """The notes that one answer leaves for the next."""

    asked: Asked = Asked.NOTHING
    options: dict[str, str] = {}  # From each label offered to what it stands for.
    doubts: int = 0  # Messages in a row that were not understood.
    wish: str = ""  # The request that is being classified, or that may replace the form.
    about: str = ""  # The heading last quoted, for "e o prazo?" and "quero esse".
    name: str | None = None
    company: str | None = None
    private: bool = False
    contact_asks: int = 0
    form_is_new: bool = False  # Triagem has just classified, and has said nothing.
    field: str | None = None
    last_filled: str | None = None
    skipped: list[str] = []
    compared: dict[str, str] = {}  # The headings of two passages quoted together, and their references.


@dataclass(frozen=True)
class Business:
    search: KnowledgeSearch
    offer: Offer
    purposes: PurposeModel

    def uses(self, key: str) -> bool:
        return self.search.knows(key) or self.offer.mentions(key)

    def chances(self, text: str) -> dict[Purpose, float]:
        """The general model's, corrected by what this business does."""
        found = self.purposes.chances(text)
        if any(term.is_subject and self.uses(term.key) for term in terms(text)):
            for purpose in (Purpose.VAGUE, Purpose.WHO, Purpose.LEAVING):
                found[purpose] *= 1 if purpose is Purpose.LEAVING and signals(text, "later") else _ON_TOPIC
        if not signals(text, *_OWN_ORDER) or signals(text, "damaged"):
            found[Purpose.STATUS] *= _IMPERSONAL
        ours = signals(text, "with_us", "promised")
        if ours or not (self.offer.repairs or self.offer.evidence(text)):
            # What we sold or cannot mend is a complaint when it breaks.
            moved = found[Purpose.BROKEN] * _MOSTLY * (not self.offer.repairs or signals(text, "with_us"))
            found[Purpose.BROKEN] -= moved
            found[Purpose.COMPLAINT] += moved
        elif self.offer.segment(text) in self.offer.repairs and not signals(text, *_BLAME):
            moved = found[Purpose.COMPLAINT] * _MOSTLY
            found[Purpose.COMPLAINT] -= moved
            found[Purpose.BROKEN] += moved
        if "?" not in text and not signals(text, *_NO_ORDER) and self.offer.segment(text):
            # A story that fits something we sell, and blames us for nothing, is how people ask for it.
            wishes = signals(text, "wish", "required")
            found[Purpose.SERVICE] *= _FITS**2 if wishes else 1 if signals(text, *_PAST) else _FITS
        total = sum(found.values())
        return {purpose: chance / total for purpose, chance in found.items()}


class Turn:
    def __init__(self, request: AgentRequest, business: Business) -> None:
        self.request = request
        self.instance = request.instance
        self.business = business
        self.memory = Memory.model_validate(request.notes)
        if not request.notes:
            self._recall()
        self.asked = self.memory.asked
        said = [message for message in request.messages if not is_greeting(message)]
        self.whole = clipped("\n".join(said or request.messages))
        self.person = self._meet(self.whole, self.asked)
        self.text = self.person.rest if self.introduced else self.whole
        self.data: dict[str, Any] = {}

    @property
    def introduced(self) -> bool:
        return bool(self.person.name or self.person.company or self.person.private)

    @property
    def name(self) -> str | None:
        return self.memory.name or self.request.customer_name or self.request.data.get("nome")

    @property
    def last_reply(self) -> str:
        replies = (line.text for line in reversed(self.request.history) if line.author != Author.CUSTOMER)
        return next(replies, "")

    @cached_property
    def chances(self) -> Mapping[Purpose, float]:
        return self.business.chances(self.text)

    @property
    def purpose(self) -> Purpose:
        return max(self.chances, key=self.chances.__getitem__)

    def _recall(self) -> None:
        """With no notes, a model or a person has been answering, and only the history tells what happened."""
        for line in self.request.history[-_HISTORY_READ:]:
            if line.author == Author.CUSTOMER:
                self._meet(clipped(line.text), self.memory.asked)
            else:
                asks_name = bool(_ASKS_NAME.search(plain(line.text)))
                self.memory.asked = Asked.NAME if asks_name else Asked.NOTHING
                self.memory.contact_asks += asks_name
        if self.request.agent == AgentName.QUALIFICACAO and self.request.history and not self.memory.asked:
            self.memory.asked = (
                Asked.SUBJECT if _ASKS_TO_CHANGE.search(plain(self.last_reply)) else Asked.FIELD
            )
            said = [line.text for line in self.request.history if line.author == Author.CUSTOMER]
            self.memory.wish = clipped(said[-1]) if said and self.memory.asked == Asked.SUBJECT else ""

    def _meet(self, text: str, asked: Asked) -> Person:
        wanted: str = asked if asked in (Asked.NAME, Asked.COMPANY) else ""
        if asked in (Asked.NOTHING, Asked.NEED) and self.memory.contact_asks and not self.name:
            # The answer may come late, and then only a common first name is taken for one.
            wanted = Asked.NAME if plain(text).partition(" ")[0] in word_set("first_names.txt") else ""
        person = read_person(
            text, asked=wanted, strict=asked == Asked.FIELD, is_business_word=self.business.uses
        )
        if person.company and set(words(person.company)) <= set(words(self.instance.name)):
            person = Person(person.name, None, person.private, person.rest)
        self.memory.name = person.name or self.memory.name
        self.memory.company = person.company or self.memory.company
        self.memory.private |= person.private
        return person

    def hello(self) -> str:
        return texts.HELLO_NAMED.format(name=self.name.split()[0]) if self.name else texts.HELLO

    def contact_question(self) -> tuple[str, Asked] | None:
        """Asks a new contact for whichever of name and company is missing."""
        if self.request.customer_name or self.memory.contact_asks >= _MAX_CONTACT_ASKS:
            return None
        if self.name and (self._has_company or self.memory.contact_asks):
            return None
        self.memory.contact_asks += 1
        if self.name:
            return texts.ASK_COMPANY, Asked.COMPANY
        return texts.ASK_NAME if self._has_company else texts.ASK_NAME_AND_COMPANY, Asked.NAME

    def contact_invitation(self, *, at_most: int) -> str:
        """The same request as an aside, for a reply that asks nothing else."""
        if self.name or self.memory.contact_asks >= at_most:
            return ""
        self.memory.contact_asks += 1
        return texts.INVITE_NAME if self._has_company else texts.INVITE_NAME_AND_COMPANY

    @property
    def _has_company(self) -> bool:
        known = self.memory.company or self.request.customer_company or self.request.data.get("empresa")
        return bool(known or self.memory.private)

    def reply(
        self,
        action: int,
        *parts: str,
        asked: Asked = Asked.NOTHING,
        options: Mapping[str, str] | None = None,
        quoted: Sequence[str] = (),
        unanswered: bool = False,
        header: Mapping[str, Any] | None = None,
    ) -> LocalAnswer:
        self.memory.asked, self.memory.options = asked, dict(options or {})
        fields = {"s": action, "data": self.data or None, **(header or {})}
        head = json.dumps({key: value for key, value in fields.items() if value}, ensure_ascii=False)
        spoken = [part for part in parts if part]
        if spoken and self.request.introduce and self.name and not spoken[0].startswith("Olá"):
            spoken.insert(0, self.hello())
        text = ("\n\n" if quoted or any("\n" in part for part in spoken) else " ").join(spoken)
        notes = self.memory.model_dump(mode="json")
        return LocalAnswer(head + text, tuple(options or ()), notes, tuple(dict.fromkeys(quoted)), unanswered)

    def hand_off(self, reason: HandoffReason, **header: str | None) -> LocalAnswer:
        segment = self.request.segment or self.business.offer.segment(self.text, sure=True)
        return self.reply(3, header={"handoff_reason": reason, "segment": segment, **header})
