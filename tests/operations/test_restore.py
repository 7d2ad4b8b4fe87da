"""A restore neither undoes nor repeats what came after its backup."""

import stat

import pytest

from core.application.access import accounts, privacy, sign_in
from core.application.desk import operators
from core.application.sweep import housekeeping
from core.domain.accounts import Role
from core.store import backup, listings
from core.store.ledger import Ledger
from tests.operations import first_release as first
from tests.operations.stored import contents, engine_of
from tests.support.command import balcao
from tests.support.front_desk import ANA, front_desk

BETO, CAIO, DORA = "5511977776666", "5511955554444", "5511933332222"
PASSWORD = "uma-senha-comprida"


def restore(shop, file, url, ledger):
    with engine_of(url) as target:
        return backup.restore(file, target, ledger, shop.clock())[1]


async def test_later_erasures_opt_outs_and_removals_hold(database_url, empty, tmp_path):
    file, ledger, hashed = tmp_path / "copia.db", Ledger(tmp_path / "ledger"), sign_in.hashed(PASSWORD)
    async with front_desk(database_url) as shop:
        write, shop.database.ledger = shop.database.write, ledger
        for name in ("fica", "removido", "suspenso", "trocou"):
            await write(accounts.add, None, name, hashed, Role.OPERATOR, None)
        await sign_in.sign_in(shop.database, "fica", PASSWORD)
        await privacy.erase_contact(shop.services, (await shop.know(DORA)).id, "rui")
        await shop.know(DORA, name="Voltou")
        await shop.know(BETO)
        await shop.say("atendente", external_id="da-ana")
        backup.back_up(shop.database.engine, file)

        await privacy.erase_contact(shop.services, (await shop.contact()).id, "rui")
        await shop.say("parar", phone=BETO)
        await shop.say("parar", phone=CAIO)
        await write(accounts.remove, None, "removido")
        await write(accounts.change, None, "suspenso", Role.OPERATOR, None, False)
        await write(accounts.set_password, None, "trocou", sign_in.hashed("outra-senha-boa"))
        assert restore(shop, file, empty, ledger).ledger_found

    for path in ledger.folder.iterdir():
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        assert not any(name in path.read_text() for name in (ANA, BETO, "removido"))
    assert (ANA in repr(contents(empty)), contents(empty)["logins"]) == (False, [])
    async with front_desk(empty) as shop:
        assert await shop.say("atendente", external_id="da-ana") == []
        assert (await shop.contact(DORA)).name == "Voltou"
        assert [(await shop.know(phone)).opted_out for phone in (BETO, CAIO, DORA)] == [True, True, False]
        names = ("fica", "removido", "suspenso", "trocou")
        assert [name for name in names if await sign_in.sign_in(shop.database, name, PASSWORD)] == ["fica"]


async def test_later_changes_of_never_bot_hold_beside_opt_outs(database_url, empty, tmp_path):
    file, ledger, erased = tmp_path / "copia.db", Ledger(tmp_path / "ledger"), "5511922221111"
    async with front_desk(database_url) as shop:
        shop.database.ledger = ledger
        await shop.know(ANA)
        await shop.know(BETO, never_bot=True, opted_out=True)
        await shop.know(DORA)
        backup.back_up(shop.database.engine, file)

        await shop.know(DORA, opted_out=True)
        for phone in (ANA, BETO, CAIO, DORA, erased):
            await shop.know(phone, never_bot=phone != BETO)
        await privacy.erase_contact(shop.services, (await shop.contact(erased)).id, "rui")
        assert restore(shop, file, empty, ledger).reapplied["never_bot"] == 2

    async with front_desk(empty) as shop:
        assert await shop.say("quanto custa o alinhamento?", phone=CAIO) == []
        found = [await shop.know(phone) for phone in (ANA, BETO, CAIO, DORA, erased)]
        assert [contact.never_bot for contact in found] == [True, False, True, True, False]
        assert [contact.opted_out for contact in found] == [False, True, False, True, False]


async def test_waiting_work_goes_to_a_person_and_no_protocol_is_given_twice(database_url, empty, tmp_path):
    file = tmp_path / "copia.db"
    async with front_desk(database_url) as shop:
        await shop.say("atendente")
        await shop.act(operators.reply, (await shop.handoff()).id, "rui", "Já vejo.")
        await shop.receive(shop.message("quero um atendente", BETO))
        backup.back_up(shop.database.engine, file)
        assert len(await shop.wait(seconds=8)) == 2
        given = (await shop.handoff()).protocol
        restore(shop, file, empty, Ledger(tmp_path / "ledger"))

    async with front_desk(empty) as shop:
        assert await shop.wait(minutes=1) == []
        (queued,) = await shop.database.read(listings.handoffs, ["oficina"], "pending", None, 10)
        assert ("quero um atendente" in queued.summary, queued.protocol != given) == (True, True)
        (unsent,) = await shop.database.read(listings.undelivered, ["oficina"], None, 10)
        assert (unsent.text, unsent.status) == ("Já vejo.", "unknown")


async def test_the_ledger_catches_up_with_another_machine_and_survives_a_cut_line(sqlite_url, tmp_path):
    async with front_desk(sqlite_url) as shop:
        await shop.say("parar")
        shop.database.ledger = ledger = Ledger(tmp_path / "ledger")
        await housekeeping(shop.services)
        with next(ledger.folder.glob("*.marks")).open("a") as file:
            file.write("\n2026-03-10T1")
        await shop.know(opted_out=False)
    assert [mark.fact for mark in ledger.marks(*ledger.keys())] == ["opted_out", "opted_in"]


@pytest.mark.parametrize("ledger_is_there", [True, False])
async def test_a_first_release_backup_is_amended_or_the_command_says_why_not(tmp_path, ledger_is_there):
    (tmp_path / "instances").mkdir()
    env, file = {"BALCAO_HOME": tmp_path}, tmp_path / "copia.db"
    first.load(file)
    if ledger_is_there:
        live = env | {"BALCAO_DATABASE_URL": first.load(tmp_path / "live.db")}
        assert (await balcao(live, "operators", "remove", first.OPERATOR))[0] == 0
    code, output = await balcao(env, "db", "restore", file)
    assert (code, "ledger is missing" in output) == (0, not ledger_is_there), output
    assert (contents(f"sqlite:///{tmp_path / 'balcao.db'}")["operators"] == []) is ledger_is_there
