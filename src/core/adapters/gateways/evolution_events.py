"""Evolution API's webhooks, read into events. Nothing is copied from the envelope, which holds its key."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.adapters.gateways.base import MALFORMED
from core.adapters.gateways.evolution_content import read_content, revised
from core.adapters.gateways.payload import Node
from core.domain.identity import Identity
from core.domain.messages import ChannelState, GatewayEvent, Ignored, Kind, Receipt, Revision, Status

_PERSON = re.compile(r"([0-9]+)(?::[0-9]+)?@(s\.whatsapp\.net|c\.us|lid)")
_CROWDS = {"g.us": "group", "broadcast": "broadcast", "newsletter": "newsletter"}
_STATUSES = {
    "ERROR": Status.FAILED,
    "SERVER_ACK": Status.SENT,
    "DELIVERY_ACK": Status.DELIVERED,
    "READ": Status.READ,
    "PLAYED": Status.PLAYED,
}
_DISCONNECTED = ChannelState(
    "Evolution: o WhatsApp foi desconectado, e nenhuma mensagem entra ou sai. Leia o QR code de novo."
)
_STATES = {"open": ChannelState(None), "close": _DISCONNECTED, "refused": _DISCONNECTED}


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
    else:
        yield from (_event(event, data) for data in items)


def _event(event: str, data: Node) -> GatewayEvent:
    match event:
        case "messages.upsert" | "send.message":
            return _message(data, sent=event == "send.message")
        case "messages.update":
            return _receipt(data)
        case "messages.edited":
            return _revision(data)
        case "messages.delete":
            target = data["key"]["id"].id or data["id"].id
            return Revision(target, Kind.REVOKE) if target else MALFORMED
        case "connection.update":
            return _STATES.get(data["state"].text, Ignored("other_event"))
        case "logout.instance" | "remove.instance":
            return _DISCONNECTED
    return Ignored("history" if event == "messages.set" else "other_event")


def _customer(*jids: Node) -> tuple[Identity, str] | None:
    """With their address. Versions disagree on which field holds what, so each is read by its suffix."""
    found = [match.groups() for jid in jids if (match := _PERSON.fullmatch(jid.id))]
    if not found:
        return None
    phone = next((digits for digits, server in found if server != "lid"), None)
    lids = tuple(dict.fromkeys(f"lid:{digits}@lid" for digits, server in found if server == "lid"))
    # Some versions cannot send to a LID, so the phone is preferred.
    return Identity(phone, lids), f"{phone}@s.whatsapp.net" if phone else f"{found[0][0]}@lid"


def _message(data: Node, *, sent: bool) -> GatewayEvent:
    key = data["key"]
    if reason := crowd(key["remoteJid"].text):
        return Ignored(reason)
    ours = sent or bool(key["fromMe"])
    senders = () if ours else (key["senderPn"], key["senderLid"])
    found = _customer(key["remoteJid"], key["remoteJidAlt"], *senders)
    if not (found and key["id"].id):
        return MALFORMED
    if (held := read_content(data)) is None:
        return Ignored("protocol")
    (customer, address), at = found, (data["messageTimestamp"]["low"] or data["messageTimestamp"]).time
    if ours:
        return held.echo(key["id"].id, customer, address, at, maybe_ours=True)
    return held.inbound(
        key["id"].id, replace(customer, profile_name=data["pushName"].text or None), address, at
    )


def _revision(protocol: Node) -> GatewayEvent:
    """Its key is as the writer's phone sees it, so it does not say who the customer is."""
    if reason := crowd(protocol["key"]["remoteJid"].text):
        return Ignored(reason)
    held = revised(protocol)
    if held is None or held.target_id is None:
        return Ignored("protocol")
    stamp = protocol["timestampMs"]
    millis = stamp.integer or ((stamp["high"].integer or 0) << 32) + (stamp["low"].integer or 0) % 2**32
    return Revision(held.target_id, held.kind, held.text, Node(millis // 1000).time)


def _receipt(data: Node) -> GatewayEvent:
    if reason := crowd(data["remoteJid"].text):
        return Ignored(reason)
    if not data["keyId"].id:
        return MALFORMED
    # 2.3.7 writes the phone over a message's LID, and leaves the LID here.
    chat, _ = _customer(data["remoteJid"]) or (None, "")
    status = None if data["fromMe"].value is False else _STATUSES.get(data["status"].text)
    if not (status or chat):
        return Ignored("other_status")
    error = "Evolution: o WhatsApp não entregou a mensagem (ERROR)." if status is Status.FAILED else None
    return Receipt(data["keyId"].id, status or Status.PENDING, error=error, chat=chat)
