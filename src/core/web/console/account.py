"""An operator's own account."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from core.application.access import accounts, sign_in
from core.domain.errors import InvalidInput
from core.store.accounts import login_counts
from core.web.console import pages
from core.web.console.access import LOGIN_COOKIE, Signed, set_cookie
from core.web.console.entrance import guessed
from core.web.context import App

router = APIRouter()

_PAGE = "/conta"
_Field = Annotated[str, Form()]


@router.get("/conta")
async def account(request: Request, services: App, operator: Signed) -> Response:
    logins = (await services.database.read(login_counts)).get(operator.account.id, 0)
    return pages.render(request, "account.html", logins=logins, min_password=sign_in.MIN_PASSWORD)


@router.post("/conta/senha")
async def change_password(
    request: Request,
    services: App,
    operator: Signed,
    senha: _Field,
    senha_nova: _Field,
    senha_repetida: _Field,
) -> Response:
    database, name = services.database, operator.name
    try:
        if not await guessed(request, name, lambda: sign_in.proven_hash(database, name, senha)):
            raise InvalidInput("A senha atual está incorreta.")
        if senha_nova != senha_repetida:
            raise InvalidInput("A nova senha e a repetição são diferentes.")
        hashed = await asyncio.to_thread(sign_in.hashed, senha_nova)
    except InvalidInput as error:
        return pages.redirect(request, pages.link(request, _PAGE), str(error), bad=True)
    await database.write(
        accounts.set_password, operator.account, name, hashed, sign_in.digest(operator.token)
    )
    return pages.redirect(
        request, pages.link(request, _PAGE), "Senha trocada. Os outros aparelhos saíram da conta."
    )


@router.post("/conta/aparelhos")
async def sign_out_elsewhere(request: Request, services: App, operator: Signed) -> Response:
    await services.database.write(
        accounts.revoke, operator.account, operator.name, sign_in.digest(operator.token)
    )
    return pages.redirect(request, pages.link(request, _PAGE), "Os outros aparelhos saíram da conta.")


@router.post("/sair")
async def sign_out(request: Request, services: App, operator: Signed) -> Response:
    await services.database.write(sign_in.sign_out, operator.name, operator.token)
    response = pages.redirect(request, pages.link(request, "/entrar"))
    set_cookie(request, response, LOGIN_COOKIE, "", 0)
    return response
