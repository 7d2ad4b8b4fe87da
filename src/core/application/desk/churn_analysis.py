"""An analyst's question about one customer's risk of leaving."""

from collections.abc import Mapping
from typing import Any

from core.agents.retencao.analyst import analyse
from core.application.services import Services
from core.ports import ChurnPredictor
from core.store import conversations, rows
from core.store.database import Tx


async def analyse_churn(
    services: Services,
    predictor: ChurnPredictor,
    instance: str | None,
    profile: Mapping[str, Any],
    question: str | None,
    contact_id: int | None = None,
) -> dict[str, Any]:
    """With `contact_id`, the trace is exported and erased with that customer."""
    analysis = await analyse(predictor, services.model, profile, question)
    await services.database.write(_store_trace, instance, contact_id, analysis.trace)
    return analysis.response


def _store_trace(tx: Tx, instance: str | None, contact_id: int | None, trace: Mapping[str, Any]) -> None:
    if contact_id and not rows.contacts.find(tx, contact_id, lock=True):
        return  # Erased while the model was writing.
    conversations.add_analysis(tx, instance=instance, contact_id=contact_id, trace=trace)
