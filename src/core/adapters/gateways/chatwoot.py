"""Chatwoot, as an agent bot. An address is a conversation's id."""

import hmac
import logging
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import IO, Any
from urllib.parse import quote

import aiohttp
from yarl import URL

from core.adapters.gateways import content
from core.adapters.gateways.base import HttpGateway, Verdict, by_status, query_of, same
from core.adapters.gateways.chatwoot_events import WITH_PEOPLE, delivery_verdict, read_event
from core.adapters.gateways.http import Reply
from core.adapters.gateways.media import Hosts
from core.adapters.gateways.payload import Node
from core.domain.channels import ChatwootSettings
from core.domain.messages import GatewayEvent, Kind, MediaFile, MediaRef, Outgoing, Remedy
from core.domain.outbound import OwnTemplate
from core.ports import Finding, SendFailed, WebhookRequest

log = logging.getLogger(__name__)

CLOCK_SKEW_SECONDS = 300
STORAGE_PATH = "/rails/active_storage/"

_LIQUID = re.compile(r"\{(?=[{%])")
_STATUSES = {Kind.DESK_OPEN: "open", Kind.DESK_RESOLVE: "resolved", Kind.DESK_RETURN: "pending"}


def _priority(priority: int) -> str:
    return "low" if priority < 30 else "medium" if priority < 55 else "high" if priority < 80 else "urgent"


def _literal(text: str) -> str:
    """Chatwoot runs what we send as a Liquid template, so an unseen joiner splits each {{ and {%.

    Liquid's own escapes would show between backticks, which Chatwoot already wraps in one.
    """
    return _LIQUID.sub("{\N{WORD JOINER}", text)


