"""The real app, runner and adapters on a loopback port of this process, with a clock that a test can stop."""

import asyncio
import socket
from contextlib import asynccontextmanager, contextmanager, nullcontext
from datetime import UTC, datetime, timedelta

import uvicorn

from core import bootstrap
from core.adapters.settings import Settings
from core.web.app import create_app
from tests.e2e.site import PUBLIC_URL
from tests.support.console import mounted
from tests.support.live import TOKEN


class Clock:
    _stopped_at = None

    def __call__(self):
        return self._stopped_at or datetime.now(UTC)

    @contextmanager
    def stopped(self, **shift):
        self._stopped_at = datetime.now(UTC) + timedelta(**shift)
        try:
            yield
        finally:
            self._stopped_at = None


class _Server(uvicorn.Server):
    def capture_signals(self):
        return nullcontext()  # Ctrl-C is pytest's.


@asynccontextmanager
async def serving(site, home, env=None, prefix=""):
    own = {"BALCAO_HOME": home, "BALCAO_API_TOKEN": TOKEN, "BALCAO_PUBLIC_URL": PUBLIC_URL + prefix}
    settings = Settings.model_validate(own | (env or {}))
    site.home, site.clock = home, Clock()
    async with (
        bootstrap.open_services(settings, bootstrap.home_instances(settings), site.clock) as site.services,
        bootstrap.run_jobs(settings, site.services),
    ):
        listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
        # uvloop sets this for the real server. Without it each answer waits 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        site.url = f"http://127.0.0.1:{listener.getsockname()[1]}{prefix}"
        options = {"log_config": None, "lifespan": "off", "ws": "none", "timeout_keep_alive": 600}
        server = _Server(uvicorn.Config(mounted(create_app(site.services, settings), prefix), **options))
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield site
        finally:
            server.should_exit = server.force_exit = True
            await task
