"""Counts what a process does.

Each process adds what it has counted to totals in the database. So any web process answers for all of
them, a worker needs no port, and a restart resets nothing.
"""

import asyncio
import json
from bisect import bisect_left
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeAlias, assert_never

import structlog
from sqlalchemy.exc import SQLAlchemyError

from core.adapters.llm.settings import Prices
from core.adapters.logs import log_observation
from core.domain.observations import Observation, SendEnded, TurnCrashed, TurnTaken, WebhookAnswered
from core.store import measures
from core.store.database import Database

log = structlog.get_logger(__name__)

Labels: TypeAlias = tuple[str, ...]

FLUSH_SECONDS = 5
SUM = "sum"

# After the description, the labels that follow `instance_id`. Prometheus keeps `instance` for its target.
COUNTERS = {
    "turns": ("Turns that took effect", "engine", "verdict"),
    "turns_superseded": ("Drafts discarded for a newer message or an operator's action",),
    "turn_crashes": ("Turns that raised an error, and are tried again",),
    "fallbacks": ("Turns in which the local engine stood in for the model",),
    "tokens": ("The model's tokens spent on turns", "direction"),
    "cost": ("What those tokens cost, while BALCAO_LLM_PRICES is set",),
    "handoffs": ("Conversations that a turn handed to a person", "reason"),
    "sends": ("Tries to send, by the status that they left", "channel", "status"),
    "webhooks": ("Webhook calls to a configured channel", "channel", "code"),
}
HISTOGRAMS = {
    "webhook_seconds": ("Time to acknowledge a webhook", (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)),
    "turn_seconds": ("Time to draft a turn, with the model's", (0.05, 0.25, 0.5, 1, 2, 4, 8, 20, 45)),
}


class Meter:
    def __init__(self, database: Database, prices: Prices | None = None) -> None:
        self._database, self._prices = database, prices
        self._unsaved: defaultdict[tuple[str, Labels], float] = defaultdict(float)

    def record(self, observation: Observation) -> None:
        log_observation(observation)
        instance = observation.instance
        match observation:
            case TurnTaken():
                self._record_turn(observation)
            case TurnCrashed():
                self._add("turn_crashes", instance)
            case SendEnded():
                self._add("sends", instance, observation.channel or "none", observation.status)
            case WebhookAnswered():
                self._add("webhooks", instance, observation.channel, str(observation.code))
                self._time("webhook_seconds", instance, observation.seconds)
            case _:
                assert_never(observation)

    async def flush(self) -> None:
        saving, self._unsaved = self._unsaved, defaultdict(float)
        amounts = {(name, json.dumps(labels)): amount for (name, labels), amount in saving.items()}
        try:
            if amounts:
                await self._database.write(measures.add_to_totals, amounts)
        except SQLAlchemyError as error:
            log.warning("metrics not saved yet", exc_info=error)
            for key, amount in saving.items():
                self._unsaved[key] += amount

    def _record_turn(self, turn: TurnTaken) -> None:
        if turn.superseded:
            self._add("turns_superseded", turn.instance)
        else:
            self._add("turns", turn.instance, turn.engine or "none", turn.verdict or "none")
            if turn.handoff:
                self._add("handoffs", turn.instance, turn.handoff)
        self._add("fallbacks", turn.instance, amount=turn.fallback)
        self._add("tokens", turn.instance, "input", amount=turn.input_tokens)
        self._add("tokens", turn.instance, "output", amount=turn.output_tokens)
        if self._prices:
            self._add("cost", turn.instance, amount=self._prices.cost(turn.input_tokens, turn.output_tokens))
        self._time("turn_seconds", turn.instance, turn.seconds)

    def _add(self, name: str, *labels: str, amount: float = 1) -> None:
        self._unsaved[name, labels] += amount

    def _time(self, name: str, instance: str, seconds: float) -> None:
        limits = HISTOGRAMS[name][1]
        index = bisect_left(limits, seconds)
        self._add(name, instance, str(float(limits[index])) if index < len(limits) else "+Inf")
        self._add(name, instance, SUM, amount=seconds)


@asynccontextmanager
async def metered(database: Database, prices: Prices | None = None) -> AsyncIterator[None]:
    """Logs and counts what this process does. A killed process loses its last few seconds' counts."""

    async def keep_flushing() -> None:
        while True:
            await asyncio.sleep(FLUSH_SECONDS)
            await meter.flush()

    database.observer = meter = Meter(database, prices)
    flusher = asyncio.create_task(keep_flushing())
    try:
        yield
    finally:
        flusher.cancel()
        await meter.flush()
        database.observer = None
