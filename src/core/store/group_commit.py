"""SQLite has one writer, so the writes that queue for it share its next transaction and flush."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import Generic, TypeVar

_Write = TypeVar("_Write")
_Result = TypeVar("_Result")

_MOST = 64


class Spoiled(Exception):
    """One write of a group raised, and the group was rolled back."""


class GroupCommit(Generic[_Write, _Result]):
    """No write waits for company, and none is answered before its commit."""

    def __init__(self, writer: Executor, commit: Callable[[Sequence[_Write]], list[_Result]]) -> None:
        self._writer = writer
        self._commit = commit
        self._waiting: deque[tuple[_Write, Future[_Result]]] = deque()

    def submit(self, write: _Write) -> Future[_Result]:
        future: Future[_Result] = Future()
        self._waiting.append((write, future))
        self._writer.submit(self._take_group)
        return future

    def _take_group(self) -> None:
        taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST))]
        if group := [(write, future) for write, future in taken if future.set_running_or_notify_cancel()]:
            self._settle(group)

    def _settle(self, group: list[tuple[_Write, Future[_Result]]]) -> None:
        try:
            results = self._commit([write for write, _ in group])
        except Spoiled:
            for alone in group:
                self._settle([alone])
        except BaseException as error:
            for _, future in group:
                future.set_exception(error)
        else:
            for (_, future), result in zip(group, results, strict=True):
                future.set_result(result)
