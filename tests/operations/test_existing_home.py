"""Who a new account reaches, and what `doctor` names in the first release's data."""

import json
import re
from datetime import timedelta

import sqlalchemy as sa

from core.adapters.settings import Settings
from core.application.desk import operators
from core.cli.checkup import examine
from core.store import migrate, tables
from core.store.copy import transfer
from core.store.database import utc_now
from tests.integration.cli.test_commands import balcao
from tests.operations import first_release as first
from tests.operations.stored import contents, engine_of
from tests.support.console import console, text_of
from tests.support.front_desk import ANA, OFICINA, front_desk
from tests.support.live import write_instance


def test_a_new_account_reaches_no_business_that_is_added_later(tmp_path):
    write_instance(tmp_path, "oficina", OFICINA)
    assert balcao(tmp_path, "operators", "add", "ana", stdin="uma senha comprida\n").returncode == 0
    write_instance(tmp_path, "clinica", OFICINA)
    url = f"sqlite:///{tmp_path / 'balcao.db'}"
    assert contents(url)["operators"][0]["instances"] == ["oficina"]
    assert balcao(tmp_path, "operators", "access", "ana").returncode == 0
    assert contents(url)["operators"][0]["instances"] == ["clinica", "oficina"]


async def test_the_console_offers_todays_businesses_and_their_admin_sees_the_sign_ins(sqlite_url):
    async with front_desk(sqlite_url) as desk:
        async with console(desk.services, "dona", "admin") as owner:
            form = (await owner.get("/console/operadores")).text.partition("Nova conta")[2]
        assert re.findall(r'name="empresas" value="([^"]+)" checked', form) == ["oficina"]
        async with console(desk.services, "chefe", "admin", ["oficina"]) as admin:
            assert "dona Entrou" in text_of(await admin.get("/console/auditoria"))


async def test_private_notes_are_exported_apart(sqlite_url, tmp_path):
    write_instance(tmp_path, "oficina", OFICINA)
    async with front_desk(sqlite_url) as desk, console(desk.services, "dona", "admin") as admin:
        await desk.say("atendente")
        await desk.act(operators.add_note, 1, "rui", "O vizinho deve.")
        downloaded = (await admin.post("/console/conversas/1/cliente/notas")).json()
    copy, notes = (balcao(tmp_path, "contacts", "export", ANA, *flag) for flag in ([], ["--notes"]))
    assert ("vizinho" in copy.stdout, "--notes" in copy.stderr) == (False, True)
    assert json.loads(notes.stdout) == downloaded
    assert [note["text"] for note in downloaded["items"]] == ["O vizinho deve."]


async def test_doctor_names_what_the_old_defaults_left_behind(database_url, tmp_path):
    write_instance(tmp_path, "oficina", OFICINA)
    with engine_of(first.load(tmp_path / "first.db")) as old, engine_of(database_url) as engine:
        with old.begin() as connection:
            run, now = connection.exec_driver_sql, utc_now().timestamp()
            run("UPDATE operators SET role = 'operator'")
            run("UPDATE contacts SET channel = 'api' WHERE id = 3")
            run("UPDATE messages SET text = '4111 1111 1111 1111' WHERE id = 1")
            run("UPDATE messages SET status = 'held', error = 'janela' WHERE id = 2")
            run("UPDATE sessions SET outcome = 'idle', closed_at = ? WHERE contact_id = 2", (now,))
            run("UPDATE handoffs SET closed_at = ? WHERE contact_id = 2", (now,))
            protocol = run("SELECT protocol FROM handoffs WHERE contact_id = 2").scalar_one()
        transfer(old, engine)
        found = await examine(Settings(home=tmp_path, database_url=database_url))
        said = "\n".join(finding.message for _, finding in found)
        for expected in (
            f"operators {first.OPERATOR} also reach",
            f"cases {protocol} were closed",
            "contacts 3 came by WhatsApp",
            "sessions 1 have held replies",
            "contacts 1 hold a whole card",
        ):
            assert expected in said
        migrate.upgrade(engine)
        with engine.connect() as connection:
            held = connection.execute(sa.select(tables.messages).where(tables.messages.c.id == 2)).one()
    assert held.due_at - held.created_at == timedelta(days=3)
