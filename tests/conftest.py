import gc
import os
from pathlib import Path

import pytest
import structlog
from hypothesis import settings

from tests.support import crashes
from tests.support.databases import postgres_database
from tests.support.front_desk import front_desk

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

# A worker's heap grows to hundreds of megabytes, which the default threshold keeps scanning.
gc.set_threshold(50_000, 20, 20)

# The default renderer spends seconds on each traceback.
structlog.configure(
    [
        structlog.processors.add_log_level,
        structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback),
    ]
)

# No test may pick up a developer's key, database, home or tracer.
_OUTSIDE = ("OPENAI_", "BALCAO_", "EVAL_REAL_LLM", "LANGSMITH_", "LANGCHAIN_")
for _name in list(os.environ):
    if (_name.startswith(_OUTSIDE) and not _name.startswith("BALCAO_TEST_")) or _name.lower().endswith(
        "_proxy"
    ):
        del os.environ[_name]


@pytest.fixture(autouse=True)
def _no_unexpected_crash():
    with pytest.MonkeyPatch.context() as patch:
        crashes.watch(patch)
        yield
    crashes.check()


@pytest.fixture(scope="session")
def shared_data():
    """Third-party data, which is read in place and never committed."""
    folder = os.environ.get("BALCAO_TEST_DATA")
    if not folder:
        pytest.skip("BALCAO_TEST_DATA does not name the folder of third-party data")
    return Path(folder)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'balcao.db'}"


@pytest.fixture
def postgres_url():
    with postgres_database() as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on both databases."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url) as opened:
        yield opened


@pytest.fixture
async def any_desk(database_url):
    """For what depends on the database: once on SQLite and once on PostgreSQL."""
    async with front_desk(database_url) as opened:
        yield opened
