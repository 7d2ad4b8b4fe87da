"""Who is in a recorded session, and what must survive their replacement."""

import re
from collections.abc import Iterator
from typing import Any

from core.agents.local import texts
from core.agents.local.people import familiar_names
from core.application.business.current import Business
from core.application.desk.operators import API_OPERATOR
from core.application.messaging.echoes import outsider
from core.domain import phrases
from core.domain.messages import Author, Kind
from core.domain.states import HandoffReason
from core.domain.text import MAX_TEXT, words
from core.guardrails import conversation_guard
from core.guardrails.redactor import Redactor
from core.store.recording import Recording

_STRATEGIC = "strategic_companies"
_PRIVATE_SETTINGS = {"channels", "events", "pilot_numbers", _STRATEGIC}
_CARD_NAME = re.compile(r"(?:^Contato:|;) ([^;+(\d]+)")
# A recap cuts its lines short, and half an address or document would pass for a harmless word.
_CUT_SHORT = re.compile(r"(?<!\S)\S*…")
# A replay says these by itself, so a profile name such as "Equipe Vendas" must leave them as they are.
_OWN_WORDS = [
    str(value)
    for module in (phrases, texts, conversation_guard)
    for name, value in vars(module).items()
    if name.isupper() and isinstance(value, str | dict)
]


class Disguise:
    def __init__(self, business: Business, recorded: Recording) -> None:
        settings = business.instance.model_dump(mode="json", exclude=_PRIVATE_SETTINGS)
        start = recorded.turns[0].trace.get("start", {}) if recorded.turns else {}
        self._settings: dict[str, Any] = start.get("settings", {})
        self._strategic = self._settings.get(_STRATEGIC, business.instance.strategic_companies)
        reasons = [turn.trace.get("handoff_reason") for turn in recorded.turns]
        self._list_matters = _STRATEGIC in self._settings or HandoffReason.EMPRESA_ESTRATEGICA in reasons
        keep = [
            *_strings(settings),
            *(row.content for row in recorded.revisions),
            *(notice.text for notice in recorded.notices.values()),
            *_OWN_WORDS,
        ]
        self._redactor = Redactor(
            list(_names(business, recorded)),
            keep,
            familiar_names(),
            companies=[*self._strategic, *business.instance.strategic_companies],
            year=recorded.session.created_at.year,
        )
        for message in recorded.messages:
            if message.author is not Author.BOT:
                self._redactor.learn(message.text)
        for turn in recorded.turns:
            self._redactor.learn(turn.trace.get("start", {}).get("memory", {}).get("recap", ""))
            for source in (turn.trace, turn.trace.get("start", {})):
                for field, value in source.get("data", {}).items():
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

    def memory(self, memory: dict[str, Any]) -> dict[str, Any]:
        whole = {"recap": _CUT_SHORT.sub("…", memory["recap"])} if "recap" in memory else {}
        return dict(self.value(memory | whole))

    def phone(self, phone: str | None) -> str | None:
        """None rather than the real one, where it is not recognised as a phone."""
        written = f"+{(phone or '').lstrip('+')}"
        invented = self.text(written)
        return None if invented == written else invented[1:]


def _names(business: Business, recorded: Recording) -> Iterator[str]:
    """The customer's come first, since the first word of a name gets a first name."""
    traces = [turn.trace for turn in recorded.turns]
    starts = [trace["start"] for trace in traces if "start" in trace]
    found = [
        recorded.contact.name,
        *(start.get("name") for start in starts),
        *(start.get("memory", {}).get("local_notes", {}).get("name") for start in starts),
        *(source.get("data", {}).get("nome") for source in (*starts, *traces)),
        recorded.contact.profile_name,
    ]
    for message in recorded.messages:
        if message.kind is Kind.CONTACT:
            found += _CARD_NAME.findall(message.text)
        elif message.author_name not in (API_OPERATOR, outsider(business, message.channel or "")):
            found.append(message.author_name)
    yield from (str(name) for name in found if name)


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
