"""Contatos, and the same customers through the API."""

import re
import sqlite3
from contextlib import closing

import pytest

from core.adapters.settings import Settings
from core.application.access import privacy
from core.application.business.current import Installed
from core.application.business.importing import import_knowledge
from core.application.desk import details, operators
from core.store import conversations, rows
from core.web.app import create_app
from tests.support.console import Client, add_other_instance, console, hidden, text_of
from tests.support.front_desk import ANA, front_desk

FIELDS = {"contrato": {"label": "Contrato"}, "endereço": {}}
ON_FILE = {"contrato": "LOC-4471", "endereço": "Rua São João, 45"}
CAIO = "5541991000002"
API = "/api/v1/instances/oficina/contacts"


@pytest.fixture
async def desk(sqlite_url):
    async with front_desk(sqlite_url, model=False, contact_fields=FIELDS, retention_days=8) as opened:
        await opened.know(CAIO, name="Caio Brandão", company="Pão & Cia", fields=ON_FILE)
        yield opened


def api(services):
    client = Client(create_app(services, Settings(api_token="um-token")))
    client.headers["Authorization"] = "Bearer um-token"
    return client


async def test_anyone_is_found_by_name_company_phone_or_field(database_url):
    searches = {
        "": [2, 1],
        "brandao": [1],
        "caio PÃO": [1],
        "(41) 9100\u20110002": [1],
        "0002": [1],
        "loc-4471": [1],
        "LOC4471": [1],
        "caio (41) 99100\u20110002": [1],
        "\u202a99100 0002\u202c": [1],
        "ana 99100-0002": [],
        "sao joao": [1],
        "contrato": [],
        "caio prado": [],
        "%": [],
        "[": [],
    }
    async with front_desk(database_url, model=False, contact_fields=FIELDS) as desk:
        await desk.know(CAIO, name="Caio Brandão", company="Pão & Cia", fields=ON_FILE)
        await desk.know(name="Ana Prado")
        async with console(desk.services) as ana:
            await ana.post("/console/simulador", {"texto": "oi"})
            for typed, expected in searches.items():
                page = await ana.get("/console/contatos", params={"busca": typed})
                assert list(map(int, re.findall(r'href="/console/contatos/(\d+)"', page.text))) == expected, (
                    typed
                )


async def test_someone_who_never_wrote_is_exported_and_erased(desk, admin):
    assert "Nunca escreveu" in text_of(await admin.get("/console/contatos/1"))
    assert (await admin.post("/console/contatos/1/exportar")).json()["contact"]["fields"] == ON_FILE
    page = await admin.post("/console/contatos/1/apagar")
    assert "foram apagados" in text_of(page) and "Ainda não há contatos" in text_of(page)
    assert [row.action for row in await desk.all("audit")][-2:] == ["export_contact", "erase_contact"]


async def test_an_erasure_says_that_a_backup_still_holds_the_data(desk, admin, monkeypatch):
    monkeypatch.setattr(privacy, "FLUSH_SECONDS", 0)
    with closing(sqlite3.connect(desk.database.engine.url.database)) as backup:
        backup.execute("BEGIN").execute("SELECT count(*) FROM contacts")
        page = text_of(await admin.post("/console/contatos/1/apagar"))
    assert "backup em andamento" in page and "foram apagados" not in page


async def test_an_erasure_names_a_renamed_instance_that_has_them_only_to_who_reaches_it(desk, admin):
    def stored_before_the_renaming(tx):
        import_knowledge(tx, Installed("antiga", desk.catalog["oficina"].instance))
        contact = rows.contacts.add(tx, instance="antiga", created_at=tx.now)
        conversations.add_alias(tx, contact, f"phone:{CAIO}")

    await desk.database.write(stored_before_the_renaming)

    async def erase(client, phone):
        return await client.post(f"/console/contatos/{(await desk.know(phone)).id}/apagar")

    page = await erase(admin, CAIO)
    assert page.status_code == 409 and "ainda tem dados em antiga" in text_of(page)
    assert "foram apagados. Contatos" in text_of(await erase(admin, ANA))
    async with console(desk.services, "gerente", "admin", ["oficina"], app=admin.app) as limited:
        has_them, has_not = [text_of(await erase(limited, phone)) for phone in (CAIO, ANA)]
    assert has_them == has_not and "ficaram de fora" in has_them and "antiga" not in has_them


