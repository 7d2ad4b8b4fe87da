"""`balcao worker`."""

from pathlib import Path
from typing import Annotated

import typer

from core.cli.own_app import extension_of
from core.cli.running import run, start
from core.domain.errors import InvalidInput


def worker(
    alive_file: Annotated[
        Path | None,
        typer.Option(help="For a health check: touched every 5 seconds while the database answers."),
    ] = None,
) -> None:
    """Run turns, sends and timers, with no web app. Needs PostgreSQL."""
    settings = start()
    if not settings.distributed:
        raise InvalidInput("a worker needs PostgreSQL: set BALCAO_DATABASE_URL to postgresql://...")
    if alive_file and not alive_file.parent.is_dir():
        raise InvalidInput(f"--alive-file: {alive_file.parent} is not a folder")
    from core.worker.process import work

    run(work(settings, extension_of(settings), alive_file))
