"""How a route answers: `render` a page, `redirect` with a flash message, or `download` a file.

A template extends base.html, whose first comment lists its blocks. It is given `operator`, `catalog`, `now`,
`request`, `demo`, `typed`, `csrf()`, `version(of)`, `icon(name)`, `link(path, **query)` and
the filters in formats.py.
An address starts with `root` or comes from `link`, since the app may be mounted under a prefix. The
content security policy forbids inline styles and scripts: draw with classes, SVG attributes or <progress>.
"""

import hmac
from collections.abc import AsyncIterator
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlencode
from uuid import uuid4

import jinja2
from fastapi import Request
from markupsafe import Markup
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response, StreamingResponse

from core.domain.errors import BalcaoError, NotFound, Stale
from core.domain.labels import INTENTS, KINDS, REASONS, described, pointed_at
from core.domain.text import shorten, storable
from core.tables import brazilian
from core.web.console import access, formats, labels
from core.web.console.headers import root_of
from core.web.console.rich_text import rich
from core.web.errors import status_of

STATIC = Path(__file__).parent / "static"
NOT_FOUND = "Não encontramos o que você procura. Pode ter sido apagado, ou ser de outra empresa."

_FLASH_COOKIE = "balcao_flash"
_VERSION = sha256(b"".join(path.read_bytes() for path in sorted(STATIC.glob("*.*")))).hexdigest()[:8]


def link(request: Request, path: str, /, **query: object) -> str:
    """The address of one of the console's pages, with a query less its empty values."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return root_of(request) + (f"{path}?{urlencode(given)}" if given else path)


@jinja2.pass_context
def _static(context: jinja2.runtime.Context, name: str) -> str:
    return link(context["request"], f"/static/{name}", v=_VERSION)


@jinja2.pass_context
def _icon(context: jinja2.runtime.Context, name: str) -> Markup:
    markup = Markup('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>')
    return markup.format(_static(context, "icons.svg"), name)


@jinja2.pass_context
def _csrf(context: jinja2.runtime.Context) -> Markup:
    return _hidden("csrf", context["csrf_token"]) + _hidden("envio", context["submission"])


def _hidden(name: str, value: object) -> Markup:
    return Markup('<input type="hidden" name="{}" value="{}">').format(name, value)


templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters.update(formats.FILTERS, shorten=shorten, rich=rich, date=brazilian.day)
templates.globals.update(static=_static, icon=_icon, csrf=_csrf, described=described, labels=labels)
templates.globals.update(pointed_at=pointed_at)
templates.globals.update(version=partial(_hidden, "versao"))
templates.globals.update(REASONS=REASONS, INTENTS=INTENTS, KINDS=KINDS)


def render(request: Request, template: str, status: int = 200, /, **context: Any) -> Response:
    """An `error` is shown on top, and sets the status. Give the form's text back in `typed`."""
    error: BalcaoError | None = context.pop("error", None)
    operator: access.Operator | None = getattr(request.state, "operator", None)
    services = request.app.state.services
    common = {
        "request": request,
        "root": root_of(request),
        "link": partial(link, request),
        "operator": operator,
        "catalog": services.catalog,
        "now": services.database.clock(),
        "demo": request.app.state.demo,
        "csrf_token": access.csrf_token(operator.token) if operator else "",
        # A live update keeps its page's token, or every form would look changed.
        "submission": request.headers.get("x-submission") or uuid4().hex,
        "was_refused": request.method == "POST" and (error is not None or status >= 400),
        "current_version": error.version if isinstance(error, Stale) else "",
        "flash": None if is_scripted(request) else _flash(request),
        "error": error and explained(error),
        "typed": {},
    }
    page = templates.get_template(template).render(common | context)
    response = HTMLResponse(storable(page), status_of(error) if error else status)
    if common["flash"]:
        access.set_cookie(request, response, _FLASH_COOKIE, "", 0)
    return response


def redirect(request: Request, path: str, flash: str = "", *, bad: bool = False) -> Response:
    """After a POST, to an address from `link`. The next page shows `flash` once.

    `bad` says that nothing was done. Otherwise `flash` is stored for a day, so it must quote no customer.
    """
    if not bad:
        request.state.done = (path, flash)
    response = JSONResponse({"location": path}) if is_scripted(request) else RedirectResponse(path, 303)
    if flash:
        text = quote(f"{'bad' if bad else ''} {storable(shorten(flash, 300))}", safe="")
        access.set_cookie(request, response, _FLASH_COOKIE, f"{_seal(request, text)}.{text}", 60)
    return response


def download(
    name: str, content: bytes | str | AsyncIterator[bytes], mime: str = "application/json"
) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    headers = {"Content-Disposition": disposition}
    if isinstance(content, bytes | str):
        return Response(content, headers=headers, media_type=mime)
    return StreamingResponse(content, headers=headers, media_type=mime)


async def typed_text(request: Request) -> dict[str, str]:
    """The form's text, less its secrets."""
    return {
        name: storable(value)
        for name, value in (await request.form()).items()
        if isinstance(value, str) and name != "csrf" and not name.startswith("senha")
    }


def explained(error: BalcaoError) -> str:
    # Its own message is for programmers, and would tell a missing row from another instance's.
    return NOT_FOUND if isinstance(error, NotFound) else str(error)


def is_scripted(request: Request) -> bool:
    """Sent by our own script, which wants a fragment or an error's text rather than a whole page."""
    return "x-csrf-token" in request.headers


def _seal(request: Request, text: str) -> str:
    return access.csrf_token(request.cookies.get(access.LOGIN_COOKIE, "") + text)[:16]


def _flash(request: Request) -> list[str] | None:
    """Its tone and its text."""
    seal, _, text = request.cookies.get(_FLASH_COOKIE, "").partition(".")
    ours = text and hmac.compare_digest(seal.encode(), _seal(request, text).encode())
    return unquote(text).split(" ", 1) if ours else None
