"""`balcao worker`."""

from core.cli.running import run, start
from core.domain.errors import InvalidInput


def worker() -> None:
    """Run turns, sends and timers, with no web app. Needs PostgreSQL."""
    settings = start()
    if not settings.distributed:
        raise InvalidInput("a worker needs PostgreSQL: set BALCAO_DATABASE_URL to postgresql://...")
    from core.worker.process import work

    run(work(settings))
