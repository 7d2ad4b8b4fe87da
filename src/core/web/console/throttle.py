"""Limits on password guesses."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import structlog
from fastapi import HTTPException
from limits import parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

log = structlog.get_logger(__name__)

_T = TypeVar("_T")

# The tight limit is on the pair, so that a stranger's guesses do not lock the owner out.
_PER_PAIR = parse("5 per 5 minutes")
_PER_ADDRESS = parse("30 per 5 minutes")
_PER_NAME = parse("100 per hour")
_REDIS_SECONDS = 0.5


class Throttle:
    """It counts here and also in Redis, so losing Redis neither lifts the limits nor imposes them."""

    def __init__(self, redis_url: str | None) -> None:
        self._limiters = [FixedWindowRateLimiter(MemoryStorage())]
        if redis_url:
            shared = RedisStorage(
                redis_url.replace("unix://", "redis+unix://", 1),
                key_prefix="balcao:sign-in",
                wrap_exceptions=True,
                socket_timeout=_REDIS_SECONDS,
                socket_connect_timeout=_REDIS_SECONDS,
            )
            self._limiters.append(FixedWindowRateLimiter(shared))
        # One check at a time: a burst cannot outrun the count, nor take argon2's memory many times over.
        self._turn = asyncio.Lock()

    async def attempt(self, name: str, address: str, check: Callable[[], Awaitable[_T | None]]) -> _T | None:
        """Runs `check`, whose None is a wrong guess. Raises a 429 instead once there were too many."""
        async with self._turn:
            if not await asyncio.to_thread(self._allows, name, address):
                raise HTTPException(429, "Muitas tentativas. Aguarde alguns minutos e tente de novo.")
            result = await check()
            await asyncio.to_thread(self._count, name, address, result is None)
            return result

    def _allows(self, name: str, address: str) -> bool:
        for limiter in self._limiters:
            with _tolerant():
                if not (
                    limiter.test(_PER_PAIR, name, address)
                    and limiter.test(_PER_ADDRESS, address)
                    and limiter.test(_PER_NAME, name)
                ):
                    return False
        return True

    def _count(self, name: str, address: str, wrong: bool) -> None:
        for limiter in self._limiters:
            with _tolerant():
                if wrong:
                    limiter.hit(_PER_PAIR, name, address)
                    limiter.hit(_PER_ADDRESS, address)
                    limiter.hit(_PER_NAME, name)
                else:
                    limiter.clear(_PER_PAIR, name, address)


@contextmanager
def _tolerant() -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        log.warning("Redis is away; sign-ins are counted per process", error=str(error.storage_error))
