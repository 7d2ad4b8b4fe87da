"""Where faults become pages in Portuguese, which keep what was typed."""

from contextlib import suppress
from urllib.parse import quote

import structlog
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, RedirectResponse, Response

from core.domain.errors import BalcaoError
from core.domain.text import storable
from core.web.console import pages
from core.web.console.once import Repeated
from core.web.errors import status_of

log = structlog.get_logger(__name__)

_NOT_TYPED = ("atendimento", "envio", "modo", "sem_robo", "versao", "visto")
_FRAMEWORK_MESSAGES = {
    400: "Não conseguimos ler o que foi enviado. Pode ser grande demais.",
    404: pages.NOT_FOUND,
    405: "Este endereço só funciona a partir de um botão do console.",
    413: "O que você enviou é grande demais.",
}


def install(app: FastAPI) -> None:
    @app.exception_handler(BalcaoError)
    async def refused(request: Request, error: BalcaoError) -> Response:
        return await _page(request, status_of(error), pages.explained(error), error=error)

    @app.exception_handler(Repeated)
    async def repeated(request: Request, repeat: Repeated) -> Response:
        return repeat.response

    @app.exception_handler(HTTPException)
    async def stopped(request: Request, error: HTTPException) -> Response:
        if error.status_code == 401 and request.method == "GET" and not pages.is_scripted(request):
            wanted = quote(request.scope["path"]) + (f"?{request.url.query}" if request.url.query else "")
            return RedirectResponse(pages.link(request, "/entrar", destino=wanted), 303)
        return await _page(
            request, error.status_code, _FRAMEWORK_MESSAGES.get(error.status_code, error.detail)
        )

    @app.exception_handler(RequestValidationError)
    async def bad_request(request: Request, error: RequestValidationError) -> Response:
        places = [item["loc"] for item in error.errors()]
        if any(place[0] == "path" for place in places):
            return await _page(request, 404, pages.NOT_FOUND)
        names = ", ".join(dict.fromkeys(str(place[min(1, len(place) - 1)]) for place in places))
        return await _page(request, 422, f"Falta um valor, ou ele não é válido: {names}.")

    @app.exception_handler(SQLAlchemyError)
    async def not_stored(request: Request, error: SQLAlchemyError) -> Response:
        log.error("database failed", exc_info=error)
        return await _page(request, 500, "O banco de dados não respondeu. Tente de novo em instantes.")

    @app.exception_handler(Exception)
    async def crashed(request: Request, error: Exception) -> Response:
        return _answer(
            request, 500, "Algo deu errado do nosso lado. O erro ficou registrado no servidor.", []
        )

    @app.exception_handler(ClientDisconnect)
    async def gone(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)


async def _page(request: Request, status: int, message: str, error: BalcaoError | None = None) -> Response:
    texts: list[str] = []
    # Only our own pages' text is shown again, so that another site cannot put words on this one.
    own = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
    if request.method == "POST" and own and status not in (400, 413):
        with suppress(HTTPException, RuntimeError, ClientDisconnect):
            typed = await pages.typed_text(request)
            texts = [text for name, text in typed.items() if text.strip() and name not in _NOT_TYPED]
    return _answer(request, status, message, texts, error)


def _answer(
    request: Request, status: int, message: str, texts: list[str], error: BalcaoError | None = None
) -> Response:
    if pages.is_scripted(request):
        return JSONResponse({"detail": storable(message)}, status)
    return pages.render(
        request, "failure.html", status, code=status, message=message, texts=texts, error=error
    )
