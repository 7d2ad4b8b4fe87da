"""Data that would stay unnoticed: under a folder's old name, or in the log that a backup is reading."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from types import SimpleNamespace

import aiohttp
from structlog.testing import capture_logs

from core import bootstrap
from core.adapters.settings import Settings
from core.application.access import privacy
from core.application.messaging import direct
from core.application.sweep import housekeeping
from core.cli.stored_data import examine_stored
from tests.e2e.in_process import serving
from tests.support.front_desk import ANA
from tests.support.live import TOKEN, eventually, write_instance

LOJA = {"name": "Loja", "segments": {"GERAL": {}}, "quiet_seconds": 0}
RUI = "5511977776666"


@asynccontextmanager
async def desk(home, database_url):
    async def call(method, path, body=None):
        url = path if path == "/metrics" else f"/api/v1/instances/{path}"
        async with http.request(method, url, json=body) as response:
            return response.status, await response.text()

    async with (
        serving(SimpleNamespace(), home, {"BALCAO_DATABASE_URL": database_url}) as site,
        aiohttp.ClientSession(site.url, headers={"Authorization": f"Bearer {TOKEN}"}) as http,
    ):
        yield site.services, call


async def test_a_renamed_folder_is_reported_its_customers_keep_their_rights_and_work_resumes(
    database_url, tmp_path
):
    folder, settings = (
        write_instance(tmp_path, "loja", LOJA),
        Settings(home=tmp_path, database_url=database_url),
    )
    async with bootstrap.open_services(
        settings, bootstrap.home_instances(settings), answers=False
    ) as services:
        waiting = await direct.submit(services, "loja", ANA, "oi", None)
        await direct.submit(services, "loja", RUI, "oi", None)
    renamed = folder.rename(folder.with_name("matriz"))

    (finding,) = [finding for finding in examine_stored(settings) if finding.level == "error"]
    assert "its 2 contacts; 2 wait" in finding.message and "instances/loja" in finding.fix
    async with desk(tmp_path, database_url) as (services, call):
        with capture_logs() as lines:
            await housekeeping(services)
        assert ("instance has no folder", "loja", 2) in [
            (line["event"], line.get("instance"), line.get("waiting")) for line in lines
        ]
        _, gauges = await call("GET", "/metrics")
        for gauge in ("inbox_conversations", "unserved_contacts"):
            assert f'balcao_{gauge}{{instance_id="loja"}} 2' in gauges
        status, text = await call("DELETE", f"matriz/contacts/{RUI}")
        assert (status, "loja, which has no folder" in text) == (409, True)
        await call("POST", "matriz/messages", {"contact": RUI, "text": "oi de novo"})
        status, text = await call("DELETE", f"matriz/contacts/{RUI}")
        assert (status, "erased from matriz, but loja" in text) == (409, True)
        assert RUI in (await call("GET", f"loja/contacts/{RUI}/export"))[1]
        assert (await call("DELETE", f"loja/contacts/{RUI}"))[0] == 204
        for instance in ("loja", "matriz", "outra"):
            assert (await call("DELETE", f"{instance}/contacts/{RUI}"))[0] == 404

    renamed.rename(folder)
    async with desk(tmp_path, database_url) as (services, _):
        assert (await direct.await_result(services, waiting, 60)).replies


async def test_an_erasure_during_a_backup_holds_no_one_up_and_says_204_only_once_the_text_is_gone(
    sqlite_url, tmp_path, monkeypatch
):
    def on_disk(word):
        return any(
            word.encode() in path.read_bytes()
            for path in tmp_path.glob("balcao.db*")
            if "shm" not in path.name
        )

    write_instance(tmp_path, "loja", LOJA)
    async with desk(tmp_path, sqlite_url) as (services, call):
        for phone, word in ((ANA, "jabuticaba"), (RUI, "carambola")):
            await call("POST", "loja/messages", {"contact": phone, "text": word})
        with closing(sqlite3.connect(tmp_path / "balcao.db")) as backup:
            backup.execute("BEGIN").execute("SELECT count(*) FROM messages")  # As a backup's snapshot does.
            with monkeypatch.context() as patch:
                patch.setattr(privacy, "FLUSH_SECONDS", 0)
                assert (await call("DELETE", f"loja/contacts/{RUI}"))[0] == 202
            erasure = asyncio.create_task(call("DELETE", f"loja/contacts/{ANA}"))

            async def is_gone():
                return (await call("GET", f"loja/contacts/{ANA}"))[0] == 404

            await eventually(is_gone)
            assert (await call("POST", "loja/messages", {"contact": "3", "text": "oi"}))[0] == 200
            assert not erasure.done()
        assert (await erasure)[0] == 204
        assert not on_disk("jabuticaba") and not on_disk("carambola")

        # With no later erasure, it is housekeeping that empties the log.
        await call("POST", "loja/messages", {"contact": RUI, "text": "pitanga"})
        with monkeypatch.context() as patch, closing(sqlite3.connect(tmp_path / "balcao.db")) as backup:
            backup.execute("BEGIN").execute("SELECT count(*) FROM messages")
            patch.setattr(privacy, "FLUSH_SECONDS", 0)
            assert (await call("DELETE", f"loja/contacts/{RUI}"))[0] == 202
        await housekeeping(services)
        assert not on_disk("pitanga")
