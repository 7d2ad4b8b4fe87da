"""Balcão as real processes: two web and two workers with their own servers, or one `serve` on SQLite."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp
import sqlalchemy as sa

from benchmarks.faults import actions, script
from core.adapters.settings import DATABASE_FILE, sqlite_url
from core.store.database import create_engine
from tests.support.live import Balcao, eventually, write_instance
from tests.support.servers import Postgres, Redis, own_server
from tests.support.standins.meta import MetaStandin
from tests.support.standins.openai import OpenAIStandin

MODEL_TIMEOUT = 5


class Process(Balcao):
    """It asks for a model of its own name, which tells the stand-in who is calling."""

    def __init__(self, name: str, home: Path, env: dict[str, str], *arguments: str) -> None:
        super().__init__(home, env | {"BALCAO_LLM_MODEL": name}, arguments)
        self.name, self.log_path = name, home / f"{name}.log"

    async def start(self) -> None:
        self.log_path.touch()
        started = '"event": "serving"' if self.listens else '"event": "working"'
        before = self.log.count(started)
        await super().start()
        await eventually(lambda: self._is_running() and self.log.count(started) > before, 120)

    @property
    def has_ended(self) -> bool:
        return self.process.poll() is not None

    def _is_running(self) -> bool:
        assert not self.has_ended, self.log
        return True


@dataclass
class Cluster:
    meta: MetaStandin
    model: OpenAIStandin
    webs: list[Process]
    workers: list[Process]  # On SQLite, the web process again.
    engine: sa.Engine
    postgres: Postgres | None = None
    redis: Redis | None = None

    @property
    def processes(self) -> list[Process]:
        return list(dict.fromkeys([*self.webs, *self.workers]))

    def rows(self, query: str) -> list[Any]:
        # A connection of its own each time, since the server may have restarted.
        self.engine.dispose()
        with self.engine.connect() as connection:
            return list(connection.exec_driver_sql(query))

    async def api(self, method: str, path: str, body: Any = None, **params: Any) -> Any:
        """From whichever web process can answer, however long that takes."""
        while True:
            for web in self.webs:
                with suppress(aiohttp.ClientError):
                    status, answer = await web.api(method, path, body, **params)
                    if status < 500:
                        assert status < 300, answer
                        return answer
            await asyncio.sleep(0.2)

    async def listed(self, path: str, **params: Any) -> list[dict[str, Any]]:
        page = await self.api("GET", path, limit=200, **params)
        rest = await self.listed(path, **params | {"cursor": page["next"]}) if page["next"] else []
        return page["items"] + rest


def forget_own_settings() -> None:
    """No run may pick up a developer's key, database, tracing or proxy."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "BALCAO_", "LANGSMITH_", "LANGCHAIN_")) or "_proxy" in name.lower():
            del os.environ[name]


@asynccontextmanager
async def open_cluster(
    home: Path,
    *,
    distributed: bool,
    gateway_timeout: float = 10,
    settings: dict[str, Any] | None = None,
    channel: dict[str, Any] | None = None,
    system: actions.SlowSystem | None = None,
) -> AsyncIterator[Cluster]:
    """All the processes start at once, on an empty database."""
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        meta, model = await enter(MetaStandin(timeout_seconds=gateway_timeout)), await enter(OpenAIStandin())
        model.models = None
        meta.templates[script.TEMPLATE] = ("Lembrete {{1}}.", "APPROVED")
        settings = (
            script.SETTINGS | (settings or {}) | {"channels": {"meta": meta.settings | (channel or {})}}
        )
        write_instance(home, script.INSTANCE, settings, script.KNOWLEDGE)
        if system:
            write_instance(home, actions.INSTANCE, system.settings)
        env = model.env | {"BALCAO_LLM_TIMEOUT": str(MODEL_TIMEOUT)}
        if distributed:
            postgres, redis = await enter(own_server(Postgres)), await enter(own_server(Redis))
            env |= {"BALCAO_DATABASE_URL": postgres.url, "BALCAO_REDIS_URL": redis.url}
            webs = [Process(f"web-{n}", home, env, "serve", "--no-worker") for n in (1, 2)]
            workers = [Process(f"worker-{n}", home, env, "worker") for n in (1, 2)]
            cluster = Cluster(meta, model, webs, workers, create_engine(postgres.url), postgres, redis)
        else:
            alone = [Process("serve", home, env, "serve")]
            cluster = Cluster(meta, model, alone, alone, create_engine(sqlite_url(home / DATABASE_FILE)))
        stack.callback(cluster.engine.dispose)
        for process in cluster.processes:
            stack.push_async_callback(process.close)
        await asyncio.gather(*(process.start() for process in cluster.processes))
        yield cluster
