import pytest

from tests.support.databases import postgres_database


@pytest.fixture
def empty(database_url, tmp_path):
    """Another database of the same kind."""
    if database_url.startswith("sqlite"):
        yield f"sqlite:///{tmp_path / 'restored.db'}"
    else:
        with postgres_database() as url:
            yield url
