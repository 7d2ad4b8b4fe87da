"""What an operator's buttons do. Each names the handoff that its page showed, so a stale one is refused."""

from collections.abc import Awaitable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Form, Request, Response, UploadFile

from core.application.desk import operators
from core.application.services import Services
from core.domain.errors import Conflict, InvalidInput
from core.domain.labels import named
from core.domain.messages import MediaFile
from core.domain.records import Contact, Handoff, Message, Session
from core.domain.text import storable
from core.store import accounts, rows
from core.store.database import Tx
from core.web.console import pages
from core.web.console.access import Operator, Signed
from core.web.console.desk.filters import Filtered, Tab
from core.web.context import App

router = APIRouter()

_R = TypeVar("_R", Contact, Session, Message, Handoff)
Field = Annotated[str, Form()]
Seen = Annotated[int, Form()]
Version = Annotated[str | None, Form()]


async def own(services: Services, operator: Operator, table: rows.Rows[_R], row_id: int) -> _R:
    """A row of one of the operator's instances."""
    row: _R = await services.database.read(table.get, row_id)
    operator.require(row.instance)
    return row


@router.post("/atendimentos/{handoff_id}/assumir")
async def claim(
    request: Request, services: App, operator: Signed, filters: Filtered, handoff_id: int
) -> Response:
    handoff = await own(services, operator, rows.handoffs, handoff_id)
    here = filters.link(f"/conversas/{handoff.session_id}")
    work = services.database.write(operators.claim, services.catalog, handoff.id, operator.name)
    return await then(request, work, here, filters.on(Tab.MINE).link(f"/conversas/{handoff.session_id}"))


@router.post("/atendimentos/{handoff_id}/resolver")
async def resolve(
    request: Request, services: App, operator: Signed, filters: Filtered, handoff_id: int, visto: Seen = 0
) -> Response:
    handoff = await own(services, operator, rows.handoffs, handoff_id)
    here, done = filters.link(f"/conversas/{handoff.session_id}"), f"Protocolo {handoff.protocol} resolvido."
    work = services.database.write(operators.resolve, services.catalog, handoff.id, operator.name, visto)
    return await then(request, work, here, filters.on(Tab.PENDING).link("/fila"), done)


@router.post("/atendimentos/{handoff_id}/devolver")
async def give_back(
    request: Request, services: App, operator: Signed, filters: Filtered, handoff_id: int, visto: Seen = 0
) -> Response:
    handoff = await own(services, operator, rows.handoffs, handoff_id)
    here = filters.link(f"/conversas/{handoff.session_id}")
    done = await services.database.read(_handback, operator, handoff)
    work = services.database.write(
        operators.return_to_bot, services.catalog, handoff.id, operator.name, visto
    )
    return await then(request, work, here, here, done)


def _handback(tx: Tx, operator: Operator, handoff: Handoff) -> str:
    if operator.catalog[handoff.instance].bot_answers(rows.contacts.get(tx, handoff.contact_id)):
        return "A conversa voltou para o robô."
    return "O robô não responde a este cliente: se ele escrever, volta para a fila."


@router.post("/atendimentos/{handoff_id}/transferir")
async def transfer(
    request: Request,
    services: App,
    operator: Signed,
    filters: Filtered,
    handoff_id: int,
    para: Field,
    versao: Version = None,
) -> Response:
    handoff = await own(services, operator, rows.handoffs, handoff_id)
    here = filters.link(f"/conversas/{handoff.session_id}")
    kind, _, name = storable(para).partition(":")
    work = services.database.write(_transfer, operator, handoff, kind == "pessoa", name, versao)
    return await then(
        request, work, here, here, f"Conversa transferida para {name if kind == 'pessoa' else named(name)}."
    )


def _transfer(
    tx: Tx, operator: Operator, handoff: Handoff, to_person: bool, name: str, based_on: str | None
) -> None:
    team, person = (None, name) if to_person else (name, None)
    account = accounts.named(tx, name) if to_person else None
    if not name or (to_person and not (account and account.active and account.reaches(handoff.instance))):
        raise InvalidInput("Escolha uma equipe ou uma pessoa desta empresa.")
    operators.transfer(tx, operator.catalog, handoff.id, operator.name, team, person, based_on)


@router.post("/conversas/{session_id}/assumir")
async def take_over(
    request: Request, services: App, operator: Signed, filters: Filtered, session_id: int
) -> Response:
    await own(services, operator, rows.sessions, session_id)
    try:
        handoff = await services.database.write(
            operators.take_over, services.catalog, session_id, operator.name
        )
    except Conflict as error:
        return pages.redirect(request, filters.link(f"/conversas/{session_id}"), str(error), bad=True)
    return pages.redirect(request, filters.on(Tab.MINE).link(f"/conversas/{handoff.session_id}"))


@router.post("/conversas/{session_id}/mensagens")
async def write(
    request: Request,
    services: App,
    operator: Signed,
    filters: Filtered,
    session_id: int,
    texto: Field = "",
    modo: Field = "",
    atendimento: Annotated[int | None, Form()] = None,
    arquivo: UploadFile | None = None,
) -> Response:
    """A refusal is raised, so that the text is kept: by the script, or on the failure's page."""
    await own(services, operator, rows.sessions, session_id)
    file = None
    if arquivo and arquivo.filename:
        mime = storable(arquivo.content_type or "application/octet-stream")[:200]
        file = MediaFile(arquivo.file, mime, storable(arquivo.filename)[-200:])
    if modo == "nota" and file:
        raise InvalidInput("Uma nota não leva arquivo.")
    write = services.database.write
    if modo == "nota":
        written = await write(operators.add_note, services.catalog, session_id, operator.name, texto)
    else:
        written = await write(_reply, operator, session_id, atendimento, texto, file)
    return pages.redirect(request, filters.link(f"/conversas/{written.session_id}"))


def _reply(
    tx: Tx, operator: Operator, session_id: int, handoff_id: int | None, text: str, file: MediaFile | None
) -> Message:
    """With no handoff on the page, writing takes the conversation over."""
    if handoff_id is None:
        handoff = operators.take_over(tx, operator.catalog, session_id, operator.name)
    else:
        handoff = rows.handoffs.get(tx, handoff_id)
        operator.require(handoff.instance)
    return operators.reply(tx, operator.catalog, handoff.id, operator.name, text, file)[0]


@router.post("/mensagens/{message_id}/reenviar")
async def resend(
    request: Request, services: App, operator: Signed, filters: Filtered, message_id: int
) -> Response:
    message = await own(services, operator, rows.messages, message_id)
    here = filters.link(f"/conversas/{message.session_id}")
    return await then(
        request, services.database.write(operators.resend, message.id, operator.name), here, here
    )


@router.post("/mensagens/{message_id}/descartar")
async def dismiss(
    request: Request, services: App, operator: Signed, filters: Filtered, message_id: int
) -> Response:
    message = await own(services, operator, rows.messages, message_id)
    here = filters.link(f"/conversas/{message.session_id}")
    work = services.database.write(operators.dismiss_send, message.id, operator.name)
    return await then(request, work, here, here)


async def then(request: Request, work: Awaitable[object], back: str, onward: str, done: str = "") -> Response:
    try:
        await work
    except (Conflict, InvalidInput) as error:
        return pages.redirect(request, back, str(error), bad=True)
    return pages.redirect(request, onward, done)
