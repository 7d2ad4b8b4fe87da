"""What one of WhatsApp Web's messages holds, as Evolution passes it on."""

import re
from collections.abc import Iterator

from core.adapters.gateways import content
from core.adapters.gateways.content import Content
from core.adapters.gateways.payload import Node
from core.domain.labels import described
from core.domain.messages import Kind, Origin, Reference

MAX_WRAPPERS = 8

_CARD_PHONE = re.compile(r"^(?:\w+\.)?TEL[^:\n]*:(.*)$", re.MULTILINE)
_WRAPPERS = (
    "ephemeralMessage",
    "viewOnceMessage",
    "viewOnceMessageV2",
    "viewOnceMessageV2Extension",
    "editedMessage",
    "associatedChildMessage",
    "documentWithCaptionMessage",
    "lottieStickerMessage",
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
    "bcallMessage",
    "call",
    "callLogMesssage",  # Sic.
    "encEventResponseMessage",
    "encReactionMessage",
    "keepInChatMessage",
    "messageContextInfo",
    "pinInChatMessage",
    "pollUpdateMessage",
    "protocolMessage",
    "secretEncryptedMessage",
    "senderKeyDistributionMessage",
    "stickerSyncRmrMessage",
}
_UNDECRYPTED = ("2", "CIPHERTEXT")  # The one stub that stands for something written.
_ENCRYPTED_EDIT = ("2", "MESSAGE_EDIT")


def read_content(data: Node) -> Content | None:
    """None for a signal."""
    message = _unwrapped(data["message"])
    if stub := data["messageStubType"]:
        return content.UNSUPPORTED if stub.text in _UNDECRYPTED else None
    held = _content(message, data["key"]["id"].id)
    # Evolution lifts the context out of some messages, and leaves it in others.
    contexts = (data["contextInfo"], *(part["contextInfo"] for part in message.fields.values()))
    found = {reference.origin: reference for node in contexts for reference in _references(node) if reference}
    if Origin.AD in found and message.fields.keys() <= {"messageContextInfo"}:
        held = content.BLANK  # Evolution drops a text that is empty.
    return held and held.pointing_at(*found.values())


def revised(protocol: Node) -> Content | None:
    if not (target := protocol["key"]["id"].id):
        return None
    if protocol["editedMessage"]:
        return Content(Kind.EDIT, _text(_unwrapped(protocol["editedMessage"])), target_id=target)
    return Content(Kind.REVOKE, target_id=target) if protocol["type"].text in ("0", "REVOKE") else None


def _references(context: Node) -> Iterator[Reference | None]:
    ad, quoted = context["externalAdReply"], _unwrapped(context["quotedMessage"])
    yield content.advert(ad["title"], ad["body"], ad["sourceUrl"])
    held = _content(quoted, "") if quoted else None
    text = described(held.kind, held.text) if held else ""
    if product := _product(quoted):
        yield product
    elif context["remoteJid"].text == "status@broadcast":
        yield Reference(Origin.STORY, text)
    else:
        yield content.quote(context["stanzaId"], text)


def _product(message: Node) -> Reference | None:
    product = message["productMessage"]["product"]
    name = " · ".join(filter(None, (product["title"].text, product["retailerId"].text)))
    return Reference(Origin.PRODUCT, name) if name else None


def _card(message: Node) -> str:
    """Another business's template, buttons or list: its words, and then what can be tapped."""
    outer = message["templateMessage"]
    template = outer["hydratedTemplate"] or outer["hydratedFourRowTemplate"]
    native = message["interactiveMessage"] or outer["interactiveMessageTemplate"]
    buttons, menu = message["buttonsMessage"], message["listMessage"]
    lines = [
        *(template[f"hydrated{name}Text"] for name in ("Title", "Content", "Footer")),
        *(native["header"]["title"], native["body"]["text"], native["footer"]["text"]),
        *(buttons["text"], buttons["contentText"], buttons["footerText"]),
        *(menu["title"], menu["description"], menu["footerText"]),
    ]
    labels = [
        *(kind["displayText"] for button in template["hydratedButtons"] for kind in button.fields.values()),
        *(
            Node.load(b["buttonParamsJson"].text)["display_text"]
            for b in native["nativeFlowMessage"]["buttons"]
        ),
        *(button["buttonText"]["displayText"] for button in buttons["buttons"]),
        *(row["title"] for section in menu["sections"] for row in section["rows"]),
    ]
    return "\n".join([*(x.text for x in lines if x.text), *(f"[{x.text}]" for x in labels if x.text)])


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
        or next((message[name]["caption"].text for name in _FILES if message[name]), "")
    )


def _tap(message: Node) -> Content | None:
    reply = message["interactiveResponseMessage"]
    flow = reply["nativeFlowResponseMessage"]
    if reply and (flow["name"].text == "galaxy_message" or not reply["body"]["text"]):
        return content.form_answers(flow["paramsJson"])
    title = (
        message["buttonsResponseMessage"]["selectedDisplayText"]
        or message["templateButtonReplyMessage"]["selectedDisplayText"]
        or message["listResponseMessage"]["title"]
        or reply["body"]["text"]
    )
    return content.tap(title.text) if title else None


def _content(message: Node, message_id: str) -> Content | None:
    for name, kind in _FILES.items():
        if file := message[name]:
            # Evolution's own transcript, when it is set up to make one.
            text = file["caption"].text or message["speechToText"].text.removeprefix("[audio] ")
            return content.attached(kind, text, message_id, file["mimetype"], file["fileName"])
    if text := _text(message):
        return content.written(text)
    if card := _card(message):
        return content.tap(card)
    if product := _product(message):
        return content.written(message["productMessage"]["body"].text).pointing_at(product)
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
    if message["secretEncryptedMessage"]["secretEncType"].text in _ENCRYPTED_EDIT:
        return content.UNREADABLE_EDIT
    if held := _tap(message) or revised(message["protocolMessage"]):
        return held
    parts = message.fields.keys() - _SIGNALS
    if message.fields and not parts:
        return None
    return content.BLANK if parts <= {"conversation", "extendedTextMessage"} else content.UNSUPPORTED
