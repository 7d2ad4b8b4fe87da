import asyncio
import re

import httpx

from core.application.access import accounts
from core.store import journal, presence
from core.web.console.access import LOGIN_COOKIE
from tests.support.console import add_operator, add_other_instance, served
from tests.support.live import eventually


async def test_a_stream_tells_only_of_its_own_instances_and_ends_with_the_sign_in(desk):
    await add_other_instance(desk, "padaria")
    cookies = {LOGIN_COOKIE: await add_operator(desk.services, instances=["padaria"])}
    async with (
        served(desk.services) as url,
        httpx.AsyncClient(cookies=cookies, trust_env=False, timeout=30) as client,
        client.stream("GET", f"{url}/console/eventos") as response,
    ):
        events = (line async for line in response.aiter_lines() if line.startswith("data:"))
        assert await anext(events) == "data: ready"
        await desk.database.write(journal.alert, "padaria", "modelo", "Sem crédito.")
        assert await anext(events) == "data: changed"
        await desk.say("quero falar com um atendente")
        # Longer than the stream's pause, so that an event for the other instance would have gone out.
        await asyncio.sleep(0.7)
        await desk.database.write(accounts.revoke, None, "ana")
        await desk.database.write(journal.dismiss_alert, "padaria", "modelo")
        assert [line async for line in events] == []


async def test_an_operator_is_present_while_a_page_is_open_and_absent_soon_after_it_closes(desk):
    cookies = {LOGIN_COOKIE: await add_operator(desk.services)}

    async def is_absent():
        return await desk.database.read(presence.is_absent, "ana")

    async def seconds_left():
        return ((await desk.database.read(presence.of, 1)).present_until - desk.clock()).total_seconds()

    async def is_leaving():
        return await seconds_left() <= 30

    assert await is_absent()
    async with served(desk.services) as url, httpx.AsyncClient(cookies=cookies, trust_env=False) as client:
        async with client.stream("GET", f"{url}/console/eventos", timeout=30):
            await client.get(f"{url}/console/novidades", timeout=30)
            assert not await is_absent() and await seconds_left() == 150
        await eventually(is_leaving)
    desk.clock.advance(seconds=30)
    assert await is_absent()


async def test_a_managers_page_does_not_put_her_at_the_desk(desk, admin):
    for path, is_absent in {"painel": True, "ajustes": True, "contatos": False, "fila": False}.items():
        page = await admin.get(f"/console/{path}")
        desk.clock.advance(minutes=5)
        polled = re.search(r'data-news="([^"]+)"', page.text)
        (await admin.get(polled[1] if polled else "/console/novidades")).raise_for_status()
        assert await desk.database.read(presence.is_absent, "chefe") is is_absent, path
