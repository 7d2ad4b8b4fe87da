"""Meta's webhook envelopes, read into events."""

from collections.abc import Iterator

from core.adapters.gateways import content
from core.adapters.gateways.base import MALFORMED
from core.adapters.gateways.content import Content
from core.adapters.gateways.meta_errors import account_state, meta_verdict, refused_account
from core.adapters.gateways.payload import Node
from core.domain.identity import Identity
from core.domain.messages import (
    GatewayEvent,
    IdentityChange,
    Ignored,
    Kind,
    MarketingChoice,
    Origin,
    Receipt,
    Reference,
    Status,
)

# The id of a button or row of ours is this and then the whole option, which a row's title may not hold.
OPTION_PREFIX = "balcao:"

_STATUSES = {s.value: s for s in (Status.SENT, Status.DELIVERED, Status.READ, Status.PLAYED, Status.FAILED)}
# What an `unsupported` message may stand for, that nobody wrote.
_SIGNALS = ("keep_in_chat", "pin", "poll_update", "reaction", "revoke")
_OTHER_FIELDS = {
    "calls": "call",
    "history": "history",
    "messaging_handovers": "standby",
    "standby": "standby",
}


def read_envelope(envelope: Node, phone_number_id: str) -> Iterator[GatewayEvent]:
    for entry in envelope["entry"]:
        for change in entry["changes"]:
            yield from list(_change(change["field"].text, change["value"], phone_number_id)) or [MALFORMED]


def _change(field: str, value: Node, phone_number_id: str) -> Iterator[GatewayEvent]:
    if field == "account_update":
        yield account_state(value) or Ignored("account_update")
        return
    if field not in ("messages", "smb_message_echoes", "user_preferences"):
        if field:
            yield Ignored(
                _OTHER_FIELDS.get(field, "template_update" if "template" in field else "other_event")
            )
        return
    number = value["metadata"]["phone_number_id"].text
    if value["errors"] and not value["messages"] and number in ("", phone_number_id):
        yield refused_account(value["errors"].first)
    if number != phone_number_id:
        yield from [Ignored("other_number")] if number else ()
        return
    contacts = {c[key].id: c for c in value["contacts"] for key in ("wa_id", "user_id") if c[key].id}
    yield from (_message(message, contacts) for message in value["messages"])
    yield from (_echo(echo) for echo in value["message_echoes"])
    yield from (_receipt(status) for status in value["statuses"])
    yield from (_preference(preference, contacts) for preference in value["user_preferences"])


def _identity(phone: Node, *user_ids: Node, name: str = "") -> Identity:
    ids = dict.fromkeys(f"bsuid:{user_id.id}" for user_id in user_ids if user_id.id)
    return Identity(phone.id or None, tuple(ids), name or None)


def _address(customer: Identity) -> str:
    return customer.phone or next((alias.removeprefix("bsuid:") for alias in customer.ids), "")


def _message(message: Node, contacts: dict[str, Node]) -> GatewayEvent:
    if message["group_id"]:
        return Ignored("group")
    if message["type"].text == "system":
        return _system(message)
    if message["interactive"]["type"].text == "call_permission_reply":
        return Ignored("call")
    if message["unsupported"]["type"].text in _SIGNALS:
        return Ignored("protocol")
    contact = contacts.get(message["from_user_id"].id) or contacts.get(message["from"].id) or Node()
    sender = _identity(
        message["from"] or contact["wa_id"],
        message["from_user_id"] or contact["user_id"],
        message["from_parent_user_id"] or contact["parent_user_id"],
        name=contact["profile"]["name"].text,
    )
    if not (message["id"].id and sender.aliases):
        return MALFORMED
    held = _content(message).pointing_at(*_references(message))
    return held.inbound(message["id"].id, sender, _address(sender), message["timestamp"].time)


def _references(message: Node) -> Iterator[Reference | None]:
    referral, context = message["referral"], message["context"]
    yield content.advert(referral["headline"], referral["body"], referral["source_url"])
    if product := context["referred_product"]["product_retailer_id"].text:
        yield Reference(Origin.PRODUCT, product)
    else:
        yield content.quote(context["id"])


