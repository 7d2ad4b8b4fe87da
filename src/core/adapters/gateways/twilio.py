"""Twilio's Programmable Messaging API for WhatsApp."""

import base64
import hmac
import json
from collections.abc import Iterator, Sequence
from typing import IO
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

import aiohttp

from core.adapters.gateways import content
from core.adapters.gateways.base import HttpGateway, Verdict, query_of, same, units
from core.adapters.gateways.file_types import IMAGE_TYPES
from core.adapters.gateways.http import Reply
from core.adapters.gateways.media import Hosts
from core.adapters.gateways.payload import Node
from core.adapters.gateways.templates import compared, variables_in
from core.adapters.gateways.twilio_events import PREFIX, read_form, twilio_verdict
from core.domain.channels import TwilioSettings
from core.domain.messages import GatewayEvent, MediaFile, MediaRef, Outgoing
from core.domain.outbound import OwnTemplate
from core.ports import Finding, WebhookRequest

API_HOST = "https://api.twilio.com"
MEDIA_HOSTS = ("https://mms.twiliocdn.com", "https://media.twiliocdn.com")
RETRIES = "#rc=3&rp=ct,rt,5xx"  # Without it, Twilio drops a callback that we answer with a 500.
MAX_FIELDS = 1000  # Far above any real request, and it bounds the work done before the signature is known.


def _fields(request: WebhookRequest) -> list[tuple[str, str]]:
    try:
        return parse_qsl(
            request.body.decode(errors="replace"), keep_blank_values=True, max_num_fields=MAX_FIELDS
        )
    except ValueError:
        return []


def _spellings(public_url: str) -> set[str]:
    """Twilio signs the address with its port or without it."""
    parts = urlsplit(public_url)
    host = parts.netloc.rpartition(":")[0] if parts.port else parts.netloc
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return {parts._replace(netloc=netloc).geturl() for netloc in (host, f"{host}:{port}")}


