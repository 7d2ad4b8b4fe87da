"""Refuses a request that lacks the token or is too large, before anything reads its body."""

from hmac import compare_digest

from pydantic import SecretStr
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.domain.messages import MAX_MEDIA_BYTES

MAX_BODY = 4 * 2**20
_MAX_UPLOAD = MAX_MEDIA_BYTES + 2**20
_BEHIND_THE_TOKEN = ("/api/", "/metrics")


class Gate:
    def __init__(self, app: ASGIApp, token: SecretStr | None) -> None:
        self._app = app
        self._token = token and token.get_secret_value().encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers, path = Headers(scope=scope), scope["path"]
        if path.startswith(_BEHIND_THE_TOKEN) and not self._admits(headers.get("authorization", "")):
            why = (
                "send 'Authorization: Bearer <token>'"
                if self._token
                else "set BALCAO_API_TOKEN to use the API"
            )
            refusal = JSONResponse({"detail": why}, 401, {"WWW-Authenticate": "Bearer"})
            return await refusal(scope, receive, send)
        is_upload = path.startswith("/console/") and headers.get("content-type", "").startswith("multipart/")
        left = limit = _MAX_UPLOAD if is_upload else MAX_BODY
        too_large = f"the body is over {limit // 2**20} MB"
        declared = headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limit:
            return await JSONResponse({"detail": too_large}, 413)(scope, receive, send)

        async def counted() -> Message:
            nonlocal left
            message = await receive()
            left -= len(message.get("body", b""))
            if left < 0:
                raise HTTPException(413, too_large)
            return message

        return await self._app(scope, counted, send)

    def _admits(self, authorization: str) -> bool:
        scheme, _, token = authorization.partition(" ")
        if not self._token or scheme.lower() != "bearer":
            return False
        return compare_digest(token.strip().encode("latin-1"), self._token)
