"""Runs an engineer's code where no tracer sees it, and where it can be left behind if it hangs.

A tool's real arguments hold documents, and a model's error may quote its key. Callers trace a clean copy.
"""

import asyncio
import contextvars
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import TypeVar

from langsmith import tracing_context

_T = TypeVar("_T")


async def in_a_task(work: Callable[[], Awaitable[_T]]) -> _T:
    async def run() -> _T:
        with _apart():
            return await work()

    task = asyncio.create_task(run(), context=contextvars.Context())
    try:
        # Not awaited itself, since it may swallow its cancellation.
        await asyncio.wait([task])
    finally:
        task.cancel()
    if task.cancelled():
        raise RuntimeError("it cancelled itself")
    return task.result()


async def in_a_thread(work: Callable[[], _T]) -> _T:
    """A thread cannot be stopped. One that hangs must hold neither a shared pool nor the process's exit."""
    future: Future[_T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            with _apart():
                future.set_result(work())
        except BaseException as error:
            future.set_exception(error if isinstance(error, Exception) else RuntimeError(repr(error)))

    threading.Thread(target=contextvars.Context().run, args=[run], name="balcao-own", daemon=True).start()
    return await asyncio.wrap_future(future)


@contextmanager
def _apart() -> Iterator[None]:
    """An empty context drops the callbacks. LangSmith and OpenTelemetry are global, so they are told."""
    with suppress(ImportError):
        from opentelemetry import context

        context.attach(context.set_value(context._SUPPRESS_INSTRUMENTATION_KEY, True))
    with tracing_context(enabled=False), contained():
        yield


@contextmanager
def contained() -> Iterator[None]:
    try:
        yield
    except (SystemExit, StopIteration) as error:
        # One would end the server, and a future cannot carry the other.
        raise RuntimeError(type(error).__name__) from error
