"""Refuses a request that is too large.

Starlette's own limit answers in plain text, where the API promises JSON, and lets a route run first.
"""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.domain.messages import MAX_MEDIA_BYTES
from core.web.mounting import own_path

MAX_BODY = 4 * 2**20
_MAX_UPLOAD = MAX_MEDIA_BYTES + 2**20


class BodyLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        headers, in_console = Headers(scope=scope), own_path(scope).startswith("/console/")
        is_upload = in_console and headers.get("content-type", "").startswith("multipart/")
        left = limit = _MAX_UPLOAD if is_upload else MAX_BODY
        too_large = f"the body is over {limit // 2**20} MB"
        declared = headers.get("content-length", "")
        is_over = declared.isdecimal() and int(declared) > limit
        # A webhook's route has to count the refusal, which it meets as soon as it reads.
        if is_over and not own_path(scope).startswith("/webhooks/"):
            return await JSONResponse({"detail": too_large}, 413)(scope, receive, send)

        async def counted() -> Message:
            nonlocal left
            if is_over:
                raise HTTPException(413, too_large)
            message = await receive()
            left -= len(message.get("body", b""))
            if left < 0:
                raise HTTPException(413, too_large)
            return message

        return await self._app(scope, counted, send)
