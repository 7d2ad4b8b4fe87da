"""What Chatwoot tells an agent bot, read into events."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from core.adapters.gateways import content
from core.adapters.gateways.base import MALFORMED
from core.adapters.gateways.content import Content
from core.adapters.gateways.meta_errors import meta_verdict
from core.adapters.gateways.payload import Node
from core.adapters.gateways.twilio_events import twilio_verdict
from core.domain.identity import Identity, phone_key
from core.domain.messages import DeskChange, DeskState, GatewayEvent, Ignored, Kind, Receipt, Remedy, Status
from core.domain.text import shorten, storable

WITH_PEOPLE = ("open", "snoozed")

_TYPES = {"0": "incoming", "1": "outgoing", "2": "activity", "3": "template"}
_FILES = {"image": Kind.IMAGE, "audio": Kind.AUDIO, "video": Kind.VIDEO}
_STATUSES = {s.value: s for s in (Status.SENT, Status.DELIVERED, Status.READ, Status.FAILED)}
_DESK = {"resolved": DeskState.RESOLVED, "pending": DeskState.RETURNED} | dict.fromkeys(
    WITH_PEOPLE, DeskState.OPENED
)
_DESK_EVENTS = {
    "conversation_opened": "open",
    "conversation_resolved": "resolved",
    "conversation_status_changed": "",
}
_PROVIDER_CODE = re.compile(r"\b(?:(13[0-9]{4})|(63[0-9]{3}))\b")


def read_event(payload: Node, account_id: int) -> Iterator[GatewayEvent]:
    event = payload["event"].text
    account = payload["account"]["id"] or payload["account_id"] or payload["messages"].first["account_id"]
    if not event:
        yield MALFORMED
    elif account and account.integer != account_id:
        yield Ignored("other_account")
    elif event == "message_created":
        yield from _message(payload, account_id)
    elif event == "message_updated":
        yield _receipt(payload)
    elif event in _DESK_EVENTS:
        state = _DESK.get(_DESK_EVENTS[event] or payload["status"].text)
        customer = _customer(payload["meta"]["sender"], payload, account_id)
        # Newer releases report one change twice, and only its time tells it from the next.
        address, at = payload["id"].id, payload["updated_at"].id
        change_id = f"{address}:{state}:{at}" if at else None
        yield DeskChange(customer, address, state, change_id) if state and customer else MALFORMED
    else:
        yield Ignored("other_event")


def _customer(contact: Node, conversation: Node, account_id: int) -> Identity | None:
    if conversation["id"].integer is None or not conversation["id"].id:
        return None
    phone = contact["phone_number"].id.removeprefix("+")
    # Evolution's Chatwoot integration passes a LID's digits off as a phone.
    identifier = contact["identifier"].id
    if not phone_key(phone, international=True) or identifier == f"{phone}@lid":
        phone = ""
    ids = (f"chatwoot:{account_id}:{contact['id'].id}",) if contact["id"].id else ()
    return Identity(phone or None, ids, contact["name"].text or None) if phone or ids else None


def _direction(payload: Node) -> str:
    return _TYPES.get(payload["message_type"].text, payload["message_type"].text)


def _reason_to_ignore(payload: Node, contact: Node) -> str | None:
    if payload["private"]:
        return "private_note"
    if contact["identifier"].text.endswith("@g.us"):
        return "group"
    if _direction(payload) == "incoming":
        return "blocked" if contact["blocked"] else None
    if payload["sender"]["type"].text not in ("", "user", "contact"):
        return "bot_message"
    scripted = (
        payload["content_attributes"]["automation_rule_id"] or payload["additional_attributes"]["campaign_id"]
    )
    return "automation" if scripted or _direction(payload) != "outgoing" else None


def _message(payload: Node, account_id: int) -> Iterator[GatewayEvent]:
    conversation, sender = payload["conversation"], payload["sender"]
    incoming = _direction(payload) == "incoming"
    contact = (incoming and sender) or conversation["meta"]["sender"]
    customer = _customer(contact, conversation, account_id)
    if not (customer and payload["id"].id and _direction(payload)):
        yield MALFORMED
        return
    if reason := _reason_to_ignore(payload, contact):
        yield Ignored(reason)
        return
    text = payload["content"].text
    files = [_attachment(file, "" if n else text) for n, file in enumerate(payload["attachments"])]
    address, at = conversation["id"].id, payload["created_at"].time
    for index, held in enumerate(files or [content.written(text)]):
        external_id = payload["id"].id + (f":{index}" if index else "")
        if incoming:
            with_person = conversation["status"].text not in ("", "pending")
            yield held.inbound(external_id, customer, address, at, with_person)
        else:
            by_user, name = sender["type"].text == "user", sender["name"].text
            yield held.echo(
                external_id, customer, address, at, maybe_ours=not by_user, author=name if by_user else None
            )


def _attachment(file: Node, caption: str) -> Content:
    file_type, url = file["file_type"].text, storable(file["data_url"].text)
    if file_type == "location":
        return content.location(file["coordinates_lat"], file["coordinates_long"], file["fallback_title"])
    if file_type == "contact":
        return content.cards([[caption, file["fallback_title"].text]])
    filename = Node(unquote(url.partition("?")[0].rpartition("/")[2]))
    text = caption or file["transcribed_text"].text
    return content.attached(_FILES.get(file_type, Kind.DOCUMENT), text, url, file["content_type"], filename)


def _receipt(payload: Node) -> GatewayEvent:
    message_id = payload["id"].id
    error = storable(shorten(payload["content_attributes"]["external_error"].text, 200))
    # Some releases give the status only on the conversation's latest message, which may be another one.
    latest = next((m for m in payload["conversation"]["messages"] if m["id"].id == message_id), Node())
    status = _STATUSES.get(payload["status"].text or latest["status"].text or ("failed" if error else ""))
    if not (message_id and status) or payload["private"] or _direction(payload) != "outgoing":
        return Ignored("other_status")
    if status is not Status.FAILED:
        return Receipt(message_id, status)
    remedy, cause = Remedy.GIVE_UP, f"a mensagem não foi entregue ({error or 'failed'})"
    if code := _PROVIDER_CODE.search(error):
        remedy, cause = (
            meta_verdict(int(code[1]), error) if code[1] else twilio_verdict(int(code[2]), details=error)
        )
    return Receipt(message_id, status, None, f"Chatwoot: {cause}.", remedy)
