"""Balcão inside an engineer's own program."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self

import structlog
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.language_models import LanguageModelLike
from langgraph.graph.state import CompiledStateGraph
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from core import bootstrap
from core.adapters.extension import Extension
from core.adapters.logs import configure_logging
from core.adapters.settings import Settings, load_settings
from core.agents.custom import Agent
from core.application.messaging import direct
from core.application.services import Services
from core.application.turn_graph import turn_graph
from core.domain.errors import InvalidInput
from core.domain.text import MAX_TEXT
from core.evals import formats
from core.evals.engines import ReplayEngine
from core.evals.fixture import load_fixtures
from core.evals.report import EvalSummary
from core.evals.runner import EvalRunner

_LONGEST_WAIT = 300  # Seconds. Every time-out of a turn fits in it.
_LONGEST_CONTACT = 200
_NOT_RUNNING = "Balcão is not running; use it inside `async with balcao:`"


class ReplayReport(EvalSummary):
    """`assert report.passed, report` shows what differed."""

    @property
    def passed(self) -> bool:
        return self.count("passed") == self.played

    def __repr__(self) -> str:
        failed = (report for report in self.reports if report.status == "failed")
        lines = (line for report in failed for line in formats.failure_lines(report))
        return "\n".join([*lines, *formats.summary_lines(self)])


class Balcao:
    """`async with` migrates the database and runs the worker. Nothing is read or opened before that."""

    def __init__(
        self,
        home: str | PathLike[str] | None = None,
        model: LanguageModelLike | None = None,
        agents: Sequence[Agent] = (),
        callbacks: Sequence[BaseCallbackHandler] = (),
    ) -> None:
        """`home` defaults to BALCAO_HOME or the current folder, and `model` to the one in its settings."""
        self.home = None if home is None else Path(home).expanduser().resolve()
        self.extension = Extension(model, agents, callbacks)
        self._stack: AsyncExitStack | None = None
        self._services: Services | None = None
        self._app: ASGIApp | None = None

    async def __aenter__(self) -> Self:
        from core.web.app import create_app

        if self._stack:
            raise RuntimeError("this Balcao is already running; enter `async with` once")
        self._stack = stack = AsyncExitStack()
        try:
            settings = self._settings()
            folders = await asyncio.to_thread(bootstrap.home_instances, settings)
            opening = bootstrap.open_services(settings, folders, extension=self.extension)
            services = await stack.enter_async_context(opening)
            await stack.enter_async_context(bootstrap.run_jobs(settings, services))
            self._services, self._app = services, create_app(services, settings)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        """Turns in flight may finish. What is left stays due, for the next start."""
        stack, self._stack, self._services, self._app = self._stack, None, None, None
        if stack:
            await stack.aclose()

    async def send(
        self, instance: str, contact: str, text: str, *, message_id: str | None = None
    ) -> direct.TurnResult:
        """Writes as a customer, and waits for the turn. The same `message_id` gives the same result."""
        if (services := self._services) is None:
            raise RuntimeError(_NOT_RUNNING)
        for name, value, limit in (("contact", contact, _LONGEST_CONTACT), ("text", text, MAX_TEXT)):
            if not isinstance(value, str) or not value.strip() or len(value) > limit:
                raise InvalidInput(f"{name}: should be a string of 1 to {limit:,} characters")
        message = await direct.submit(services, instance, contact, text, message_id)
        if result := await direct.await_result(services, message, _LONGEST_WAIT):
            return result
        raise TimeoutError(f"no turn in {_LONGEST_WAIT} s; the message is stored, and will be answered")

    async def replay(
        self,
        *paths: str | PathLike[str],
        engine: Literal["scripted", "local", "llm"] = "scripted",
        repeat: int = 1,
    ) -> ReplayReport:
        """Plays fixtures, the home's by default, each on a temporary database."""
        if engine not in tuple(ReplayEngine):
            raise InvalidInput(f"engine: should be one of {', '.join(ReplayEngine)}")
        if repeat < 1:
            raise InvalidInput("repeat: should be 1 or more")
        settings = self._settings()
        fixtures = load_fixtures([Path(path) for path in paths] or [settings.home / "fixtures"])
        summary = await EvalRunner(settings, ReplayEngine(engine), repeat, self.extension).run_all(fixtures)
        return ReplayReport(summary.engine, summary.repeat, summary.reports)

    def asgi(self) -> ASGIApp:
        """The webhooks, the console and the API. It may be mounted early, and answers 503 until we run."""

        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            if self._app:
                await self._app(scope, receive, send)
            elif scope["type"] == "http":
                await PlainTextResponse(_NOT_RUNNING, 503)(scope, receive, send)

        return app

    @property
    def graph(self) -> CompiledStateGraph[Any, Any, Any, Any]:
        """To draw and inspect. A turn also loads and commits, so run one with `send`."""
        return turn_graph()

    def _settings(self) -> Settings:
        settings = load_settings(self.home)
        if not structlog.is_configured():
            # Its defaults would print an error's message and variables, which may quote a customer.
            configure_logging(settings.log_level, libraries=False)
        return settings
