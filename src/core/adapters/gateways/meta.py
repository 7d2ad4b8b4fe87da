"""Meta's WhatsApp Cloud API."""

import hmac
import re
from collections.abc import Iterator, Sequence
from typing import IO, Any
from urllib.parse import quote

import aiohttp

from core.adapters.gateways import content
from core.adapters.gateways.base import HttpGateway, Verdict, query_of, same, units
from core.adapters.gateways.http import Reply, TooLarge
from core.adapters.gateways.media import Hosts
from core.adapters.gateways.meta_errors import PAIR_LIMIT, meta_verdict
from core.adapters.gateways.meta_events import OPTION_PREFIX, read_envelope
from core.adapters.gateways.payload import Node
from core.adapters.gateways.templates import compared, variables_in
from core.domain.channels import MetaSettings
from core.domain.messages import GatewayEvent, MediaFile, MediaRef, Outgoing, Remedy
from core.domain.outbound import OwnTemplate
from core.ports import Finding, SendFailed, WebhookRequest

MEDIA_HOST = "https://lookaside.fbsbx.com"
LIST_LABEL = "Ver opções"
MAX_TEMPLATE_PAGES = 60
PAIR_SECONDS = 6  # The sustained pace that Meta allows to one customer.

_BSUID = re.compile(r"[A-Z]{2}\.")


class MetaGateway(HttpGateway[MetaSettings]):
    name = "Meta"

    def __init__(self, settings: MetaSettings, http: aiohttp.ClientSession) -> None:
        bearer = {"Authorization": f"Bearer {settings.access_token.get_secret_value()}"}
        super().__init__(settings, http, f"{settings.base_url}/{settings.version}", bearer)
        self._number = f"/{quote(settings.phone_number_id, safe='')}"

    def handshake(self, request: WebhookRequest) -> str | None:
        query = query_of(request)
        known = same(query.get("hub.verify_token", ""), self.settings.verify_token.get_secret_value())
        return query.get("hub.challenge") if known and query.get("hub.mode") == "subscribe" else None

    def verify(self, request: WebhookRequest) -> bool:
        digest = hmac.digest(self.settings.app_secret.get_secret_value().encode(), request.body, "sha256")
        return same(request.headers.get("x-hub-signature-256", ""), f"sha256={digest.hex()}")

    def _events(self, request: WebhookRequest) -> Iterator[GatewayEvent]:
        return read_envelope(Node.load(request.body), self.settings.phone_number_id)

    def address_for(self, phone: str) -> str:
        return phone

    async def _send(self, message: Outgoing) -> str | None:
        kind, body = await self._body(message)
        sent = await self._post(
            {
                "recipient_type": "individual",
                "recipient" if _BSUID.match(message.address) else "to": message.address,
                "type": kind,
                kind: body,
                **({"biz_opaque_callback_data": message.ref} if message.ref else {}),
            }
        )
        return sent["messages"].first["id"].id or None

    async def _post(self, fields: dict[str, Any]) -> Node:
        return await self._call(
            "POST", f"{self._number}/messages", json={"messaging_product": "whatsapp"} | fields
        )

    async def _body(self, message: Outgoing) -> tuple[str, dict[str, Any]]:
        if template := message.template:
            parameters = [
                {"type": "text", "text": value} | ({} if name.isdigit() else {"parameter_name": name})
                for name, value in message.variables.items()
            ]
            filled = {"components": [{"type": "body", "parameters": parameters}]} if parameters else {}
            return "template", {"name": template.name, "language": {"code": template.language}, **filled}
        if place := message.place:
            return "location", place.model_dump(exclude_defaults=True)
        if file := message.file:
            kind = _file_kind(file)
            body = {"id": await self._upload(file), "caption": message.text}
            body["filename"] = (file.filename or "") if kind == "document" else ""
            return kind, {key: value for key, value in body.items() if value}
        if choices := _choices(message.question, message.options):
            return "interactive", choices | {"body": {"text": message.question}}
        return "text", {"body": message.text}

    def _takes_caption(self, file: MediaFile, caption: str) -> bool:
        return _file_kind(file) != "audio" and units(caption) <= content.CAPTION

    async def _upload(self, file: MediaFile) -> str:
        form = aiohttp.FormData({"messaging_product": "whatsapp", "type": file.mime})
        form.add_field("file", file.rewound(), content_type=file.mime, filename="arquivo")
        uploaded = await self._call("POST", f"{self._number}/media", repeatable=True, data=form)
        return uploaded["id"].id

    async def _typing(self, address: str, external_id: str) -> None:
        await self._post({"status": "read", "message_id": external_id, "typing_indicator": {"type": "text"}})

    async def _fetch(self, media: MediaRef, into: IO[bytes], limit: int) -> MediaFile:
        # A link lasts five minutes and an id seven days, so each download asks for a new link.
        found = await self._call("GET", f"/{quote(media.locator, safe='')}")
        if (found["file_size"].integer or 0) > limit:
            raise TooLarge(self.name)
        hosts = Hosts((self.settings.base_url, MEDIA_HOST))
        return await self._download(found["url"].text, into, limit, hosts)

    async def _check(self) -> list[Finding]:
        fields = {"fields": "display_phone_number,verified_name,quality_rating,health_status"}
        reply = await self._request("GET", self._number, params=fields)
        if not reply.ok:
            fix = "Check phone_number_id (the id, not the number), and that access_token is a permanent one."
            return [Finding("error", str(self._failure(reply)), fix)]
        if not (number := reply.json["display_phone_number"].id):
            return [
                Finding(
                    "error", "Meta: that id is not a phone number's", "Check phone_number_id and base_url."
                )
            ]
        findings = [Finding("ok", f"Meta: the token can use {number}")]
        if (rating := reply.json["quality_rating"].text) in ("YELLOW", "RED"):
            fix = "Customers are blocking or reporting it; see WhatsApp Manager."
            findings.append(Finding("warning", f"Meta: the number's quality rating is {rating}", fix))
        health = reply.json["health_status"]
        if health["can_send_message"].text == "BLOCKED":
            error = next((node["errors"].first for node in health["entities"] if node["errors"]), Node())
            message = f"Meta: sending is blocked: {self._quote(error['error_description'])}"
            fix = self._quote(error["possible_solution"]) or "See WhatsApp Manager."
            findings.append(Finding("error", message, fix))
        return [*findings, await self._check_subscription(health["entities"])]

    async def _check_subscription(self, entities: Node) -> Finding:
        """Meta delivers nothing to an app that is not subscribed to the number's business account."""
        ids = {entity["entity_type"].text: entity["id"].id for entity in entities}
        path = f"/{quote(ids.get('WABA', ''), safe='') or '<business account id>'}/subscribed_apps"
        fix = f"POST {self._base_url}{path} with the access token; see docs/channels/meta.md."
        reply = await self._request("GET", path) if ids.get("WABA") and ids.get("APP") else None
        if reply is None or not reply.ok:
            fix = f"Give the token whatsapp_business_management, or be sure to {fix}"
            return Finding("warning", "Meta: the business account's subscriptions could not be read", fix)
        if any(app["whatsapp_business_api_data"]["id"].id == ids["APP"] for app in reply.json["data"]):
            return Finding("ok", "Meta: the app is subscribed to the business account")
        message = "Meta: the app is not subscribed to the business account, so no message will arrive"
        return Finding("error", message, fix)

    async def _check_templates(self, templates: Sequence[OwnTemplate]) -> list[Finding]:
        number = await self._call("GET", self._number, params={"fields": "health_status"})
        entities = number["health_status"]["entities"]
        account = next((node["id"].id for node in entities if node["entity_type"].text == "WABA"), "")
        if not account:
            raise self._refusal("o número não informa a sua conta")
        known: dict[tuple[str, str], Node] = {}
        query = {"fields": "name,language,status,components", "limit": "100"}
        for _ in range(MAX_TEMPLATE_PAGES):
            page = await self._call("GET", f"/{quote(account, safe='')}/message_templates", params=query)
            known |= {(one["name"].text, one["language"].text): one for one in page["data"]}
            if not page["paging"]["next"]:
                break
            query["after"] = page["paging"]["cursors"]["after"].text
        return [_template_finding(ours, known.get((ours.name, ours.language))) for ours in templates]

    def _verdict(self, reply: Reply) -> Verdict | None:
        error = reply.json["error"]
        if (code := error["code"].integer) is None:
            return None
        if code == 100 and error["error_subcode"].integer == 33:
            return Remedy.ALERT, "o id não existe ou o token não tem acesso a ele (código 100, subcódigo 33)"
        return meta_verdict(code, self._quote(error["error_data"]["details"] or error["message"]))

    def _failure(self, reply: Reply) -> SendFailed:
        failure = super()._failure(reply)
        if failure.retry_after is None and reply.json["error"]["code"].integer == PAIR_LIMIT:
            failure.retry_after = PAIR_SECONDS
        return failure


