"""What the graph's tools do. Absence is an answer here; a failure raises."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from core.application.business.current import Business
from core.domain.text import fold
from core.knowledge.passages import readable

# The first prediction imports SHAP, but a handoff must not wait long for its score.
_CHURN_TIMEOUT = 15


class Toolbox:
    async def get_packages(self, business: Business, ids: Sequence[str]) -> dict[str, Any]:
        by_key = {fold(key): package for key, package in business.packages.items()}
        found = {by_key[fold(key)].id: readable(by_key[fold(key)]) for key in ids if fold(key) in by_key}
        missing = [key for key in ids if fold(key) not in by_key]
        if not found:
            return {"found": False, "missing": missing}
        return {"found": True, "packages": found, "missing": missing}

    async def predict_churn(self, business: Business, profile: Mapping[str, Any] | None) -> dict[str, Any]:
        if not profile or business.churn is None:
            return {"found": False}
        async with asyncio.timeout(_CHURN_TIMEOUT):
            return {"found": True, **await asyncio.to_thread(business.churn.predict_churn, profile)}
