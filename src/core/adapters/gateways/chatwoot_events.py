"""What Chatwoot tells an agent bot, read into events."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from core.adapters.gateways import content
from core.adapters.gateways.base import MALFORMED, Verdict
from core.adapters.gateways.content import Content
from core.adapters.gateways.meta_errors import meta_verdict
from core.adapters.gateways.payload import Node
from core.adapters.gateways.twilio_events import twilio_verdict
from core.domain.identity import Identity, phone_key
from core.domain.messages import (
    DeskChange,
    DeskState,
    GatewayEvent,
    Ignored,
    Kind,
    Receipt,
    Remedy,
    Revision,
    Status,
)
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
_TWILIO_CODE = re.compile(r"\b63[0-9]{3}\b|^2[01][0-9]{3}(?=\s*[:-])")
_META_CODE = re.compile(r"\b13[0-9]{4}\b|^[0-9]{1,3}(?=:)|(?<=\(#)[0-9]{1,3}(?=\))")
_WINDOW = re.compile(r"\b24[- ]?h", re.IGNORECASE)  # Chatwoot says it in the account's language.
_CONTROL_CONTACT = "+123456"  # Evolution writes its QR codes and notices as this contact.


def read_event(payload: Node, account_id: int) -> Iterator[GatewayEvent]:
    event = payload["event"].text
    account = payload["account"]["id"] or payload["account_id"] or payload["messages"].first["account_id"]
    if not event:
        yield MALFORMED
    elif account and account.integer != account_id:
        yield Ignored("other_account")
    elif event == "message_created":
        yield from _message(payload, account_id)
    elif event == "message_updated" and _direction(payload) == "incoming":
        yield _revision(payload)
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
    if contact["phone_number"].text == _CONTROL_CONTACT:
        return "control_contact"
    if payload["content_type"].text == "voice_call":
        return "call"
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
    address, at = conversation["id"].id, payload["created_at"].time
    for index, held in enumerate(_contents(payload)):
        external_id = payload["id"].id + (f":{index}" if index else "")
        if incoming:
            with_person = conversation["status"].text not in ("", "pending")
            yield held.inbound(external_id, customer, address, at, with_person)
        else:
            by_user, name = sender["type"].text == "user", sender["name"].text
            yield held.echo(
                external_id, customer, address, at, maybe_ours=not by_user, author=name if by_user else None
            )


def _contents(payload: Node) -> list[Content]:
    text, attributes = payload["content"].text, payload["content_attributes"]
    if attributes["is_reaction"]:
        return [Content(Kind.REACTION, text, target_id=attributes["in_reply_to"].id or None)]
    if (answers := content.form_answers(attributes["whatsapp_flow_response"]["response_json"])).text:
        return [answers]
    files = [_attachment(file, "" if n else text) for n, file in enumerate(payload["attachments"])]
    # What Chatwoot cannot show, it replaces with words of its own.
    first, *others = files or [content.UNSUPPORTED if attributes["is_unsupported"] else content.written(text)]
    referral = attributes["referral"]
    clicked = content.advert(
        referral["headline"] or referral["title"], referral["body"], referral["source_url"]
    )
    return [first.pointing_at(clicked, content.quote(attributes["in_reply_to"])), *others]


def _revision(payload: Node) -> GatewayEvent:
    """Chatwoot rewrites the message itself, and also reports updates that change no word."""
    attributes, target = payload["content_attributes"], payload["id"].id
    if reason := _reason_to_ignore(payload, payload["sender"]):
        return Ignored(reason)
    if target and attributes["deleted"]:
        return Revision(target, Kind.REVOKE)
    stands_in = attributes["is_unsupported"] or attributes["whatsapp_flow_response"]
    if not (target and payload["content"].text) or stands_in or payload["attachments"]:
        return Ignored("other_status")
    return Revision(target, Kind.EDIT, payload["content"].text)


def _attachment(file: Node, caption: str) -> Content:
    file_type, url = file["file_type"].text, storable(file["data_url"].text)
    if file_type == "location":
        return content.location(file["coordinates_lat"], file["coordinates_long"], file["fallback_title"])
    if file_type == "contact":
        return content.cards([[caption, file["fallback_title"].text]])
    filename = Node(unquote(url.partition("?")[0].rpartition("/")[2]))
    text = caption or file["transcribed_text"].text
    # WhatsApp turns every photo into a JPEG, so a WebP is a sticker.
    is_sticker = file_type == "image" and filename.text.endswith(".webp")
    kind = Kind.STICKER if is_sticker else _FILES.get(file_type, Kind.DOCUMENT)
    return content.attached(kind, text, url, file["content_type"], filename)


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
    remedy, cause = delivery_verdict(error, payload["conversation"])
    return Receipt(message_id, status, None, f"Chatwoot: {cause}.", remedy)


def delivery_verdict(error: str, conversation: Node) -> Verdict:
    """From `external_error`, which is the provider's, or Chatwoot's own when it did not even try."""
    if code := _TWILIO_CODE.search(error):
        return twilio_verdict(int(code[0]), details=error)
    if code := _META_CODE.search(error):
        return meta_verdict(int(code[0]), error)
    if conversation["can_reply"].value is False or _WINDOW.search(error):
        return Remedy.TEMPLATE, "a janela de 24 horas fechou"
    return Remedy.GIVE_UP, f"a mensagem não foi entregue ({error or 'failed'})"
