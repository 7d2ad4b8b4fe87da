"""A receiver of events that verifies Standard Webhooks signatures."""

import base64
import hashlib
import hmac
import json
import time
from dataclasses import dataclass

from aiohttp import web

from tests.support.standins.server import Standin

STATUSES = {"retryable": 503, "missing": 404, "permanent": 410, "auth": 401, "redirect": 307}


@dataclass(frozen=True)
class Event:
    id: str
    body: dict


class CrmStandin(Standin):
    FAULTS = (*STATUSES, "timeout", "disconnect", "proxy")
    secret = "whsec_" + base64.b64encode(b"segredo-do-crm-de-teste!").decode()

    def __init__(self):
        super().__init__()
        self.events = []  # Accepted, repeats included.
        self.attempts = 0
        self.bad_signatures = 0

    @property
    def settings(self):
        """One entry of `events` in instance.yaml."""
        return {"url": f"{self.url}/events", "secret": self.secret}

    def routes(self):
        return [web.post("/events", self._receive)]

    async def _receive(self, request):
        self.attempts += 1
        body = await request.read()
        event_id, stamp = request.headers["webhook-id"], request.headers["webhook-timestamp"]
        key = base64.b64decode(self.secret.removeprefix("whsec_"))
        digest = hmac.new(key, f"{event_id}.{stamp}.".encode() + body, hashlib.sha256).digest()
        signatures = request.headers["webhook-signature"].split()
        if f"v1,{base64.b64encode(digest).decode()}" not in signatures or abs(time.time() - int(stamp)) > 300:
            self.bad_signatures += 1
            return web.Response(status=401)
        event = Event(event_id, json.loads(body))
        fault = await self._fault(event)
        if fault in STATUSES:
            return web.Response(status=STATUSES[fault], headers={"Location": "/events", "Retry-After": "7"})
        if fault:
            return await self._break_off(request, fault)
        self.events.append(event)
        return web.Response(status=204)
