"""Evolution API v2, on its WhatsApp Web (Baileys) channel."""

import base64
from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import aiohttp

from core.adapters.gateways import content
from core.adapters.gateways.base import HttpGateway, Verdict, same
from core.adapters.gateways.evolution_events import crowd, read_envelope
from core.adapters.gateways.http import Reply, TooLarge
from core.adapters.gateways.payload import Node
from core.domain.channels import EvolutionSettings
from core.domain.messages import GatewayEvent, MediaFile, MediaRef, Outgoing, Remedy
from core.ports import Finding, WebhookRequest

TYPING_MS = 2000  # Evolution holds the request open for this long.
JSON_MARGIN = 64 * 1024  # The caption and names that come with a file's base64.
EVENTS = ("MESSAGES_UPSERT", "MESSAGES_UPDATE", "SEND_MESSAGE")

# Evolution turns any exception into a 400, so only the words tell them apart. They are never quoted,
# since they may hold a key.
_ERRORS: tuple[tuple[bytes, Remedy, str], ...] = (
    (b"license_required", Remedy.ALERT, "a licença do servidor não foi ativada"),
    (b'"exists":false', Remedy.GIVE_UP, "este número não está no WhatsApp"),
    (b"connectionclosed", Remedy.RETRY, "o WhatsApp está desconectado"),
    (b"timedout", Remedy.UNKNOWN, "o WhatsApp não confirmou a tempo"),
    (b"doesnotexist", Remedy.ALERT, "a instância não existe"),
)


class EvolutionGateway(HttpGateway[EvolutionSettings]):
    name = "Evolution"
    has_window = False

    def __init__(self, settings: EvolutionSettings, http: aiohttp.ClientSession) -> None:
        super().__init__(settings, http, settings.base_url, {"apikey": settings.api_key.get_secret_value()})
        self._instance = quote(settings.instance, safe="")

    def verify(self, request: WebhookRequest) -> bool:
        return same(
            request.headers.get("x-webhook-secret", ""), self.settings.webhook_secret.get_secret_value()
        )

    def _events(self, request: WebhookRequest) -> Iterator[GatewayEvent]:
        return read_envelope(Node.load(request.body), self.settings.instance)

    async def _post(self, action: str, body: dict[str, Any], **request: Any) -> Node:
        return await self._call("POST", f"/{action}/{self._instance}", json=body, **request)

    async def _send(self, message: Outgoing) -> str | None:
        if crowd(message.address):
            raise self._refusal("o Balcão não escreve em grupos, canais nem listas de transmissão")
        # Options stay numbered lines: phones do not reliably show buttons sent through WhatsApp Web.
        action, body = "sendText", {"text": message.text}
        if file := message.file:
            mime = content.bare_type(file.mime)
            kind = "image" if mime in content.IMAGE_TYPES else "video" if mime == "video/mp4" else "document"
            action, body = "sendMedia", {"mediatype": kind, "mimetype": mime, "caption": message.text}
            body |= {"fileName": file.filename or "arquivo", "media": base64.b64encode(file.content).decode()}
        # The answer may repeat the file.
        limit = 2 * len(body.get("media", "")) + 16 * JSON_MARGIN
        sent = await self._post(f"message/{action}", {"number": message.address} | body, limit=limit)
        return sent["key"]["id"].id or None

    async def _typing(self, address: str, external_id: str) -> None:
        await self._post(
            "chat/sendPresence", {"number": address, "presence": "composing", "delay": TYPING_MS}
        )

    async def _fetch(self, media: MediaRef, limit: int) -> MediaFile:
        body = {"message": {"key": {"id": media.locator}}}
        found = await self._post("chat/getBase64FromMediaMessage", body, limit=limit * 4 // 3 + JSON_MARGIN)
        try:
            data = base64.b64decode(found["base64"].text)
        except ValueError:
            data = b""
        if not data:
            raise self._refusal("o servidor não guardou este arquivo")
        if len(data) > limit:
            raise TooLarge(self.name)
        return MediaFile(data, found["mimetype"].id, found["fileName"].id or None)

    async def _check(self) -> list[Finding]:
        reply = await self._request("GET", f"/instance/connectionState/{self._instance}")
        if not reply.ok:
            return [Finding("error", str(self._failure(reply)), "Check base_url, instance and api_key.")]
        if reply.json["instance"]["state"].text != "open":
            fix = "Scan the instance's QR code again in Evolution's manager."
            return [Finding("error", "Evolution: the instance is not connected to WhatsApp", fix)]
        return [Finding("ok", "Evolution: the instance is connected"), await self._check_webhook()]

    async def _check_webhook(self) -> Finding:
        reply = await self._request("GET", f"/webhook/find/{self._instance}")
        if not reply.ok:
            return Finding(
                "warning", "Evolution: the webhook's settings could not be read", "Check them by hand."
            )
        webhook = reply.json
        headers = {name.lower(): value.text for name, value in webhook["headers"].fields.items()}
        events = {event.text for event in webhook["events"]} or set(EVENTS)
        if not webhook["enabled"]:
            problem = "is off"
        elif not self.verify(WebhookRequest(b"", headers)):
            problem = "does not send webhook_secret in X-Webhook-Secret"
        elif missing := [event for event in EVENTS if event not in events]:
            problem = f"leaves out {', '.join(missing)}"
        else:
            return Finding("ok", "Evolution: the webhook sends our secret and events")
        fix = f"Set it with POST /webhook/set/{self._instance}; see docs/channels/evolution.md."
        return Finding("error", f"Evolution: the instance's webhook {problem}", fix)

    def _verdict(self, reply: Reply) -> Verdict | None:
        if not reply.json.fields:
            return None
        words = reply.body.lower().replace(b" ", b"")
        known = (
            (remedy, f"{cause} (HTTP {reply.status})") for sign, remedy, cause in _ERRORS if sign in words
        )
        return next(known, None)
