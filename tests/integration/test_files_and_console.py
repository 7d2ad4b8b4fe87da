"""A home's files against the console's edits, across restarts."""

import os
import time
from contextlib import asynccontextmanager

import pytest

from core import bootstrap
from core.adapters.settings import Settings
from core.application.business import editing
from core.domain.errors import InvalidInput
from core.knowledge.passages import readable
from core.store import history, tables
from tests.support.live import write_instance

MINIMAL = {"name": "Loja", "segments": {"GERAL": {}}}
EARLIER, LATER = -3600, 3600


class Home:
    def __init__(self, path, database_url):
        self.settings = Settings(home=path, database_url=database_url)
        self.folder = write_instance(path, "loja", MINIMAL, {"PRECOS": "# Primeiro"})
        self.prices = self.folder / "knowledge/PRECOS.md"

    @asynccontextmanager
    async def start(self):
        folders = bootstrap.home_instances(self.settings)
        async with bootstrap.open_services(self.settings, folders, answers=False) as services:
            yield services

    async def live(self):
        async with self.start() as services:
            return services.catalog["loja"]

    def save_prices(self, content, when):
        if content is None:
            self.prices.unlink()
        else:
            self.prices.write_text(content, encoding="utf-8")
        _date(self.prices if content is not None else self.prices.parent, when)

    def save_settings(self, when, **settings):
        write_instance(self.settings.home, "loja", MINIMAL | settings)
        _date(self.folder / "instance.yaml", when)

    async def change(self, **changes):
        async with self.start() as services:
            await editing.change_settings(services, "loja", changes, "rui")


def _date(path, seconds):
    os.utime(path, (time.time() + seconds,) * 2)


@pytest.fixture
def home(tmp_path, database_url):
    return Home(tmp_path, database_url)


def prices(business):
    return readable(business.packages["PRECOS"]) if "PRECOS" in business.packages else None


@pytest.mark.parametrize("file", ["# Arquivo", None], ids=["changed", "deleted"])
@pytest.mark.parametrize("when", [EARLIER, LATER], ids=["earlier", "later"])
async def test_the_later_change_wins_and_the_other_stays_in_the_history(home, file, when):
    async with home.start() as services:
        await editing.save_package(services, "loja", "PRECOS", "# Console", "rui")
    assert prices(await home.live()) == "# Console"
    home.save_prices(file, when)
    await home.live()
    async with home.start() as services:
        assert prices(services.catalog["loja"]) == (file if when == LATER else "# Console")
        versions = await services.database.read(history.versions, "loja", "PRECOS")
    authors = ["arquivo", "rui", "arquivo", *["rui"] * (when == EARLIER)]
    assert [version.author for version in reversed(versions)] == authors


async def test_a_deleted_file_retires_its_package_until_it_comes_back(home):
    await home.live()
    home.save_prices(None, EARLIER)
    assert prices(await home.live()) is None
    home.save_prices("# Primeiro", EARLIER)
    assert prices(await home.live()) == "# Primeiro"


async def test_a_blank_file_leaves_the_live_package_alone(home):
    await home.live()
    for content in ("", " \n", "\0" * 512):
        home.save_prices(content, LATER)
        assert prices(await home.live()) == "# Primeiro"


async def test_neither_an_offline_command_nor_a_refused_start_publishes_a_file(home):
    async with home.start() as services, bootstrap.run_jobs(home.settings, services):
        home.save_prices("# Pela met", LATER)
        if not home.settings.distributed:
            with pytest.raises(InvalidInput, match="already running"):
                await home.live()
        async with bootstrap.open_offline(home.settings) as offline:
            assert prices(offline.catalog["loja"]) == "# Primeiro"


@pytest.mark.parametrize(("when", "answer"), [(EARLIER, "pilot"), (LATER, "nobody")])
async def test_the_later_change_of_a_setting_wins(home, when, answer):
    await home.change(answer="pilot", pilot_numbers=["5541988887777"], strategic_companies=["Sol"])
    home.save_settings(when, answer="nobody")
    await home.live()
    home.save_settings(LATER, answer="nobody", agent_name="Bia")
    async with home.start() as services:
        instance = services.catalog["loja"].instance
        trail = await services.database.read(lambda tx: tx.execute(tables.audit.select()).all())
    assert (instance.answer, instance.strategic_companies) == (answer, ("Sol",))
    assert [line.target for line in trail if line.actor == "arquivo"] == ['answer: era "pilot"'] * (
        when == LATER
    )


async def test_a_files_new_entry_joins_those_of_the_console(home):
    home.save_settings(EARLIER, canned_replies={"Oi": "Olá", "Velha": "x"})
    await home.change(canned_replies={"Oi": "Olá", "Velha": "x", "Console": "c"})
    home.save_settings(EARLIER, canned_replies={"Oi": "Bom dia", "Arquivo": "a"})
    assert (await home.live()).instance.canned_replies == {"Oi": "Bom dia", "Console": "c", "Arquivo": "a"}


async def test_a_first_releases_setting_holds_until_the_file_changes_it(home):
    async with home.start() as services:
        released = tables.instances.update().values(overrides={"answer": "everyone", "pilot_numbers": []})
        await services.database.write(lambda tx: tx.execute(released))
    home.save_settings(LATER, answer="nobody")
    assert (await home.live()).instance.answer == "everyone"
    home.save_settings(LATER, answer="pilot", pilot_numbers=["5541988887777"])
    instance = (await home.live()).instance
    assert (instance.answer, len(instance.pilot_numbers)) == ("pilot", 1)


async def test_a_stored_pilot_whose_numbers_left_the_file_answers_nobody(home):
    async with home.start() as services:
        released = tables.instances.update().values(overrides={"answer": "pilot"})
        await services.database.write(lambda tx: tx.execute(released))
    assert (await home.live()).instance.answer == "nobody"


async def test_two_spellings_that_the_first_release_stored_can_still_be_edited(home):
    teams = {"Atendimento": {}, "atendimento": {}}
    async with home.start() as services:
        released = tables.instances.update().values(overrides={"teams": teams})
        await services.database.write(lambda tx: tx.execute(released))
    await home.change(teams=teams | {"Atendimento": {"sla_minutes": 5}})
    assert (await home.live()).instance.sla_minutes_for("Atendimento") == 5


async def test_a_live_change_cannot_spell_a_team_in_a_second_way(home):
    with pytest.raises(InvalidInput, match="'Atendimento' and 'atendimento' would be two teams"):
        await home.change(teams={"Atendimento": {"sla_minutes": 5}})
