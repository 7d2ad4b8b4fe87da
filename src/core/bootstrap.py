"""The one place that builds adapters from settings."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import structlog
from sqlalchemy.exc import DBAPIError

from core.adapters.event_sender import WebhookSender
from core.adapters.gateways.registry import build_gateway
from core.adapters.instance_files import InstanceFolder, instance_paths, read_instance
from core.adapters.live import LocalChanges
from core.adapters.llm.chat import OpenAIChat
from core.adapters.llm.transcription import OpenAITranscriber
from core.adapters.metrics import metered
from core.adapters.settings import DATABASE_FILE, Settings, sqlite_url
from core.application.business.catalog import Catalog
from core.application.business.current import Installed
from core.application.business.editing import import_knowledge
from core.application.services import Services
from core.churn.predictor import Predictor, load_predictor
from core.domain.errors import InvalidInput
from core.resources import SAMPLE_INSTANCES
from core.store import migrate
from core.store.database import Database, create_engine, utc_now
from core.store.ledger import Ledger

log = structlog.get_logger(__name__)


def home_instances(settings: Settings, *, offline: bool = False) -> list[InstanceFolder]:
    paths = instance_paths(settings.home / "instances")
    if not paths:
        raise InvalidInput(
            f"{settings.home} has no instances/ folder to serve; write one with: balcao init ."
        )
    return [read_instance(path, settings.variables, offline=offline) for path in paths]


def find_instance(settings: Settings, instance_id: str | None) -> InstanceFolder:
    """From the home folder, or else the samples, without its channels. None means the home's only one."""
    own = instance_paths(settings.home / "instances")
    paths = {path.name: path for path in (*instance_paths(SAMPLE_INSTANCES), *own)}
    if instance_id is None:
        instance_id = own[0].name if len(own) == 1 else "gogenetic" if not own else None
        if instance_id is None:
            raise InvalidInput(f"choose one with --instance: {', '.join(path.name for path in own)}")
    if instance_id not in paths:
        raise InvalidInput(f"no instance is named '{instance_id}'; there are: {', '.join(sorted(paths))}")
    return read_instance(paths[instance_id], settings.variables, offline=True)


def churn_predictor(folder: InstanceFolder) -> Predictor | None:
    churn = folder.instance.churn
    try:
        return load_predictor(churn.model, folder.path, churn.playbook) if churn else None
    except InvalidInput as error:
        raise InvalidInput(f"{folder.path / 'instance.yaml'}: churn: {error}") from None


def open_database(settings: Settings, clock: Callable[[], datetime] = utc_now) -> Database:
    """Migrated and ready. It blocks, so call it in a thread once a loop is serving."""
    engine = create_engine(settings.database)
    try:
        migrate.upgrade(engine)
    except DBAPIError as error:
        engine.dispose()
        where = engine.url.render_as_string(hide_password=True)
        raise InvalidInput(f"cannot open the database {where}: {error.orig}") from None
    database = Database(engine, clock)
    # Anywhere but in a home, no restore would look for it.
    database.ledger = ledger_of(settings) if (settings.home / "instances").is_dir() else None
    return database


def ledger_of(settings: Settings) -> Ledger:
    return Ledger(settings.home / "ledger")


@asynccontextmanager
async def open_services(
    settings: Settings,
    folders: Sequence[InstanceFolder],
    clock: Callable[[], datetime] = utc_now,
    *,
    answers: bool = True,
) -> AsyncIterator[Services]:
    """Migrates and imports new knowledge files. It starts no runner.

    A process that runs no turns passes `answers=False`, and is spared the local engine's seconds and memory.
    """
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(http_session())
        installed = [install(folder, http, settings.public_url) for folder in folders]
        database = await asyncio.to_thread(open_database, settings, clock)
        stack.callback(database.close)
        database.live = LocalChanges()
        if settings.redis_url:
            from core.adapters.redis_changes import redis_changes

            database.live = await stack.enter_async_context(redis_changes(settings.redis_url))
        catalog = Catalog(database, installed, answers=answers)
        services = Services(database, catalog, database.live, public_url=settings.public_url)
        # A pool of its own, so that a dead receiver cannot hold the connections that replies need.
        services.event_sender = WebhookSender(await stack.enter_async_context(http_session()))
        if settings.has_model:
            services.model = model = OpenAIChat(settings.model)
            await model.start()
            stack.push_async_callback(model.close)
        if settings.transcription_model:
            services.transcriber = transcriber = OpenAITranscriber(settings.model)
            stack.push_async_callback(transcriber.close)
        for item in installed:
            report = await database.write(import_knowledge, item)
            if report.conflicts:
                log.warning(
                    "console edits kept; see balcao kb import", instance=item.id, packages=report.conflicts
                )
        await services.catalog.refresh()
        stack.callback(lambda: [task.cancel() for task in services.asides])
        yield services


@asynccontextmanager
async def open_sandbox(
    settings: Settings, folders: Sequence[InstanceFolder], clock: Callable[[], datetime] = utc_now
) -> AsyncIterator[Services]:
    """The same, on a temporary database that is gone afterwards."""
    with TemporaryDirectory(prefix="balcao-") as folder:
        changes = {"database_url": sqlite_url(Path(folder) / DATABASE_FILE), "redis_url": None}
        async with open_services(settings.model_copy(update=changes), folders, clock) as services:
            services.database.ledger = None
            yield services


def open_offline(settings: Settings) -> AbstractAsyncContextManager[Services]:
    """For a command that works on the real database beside a server, and reaches no gateway or model."""
    no_model = dict.fromkeys(("openai_api_key", "openai_base_url", "transcription_model"))
    folders = home_instances(settings, offline=True)
    return open_services(settings.model_copy(update=no_model), folders, answers=False)


@asynccontextmanager
async def run_jobs(settings: Settings, services: Services, *, worker: bool = True) -> AsyncIterator[None]:
    """Connects the services to their job runner and, with `worker`, runs the jobs in this process."""
    services.aside(_warm_up(services))
    # Imported here: the embedded mode does not pay for Procrastinate, nor an offline command for LangGraph.
    if settings.distributed:
        from core.adapters.jobs.distributed import run_distributed

        runner = run_distributed(services, worker=worker)
    else:
        from core.adapters.jobs.embedded import run_embedded

        runner = run_embedded(services)
    async with metered(services.database), runner:
        yield


async def _warm_up(services: Services) -> None:
    """Finds a missing model before a customer does, and loads SHAP before a handoff waits for it."""
    if isinstance(services.model, OpenAIChat):
        for finding in await services.model.check():
            if finding.level == "error":
                log.error("model check failed", problem=finding.message, fix=finding.fix)
    for business in services.catalog:
        if isinstance(business.churn, Predictor):
            await asyncio.to_thread(business.churn.warm)


def http_session() -> aiohttp.ClientSession:
    # No cookie jar: one gateway's cookies have no business with another instance.
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar())


def install(folder: InstanceFolder, http: aiohttp.ClientSession, public_url: str | None) -> Installed:
    gateways = {
        channel: build_gateway(channel, settings, http, public_url, instance_id=folder.id)
        for channel, settings in folder.instance.channels.configured().items()
    }
    return Installed(folder.id, folder.instance, folder.packages, gateways, churn_predictor(folder))
