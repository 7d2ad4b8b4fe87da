"""The dashboard. Each figure on it links to the list that it was counted from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Response

from core.domain.labels import REASONS
from core.domain.states import FAILURE_FLAGS, TURN_SUCCESS_ALARM, TURN_SUCCESS_TARGET, Flag, Verdict
from core.store import figures, prospects, service_times
from core.store.database import Tx
from core.store.scope import Scope
from core.web.console import formats, labels
from core.web.console.admin import charts, spreadsheet
from core.web.console.admin.lens import Lens, Looking

router = APIRouter(prefix="/painel")

_MOST_DEMANDS = 8
_OUTCOME_TONES = {
    name: tone
    for outcome, (_, tone) in labels.OUTCOMES.items()
    if (name := f"desfecho.{outcome or figures.STILL_OPEN}") in figures.COUNTS
}


@router.get("")
async def dashboard(lens: Looking) -> Response:
    lens = replace(lens, bar=None)
    visit, read, scope = lens.visit, lens.visit.services.database.read, lens.scope
    counts, slices = await read(figures.measure, scope, lens.period.edges)
    served = await read(_served, scope)
    demanded = await read(prospects.demanded, scope)
    prices = visit.request.app.state.settings.llm_prices
    demands = {service: lens.link("/demandas", servico=service) for service in demanded}
    return await lens.page(
        "dashboard",
        **served,
        counts=counts,
        leads=await read(prospects.lead_counts, scope),
        grade=grade(counts),
        target=TURN_SUCCESS_TARGET,
        alarm=TURN_SUCCESS_ALARM,
        volume=_volume(lens, slices),
        success=_success(lens, slices),
        demands=charts.bars([(name, n, demands[name], "main") for name, n in demanded.most_common()])[
            :_MOST_DEMANDS
        ],
        cost=prices and prices.cost(counts["entrada"], counts["saida"]),
        has_model=visit.services.model is not None,
        **_breakdowns(lens, counts, served["opened_for"]),
    )


@router.get("/operadores.{form}")
async def operators_file(lens: Looking, form: spreadsheet.Form) -> Response:
    served = await lens.visit.services.database.read(_served, lens.scope)
    lines = spreadsheet.operators(served["operators"], served["worked_on"])
    return await spreadsheet.download(lens, "operadores", form, lines)


@router.get("/equipes.{form}")
async def teams_file(lens: Looking, form: spreadsheet.Form) -> Response:
    served = await lens.visit.services.database.read(_served, lens.scope)
    return await spreadsheet.download(lens, "equipes", form, spreadsheet.teams(served["teams"]))


def _served(tx: Tx, scope: Scope) -> dict[str, Any]:
    picks, worked_on = service_times.picks(tx, scope), figures.conversations_by_operator(tx, scope)
    teams, operators = service_times.by_team(picks), service_times.by_operator(picks, worked_on)
    return {
        "overall": service_times.summary(picks),
        "teams": {name: service_times.summary(own) for name, own in teams.items()},
        "operators": {name: service_times.summary(own) for name, own in operators.items()},
        "worked_on": worked_on,
        "opened_for": Counter(case.reason for case in picks["abertos"]),
    }


def grade(counts: Counter[str]) -> str:
    """The tone of a turn success rate."""
    if not counts["turnos"]:
        return "quiet"
    rate = counts["certos"] / counts["turnos"]
    return "good" if rate >= TURN_SUCCESS_TARGET else "warn" if rate >= TURN_SUCCESS_ALARM else "bad"


def _volume(lens: Lens, slices: Sequence[Counter[str]]) -> charts.Columns:
    stacks = [{tone: part[name] for name, tone in _OUTCOME_TONES.items()} for part in slices]
    said = [formats.counted(part["conversas"], "conversa", "conversas") for part in slices]
    return charts.stacked(_columns(lens, slices, "conversas", said), stacks)


def _success(lens: Lens, slices: Sequence[Counter[str]]) -> charts.Columns:
    stacks = [{grade(part): part["certos"] / (part["turnos"] or 1)} for part in slices]
    said = [
        f"{formats.number(p['certos'])} de {formats.counted(p['turnos'], 'turno', 'turnos')}" for p in slices
    ]
    return charts.stacked(_columns(lens, slices, "turnos", said), stacks, top=1)


def _columns(
    lens: Lens, slices: Sequence[Counter[str]], name: str, said: Sequence[str]
) -> list[charts.Heading]:
    period = lens.period
    return [
        (
            label,
            f"{title}: {said[at]}",
            lens.link("/conversas", numero=name, barra=at) if slices[at][name] else "",
        )
        for at, (label, title) in enumerate(zip(period.labels, period.titles, strict=True))
    ]


def _breakdowns(lens: Lens, counts: Counter[str], reasons: Mapping[Any, int]) -> dict[str, list[charts.Bar]]:
    def bars(names: Sequence[str], *, ranked: bool = True) -> list[charts.Bar]:
        shown = sorted(filter(counts.get, names), key=lambda name: -counts[name]) if ranked else names
        return charts.bars(
            [
                (
                    labels.FIGURES[name],
                    counts[name],
                    lens.link("/conversas", numero=name),
                    _OUTCOME_TONES.get(name, "main"),
                )
                for name in shown
            ]
        )

    ranked = sorted(reasons, key=lambda reason: (-reasons[reason], reason))
    return {
        "outcomes": bars(list(_OUTCOME_TONES), ranked=False),
        "reasons": charts.bars(
            [(REASONS[r], reasons[r], lens.link("/atendimentos", motivo=r), "main") for r in ranked]
        ),
        "verdicts": bars([f"protecao.{verdict}" for verdict in Verdict]),
        "failures": bars([f"falha.{flag}" for flag in Flag if flag in FAILURE_FLAGS]),
        "senders": bars([name for name in figures.COUNTS if name.startswith("mensagens.")]),
        "ratings": bars([f"nota.{score}" for score in figures.SCORES], ranked=False),
    }
