"""The world outside: customers, Meta and the model, all on loopback."""

import asyncio
import random
import time
from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from typing import Any

from benchmarks.cost.script import QUESTIONS, Exchange, as_written_by, model_answer
from tests.support.standins.gateway import Sent
from tests.support.standins.meta import MetaStandin
from tests.support.standins.openai import OpenAIStandin

INSTANCE = "gogenetic"
PATIENCE = 180  # It only ends a hung run.


class Invalid(Exception):
    """The work was not done as scripted, so its cost means nothing."""


@dataclass(frozen=True)
class Timing:
    written: float
    acknowledged: float
    answered: float


class World:
    def __init__(self, meta: MetaStandin, model: OpenAIStandin) -> None:
        self.meta, self.model = meta, model
        self.model_seconds = 0.0
        self.model_is_answering = asyncio.Event()
        self.model_is_answering.set()
        self.model_calls = self.in_the_model = self.most_in_the_model = self.turns = 0
        self._numbers = count(1)
        self._expected: dict[str, asyncio.Future[Sent]] = {}
        model.responder, meta.before_answer = self._think, self._hear
        # Keeping every prompt would slow this process, which holds the stopwatch.
        model.requests, meta.sent = deque(maxlen=0), deque(maxlen=0)

    def new_phone(self) -> str:
        # Scattered, as real numbers are, so that an index is not only ever appended to.
        return f"554198{next(self._numbers) * 7_654_321 % 10**7:07d}"

    async def turn(self, url: str, phone: str, exchange: Exchange, written: float | None = None) -> Timing:
        written = written or time.monotonic()
        self._expected[phone] = reply = asyncio.get_running_loop().create_future()
        text = as_written_by(phone, exchange)
        delivery = self.meta.inbound(phone, text, name="Marina", id=f"wamid.{phone}.{written}")
        async with asyncio.timeout(PATIENCE):
            if (status := await self.meta.post(url, INSTANCE, delivery)) != 200:
                raise Invalid(f"a webhook got {status}")
            acknowledged = time.monotonic()
            sent = await reply
        if exchange.reply not in sent.text:
            raise Invalid(f"{exchange.said!r} was answered with {sent.text!r}")
        self.turns += 1
        return Timing(written, acknowledged, sent.at)

    async def converse(self, url: str, phones: Iterable[str], exchanges: Iterable[Exchange]) -> None:
        """Side by side. Each customer writes again as soon as they are answered."""
        script = list(exchanges)

        async def one(phone: str) -> None:
            for exchange in script:
                await self.turn(url, phone, exchange)

        await asyncio.gather(*map(one, phones))

    async def arrivals(self, url: str, rate: float, total: int) -> list[Timing]:
        """New customers at random moments, timed from when each was due, however late the answers run."""
        chance, due, turns = random.Random(total), time.monotonic(), []
        for _ in range(total):
            due += chance.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            turns.append(asyncio.create_task(self.turn(url, self.new_phone(), chance.choice(QUESTIONS), due)))
        return await asyncio.gather(*turns)

    async def _think(self, request: dict[str, Any]) -> str:
        self.model_calls += 1
        self.in_the_model += 1
        self.most_in_the_model = max(self.most_in_the_model, self.in_the_model)
        await asyncio.sleep(self.model_seconds)
        await self.model_is_answering.wait()
        self.in_the_model -= 1
        return model_answer(request)

    def _hear(self, sent: Sent) -> None:
        if reply := self._expected.pop(sent.to, None):
            reply.set_result(sent)
        else:
            self.meta.violations.append("a message was answered twice")


@asynccontextmanager
async def open_world(model_seconds: float) -> AsyncIterator[World]:
    async with MetaStandin(timeout_seconds=60) as meta, OpenAIStandin() as model:
        world = World(meta, model)
        world.model_seconds = model_seconds
        yield world
        if meta.violations:
            raise Invalid(meta.violations[0])
