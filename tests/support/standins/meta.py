"""Meta's Cloud API. A `phone` may also be a user id, such as "BR.123"."""

import hashlib
import hmac

from aiohttp import web

from tests.support.standins.gateway import (
    Delivery,
    GatewayStandin,
    Sent,
    encoded,
    length,
    require,
    require_official_file,
    seconds,
)

# Status and code. Throttling really is a 400.
ERRORS = {
    "retryable": (400, 130429),
    "permanent": (400, 131026),
    "window": (400, 131047),
    "auth": (401, 190),
    "invalid": (400, 100),
}


class MetaStandin(GatewayStandin):
    channel = "meta"
    phone_number_id = "106540352200001"
    app_secret = "segredo-do-app"
    verify_token = "token-de-verificacao"
    access_token = "token-de-acesso-meta"
    account_id, app_id = "102290129340001", "670843887430001"
    subscribed = (app_id,)  # The apps that the business account delivers to.
    blocked = False
    media_url = None  # Replaces the link that a media look-up gives.

    def _settings(self):
        names = ("phone_number_id", "app_secret", "verify_token", "access_token")
        return {name: getattr(self, name) for name in names} | {"base_url": self.url}

    def new_id(self):
        return f"wamid.HBgM{next(self._numbers):012d}=="

    def signed(self, payload, id=None):
        body = payload if isinstance(payload, bytes) else encoded(payload)
        digest = hmac.new(self.app_secret.encode(), body, hashlib.sha256).hexdigest()
        headers = {"Content-Type": "application/json", "X-Hub-Signature-256": f"sha256={digest}"}
        return Delivery(self.channel, body, headers, id=id)

    def envelope(self, field="messages", **value):
        metadata = {"display_phone_number": "554133330000", "phone_number_id": self.phone_number_id}
        change = {"field": field, "value": {"messaging_product": "whatsapp", "metadata": metadata} | value}
        return {"object": "whatsapp_business_account", "entry": [{"id": "1", "changes": [change]}]}

    def message(self, phone, kind, body, *, id=None, name=None, at=None, **more):
        id = id or self.new_id()
        sender, known_as = ("from_user_id", "user_id") if "." in phone else ("from", "wa_id")
        message = {sender: phone, "id": id, "timestamp": str(seconds(at)), "type": kind, kind: body}
        contact = {known_as: phone} | ({"profile": {"name": name}} if name else {})
        return self.signed(self.envelope(contacts=[contact], messages=[message | more]), id)

    def inbound(self, phone, text, **details):
        return self.message(phone, "text", {"body": text}, **details)

    def media_message(self, phone, kind, content, mime, caption=None, *, filename=None, **details):
        body = {"id": self._keep(content, mime), "mime_type": mime, "caption": caption, "filename": filename}
        return self.message(phone, str(kind), {key: value for key, value in body.items() if value}, **details)

    def tap(self, sent, index, **details):
        interactive = sent.raw["interactive"]
        kind = f"{interactive['type']}_reply"
        body = {"type": kind, kind: _choices(interactive)[index]}
        return self.message(sent.to, "interactive", body, context={"id": sent.id}, **details)

    def from_ad(self, phone, text, headline):
        return self.inbound(phone, text, referral={"source_type": "ad", "headline": headline})

    def quoting(self, sent, text):
        return self.inbound(sent.to, text, context={"from": "554133330000", "id": sent.id})

    def edit(self, phone, id, text, **details):
        body = {"original_message_id": id, "message": {"type": "text", "text": {"body": text}}}
        return self.message(phone, "edit", body, **details)

    def revoke(self, phone, id):
        return self.message(phone, "revoke", {"original_message_id": id})

    def placeholder(self, phone, **details):
        return self.message(phone, "unsupported", None, errors=[{"code": 131060}], **details)

    def echo(self, phone, text, *, id=None, at=None):
        """A person writing from the business's phone."""
        id = id or self.new_id()
        echo = {"from": "554133330000", "to_user_id" if "." in phone else "to": phone, "id": id}
        echo |= {"timestamp": str(seconds(at)), "type": "text", "text": {"body": text}}
        return self.signed(self.envelope("smb_message_echoes", message_echoes=[echo]), id)

    def receipt(self, sent, status="delivered", *, error="permanent"):
        update = {"id": sent.id, "status": status, "timestamp": str(seconds(None)), "recipient_id": sent.to}
        if sent.ref:
            update["biz_opaque_callback_data"] = sent.ref
        if status == "failed":
            update["errors"] = [{"code": ERRORS[error][1], "title": "Message undeliverable"}]
        return self.signed(self.envelope(statuses=[update]), sent.id)

    def preference(self, phone, value, at=None):
        """The customer stops or resumes marketing."""
        who = {"user_id" if "." in phone else "wa_id": phone}
        item = who | {"category": "marketing_messages", "value": value, "timestamp": seconds(at)}
        return self.signed(self.envelope("user_preferences", contacts=[who], user_preferences=[item]))

    def routes(self):
        return [
            web.post(f"/{{version}}/{self.phone_number_id}/messages", self._guarded(self._messages)),
            web.post(f"/{{version}}/{self.phone_number_id}/media", self._guarded(self._upload)),
            web.get(f"/{{version}}/{self.account_id}/subscribed_apps", self._guarded(self._apps)),
            web.get(f"/{{version}}/{self.account_id}/message_templates", self._guarded(self._templates)),
            web.get("/attachments/{id}", self._guarded(self._download)),
            web.get("/{version}/{id}", self._guarded(self._look_up)),
        ]

    def _authorised(self, request):
        return request.headers.get("Authorization") == f"Bearer {self.access_token}"

    def _error(self, fault):
        status, code = ERRORS[fault]
        error = {"message": f"(#{code})", "type": "OAuthException", "code": code, "fbtrace_id": "A1"}
        return web.json_response({"error": error}, status=status)

    async def _messages(self, request):
        body = await request.json()
        require(body.get("messaging_product") == "whatsapp", "messaging_product is required")
        if body.get("status") == "read":
            self.typing.append(body["message_id"])
            return web.json_response({"success": True})
        require("." not in body.get("to", ""), "a user id goes in recipient")
        sent = Sent(body.get("to") or body["recipient"], ref=body.get("biz_opaque_callback_data"), raw=body)
        part = body[body["type"]]
        if body["type"] == "text":
            sent.text = part["body"]
            require(0 < length(sent.text) <= 4096, "text is 1 to 4096 characters")
        elif body["type"] == "interactive":
            sent.text, sent.options = part["body"]["text"], _checked_options(part)
        elif body["type"] == "template":
            require(part["language"]["code"], "a template needs a language")
            sent.template = part["name"]
            given = [p for c in part.get("components", ()) if c["type"] == "body" for p in c["parameters"]]
            sent.variables = {p.get("parameter_name", str(n)): p["text"] for n, p in enumerate(given, 1)}
            self._require_variables(sent)
        elif body["type"] == "location":
            sent.pin = (part["latitude"], part["longitude"], part.get("name", ""), part.get("address", ""))
        else:
            sent.text, sent.file = part.get("caption", ""), self.files[part["id"]][0]
            require(length(sent.text) <= (0 if body["type"] == "audio" else 1024), "caption too long")
        return await self._accept(request, sent, self._accepted)

    def _accepted(self, sent):
        contacts = [{"input": sent.to, "wa_id": sent.to}]
        return web.json_response(
            {"messaging_product": "whatsapp", "contacts": contacts, "messages": [{"id": sent.id}]}
        )

    async def _upload(self, request):
        form = await request.post()
        require(form.get("messaging_product") == "whatsapp", "messaging_product is required")
        content = form["file"].file.read()
        require_official_file(content, form["type"])
        return web.json_response({"id": self._keep(content, form["type"])})

    async def _look_up(self, request):
        name = request.match_info["id"]
        if name == self.phone_number_id:
            known = {"display_phone_number": "+55 41 3333-0000", "quality_rating": "GREEN"}
            known["health_status"] = self._health()
            return web.json_response({key: known[key] for key in known if key in request.query["fields"]})
        if name not in self.files:
            return web.json_response({"error": {"code": 100, "error_subcode": 33}}, status=400)
        content, mime = self.files[name]
        url = self.media_url or f"{self.url}/attachments/{name}"
        return web.json_response({"id": name, "url": url, "mime_type": mime, "file_size": len(content)})

    def _health(self):
        status = "BLOCKED" if self.blocked else "AVAILABLE"
        account = {"entity_type": "WABA", "id": self.account_id, "can_send_message": status}
        if self.blocked:
            account["errors"] = [
                {"error_code": 141006, "error_description": "The payment method has an error."}
            ]
        return {"can_send_message": status, "entities": [account, {"entity_type": "APP", "id": self.app_id}]}

    async def _apps(self, request):
        return web.json_response(
            {"data": [{"whatsapp_business_api_data": {"id": app}} for app in self.subscribed]}
        )

    async def _templates(self, request):
        """One to a page."""
        place = int(request.query.get("after", 0))
        data = [
            {
                "name": name,
                "language": "pt_BR",
                "status": status,
                "components": [{"type": "BODY", "text": body}],
            }
            for name, (body, status) in self.templates.items()
        ]
        paging = {"cursors": {"after": str(place + 1)}} | ({"next": self.url} if data[place + 1 :] else {})
        return web.json_response({"data": data[place : place + 1], "paging": paging})

    async def _download(self, request):
        return self._serve(request.match_info["id"])


def _choices(interactive):
    action = interactive["action"]
    if interactive["type"] == "button":
        return [button["reply"] for button in action["buttons"]]
    return [row for section in action["sections"] for row in section["rows"]]


def _checked_options(interactive):
    choices = _choices(interactive)
    most, body, title, id_length = (
        (3, 1024, 20, 256) if interactive["type"] == "button" else (10, 4096, 24, 200)
    )
    require(0 < len(choices) <= most, "too many choices")
    require(0 < length(interactive["body"]["text"]) <= body, "body too long")
    require(length(interactive["action"].get("button", "")) <= 20, "label too long")
    for key, limit in (("id", id_length), ("title", title)):
        require(len({choice[key] for choice in choices}) == len(choices), f"repeated {key}")
        require(all(0 < length(choice[key]) <= limit for choice in choices), f"{key} too long")
    require(all(length(choice.get("description", "")) <= 72 for choice in choices), "description too long")
    return tuple(choice.get("description", choice["title"]) for choice in choices)
