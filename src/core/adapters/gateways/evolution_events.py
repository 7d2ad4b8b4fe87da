"""Evolution API's webhooks, read into events. Nothing is copied from the envelope, which holds its key."""

import re
from collections.abc import Iterator

from core.adapters.gateways import content
from core.adapters.gateways.base import MALFORMED
from core.adapters.gateways.content import Content
from core.adapters.gateways.payload import Node
from core.domain.identity import Identity
from core.domain.messages import GatewayEvent, Ignored, Kind, Receipt, Status

MAX_WRAPPERS = 8

_PERSON = re.compile(r"([0-9]+)(?::[0-9]+)?@(s\.whatsapp\.net|c\.us|lid)")
_CROWDS = {"g.us": "group", "broadcast": "broadcast", "newsletter": "newsletter"}
_CARD_PHONE = re.compile(r"^(?:\w+\.)?TEL[^:\n]*:(.*)$", re.MULTILINE)
_WRAPPERS = (
    "ephemeralMessage",
    "viewOnceMessage",
    "viewOnceMessageV2",
    "viewOnceMessageV2Extension",
    "editedMessage",
    "associatedChildMessage",
    "documentWithCaptionMessage",
)
_FILES = {
    "audioMessage": Kind.AUDIO,
    "imageMessage": Kind.IMAGE,
    "videoMessage": Kind.VIDEO,
    "ptvMessage": Kind.VIDEO,
    "documentMessage": Kind.DOCUMENT,
    "stickerMessage": Kind.STICKER,
}
# Parts that nobody wrote. An album only announces its pictures, which follow one by one.
_SIGNALS = {
    "albumMessage",
    "encReactionMessage",
    "keepInChatMessage",
    "messageContextInfo",
    "pinInChatMessage",
    "pollUpdateMessage",
    "protocolMessage",
    "senderKeyDistributionMessage",
}
_STATUSES = {
    "ERROR": Status.FAILED,
    "SERVER_ACK": Status.SENT,
    "DELIVERY_ACK": Status.DELIVERED,
    "READ": Status.READ,
    "PLAYED": Status.PLAYED,
}


def crowd(jid: str) -> str | None:
    """The kind of chat, when it is not one person's."""
    return _CROWDS.get(jid.rpartition("@")[2])


def read_envelope(envelope: Node, instance: str) -> Iterator[GatewayEvent]:
    event = envelope["event"].text.lower().replace("_", ".")
    items = list(envelope["data"]) or [envelope["data"]]
    if not (event and envelope["instance"].text):
        yield MALFORMED
    elif envelope["instance"].text != instance:
        yield Ignored("other_instance")
    elif event in ("messages.upsert", "send.message"):
        yield from (_message(data, sent=event == "send.message") for data in items)
    elif event == "messages.update":
        yield from map(_receipt, items)
    else:
        yield Ignored("history" if event == "messages.set" else "other_event")


def _message(data: Node, *, sent: bool) -> GatewayEvent:
    key = data["key"]
    if reason := crowd(key["remoteJid"].text):
        return Ignored(reason)
    # Versions disagree on which field holds the phone and which the LID, so each is read by its suffix.
    names = (
        ("remoteJid", "remoteJidAlt")
        if sent or key["fromMe"]
        else ("remoteJid", "remoteJidAlt", "senderPn", "senderLid")
    )
    jids = [match.groups() for name in names if (match := _PERSON.fullmatch(key[name].id))]
    if not (jids and key["id"].id):
        return MALFORMED
    phone = next((digits for digits, server in jids if server != "lid"), None)
    lids = tuple(dict.fromkeys(f"lid:{digits}@lid" for digits, server in jids if server == "lid"))
    # Some versions cannot send to a LID, so the phone is preferred.
    address = f"{phone}@s.whatsapp.net" if phone else f"{jids[0][0]}@lid"
    if (held := _content(_unwrapped(data["message"]), key["id"].id)) is None:
        return Ignored("protocol")
    at = (data["messageTimestamp"]["low"] or data["messageTimestamp"]).time
    if sent or key["fromMe"]:
        return held.echo(key["id"].id, Identity(phone, lids), address, at, maybe_ours=True)
    return held.inbound(key["id"].id, Identity(phone, lids, data["pushName"].text or None), address, at)


def _receipt(data: Node) -> GatewayEvent:
    if reason := crowd(data["remoteJid"].text):
        return Ignored(reason)
    if not data["keyId"].id:
        return MALFORMED
    if data["fromMe"].value is False or not (status := _STATUSES.get(data["status"].text)):
        return Ignored("other_status")
    error = "Evolution: o WhatsApp não entregou a mensagem (ERROR)." if status is Status.FAILED else None
    return Receipt(data["keyId"].id, status, error=error)


def _unwrapped(message: Node) -> Node:
    for _ in range(MAX_WRAPPERS):
        inner = next((message[name]["message"] for name in _WRAPPERS if message[name]["message"]), None)
        if inner is None:
            break
        message = inner
    return message


def _text(message: Node) -> str:
    return (
        message["conversation"].text
        or message["extendedTextMessage"]["text"].text
        or message["buttonsResponseMessage"]["selectedDisplayText"].text
        or message["templateButtonReplyMessage"]["selectedDisplayText"].text
        or message["listResponseMessage"]["title"].text
        or next((message[name]["caption"].text for name in _FILES if message[name]), "")
    )


def _content(message: Node, message_id: str) -> Content | None:
    for name, kind in _FILES.items():
        if file := message[name]:
            # Evolution's own transcript, when it is set up to make one.
            text = file["caption"].text or message["speechToText"].text.removeprefix("[audio] ")
            return content.attached(kind, text, message_id, file["mimetype"], file["fileName"])
    if text := _text(message):
        return content.written(text)
    if reply := message["interactiveResponseMessage"]:
        flow = reply["nativeFlowResponseMessage"]
        if flow["name"].text == "galaxy_message" or not reply["body"]["text"]:
            return content.form_answers(flow["paramsJson"])
        return content.written(reply["body"]["text"].text)
    if place := message["locationMessage"] or message["liveLocationMessage"]:
        return content.location(
            place["degreesLatitude"], place["degreesLongitude"], place["name"], place["address"]
        )
    if people := message["contactsArrayMessage"]["contacts"] or message["contactMessage"]:
        return content.cards(
            [card["displayName"].text, *(phone.strip() for phone in _CARD_PHONE.findall(card["vcard"].text))]
            for card in list(people) or [people]
        )
    if order := message["orderMessage"]:
        return Content(
            Kind.ORDER, f"Pedido: {order['itemCount'].text} item(ns)\n{order['message'].text}".rstrip()
        )
    if reaction := message["reactionMessage"]:
        return Content(Kind.REACTION, reaction["text"].text, target_id=reaction["key"]["id"].id or None)
    protocol = message["protocolMessage"]
    if target := protocol["key"]["id"].id:
        if protocol["editedMessage"]:
            return Content(Kind.EDIT, _text(protocol["editedMessage"]), target_id=target)
        if protocol["type"].text in ("0", "REVOKE"):
            return Content(Kind.REVOKE, target_id=target)
    return None if message.fields and message.fields.keys() <= _SIGNALS else content.UNSUPPORTED
