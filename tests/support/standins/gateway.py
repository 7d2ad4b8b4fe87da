"""The shape that the four gateways' stand-ins share."""

import itertools
import json
import re
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

import aiohttp
from aiohttp import web

from core.ports import WebhookRequest
from tests.support.standins.server import Standin, settled

OFFICIAL_TYPES = re.compile(
    r"audio/(aac|amr|mpeg|mp4|ogg)|image/(jpeg|png)|video/(mp4|3gpp)|text/plain|"
    r"application/(pdf|msword|vnd\.ms-(excel|powerpoint)|vnd\.openxmlformats-officedocument\.\w+\.\w+)"
)


@dataclass(frozen=True)
class Delivery:
    """One signed webhook call. `id` is the message's id as Balcão will store it."""

    channel: str
    body: bytes
    headers: dict
    suffix: str = ""  # After /webhooks/{instance}/{channel}, with any query.
    id: str | None = None

    def request(self, instance_id):
        path, _, query = f"/webhooks/{instance_id}/{self.channel}{self.suffix}".partition("?")
        return WebhookRequest(self.body, {k.lower(): v for k, v in self.headers.items()}, path, query)


@dataclass
class Sent:
    """A message that the gateway accepted. With `options`, `text` is only the question."""

    to: str  # The phone's digits, or the user id or LID.
    text: str = ""
    options: tuple = ()
    ref: str | None = None
    template: str | None = None
    variables: dict = field(default_factory=dict)  # A template's, by position or by name.
    pin: tuple | None = None  # Latitude, longitude, name and address.
    file: bytes | None = None
    file_url: str | None = None
    mime: str | None = None  # As the phone is told it, where the gateway decides.
    raw: dict = field(default_factory=dict, repr=False)
    id: str | None = None
    at: float = field(default_factory=time.monotonic)


class Refused(Exception):
    """The request breaks the vendor's contract."""


def require(condition, rule):
    if not condition:
        raise Refused(rule)


def require_official_file(content, mime):
    """What WhatsApp's own API takes, whichever gateway is in front of it."""
    require(OFFICIAL_TYPES.fullmatch(mime), f"{mime} is no supported type")
    require(len(content) <= (5 if mime.startswith("image/") else 100) * 2**20, "file too large")


def length(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def seconds(at):
    return int((at or datetime.now(UTC)).timestamp())


def encoded(payload):
    return json.dumps(payload, separators=(",", ":")).encode()


class GatewayStandin(Standin):
    """Faults: the first four are refused with the vendor's own error. With `timeout`, `disconnect` and
    `proxy` the message goes out and the caller is not told; with `lost` it neither goes out nor is answered.
    """

    FAULTS = ("retryable", "permanent", "window", "auth", "timeout", "disconnect", "proxy", "lost")
    channel = None
    has_echo = True

    def __init__(self, *, timeout_seconds=None):
        super().__init__()
        self.sent = []
        self.attempts = 0  # Sends that arrived, accepted or not.
        self.before_answer = None  # Called with each accepted message while its sender still waits.
        self.typing = []
        self.violations = []  # Rules of the vendor's contract that a request broke.
        self.files = {}  # Id to content and media type.
        # Name to body, such as "Oi {{1}}", and status. A send must fill in that body's variables.
        self.templates = {"retomar_conversa": ("Temos uma resposta para você.", "APPROVED")}
        self.media_redirect = None  # Where a download is sent on to, such as another stand-in.
        self._extra = {"timeout_seconds": timeout_seconds} if timeout_seconds else {}
        self._numbers = itertools.count(1)
        self._client = None

    async def __aexit__(self, *error):
        if self._client:
            await self._client.close()
        await super().__aexit__(*error)

    @property
    def settings(self):
        """This channel's section of instance.yaml."""
        return self._settings() | self._extra

    def sent_to(self, phone):
        return [sent for sent in self.sent if sent.to == phone]

    async def post(self, base_url, instance_id, delivery):
        self._client = self._client or aiohttp.ClientSession()
        url = f"{base_url}/webhooks/{instance_id}/{self.channel}{delivery.suffix}"
        async with self._client.post(url, data=delivery.body, headers=delivery.headers) as response:
            await response.read()
            return response.status

    def _require_variables(self, sent):
        body, _ = self.templates.get(sent.template, ("", None))
        require(
            sent.variables.keys() == set(re.findall(r"\{\{(\w+)\}\}", body)), "not the template's variables"
        )
        for value in sent.variables.values():
            require(value and not re.search(r"[\n\t]| {5}", value), "a variable is one line, and not empty")

    def _keep(self, content, mime):
        file_id = str(9_000_000 + next(self._numbers))
        self.files[file_id] = (content, mime)
        return file_id

    def _serve(self, file_id):
        if self.media_redirect:
            raise web.HTTPFound(self.media_redirect)
        if file_id not in self.files:
            raise web.HTTPNotFound
        content, mime = self.files[file_id]
        return web.Response(body=content, headers={"Content-Type": mime})

    def _guarded(self, handler):
        async def handle(request):
            if not self._authorised(request):
                return self._error("auth")
            try:
                return await handler(request)
            except Refused as rule:
                self.violations.append(str(rule))
                return self._error("invalid")

        return handle

    async def _accept(self, request, sent, answer, log=None):
        """Records the message and gives `answer(sent)`, unless a fault comes first."""
        self.attempts += 1
        fault = await self._fault(sent)
        if fault in ("retryable", "permanent", "window", "auth"):
            return self._error(fault)
        if fault != "lost":
            sent.id = self.new_id()
            (self.sent if log is None else log).append(sent)
            if self.before_answer:
                await settled(self.before_answer(sent))
        return await self._break_off(request, fault) if fault else answer(sent)
