"""Balcão and the baseline as real processes, and what they consume."""

import asyncio
import json
import shutil
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import sqlalchemy as sa
import yaml

from benchmarks.cost.customers import INSTANCE, World
from benchmarks.cost.script import TEN_TURNS
from core.adapters.instance_files import read_instance
from core.adapters.settings import DATABASE_FILE, sqlite_url
from core.application.business.current import Skills
from core.application.turn.agents import QUALIFICACAO, TRIAGEM
from core.domain.memory import Form, Memory
from core.resources import SAMPLE_INSTANCES
from core.store.database import create_engine, utc_now
from tests.support.live import Balcao, running
from tests.support.servers import Postgres, Redis, own_server

SQLITE, POSTGRES = "SQLite", "PostgreSQL"


@dataclass(frozen=True)
class Place:
    """A home folder and an empty database."""

    home: Path
    postgres: str  # Empty on SQLite.
    engine: sa.Engine
    server: Postgres | None = None

    def column(self, query: str) -> list[Any]:
        with self.engine.connect() as connection:
            return list(connection.exec_driver_sql(query).scalars())

    def stored_bytes(self) -> int:
        on_sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(
            self.column("SELECT pg_database_size(current_database())" if self.postgres else on_sqlite)[0]
        )


@asynccontextmanager
async def new_place(database: str) -> AsyncIterator[Place]:
    """On PostgreSQL, with a server to itself, so that all of that server's CPU can be charged to it."""
    with TemporaryDirectory(prefix="balcao-bench-") as folder:
        async with own_server(Postgres) if database == POSTGRES else nullcontext() as server:
            url = server.url if server else ""
            engine = create_engine(url or sqlite_url(Path(folder) / DATABASE_FILE))
            try:
                yield Place(Path(folder), url, engine, server)
            finally:
                engine.dispose()


@dataclass
class System:
    place: Place
    servers: list[Balcao]
    redis: Redis | None = None
    _seconds: dict[int, float] = field(default_factory=dict)

    @property
    def url(self) -> str:
        return self.servers[0].url

    def cpu_seconds(self) -> float:
        """User and system time so far, with that of every PostgreSQL and Redis process that serves it."""
        for each in filter(None, (*self.servers, self.place.server, self.redis)):
            parent = psutil.Process(each.process.pid)
            for process in (parent, *parent.children()):
                with suppress(psutil.NoSuchProcess):
                    self._seconds[process.pid] = sum(process.cpu_times()[:2])
        return sum(self._seconds.values())

    async def cpu_per_turn(self, world: World, phones: list[str], exchanges: Any) -> float:
        """In milliseconds."""
        seconds, turns = self.cpu_seconds(), world.turns
        await world.converse(self.url, phones, exchanges)
        await asyncio.sleep(0.05)  # The last sends are recorded after the gateway has them.
        return 1000 * (self.cpu_seconds() - seconds) / (world.turns - turns)

    async def warm_up(self, world: World) -> None:
        await world.converse(self.url, [world.new_phone() for _ in range(4)], TEN_TURNS)


@asynccontextmanager
async def balcao(
    world: World, place: Place, env: dict[str, str] | None = None, **settings: Any
) -> AsyncIterator[System]:
    """One `serve` on SQLite. On PostgreSQL, a `serve --no-worker` and a `worker`, with Redis."""
    folder = place.home / "instances" / INSTANCE
    shutil.copytree(SAMPLE_INSTANCES / INSTANCE, folder, dirs_exist_ok=True)
    file = folder / "instance.yaml"
    # Scripted customers write faster than the flood limit allows.
    own = {"channels": {"meta": world.meta.settings}, "max_replies": 10_000, "quiet_seconds": 0.02}
    file.write_text(yaml.safe_dump(yaml.safe_load(file.read_bytes()) | own | settings), encoding="utf-8")
    env, commands = world.model.env | (env or {}), [("serve",)]
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(own_server(Redis)) if place.postgres else None
        if redis:
            env |= {"BALCAO_DATABASE_URL": place.postgres, "BALCAO_REDIS_URL": redis.url}
            commands = [("serve", "--no-worker"), ("worker",)]
        started = (stack.enter_async_context(running(place.home, env, command)) for command in commands)
        system = System(place, await asyncio.gather(*started), redis)
        await system.warm_up(world)
        yield system


class _Baseline(Balcao):
    def spawn(self) -> None:
        command = [sys.executable, str(Path(__file__).with_name("baseline.py")), str(self.port)]
        with self.log_path.open("ab") as log:
            self.process = subprocess.Popen(command, env=self.env, cwd=self.home, stdout=log, stderr=log)


@asynccontextmanager
async def baseline(world: World, place: Place) -> AsyncIterator[System]:
    config = {"meta": world.meta.settings, "prompts": _prompts()}
    (place.home / "baseline.json").write_text(json.dumps(config), encoding="utf-8")
    server = _Baseline(place.home, world.model.env | {"BALCAO_DATABASE_URL": place.postgres})
    try:
        await server.start()
        system = System(place, [server])
        await system.warm_up(world)
        yield system
    finally:
        await server.close()


def _prompts() -> dict[str, str]:
    """Balcão's own, built once."""
    sample = read_instance(SAMPLE_INSTANCES / INSTANCE, {}, offline=True)
    view = Skills(sample.instance, sample.packages).first_view("oi", utc_now())
    in_form = replace(view, memory=Memory(form=Form(segment="PESQUISA")))
    return {"triagem": TRIAGEM.prompt(view), "qualificacao": QUALIFICACAO.prompt(in_form)}
