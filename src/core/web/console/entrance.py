"""Signing in: the only pages that need no account."""

import re
import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Form, HTTPException, Request
from starlette.responses import Response

from core.application.access import sign_in
from core.application.access.accounts import username_of
from core.web.console import access, pages
from core.web.console.headers import root_of
from core.web.console.throttle import Throttle
from core.web.context import App

router = APIRouter()

HOME = "/fila"

_T = TypeVar("_T")
_VISITOR_COOKIE = "balcao_visitor"
_PAGE = re.compile(r"/[!-\[\]-~]{1,500}")


async def guessed(request: Request, name: str, check: Callable[[], Awaitable[_T | None]]) -> _T | None:
    """Runs a check of `name`'s password under the limits on guessing."""
    throttle: Throttle = request.app.state.throttle
    return await throttle.attempt(name, request.client.host if request.client else "", check)


@router.get("/entrar")
async def form(request: Request, destino: str = "") -> Response:
    return _form(request, 200, destino)


@router.post("/entrar")
async def enter(
    request: Request,
    services: App,
    usuario: Annotated[str, Form()] = "",
    senha: Annotated[str, Form()] = "",
    destino: Annotated[str, Form()] = "",
) -> Response:
    name = username_of(usuario)
    try:
        await access.check_csrf(request, request.cookies.get(_VISITOR_COOKIE, ""))
        token = await guessed(request, name, lambda: sign_in.sign_in(services.database, name, senha))
    except HTTPException as refusal:
        return _form(request, refusal.status_code, destino, name, refusal.detail)
    if token is None:
        return _form(request, 401, destino, name, "Usuário ou senha incorretos.")
    page = destino.removeprefix(root_of(request))
    own = page != destino and _PAGE.fullmatch(page)
    response = pages.redirect(request, pages.link(request, page if own else HOME))
    access.set_cookie(request, response, access.LOGIN_COOKIE, token, sign_in.LIFETIME.total_seconds())
    return response


def _form(request: Request, status: int, destination: str, name: str = "", refusal: str = "") -> Response:
    known = request.cookies.get(_VISITOR_COOKIE, "")
    secret = known if known.isascii() and known.isalnum() else secrets.token_hex(16)
    context = {"destination": destination, "name": name, "refusal": refusal}
    response = pages.render(request, "sign_in.html", status, csrf_token=access.csrf_token(secret), **context)
    access.set_cookie(request, response, _VISITOR_COOKIE, secret, None)
    return response
