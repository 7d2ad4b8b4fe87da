"""The dashboard."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from core.domain.labels import REASONS
from core.domain.states import FAILURE_FLAGS, TURN_SUCCESS_ALARM, TURN_SUCCESS_TARGET
from core.store import figures, prospects
from core.store.figures import Figures
from core.web.console import formats, labels
from core.web.console.admin import charts
from core.web.console.admin.period import Period, shown_period
from core.web.console.visit import Managing

router = APIRouter()

_MOST_DEMANDS = 8


@router.get("/painel")
async def dashboard(visit: Managing, de: str = "", ate: str = "") -> Response:
    period, context = shown_period(visit, de, ate)
    database, instance = visit.services.database, visit.business.id
    found = await database.read(figures.measure, instance, period.edges)
    demanded = await database.read(prospects.demanded, period.scope(instance))
    prices = visit.request.app.state.settings.llm_prices
    return visit.page(
        "admin/dashboard",
        **context,
        figures=found,
        grade=grade(found.succeeded, found.judged),
        target=TURN_SUCCESS_TARGET,
        alarm=TURN_SUCCESS_ALARM,
        volume=_volume(period, found),
        success=_success(period, found),
        demands=charts.bars(demanded)[:_MOST_DEMANDS],
        demand_count=demanded.total(),
        cost=prices and prices.cost(found.input_tokens, found.output_tokens),
        has_model=visit.services.model is not None,
        **_breakdowns(found),
    )


def grade(succeeded: int, judged: int) -> str:
    """The tone of a turn success rate."""
    if not judged:
        return "quiet"
    rate = succeeded / judged
    return "good" if rate >= TURN_SUCCESS_TARGET else "warn" if rate >= TURN_SUCCESS_ALARM else "bad"


def _volume(period: Period, found: Figures) -> charts.Columns:
    stacks = [
        {tone: part.outcomes[outcome] for outcome, (_, tone) in labels.OUTCOMES.items()}
        for part in found.slices
    ]
    titles = [
        f"{title}: {formats.counted(part.outcomes.total(), 'conversa', 'conversas')}"
        for title, part in zip(period.titles, found.slices, strict=True)
    ]
    return charts.stacked(period.labels, titles, stacks)


def _success(period: Period, found: Figures) -> charts.Columns:
    stacks = [
        {grade(part.succeeded, part.judged): part.succeeded / (part.judged or 1)} for part in found.slices
    ]
    titles = [
        f"{title}: {formats.number(part.succeeded)} de {formats.counted(part.judged, 'turno', 'turnos')}"
        for title, part in zip(period.titles, found.slices, strict=True)
    ]
    return charts.stacked(period.labels, titles, stacks, top=1)


def _breakdowns(found: Figures) -> dict[str, list[charts.Bar]]:
    outcomes = {label: found.outcomes[outcome] for outcome, (label, _) in labels.OUTCOMES.items()}
    failures = Counter({flag: count for flag, count in found.flags.items() if flag in FAILURE_FLAGS})
    return {
        "outcomes": charts.bars(outcomes, dict(labels.OUTCOMES.values())),
        "reasons": _ranked(found.reasons, REASONS),
        "verdicts": _ranked(found.verdicts, labels.VERDICTS),
        "failures": _ranked(failures, labels.FLAGS),
        "senders": _ranked(found.sent, labels.AUTHORS),
        "ratings": charts.bars({f"Nota {score}": found.ratings[score] for score in range(5, 0, -1)}),
    }


def _ranked(counts: Counter[Any], names: Mapping[Any, str]) -> list[charts.Bar]:
    return charts.bars({names[key]: count for key, count in counts.most_common() if count})
