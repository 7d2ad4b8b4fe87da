"""An HTTP server on a free loopback port, with faults on demand."""

import asyncio
import inspect
import time
from collections import deque

from aiohttp import web


async def settled(value):
    """Lets a hook be a plain function or a coroutine."""
    return await value if inspect.isawaitable(value) else value


class Standin:
    """Use as `async with`. Subclasses give `routes()` and the names of their `FAULTS`."""

    FAULTS = ()

    def __init__(self):
        self.url = None
        # Called with each call that may fail, before it is accepted. It may sleep, and may return a fault.
        self.hook = None
        self._faults = deque()

    def routes(self):
        raise NotImplementedError

    async def __aenter__(self):
        self._closing = asyncio.Event()
        app = web.Application(client_max_size=64 * 1024 * 1024)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self._closing.set()
        await self._runner.cleanup()

    def fail_next(self, fault, times=1):
        if fault not in self.FAULTS:
            raise ValueError(f"{type(self).__name__} has no fault {fault!r}; it has {self.FAULTS}")
        self._faults.extend([fault] * times)

    def inject(self, rng, rates):
        """Seeded faults from now on, such as `inject(random.Random(1), {"retryable": 0.05})`."""
        self.hook = lambda _: rng.choices([*rates, None], [*rates.values(), 1 - sum(rates.values())])[0]

    async def until(self, condition, timeout=10):
        """Waits for `condition()` to be true, and returns its value."""
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(f"{type(self).__name__} waited {timeout} s in vain")
            await asyncio.sleep(0.005)
        return value

    async def _fault(self, call):
        fault = self._faults.popleft() if self._faults else None
        return fault or (await settled(self.hook(call)) if self.hook else None)

    async def _break_off(self, request, fault):
        """The ways to leave a caller with no answer from the service itself."""
        if fault == "proxy":
            return web.Response(status=504, text="<h1>Gateway Time-out</h1>", content_type="text/html")
        if fault != "disconnect":
            await self._closing.wait()
        if request.transport:
            request.transport.abort()
        return web.Response()
