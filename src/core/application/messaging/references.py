"""What a customer's message points at: an ad, a product, a story, an earlier message or its buttons."""

from typing import Any

from core.domain.labels import described
from core.domain.messages import Direction, InboundMessage, Origin, Reference
from core.domain.records import Contact, Message
from core.domain.text import MAX_TEXT, shorten
from core.guardrails.secrets import mask_secrets
from core.store import conversations
from core.store.database import Tx

_LONGEST = 500


def details(tx: Tx, contact: Contact, channel: str, inbound: InboundMessage) -> dict[str, Any]:
    """`about` lists them. `button` marks a tap, with the question that was over it when that is known."""
    found: dict[str, Any] = {"button": ""} if inbound.tapped else {}
    for reference in inbound.about:
        quoted = _quoted(tx, contact, channel, reference)
        # Chatwoot passes a tap on as a text that quotes our question.
        if quoted and inbound.text in (quoted.detail("options") or ()):
            found["button"] = quoted.detail("question")
        elif not (inbound.tapped and reference.origin is Origin.QUOTE and not quoted):
            text = (
                described(quoted.kind, quoted.detail("latest") or quoted.text) if quoted else reference.text
            )
            text = shorten(mask_secrets(text[:MAX_TEXT]), _LONGEST)
            found.setdefault("about", []).append({"origin": reference.origin.value, "text": text})
    return found


def _quoted(tx: Tx, contact: Contact, channel: str, reference: Reference) -> Message | None:
    """Only what this customer wrote or was sent."""
    key = reference.external_id
    found = conversations.message_by_external_id(tx, contact.instance, channel, key) if key else None
    is_theirs = found and found.contact_id == contact.id and found.direction is not Direction.INTERNAL
    return found if is_theirs else None
