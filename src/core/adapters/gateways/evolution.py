"""Evolution API v2, on its WhatsApp Web (Baileys) channel."""

from collections.abc import Iterator, Sequence
from typing import IO, Any
from urllib.parse import quote

import aiohttp

from core.adapters.gateways.base import HttpGateway, Verdict, same
from core.adapters.gateways.base64_field import Base64Field
from core.adapters.gateways.evolution_events import crowd, read_envelope
from core.adapters.gateways.file_types import IMAGE_TYPES
from core.adapters.gateways.http import Reply, TooLarge
from core.adapters.gateways.payload import Node
from core.domain.channels import EvolutionSettings
from core.domain.messages import GatewayEvent, MediaFile, MediaRef, Outgoing, Remedy
from core.domain.outbound import OwnTemplate
from core.ports import Finding, WebhookRequest

TYPING_MS = 2000  # Evolution holds the request open for this long.
JSON_MARGIN = 64 * 1024  # The caption and names that come with a file's base64.
EVENTS = ("MESSAGES_UPSERT", "MESSAGES_UPDATE", "SEND_MESSAGE")
# Without these, messages still come and go.
MORE_EVENTS = ("MESSAGES_EDITED", "MESSAGES_DELETE", "CONNECTION_UPDATE", "LOGOUT_INSTANCE")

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

    def address_for(self, phone: str) -> str:
        return f"{phone}@s.whatsapp.net"

    async def _send(self, message: Outgoing) -> str | None:
        if crowd(message.address):
            raise self._refusal("o Balcão não escreve em grupos, canais nem listas de transmissão")
        if message.file:
            sent = await self._send_file(message, message.file)
        elif place := message.place:
            sent = await self._post("message/sendLocation", {"number": message.address, **place.model_dump()})
        else:
            # Options stay numbered lines: phones do not reliably show buttons sent through WhatsApp Web.
            sent = await self._post("message/sendText", {"number": message.address, "text": message.text})
        return sent["key"]["id"].id or None

    async def _send_file(self, message: Outgoing, file: MediaFile) -> Node:
        kind = "image" if file.mime in IMAGE_TYPES else "video" if file.mime == "video/mp4" else "document"
        fields = {"number": message.address, "mediatype": kind, "mimetype": file.mime}
        form = aiohttp.FormData(fields | {"caption": message.text, "fileName": file.filename})
        limit = 2 * file.size + 16 * JSON_MARGIN  # The answer may repeat the file.
        form.add_field("file", file.rewound(), content_type=file.mime, filename="arquivo")
        path = f"/message/sendMedia/{self._instance}"
        return await self._call("POST", path, data=form, limit=limit, sieve=Base64Field())

    async def _typing(self, address: str, external_id: str) -> None:
        await self._post(
            "chat/sendPresence", {"number": address, "presence": "composing", "delay": TYPING_MS}
        )

    async def _fetch(self, media: MediaRef, into: IO[bytes], limit: int) -> MediaFile:
        body, most = {"message": {"key": {"id": media.locator}}}, limit * 4 // 3 + JSON_MARGIN
        found = await self._post(
            "chat/getBase64FromMediaMessage", body, limit=most, sieve=Base64Field(into.write)
        )
        file = MediaFile(into, found["mimetype"].id, found["fileName"].id or None)
        if not file.size:
            raise self._refusal("o servidor não guardou este arquivo")
        if file.size > limit:
            raise TooLarge(self.name)
        return file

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
        events = {event.text for event in webhook["events"]} or {*EVENTS, *MORE_EVENTS}
        fix = f"Set it with POST /webhook/set/{self._instance}; see docs/channels/evolution.md."
        if not webhook["enabled"]:
            problem = "is off"
        elif not self.verify(WebhookRequest(b"", headers)):
            problem = "does not send webhook_secret in X-Webhook-Secret"
        elif missing := [event for event in EVENTS if event not in events]:
            problem = f"leaves out {', '.join(missing)}"
        elif webhook["webhookBase64"]:
            problem = "has base64 on, so a message with a file of over 3 MB is refused and lost"
        elif missing := [event for event in MORE_EVENTS if event not in events]:
            lost = "so edits, deletions or a lost connection go unseen"
            return Finding("warning", f"Evolution: the webhook leaves out {', '.join(missing)}, {lost}", fix)
        else:
            return Finding("ok", "Evolution: the webhook sends our secret and events")
        return Finding("error", f"Evolution: the instance's webhook {problem}", fix)

    async def _check_templates(self, templates: Sequence[OwnTemplate]) -> list[Finding]:
        return [Finding("ok", "Evolution: it has no templates, so each one's text is sent")]

    def _verdict(self, reply: Reply) -> Verdict | None:
        if not reply.json.fields:
            return None
        words = reply.body.lower().replace(b" ", b"")
        known = (
            (remedy, f"{cause} (HTTP {reply.status})") for sign, remedy, cause in _ERRORS if sign in words
        )
        return next(known, None)
