"""A full disk, with no need for privileges."""

import asyncio
import resource
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import psycopg

from benchmarks.faults.cluster import Cluster

_REFUSAL = """
    CREATE OR REPLACE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN {}; END'
"""
_WITHOUT_TRIGGER = """
    SELECT tablename FROM pg_tables WHERE schemaname = 'public'
    EXCEPT SELECT CAST(CAST(tgrelid AS regclass) AS text) FROM pg_trigger WHERE tgname = 'no_space'
"""
_TRIGGER = "CREATE TRIGGER no_space BEFORE INSERT OR UPDATE ON {} EXECUTE FUNCTION no_space()"


@asynccontextmanager
async def full_disk(cluster: Cluster) -> AsyncIterator[None]:
    """Balcão's processes can write to no file, their logs included, and PostgreSQL answers `disk_full`."""
    await _set(cluster, full=True)
    try:
        yield
    finally:
        await _set(cluster, full=False)


async def _set(cluster: Cluster, *, full: bool) -> None:
    if cluster.postgres:
        await asyncio.to_thread(_refuse_writes, cluster.postgres.url, full)
    usual, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    for each in cluster.processes:
        if not each.has_ended:
            with suppress(ProcessLookupError):
                resource.prlimit(each.process.pid, resource.RLIMIT_FSIZE, (0 if full else usual, most))


def _refuse_writes(url: str, full: bool) -> None:
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(_REFUSAL.format("RAISE disk_full" if full else "RETURN NULL"))
        for (table,) in connection.execute(_WITHOUT_TRIGGER).fetchall():
            connection.execute(_TRIGGER.format(table))
