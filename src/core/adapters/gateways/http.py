"""One HTTP call, and what its failure says about whether the other side acted on it."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
from yarl import URL

from core.adapters.gateways.payload import Node
from core.domain.messages import Remedy
from core.domain.text import shorten, storable
from core.ports import SendFailed

MAX_REPLY_BYTES = 4 * 1024 * 1024


class TooLarge(SendFailed):
    def __init__(self, name: str) -> None:
        super().__init__(Remedy.UNKNOWN, f"{name}: a resposta passou do tamanho máximo.")


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    @cached_property
    def json(self) -> Node:
        return Node.load(self.body)


async def exchange(
    http: aiohttp.ClientSession,
    name: str,
    method: str,
    url: str | URL,
    *,
    timeout: float,
    limit: int | None = MAX_REPLY_BYTES,
    sieve: Callable[[bytes], bytes] | None = None,
    **request: Any,
) -> Reply:
    """Follows no redirect. Raises SendFailed: RETRY when nothing left, UNKNOWN when something may have.

    With no `limit`, the answer's body is not read. A `sieve` is given each chunk of a success, and returns
    the part to keep in memory.
    """
    # Connecting has the shorter limit so that it fails first, as its own kind of error.
    limits = aiohttp.ClientTimeout(total=timeout, connect=timeout / 2)
    # No cause is chained: aiohttp's errors carry the request's headers, credentials included.
    try:
        request |= {"timeout": limits, "allow_redirects": False, "proxy": _proxy_for(URL(url))}
        async with http.request(method, url, **request) as response:
            if limit is None:
                return Reply(response.status, response.headers, b"")
            if (response.content_length or 0) > limit:
                raise TooLarge(name)
            body, size = bytearray(), 0
            async for chunk in response.content.iter_any():
                size += len(chunk)
                if size > limit or len(body) > MAX_REPLY_BYTES:
                    raise TooLarge(name)
                body += sieve(chunk) if sieve and 200 <= response.status < 300 else chunk
            return Reply(response.status, response.headers, bytes(body))
    except aiohttp.ClientHttpProxyError as error:
        raise SendFailed(Remedy.RETRY, f"{name}: o proxy recusou a conexão (HTTP {error.status}).") from None
    except aiohttp.ClientProxyConnectionError:
        raise SendFailed(Remedy.RETRY, f"{name}: não foi possível conectar ao proxy.") from None
    except aiohttp.ClientConnectorCertificateError:
        raise SendFailed(Remedy.RETRY, f"{name}: o certificado TLS do servidor não é válido.") from None
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
        raise SendFailed(Remedy.RETRY, f"{name}: não foi possível conectar.") from None
    except TimeoutError:
        raise SendFailed(Remedy.UNKNOWN, f"{name}: sem resposta em {timeout:g} s.") from None
    except ValueError:
        raise SendFailed(
            Remedy.ALERT, f"{name}: o endereço ou a credencial tem caracteres inválidos."
        ) from None
    except (aiohttp.ClientError, OSError):
        raise SendFailed(Remedy.UNKNOWN, f"{name}: a conexão caiu antes da resposta.") from None


def _proxy_for(url: URL) -> str | None:
    """Not aiohttp's `trust_env`, which would also send the passwords in ~/.netrc."""
    proxy = getproxies().get(url.scheme)
    if not proxy or proxy_bypass(f"{url.host}:{url.port}"):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The wait that a server asks for, in seconds."""
    value = headers.get("retry-after", "")
    try:
        seconds = float(headers["retry-after-ms"]) / 1000 if "retry-after-ms" in headers else float(value)
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
        except (ValueError, TypeError, OverflowError):
            return None
    return max(seconds, 0) if math.isfinite(seconds) else None


def quotable(text: str, secrets: Iterable[str | None]) -> str:
    """A server's own words, fit for an error message: some quote the credentials that they were sent."""
    for secret in filter(None, secrets):
        text = text.replace(secret, "***")
    return storable(shorten(text, 200))
