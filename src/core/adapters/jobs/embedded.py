"""Runs jobs as asyncio tasks in the web process."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from itertools import count
from typing import TypeAlias

import structlog
from filelock import FileLock, Timeout
from sqlalchemy import Connection

from core.application.jobs import run_job
from core.application.services import Services
from core.application.sweep import housekeeping, sweep
from core.domain.errors import InvalidInput
from core.ports import Job, JobKind
from core.store.conversations import abandon_sends_in_flight
from core.store.database import Database

log = structlog.get_logger(__name__)

_Key: TypeAlias = tuple[JobKind, int]

DRAIN_SECONDS = 20
_SWEEP_SECONDS = 1
_HOUSEKEEPING_SWEEPS = 300
_LONGEST_TIMER = 30  # The sweeper finds what is due later.
_TIMER_SLACK = 0.002  # A timer that fires a hair early would cost a transaction.
AT_ONCE = {JobKind.TURN: 2000, JobKind.SEND: 100, JobKind.PACED: 50, JobKind.EVENT: 8, JobKind.ACTION: 20}


class EmbeddedRunner:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._running: dict[_Key, asyncio.Task[None]] = {}
        self._again: set[_Key] = set()
        self._timers: dict[_Key, asyncio.TimerHandle] = {}
        self._slots = {kind: asyncio.Semaphore(most) for kind, most in AT_ONCE.items()}
        self._draining = False

    def stage(self, connection: Connection, jobs: Sequence[Job]) -> None:
        """The rows' own due times are the durable queue."""

    def release(self, jobs: Sequence[Job]) -> None:
        now = self._services.database.clock()
        for job in jobs:
            key, delay = (job.kind, job.key), (job.at - now).total_seconds()
            if timer := self._timers.pop(key, None):
                timer.cancel()
            if delay <= 0:
                self._start(key)
            elif delay < _LONGEST_TIMER:
                self._timers[key] = asyncio.get_running_loop().call_later(
                    delay + _TIMER_SLACK, self._fire, key
                )

    async def sweep_forever(self) -> None:
        for number in count():
            try:
                for job in await sweep(self._services):
                    if (job.kind, job.key) not in self._running:
                        self._start((job.kind, job.key))
                if number % _HOUSEKEEPING_SWEEPS == 0:
                    self._services.aside(_tidy(self._services))
            except Exception:
                log.exception("sweep failed")
            await asyncio.sleep(_SWEEP_SECONDS)

    async def drain(self) -> None:
        """Lets turns in flight finish and send. What is left stays due, for the next start."""
        self._draining = True
        log.info("draining")
        loop = asyncio.get_running_loop()
        deadline = loop.time() + DRAIN_SECONDS
        while self._running and loop.time() < deadline:
            await asyncio.wait(list(self._running.values()), timeout=deadline - loop.time())
        for timer in self._timers.values():
            timer.cancel()
        self._again.clear()
        for task in self._running.values():
            task.cancel()

    def _fire(self, key: _Key) -> None:
        self._timers.pop(key, None)
        self._start(key)

    def _start(self, key: _Key) -> None:
        if key in self._running:
            self._again.add(key)
        else:
            self._running[key] = asyncio.create_task(self._run(key))

    async def _run(self, key: _Key) -> None:
        kind, row = key
        try:
            async with self._slots[kind]:
                if kind is JobKind.SEND or not self._draining:
                    await run_job(self._services, kind, row)
        except Exception:
            log.exception("job failed", kind=kind, key=row)
        finally:
            del self._running[key]
        if key in self._again:
            self._again.discard(key)
            self._start(key)


async def _tidy(services: Services) -> None:
    try:
        await housekeeping(services)
    except Exception:
        log.exception("housekeeping failed")


@contextmanager
def only_server(database: Database) -> Iterator[None]:
    file = database.engine.url.database
    try:
        held = FileLock(f"{file}.lock").acquire(blocking=False)
    except Timeout:
        raise InvalidInput(
            f"another Balcão is already running on {file}; stop it, or use PostgreSQL to run several"
        ) from None
    with held:
        yield


@asynccontextmanager
async def run_embedded(services: Services) -> AsyncIterator[None]:
    database = services.database
    with only_server(database):
        await database.write(abandon_sends_in_flight)
        database.jobs = runner = EmbeddedRunner(services)
        sweeper = asyncio.create_task(runner.sweep_forever())
        try:
            yield
        finally:
            sweeper.cancel()
            await runner.drain()
            database.jobs = None
