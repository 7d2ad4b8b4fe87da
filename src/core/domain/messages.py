"""What gateways tell us and what we ask of them, in no gateway's own terms."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from io import SEEK_END
from typing import IO, TypeAlias

from core.domain.attachments import Place
from core.domain.channels import Template
from core.domain.identity import Identity

WINDOW = timedelta(hours=24)
MAX_MEDIA_BYTES = 16 * 1024 * 1024

# Channels with no gateway: a reply is delivered by being stored.
API_CHANNEL = "api"
SIMULATOR_CHANNEL = "simulator"


class Direction(StrEnum):
    INBOUND = "INBOUND"
    OUTBOUND = "OUTBOUND"
    INTERNAL = "INTERNAL"  # Never shown to the customer or to a model.


class Author(StrEnum):
    CUSTOMER = "customer"
    BOT = "bot"
    OPERATOR = "operator"
    PHONE = "phone"  # A person writing outside Balcão: the business's phone, or Chatwoot.
    SYSTEM = "system"


class Kind(StrEnum):
    TEXT = "text"  # Also a tapped button or list row, whose title is the text.
    AUDIO = "audio"
    IMAGE = "image"
    VIDEO = "video"
    DOCUMENT = "document"
    STICKER = "sticker"
    LOCATION = "location"
    CONTACT = "contact"
    ORDER = "order"
    REACTION = "reaction"
    EDIT = "edit"
    REVOKE = "revoke"
    WELCOME = "welcome"  # The customer opened the chat and has not written yet.
    UNSUPPORTED = "unsupported"
    OVERSIZED = "oversized"
    TEMPLATE = "template"
    NOTE = "note"  # An operator's private note.
    LOG = "log"  # A line in the conversation's timeline, such as who claimed it.
    # Commands to a gateway that has its own inbox for people.
    DESK_BRIEFING = "desk_briefing"
    DESK_OPEN = "desk_open"
    DESK_RESOLVE = "desk_resolve"
    DESK_RETURN = "desk_return"


class Status(StrEnum):
    WAITING = "waiting"  # Inbound, and no turn has consumed it.
    RECEIVED = "received"
    PENDING = "pending"
    HELD = "held"  # Kept until the customer reopens the 24-hour window.
    SENDING = "sending"
    UNKNOWN = "unknown"
    SENT = "sent"
    FAILED = "failed"
    DELIVERED = "delivered"
    READ = "read"
    PLAYED = "played"
    CANCELLED = "cancelled"
    SUPERSEDED = "superseded"

    def advances(self, current: "Status") -> bool:
        """Receipts repeat and arrive in any order, so a status only moves forward."""
        return current in _PROGRESS and _PROGRESS.index(self) > _PROGRESS.index(current)


_PROGRESS = (
    Status.PENDING,
    Status.SENDING,
    Status.UNKNOWN,
    Status.SENT,
    Status.FAILED,
    Status.DELIVERED,
    Status.READ,
    Status.PLAYED,
)


@dataclass(frozen=True, slots=True)
class MediaRef:
    locator: str  # Whatever the same gateway's `fetch_media` needs. It is stored, so it holds no secret.
    mime: str | None = None
    filename: str | None = None


@dataclass(frozen=True, slots=True)
class MediaFile:
    """Its bytes are on disk, never in memory. Whoever opened `body`, or was returned it, closes it."""

    body: IO[bytes]
    mime: str
    filename: str | None = None

    @property
    def size(self) -> int:
        return self.body.seek(0, SEEK_END)

    def rewound(self) -> IO[bytes]:
        self.body.seek(0)
        return self.body


class Origin(StrEnum):
    AD = "ad"
    PRODUCT = "product"
    STORY = "story"
    QUOTE = "quote"


@dataclass(frozen=True, slots=True)
class Reference:
    """What a message points at. Its text is not the customer's own words of this turn."""

    origin: Origin
    text: str = ""
    external_id: str | None = None  # Of a quoted message, whose text most gateways leave out.


