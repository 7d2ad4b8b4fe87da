"""A list of products from the file, the API and the console, and which of them wins."""

import os
import re
import time
from contextlib import asynccontextmanager
from dataclasses import replace

import httpx
import pytest

from core import bootstrap
from core.adapters.settings import Settings
from core.application.business.catalog import Catalog
from core.application.business.product_lists import API, import_products, replace_products
from core.cli.products import import_report, product_findings
from core.domain.errors import InvalidInput
from core.evals.engines import ReplayEngine
from core.evals.fixture import ConversationFixture
from core.evals.runner import EvalRunner
from core.store import products
from core.web.app import create_app
from tests.support.console import console
from tests.support.front_desk import front_desk
from tests.support.live import write_instance
from tests.support.shop import CATALOGUES, catalogue, shop, stock

SETTINGS = {"name": "Loja", "segments": {"GERAL": {}}, "products": {"file": "produtos.csv"}}
EARLIER, LATER = -3600, 3600
PAGE = "/console/produtos"


class Home:
    def __init__(self, path, database_url):
        self.settings = Settings(home=path, database_url=database_url)
        self.file = write_instance(path, "loja", SETTINGS, {}) / "produtos.csv"
        self.save("Caneta;2,50", EARLIER)

    def save(self, row, when):
        self.file.write_text(f"Produto;Preço\n{row}", encoding="utf-8")
        os.utime(self.file, (time.time() + when,) * 2)

    @asynccontextmanager
    async def start(self):
        folders = bootstrap.home_instances(self.settings)
        async with bootstrap.open_services(self.settings, folders, answers=False) as services:
            yield services

    async def first_product(self):
        async with self.start() as services:
            return first_name(services.catalog["loja"])

    async def send(self):
        async with self.start() as services:
            await services.database.write(replace_products, "loja", catalogue("cardapio"), API, "api")


def first_name(business):
    return next((row.name for row in business.shelf.index.rows), None)


async def test_the_later_change_wins_and_an_unchanged_file_undoes_nothing(tmp_path, database_url):
    home = Home(tmp_path, database_url)
    assert await home.first_product() == "Caneta"
    await home.send()
    home.save("Caneta;2,50", LATER)
    assert await home.first_product() == "X-Bacon"
    home.save("Lápis;1,00", EARLIER)
    assert await home.first_product() == "X-Bacon"
    home.save("Borracha;1,00", LATER)
    assert await home.first_product() == "Borracha"


async def test_force_takes_the_file_and_another_process_sees_it(tmp_path, sqlite_url):
    home = Home(tmp_path, sqlite_url)
    await home.send()
    async with home.start() as services:
        other = Catalog(services.database, services.catalog.installed.values(), answers=False)
        await other.refresh()
        file, live = other.installed["loja"].products, await services.database.read(products.live, "loja")
        assert "9 products from the api are in use" in list(product_findings(file, live))[-1].message

        outcome = await services.database.write(import_products, "loja", file, True)
        await other.refresh()
        assert first_name(other["loja"]) == "Caneta"
        assert next(import_report(file, outcome)).startswith("1 products imported, over an earlier list")


async def test_a_bad_file_changes_nothing_and_a_dropped_setting_removes_its_products(tmp_path, sqlite_url):
    home = Home(tmp_path, sqlite_url)
    await home.first_product()
    home.save("Lápis;1,00\nCola;caro", LATER)
    with pytest.raises(InvalidInput, match=r"produtos\.csv: line 3, column Preço: 'caro' is not a number"):
        await home.first_product()
    assert (await bootstrap.read_stored(home.settings))["loja"].products.row_count == 1
    write_instance(tmp_path, "loja", {**SETTINGS, "products": {}}, {})
    assert await home.first_product() is None


