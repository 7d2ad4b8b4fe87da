"""The one place that builds adapters from settings."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, closing, nullcontext
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import aiohttp
import structlog
from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError

from core.adapters.event_sender import WebhookSender
from core.adapters.extension import NO_EXTENSION, Extension
from core.adapters.gateways.registry import build_gateway
from core.adapters.instance_files import InstanceFolder, instance_paths, read_instance
from core.adapters.live import LocalChanges
from core.adapters.llm.chat import OpenAIChat
from core.adapters.llm.transcription import OpenAITranscriber
from core.adapters.metrics import metered
from core.adapters.settings import DATABASE_FILE, Settings, sqlite_url
from core.adapters.starter_text import starter_sentences
from core.adapters.systems import HttpSystem
from core.application.business.catalog import Catalog
from core.application.business.current import Installed
from core.application.business.importing import Stored, import_knowledge, import_settings, stored_instances
from core.application.business.product_lists import after_import, import_products
from core.application.desk.notices import post_notice
from core.application.services import Services
from core.churn.predictor import Predictor, load_predictor
from core.domain.errors import InvalidInput
from core.resources import SAMPLE_INSTANCES
from core.store import configuration, migrate
from core.store.database import Database, create_engine, utc_now
from core.store.ledger import Ledger

if TYPE_CHECKING:
    from core.adapters.llm.own_model import OwnModel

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
    imports: bool = True,
    extension: Extension = NO_EXTENSION,
) -> AsyncIterator[Services]:
    """Migrates and, with `imports`, makes the files live. It starts no runner.

    A process that runs no turns passes `answers=False`, and is spared the local engine's seconds and memory.
    """
    for folder in folders if imports else ():
        extension.check_serves(folder.id, folder.instance)
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(http_session())
        installed = [install(folder, http, settings.public_url) for folder in folders]
        installed = [
            replace(item, withheld=starter_sentences()) if item.gateways or settings.api_token else item
            for item in installed
        ]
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
        services.model = await stack.enter_async_context(open_model(settings, extension))
        services.callbacks = extension.callbacks
        if extension.agents:
            from core.application.turn.agents import spec_of

            services.agents = {agent.name: spec_of(agent) for agent in extension.agents}
        if settings.transcription_model:
            services.transcriber = transcriber = OpenAITranscriber(settings.model)
            stack.push_async_callback(transcriber.close)
        if imports:
            await _import_files(settings, database, installed)
        else:
            for item in installed:
                await database.write(configuration.lock, item.id)
        await services.catalog.refresh()
        stack.callback(lambda: [task.cancel() for task in services.asides])
        yield services


@asynccontextmanager
async def open_model(
    settings: Settings, extension: Extension
) -> "AsyncIterator[OpenAIChat | OwnModel | None]":
    if extension.model is not None:
        from core.adapters.llm.own_model import OwnModel

        yield OwnModel(extension.model, settings.model)
    elif settings.has_model:
        model = OpenAIChat(settings.model)
        await model.start()
        try:
            yield model
        finally:
            await model.close()
    else:
        yield None


async def _import_files(settings: Settings, database: Database, installed: Sequence[Installed]) -> None:
    from core.adapters.jobs.embedded import only_server

    # A second server on one SQLite file will be refused, and must not publish anything first.
    with nullcontext() if settings.distributed else only_server(database):
        for item in installed:
            for change in await database.write(import_knowledge, item):
                if change.outcome != "taken":
                    log.warning(
                        "knowledge file", instance=item.id, id=change.package.id, outcome=change.outcome
                    )
            outcome = await database.write(import_products, item.id, item.products)
            if outcome in ("replaces_edit", "loses_to_edit"):
                log.warning("products file", instance=item.id, outcome=outcome)
            if replaced := await database.write(import_settings, item):
                log.warning("instance.yaml replaced live settings", instance=item.id, settings=replaced)


async def read_stored(settings: Settings) -> dict[str, Stored]:
    """By instance. It neither creates the database nor migrates it."""
    with closing(Database(create_engine(settings.database), utc_now)) as database:
        engine = database.engine
        if not settings.distributed and not await asyncio.to_thread(Path(engine.url.database or "").exists):
            return {}
        try:
            exists = await asyncio.to_thread(lambda: inspect(engine).has_table("instances"))
            return await database.read(stored_instances) if exists else {}
        except DBAPIError as error:
            where = engine.url.render_as_string(hide_password=True)
            raise InvalidInput(f"cannot read the database {where}: {error.orig}") from None


@asynccontextmanager
async def open_sandbox(
    settings: Settings, folder: InstanceFolder, extension: Extension = NO_EXTENSION
) -> AsyncIterator[Services]:
    """An instance as its next start would make it, on a temporary database that is gone afterwards."""
    if stored := (await read_stored(settings)).get(folder.id):
        files = files_of(folder)
        folder = replace(folder, instance=stored.instance(files), packages=stored.packages(files))
        folder = replace(folder, products=after_import(stored.products, files.products))
    with TemporaryDirectory(prefix="balcao-") as scratch:
        own = {
            "database_url": sqlite_url(Path(scratch) / DATABASE_FILE),
            "redis_url": None,
            "api_token": None,
        }
        async with open_services(settings.model_copy(update=own), [folder], extension=extension) as services:
            services.database.ledger = None
            for notice in stored.configuration.notices if stored else ():
                minutes = (notice.expires_at - notice.created_at) / timedelta(minutes=1)
                await post_notice(services, folder.id, notice.author, notice.text, notice.examples, minutes)
            yield services


def open_offline(settings: Settings) -> AbstractAsyncContextManager[Services]:
    """For a command that works on the real database beside a server, and reaches no gateway or model."""
    no_model = dict.fromkeys(("openai_api_key", "openai_base_url", "transcription_model"))
    folders = home_instances(settings, offline=True)
    return open_services(settings.model_copy(update=no_model), folders, answers=False, imports=False)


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
    async with metered(services.database, settings.llm_prices), runner:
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
    systems = {name: HttpSystem(name, given, http) for name, given in folder.instance.connections.items()}
    return replace(files_of(folder), gateways=gateways, systems=systems, churn=churn_predictor(folder))


def files_of(folder: InstanceFolder) -> Installed:
    return Installed(
        folder.id,
        folder.instance,
        folder.packages,
        saved_at=folder.saved_at,
        products=folder.products,
        folder=folder.path,
    )
