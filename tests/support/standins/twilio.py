"""Twilio's messaging API. Its calls are signed by Twilio's own library.

The signature covers the address, so give the stand-in the server's BALCAO_PUBLIC_URL as `public_url`.
`post` signs for the instance that it is given.
"""

import base64
import json
from dataclasses import replace
from urllib.parse import parse_qsl, urlencode, urlsplit

from aiohttp import web
from twilio.request_validator import RequestValidator

from tests.support.standins.gateway import Delivery, GatewayStandin, Sent, length, require

ERRORS = {
    "retryable": (429, 20429),
    "permanent": (400, 21211),
    "window": (400, 63016),
    "auth": (401, 20003),
    "invalid": (400, 21617),
    "daily_limit": (429, 63038),
    "locked": (400, 63051),
}


def address(phone):
    return f"whatsapp:{phone}" if "." in phone else f"whatsapp:+{phone}"


class TwilioStandin(GatewayStandin):
    channel = "twilio"
    has_echo = False
    account_sid = "AC" + "0" * 31 + "1"
    auth_token = "token-da-twilio"
    sender = "whatsapp:+554133330000"

    def __init__(self, *, public_url="https://bot.example.com", instance_id="loja", **options):
        super().__init__(**options)
        self.public_url = public_url
        self.instance_id = instance_id

    def _settings(self):
        return {
            "account_sid": self.account_sid,
            "auth_token": self.auth_token,
            "from": self.sender,
            "base_url": self.url,
        }

    def new_id(self):
        return f"SM{next(self._numbers):032x}"

    def _signature(self, instance_id, suffix, body):
        url = f"{self.public_url}/webhooks/{instance_id}/twilio{suffix}"
        fields = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
        return RequestValidator(self.auth_token).compute_signature(url, fields)

    def signed(self, fields, id=None, suffix=""):
        body = fields if isinstance(fields, bytes) else urlencode(fields, errors="replace").encode()
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        headers["X-Twilio-Signature"] = self._signature(self.instance_id, suffix, body)
        return Delivery(self.channel, body, headers, suffix, id)

    async def post(self, base_url, instance_id, delivery):
        # A delivery that a test has tampered with keeps its wrong signature.
        given = delivery.headers.get("X-Twilio-Signature")
        if instance_id != self.instance_id and given == self._signature(
            self.instance_id, delivery.suffix, delivery.body
        ):
            signature = self._signature(instance_id, delivery.suffix, delivery.body)
            delivery = replace(delivery, headers=delivery.headers | {"X-Twilio-Signature": signature})
        return await super().post(base_url, instance_id, delivery)

    def inbound(self, phone, text, *, id=None, name=None, at=None, **more):
        """`at` is dropped: Twilio does not say when the customer wrote."""
        id = id or self.new_id()
        fields = {"MessageSid": id, "AccountSid": self.account_sid, "SmsStatus": "received", "NumMedia": "0"}
        fields |= {"From": address(phone), "To": self.sender, "Body": text, "ProfileName": name or ""}
        return self.signed(fields | more, id)

    def media_message(self, phone, kind, content, mime, caption=None, *, filename=None, **details):
        file_id = self._keep(content, mime)
        url = f"{self.url}/2010-04-01/Accounts/{self.account_sid}/Messages/MM1/Media/{file_id}"
        media = {"NumMedia": "1", "MediaUrl0": url, "MediaContentType0": mime, "MessageType": str(kind)}
        return self.inbound(phone, caption or "", **media, **details)

    def tap(self, sent, index, **details):
        title, item = sent.options[index], f"item{index}"
        details["OriginalRepliedMessageSid"] = sent.id
        if len(sent.options) <= 3:
            return self.inbound(sent.to, title, ButtonText=title, ButtonPayload=item, **details)
        return self.inbound(sent.to, item, ListTitle=title, ListId=item, **details)

    def from_ad(self, phone, text, headline):
        return self.inbound(phone, text, ReferralSourceType="ad", ReferralHeadline=headline)

    def quoting(self, sent, text):
        return self.inbound(sent.to, text, OriginalRepliedMessageSid=sent.id)

    def echo(self, phone, text, **details):
        raise NotImplementedError("Twilio does not report what a person sends; check has_echo")

    def receipt(self, sent, status="delivered", *, error="permanent"):
        fields = {
            "MessageSid": sent.id,
            "AccountSid": self.account_sid,
            "From": self.sender,
            "To": address(sent.to),
        }
        fields |= {"MessageStatus": status, "SmsStatus": status}
        if status == "failed":
            fields["ErrorCode"] = {"retryable": 63018, "permanent": 63003}.get(error) or ERRORS[error][1]
        return self.signed(
            fields, sent.id, "/status" + (f"?{urlencode({'ref': sent.ref})}" if sent.ref else "")
        )

    def routes(self):
        account = f"/2010-04-01/Accounts/{self.account_sid}"
        return [
            web.post(f"{account}/Messages.json", self._guarded(self._message)),
            web.get(account + "/Messages/{sid}/Media/{id}", self._guarded(self._media)),
            web.get(f"{account}.json", self._guarded(self._account)),
            web.get("/v1/Content/{sid}{approval:(/ApprovalRequests)?}", self._guarded(self._content)),
            web.post("/v2/Indicators/Typing.json", self._guarded(self._indicator)),
        ]

    def _authorised(self, request):
        login = base64.b64encode(f"{self.account_sid}:{self.auth_token}".encode()).decode()
        return request.headers.get("Authorization") == f"Basic {login}"

    def _error(self, fault):
        status, code = ERRORS[fault]
        return web.json_response({"code": code, "message": f"Error {code}", "status": status}, status=status)

    async def _message(self, request):
        form = dict(await request.post())
        require(form.get("From") == self.sender and form["To"].startswith("whatsapp:"), "From and To")
        require(length(form.get("Body", "")) <= 1600, "Body is at most 1600 characters")
        require(bool(form.get("Body") or form.get("MediaUrl")) != ("ContentSid" in form), "a body or content")
        callback = urlsplit(form.get("StatusCallback", ""))
        require("_" not in callback.netloc, "no underscore in the callback's host")
        to = form["To"].removeprefix("whatsapp:").removeprefix("+")
        ref = dict(parse_qsl(callback.query)).get("ref")
        sent = Sent(to, form.get("Body", ""), ref=ref, file_url=form.get("MediaUrl"), raw=form)
        if action := form.get("PersistentAction"):
            require(action.startswith("geo:") and sent.text, "a location is geo:, with its name as the body")
            point, _, label = action.removeprefix("geo:").partition("|")
            sent.pin, sent.text = (*map(float, point.split(",")), sent.text, label), ""
        if form.get("ContentSid") in self.templates:
            sent.template, sent.variables = form["ContentSid"], json.loads(form.get("ContentVariables", "{}"))
            self._require_variables(sent)
        elif variables := list(json.loads(form.get("ContentVariables", "{}")).values()):
            sent.text, sent.options = variables[0], tuple(variables[1:])
        else:
            sent.template = form.get("ContentSid")
        return await self._accept(
            request, sent, lambda s: web.json_response({"sid": s.id, "status": "queued"}, status=201)
        )

    async def _media(self, request):
        return self._serve(request.match_info["id"])

    async def _account(self, request):
        return web.json_response({"sid": self.account_sid, "status": "active"})

    async def _content(self, request):
        if request.match_info["sid"] not in self.templates:
            return web.json_response({"code": 20404, "status": 404}, status=404)
        body, status = self.templates[request.match_info["sid"]]
        if request.match_info["approval"]:
            return web.json_response({"whatsapp": {"status": status.lower()}})
        return web.json_response({"types": {"twilio/text": {"body": body}}})

    async def _indicator(self, request):
        self.typing.append((await request.post())["messageId"])
        return web.json_response({"success": True})