async def test_chat_has_the_list_in_use_and_replay_the_files(tmp_path, sqlite_url):
    home = Home(tmp_path, sqlite_url)
    await home.send()
    async with bootstrap.open_sandbox(
        home.settings, bootstrap.find_instance(home.settings, None)
    ) as services:
        assert first_name(services.catalog["loja"]) == "X-Bacon"
    expect = {
        "reply_matches": ["7,50"],
        "tools": [{"name": "find_products", "result": {"found": True}}],
    }
    turns = [{"user": "quanto ficam 3 canetas?", "expect": expect}]
    fixture = ConversationFixture.model_validate({"id": "canetas", "instance": "loja", "turns": turns})
    assert (await EvalRunner(home.settings, ReplayEngine.LOCAL).run(fixture)).passed


async def test_the_api_replaces_the_whole_list_or_nothing(database_url):
    async with front_desk(database_url, model=False) as desk:
        app = create_app(desk.services, Settings(api_token="t" * 32))
        options = {
            "base_url": "http://api.test/api/v1/instances",
            "headers": {"Authorization": f"Bearer {'t' * 32}"},
        }
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), **options) as api:
            items = [
                {"name": "Pneu aro 14", "price": 299.9, "code": 14, "stock": 0, "custo": 180},
                {"name": "Pneu aro 15", "price": "R$ 1.349,00", "marca": "Tupi\x00"},
            ]
            for _ in range(2):
                sent = await api.put("/oficina/products", json={"items": items})
                assert sent.json() == {"count": 2, "withheld": ["custo"]}
            assert len(await desk.database.read(products.versions, "oficina")) == 1
            assert "R$ 1.349,00" in (await desk.say("quanto custa o pneu aro 15?"))[0]

            for bad in (
                {"price": "caro"},
                {"price": -1},
                {"price": True},
                {"price": 1, "name": " "},
                {"price": 1, "x": []},
                {},
            ):
                refused = await api.put(
                    "/oficina/products", json={"items": [items[0], {"name": "Roda", **bad}]}
                )
                assert refused.status_code == 422, bad
            listed = (await api.get("/oficina/products", params={"limit": 1})).json()
            assert (listed["items"][0]["price"], listed["items"][0]["sold_out"], listed["next"]) == (
                299.9,
                True,
                "1",
            )
            found = (await api.get("/oficina/products", params={"q": "pneu 15"})).json()["items"]
            assert [item["name"] for item in found] == ["Pneu aro 15"]

            assert (await api.put("/oficina/products", json={"items": []})).json()["count"] == 0
            assert "1.349" not in (await desk.say("quanto custa o pneu aro 15?"))[0]


async def upload(client, content, name="lista.csv"):
    return await client.post(PAGE, files={"arquivo": (name, content)})


async def publish(client, preview):
    version = re.search(r'name="versao" value="(\d+)"', preview.text)[1]
    return await client.post(str(preview.url), {"versao": version})


async def test_an_upload_is_previewed_then_published_and_can_be_undone(sqlite_url):
    async with shop(sqlite_url, "cardapio") as desk, console(desk.services, "chefe", "admin") as admin:
        preview = await upload(admin, (CATALOGUES / "ferragens.csv").read_bytes())
        assert "Publicar 17 produtos" in preview.text and "Mais da metade" in preview.text
        assert "Preço de custo, Fornecedor" in preview.text and "171,15" not in preview.text
        assert first_name(desk.catalog["oficina"]) == "X-Bacon"

        page = await publish(admin, preview)
        assert "Lista publicada" in page.text and "17 produtos, pelo console" in page.text
        assert "R$ 39,90" in (await desk.say("tem martelo?"))[0]
        assert (await desk.all("audit"))[-1].action == "replace_products"
        found = await admin.get(PAGE, params={"busca": "furadera makita"})
        assert "Nenhum é exatamente isso" in found.text and "Cimento" not in found.text
        assert "que tipos de produto há" in (await admin.get(PAGE, params={"busca": "o catálogo"})).text

        earlier = re.search(r'href="([^"]*/listas/[^"]*)"', page.text)[1]
        await publish(admin, await admin.get(earlier))
        assert first_name(desk.catalog["oficina"]) == "X-Bacon"


