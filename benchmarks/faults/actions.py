"""Customers of a second business confirm actions while the faults happen, and its system counts the calls."""

import asyncio
from collections import Counter
from random import Random
from typing import TYPE_CHECKING, Any

from aiohttp import web

from core.evals.fictional import Description, FictionalSystem, Route

if TYPE_CHECKING:
    from benchmarks.faults.cluster import Cluster

INSTANCE = "loja"
_DONE, _DOUBT = "Troca aberta", "Não consegui confirmar"
_TOPIC = {
    "name": "troca",
    "examples": ["quero trocar um produto"],
    "fields": [{"name": "pedido", "question": "Qual o número do pedido?", "pattern": r"\d{5}"}],
    "confirm": "Abro a troca do pedido {pedido}?",
    "call": {
        "connection": "erp",
        "method": "POST",
        "path": "/trocas",
        "json": {"pedido": "{pedido}", "telefone": "{contact.phone}"},
    },
    "answer": f"{_DONE}.",
}


class SlowSystem(FictionalSystem):
    """It acts at once and answers late, so that a kill finds calls in flight. It drops no repeat."""

    def __init__(self) -> None:
        super().__init__(Description(routes={"POST /trocas": Route(reply={"ok": True})}))

    async def answer(self, name: str, request: web.Request) -> web.Response:
        response = await super().answer(name, request)
        await asyncio.sleep(2)
        return response

    @property
    def settings(self) -> dict[str, Any]:
        own = {"connections": {"erp": {"base_url": self.url}}, "topics": [_TOPIC]}
        return {"name": "Loja Vento Norte", "segments": {"COMPRA": {"examples": ["quero comprar"]}}, **own}


async def shop(cluster: "Cluster", seed: int, customers: int, seconds: float) -> dict[str, str]:
    """What each order's customer was told after the yes, which is delivered twice and then repeated."""
    chance, told = Random(seed), {}

    async def say(order: str, message_id: str, text: str) -> str:
        body = {"contact": f"55419700{order}", "text": text, "message_id": message_id}
        while True:
            answer = await cluster.api("POST", f"/instances/{INSTANCE}/messages", body)
            if answer["replies"] or answer["state"] not in ("TRIAGE", "QUALIFYING"):
                return "\n".join(answer["replies"])
            await asyncio.sleep(0.2)

    async def converse(order: str, start: float) -> None:
        await asyncio.sleep(start)
        if "Abro a troca" in await say(order, "1", "quero trocar um produto") + await say(order, "2", order):
            told[order], _ = await asyncio.gather(say(order, "3", "sim"), say(order, "3", "sim"))
            await say(order, "4", "sim")

    await asyncio.gather(*(converse(str(10_000 + n), chance.uniform(0, seconds)) for n in range(customers)))
    return told


def outcomes(told: dict[str, str]) -> Counter[str]:
    kinds = {_DONE: "actions done", _DOUBT: "actions of unknown outcome, with a person"}
    return Counter(
        next((kinds[k] for k in kinds if k in reply), "actions not made") for reply in told.values()
    )


async def broken(cluster: "Cluster", system: SlowSystem, told: dict[str, str]) -> dict[str, list[str]]:
    calls = Counter(request.values["pedido"] for request in system.actions)
    handoffs = await cluster.listed("/handoffs", instance=INSTANCE)
    briefings = " ".join(handoff["summary"] for handoff in handoffs)
    done = [order for order, reply in told.items() if _DONE in reply]
    return {
        "No action ran twice, or without a yes": [o for o, n in calls.items() if n > 1 or o not in told],
        "Every action told as done had run": [order for order in done if not calls[order]],
        "Every other confirmed action is with a person, as unknown": [
            order
            for order in told
            if order not in done and f"(pedido: {order}): não se sabe" not in briefings
        ],
        "At least half of the actions were done": [f"only {len(done)}"] * (len(done) <= len(told) / 2),
    }