def _echo(echo: Node) -> GatewayEvent:
    if echo["group_id"]:
        return Ignored("group")
    if echo["unsupported"]["type"].text in _SIGNALS:
        return Ignored("protocol")
    customer = _identity(echo["to"], echo["to_user_id"], echo["to_parent_user_id"])
    if not (echo["id"].id and customer.aliases):
        return MALFORMED
    at = echo["timestamp"].time
    return _content(echo).echo(echo["id"].id, customer, _address(customer), at, maybe_ours=False)


def _preference(preference: Node, contacts: dict[str, Node]) -> GatewayEvent:
    if preference["category"].text != "marketing_messages":
        return Ignored("other_event")
    contact = contacts.get(preference["user_id"].id) or contacts.get(preference["wa_id"].id) or Node()
    customer = _identity(preference["wa_id"] or contact["wa_id"], preference["user_id"] or contact["user_id"])
    value = preference["value"].text
    if not customer.aliases or value not in ("stop", "resume", "signup"):
        return MALFORMED
    return MarketingChoice(customer, value == "stop", preference["timestamp"].time)


def _system(message: Node) -> GatewayEvent:
    system = message["system"]
    previous = _identity(message["from"], system["previous_user_id"], system["previous_parent_user_id"])
    current = _identity(system["wa_id"] or system["new_wa_id"], system["user_id"], system["parent_user_id"])
    if previous.aliases and current.aliases and previous != current:
        return IdentityChange(previous, current, _address(current))
    return Ignored("system_notice")


def _receipt(status: Node) -> GatewayEvent:
    if status["recipient_type"].text == "group":
        return Ignored("group")
    if not (status["id"].id and status["status"].text):
        return MALFORMED
    if not (reached := _STATUSES.get(status["status"].text)):
        return Ignored("other_status")
    ref = status["biz_opaque_callback_data"].id or None
    if reached is not Status.FAILED:
        return Receipt(status["id"].id, reached, ref)
    error = status["errors"].first
    if (code := error["code"].integer) is None:
        return Receipt(status["id"].id, reached, ref, "Meta: a mensagem não foi entregue.")
    remedy, cause = meta_verdict(code, error["title"].id)
    return Receipt(status["id"].id, reached, ref, f"Meta: {cause}.", remedy)


def _content(message: Node) -> Content:
    kind = message["type"].text
    body = message[kind]
    match kind:
        case "text":
            return content.written(body["body"].text)
        case "audio" | "image" | "video" | "document" | "sticker":
            caption = body["caption"].text
            return content.attached(Kind(kind), caption, body["id"].id, body["mime_type"], body["filename"])
        case "interactive":
            return _tap(body)
        case "button":
            return content.tap(body["text"].text or body["payload"].text)
        case "location":
            return content.location(body["latitude"], body["longitude"], body["name"], body["address"])
        case "contacts":
            return content.cards(
                [card["name"]["formatted_name"].text, *(phone["phone"].text for phone in card["phones"])]
                for card in body
            )
        case "order":
            items = (f"{i['quantity'].text} × {i['product_retailer_id'].text}" for i in body["product_items"])
            return Content(Kind.ORDER, f"Pedido: {', '.join(items)}\n{body['text'].text}".rstrip())
        case "reaction":
            return Content(Kind.REACTION, body["emoji"].text, target_id=body["message_id"].id or None)
        case "edit" | "revoke":
            edited = body["message"][body["message"]["type"].text]
            text = edited["body"].text or edited["caption"].text
            return Content(Kind(kind), text, target_id=body["original_message_id"].id or None)
        case "request_welcome":
            return Content(Kind.WELCOME)
        case "unsupported" if body["type"].text == "edit":
            return content.UNREADABLE_EDIT
    return content.UNSUPPORTED


def _tap(interactive: Node) -> Content:
    if interactive["nfm_reply"]:
        return content.form_answers(interactive["nfm_reply"]["response_json"])
    choice = interactive["button_reply"] or interactive["list_reply"]
    if choice["id"].text.startswith(OPTION_PREFIX):
        return content.tap(choice["id"].text.removeprefix(OPTION_PREFIX))
    return content.tap(choice["title"].text)
