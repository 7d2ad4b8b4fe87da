"""What `balcao init` invents is for trying the bot, and reaches no customer."""

import shutil

import pytest

from core import bootstrap
from core.adapters.instance_files import instance_paths, read_instance
from core.adapters.settings import Settings
from core.adapters.starter_text import starter_sentences
from core.application.business.starter import Starter
from core.resources import SAMPLE_INSTANCES, STARTER_INSTANCE

META = """
channels:
  meta: {phone_number_id: 1, app_secret: a, verify_token: b, access_token: c, base_url: "http://127.0.0.1:9"}
"""


async def told(home, **settings):
    """Every text that the bot has to answer from."""
    settings = Settings(home=home, **settings)
    async with bootstrap.open_services(
        settings, bootstrap.home_instances(settings), answers=False
    ) as services:
        business = services.catalog["loja"]
    answers = [text for topic in business.instance.topics for text in topic.answer]
    return [passage.text for passage in business.skills.knowledge.passages if passage.text] + answers


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STARTER_INSTANCE, tmp_path / "instances/loja")


async def test_the_starter_answers_only_until_a_customer_can_write(folder, tmp_path, database_url):
    assert "R$ 80,00" in " ".join(await told(tmp_path, database_url=database_url))
    assert await told(tmp_path, database_url=database_url, api_token="um-token") == []
    with (folder / "instance.yaml").open("a") as file:
        file.write(META)
    assert await told(tmp_path, database_url=database_url) == []


async def test_a_half_edited_starter_tells_only_the_owners_words(folder, tmp_path):
    (folder / "knowledge/COMPANY_INFO.md").rename(folder / "knowledge/LOJA.md")
    (folder / "knowledge/SERVICOS.md").write_text(
        "## Contato\nLigue (41) 3333-0000. O e-mail é\ncontato@minhaempresa.example.\n"
        "## Pagamento\nAceitamos Pix, boleto e cartão de crédito. Em até 3 vezes.",
        encoding="utf-8",
    )
    assert await told(tmp_path, api_token="um-token") == [
        "Ligue (41) 3333-0000.",
        "Aceitamos Pix, boleto e cartão de crédito. Em até 3 vezes.",
    ]


def test_the_samples_lose_nothing():
    for path in instance_paths(SAMPLE_INSTANCES):
        packages = read_instance(path, {}, offline=True).packages
        assert Starter(starter_sentences()).out_of_knowledge(packages) == packages
