"""What a model server's errors mean, and the one retry that they get."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from core.adapters.gateways.http import quotable, retry_after
from core.adapters.gateways.payload import Node
from core.ports import ModelUnavailable

T = TypeVar("T")

LONGEST_WAIT = 5  # Seconds. Past it, the customer is better served by the local engine.

_NO_CREDIT = {
    "credit_balance_exhausted",
    "insufficient_quota",
    "organization_spend_limit_exceeded",
    "organization_usage_limit_exceeded",
    "project_spend_limit_exceeded",
}
_NO_MODEL = {"model_not_found", "model_deprecated", "model_decommissioned", "DeploymentNotFound"}
_PARAMETERS = {
    "temperature": "Deixe BALCAO_LLM_TEMPERATURE vazio ou use BALCAO_LLM_REASONING_EFFORT=none.",
    "reasoning_effort": "Mude BALCAO_LLM_REASONING_EFFORT ou deixe-o vazio.",
}


class Failure(ModelUnavailable):
    """`outage` is false when the server works and only this request got no usable answer."""

    def __init__(
        self,
        cause: str,
        alert: str | None = None,
        *,
        retry: bool = False,
        wait: float | None = None,
        outage: bool = True,
    ) -> None:
        super().__init__(cause, alert)
        self.retry = retry
        self.wait = wait
        self.outage = outage


@dataclass(frozen=True, slots=True)
class Service:
    """A model, and the names of the settings that lead to it."""

    model: str
    model_setting: str
    key_setting: str
    url_setting: str

    def unreadable(self) -> Failure:
        return Failure(
            "unreadable answer", f"A resposta não veio de uma API de modelos. Confira {self.url_setting}."
        )

    def failure(self, status: int, body: bytes, headers: Mapping[str, str], key: str | None) -> Failure:
        document = Node.load(body)
        error = document["error"] if document["error"].fields else document
        code, kind, param = (quotable(error[name].text, [key]) for name in ("code", "type", "param"))
        cause = f"HTTP {status} {code or kind} {param}".strip()
        if status == 402 or {code, kind} & _NO_CREDIT:
            return Failure(
                cause, f"A conta do modelo está sem crédito. Recarregue-a ou troque {self.key_setting}."
            )
        if code in _NO_MODEL or status in (404, 410) or param == "model":
            fix = f"Troque {self.model_setting} ou confira {self.url_setting}."
            return Failure(cause, f"O modelo {self.model} não existe ou foi desativado. {fix}")
        if status in (401, 403):
            return Failure(cause, f"O servidor do modelo recusou a chave. Confira {self.key_setting}.")
        if status < 400 or status == 405:
            return self.unreadable()
        if status in (400, 422):
            for name, fix in _PARAMETERS.items():
                # Not every compatible server fills in `param`.
                if name in (param or error["message"].text):
                    return Failure(cause, f"O modelo {self.model} recusou o parâmetro {name}. {fix}")
        passing = status in (408, 409, 429) or status >= 500
        retry = {"true": True, "false": False}.get(headers.get("x-should-retry", ""), passing)
        return Failure(cause, retry=retry, wait=retry_after(headers), outage=passing)


async def with_one_retry(attempt: Callable[[], Awaitable[T]]) -> T:
    try:
        return await attempt()
    except Failure as failure:
        wait = random.uniform(0.2, 0.5) if failure.wait is None else failure.wait
        if not failure.retry or wait > LONGEST_WAIT:
            raise
    await asyncio.sleep(wait)
    return await attempt()
