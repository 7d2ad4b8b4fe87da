"""`balcao demo`."""

import secrets
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from core.cli.contacts import load_sample_contacts
from core.cli.running import run, start
from core.cli.serve import serve_http

if TYPE_CHECKING:
    from core.adapters.settings import Settings

# Loopback only: it signs in with a password that it prints.
_HOST = "127.0.0.1"
_USER = "demo"
_WELCOME = """
Balcão is running with three sample businesses, and {engine} answers.

  Write as a customer   {address}/console/simulador
  Answer as the team    {address}/console
  Sign in               user {user}, password {password}

Ctrl-C stops it, and its database is then deleted."""


def demo(port: Annotated[int, typer.Option(min=0, max=65535)] = 8000) -> None:
    """Serve the sample instances on 127.0.0.1, with a week of conversations in a temporary database."""
    typer.echo("Playing a week of sample conversations...")
    with TemporaryDirectory(prefix="balcao-demo-") as home:
        own = {"home": Path(home), "database_url": None, "redis_url": None, "public_url": None}
        run(_demo(start(quiet=True).model_copy(update=own), port))


async def _demo(settings: "Settings", port: int) -> None:
    from core import bootstrap
    from core.adapters.instance_files import instance_paths
    from core.application.access import accounts, sign_in
    from core.domain.accounts import Role
    from core.evals import fictional
    from core.evals.fixture import load_fixtures
    from core.evals.sample_week import DAYS, play_week
    from core.evals.virtual import VirtualClock
    from core.resources import FIXTURES, SAMPLE_INSTANCES
    from core.store.database import utc_now

    folders = [bootstrap.find_instance(settings, path.name) for path in instance_paths(SAMPLE_INSTANCES)]
    password, now = secrets.token_hex(6), utc_now()
    clock = VirtualClock(now - timedelta(days=DAYS))
    no_model = settings.model_copy(update=dict.fromkeys(("openai_api_key", "openai_base_url")))
    async with bootstrap.open_services(no_model, folders, clock) as services:
        await services.database.write(accounts.add, None, _USER, sign_in.hashed(password), Role.ADMIN, None)
        for folder in folders:
            await load_sample_contacts(services, folder)
        await play_week(services, clock, load_fixtures([FIXTURES]), now)

    def welcome(port: int) -> None:
        engine = settings.llm_model if settings.has_model else "the local engine"
        typer.echo(
            _WELCOME.format(engine=engine, address=f"http://{_HOST}:{port}", user=_USER, password=password)
        )

    system = fictional.FictionalSystem(fictional.read_description(SAMPLE_INSTANCES / "conecta"))
    async with fictional.serving(system):
        folders = [fictional.connected(folder, system) for folder in folders]
        async with (
            bootstrap.open_services(settings, folders) as services,
            bootstrap.run_jobs(settings, services),
        ):
            services.is_demo = True
            await serve_http(services, settings, _HOST, port, demo=True, on_ready=welcome)
