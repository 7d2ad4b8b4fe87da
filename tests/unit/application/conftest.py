import pytest

from tests.support.front_desk import front_desk


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url) as opened:
        yield opened


@pytest.fixture
async def any_desk(database_url):
    """For what depends on the database: once on SQLite and once on PostgreSQL."""
    async with front_desk(database_url) as opened:
        yield opened
