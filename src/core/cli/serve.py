"""`balcao serve`."""

import asyncio
import signal
import socket
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from core.cli.own_app import extension_of
from core.cli.running import run, start
from core.domain.errors import InvalidInput

if TYPE_CHECKING:
    from core.adapters.extension import Extension
    from core.adapters.settings import Settings
    from core.application.services import Services

_GRACE_SECONDS = 5
# Longer than a proxy's, so that we never close a connection just as it is being reused.
_KEEP_ALIVE_SECONDS = 75


def serve(
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    worker: Annotated[
        bool, typer.Option(help="Also run turns and sends. --no-worker needs PostgreSQL.")
    ] = True,
) -> None:
    """Migrate, import new knowledge files, then run the web app and a worker."""
    settings = start()
    if not worker and not settings.distributed:
        raise InvalidInput("--no-worker needs PostgreSQL: set BALCAO_DATABASE_URL to postgresql://...")
    run(_serve(settings, extension_of(settings), host, port, worker))


async def _serve(settings: "Settings", extension: "Extension", host: str, port: int, worker: bool) -> None:
    from core import bootstrap

    _listen(host, port).close()  # A start that is going to fail must not publish the files.
    async with (
        bootstrap.open_services(
            settings, bootstrap.home_instances(settings), answers=worker, extension=extension
        ) as services,
        bootstrap.run_jobs(settings, services, worker=worker),
    ):
        await serve_http(services, settings, host, port)


async def serve_http(
    services: "Services",
    settings: "Settings",
    host: str,
    port: int,
    *,
    demo: bool = False,
    on_ready: Callable[[int], None] | None = None,
) -> None:
    """Until SIGTERM or Ctrl-C. `on_ready` is given the port."""
    import structlog
    import uvicorn

    from core.web.app import create_app

    listener = _listen(host, port)
    config = uvicorn.Config(
        create_app(services, settings, demo=demo),
        log_config=None,
        access_log=False,
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    server = uvicorn.Server(config)
    for number in (signal.SIGINT, signal.SIGTERM):
        # Uvicorn raises the signal again when it is done, which would kill us before the runner has drained.
        signal.signal(number, server.handle_exit)
    port = listener.getsockname()[1]
    structlog.get_logger().info("serving", host=host, port=port, instances=services.catalog.select(None))
    if on_ready:
        asyncio.get_running_loop().call_soon(on_ready, port)
    await server.serve([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise InvalidInput(
            f"cannot listen on {host}:{port}: {error.strerror}; choose another --port"
        ) from None
