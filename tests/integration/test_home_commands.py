"""The commands that read a home's files, each in a process of its own."""

import socket

import pytest

from core import bootstrap
from core.adapters.settings import Settings
from core.application.business import editing
from core.application.desk import notices
from tests.support.command import balcao
from tests.support.live import write_instance

SHOP = {"name": "Loja", "segments": {"GERAL": {}}}
PRICES = "# Preços\n## Frete\nO frete custa R$ {}."


@pytest.fixture
def settings(tmp_path):
    write_instance(tmp_path, "loja", SHOP, {"PRECOS": PRICES.format("180,00")})
    return Settings(home=tmp_path)


def started(settings):
    return bootstrap.open_services(settings, bootstrap.home_instances(settings), answers=False)


async def test_an_empty_file_is_refused_and_a_taken_port_publishes_nothing(settings):
    env = {"BALCAO_HOME": settings.home}
    async with started(settings) as services:
        write_instance(settings.home, "loja", SHOP, {"PRECOS": "", "NOVO": "custa R$ 18"})
        code, output = await balcao(env, "kb", "import")
        assert code == 2 and "PRECOS.md: is empty" in output
        with socket.create_server(("127.0.0.1", 0)) as taken:
            code, output = await balcao(env, "serve", "--port", taken.getsockname()[1])
        assert code == 2 and "cannot listen" in output
        await services.catalog.refresh()
        assert [package.content for package in services.catalog["loja"].packages.values()] == [
            PRICES.format("180,00")
        ]


async def test_chat_has_the_consoles_edits_and_the_files_newer_changes(settings, database_url):
    settings = settings.model_copy(update={"database_url": database_url})
    async with started(settings) as services:
        await editing.save_package(services, "loja", "PRECOS", PRICES.format("200,00"), "rui")
        await editing.change_settings(services, "loja", {"strategic_companies": ["Sol"]}, "rui")
        await notices.post_notice(services, "loja", "rui", "O site caiu.", ["site fora"], 60)
        write_instance(settings.home, "loja", SHOP, {"NOVO": "# Novo"})
        async with bootstrap.open_sandbox(settings, bootstrap.find_instance(settings, None)) as sandbox:
            chat = sandbox.catalog["loja"]
        assert [package.content for package in chat.packages.values()] == ["# Novo", PRICES.format("200,00")]
        assert (chat.instance.strategic_companies, chat.notices[0].text) == (("Sol",), "O site caiu.")
        await services.catalog.refresh()
        assert list(services.catalog["loja"].packages) == ["PRECOS"]


async def test_doctor_names_what_is_withheld_refused_or_about_to_change(settings):
    async with started(settings) as services:
        await editing.save_package(services, "loja", "PRECOS", PRICES.format("200,00"), "rui")
        await editing.change_settings(services, "loja", {"answer": "nobody"}, "rui")
    files = {"PRECOS": "# Novo <!-- nota", "VAZIO": "", "INFO": "Ficamos na Rua do Exemplo, 100, no Centro."}
    write_instance(settings.home, "loja", SHOP, files)
    code, output = await balcao({"BALCAO_HOME": settings.home}, "doctor")
    assert code == 1
    for finding in (
        "VAZIO.md is empty",
        "INFO: still has the starter's text",
        "PRECOS: a comment is never closed",
        "PRECOS: the file changed after the console's edit",
        "answer: the console's value is in use",
    ):
        assert finding in output


async def test_the_samples_fixtures_open_no_gate_for_another_business(settings):
    env = {"BALCAO_HOME": settings.home}
    code, output = await balcao(env, "replay", "--engine", "local")
    assert code == 2 and "has no fixtures for loja" in output
    (settings.home / "fixtures").mkdir()
    sample = '{"id": "a", "instance": "goyou", "turns": [{"user": "oi", "expect": {"replies": 1}}]}'
    (settings.home / "fixtures/a.json").write_text(sample)
    code, output = await balcao(env, "replay", "--engine", "local")
    assert code == 2 and "has no fixtures for loja" in output
