"""The faults. Each lane repeats its own in a seeded order, so faults of different lanes overlap."""

import asyncio
import signal
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from itertools import cycle
from random import Random

from benchmarks.faults.cluster import MODEL_TIMEOUT, Process
from benchmarks.faults.disk import full_disk
from benchmarks.faults.outside import Outside, Weather
from core.adapters.jobs.manager import HEARTBEAT_SECONDS, STALLED_SECONDS

_Fault = Callable[[], Awaitable[None]]

_GATEWAY_FAULTS = ("retryable", "retryable", "retryable", "timeout", "disconnect", "proxy", "lost")
_MODEL_FAULTS = ("retryable", "server_error", "rate_limit", "garbage", "length", "disconnect", "timeout")


@dataclass
class Death:
    """`since` is when the worker died or, where it is the only one, when it was serving again."""

    numbers: list[int]  # A message of each conversation whose model call it had in hand.
    died: float
    since: float


@dataclass(frozen=True)
class Pace:
    pause: float  # Seconds between a lane's faults, on average.
    outage: float  # Seconds that a server or a hosted service is out.
    worker_down: float  # Seconds before a killed worker is started again.
    gentle_stops: bool = True


class Chaos:
    def __init__(self, outside: Outside, seed: int, pace: Pace) -> None:
        self._outside, self._cluster, self._seed, self._pace = outside, outside.cluster, seed, pace
        self._workers, self._webs = cycle(self._cluster.workers), cycle(self._cluster.webs)
        # Nothing can start while the database is away, and a supervisor would only try again.
        self._database = asyncio.Lock()
        self.deaths: list[Death] = []
        self.crashes: list[str] = []

    async def run(self, seconds: float) -> None:
        """Every fault happens at least once, and then again for as long as the traffic lasts."""
        end = time.monotonic() + seconds

        async def repeat(number: int, faults: dict[str, _Fault]) -> None:
            chance = Random(f"{self._seed}/{number}")
            for done, (name, fault) in enumerate(cycle(self._ordered(faults, chance))):
                pause = chance.uniform(0.5, 1.5) * self._pace.pause
                if done >= len(faults) and time.monotonic() + pause > end:
                    return
                await asyncio.sleep(pause)
                await fault()
                self._outside.seen.counts[name] += 1

        async with asyncio.TaskGroup() as tasks:
            for number, faults in enumerate(self._lanes()):
                tasks.create_task(repeat(number, faults))

    def _ordered(self, faults: dict[str, _Fault], chance: Random) -> list[tuple[str, _Fault]]:
        """The first stays first, so that even a short run meets it with traffic flowing."""
        first, *others = faults.items()
        return [first, *chance.sample(others, len(others))]

    def _lanes(self) -> list[dict[str, _Fault]]:
        cluster, model, gateway = self._cluster, "model_weather", "gateway_weather"
        patience = cluster.meta.settings["timeout_seconds"]
        workers: dict[str, _Fault] = {"worker killed": self._kill_worker}
        if self._pace.gentle_stops:
            workers["worker sent SIGTERM"] = self._stop_worker
        lanes = [
            workers,
            {
                "model failing": partial(self._spell, model, Weather(0, _MODEL_FAULTS, 0.25)),
                "model stalling": partial(self._spell, model, Weather(MODEL_TIMEOUT * 1.1)),
            },
            {
                "gateway failing": partial(self._spell, gateway, Weather(0, _GATEWAY_FAULTS, 0.4)),
                "gateway stalling": partial(self._spell, gateway, Weather(patience * 1.2)),
            },
        ]
        if not cluster.postgres:
            return [*lanes, {"disk full": self._fill_disk}]
        workers["worker frozen"] = self._freeze_worker
        servers = {"PostgreSQL crashed": self._crash_postgres, "disk full": self._fill_disk}
        return [*lanes, servers, {"Redis crashed": self._crash_redis}, {"web killed": self._kill_web}]

    async def _spell(self, service: str, weather: Weather) -> None:
        setattr(self._outside, service, weather)
        await asyncio.sleep(self._pace.outage)
        setattr(self._outside, service, Weather())

    async def _hit(self, worker: Process, number: signal.Signals) -> list[int]:
        """Signals it with work in hand, and names a message of each conversation that it held."""
        outside, began = self._outside, time.monotonic()

        def in_hand() -> list[int]:
            calls = (call for call in outside.seen.calls if call.worker == worker.name and call.numbers)
            return [c.numbers[0] for c in calls if c.arrived > began and c.answered > time.monotonic()]

        self._note_if_dead(worker)
        outside.slow_for = {worker.name}
        await asyncio.sleep(min(self._pace.pause, 3))
        while not in_hand() and time.monotonic() < began + MODEL_TIMEOUT - 1:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        worker.process.send_signal(number)
        outside.slow_for = set()
        return in_hand()

    async def _kill_worker(self) -> None:
        worker = next(self._workers)
        death = Death(await self._hit(worker, signal.SIGKILL), time.monotonic(), time.monotonic())
        self.deaths.append(death)
        await worker.stop(signal.SIGKILL)
        if worker.listens:
            await self._restart(worker)
            death.since = time.monotonic()
        else:
            await asyncio.sleep(self._pace.worker_down)
            await self._restart(worker)

    async def _stop_worker(self) -> None:
        worker = next(self._workers)
        await self._hit(worker, signal.SIGTERM)
        if code := await asyncio.to_thread(worker.process.wait):
            self.crashes.append(f"{worker.name} exited with {code} on SIGTERM")
        await self._restart(worker)

    async def _freeze_worker(self) -> None:
        worker = next(self._workers)
        await self._hit(worker, signal.SIGSTOP)
        await asyncio.sleep(STALLED_SECONDS + HEARTBEAT_SECONDS + 1)
        worker.process.send_signal(signal.SIGCONT)

    async def _kill_web(self) -> None:
        web = next(self._webs)
        self._note_if_dead(web)
        await web.stop(signal.SIGKILL)
        await self._restart(web)

    def _note_if_dead(self, process: Process) -> None:
        if process.has_ended:
            self.crashes.append(f"{process.name} died")

    async def _restart(self, process: Process) -> None:
        async with self._database:
            await process.start()

    async def _crash_postgres(self) -> None:
        async with self._database:
            await self._crash(self._cluster.postgres)

    async def _crash_redis(self) -> None:
        await self._crash(self._cluster.redis)

    async def _crash(self, server) -> None:
        await server.crash()
        await asyncio.sleep(self._pace.outage)
        await server.start()

    async def _fill_disk(self) -> None:
        async with self._database, full_disk(self._cluster):
            await asyncio.sleep(self._pace.outage)
