"""Runs jobs through Procrastinate, shared between any number of processes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import sqlalchemy as sa
import structlog
from procrastinate import App, JobContext, PsycopgConnector
from psycopg import AsyncConnection
from psycopg.conninfo import make_conninfo
from psycopg_pool import AsyncConnectionPool

from core.adapters.jobs.deferral import TASK, DeferredJobs, Errand, defer_orphans, errand
from core.adapters.jobs.embedded import AT_ONCE, DRAIN_SECONDS
from core.adapters.jobs.manager import HEARTBEAT_SECONDS, PatientManager
from core.application.jobs import run_job
from core.application.services import Services
from core.application.sweep import housekeeping, sweep
from core.ports import JobKind
from core.store.postgres import CLIENT_OPTIONS, session_settings

log = structlog.get_logger(__name__)

_SWEEP_SECONDS = 1
_FORGET_WORKER_SECONDS = 3600


@dataclass(frozen=True)
class _Lane:
    poll_seconds: float
    listens: bool


# Each kind has its own queue and slots, so a dead receiver or gateway cannot take those of turns.
_LANES = {
    # Nothing announces the end of a quiet period or of a lock, so listening would only add empty fetches.
    JobKind.TURN: _Lane(0.1, listens=False),
    JobKind.SEND: _Lane(0.5, listens=True),
    JobKind.PACED: _Lane(0.5, listens=False),
    JobKind.EVENT: _Lane(1, listens=True),
    JobKind.ACTION: _Lane(0.5, listens=False),
}


class _Tasks:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._errands = 0

    async def advance(self, context: JobContext, key: int) -> None:
        kind = JobKind(context.job.queue)
        try:
            await (self._turn(key) if kind is JobKind.TURN else run_job(self._services, kind, key))
        except Exception:
            # The row is still due, so the sweep gives it another job.
            log.exception("job failed", kind=kind, key=key)

    async def tidy(self, timestamp: int) -> None:
        try:
            await housekeeping(self._services)
        except Exception:
            log.exception("housekeeping failed")

    async def _turn(self, contact_id: int) -> None:
        offer = Errand(contact_id)
        errand.set(offer if self._errands < AT_ONCE[JobKind.SEND] else None)
        await run_job(self._services, JobKind.TURN, contact_id)
        errand.set(None)
        if offer.taken:
            self._errands += 1
            try:
                await run_job(self._services, JobKind.SEND, contact_id)
            finally:
                self._errands -= 1


@asynccontextmanager
async def run_distributed(services: Services, *, worker: bool) -> AsyncIterator[None]:
    database = services.database
    database.jobs = DeferredJobs(database.clock)
    try:
        async with _working(services) if worker else _repeating((services.catalog.refresh, _SWEEP_SECONDS)):
            yield
    finally:
        database.jobs = None


@asynccontextmanager
async def _working(services: Services) -> AsyncIterator[None]:
    app, tasks = App(connector=PsycopgConnector()), _Tasks(services)
    app.job_manager = manager = PatientManager(app.connector)
    app.task(name=TASK, pass_context=True)(tasks.advance)
    tidy = app.task(name="housekeeping", queue=JobKind.EVENT.value, lock="housekeeping", priority=1)
    app.periodic(cron="*/5 * * * *")(tidy(tasks.tidy))

    async def sweep_once() -> None:
        if due := await sweep(services):
            await services.database.write(defer_orphans, due)

    async with (
        _pool(services.database.engine) as pool,
        app.open_async(pool),
        # Procrastinate stops its own heartbeat before it drains, and another worker would repeat the turns.
        _repeating((manager.beat, HEARTBEAT_SECONDS)),
        _repeating(
            (sweep_once, _SWEEP_SECONDS),
            (manager.rescue, HEARTBEAT_SECONDS),
            *((partial(_work, app, kind), 1) for kind in _LANES),
        ),
    ):
        yield


async def _work(app: App, kind: JobKind) -> None:
    """When cancelled, it takes no more jobs and lets those in hand finish."""
    await app.run_worker_async(
        queues=[kind.value],
        name=kind.value,
        concurrency=AT_ONCE[kind],
        fetch_job_polling_interval=_LANES[kind].poll_seconds,
        listen_notify=_LANES[kind].listens,
        update_heartbeat_interval=_FORGET_WORKER_SECONDS,
        stalled_worker_timeout=_FORGET_WORKER_SECONDS,
        shutdown_graceful_timeout=DRAIN_SECONDS,
        delete_jobs="always",
        install_signal_handlers=False,
    )


def _pool(engine: sa.Engine) -> AsyncConnectionPool:
    given = engine.dialect.create_connect_args(engine.url)[1]
    address = {name: value for name, value in given.items() if isinstance(value, str | int)}

    async def configure(connection: AsyncConnection) -> None:
        await connection.set_autocommit(True)
        # A job's state is only a hint, so it need not wait for the disk. The table is tiny whenever it is
        # analysed, and a plan that scans it turns quadratic in a backlog.
        await connection.execute(session_settings(synchronous_commit="off", enable_seqscan="off", jit="off"))

    return AsyncConnectionPool(
        make_conninfo("", **{**CLIENT_OPTIONS, **address}),
        configure=configure,
        min_size=2,
        max_size=4,
        timeout=3,
        reconnect_timeout=3,  # Its back-off starts afresh, so a long outage does not slow the return.
        open=False,
    )


@asynccontextmanager
async def _repeating(*duties: tuple[Callable[[], Awaitable[None]], float]) -> AsyncIterator[None]:
    """Runs each duty again that many seconds after it ends or fails."""
    stopping = False

    async def repeat(duty: Callable[[], Awaitable[None]], seconds: float) -> None:
        while not stopping:
            try:
                await duty()
            except Exception:
                log.exception("background work failed")
            await asyncio.sleep(0 if stopping else seconds)

    running = [asyncio.create_task(repeat(*duty)) for duty in duties]
    try:
        yield
    finally:
        stopping = True
        for task in running:
            task.cancel()
        await asyncio.wait(running)