def _template_finding(ours: OwnTemplate, theirs: Node | None) -> Finding:
    about = f"Meta: the template {ours.name} ({ours.language})"
    if theirs is None:
        return Finding(
            "error", f"{about} does not exist", "Copy its name and language from WhatsApp Manager."
        )
    parts = {part["type"].text.upper(): part for part in theirs["components"]}
    header = parts.get("HEADER", Node())
    links = " ".join(button["url"].text for button in parts.get("BUTTONS", Node())["buttons"])
    if header["format"].text not in ("", "TEXT") or variables_in(header["text"].text + links):
        fix = "Use one whose only variables are in its body."
        return Finding("error", f"{about} needs a value for its header or a button", fix)
    body = parts.get("BODY", Node())["text"].text
    return compared(about, theirs["status"].text, variables_in(body), ours.parameters)


def _file_kind(file: MediaFile) -> str:
    kind = file.mime.partition("/")[0]
    return kind if kind in ("image", "video", "audio") else "document"


def _choices(question: str, options: tuple[str, ...]) -> dict[str, Any] | None:
    if not question.strip():
        return None
    if units(question) <= content.BUTTON_BODY and content.fit(
        options, content.MAX_BUTTONS, content.BUTTON_TITLE
    ):
        buttons = [{"type": "reply", "reply": {"id": OPTION_PREFIX + o, "title": o}} for o in options]
        return {"type": "button", "action": {"buttons": buttons}}
    if content.fit(options, content.MAX_ROWS, content.ROW_TITLE):
        rows = [{"id": OPTION_PREFIX + o, "title": o} for o in options]
    elif content.fit(options, content.MAX_ROWS, content.ROW_DESCRIPTION):
        rows = [
            {"id": OPTION_PREFIX + o, "title": f"Opção {n}", "description": o}
            for n, o in enumerate(options, 1)
        ]
    else:
        return None
    return {"type": "list", "action": {"button": LIST_LABEL, "sections": [{"rows": rows}]}}
