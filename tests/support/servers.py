"""A PostgreSQL and a Redis of one's own, on free loopback ports, which may be crashed and measured."""

import asyncio
import os
import shutil
import signal
import subprocess
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import redis

from tests.support.live import eventually, free_port

# PostgreSQL refuses to run as root.
_OWNER = {"user": "postgres"} if os.geteuid() == 0 else {}


def program(name):
    """Its path, or None. Debian keeps PostgreSQL's server programs off the PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))


def missing_programs():
    return [name for name in ("initdb", "postgres", "redis-server") if not program(name)]


class _Server:
    crash_signal = signal.SIGKILL

    def __init__(self, folder):
        self.folder, self.port, self.process = folder, free_port(), None

    def _spawn(self, *command, **options):
        self.process = subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
        )

    async def _until(self, answers):
        def ready():
            if self.process.poll() is not None:
                raise RuntimeError(f"{self.process.args[0]} exited with {self.process.returncode}")
            with suppress(psycopg.OperationalError, redis.ConnectionError):
                answers()
                return True

        await eventually(lambda: asyncio.to_thread(ready), 60)

    async def crash(self):
        if self.process:
            self.process.send_signal(self.crash_signal)
            await asyncio.to_thread(self.process.wait)


class Postgres(_Server):
    crash_signal = signal.SIGQUIT  # No checkpoint: the next start recovers from the log.

    @property
    def url(self):
        return f"postgresql://balcao@127.0.0.1:{self.port}/postgres"

    async def start(self):
        if not (self.folder / "PG_VERSION").exists():
            if _OWNER:
                shutil.chown(self.folder, **_OWNER)
            options = "--no-sync --auth trust --username balcao --encoding UTF8 --no-locale ."
            run = {"cwd": self.folder, "check": True, "stdout": subprocess.DEVNULL, **_OWNER}
            await asyncio.to_thread(subprocess.run, [program("initdb"), *options.split()], **run)
        where = ("-D", ".", "-h", "127.0.0.1", "-p", str(self.port), "-k", "")
        self._spawn(program("postgres"), *where, **_OWNER)
        await self._until(lambda: psycopg.connect(self.url).close())


class Redis(_Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    async def start(self):
        self._spawn(program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", "")
        await self._until(self._ping)

    def _ping(self):
        with redis.Redis.from_url(self.url) as client:
            client.ping()


@asynccontextmanager
async def own_server(kind):
    with TemporaryDirectory(prefix=f"balcao-{kind.__name__.lower()}-") as folder:
        server = kind(Path(folder))
        try:
            await server.start()
            yield server
        finally:
            await server.crash()
