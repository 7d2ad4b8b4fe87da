"""Evolution API v2. A `phone` may also be a whole JID, such as "1@lid"."""

import base64
import mimetypes

from aiohttp import web

from tests.support.standins.gateway import Delivery, GatewayStandin, Sent, encoded, require, seconds

ERRORS = {
    "retryable": (400, "Bad Request", ["Error: Connection Closed"]),
    "permanent": (400, "Bad Request", [{"exists": False, "jid": "5541@s.whatsapp.net", "number": "5541"}]),
    "auth": (401, "Unauthorized", "Unauthorized"),
    "invalid": (400, "Bad Request", ["Text is required"]),
}
STATUSES = {
    "sent": "SERVER_ACK",
    "delivered": "DELIVERY_ACK",
    "read": "READ",
    "played": "PLAYED",
    "failed": "ERROR",
}


def jid(phone):
    return phone if "@" in phone else f"{phone}@s.whatsapp.net"


class EvolutionStandin(GatewayStandin):
    FAULTS = tuple(fault for fault in GatewayStandin.FAULTS if fault != "window")  # It has no window.
    channel = "evolution"
    instance = "loja centro"
    api_key = "chave-da-evolution"
    webhook_secret = "segredo-do-webhook"
    by_events = False
    state = "open"
    events = ()  # Subscribed; none means all.
    base64 = False  # Whether webhooks carry files.

    def _settings(self):
        names = ("instance", "api_key", "webhook_secret")
        return {name: getattr(self, name) for name in names} | {"base_url": self.url}

    def new_id(self):
        return f"3EB0{next(self._numbers):016X}"

    def signed(self, payload, id=None, suffix=""):
        headers = {"Content-Type": "application/json", "X-Webhook-Secret": self.webhook_secret}
        return Delivery(
            self.channel, payload if isinstance(payload, bytes) else encoded(payload), headers, suffix, id
        )

    def event(self, event, data, id=None):
        envelope = {"event": event, "instance": self.instance, "data": data, "apikey": self.api_key}
        envelope |= {
            "sender": jid("554133330000"),
            "server_url": self.url,
            "date_time": "2026-01-01T09:00:00.000Z",
        }
        return self.signed(envelope, id, "/" + event.replace(".", "-") if self.by_events else "")

    def message(
        self, phone, message, *, id=None, name=None, at=None, event="messages.upsert", more=(), **key
    ):
        id = id or self.new_id()
        data = {"key": {"remoteJid": jid(phone), "fromMe": False, "id": id} | key, "pushName": name}
        data |= {"message": {"messageContextInfo": {"deviceListMetadataVersion": 2}} | message}
        return self.event(
            event, data | {"messageTimestamp": seconds(at), "source": "android"} | dict(more), id
        )

    def inbound(self, phone, text, **details):
        return self.message(phone, {"conversation": text}, **details)

    def media_message(self, phone, kind, content, mime, caption=None, *, filename=None, id=None, **details):
        id = id or self.new_id()
        self.files[id] = (content, mime)
        file = {"url": f"{self.url}/encrypted", "mediaKey": {"0": 7}, "mimetype": mime}
        file |= {"caption": caption, "fileName": filename}
        return self.message(phone, {f"{kind}Message": file}, id=id, **details)

    def from_ad(self, phone, text, headline):
        ad = {"contextInfo": {"externalAdReply": {"title": headline, "sourceType": "ad"}}}
        return self.inbound(phone, text, more=ad)

    def quoting(self, sent, text):
        context = {"stanzaId": sent.id, "quotedMessage": {"conversation": sent.text}}
        return self.inbound(sent.to, text, more={"contextInfo": context})

    def edit(self, phone, id, text, *, at=None):
        """The key is the one on the customer's phone, where the chat is the business's."""
        key = {"id": id, "fromMe": True, "remoteJid": jid("554133330000")}
        high, low = divmod(seconds(at) * 1000, 2**32)
        stamp = {"high": high, "low": low - 2**32 * (low >= 2**31)}
        data = {"key": key, "type": 14, "editedMessage": {"conversation": text}, "timestampMs": stamp}
        return self.event("messages.edited", data)

    def revoke(self, phone, id):
        return self.event("messages.delete", {"id": id, "fromMe": False, "remoteJid": jid(phone)})

    def placeholder(self, phone, **details):
        return self.message(phone, {"placeholderMessage": {"type": 0}}, **details)

    def echo(self, phone, text, **details):
        """A person writing from the business's phone."""
        return self.message(phone, {"conversation": text}, name="Você", fromMe=True, **details)

    def own_echo(self, sent):
        return self.echo(sent.to, sent.text, id=sent.id, event="send.message")

    def receipt(self, sent, status="delivered", *, error=None, lid=None):
        """Where a chat has a `lid`, 2.3.7 shows it here and hides it in the customer's messages."""
        data = {"keyId": sent.id, "messageId": "cm1", "remoteJid": lid or jid(sent.to), "fromMe": True}
        return self.event("messages.update", data | {"status": STATUSES[status]}, sent.id)

    def routes(self):
        return [
            web.post(
                "/message/{call:sendText|sendMedia|sendLocation}/{instance}", self._guarded(self._message)
            ),
            web.post("/chat/sendPresence/{instance}", self._guarded(self._presence)),
            web.post("/chat/getBase64FromMediaMessage/{instance}", self._guarded(self._media)),
            web.get("/instance/connectionState/{instance}", self._guarded(self._state)),
            web.get("/webhook/find/{instance}", self._guarded(self._webhook)),
        ]

    def _authorised(self, request):
        return (
            request.headers.get("apikey") == self.api_key and request.match_info["instance"] == self.instance
        )

    def _error(self, fault):
        status, error, message = ERRORS[fault]
        return web.json_response(
            {"status": status, "error": error, "response": {"message": message}}, status=status
        )

    async def _message(self, request):
        is_json = request.content_type == "application/json"
        body = await request.json() if is_json else dict(await request.post())
        require("@" in body["number"], "bare digits would be rewritten")
        sent = Sent(body["number"].removesuffix("@s.whatsapp.net"), raw=body)
        if request.match_info["call"] == "sendText":
            sent.text = body["text"]
            require(sent.text.strip(), "text is required")
        elif request.match_info["call"] == "sendLocation":
            parts = ("latitude", "longitude", "name", "address")
            require(body.keys() >= set(parts), "a location needs all four parts")
            sent.pin = tuple(body[part] for part in parts)
        else:
            require(body["mediatype"] in ("image", "video", "audio", "document"), "unknown mediatype")
            require(body["mediatype"] != "document" or body.get("fileName"), "a document needs fileName")
            sent.text, sent.file = body.get("caption", ""), body["file"].file.read()
            # It goes by the name, whatever `mimetype` says.
            sent.mime = mimetypes.guess_type(body["fileName"])[0] or "false"
        return await self._accept(request, sent, self._accepted)

    def _accepted(self, sent):
        key = {"remoteJid": jid(sent.to), "fromMe": True, "id": sent.id}
        message = {"base64": base64.b64encode(sent.file).decode()} if sent.file else {}
        return web.json_response({"message": message, "key": key, "status": "PENDING"}, status=201)

    async def _presence(self, request):
        body = await request.json()
        require({"number", "presence", "delay"} <= body.keys(), "number, presence and delay are required")
        self.typing.append(body["number"])
        return web.json_response({"presence": body["presence"]}, status=201)

    async def _media(self, request):
        file = self.files.get((await request.json())["message"]["key"]["id"])
        found = file and {"base64": base64.b64encode(file[0]).decode(), "mimetype": file[1]}
        return web.json_response(found, status=201)

    async def _state(self, request):
        return web.json_response({"instance": {"instanceName": self.instance, "state": self.state}})

    async def _webhook(self, request):
        headers = {"X-Webhook-Secret": self.webhook_secret}
        webhook = {"enabled": True, "headers": headers, "events": list(self.events)}
        return web.json_response(webhook | {"webhookBase64": self.base64})