class ChatwootGateway(HttpGateway[ChatwootSettings]):
    name = "Chatwoot"
    has_desk = True

    def __init__(
        self, settings: ChatwootSettings, http: aiohttp.ClientSession, now: Callable[[], float] = time.time
    ) -> None:
        # nginx drops the documented spelling, which has underscores.
        token = dict.fromkeys(
            ("api_access_token", "api-access-token"), settings.access_token.get_secret_value()
        )
        super().__init__(settings, http, settings.base_url, token)
        self.takes_markdown = settings.markdown
        self.text_limit = settings.text_limit
        self.has_window = settings.window
        self._now = now

    def verify(self, request: WebhookRequest) -> bool:
        secret = self.settings.webhook_secret.get_secret_value()
        if self.settings.secret_in_url and same(query_of(request).get("secret", ""), secret):
            return True
        stamp = request.headers.get("x-chatwoot-timestamp", "")
        seconds = Node(stamp).integer
        if seconds is None or abs(seconds - int(self._now())) > CLOCK_SKEW_SECONDS:
            return False
        digest = hmac.digest(secret.encode(), f"{stamp}.".encode() + request.body, "sha256")
        return same(request.headers.get("x-chatwoot-signature", ""), f"sha256={digest.hex()}")

    def _events(self, request: WebhookRequest) -> Iterator[GatewayEvent]:
        return read_event(Node.load(request.body), self.settings.account_id)

    def _conversation(self, address: str) -> str:
        return f"/api/v1/accounts/{self.settings.account_id}/conversations/{quote(address, safe='')}"

    async def _command(self, address: str, action: str, **body: Any) -> Node:
        return await self._call("POST", f"{self._conversation(address)}/{action}", repeatable=True, json=body)

    def address_for(self, phone: str) -> None:
        """A bot may not create a contact, and so cannot open a conversation."""

    async def _send(self, message: Outgoing) -> str | None:
        message = replace(message, text=_literal(message.text), question=_literal(message.question))
        if message.kind is Kind.DESK_BRIEFING:
            # A note shown twice is better than a handoff without one.
            note = await self._command(
                message.address, "messages", content=message.text, message_type="outgoing", private=True
            )
            return note["id"].id or None
        if message.kind in _STATUSES:
            await self._hand_over(message)
            return None
        conversation = await self._look_up(message.address) if message.by_bot or message.options else Node()
        if message.by_bot and conversation["status"].text in WITH_PEOPLE:
            raise self._refusal("uma pessoa assumiu a conversa, e o robô não respondeu")
        request = (
            _upload(message.text, message.file) if message.file else {"json": _body(message, conversation)}
        )
        sent = await self._call("POST", f"{self._conversation(message.address)}/messages", **request)
        if sent["status"].text == "failed":
            error = self._quote(sent["content_attributes"]["external_error"])
            remedy, cause = delivery_verdict(error, conversation)
            raise SendFailed(remedy, f"{self.name}: {cause}.")
        return sent["id"].id or None

    async def _look_up(self, address: str) -> Node:
        try:
            return await self._call("GET", self._conversation(address), repeatable=True)
        except SendFailed as failure:
            if failure.remedy is Remedy.RETRY:
                raise
            return Node()  # Older releases do not show a conversation to a bot.

    async def _hand_over(self, message: Outgoing) -> None:
        if message.kind is Kind.DESK_OPEN:
            if (team := self.settings.teams.get(message.team or "")) is not None:
                await self._label(message.address, "assignments", team_id=team)
            await self._label(message.address, "toggle_priority", priority=_priority(message.priority))
        await self._command(message.address, "toggle_status", status=_STATUSES[message.kind])

    async def _label(self, address: str, action: str, **body: Any) -> None:
        """A refused team or priority must not keep the customer from reaching a person."""
        try:
            await self._command(address, action, **body)
        except SendFailed as failure:
            if failure.remedy is Remedy.RETRY:
                raise
            log.warning("chatwoot refused %s: %s", action, failure)

    async def _typing(self, address: str, external_id: str) -> None:
        await self._command(address, "toggle_typing_status", typing_status="on")

    async def _fetch(self, media: MediaRef, into: IO[bytes], limit: int) -> MediaFile:
        # Chatwoot writes its public name into links, which need not be the address that we were given.
        _, stored, rest = media.locator.partition(STORAGE_PATH)
        url = f"{URL(self._base_url).origin()}{stored}{rest}" if stored else media.locator
        return await self._download(url, into, limit, Hosts((self._base_url,)))

    async def _check(self) -> list[Finding]:
        # A bot may read nothing, but the refusal tells its token from a wrong one.
        reply = await self._request("GET", "/api/v1/profile")
        fix = "Put the agent bot's own access token in access_token, and check base_url."
        if reply.status == 401 and "bot" in reply.json["error"].text.lower():
            findings = [Finding("ok", "Chatwoot: the token is an agent bot's")]
        elif reply.ok and reply.json["id"]:
            findings = [
                Finding(
                    "error", "Chatwoot: the token is a person's, so our replies would pass for theirs", fix
                )
            ]
        else:
            findings = [Finding("error", str(self._failure(reply)), fix)]
        if self.settings.secret_in_url:
            fix = "Update Chatwoot to a release that signs agent bots' calls, and remove secret_in_url."
            findings.append(
                Finding("warning", "Chatwoot: unsigned calls are accepted with the secret in the URL", fix)
            )
        return findings

    async def _check_templates(self, templates: Sequence[OwnTemplate]) -> list[Finding]:
        names = ", ".join(template.name for template in templates)
        # No setting would mend it, so it is no warning.
        unchecked = f"Chatwoot: a bot cannot list templates, so see that the inbox has synced {names}"
        return [Finding("ok", unchecked)] * self.has_window

    def _verdict(self, reply: Reply) -> Verdict | None:
        if not (words := self._quote(reply.json["error"] or reply.json["message"])):
            return None
        remedy, cause = by_status(reply.status)
        if reply.status == 404:
            remedy, cause = Remedy.GIVE_UP, "a conversa não existe mais"
        return remedy, f"{cause} (HTTP {reply.status}: {words})"


def _upload(caption: str, file: MediaFile) -> dict[str, Any]:
    # Rails needs the brackets as they are.
    form = aiohttp.FormData({"content": caption, "message_type": "outgoing"}, quote_fields=False)
    form.add_field("attachments[]", file.rewound(), content_type=file.mime, filename=file.filename)
    return {"data": form}


def _body(message: Outgoing, conversation: Node) -> dict[str, Any]:
    body: dict[str, Any] = {"content": message.text, "message_type": "outgoing", "private": False}
    if template := message.template:
        values = {name: _literal(value) for name, value in message.variables.items()}
        filled = {"body": values} if values else {}
        params = {"name": template.name, "language": template.language, "processed_params": filled}
        return body | {"content": message.text or _literal(template.text), "template_params": params}
    # Other inboxes, Twilio's and API ones among them, would drop the options.
    native = (conversation["meta"]["channel"] or conversation["channel"]).text == "Channel::Whatsapp"
    if native and content.fit_as_titles(message.question, message.options):
        items = [{"title": option, "value": option} for option in message.options]
        return body | {
            "content": message.question,
            "content_type": "input_select",
            "content_attributes": {"items": items},
        }
    return body