class TwilioGateway(HttpGateway[TwilioSettings]):
    name = "Twilio"
    text_limit = 1600
    acknowledgement = ("text/xml", b"<Response/>")

    def __init__(
        self, settings: TwilioSettings, http: aiohttp.ClientSession, public_url: str, instance_id: str
    ) -> None:
        login = base64.b64encode(f"{settings.account_sid}:{settings.auth_token.get_secret_value()}".encode())
        super().__init__(settings, http, settings.base_url, {"Authorization": f"Basic {login.decode()}"})
        self._account = f"/2010-04-01/Accounts/{quote(settings.account_sid, safe='')}"
        self._public_urls = _spellings(public_url)
        self._webhook = f"{public_url}/webhooks/{quote(instance_id, safe='')}/twilio"
        # Twilio refuses the whole message when the callback's host has an underscore.
        self._takes_callbacks = "_" not in urlsplit(public_url).netloc

    def verify(self, request: WebhookRequest) -> bool:
        if not (fields := _fields(request)) and request.body:
            return False
        target = request.path + (f"?{request.query}" if request.query else "")
        signed = target + "".join(name + value for name, value in sorted(set(fields)))
        key = self.settings.auth_token.get_secret_value().encode()
        digests = (
            hmac.digest(key, (url + signed).encode(errors="replace"), "sha1") for url in self._public_urls
        )
        given = request.headers.get("x-twilio-signature", "")
        return any(same(given, base64.b64encode(digest).decode()) for digest in digests)

    def _events(self, request: WebhookRequest) -> Iterator[GatewayEvent]:
        return read_form(
            Node(dict(_fields(request))), Node(query_of(request))["ref"].id or None, self.settings
        )

    def address_for(self, phone: str) -> str:
        return f"{PREFIX}+{phone}"

    async def _send(self, message: Outgoing) -> str | None:
        form = {
            "From": PREFIX + self.settings.sender.removeprefix(PREFIX),
            "To": PREFIX + message.address.removeprefix(PREFIX),
            **self._body(message),
        }
        if self._takes_callbacks:
            # Our id comes back in the address, so a status settles a send that timed out.
            query = f"?{urlencode({'ref': message.ref})}" if message.ref else ""
            form["StatusCallback"] = f"{self._webhook}/status{query}{RETRIES}"
        sent = await self._call("POST", f"{self._account}/Messages.json", data=form)
        return sent["sid"].id or None

    def _body(self, message: Outgoing) -> dict[str, str]:
        if message.template:
            filled = {"ContentVariables": json.dumps(dict(message.variables))} if message.variables else {}
            return {"ContentSid": message.template.name, **filled}
        if place := message.place:
            label = f"|{place.address}" if place.address else ""
            return {"Body": place.name or "Localização", "PersistentAction": f"geo:{place.point}{label}"}
        if message.file or message.file_url:
            if not message.file_url:
                raise self._refusal("o arquivo precisa de um endereço público")
            return {"MediaUrl": message.file_url} | ({"Body": message.text} if message.text else {})
        values = (message.question.replace("\n\n", " "), *message.options)
        sid = self.settings.choices.get(len(message.options))
        # Twilio may refuse a variable that holds a line break or a tab. Only paragraphs can be joined.
        if (
            sid
            and content.fit_as_titles(message.question, message.options)
            and all(map(str.isprintable, values))
        ):
            return {"ContentSid": sid, "ContentVariables": json.dumps(dict(enumerate(values, 1)))}
        return {"Body": message.text}

    def _takes_caption(self, file: MediaFile, caption: str) -> bool:
        return file.mime in IMAGE_TYPES and units(caption) <= content.CAPTION

    async def _typing(self, address: str, external_id: str) -> None:
        base = "https://messaging.twilio.com" if self._base_url == API_HOST else self._base_url
        form = {"messageId": external_id.partition(":")[0], "channel": "whatsapp"}
        await self._call("POST", "/v2/Indicators/Typing.json", base=base, data=form)

    async def _fetch(self, media: MediaRef, into: IO[bytes], limit: int) -> MediaFile:
        return await self._download(
            media.locator, into, limit, Hosts((self._base_url, API_HOST), MEDIA_HOSTS)
        )

    async def _check(self) -> list[Finding]:
        reply = await self._request("GET", f"{self._account}.json")
        if not reply.ok:
            fix = "Check account_sid and auth_token: the account's own token, not an API key."
            return [Finding("error", str(self._failure(reply)), fix)]
        if reply.json["status"].text != "active":
            return [
                Finding("error", "Twilio: the account is not active", "See its billing in Twilio's console.")
            ]
        findings = [
            Finding("ok", f"Twilio: the account is active; its webhook must be {self._webhook}{RETRIES}")
        ]
        if not self._takes_callbacks:
            fix = "Use a host name with no underscore in BALCAO_PUBLIC_URL."
            findings.append(Finding("warning", "Twilio: failed deliveries cannot be reported to us", fix))
        return findings

    async def _check_templates(self, templates: Sequence[OwnTemplate]) -> list[Finding]:
        return [await self._check_template(template) for template in templates]

    async def _check_template(self, template: OwnTemplate) -> Finding:
        base = "https://content.twilio.com" if self._base_url == API_HOST else self._base_url
        about, path = f"Twilio: the template {template.name}", f"/v1/Content/{quote(template.name, safe='')}"
        found = await self._request("GET", path, base=base)
        if found.status == 404:
            return Finding("error", f"{about} does not exist", "Its 'name' is the Content SID, from HX on.")
        if not found.ok:
            raise self._failure(found)
        approval = await self._request("GET", f"{path}/ApprovalRequests", base=base)
        if not approval.ok and approval.status != 404:
            raise self._failure(approval)
        theirs = variables_in(json.dumps(found.json["types"].value))
        return compared(about, approval.json["whatsapp"]["status"].text, theirs, template.parameters)

    def _verdict(self, reply: Reply) -> Verdict | None:
        if (code := reply.json["code"].integer) is None:
            return None
        return twilio_verdict(code, reply.status, self._quote(reply.json["message"]))
