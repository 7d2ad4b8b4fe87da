"""Customers, operators, the gateway and the model: they play the plan and note what they see."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, takewhile
from random import Random
from typing import Any

import aiohttp

from benchmarks.faults import script
from benchmarks.faults.cluster import Cluster
from benchmarks.faults.scheduled import Reminder
from benchmarks.faults.script import Line
from tests.support.standins.gateway import Delivery, Sent

_WEBHOOK_SECONDS = 20


@dataclass
class Attempt:
    """A send that reached the gateway."""

    phone: str
    message_id: int
    text: str
    arrived: float
    ended: float = float("inf")
    accepted: bool = False


@dataclass
class Call:
    """A request that reached the model."""

    worker: str
    numbers: list[int]
    arrived: float
    answered: float = float("inf")


@dataclass
class Weather:
    """How a hosted service is behaving."""

    delay: float = 0
    faults: tuple[str, ...] = ()
    rate: float = 0


@dataclass
class Seen:
    acknowledged: list[Line] = field(default_factory=list)
    attempts: list[Attempt] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)  # A reply names its call's place here.
    claims: dict[str, float] = field(default_factory=dict)  # A phone to when the claim was confirmed.
    reminders: dict[str, Reminder] = field(default_factory=dict)  # By key.
    counts: Counter[str] = field(default_factory=Counter)


class Outside:
    def __init__(self, cluster: Cluster, seed: int) -> None:
        self.cluster, self.seen = cluster, Seen()
        self.model_weather, self.gateway_weather = Weather(), Weather()
        self.slow_for: set[str] = set()  # Workers whose answers are held back, to keep their hands full.
        self._chance = Random(seed)
        self._lines: dict[int, Line] = {}
        self._claims: dict[str, asyncio.Task[None]] = {}
        cluster.model.responder, cluster.meta.hook = self._think, self._receive
        cluster.model.hook = lambda _: self._fault("model", self.model_weather)

    async def play(self, conversations: Iterable[list[Line]]) -> None:
        started = time.monotonic()

        async def converse(lines: list[Line]) -> None:
            for line in lines:
                await asyncio.sleep(started + line.at - time.monotonic())
                self._lines[line.number] = line
                delivery = self.cluster.meta.inbound(line.phone, line.text, id=line.external_id)
                if line.repeat_after is not None:
                    self.seen.counts["duplicates"] += 1
                    tasks.create_task(self._post(delivery, line.repeat_after))
                await self._post(delivery)
                self.seen.acknowledged.append(line)
                if line.claim == script.ANY_TIME:
                    tasks.create_task(self._claim(line.phone, after=self._chance.uniform(0, 1)))

        async with asyncio.TaskGroup() as tasks:
            for lines in conversations:
                tasks.create_task(converse(lines))

    async def claims_made(self) -> None:
        await asyncio.gather(*self._claims.values())

    async def _post(self, delivery: Delivery, after: float = 0) -> None:
        """As a gateway does, until some web process acknowledges it."""
        await asyncio.sleep(after)
        for tries in count(1):
            web = self._chance.choice(self.cluster.webs)
            with suppress(aiohttp.ClientError, TimeoutError):
                async with asyncio.timeout(_WEBHOOK_SECONDS):
                    if await self.cluster.meta.post(web.url, script.INSTANCE, delivery) == 200:
                        return
            self.seen.counts["webhooks retried"] += 1
            await asyncio.sleep(min(0.1 * tries, 2))

    async def _claim(self, phone: str, after: float = 0) -> None:
        async def take_over() -> None:
            await asyncio.sleep(after)
            session = (await self.cluster.listed("/sessions", contact=phone))[0]
            await self.cluster.api("POST", f"/sessions/{session['id']}/takeover", {"operator": "ana"})
            self.seen.claims[phone] = time.monotonic()

        if phone not in self._claims:
            self._claims[phone] = asyncio.create_task(take_over())
        await asyncio.shield(self._claims[phone])

    async def _claimed(self, numbers: list[int], moment: str) -> bool:
        lines = [line for number in numbers if (line := self._lines[number]).claim == moment]
        if lines:
            await self._claim(lines[0].phone)
        return bool(lines)

    async def _think(self, request: dict[str, Any]) -> str:
        unanswered = list(takewhile(lambda m: m["role"] == "user", reversed(request["messages"])))
        numbers = script.numbers_in(" ".join(message["content"] for message in reversed(unanswered)))
        draft, call = len(self.seen.calls), Call(request["model"], numbers, time.monotonic())
        self.seen.calls.append(call)
        await self._claimed(numbers, script.THINKING)
        await asyncio.sleep(self._chance.uniform(0.05, 0.3))
        while call.worker in self.slow_for:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        call.answered = time.monotonic()
        return script.model_reply(draft, numbers)

    async def _receive(self, sent: Sent) -> str | None:
        if sent.template:
            return await self._receive_reminder(sent)
        attempt = Attempt(sent.to, int(sent.ref.partition(".")[0]), sent.text, sent.at)
        self.seen.attempts.append(attempt)
        claimed = await self._claimed(script.numbers_in(sent.text), script.SENDING)
        fault = "retryable" if claimed else await self._fault("gateway", self.gateway_weather)
        attempt.ended, attempt.accepted = time.monotonic(), fault not in ("retryable", "lost")
        return fault

    async def _receive_reminder(self, sent: Sent) -> str | None:
        fault = await self._fault("gateway", self.gateway_weather)
        if fault not in ("retryable", "lost"):
            self.seen.reminders[sent.variables["1"]].received.append((sent.to, sent.at))
        return fault

    async def _fault(self, service: str, weather: Weather) -> str | None:
        await asyncio.sleep(self._chance.uniform(0, weather.delay))
        if self._chance.random() >= weather.rate:
            return None
        self.seen.counts[f"{service} calls failed"] += 1
        return self._chance.choice(weather.faults)
