"""Outage notices, and the reply to everyone who got one. Operators use these pages too."""

from typing import Any

from fastapi import APIRouter, Response

from core.application.desk import notices, operators
from core.domain.errors import Conflict, InvalidInput
from core.domain.records import Notice
from core.store import outages, rows
from core.store.database import Tx
from core.web.console.formats import counted
from core.web.console.visit import Operating, Visit

router = APIRouter(prefix="/avisos")

DURATIONS = {"30": "30 minutos", "60": "1 hora", "120": "2 horas", "240": "4 horas", "480": "8 horas"} | {
    "1440": "1 dia",
    "4320": "3 dias",
    str(notices.MAX_MINUTES): "7 dias",
}
_MOST_CUSTOMERS = 100


@router.get("")
async def latest(visit: Operating) -> Response:
    return await _list_page(visit, typed={"minutos": "120"})


@router.post("")
async def post(visit: Operating) -> Response:
    typed = await visit.typed()
    try:
        text, examples = (
            operators.checked_text(typed.get("texto", "")),
            typed.get("exemplos", "").splitlines(),
        )
        if typed.get("minutos") not in DURATIONS:
            raise InvalidInput("Escolha por quanto tempo o aviso vale.")
        # A form that is sent twice would have each customer told twice.
        if any(notice.text == text and notice.expires_at > visit.now for notice in visit.business.notices):
            raise Conflict("Já há um aviso no ar com este texto.")
        minutes = int(typed["minutos"])
        await notices.post_notice(visit.services, visit.business.id, visit.name, text, examples, minutes)
    except (InvalidInput, Conflict) as error:
        return await _list_page(visit, typed=typed, error=error)
    return visit.done("Aviso publicado. Quem escrever sobre o problema já o recebe.", "/avisos")


@router.get("/{notice_id}")
async def one_notice(visit: Operating, notice_id: int) -> Response:
    return await _notice_page(*await _own(visit, notice_id), typed={})


@router.post("/{notice_id}/encerrar")
async def end(visit: Operating, notice_id: int) -> Response:
    visit, notice = await _own(visit, notice_id)
    await visit.services.database.write(notices.end_notice, notice.id, visit.name)
    await visit.services.catalog.refresh()
    return visit.done("Aviso encerrado. Você ainda pode responder a quem o recebeu.", f"/avisos/{notice.id}")


@router.post("/{notice_id}/resposta")
async def reply_to_all(visit: Operating, notice_id: int) -> Response:
    """Nothing is sent until the form comes back with the count that it showed."""
    visit, notice = await _own(visit, notice_id)
    typed = await visit.typed()
    resolve, count = "resolver" in typed, typed.get("confirmados", "")
    try:
        text = operators.checked_text(typed.get("texto", ""), may_be_empty=resolve)
    except InvalidInput as error:
        return await _notice_page(visit, notice, typed=typed, error=error)
    if not (count.isdecimal() and len(count) < 10):
        return await _notice_page(visit, notice, typed=typed, confirming="editar" not in typed)
    try:
        result = await notices.reply_to_all(
            visit.services, notice.id, visit.name, text, expected=int(count), resolve=resolve
        )
    except Conflict as error:
        return await _notice_page(visit, notice, typed=typed, confirming=True, error=error)
    return visit.done(_report(result), f"/avisos/{notice.id}")


def _report(result: notices.BulkResult) -> str:
    parts = (
        (result.sent, "mensagem a caminho.", "mensagens a caminho."),
        (result.held, "mensagem espera o cliente escrever.", "mensagens esperam o cliente escrever."),
        (
            result.opted_out,
            "cliente não recebeu, porque pediu para não receber avisos.",
            "clientes não receberam, porque pediram para não receber avisos.",
        ),
        (result.repeated, "cliente já tinha recebido este texto.", "clientes já tinham recebido este texto."),
        (result.resolved, "conversa resolvida.", "conversas resolvidas."),
        (result.left_open, "conversa ficou aberta.", "conversas ficaram abertas."),
    )
    return (
        " ".join(counted(*part) for part in parts if part[0]) or "Isso já tinha sido feito. Nada foi enviado."
    )


async def _own(visit: Visit, notice_id: int) -> tuple[Visit, Notice]:
    notice = await visit.services.database.read(rows.notices.get, notice_id)
    return visit.at(notice.instance), notice


def _with_counts(tx: Tx, instance: str) -> list[tuple[Notice, int]]:
    return [(notice, len(outages.tagged_sessions(tx, notice.id))) for notice in outages.latest(tx, instance)]


async def _list_page(visit: Visit, **context: Any) -> Response:
    listed = await visit.services.database.read(_with_counts, visit.business.id)
    return visit.page("admin/notices", **context, notices=listed, durations=DURATIONS)


async def _notice_page(visit: Visit, notice: Notice, **context: Any) -> Response:
    tagged = await visit.services.database.read(outages.tagged_sessions, notice.id)
    customers = await visit.services.database.read(outages.tagged_customers, tagged[-_MOST_CUSTOMERS:])
    return visit.page("admin/notice", **context, notice=notice, count=len(tagged), customers=customers)
