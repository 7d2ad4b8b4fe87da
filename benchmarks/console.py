"""How the console's pages grow with the history: python -m benchmarks.console

It uses SQLite, or throwaway databases on the server that BALCAO_TEST_POSTGRES names.
"""

import asyncio
import os
import statistics
import time
from contextlib import AsyncExitStack, nullcontext
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import sqlalchemy as sa
from rich.console import Console
from rich.table import Table

from benchmarks.console_data import DAYS, INSTANCE, fill
from core import bootstrap
from core.adapters.settings import Settings, sqlite_url
from core.store.database import utc_now
from tests.support.console import Client, console
from tests.support.databases import postgres_database

SIZES = (10_000, 100_000)
QUEUED = 200
ROUNDS = 15


def pages(sessions: int) -> dict[str, str]:
    return {
        "queue": "fila",
        "conversation": f"conversas/{sessions - 5}",
        "ended conversations": "fila?aba=encerradas",
        "search, whole phone": f"fila?busca=55119{80_000_000 + sessions // 2}",
        "search, common word": "fila?busca=roteador",
        "search, word that is nowhere": "fila?busca=inexistente",
        "review": "revisao",
        "contacts, name that is nowhere": "contatos?busca=inexistente",
        "dashboard, 7 days": "painel",
        f"dashboard, {DAYS} days": f"painel?de={utc_now().date() - timedelta(days=DAYS)}",
    }


async def open_desk(stack: AsyncExitStack, sessions: int, server: str | None) -> Client:
    home = Path(stack.enter_context(TemporaryDirectory()))
    url = stack.enter_context(postgres_database() if server else nullcontext(sqlite_url(home / "bench.db")))
    settings = Settings(home=home, database_url=url)
    folder = bootstrap.find_instance(settings, INSTANCE)
    services = await stack.enter_async_context(bootstrap.open_services(settings, [folder]))
    engine = services.database.engine
    fill(engine, sessions, utc_now(), QUEUED)
    if server:
        # What autovacuum would have done over the month.
        with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.execute(sa.text("VACUUM ANALYZE"))
    return await stack.enter_async_context(console(services, role="admin"))


async def milliseconds(client: Client, path: str) -> float:
    started = time.perf_counter()
    (await client.get(f"/console/{path}")).raise_for_status()
    return 1000 * (time.perf_counter() - started)


async def main(server: str | None) -> None:
    table = Table("Median ms", *(f"{size:,} sessions" for size in SIZES), "Ratio")
    async with AsyncExitStack() as stack:
        clients = {size: await open_desk(stack, size, server) for size in SIZES}
        for name in pages(0):
            # The sizes take turns, so that a busy moment weighs on both.
            rounds = [
                [await milliseconds(client, pages(size)[name]) for size, client in clients.items()]
                for _ in range(ROUNDS)
            ]
            small, large = map(statistics.median, zip(*rounds, strict=True))
            table.add_row(name, f"{small:.0f}", f"{large:.0f}", f"{large / small:.1f}")
    Console().print(table)


if __name__ == "__main__":
    asyncio.run(main(os.environ.get("BALCAO_TEST_POSTGRES")))
