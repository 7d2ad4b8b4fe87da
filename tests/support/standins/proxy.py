"""A company's forward proxy, on loopback. It reaches loopback only."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class ProxyStandin:
    """It passes plain requests on and refuses every tunnel, since no stand-in speaks TLS."""

    def __init__(self):
        self.asked = []  # Each connection's method, and the port that it wanted.
        self.heads = []

    async def __aenter__(self):
        self._writers = []
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        head = await reader.readuntil(b"\r\n\r\n")
        method, target, _ = head.decode().split(" ", 2)
        wanted = urlsplit(target if "://" in target else f"//{target}")
        self.asked.append((method, wanted.port))
        self.heads.append(head.decode())
        if method == "CONNECT" or wanted.hostname != "127.0.0.1":
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
            writer.close()
            return
        answers, onward = await asyncio.open_connection("127.0.0.1", wanted.port)
        self._writers.append(onward)
        onward.write(head[:-2] + b"Connection: close\r\n\r\n")
        await asyncio.gather(_pipe(reader, onward), _pipe(answers, writer))


async def _pipe(reader, writer):
    with suppress(ConnectionError):
        while chunk := await reader.read(2**16):
            writer.write(chunk)
    writer.close()
