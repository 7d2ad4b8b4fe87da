"""Downloading a customer's file without lending our credentials, or our network, to another host."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import IO

import aiohttp
from yarl import URL

from core.adapters.gateways.http import exchange
from core.domain.messages import MediaFile, Remedy
from core.ports import SendFailed

MAX_REQUESTS = 5
REDIRECTS = (301, 302, 303, 307, 308)


def _origin(url: URL) -> tuple[str, str | None, int | None]:
    return url.scheme, url.host, url.port


@dataclass(frozen=True, slots=True)
class Hosts:
    own: tuple[str, ...]  # Origins that get our credentials.
    relays: tuple[str, ...] = ()  # The vendor's other media origins, which get none.

    def owns(self, url: URL) -> bool:
        return any(_origin(url) == _origin(URL(origin)) for origin in self.own)

    def trusts(self, url: URL) -> bool:
        return self.owns(url) or any(_origin(url) == _origin(URL(origin)) for origin in self.relays)


async def download(
    http: aiohttp.ClientSession,
    name: str,
    address: str,
    hosts: Hosts,
    credentials: Mapping[str, str],
    into: IO[bytes],
    limit: int,
    timeout: float,
) -> MediaFile:
    """Reaches a trusted host, or one to which a trusted host redirects. Raises SendFailed."""

    def spool(chunk: bytes) -> bytes:
        into.write(chunk)
        return b""

    previous: URL | None = None
    for _ in range(MAX_REQUESTS):
        try:
            # Storage links are signed as they are spelled, so they are not encoded again.
            url = URL(address, encoded=address.isascii() and address.isprintable() and " " not in address)
            url = previous.join(url) if previous else url
            allowed = hosts.trusts(previous or url) or (previous and _origin(previous) == _origin(url))
        except ValueError:
            allowed = False
        if not allowed or url.scheme not in ("http", "https"):
            raise SendFailed(Remedy.GIVE_UP, f"{name}: o arquivo está em um endereço que não é do canal.")
        headers = credentials if hosts.owns(url) else {}
        reply = await exchange(
            http, name, "GET", url, timeout=timeout, limit=limit, sieve=spool, headers=headers
        )
        if reply.status == 200:
            return MediaFile(into, reply.headers.get("content-type", ""))
        if reply.status not in REDIRECTS or "location" not in reply.headers:
            raise SendFailed(Remedy.GIVE_UP, f"{name}: arquivo indisponível (HTTP {reply.status}).")
        previous, address = url, reply.headers["location"]
    raise SendFailed(Remedy.GIVE_UP, f"{name}: redirecionamentos demais.")
