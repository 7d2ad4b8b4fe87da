"""PostgreSQL as it is really reached: through a failover, a pooler, a schema of one's own."""

import os
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import psycopg
import pytest

from core import bootstrap
from core.adapters.settings import Settings
from core.domain.errors import InvalidInput
from core.domain.messages import Direction
from core.store.database import create_engine
from tests.e2e.in_process import serving
from tests.support.databases import needs, postgres_database, server_url
from tests.support.live import TOKEN, eventually, write_instance
from tests.support.packets import dropped
from tests.support.servers import PgBouncer, Postgres, own_server, program

LOJA = {"name": "Loja", "segments": {"GERAL": {}}, "quiet_seconds": 0}
CLIENTS = "SELECT client_port FROM pg_stat_activity WHERE client_port > 0 AND pid <> pg_backend_pid()"
LISTENERS = f"{CLIENTS} AND datname = current_database() AND query LIKE 'LISTEN%'"


def column(url, query):
    with psycopg.connect(url) as connection:
        return {row[0] for row in connection.execute(query)}


@asynccontextmanager
async def desk_on(url, home):
    write_instance(home, "loja", LOJA)
    async with (
        serving(SimpleNamespace(), home, {"BALCAO_DATABASE_URL": url}) as site,
        aiohttp.ClientSession(site.url, headers={"Authorization": f"Bearer {TOKEN}"}) as http,
    ):
        yield http


async def is_unready(http):
    async with http.get("/readyz") as response:
        return response.status == 503


async def replies(http, phone):
    """As a gateway does, it sends the same message again after a 500."""

    async def answered():
        body = {"contact": phone, "text": "oi", "message_id": phone}
        async with http.post("/api/v1/instances/loja/messages", json=body) as response:
            return response.status != 500 and await response.json()

    return (await eventually(answered, 90))["replies"]


@pytest.mark.skipif(os.geteuid() != 0, reason="only root may drop packets")
async def test_when_open_connections_go_silent_readyz_fails_and_the_desk_then_carries_on(tmp_path):
    server_url("BALCAO_TEST_POSTGRES")  # Only as the switch for tests that need servers: this brings its own.
    needs(program("nft"), "nftables is not installed")
    async with own_server(Postgres) as server, desk_on(server.url, tmp_path) as http:
        assert len(await replies(http, "5541900000001")) == 1
        await eventually(lambda: len(column(server.url, LISTENERS)) == 2)
        silenced = column(server.url, CLIENTS)
        async with dropped(server.port, silenced):
            await eventually(lambda: is_unready(http), timeout=10)
            # The packets stay dropped, so all of this happens on new connections.
            assert len(await replies(http, "5541900000002")) == 1
            assert not await is_unready(http)
            await eventually(lambda: len(column(server.url, LISTENERS) - silenced) == 2)
        sent = f"SELECT count(*) FROM messages WHERE direction = '{Direction.OUTBOUND}'"
        assert column(server.url, sent) == {2}


async def test_pgbouncer_in_session_mode_serves_turns_and_listeners(postgres_url, tmp_path):
    needs(program("pgbouncer"), "PgBouncer is not installed")
    async with own_server(PgBouncer, postgres_url) as pooler, desk_on(pooler.url, tmp_path) as http:
        assert len(await replies(http, "5541900000001")) == 1
        await eventually(lambda: len(column(postgres_url, LISTENERS)) == 2)


async def test_the_urls_search_path_holds_for_every_table_and_job(postgres_url, tmp_path):
    with psycopg.connect(postgres_url) as connection:
        connection.execute("CREATE SCHEMA nosso")
    async with desk_on(f"{postgres_url}?options=-csearch_path%3Dnosso", tmp_path) as http:
        assert len(await replies(http, "5541900000001")) == 1
    used = "SELECT schemaname FROM pg_tables WHERE schemaname IN ('public', 'nosso')"
    assert column(postgres_url, used) == {"nosso"}


def test_our_session_settings_outlast_a_rollback_and_the_urls_options_win(postgres_url):
    engine = create_engine(f"{postgres_url}?keepalives_idle=99")
    with engine.connect() as connection:
        connection.rollback()
        assert connection.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar() == "10s"
        given = connection.connection.driver_connection.info.get_parameters()
    engine.dispose()
    assert (given["keepalives_idle"], given["tcp_user_timeout"]) == ("99", "6000")


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_refused_with_the_fix(encoding):
    with (
        postgres_database(f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0") as url,
        pytest.raises(InvalidInput, match=f"its encoding is {encoding}.*--encoding UTF8"),
    ):
        bootstrap.open_database(Settings(database_url=url))
