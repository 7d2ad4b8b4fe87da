"""Who did what."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from core.application.access.accounts import username_of
from core.store import journal
from core.web.console import pages
from core.web.console.access import Admin
from core.web.context import App

router = APIRouter()

PAGE_SIZE = 50
ACTIONS = {
    "sign_in": "Entrou",
    "sign_in_failed": "Errou a senha",
    "sign_out": "Saiu",
    "account_add": "Criou a conta",
    "account_change": "Alterou a conta",
    "account_password": "Trocou a senha",
    "account_revoke": "Desconectou a conta",
    "account_remove": "Removeu a conta",
    "claim": "Assumiu",
    "take_over": "Assumiu no lugar do robô",
    "reply": "Respondeu",
    "transfer": "Transferiu",
    "assign": "Atribuiu",
    "wait": "Deixou aguardando",
    "correct_field": "Corrigiu os dados",
    "tag": "Pôs uma etiqueta",
    "untag": "Tirou uma etiqueta",
    "away": "Ficou ausente",
    "back": "Voltou a atender",
    "return": "Devolveu ao robô",
    "resolve": "Resolveu",
    "resend": "Reenviou",
    "dismiss_send": "Descartou o envio",
    "add_contact": "Criou o cadastro",
    "edit_contact": "Editou o cadastro",
    "export_contact": "Exportou os dados",
    "erase_contact": "Apagou os dados",
    "post_notice": "Publicou o aviso",
    "end_notice": "Encerrou o aviso",
    "bulk_reply": "Respondeu a todos",
    "purge_package": "Apagou versões do conhecimento",
    "edit_package": "Editou o conhecimento",
    "change_settings": "Mudou os ajustes",
    "review_right": "Marcou como certo",
    "review_wrong": "Marcou como errado",
    "review_reopen": "Devolveu à revisão",
    "export_fixture": "Baixou a conversa como teste",
    "export_leads": "Baixou os leads",
    "export_demands": "Baixou as demandas",
    "export_figures": "Baixou uma planilha do painel",
    "analyse_churn": "Analisou o risco de churn",
}
TARGETS = {
    "operator": "conta",
    "handoff": "atendimento",
    "message": "mensagem",
    "contact": "cliente",
    "notice": "aviso",
    "package": "pacote",
    "turn": "turno",
    "session": "conversa",
}


@router.get("/auditoria")
async def trail(
    request: Request,
    services: App,
    operator: Admin,
    quem: str = "",
    antes: Annotated[int | None, Query(gt=0, lt=2**63)] = None,
) -> Response:
    who = username_of(quem)
    runs_everything = operator.account.covers(list(services.catalog.installed))
    found = await services.database.read(
        journal.trail, operator.account.instances, who, antes, PAGE_SIZE + 1, accounts=runs_everything
    )
    context = {"lines": found[:PAGE_SIZE], "more": len(found) > PAGE_SIZE, "who": who, "before": antes}
    return pages.render(request, "admin/audit.html", **context, actions=ACTIONS, targets=TARGETS)
