import pytest

from tests.support.console import console
from tests.support.front_desk import front_desk


@pytest.fixture
async def desk(sqlite_url):
    settings = {"survey": True, "canned_replies": {"Olá": "Olá! Sigo com você."}}
    async with front_desk(sqlite_url, model=False, **settings) as opened:
        yield opened


@pytest.fixture
async def ana(desk):
    async with console(desk.services, "ana") as client:
        yield client


@pytest.fixture
async def admin(desk):
    async with console(desk.services, "chefe", "admin") as client:
        yield client
