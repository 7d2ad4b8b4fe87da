"""A business's own system, over HTTP."""

from typing import Any

import aiohttp
from yarl import URL

from core.adapters.gateways.http import exchange
from core.domain.calls import Connection, Request
from core.domain.messages import Remedy
from core.ports import CallFailed, Finding, SendFailed

SECONDS = 10
MAX_RESPONSE = 1024 * 1024


class HttpSystem:
    def __init__(self, name: str, connection: Connection, http: aiohttp.ClientSession) -> None:
        self._name, self._connection, self._http = name, connection, http
        self.timeout: float = SECONDS

    async def call(self, request: Request) -> tuple[int, bytes]:
        if self._connection.base_url is None:
            raise CallFailed(f"{self._name}: a conexão não tem endereço.", unknown=False)
        headers = {name.lower(): value.get_secret_value() for name, value in self._connection.headers.items()}
        headers = {"accept": "application/json", **headers}
        headers |= {"Idempotency-Key": request.key} if request.key else {}
        # The client repeats a PUT or a DELETE that fails on a connection which it kept open.
        once: dict[str, Any] = {"middlewares": (_never_again(),)} if request.key else {}
        url = URL(str(URL(self._connection.base_url)).rstrip("/") + request.path, encoded=True)
        try:
            reply = await exchange(
                self._http,
                self._name,
                request.method,
                url.with_query(request.query),
                timeout=self.timeout,
                limit=MAX_RESPONSE,
                headers=headers,
                json=request.body,
                **once,
            )
        except SendFailed as failure:
            raise CallFailed(str(failure), unknown=failure.remedy is Remedy.UNKNOWN) from None
        return reply.status, reply.body

    async def check(self) -> Finding:
        where, path = f"connections.{self._name}", self._connection.check
        if self._connection.base_url is None:
            return Finding(
                "warning", "has no address, so its errands go to a person", f"set {where}.base_url"
            )
        try:
            status, _ = await self.call(Request("GET", path or "/"))
        except CallFailed as failure:
            return Finding("error", f"does not answer ({failure})", f"check {where}.base_url and the system")
        if status == 401 or (path and status == 403):
            return Finding("error", f"refuses the credentials (HTTP {status})", f"check {where}.headers")
        if status >= 500 or (path and status >= 300):
            return Finding(
                "error", f"answers HTTP {status} at {path or '/'}", f"check {where} and the system"
            )
        url = URL(self._connection.base_url)
        if url.scheme == "http" and self._connection.headers and url.host not in ("127.0.0.1", "localhost"):
            return Finding("warning", "answers, but its credentials travel unencrypted", "use https://")
        untried = f"; set {where}.check to a path that tries the credentials"
        return Finding("ok", "answers" + ("" if path else untried))


def _never_again() -> aiohttp.ClientMiddlewareType:
    tried = False

    async def once(request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        nonlocal tried
        if tried:
            raise aiohttp.ClientError
        tried = True
        return await send(request)

    return once
