"""A process that only runs jobs."""

import asyncio
import signal
from contextlib import suppress
from pathlib import Path

import structlog
from sqlalchemy.exc import SQLAlchemyError

from core import bootstrap
from core.adapters.extension import Extension
from core.adapters.settings import Settings
from core.application.services import Services
from core.store import configuration

log = structlog.get_logger(__name__)

_ALIVE_SECONDS = 5


async def work(settings: Settings, extension: Extension, alive_file: Path | None) -> None:
    """Until SIGTERM or Ctrl-C, after which the jobs in hand may finish."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with (
        bootstrap.open_services(
            settings, bootstrap.home_instances(settings), extension=extension
        ) as services,
        bootstrap.run_jobs(settings, services),
    ):
        log.info("working", instances=services.catalog.select(None))
        if alive_file:
            services.aside(_show_life(services, alive_file))
        await stop.wait()
        log.info("draining")


async def _show_life(services: Services, file: Path) -> None:
    while True:
        with suppress(SQLAlchemyError, OSError):
            await services.database.read(configuration.revisions)
            await asyncio.to_thread(file.touch)
        await asyncio.sleep(_ALIVE_SECONDS)
