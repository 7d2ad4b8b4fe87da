"""A form that is sent twice is carried out once, and both requests get the same answer.

`csrf()` puts the page's token in every form. A route has nothing to do but end in `pages.redirect`.
"""

import asyncio
import hmac
from collections.abc import AsyncIterator
from hashlib import sha256
from typing import Any
from urllib.parse import parse_qsl, urlencode

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError

from core.application.services import Services
from core.domain.errors import BalcaoError, Conflict
from core.store import submissions
from core.web.console import pages
from core.web.console.access import Signed
from core.web.context import App

_PATIENCE_SECONDS = 20
_POLL_SECONDS = 0.05
_UNFINISHED = "Este pedido já foi enviado e ainda não terminou. Recarregue a página e veja se ele foi feito."


class Repeated(Exception):
    def __init__(self, response: Response) -> None:
        self.response = response


async def once(request: Request, services: App, operator: Signed) -> AsyncIterator[None]:
    if request.method != "POST" or not (await request.form()).get("envio"):
        yield
        return
    write, digest = services.database.write, await _digest(request, operator.token)
    while not await write(submissions.begin, digest):
        if answer := await _first_answer(services, digest):
            raise Repeated(_again(request, answer))
    # After a crash the work may have been done, so only a refusal lets the form be sent again.
    try:
        yield
    except (BalcaoError, HTTPException, RequestValidationError):
        await write(submissions.finish, digest, None)
        raise
    await write(submissions.finish, digest, _answer_of(request))


async def _digest(request: Request, secret: str) -> str:
    """The content counts too, since one page has many forms, and a form may be edited and sent again."""
    parts: list[object] = [request.url.path, request.url.query]
    for name, value in (await request.form()).multi_items():
        if not isinstance(value, str):
            parts.append((name, sha256(await value.read()).hexdigest()))
            await value.seek(0)
        elif value:
            parts.append((name, value))
    return hmac.new(secret.encode(), ascii(parts).encode(), "sha256").hexdigest()


async def _first_answer(services: Services, digest: str) -> dict[str, Any] | None:
    """None when the first was refused, and so did nothing."""
    # The first may be in another process, so only the database can tell.
    for _ in range(round(_PATIENCE_SECONDS / _POLL_SECONDS)):
        first = await services.database.read(submissions.find, digest)
        if first is None or first.answer:
            return first.answer if first else None
        await asyncio.sleep(_POLL_SECONDS)
    raise Conflict(_UNFINISHED)


def _answer_of(request: Request) -> dict[str, Any] | None:
    """What the request's own query held is not stored, since a search may name a customer."""
    if not hasattr(request.state, "done"):
        return None
    location, flash = request.state.done
    path, _, query = location.partition("?")
    kept = {name: None if request.query_params.get(name) == text else text for name, text in parse_qsl(query)}
    return {"path": path, "query": kept, "flash": flash}


def _again(request: Request, answer: dict[str, Any]) -> Response:
    query = urlencode({name: text or request.query_params[name] for name, text in answer["query"].items()})
    return pages.redirect(request, "?".join(filter(None, (answer["path"], query))), answer["flash"])
