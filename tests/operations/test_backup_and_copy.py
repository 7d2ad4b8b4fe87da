"""`balcao db backup`, `restore` and `copy`."""

import asyncio
import stat

import pytest

from core.domain.errors import InvalidInput
from core.store import backup, migrate
from core.store.copy import no_server, transfer
from core.store.database import utc_now
from core.store.ledger import Ledger
from tests.e2e.business import BILL_ANSWER, BILL_REQUEST, FLEET_REQUEST, WHICH_KIND, channel_settings, garage
from tests.e2e.in_process import serving
from tests.e2e.site import open_site
from tests.operations import first_release
from tests.operations.stored import contents, engine_of
from tests.support.command import balcao
from tests.support.live import write_instance


@pytest.fixture
def filled(tmp_path):
    return first_release.load(tmp_path / "balcao.db")


async def test_a_backup_taken_under_traffic_restores_to_a_desk_that_carries_on(database_url, empty, tmp_path):
    file, env = tmp_path / "copia.db", {"BALCAO_HOME": tmp_path, "BALCAO_DATABASE_URL": database_url}
    async with open_site() as site:
        write_instance(tmp_path, "oficina", garage(channel_settings(site.gateways)))
        lead, others = site.customer(), []
        async with serving(site, tmp_path, env):
            await lead.ask(FLEET_REQUEST)
            saving = asyncio.create_task(balcao(env, "db", "backup", file))
            while not saving.done():
                others.append(site.customer())
                await others[-1].say(BILL_REQUEST)
                await others[-1].receives(1)
        assert saving.result()[0] == 0, saving.result()
        assert stat.S_IMODE(file.stat().st_mode) == 0o600

        env["BALCAO_DATABASE_URL"] = empty
        code, output = await balcao(env, "db", "restore", file)
        assert code == 0, output
        restored = contents(empty)
        # One instant: the customers up to some point, each with their message, and nobody after it.
        phones = [contact["phone"] for contact in restored["contacts"]]
        assert 1 < len(phones) <= 1 + len(others)
        assert phones == [customer.phone for customer in (lead, *others)][: len(phones)]
        assert [m["address"] for m in restored["messages"] if m["direction"] == "INBOUND"] == phones

        async with serving(site, tmp_path, env):
            assert WHICH_KIND in (await lead.ask("são doze")).text
            assert BILL_ANSWER in (await site.customer().ask(BILL_REQUEST)).text


async def test_a_copy_to_postgresql_and_a_backup_of_that_lose_nothing(filled, postgres_url, tmp_path):
    code, output = await balcao({"BALCAO_HOME": tmp_path}, "db", "copy", postgres_url)
    before = contents(filled)
    assert (code, contents(postgres_url)) == (0, before), output
    assert f"Copied {sum(map(len, before.values()))} rows" in output

    again = f"sqlite:///{tmp_path / 'again.db'}"
    with engine_of(postgres_url) as copied, engine_of(again) as target:
        backup.back_up(copied, tmp_path / "copia.db")
        with engine_of(f"sqlite:///{tmp_path / 'copia.db'}") as saved:
            transfer(saved, target)
        with engine_of(filled) as source:
            assert counters(target) == counters(source)
    assert contents(again) == before


def counters(engine):
    with engine.connect() as connection:
        return dict(connection.exec_driver_sql("SELECT name, seq FROM sqlite_sequence WHERE seq > 0").all())


def test_a_copy_never_mixes_with_other_rows_and_one_that_fails_leaves_none(filled, postgres_url):
    with engine_of(filled) as source, engine_of(postgres_url) as target:
        with source.begin() as connection:
            connection.exec_driver_sql("UPDATE turns SET flags = CAST(x'610062' AS TEXT)")
        with pytest.raises(Exception, match="NUL"):
            transfer(source, target)
        assert contents(postgres_url) == {}
        with source.begin() as connection:
            connection.exec_driver_sql("UPDATE turns SET flags = NULL")
        transfer(source, target)
        with pytest.raises(InvalidInput, match="is not empty"):
            transfer(source, target)
    assert contents(postgres_url) == contents(filled)


async def test_a_copy_is_refused_while_a_server_has_the_file(filled, postgres_url, tmp_path):
    with engine_of(filled) as source, no_server(source):
        code, output = await balcao({"BALCAO_HOME": tmp_path}, "db", "copy", postgres_url)
    assert (code, "stop it first" in output, contents(postgres_url)) == (2, True, {})


def test_a_backup_replaces_no_file_and_a_restore_no_rows(filled, tmp_path):
    file = tmp_path / "copia.db"
    with engine_of(filled) as engine:
        migrate.upgrade(engine)
        before = contents(filled)
        backup.back_up(engine, file)
        with pytest.raises(InvalidInput, match="already exists"):
            backup.back_up(engine, file)
        with pytest.raises(InvalidInput, match="is not a folder"):
            backup.back_up(engine, tmp_path / "nenhuma" / "copia.db")
        with pytest.raises(InvalidInput, match="is not empty"):
            backup.restore(file, engine, Ledger(tmp_path / "ledger"), utc_now())
    assert contents(filled) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: data[:-8192] + b"\xff" * 8192, "damaged"),
        (lambda data: b"nome;telefone\n" * 100, "not a backup"),
        (lambda data: b"", "not a Balcão backup"),
    ],
    ids=["cut-short", "overwritten", "a-spreadsheet", "empty"],
)
def test_a_spoilt_backup_is_refused_by_name(filled, tmp_path, spoil, cause):
    file, url = tmp_path / "copia.db", f"sqlite:///{tmp_path / 'restored.db'}"
    with engine_of(filled) as source, engine_of(url) as target:
        backup.back_up(source, file)
        file.write_bytes(spoil(file.read_bytes()))
        with pytest.raises(InvalidInput, match=f"copia.db.*{cause}"):
            backup.restore(file, target, Ledger(tmp_path / "ledger"), utc_now())
    assert contents(url) == {}
