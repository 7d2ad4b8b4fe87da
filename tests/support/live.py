"""The real `balcao` command as a process on loopback."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from contextlib import asynccontextmanager

import aiohttp
import yaml

from tests.support import crashes

TOKEN = "token-de-teste-bem-comprido"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def write_instance(home, instance_id, settings, knowledge=None):
    folder = home / "instances" / instance_id
    (folder / "knowledge").mkdir(parents=True, exist_ok=True)
    (folder / "instance.yaml").write_text(yaml.safe_dump(settings, allow_unicode=True), encoding="utf-8")
    for package_id, content in (knowledge or {}).items():
        (folder / "knowledge" / f"{package_id}.md").write_text(content, encoding="utf-8")
    return folder


async def eventually(probe, timeout=30):
    """Polls an async or plain callable until it gives something true. The limit only ends a hung test."""
    async with asyncio.timeout(timeout):
        while True:
            value = probe()
            if value := await value if asyncio.iscoroutine(value) else value:
                return value
            await asyncio.sleep(0.05)


class Balcao:
    """One process. `arguments` defaults to `serve` on a free port, which it keeps across restarts."""

    def __init__(self, home, env=None, arguments=("serve",), port=None):
        self.home, self.port = home, port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.listens = arguments[0] != "worker"
        self.arguments = [*arguments, *(["--port", str(self.port)] if self.listens else [])]
        own = {"BALCAO_HOME": str(home), "BALCAO_API_TOKEN": TOKEN, "BALCAO_PUBLIC_URL": self.url}
        self.env = {**os.environ, **own, **(env or {})}
        self.log_path = home / f"{arguments[0]}-{self.port}.log"
        self.process = self.http = None

    @property
    def log(self):
        return self.log_path.read_text(encoding="utf-8")

    def spawn(self):
        with self.log_path.open("ab") as log:
            command = [sys.executable, "-m", "core", *self.arguments]
            self.process = subprocess.Popen(command, env=self.env, cwd=self.home, stdout=log, stderr=log)

    async def start(self):
        self.http = self.http or aiohttp.ClientSession(headers={"Authorization": f"Bearer {TOKEN}"})
        self.spawn()
        if self.listens:
            await eventually(self._ready, timeout=120)

    async def _ready(self):
        assert self.process.poll() is None, self.log
        try:
            async with self.http.get(f"{self.url}/readyz") as response:
                return response.status == 200
        except aiohttp.ClientError:
            return False

    async def stop(self, number=signal.SIGTERM):
        """Returns the exit code."""
        if self.process.poll() is None:
            self.process.send_signal(number)
        return await asyncio.to_thread(self.process.wait)

    async def close(self):
        await self.stop(signal.SIGKILL)
        await self.http.close()

    async def api(self, method, path, body=None, **params):
        """The status and the JSON of a call under /api/v1."""
        async with self.http.request(
            method, f"{self.url}/api/v1{path}", json=body, params=params
        ) as response:
            return response.status, await response.json(content_type=None)


@asynccontextmanager
async def running(home, env=None, arguments=("serve",), port=None):
    server = Balcao(home, env, arguments, port)
    try:
        await server.start()
        yield server
        crashes.check_log(server.log)
    finally:
        await server.close()
