"""Who is in a recorded session, and what must survive their replacement."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from core.application.business.current import Business
from core.application.desk.operators import API_OPERATOR
from core.application.messaging.echoes import outsider
from core.domain.memory import Memory
from core.domain.messages import Author, Kind
from core.domain.states import HandoffReason
from core.domain.text import MAX_TEXT, words
from core.domain.trace import Start
from core.guardrails.cues import is_greeting
from core.guardrails.redactor import Redactor
from core.language.acts import Act
from core.language.lexicon import first_names
from core.language.reader import read
from core.store.recording import Recording

OUR_TOOLS = ("get_packages", "predict_churn", "find_products")
_ROW_IDS: dict[str, Any] = {"notices": True, "since": True, "form": {"lead_id"}}
_STRATEGIC = "strategic_companies"
_PRIVATE_SETTINGS = {"channels", "events", "connections", "pilot_numbers", _STRATEGIC}
# Told from the rest of a sentence even in lower case, and from a company after "da".
_SURNAMES = frozenset({"silva", "costa", "rocha", "cruz", "luz", "cunha", "mata", "conceicao", "santos"})
_LIKE_A_NAME = (Act.INTRO, Act.ANSWER, Act.HELLO)
_CARD_NAME = re.compile(r"(?:^Contato:|;) ([^;+(\d]+)")
# A recap cuts its lines short, and half an address or document would pass for a harmless word.
_CUT_SHORT = re.compile(r"(?<!\S)\S*…")


class Disguise:
    def __init__(self, business: Business, recorded: Recording) -> None:
        settings = business.instance.model_dump(mode="json", exclude=_PRIVATE_SETTINGS)
        self._settings = recorded.start.settings
        self._strategic = self._settings.get(_STRATEGIC, business.instance.strategic_companies)
        reasons = [turn.trace.handoff_reason for turn in recorded.turns]
        self._list_matters = _STRATEGIC in self._settings or HandoffReason.EMPRESA_ESTRATEGICA in reasons
        keep = [
            *_strings(settings),
            *(row.content for row in recorded.revisions),
            *(notice.text for notice in recorded.notices.values()),
        ]
        self._redactor = Redactor(
            list(_names(business, recorded)),
            keep,
            first_names() | _SURNAMES,
            companies=[*self._strategic, *business.instance.strategic_companies],
            year=recorded.session.created_at.year,
        )
        for message in recorded.messages:
            if message.author is not Author.BOT:
                self._redactor.learn(message.text)
            if field := message.detail("field"):
                self._redactor.learn(f"{_label(field)}: {message.detail('text')}")
        for turn in recorded.turns:
            start = turn.trace.start or Start()
            self._redactor.learn(start.memory.recap or "")
            found = (
                pair for use in turn.trace.tools if use.name not in OUR_TOOLS for pair in _named(use.result)
            )
            for field, value in (
                *turn.trace.data.items(),
                *start.data.items(),
                *start.fields.items(),
                *found,
            ):
                self._redactor.learn(f"{_label(field)}: {value}")

    def settings(self) -> dict[str, Any]:
        """Ask last: of the strategic companies, it holds only aliases of those that the texts named."""
        named = self._redactor.aliases.named(self._strategic)
        return self._settings | ({_STRATEGIC: named} if self._list_matters else {})

    def text(self, text: str) -> str:
        return self._redactor.redact(text)

    def message(self, text: str) -> str:
        """A stand-in may be longer than the name that it replaces."""
        return self.text(text)[:MAX_TEXT]

    def value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self.value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if type(value) is int:
            return int(self.text(str(value)))
        return self.text(value) if isinstance(value, str) else value

    def memory(self, memory: Memory) -> dict[str, Any]:
        """Without the ids of rows, which mean nothing in another database."""
        kept = memory.model_dump(mode="json", exclude_defaults=True, exclude=_ROW_IDS)
        if memory.recap:
            kept["recap"] = _CUT_SHORT.sub("…", memory.recap)
        if memory.requests:
            kept["requests"] = [_CUT_SHORT.sub("…", request) for request in memory.requests]
        return dict(self.value(kept))

    def phone(self, phone: str | None) -> str | None:
        """None rather than the real one, where it is not recognised as a phone."""
        written = f"+{(phone or '').lstrip('+')}"
        invented = self.text(written)
        return None if invented == written else invented[1:]


def _names(business: Business, recorded: Recording) -> Iterator[str]:
    """The customer's come first, since the first word of a name gets a first name."""
    traces = [turn.trace for turn in recorded.turns]
    results = (
        pair
        for trace in traces
        for use in trace.tools
        if use.name not in OUR_TOOLS
        for pair in _named(use.result)
    )
    found = [
        recorded.contact.name,
        recorded.start.name,
        recorded.start.data.get("nome"),
        *(trace.data.get("nome") for trace in traces),
        *_when_asked(business, recorded),
        recorded.contact.profile_name,
        *(value for key, value in results if {"nome", "name", "cliente", "titular"} & set(words(key))),
    ]
    for message in recorded.messages:
        if message.kind is Kind.CONTACT:
            found += _CARD_NAME.findall(message.text)
        elif message.detail("field") == "nome":
            found.append(message.detail("text"))
        elif message.author_name not in (API_OPERATOR, outsider(business, message.channel or "")):
            found.append(message.author_name)
    yield from (str(name) for name in found if name)


def _when_asked(business: Business, recorded: Recording) -> Iterator[str]:
    """A bare reply to our question is a name here, even if the turn was not sure enough to store it."""
    texts = business.instance.texts
    questions = (texts.ask_name, texts.ask_name_and_company, texts.invite_name, texts.invite_name_and_company)
    for asked, reply in pairwise(recorded.messages):
        bare = reply.author is Author.CUSTOMER and len(words(reply.text)) <= 3 and not is_greeting(reply.text)
        if bare and asked.text.endswith(questions) and not read([reply.text]).but(*_LIKE_A_NAME):
            yield reply.text


def _named(value: Any, name: str = "") -> Iterator[tuple[str, str]]:
    """Each text in a tool's result, with its key."""
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else ((name, item) for item in value):
            yield from _named(item, key)
    elif isinstance(value, str):
        yield name, value


def _label(field: str) -> str:
    """A bare answer to a form has no label but its field's name, such as "endereco_novo"."""
    name = words(field)
    return "endereço" if {"endereco", "rua", "logradouro"} & set(name) else " ".join(name)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, str):
        yield value
