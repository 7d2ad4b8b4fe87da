"""What a message holds, and the lines that describe what is not text, the same on every channel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from core.adapters.gateways.base import units
from core.adapters.gateways.payload import Node
from core.domain.identity import Identity
from core.domain.messages import Echo, InboundMessage, Kind, MediaRef, Origin, Reference

# WhatsApp's own limits, which hold behind every gateway.
MAX_BUTTONS, BUTTON_TITLE, BUTTON_BODY = 3, 20, 1024
MAX_ROWS, ROW_TITLE, ROW_DESCRIPTION = 10, 24, 72
CAPTION = 1024
_MAX_NESTING = 8


@dataclass(frozen=True, slots=True)
class Content:
    kind: Kind
    text: str = ""
    media: MediaRef | None = None
    target_id: str | None = None
    about: tuple[Reference, ...] = ()
    tapped: bool = False

    def pointing_at(self, *references: Reference | None) -> "Content":
        about = (*self.about, *filter(None, references))
        clicked = self is BLANK and any(reference.origin is not Origin.QUOTE for reference in about)
        return replace(self, kind=Kind.WELCOME if clicked else self.kind, about=about)

    def inbound(
        self, external_id: str, sender: Identity, address: str, at: datetime | None, with_person: bool = False
    ) -> InboundMessage:
        held = (self.kind, self.text, at, self.media, self.target_id)
        return InboundMessage(external_id, sender, address, *held, with_person, self.about, self.tapped)

    def echo(
        self,
        external_id: str,
        customer: Identity,
        address: str,
        at: datetime | None,
        *,
        maybe_ours: bool,
        author: str | None = None,
    ) -> Echo:
        return Echo(external_id, customer, address, self.kind, self.text, at, self.media, author, maybe_ours)


UNSUPPORTED = Content(Kind.UNSUPPORTED)
BLANK = Content(Kind.UNSUPPORTED)  # Beside an ad or a product, it is only the click.
UNREADABLE_EDIT = Content(Kind.EDIT)


def written(text: str) -> Content:
    return Content(Kind.TEXT, text) if text else BLANK


def tap(title: str) -> Content:
    return Content(Kind.TEXT, title, tapped=True) if title else UNSUPPORTED


def advert(*parts: Node) -> Reference | None:
    """Its headline, body and link, or whichever of them the gateway gives."""
    text = " · ".join(dict.fromkeys(part.text for part in parts if part.text))
    return Reference(Origin.AD, text) if text else None


def quote(external_id: Node, text: str = "") -> Reference | None:
    return Reference(Origin.QUOTE, text, external_id.id or None) if text or external_id.id else None


def attached(kind: Kind, caption: str, locator: str, mime: Node, filename: Node) -> Content:
    return Content(
        kind, caption, MediaRef(locator, mime.id or None, filename.id or None) if locator else None
    )


def location(latitude: Node, longitude: Node, *labels: Node) -> Content:
    point = f"{latitude.text}, {longitude.text}" if latitude.text and longitude.text else ""
    parts = [*(label.text for label in labels), point]
    return Content(Kind.LOCATION, "Localização: " + " · ".join(filter(None, parts)))


def cards(people: Iterable[Iterable[str]]) -> Content:
    """Each person is a name and then their phones."""
    return Content(Kind.CONTACT, "Contato: " + "; ".join(" ".join(filter(None, person)) for person in people))


def form_answers(encoded: Node) -> Content:
    """A WhatsApp Flow's answers, which most gateways send as JSON inside a string."""
    answers = encoded.fields or Node.load(encoded.text).fields
    answers.pop("flow_token", None)
    return tap("\n".join(f"{key}: {_answer(value)}" for key, value in answers.items()))


def _answer(value: Node, depth: int = 0) -> str:
    if isinstance(value.value, bool):
        return "sim" if value else "não"
    if depth > _MAX_NESTING:
        return "…"
    if name := value["file_name"].text:  # An upload. Its id and hash tell a person nothing.
        return name
    named = "; ".join(f"{key}: {_answer(item, depth + 1)}" for key, item in value.fields.items())
    return value.text or named or ", ".join(_answer(item, depth + 1) for item in value)


def fit(options: Sequence[str], most: int, longest: int) -> bool:
    """Whether WhatsApp would take these as the titles of buttons or rows."""
    distinct = len(set(options)) == len(options)
    return 0 < len(options) <= most and distinct and all(o.strip() and units(o) <= longest for o in options)


def fit_as_titles(question: str, options: Sequence[str]) -> bool:
    """For a gateway that picks buttons or a list by the count, and returns only the title of a tap."""
    longest = BUTTON_TITLE if len(options) <= MAX_BUTTONS else ROW_TITLE
    return 0 < units(question) <= BUTTON_BODY and fit(options, MAX_ROWS, longest)
