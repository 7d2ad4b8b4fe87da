"""An analyst's question about one customer's risk of leaving."""

from collections.abc import Mapping
from typing import Any

from core.agents.retencao.analyst import analyse
from core.application.services import Services
from core.ports import ChurnPredictor
from core.store import tables
from core.store.database import Tx


async def analyse_churn(
    services: Services,
    predictor: ChurnPredictor,
    instance: str | None,
    profile: Mapping[str, Any],
    question: str | None,
) -> dict[str, Any]:
    analysis = await analyse(predictor, services.model, profile, question)
    await services.database.write(_store_trace, instance, analysis.trace)
    return analysis.response


def _store_trace(tx: Tx, instance: str | None, trace: Mapping[str, Any]) -> None:
    tx.execute(tables.analyses.insert(), instance=instance, trace=trace, created_at=tx.now)
