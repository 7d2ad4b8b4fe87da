"""A process that only runs jobs."""

import asyncio
import gc
import signal

import structlog

from core import bootstrap
from core.adapters.settings import Settings

log = structlog.get_logger(__name__)


async def work(settings: Settings) -> None:
    """Until SIGTERM or Ctrl-C, after which the jobs in hand may finish."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with (
        bootstrap.open_services(settings, bootstrap.home_instances(settings)) as services,
        bootstrap.run_jobs(settings, services),
    ):
        log.info("working", instances=services.catalog.select(None))
        gc.freeze()
        await stop.wait()
        log.info("draining")
