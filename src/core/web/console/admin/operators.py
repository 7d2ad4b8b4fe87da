"""The accounts of the console."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response

from core.application.access import accounts, sign_in
from core.application.services import Services
from core.domain.accounts import Role
from core.domain.errors import Conflict, InvalidInput
from core.store.accounts import everyone, login_counts
from core.store.database import Tx
from core.web.console import pages
from core.web.console.access import Admin, Operator
from core.web.context import App

router = APIRouter(prefix="/operadores")

_PAGE = "/operadores"
_ALL = "*"
_Field = Annotated[str, Form()]
_Chosen = Annotated[list[str] | None, Form()]


@router.get("")
async def listed(request: Request, services: App, operator: Admin) -> Response:
    return await _page(request, services, operator)


@router.post("")
async def add(
    request: Request,
    services: App,
    operator: Admin,
    papel: Annotated[Role, Form()],
    usuario: _Field = "",
    senha: _Field = "",
    empresas: _Chosen = None,
) -> Response:
    try:
        hashed = await asyncio.to_thread(sign_in.hashed, senha)
        values = (usuario, hashed, papel, _instances(operator, empresas))
        added = await services.database.write(accounts.add, operator.account, *values)
    except (InvalidInput, Conflict) as error:
        typed = await pages.typed_text(request)
        return await _page(request, services, operator, error=error, typed=typed, chosen=empresas or [])
    return pages.redirect(request, pages.link(request, _PAGE), f"Conta de {added.username} criada.")


@router.post("/{username}")
async def change(
    request: Request,
    services: App,
    operator: Admin,
    username: str,
    papel: Annotated[Role, Form()],
    empresas: _Chosen = None,
    ativo: Annotated[bool, Form()] = False,
    senha: _Field = "",
    versao: _Field = "",
) -> Response:
    def save(tx: Tx, hashed: str | None) -> None:
        accounts.change(tx, operator.account, username, papel, _instances(operator, empresas), ativo, versao)
        if hashed:
            accounts.set_password(tx, operator.account, username, hashed)

    try:
        await services.database.write(save, await asyncio.to_thread(sign_in.hashed, senha) if senha else None)
    except (InvalidInput, Conflict) as error:
        return await _page(request, services, operator, error=error, opened=username)
    return pages.redirect(request, pages.link(request, _PAGE), "Conta salva.")


@router.post("/{username}/desconectar")
async def revoke(request: Request, services: App, operator: Admin, username: str) -> Response:
    await services.database.write(accounts.revoke, operator.account, username)
    return pages.redirect(request, pages.link(request, _PAGE), "A conta saiu de todos os aparelhos.")


@router.post("/{username}/remover")
async def remove(request: Request, services: App, operator: Admin, username: str) -> Response:
    await services.database.write(accounts.remove, operator.account, username)
    return pages.redirect(request, pages.link(request, _PAGE), "Conta removida.")


def _instances(operator: Operator, chosen: list[str] | None) -> list[str] | None:
    return None if _ALL in (chosen or []) else sorted({operator.require(name).id for name in chosen or []})


async def _page(request: Request, services: Services, operator: Operator, **refused: Any) -> Response:
    found, logins = await services.database.read(lambda tx: (everyone(tx), login_counts(tx)))
    context = {
        "accounts": [account for account in found if operator.account.covers(account.instances)],
        "logins": logins,
        "version_of": accounts.form_version,
        "opened": "",
        "chosen": operator.instances,
        "min_password": sign_in.MIN_PASSWORD,
    }
    return pages.render(request, "admin/operators.html", **context | refused)