@dataclass(frozen=True, slots=True)
class InboundMessage:
    external_id: str
    sender: Identity
    address: str  # Where a reply goes, exactly as the gateway gave it.
    kind: Kind = Kind.TEXT
    text: str = ""  # The body, caption or transcript; for a location, card or order, a line describing it.
    sent_at: datetime | None = None  # The customer's own time, when the gateway gives it.
    media: MediaRef | None = None
    target_id: str | None = None  # The message that an edit, revoke or reaction is about.
    with_person: bool = False  # The gateway's own inbox says that a person owns this conversation.
    about: tuple[Reference, ...] = ()
    tapped: bool = False  # Nobody typed the text here: it is a button's, a row's, a Flow's or a template's.


@dataclass(frozen=True, slots=True)
class Revision:
    """The customer edited or deleted a message. Only that message's id says who the customer is."""

    target_id: str
    kind: Kind  # EDIT or REVOKE.
    text: str = ""
    sent_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Echo:
    """A message from the business's side. It is ours if its id is; otherwise a person wrote it."""

    external_id: str
    customer: Identity
    address: str
    kind: Kind = Kind.TEXT
    text: str = ""
    sent_at: datetime | None = None
    media: MediaRef | None = None
    author_name: str | None = None
    maybe_ours: bool = True  # False where the gateway never echoes our sends, or names a person.


class Remedy(StrEnum):
    """What a failed send calls for."""

    RETRY = "retry"  # The gateway did not take it and says to try again.
    GIVE_UP = "give_up"
    ALERT = "alert"  # Give up, and tell whoever runs the bot: a token, payment or account is wrong.
    TEMPLATE = "template"  # The 24-hour window has closed.
    UNKNOWN = "unknown"  # It may have gone out, so it must not be sent again.


@dataclass(frozen=True, slots=True)
class Receipt:
    external_id: str
    status: Status  # SENT, DELIVERED, READ, PLAYED or FAILED. PENDING is no news, but for `chat`.
    ref: str | None = None  # Our `Outgoing.ref`, where the gateway returns it.
    error: str | None = None  # In Portuguese, with the gateway's code: operators read it.
    remedy: Remedy = Remedy.GIVE_UP
    chat: Identity | None = None  # The customer, perhaps by an id that their messages did not show.


@dataclass(frozen=True, slots=True)
class IdentityChange:
    """The customer changed number or id."""

    previous: Identity
    current: Identity
    address: str


class DeskState(StrEnum):
    OPENED = "opened"
    RESOLVED = "resolved"
    RETURNED = "returned"


@dataclass(frozen=True, slots=True)
class DeskChange:
    """The conversation changed hands in the gateway's own inbox."""

    customer: Identity
    address: str
    state: DeskState
    external_id: str | None = None  # The same in every report of one change.


@dataclass(frozen=True, slots=True)
class ChannelState:
    problem: str | None  # In Portuguese, with the gateway's code. None says that it works again.


@dataclass(frozen=True, slots=True)
class MarketingChoice:
    """The customer stopped or resumed marketing, in WhatsApp's own settings."""

    customer: Identity
    stopped: bool
    chosen_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Ignored:
    reason: str  # A short fixed label, such as "group" or "malformed". It is logged and counted.


GatewayEvent: TypeAlias = (
    InboundMessage
    | Revision
    | Echo
    | Receipt
    | IdentityChange
    | DeskChange
    | ChannelState
    | MarketingChoice
    | Ignored
)


@dataclass(frozen=True, slots=True)
class Outgoing:
    ref: str
    address: str
    text: str  # Ready to send and within the limit, with any options as numbered lines.
    kind: Kind = Kind.TEXT
    question: str = ""  # `text` without the numbered lines, for a gateway that shows buttons.
    options: tuple[str, ...] = ()
    template: Template | None = None
    variables: Mapping[str, str] = field(default_factory=dict)  # The template's, by name or as "1", "2".
    place: Place | None = None  # `text` holds its link, for a gateway that has no pins.
    file: MediaFile | None = None  # `text` is then its caption, and may be empty.
    file_url: str | None = None  # The same file at our public address, for a gateway that fetches it.
    team: str | None = None  # With DESK_OPEN.
    priority: int = 0  # With DESK_OPEN: 0 to 100 and above, as on a handoff.
    by_bot: bool = False  # A gateway with its own inbox refuses it once a person has the conversation.
