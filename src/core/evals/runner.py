"""Runs fixtures, each in a world of its own: a fresh database, a virtual clock and no real gateway."""

import shutil
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import ValidationError

from core import bootstrap
from core.adapters.extension import NO_EXTENSION, Extension
from core.adapters.instance_files import InstanceFolder
from core.adapters.settings import DATABASE_FILE, Settings, sqlite_url
from core.application.business.catalog import Catalog
from core.application.business.current import overridden
from core.application.services import Services
from core.domain.errors import InvalidInput
from core.domain.knowledge import Package
from core.domain.strict import explain
from core.evals.doubles import ReplayGateway
from core.evals.engines import ReplayEngine
from core.evals.fixture import ConversationFixture
from core.evals.play import play
from core.evals.report import EvalReport, EvalSummary, StepReport
from core.evals.virtual import VirtualClock

CHANNEL = "replay"


class EvalRunner:
    def __init__(
        self,
        settings: Settings,
        engine: ReplayEngine = ReplayEngine.SCRIPTED,
        repeat: int = 1,
        extension: Extension = NO_EXTENSION,
    ) -> None:
        unused = ["redis_url", "api_token", "transcription_model"]
        if engine is not ReplayEngine.LLM:
            unused += ["openai_api_key", "openai_base_url"]
            extension = replace(extension, model=None)
        elif settings.variables.get("EVAL_REAL_LLM") != "1":
            raise InvalidInput("--engine llm calls a real model, which may cost money; set EVAL_REAL_LLM=1")
        elif not settings.has_model and extension.model is None:
            raise InvalidInput("--engine llm needs a model; set OPENAI_API_KEY or OPENAI_BASE_URL")
        self._settings = settings.model_copy(update=dict.fromkeys(unused))
        self._engine, self._repeat, self._extension = engine, repeat, extension
        self._folders: dict[str, InstanceFolder] = {}

    async def run(self, fixture: ConversationFixture) -> EvalReport:
        started = time.perf_counter()
        times = self._repeat if self._engine in fixture.engines else 0
        runs = [await self._run_once(fixture) for _ in range(times)]
        return EvalReport(fixture, runs, time.perf_counter() - started)

    async def run_all(
        self, fixtures: Sequence[ConversationFixture], on_report: Callable[[EvalReport], None] | None = None
    ) -> EvalSummary:
        # A mistake in the last file is found before the first has cost a token.
        for fixture in fixtures:
            self._folder(fixture)
        if not any(self._engine in fixture.engines for fixture in fixtures):
            raise InvalidInput(f"none of these fixtures runs on the {self._engine} engine")
        reports = []
        for fixture in fixtures:
            reports.append(await self.run(fixture))
            if on_report:
                on_report(reports[-1])
        return EvalSummary(self._engine, self._repeat, reports)

    @asynccontextmanager
    async def open_world(self, fixture: ConversationFixture) -> AsyncIterator[tuple[Services, VirtualClock]]:
        folder, clock = self._folder(fixture), VirtualClock(fixture.world.now)
        with TemporaryDirectory(prefix="balcao-") as scratch:
            file = Path(scratch) / DATABASE_FILE
            shutil.copyfile(Path(_empty_database().name) / DATABASE_FILE, file)
            settings = self._settings.model_copy(update={"database_url": sqlite_url(file)})
            async with bootstrap.open_services(
                settings, [folder], clock, extension=self._extension
            ) as services:
                gateways = {CHANNEL: ReplayGateway(fixture.world.channel)}
                installed = replace(services.catalog.installed[folder.id], gateways=gateways)
                services.catalog = Catalog(services.database, [installed])
                await services.catalog.refresh()
                yield services, clock

    async def _run_once(self, fixture: ConversationFixture) -> list[StepReport]:
        async with self.open_world(fixture) as (services, clock):
            phone = fixture.world.contact.phone
            return await play(services, clock, fixture, phone=phone, engine=self._engine, channel=CHANNEL)

    def _folder(self, fixture: ConversationFixture) -> InstanceFolder:
        if fixture.instance not in self._folders:
            try:
                self._folders[fixture.instance] = bootstrap.find_instance(self._settings, fixture.instance)
            except InvalidInput as error:
                raise InvalidInput(f"{fixture.source}: instance: {error}") from None
        folder, world = self._folders[fixture.instance], fixture.world
        if world.settings.keys() & {"channels", "events"}:
            raise InvalidInput(f"{fixture.source}: world.settings: a replay has no 'channels' or 'events'")
        where = f"{fixture.source}: world.settings"
        try:
            # A business replays its fixtures before it switches the bot on.
            instance = changed = overridden(folder.instance, {"answer": "everyone", **world.settings})
            for index, step in enumerate(fixture.turns):
                where = f"{fixture.source}: turns[{index}].settings"
                changed = overridden(changed, {k: v for k, v in step.settings.items() if v is not None})
        except ValidationError as error:
            raise InvalidInput(explain(where, error)) from None
        self._extension.check_serves(folder.id, instance)
        contents = {package.id: package.content for package in folder.packages} | world.knowledge
        packages = tuple(Package(key, content) for key, content in contents.items() if content)
        return replace(folder, instance=instance, packages=packages)


@cache
def _empty_database() -> TemporaryDirectory[str]:
    """Copying a migrated file is much quicker than migrating. It is removed when the process ends."""
    folder = TemporaryDirectory(prefix="balcao-")
    bootstrap.open_database(Settings(home=Path(folder.name), database_url=None)).close()
    return folder
