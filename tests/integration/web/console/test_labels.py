"""Every code name has a Portuguese one, and none reaches a screen."""

import re
from pathlib import Path

import pytest

import core
from core.agents.decisions import _FLAWS
from core.application.business.editing import LIVE_SETTINGS
from core.application.desk import operators
from core.application.turn.draft import GAVE_UP
from core.domain import states
from core.domain.accounts import Role
from core.domain.actions import Action
from core.domain.channels import Channels
from core.domain.labels import INTENTS, REASONS, named
from core.domain.messages import Author, Status
from core.domain.records import LeadStatus
from core.store import figures, service_times
from core.web.console import labels
from tests.support.console import hidden, text_of


def in_source(pattern, folder="", files="*.py"):
    paths = (Path(core.__file__).parent / folder).rglob(files)
    found = {name for path in paths for name in re.findall(pattern, path.read_text("utf-8"))}
    assert len(found) > 5, pattern
    return found


POLICIES = in_source(
    r"(?<=[\s\[])(?!turn\.)[a-z_]+\.([a-z_]+)[,\])]", "application/turn/policies", "order.py"
)
AUDITED = in_source(r'(?:audit|_note)[(,][^"\n]*"([a-z_]+)"') | in_source(
    r'"(account_[a-z]+)"', "application"
)
TABLES = {
    "REASONS": (REASONS, states.HandoffReason),
    "INTENTS": (INTENTS, states.Intent),
    "OUTCOMES": (labels.OUTCOMES, states.Outcome),
    "HANDOFFS": (labels.HANDOFFS, states.HandoffStatus),
    "CALLS": (labels.CALLS, states.Alert),
    "STATES": (labels.STATES, states.SessionState),
    "FLAGS": (labels.FLAGS, states.Flag),
    "VERDICTS": (labels.VERDICTS, states.Verdict),
    "AGENTS": (labels.AGENTS, states.AgentName),
    "ENGINES": (labels.ENGINES, states.Engine),
    "LEADS": (labels.LEADS, LeadStatus),
    "STATUSES": (labels.STATUSES, set(Status) - {Status.WAITING, Status.RECEIVED}),  # A customer's have none.
    "AUTHORS": (labels.AUTHORS, Author),
    "ROLES": (labels.ROLES, Role),
    "ACTIONS": (labels.ACTIONS, Action),
    "CHANNELS": (labels.CHANNELS, Channels.model_fields),
    "SETTINGS": (labels.SETTINGS, LIVE_SETTINGS),
    "FIGURES": (labels.FIGURES, figures.COUNTS),
    "PICKS": (labels.PICKS, service_times.PICKS),
    "POLICIES": (labels.POLICIES, {*POLICIES, GAVE_UP}),
    "AUDITED": (labels.AUDITED, AUDITED),
    "MODEL_FAILURES": (labels.MODEL_FAILURES, {*_FLAWS, *in_source(r'Failure\("([a-z ]+)"', "adapters/llm")}),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_code_name_has_a_label(name):
    table, codes = TABLES[name]
    assert not set(codes) - set(table), f"add them to {name}"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("retencao", "Retenção"),
        ("pos_venda", "Pós venda"),
        ("FROTA", "Frota"),
        ("numero_do_cpf", "Número do CPF"),
        ("plantão", "Plantão"),
        ("Loja da Sé", "Loja da Sé"),
    ],
)
def test_a_businesss_own_name_is_written_as_people_would(name, shown):
    assert named(name) == shown


async def test_no_screen_shows_a_code_name(desk, admin):
    await desk.say("quero falar com um atendente")
    await desk.act(operators.transfer, (await desk.handoff()).id, "chefe", "retencao")
    await desk.say("vocês aceitam criptomoeda?")
    for text in ("preciso revisar os caminhões da empresa", "12", "pesados"):
        await desk.say(text, phone="5541977776666")
    for text in ("quero falar com um atendente", "vão demorar?"):
        await admin.post("/console/simulador", {"texto": text})
        await desk.wait(seconds=8)
    version = hidden(await admin.get("/console/ajustes"), "versao", 'id="horario"')
    await admin.post("/console/ajustes/horario", {"versao": version, "mon": "8h às 18h"})
    await admin.get("/console/painel/leads.csv")
    lists = [f"painel/{name}" for name in ("conversas", "atendimentos", "leads")]
    others = (
        "fila",
        "conversas/1",
        "contatos/1",
        "contatos/2",
        "simulador",
        "revisao",
        "ajustes",
        "auditoria",
    )
    for path in ("painel", *lists, *others):
        page = await admin.get(f"/console/{path}")
        shown = re.sub(r"Pacotes à mão: [^.]*", "", text_of(page))  # The business names its packages.
        assert page.status_code == 200
        assert not re.findall(r"\b[a-zA-Z]+_\w+|retencao|seguiu em|\d{4}-\d\d-\d\d", shown), path