async def test_an_admin_of_another_business_finds_no_contact_and_no_figure(desk, admin):
    for text in ("preciso revisar os caminhões da empresa", "12", "pesados"):
        await desk.say(text, phone=CAIO)
    await desk.act(operators.reply, (await desk.handoff()).id, "brandina", "Olá!")
    await desk.act(details.tag, 1, "brandina", ["brando"])
    await add_other_instance(desk, "padaria")
    paths = [f"contatos?busca={typed}" for typed in ("", CAIO, "0002", "loc-4471")] + ["painel"]
    paths += [
        f"painel/{name}" for name in ("conversas", "atendimentos", "leads", "operadores.csv", "leads.csv")
    ]
    async with console(desk.services, "vizinho", "admin", ["padaria"], app=admin.app) as outsider:
        outsider.cookies.set("balcao_instance", "oficina")
        for path in paths:
            seen = [text_of(await client.get(f"/console/{path}")).lower() for client in (admin, outsider)]
            assert ["brand" in page for page in seen] == [True, False], path


async def test_the_file_shows_conversations_and_leads_and_its_fields_stand_beside_them(desk, ana):
    for text in ("preciso revisar os caminhões da empresa", "12", "pesados"):
        await desk.say(text, phone=CAIO)
    page = text_of(await ana.get("/console/contatos/1"))
    assert f"protocolo {(await desk.handoff()).protocol}" in page and "Veículos: 12" in page
    assert "Apagar tudo" not in page
    conversation = await ana.get("/console/conversas/1")
    assert "Contrato LOC-4471 Endereço Rua São João, 45" in text_of(conversation)
    form = {"versao": hidden(conversation, "versao", 'id="customer-form"'), "campo.contrato": " LOC-9 "}
    await ana.post("/console/conversas/1/cliente", form | {"campo.endereço": ""})
    stale = await ana.post("/console/contatos/1", form | {"campo.contrato": "LOC-1"})
    assert stale.status_code == 409 and "Contrato: LOC-9" in text_of(stale)
    assert (await desk.contact(CAIO)).fields == {"contrato": "LOC-9"}


async def test_adding_a_known_phone_opens_its_contact_and_changes_nothing(desk, ana):
    page = await ana.post("/console/contatos", {"telefone": "41 9100-0002", "nome": "Outro"})
    assert page.url.path == "/console/contatos/1" and (await desk.contact(CAIO)).name == "Caio Brandão"
    page = await ana.post("/console/contatos", {"telefone": "98888-7777", "nome": "Ana"})
    assert page.status_code == 422 and "com DDD" in text_of(page) and 'value="Ana"' in page.text
    await ana.post("/console/contatos", {"telefone": "(41) 98888-7777", "nome": "Ana"})
    assert (await desk.contact()).name == "Ana"


async def test_the_api_lists_contacts_and_merges_their_fields(desk):
    async with api(desk.services) as crm:
        assert (await crm.put(f"{API}/{ANA}", json={"name": "Ana"})).json()["fields"] == {}
        saved = await crm.put(f"{API}/{CAIO}", json={"fields": {"contrato": 7}})
        assert saved.json()["fields"] == ON_FILE | {"contrato": "7"}
        wrong = await crm.put(f"{API}/{CAIO}", json={"name": "Rui", "fields": {"contarto": "8"}})
        assert wrong.status_code == 422 and "did you mean 'contrato'" in wrong.text
        await crm.put(f"{API}/{CAIO}", json={"fields": {"endereço": None}})
        first = (await crm.get(API, params={"limit": 1})).json()
        second = (await crm.get(API, params={"limit": 1, "cursor": first["next"]})).json()
        assert [(c["name"], c["fields"]) for c in first["items"] + second["items"]] == [
            ("Ana", {}),
            ("Caio Brandão", {"contrato": "7"}),
        ]
        assert second["next"] is None
        assert (await crm.put(f"{API}/{CAIO}", json={"fields": None})).json()["fields"] == {}


async def test_retention_keeps_a_contact_that_has_fields(desk):
    for phone in (CAIO, ANA):
        await desk.say("quanto custa o alinhamento?", phone=phone)
    for days in (2, 9):
        await desk.wait(days=days)
    await privacy.apply_retention(desk.services, desk.catalog["oficina"])
    assert ([row.fields for row in await desk.all("contacts")], await desk.all("sessions")) == ([ON_FILE], [])
