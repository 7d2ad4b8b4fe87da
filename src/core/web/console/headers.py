"""What every request of the console goes through: it learns its address, and gets security headers."""

from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core.web.mounting import own_path, prefix

_ROOT = "balcao.console"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; media-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def root_of(request: Request) -> str:
    """Where the console is: "/console", after any prefix that the app is mounted under."""
    return str(request.scope[_ROOT])


class SecurityHeaders:
    """A route's own value for a header wins."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Noted here, since routing to the static files lengthens the scope's own prefix.
        scope[_ROOT] = quote(prefix(scope))
        caching = "max-age=86400" if own_path(scope).startswith("/static/") else "no-store"

        async def stamped(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in (*_HEADERS.items(), ("Cache-Control", caching)):
                    headers.setdefault(name, value)
            await send(message)

        await self._app(scope, receive, stamped)
