"""What a message holds, and the lines that describe what is not text, the same on every channel."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from core.adapters.gateways.base import units
from core.adapters.gateways.payload import Node
from core.domain.identity import Identity
from core.domain.messages import Echo, InboundMessage, Kind, MediaRef

# WhatsApp's own limits, which hold behind every gateway.
MAX_BUTTONS, BUTTON_TITLE, BUTTON_BODY = 3, 20, 1024
MAX_ROWS, ROW_TITLE, ROW_DESCRIPTION = 10, 24, 72
CAPTION = 1024


@dataclass(frozen=True, slots=True)
class Content:
    kind: Kind
    text: str = ""
    media: MediaRef | None = None
    target_id: str | None = None

    def inbound(
        self, external_id: str, sender: Identity, address: str, at: datetime | None, with_person: bool = False
    ) -> InboundMessage:
        return InboundMessage(
            external_id, sender, address, self.kind, self.text, at, self.media, self.target_id, with_person
        )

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


def written(text: str) -> Content:
    return Content(Kind.TEXT, text) if text else UNSUPPORTED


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
    """A WhatsApp Flow's answers, which come as JSON inside a string."""
    answers = Node.load(encoded.text).fields
    answers.pop("flow_token", None)
    return written("\n".join(f"{key}: {_answer(value)}" for key, value in answers.items()))


def _answer(value: Node) -> str:
    if isinstance(value.value, bool):
        return "sim" if value else "não"
    return value.text or ", ".join(item.text for item in value)


def fit(options: Sequence[str], most: int, longest: int) -> bool:
    """Whether WhatsApp would take these as the titles of buttons or rows."""
    distinct = len(set(options)) == len(options)
    return 0 < len(options) <= most and distinct and all(o.strip() and units(o) <= longest for o in options)


def fit_as_titles(question: str, options: Sequence[str]) -> bool:
    """For a gateway that picks buttons or a list by the count, and returns only the title of a tap."""
    longest = BUTTON_TITLE if len(options) <= MAX_BUTTONS else ROW_TITLE
    return 0 < units(question) <= BUTTON_BODY and fit(options, MAX_ROWS, longest)
