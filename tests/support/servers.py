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
from sqlalchemy import make_url

from tests.support.live import eventually, free_port

# PostgreSQL refuses to run as root.
_OWNER = {"user": "postgres"} if os.geteuid() == 0 else {}


def program(name):
    """Its path, or None. Debian keeps PostgreSQL's server programs, and /usr/sbin, off the PATH."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"], "/usr/sbin"]))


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


class PgBouncer(_Server):
    """In session mode, in front of one database."""

    def __init__(self, folder, database_url):
        super().__init__(folder)
        self._behind = make_url(database_url)
        self.url = self._behind.set(host="127.0.0.1", port=self.port).render_as_string(hide_password=False)

    async def start(self):
        behind = self._behind
        password = f"password={behind.password}" if behind.password else ""
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n{behind.database} = host={behind.host} port={behind.port or 5432} "
            f"user={behind.username} {password}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = session\n"
        )
        if _OWNER:
            shutil.chown(self.folder, **_OWNER)
        self._spawn(program("pgbouncer"), "pgbouncer.ini", **_OWNER)
        await self._until(lambda: psycopg.connect(self.url).close())


@asynccontextmanager
async def own_server(kind, *arguments):
    with TemporaryDirectory(prefix=f"balcao-{kind.__name__.lower()}-") as folder:
        server = kind(Path(folder), *arguments)
        try:
            await server.start()
            yield server
        finally:
            await server.crash()
