"""Twilio's incoming messages and status callbacks, read into events."""

from collections.abc import Iterator

from core.adapters.gateways import content
from core.adapters.gateways.base import MALFORMED, Verdict, by_status
from core.adapters.gateways.content import Content
from core.adapters.gateways.payload import Node
from core.domain.channels import TwilioSettings
from core.domain.identity import Identity, phone_key
from core.domain.messages import GatewayEvent, Ignored, Kind, Receipt, Remedy, Status
from core.domain.text import storable

PREFIX = "whatsapp:"
MAX_FILES = 10

_STATUSES = {
    "sent": Status.SENT,
    "delivered": Status.DELIVERED,
    "read": Status.READ,
    "undelivered": Status.FAILED,
    "failed": Status.FAILED,
    "canceled": Status.FAILED,
}
_FILES = {"audio": Kind.AUDIO, "image": Kind.IMAGE, "video": Kind.VIDEO}
_CODES: dict[int, Verdict] = {
    20003: (Remedy.ALERT, "credenciais recusadas ou conta sem saldo"),
    20005: (Remedy.ALERT, "a conta não está ativa"),
    20429: (Remedy.RETRY, "pedidos demais"),
    21211: (Remedy.GIVE_UP, "o número do cliente é inválido"),
    21617: (Remedy.GIVE_UP, "o texto passa de 1.600 caracteres"),
    63003: (Remedy.GIVE_UP, "este número não está no WhatsApp"),
    63007: (Remedy.ALERT, "o remetente em from não existe nesta conta"),
    63012: (Remedy.RETRY, "erro interno do WhatsApp"),
    63016: (Remedy.TEMPLATE, "a janela de 24 horas fechou"),
    63018: (Remedy.RETRY, "limite de envios atingido"),
    63020: (Remedy.ALERT, "o convite da Meta não foi aceito"),
    63024: (Remedy.GIVE_UP, "o cliente não pode receber esta mensagem"),
    63038: (Remedy.ALERT, "a conta passou do limite diário de mensagens"),
    63051: (Remedy.ALERT, "a Meta bloqueou o remetente ou a conta"),
}


def twilio_verdict(code: int, status: int = 400, details: str = "") -> Verdict:
    if code in _CODES:
        remedy, cause = _CODES[code]
        return remedy, f"{cause} (código {code})"
    remedy, cause = by_status(status)
    return remedy, f"{cause} (código {code}{': ' + details if details else ''})"


def read_form(form: Node, ref: str | None, settings: TwilioSettings) -> Iterator[GatewayEvent]:
    sid = form["MessageSid"].id
    status = form["MessageStatus"].text or form["SmsStatus"].text
    if not sid:
        yield MALFORMED
    elif form["AccountSid"].text not in ("", settings.account_sid):
        yield Ignored("other_account")
    elif status not in ("", "received", "receiving"):
        yield _receipt(sid, status, form, ref)
    elif not (address := form["From"].id).removeprefix(PREFIX):
        yield MALFORMED
    elif not address.startswith(PREFIX):
        yield Ignored("not_whatsapp")
    elif len({_phone_key(form["To"].text), _phone_key(settings.sender)} - {None}) > 1:
        yield Ignored("other_number")
    else:
        sender = _sender(form)
        first, *others = _contents(form)
        clicked = content.advert(form["ReferralHeadline"], form["ReferralBody"], form["ReferralSourceUrl"])
        first = first.pointing_at(clicked, content.quote(form["OriginalRepliedMessageSid"]))
        for index, held in enumerate((first, *others)):
            yield held.inbound(f"{sid}:{index}" if index else sid, sender, address, None)


def _phone_key(address: str) -> str | None:
    return phone_key(address.removeprefix(PREFIX), international=True)


def _sender(form: Node) -> Identity:
    # With no phone to give, Twilio puts the user id in From as well.
    origin, user_id = (form[name].id.removeprefix(PREFIX) for name in ("From", "ExternalUserId"))
    phone = origin.removeprefix("+") if _phone_key(origin) else None
    ids = dict.fromkeys(f"bsuid:{value}" for value in (user_id, "" if phone else origin) if value)
    return Identity(phone, tuple(ids), form["ProfileName"].text or None)


def _receipt(sid: str, status: str, form: Node, ref: str | None) -> GatewayEvent:
    if not (reached := _STATUSES.get(status)):
        return Ignored("other_status")
    if reached is not Status.FAILED:
        return Receipt(sid, reached, ref)
    if (code := form["ErrorCode"].integer) is None:
        return Receipt(sid, reached, ref, f"Twilio: a mensagem não foi entregue ({status}).")
    remedy, cause = twilio_verdict(code, details=form["ErrorMessage"].id)
    return Receipt(sid, reached, ref, f"Twilio: {cause}.", remedy)


def _contents(form: Node) -> list[Content]:
    text = form["Body"].text
    if (answers := content.form_answers(form["FlowData"])).text:
        return [answers]
    if title := form["ButtonText"].text or form["ListTitle"].text:
        return [content.tap(title)]
    if form["Latitude"]:
        return [content.location(form["Latitude"], form["Longitude"], form["Label"], form["Address"])]
    if form["MessageType"].text == "reaction":
        return [Content(Kind.REACTION, text, target_id=form["OriginalRepliedMessageSid"].id or None)]
    files = [
        content.attached(_kind(mime.text), "" if n else text, storable(url.text), mime, Node())
        for n in range(MAX_FILES)
        for url, mime in [(form[f"MediaUrl{n}"], form[f"MediaContentType{n}"])]
        if url
    ]
    return files or [content.written(text)]


def _kind(mime: str) -> Kind:
    # WhatsApp turns every photo into a JPEG, so a WebP is a sticker.
    return Kind.STICKER if mime == "image/webp" else _FILES.get(mime.partition("/")[0], Kind.DOCUMENT)
