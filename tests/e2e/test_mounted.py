"""The app inside another one, under a prefix."""

import re
from html import unescape

import httpx
import pytest
import pytest_asyncio

from core.web.body_limit import MAX_BODY
from tests.e2e.business import KNOWLEDGE, channel_settings, garage
from tests.e2e.in_process import serving
from tests.e2e.site import ON_THE_SHARED_LOOP, PUBLIC_URL, every_channel, open_site
from tests.support.console import PASSWORD, add_operator
from tests.support.live import TOKEN, write_instance

pytestmark = ON_THE_SHARED_LOOP

PREFIX = "/loja/bot"
_ADDRESS = re.compile(r'\b(href|src|action|formaction|data-news)="(/[^"#]*)')


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("mounted")
    async with open_site(PUBLIC_URL + PREFIX) as site:
        write_instance(home, "oficina", garage(channel_settings(site.gateways)), KNOWLEDGE)
        async with serving(site, home, prefix=PREFIX):
            yield site


@pytest_asyncio.fixture(loop_scope="session")
async def stranger(site):
    async with httpx.AsyncClient(base_url=site.url, trust_env=False, timeout=60) as client:
        yield client


async def signed_in(site, client, name):
    """Through the form, from a page that needs it. Gives that page and the forms' token."""
    await add_operator(site.services, name, "admin")
    client.follow_redirects = True
    form = await client.get("/console/avisos")
    typed = {"usuario": name, "senha": PASSWORD, "destino": form.url.params["destino"], "csrf": csrf_in(form)}
    page = await client.post("/console/entrar", data=typed)
    return page, csrf_in(page)


def csrf_in(page):
    return re.search(r'name="csrf-token" content="(\w*)"', page.text)[1]


@pytest.mark.parametrize("authorization", ["", "Bearer errado"])
async def test_the_api_and_the_metrics_need_the_token(site, stranger, authorization):
    customer = site.customer()
    await customer.queue_up()
    contact = f"/api/v1/instances/oficina/contacts/{customer.phone}"
    stranger.headers["Authorization"] = authorization
    for method, path in (("GET", contact), ("DELETE", contact), ("PUT", contact), ("GET", "/metrics")):
        broken = {"content": "{", "headers": {"Content-Type": "application/json"}}
        assert (await stranger.request(method, path, **broken)).status_code == 401, (method, path)
    stranger.headers["Authorization"] = f"Bearer {TOKEN}"
    assert (await stranger.get(contact)).json()["phone"] == customer.phone
    assert "balcao_queue_handoffs" in (await stranger.get("/metrics")).text


async def test_probes_and_the_schema_are_public(stranger):
    assert [(await stranger.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 200]
    assert (await stranger.get("/openapi.json")).json()["servers"] == [{"url": PREFIX}]
    assert (await stranger.get("/")).headers["location"] == f"{PREFIX}/console/fila"


@every_channel
async def test_a_signed_webhook_is_answered(site, channel):
    assert await site.customer(channel).is_served_by_the_bot()
    assert site.gateways[channel].violations == []


async def test_a_large_upload_reaches_twilio_through_its_public_address(site, stranger):
    customer, content = site.customer("twilio"), b"%PDF-" + b"x" * MAX_BODY
    await customer.queue_up()
    _, csrf = await signed_in(site, stranger, "bia")
    queue = await stranger.get("/console/fila", params={"busca": customer.phone})
    talk = re.search(r"/console/conversas/\d+", queue.text)[0]
    file = {"arquivo": ("orcamento.pdf", content, "application/pdf")}
    assert (
        await stranger.post(f"{talk}/mensagens", data={"csrf": csrf}, files=file)
    ).url.path == PREFIX + talk
    address = (await customer.receives(2)).file_url
    assert (await stranger.get(address.removeprefix(PUBLIC_URL + PREFIX))).content == content
    assert (await stranger.post("/webhooks/oficina/twilio", content=content)).status_code == 413


async def test_every_address_in_the_console_stays_under_the_prefix(site, stranger):
    await site.customer().queue_up()
    page, csrf = await signed_in(site, stranger, "ana")
    assert page.url.path == f"{PREFIX}/console/avisos"
    await stranger.post(
        "/console/avisos?empresa=oficina",
        data={"csrf": csrf, "texto": "Sem luz", "exemplos": "caiu", "minutos": "60"},
    )
    assert {cookie.path for cookie in stranger.cookies.jar} == {f"{PREFIX}/console"}

    waiting, seen = [page, await stranger.get("/console/static/nada.css")], set()
    while waiting:
        page = waiting.pop()
        for attribute, address in (
            _ADDRESS.findall(page.text) if "html" in page.headers["content-type"] else ()
        ):
            assert address.startswith(f"{PREFIX}/console/"), (page.url, address)
            kind = re.sub(r"\d+|\?.*", "", address)
            if "action" not in attribute and kind not in seen:
                seen.add(kind)
                waiting.append(await stranger.get(unescape(address).removeprefix(PREFIX)))
                assert waiting[-1].status_code == 200, address
    assert {
        f"{PREFIX}/console/{path}" for path in ("conversas/", "revisao//teste", "static/icons.svg")
    } < seen

    assert (await stranger.post("/console/sair", data={"csrf": csrf})).url.path == f"{PREFIX}/console/entrar"
    assert (await stranger.get("/console/fila")).url.path == f"{PREFIX}/console/entrar"