async def test_an_admin_ticks_an_unknown_column_and_later_uploads_remember_it(sqlite_url):
    content = b"Produto;Valor;Pegada;Peguei com;Custo\nRaquete;90;fina;Zeferino;41"
    async with shop(sqlite_url, "cardapio") as desk, console(desk.services, "chefe", "admin") as admin:

        async def choose(*columns):
            chosen = {"escolheu": "1", "mostrar": list(columns)}
            return await admin.post(PAGE, chosen, files={"arquivo": ("lista.csv", content)})

        preview = await upload(admin, content)
        assert re.findall(r'name="mostrar" value="([^"]*)" >', preview.text) == ["Pegada", "Peguei com"]
        await publish(admin, await choose("Pegada", "Custo"))
        assert "Raquete: R$ 90,00\nPegada: fina" in (await desk.say("tem raquete?"))[0]
        assert desk.catalog["oficina"].shelf.index.rows[0].details == (("Pegada", "fina"),)

        assert 'value="Pegada" checked' in (await upload(admin, content)).text
        assert "Zeferino" not in str(await desk.all("product_lists"))
        await publish(admin, await choose())
        assert desk.catalog["oficina"].shelf.index.rows[0].details == ()


def test_doctor_and_import_name_an_unknown_column_and_how_to_show_it():
    file = replace(catalogue("roupas"), unknown=("Giro",))
    told = "not known to be public: Giro (to show one, name it in products.show)"
    assert told in next(product_findings(file, None)).message
    assert told in " ".join(import_report(file, "taken"))


async def test_a_preview_does_not_overwrite_a_list_that_came_after_it(sqlite_url):
    async with shop(sqlite_url, "cardapio") as desk, console(desk.services, "chefe", "admin") as admin:
        preview = await upload(admin, b"Produto;Valor\n<b>Caneta</b>;2,50")
        assert "&lt;b&gt;Caneta" in preview.text
        await stock(desk, catalogue("roupas"))
        stale = await publish(admin, preview)
        assert (stale.status_code, first_name(desk.catalog["oficina"])) == (409, "Camiseta básica")
        await publish(admin, stale)
        assert first_name(desk.catalog["oficina"]) == "<b>Caneta</b>"


async def test_a_bad_upload_is_explained_and_only_an_admin_may_send_one(sqlite_url):
    async with shop(sqlite_url, "cardapio") as desk, console(desk.services, "chefe", "admin") as admin:
        for content, name, why in (
            (b"Produto;Valor\nCaneta;2,50\nCola;caro", "a.csv", "Linha 3, coluna Valor"),
            (b"Produto;Cor\nCaneta;azul", "a.csv", "Não achei a coluna Preço"),
            (b"not a workbook", "a.xlsx", "Não consegui ler a planilha"),
            (b"%PDF-", "a.pdf", "Escolha uma planilha"),
        ):
            page = await upload(admin, content, name)
            assert (page.status_code, why in page.text) == (422, True)
        assert len(await desk.all("product_lists")) == 1
        async with console(desk.services, "ana") as ana:
            assert (await upload(ana, b"Produto;Valor\nCaneta;2,50")).status_code == 403


async def test_only_the_last_lists_are_kept(sqlite_url):
    async with shop(sqlite_url, "cardapio") as desk:
        for name in ("roupas", "pecas") * 4:
            await stock(desk, catalogue(name))
        assert len(await desk.all("product_lists")) == products.KEPT_VERSIONS


async def test_a_turns_story_tells_what_was_found(sqlite_url):
    async with shop(sqlite_url, "ferragens") as desk, console(desk.services, "chefe", "admin") as admin:
        await admin.post("/console/simulador", {"texto": "tem martelo?"})
        await desk.wait(seconds=8)
        page = await admin.get("/console/simulador")
        assert "<b>Produtos</b> Encontrou:" in page.text and "R$ 39,90" in page.text
