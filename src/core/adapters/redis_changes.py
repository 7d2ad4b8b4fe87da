"""Live changes between processes. Without Redis, each process still hears its own."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

import structlog
from pydantic import TypeAdapter, ValidationError
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from core.adapters.live import LocalChanges
from core.domain.errors import InvalidInput
from core.ports import Change

log = structlog.get_logger(__name__)

_BATCH = TypeAdapter(tuple[str, list[Change]])
_BACKLOG = 4096
_LINGER_SECONDS = 0.05
_RETRY_SECONDS = 1
_PING_SECONDS = 5
_TIMEOUT_SECONDS = 2


class RedisChanges(LocalChanges):
    def __init__(self, redis: Redis) -> None:
        super().__init__()
        self._redis = redis
        # Channels ignore the database number, which is how two installations share one server.
        self._channel = f"balcao:{redis.connection_pool.connection_kwargs.get('db', 0)}:changes"
        self._origin = uuid4().hex
        self._unsent: deque[Change] = deque(maxlen=_BACKLOG)
        self._has_unsent = asyncio.Event()
        self.listening = False

    def publish(self, changes: Sequence[Change]) -> None:
        super().publish(changes)
        self._unsent.extend(changes)
        self._has_unsent.set()

    async def flush(self) -> None:
        batch = list(dict.fromkeys(self._unsent))
        self._unsent.clear()
        self._has_unsent.clear()
        if batch:
            with suppress(RedisError, OSError):
                await self._redis.publish(self._channel, _BATCH.dump_json((self._origin, batch)))

    async def send_forever(self) -> None:
        while await self._has_unsent.wait():
            await self.flush()
            # Under load, one request carries the changes of many turns.
            await asyncio.sleep(_LINGER_SECONDS)

    async def listen_forever(self) -> None:
        reported = False
        while True:
            try:
                await self._listen(after_gap=reported)
            except (RedisError, OSError) as error:
                if self.listening or not reported:
                    log.warning("redis unavailable; screens may lag", error=type(error).__name__)
                self.listening, reported = False, True
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self, *, after_gap: bool) -> None:
        async with self._redis.pubsub() as subscription:
            await subscription.subscribe(self._channel)
            pinged = False
            while True:
                message = await subscription.get_message(timeout=_PING_SECONDS)
                if message is None:
                    if pinged:
                        raise TimeoutError
                    await subscription.ping()
                elif message["type"] == "message":
                    self._receive(message["data"])
                elif message["type"] == "subscribe":
                    self.listening = True
                    if after_gap:
                        self._catch_up()
                pinged = message is None

    def _receive(self, data: bytes) -> None:
        # During an upgrade, a newer process may announce a kind that this one does not know.
        with suppress(ValidationError):
            origin, changes = _BATCH.validate_json(data)
            if origin != self._origin:
                super().publish(changes)

    def _catch_up(self) -> None:
        """Open screens may have missed anything, so they are told to reload."""
        log.info("redis available")
        super().publish([Change(topic, "queue") for topic in self._queues if isinstance(topic, str)])


@asynccontextmanager
async def redis_changes(url: str) -> AsyncIterator[RedisChanges]:
    """It never waits for Redis, which may be down."""
    try:
        redis = Redis.from_url(
            url,
            socket_timeout=_TIMEOUT_SECONDS,
            socket_connect_timeout=_TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
    except ValueError:
        raise InvalidInput("BALCAO_REDIS_URL should look like redis://:password@host:6379/0") from None
    changes = RedisChanges(redis)
    tasks = [asyncio.create_task(changes.send_forever()), asyncio.create_task(changes.listen_forever())]
    try:
        yield changes
    finally:
        await changes.flush()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await redis.aclose()
