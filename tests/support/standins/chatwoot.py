"""Chatwoot as an agent bot sees it, with one current conversation for each phone."""

import hashlib
import hmac
import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web

from tests.support.standins.gateway import (
    Delivery,
    GatewayStandin,
    Sent,
    encoded,
    length,
    require,
    require_official_file,
)

ERRORS = {
    "retryable": (429, "Too many requests"),
    "permanent": (422, "Content is invalid"),
    "auth": (401, "Invalid Access Token"),
    "invalid": (422, "Invalid request"),
    "for_people": (401, "Access to this endpoint is not authorized for bots"),
}
PROVIDER_ERRORS = {
    "retryable": "131016: Service unavailable",
    "permanent": "131026: Message undeliverable",
    "window": "131047: Re-engagement message",
    "auth": "131042: Business eligibility payment issue",
    "token": "190: Error validating access token",
    "closed": "Message not sent because the WhatsApp 24-hour customer service window is closed.",
    "unexplained": "Connection refused",
}
# Chatwoot renders all outgoing text as Liquid, except between backticks. An unknown name renders as nothing.
LIQUID = re.compile(r"(`.*?`)|\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)


@dataclass
class Conversation:
    id: int
    phone: str
    contact_id: int
    name: str | None = None
    status: str = "pending"
    team_id: int | None = None
    priority: str | None = None
    notes: list = field(default_factory=list)
    commands: list = field(default_factory=list)  # The calls that were accepted, by name and in order.


class ChatwootStandin(GatewayStandin):
    """It takes a message that is outside the window and fails it later: use `receipt(error="window")`."""

    FAULTS = tuple(fault for fault in GatewayStandin.FAULTS if fault != "window")
    channel = "chatwoot"
    account_id = 7
    access_token = "token-do-robo"
    webhook_secret = "segredo-do-robo"
    inbox_channel = "Channel::Whatsapp"
    old_release = False  # It does not show a conversation to a bot.

    def __init__(self, *, teams=None, **options):
        super().__init__(**options)
        self.teams = teams or {}
        self._by_phone, self._by_id = {}, {}

    def _settings(self):
        names = ("account_id", "access_token", "webhook_secret", "teams")
        return {name: getattr(self, name) for name in names} | {"base_url": self.url}

    def new_id(self):
        return str(50_000 + next(self._numbers))

    def conversation(self, phone):
        if phone not in self._by_phone:
            conversation = Conversation(len(self._by_id) + 1, phone, 101 + len(self._by_id))
            self._by_phone[phone] = self._by_id[conversation.id] = conversation
        return self._by_phone[phone]

    def start_another(self, phone):
        """The same contact's next conversation."""
        earlier = self._by_phone.pop(phone)
        self.conversation(phone).contact_id = earlier.contact_id

    def signed(self, payload, id=None, stamp=None):
        body = payload if isinstance(payload, bytes) else encoded(payload)
        stamp = str(stamp or int(time.time()))
        digest = hmac.new(
            self.webhook_secret.encode(), f"{stamp}.".encode() + body, hashlib.sha256
        ).hexdigest()
        headers = {"X-Chatwoot-Timestamp": stamp, "X-Chatwoot-Signature": f"sha256={digest}"}
        return Delivery(self.channel, body, headers | {"Content-Type": "application/json"}, id=id)

    def _view(self, conversation):
        contact = {
            "id": conversation.contact_id,
            "name": conversation.name,
            "phone_number": f"+{conversation.phone}",
        }
        view = {"id": conversation.id, "status": conversation.status, "channel": self.inbox_channel}
        return view | {
            "inbox_id": 1,
            "messages": [],
            "meta": {"sender": contact, "channel": self.inbox_channel},
        }

    def message(self, phone, text, *, id=None, at=None, **more):
        id, view = str(id or self.new_id()), self._view(self.conversation(phone))
        payload = {"event": "message_created", "id": int(id) if id.isdigit() else id, "content": text}
        payload |= {"message_type": "incoming", "private": False, "sender": view["meta"]["sender"]}
        payload |= {"account": {"id": self.account_id}, "inbox": {"id": 1}, "conversation": view}
        return self.signed(payload | {"created_at": (at or datetime.now(UTC)).isoformat()} | more, id)

    def inbound(self, phone, text, *, name=None, **details):
        conversation = self.conversation(phone)
        conversation.name = name or conversation.name
        conversation.status = {"resolved": "pending", "snoozed": "open"}.get(
            conversation.status, conversation.status
        )
        return self.message(phone, text, **details)

    def media_message(self, phone, kind, content, mime, caption=None, *, filename=None, **details):
        blob = f"{self._keep(content, mime)}/{filename or 'arquivo'}"
        url = f"{self.url}/rails/active_storage/blobs/redirect/{blob}"
        file = {"file_type": {"document": "file", "sticker": "image"}.get(kind, str(kind)), "data_url": url}
        return self.inbound(phone, caption, attachments=[file], **details)

    def tap(self, sent, index, **details):
        return self.quoting(sent, sent.options[index], **details)

    def from_ad(self, phone, text, headline):
        return self.inbound(phone, text, content_attributes={"referral": {"headline": headline}})

    def quoting(self, sent, text, **details):
        return self.inbound(sent.to, text, content_attributes={"in_reply_to": int(sent.id)}, **details)

    def edit(self, phone, id, text, **details):
        return self.message(phone, text, id=id, event="message_updated", **details)

    def revoke(self, phone, id):
        return self.edit(phone, id, "This message was deleted", content_attributes={"deleted": True})

    def placeholder(self, phone, **details):
        flag = {"is_unsupported": True}
        return self.inbound(phone, "This message is unavailable.", content_attributes=flag, **details)

    def echo(self, phone, text, *, agent="Marta", **details):
        """A person's reply: an agent's, or with `agent=None` one typed on the phone."""
        sender = agent and {"id": 3, "name": agent, "type": "user"}
        return self.message(phone, text, message_type="outgoing", sender=sender, **details)

    def own_echo(self, sent):
        sender = {"id": 1, "name": "Balcão", "type": "agent_bot"}
        return self.message(sent.to, sent.text, id=sent.id, message_type="outgoing", sender=sender)

    def receipt(self, sent, status="delivered", *, error="permanent"):
        failure = {"external_error": PROVIDER_ERRORS[error]} if status == "failed" else {}
        update = {"event": "message_updated", "message_type": "outgoing", "content_attributes": failure}
        return self.message(sent.to, sent.text, id=sent.id, status=status, **update)

    def status_change(self, phone, status):
        """A person opens, resolves, snoozes or returns the conversation."""
        self.conversation(phone).status = status
        return self.status_events(phone, status)[0]

    def status_events(self, phone, status):
        """All that a new release says of one change, which need not be the latest."""
        view = self._view(self.conversation(phone)) | {"status": status, "updated_at": time.time()}
        names = {"open": ["opened"], "resolved": ["resolved"]}.get(status, [])
        return [self.signed(view | {"event": f"conversation_{name}"}) for name in (*names, "status_changed")]

    def routes(self):
        conversation = f"/api/v1/accounts/{self.account_id}/conversations/{{id:[0-9]+}}"
        commands = "assignments|toggle_priority|toggle_status|toggle_typing_status"
        return [
            web.get(conversation, self._guarded(self._show)),
            web.post(f"{conversation}/messages", self._guarded(self._message)),
            web.post(f"{conversation}/{{command:{commands}}}", self._guarded(self._command)),
            web.get("/api/v1/profile", self._guarded(self._profile)),
            web.get("/rails/active_storage/blobs/redirect/{id}/{name}", self._blob),
            web.get("/rails/active_storage/disk/{id}", self._disk),
        ]

    def _authorised(self, request):
        # As behind nginx, which drops the spelling with underscores.
        return request.headers.get("api-access-token") == self.access_token

    def _error(self, fault):
        status, error = ERRORS[fault]
        return web.json_response({"error": error}, status=status)

    def _named(self, request):
        if conversation := self._by_id.get(int(request.match_info["id"])):
            return conversation
        raise web.HTTPNotFound(
            text='{"error":"Resource could not be found"}', content_type="application/json"
        )

    async def _show(self, request):
        return (
            self._error("for_people")
            if self.old_release
            else web.json_response(self._view(self._named(request)))
        )

    async def _profile(self, request):
        return self._error("for_people")

    async def _message(self, request):
        conversation = self._named(request)
        body = (
            await request.json() if request.content_type == "application/json" else dict(await request.post())
        )
        require(body.get("message_type") == "outgoing", "a bot's message is outgoing")
        sent = Sent(
            conversation.phone,
            LIQUID.sub(r"\1", body["content"]),
            template=body.get("template_params", {}).get("name"),
            raw=body,
        )
        if sent.template:
            sent.variables = body["template_params"]["processed_params"].get("body", {})
            self._require_variables(sent)
        if upload := body.get("attachments[]"):
            sent.file = upload.file.read()
            if self.inbox_channel != "Channel::Api":
                require_official_file(sent.file, upload.content_type)
        if body.get("content_type") == "input_select":
            sent.options = tuple(item["title"] for item in body["content_attributes"]["items"])
            longest = 20 if len(sent.options) <= 3 else 24
            require(len(sent.options) <= 10 and max(map(length, sent.options)) <= longest, "choices too long")
        if body.get("private"):
            conversation.commands.append("note")
        log = conversation.notes if body.get("private") else None
        return await self._accept(
            request, sent, lambda s: web.json_response({"id": int(s.id), "status": "sent"}), log
        )

    async def _command(self, request):
        conversation, command, body = (
            self._named(request),
            request.match_info["command"],
            await request.json(),
        )
        if command == "toggle_typing_status":
            self.typing.append(conversation.phone)
            return web.Response()
        fault = await self._fault(Sent(conversation.phone, raw=body))
        if fault in ERRORS:
            return self._error(fault)
        if fault != "lost":
            name = {"assignments": "team_id", "toggle_priority": "priority", "toggle_status": "status"}[
                command
            ]
            require(name in body, f"{name} is required")
            setattr(conversation, name, body[name])
            conversation.commands.append(command)
        if fault:
            return await self._break_off(request, fault)
        return (
            web.Response()
            if command == "toggle_priority"
            else web.json_response({"payload": {"success": True}})
        )

    async def _blob(self, request):
        raise web.HTTPFound(self.media_redirect or f"/rails/active_storage/disk/{request.match_info['id']}")

    async def _disk(self, request):
        return self._serve(request.match_info["id"])
