"""Who can reach what. The routes come from the app itself, so a new one is covered unasked."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from starlette.routing import Mount

from core.adapters.settings import Settings
from core.application.desk import notices
from core.domain.messages import Kind, MediaRef
from core.store import tables
from core.web.app import create_app
from core.web.console.access import LOGIN_COOKIE
from tests.support.console import PASSWORD, Client, add_operator, add_other_instance, console
from tests.support.files import File

PUBLIC = {
    "/",
    "/console",
    "/console/",
    "/console/entrar",
    "/healthz",
    "/readyz",
    "/openapi.json",
    "/files/{ref}",  # Its unguessable address is the credential.
}
FOR_OPERATORS = ("fila", "conversas", "atendimentos", "mensagens", "eventos", "novidades", "simulador")
FOR_OPERATORS += ("avisos", "conta", "sair", "contatos", "disponibilidade", "agendadas")
SAMPLE_VALUES = {"instance": "oficina", "channel": "meta", "package_id": "PRECOS", "username": "ana"}
A_FORM = {"para": "equipe:compras", "texto": "oi", "de": "oficina", "chave": "x", "papel": "admin"}


def routes(app, prefix=""):
    for route in iter_route_contexts(app.routes):
        if not isinstance(route.original_route, Mount):
            yield from ((method, prefix + route.path) for method in route.methods - {"HEAD"})
        elif route.path == "/console":
            yield from routes(route.app._app, "/console")
        else:
            assert prefix + route.path == "/console/static"


def filled(path):
    return re.sub(r"\{(\w+)(:\w+)?\}", lambda found: SAMPLE_VALUES.get(found[1], "1"), path)


def console_routes(app):
    return [
        (method, path) for method, path in routes(app) if path.startswith("/console/") and path not in PUBLIC
    ]


async def call(client, method, path, **query):
    if method == "POST":
        return await client.post(filled(path), A_FORM, params=query)
    return await client.request(method, filled(path), params=query)


async def everything_stored(desk):
    return {name: await desk.all(name) for name in tables.metadata.tables}


async def test_every_route_needs_a_sign_in_a_token_or_a_signature(desk):
    app = create_app(desk.services, Settings(api_token="um-token"))
    desk.gateway.verify, desk.gateway.handshake = lambda request: False, lambda request: None
    guarded = [(method, path) for method, path in routes(app) if path not in PUBLIC]
    assert len(guarded) > 80
    async with Client(app) as stranger:
        for method, path in guarded:
            response = await stranger.request(method, filled(path), follow_redirects=False)
            sent_to_sign_in = response.headers.get("location", "").startswith("/console/entrar")
            assert response.status_code in (401, 403) or sent_to_sign_in, (method, path, response.status_code)


async def test_every_form_needs_its_csrf_token_and_our_own_origin(desk, admin):
    await desk.say("quero falar com um atendente")
    await admin.get("/console/fila")  # The first request notes that they are at the desk.
    before = await everything_stored(desk)
    for method, path in console_routes(admin.app):
        if method != "GET":
            assert (await admin.post(filled(path), {"csrf": "outro"})).status_code == 403, path
            elsewhere = await admin.post(filled(path), A_FORM, headers={"sec-fetch-site": "cross-site"})
            assert elsewhere.status_code == 403, path
    assert await everything_stored(desk) == before


async def test_an_operator_is_kept_out_of_the_admin_pages(ana):
    for method, path in console_routes(ana.app):
        if path.split("/")[2] not in FOR_OPERATORS or path.endswith(("/exportar", "/apagar")):
            assert (await call(ana, method, path)).status_code == 403, (method, path)


async def test_an_admin_of_one_instance_reaches_nothing_of_another(desk, ana):
    desk.gateway.files["foto"] = File(b"segredo", "image/png")
    await desk.say("segredo: quero falar com um atendente", kind=Kind.IMAGE, media=MediaRef("foto"))
    await notices.post_notice(desk.services, "oficina", "ana", "Aviso com segredo", ["caiu"], 60)
    await add_other_instance(desk, "padaria")
    async with console(desk.services, "vizinho", "admin", ["padaria"], app=ana.app) as outsider:
        await outsider.get("/console/fila")
        before = await everything_stored(desk)
        for method, path in console_routes(ana.app):
            if "{" in path and path != "/console/ajustes/{name}":
                assert (await call(outsider, method, path)).status_code == 404, (method, path)
            if path.split("/")[2] not in ("eventos", "conta", "sair", "operadores", "auditoria"):
                named = await call(outsider, method, path, empresa="oficina")
                assert named.status_code == 404, (method, path)
        assert await everything_stored(desk) == before
        for path in ("fila", "fila?busca=segredo", "fila?busca=5541988887777", "auditoria", "operadores"):
            page = (await outsider.get(f"/console/{path}")).text
            assert "/conversas/" not in page and "oficina" not in page.lower() and ">ana<" not in page
        assert (await outsider.get("/console/novidades")).json()["pending"] == 0
    assert (await ana.get("/console/mensagens/1/arquivo")).content == b"segredo"


async def test_signing_in_leads_back_to_the_page_that_was_asked_for(desk, ana):
    async with Client(ana.app) as browser:
        form = await browser.get("/console/avisos?empresa=oficina")
        assert "balcao operators add" in form.text
        page = await browser.sign_in(" Ana ", destino=form.url.params["destino"])
        assert page.url.path == "/console/avisos"
        cookie = page.history[0].headers["set-cookie"]
        assert "HttpOnly" in cookie and "SameSite=lax" in cookie
        assert "script-src 'self'" in page.headers["content-security-policy"]
        assert browser.cookies[LOGIN_COOKIE] not in str(await desk.all("logins"))
    assert (await desk.all("operators"))[0].password_hash.startswith("$argon2id$")


@pytest.mark.parametrize("destination", ["https://outro.example/", "//outro.example", "/console/\\outro"])
async def test_signing_in_never_leads_to_another_site(ana, destination):
    async with Client(ana.app) as browser:
        assert (await browser.sign_in("ana", destino=destination)).url.path == "/console/fila"


async def test_guessing_is_throttled_without_locking_the_owner_out(ana):
    async with Client(ana.app, address="192.0.2.1") as guesser, Client(ana.app, address="192.0.2.2") as owner:
        statuses = [(await guesser.sign_in("ana", "palpite")).status_code for _ in range(5)]
        assert statuses == [401] * 5
        assert (await guesser.sign_in("ana", PASSWORD)).status_code == 429
        assert (await owner.sign_in("ana")).url.path == "/console/fila"


async def test_a_sign_in_ends_with_signing_out_and_after_a_week(desk, ana):
    token = ana.cookies[LOGIN_COOKIE]
    await ana.post("/console/sair")
    async with Client(ana.app, token) as copied:
        assert (await copied.get("/console/fila")).url.path == "/console/entrar"
    async with Client(ana.app, await add_operator(desk.services, "bia")) as bia:
        desk.clock.advance(days=7, seconds=1)
        assert (await bia.get("/console/fila")).url.path == "/console/entrar"
