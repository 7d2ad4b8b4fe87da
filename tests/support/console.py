"""The console on the real app.

    async with front_desk(sqlite_url) as desk, console(desk.services, role="admin") as ana:
        page = await ana.get("/console/fila")
        await ana.post("/console/...", data={"texto": "oi"})  # The CSRF token is added for you.

Redirects are followed, so `page.text` holds the flash message.
"""

import asyncio
import html
import re
from contextlib import asynccontextmanager
from functools import cache

import httpx
import uvicorn
from fastapi import FastAPI

from core.adapters.settings import Settings
from core.application.access import accounts, sign_in
from core.application.business.current import Installed
from core.application.business.importing import import_knowledge
from core.domain.accounts import Role
from core.domain.instance import Instance
from core.web.app import create_app
from core.web.console import access
from tests.support.live import eventually

PASSWORD = "uma senha só de teste"


@cache
def _password_hash():
    return sign_in.hashed(PASSWORD)


async def add_operator(services, name="ana", role="operator", instances=None):
    """An account whose password is PASSWORD. Returns the token of a sign-in, which spares a test argon2."""
    account = await services.database.write(accounts.add, None, name, _password_hash(), Role(role), instances)
    return await services.database.write(sign_in.open_login, account)


class Client(httpx.AsyncClient):
    """A browser without scripts. `csrf` goes into every form that it posts."""

    def __init__(self, app, token=None, address="127.0.0.1"):
        transport = httpx.ASGITransport(app, client=(address, 50000))
        super().__init__(transport=transport, base_url="http://console.test", follow_redirects=True)
        self.app, self.csrf = app, access.csrf_token(token) if token else ""
        if token:
            self.cookies.set(access.LOGIN_COOKIE, token, "console.test", "/console")

    async def post(self, url, data=None, **options):
        return await super().post(url, data={"csrf": self.csrf, **(data or {})}, **options)

    async def sign_in(self, name, password=PASSWORD, **fields):
        """Through the form."""
        self.csrf = _csrf_in(await self.get("/console/entrar"))
        page = await self.post("/console/entrar", {"usuario": name, "senha": password, **fields})
        self.csrf = _csrf_in(page)
        return page


def _csrf_in(page):
    return re.search(r'name="csrf-token" content="(\w*)"', page.text)[1]


@asynccontextmanager
async def console(services, name="ana", role="operator", instances=None, *, app=None, demo=False):
    """A signed-in Client. Pass another client's `app` to share it."""
    token = await add_operator(services, name, role, instances)
    async with Client(app or create_app(services, Settings(), demo=demo), token) as client:
        yield client


def mounted(app, prefix):
    """Inside someone else's application, if there is a prefix."""
    if not prefix:
        return app
    host = FastAPI()
    host.mount(prefix, app)
    return host


@asynccontextmanager
async def served(services, *, demo=False, prefix=""):
    """The app on a loopback port in this process, for a browser or an event stream. Gives its address."""
    app = mounted(create_app(services, Settings(), demo=demo), prefix)
    options = {"log_config": None, "lifespan": "off", "ws": "none", "timeout_graceful_shutdown": 0.1}
    server = uvicorn.Server(uvicorn.Config(app, host="127.0.0.1", port=0, **options))
    running = asyncio.create_task(server.serve())
    await eventually(lambda: server.started)
    try:
        yield f"http://127.0.0.1:{server.servers[0].sockets[0].getsockname()[1]}{prefix}"
    finally:
        # Not `should_exit`, which sse-starlette would take as the end of every stream in this process.
        running.cancel()
        await asyncio.wait([running])
        await server.shutdown()


async def add_other_instance(desk, instance_id):
    """A second business beside the front desk's own, with nothing in it."""
    instance = Instance.model_validate({"name": instance_id.title(), "segments": {"GERAL": {}}})
    desk.catalog.installed[instance_id] = installed = Installed(instance_id, instance)
    await desk.database.write(import_knowledge, installed)
    await desk.catalog.refresh()


def hidden(page, name, after=""):
    """The value of a form's field, the first one past the text `after`."""
    return re.search(rf'name="{name}" value="([^"]*)"', page.text[page.text.index(after) :])[1]


def text_of(page):
    """What a person reads on it."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page.text)).split())
