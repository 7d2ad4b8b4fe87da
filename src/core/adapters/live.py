"""Live changes inside one process."""

from asyncio import Queue, QueueFull
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from core.ports import Change

_BACKLOG = 256


class LocalChanges:
    def __init__(self) -> None:
        self._queues: defaultdict[str | int | None, set[Queue[Change]]] = defaultdict(set)

    def publish(self, changes: Sequence[Change]) -> None:
        if not self._queues:
            return
        for change in dict.fromkeys(changes):
            for queue in (*self._queues.get(change.instance, ()), *self._queues.get(change.contact_id, ())):
                # A reader this far behind will reload anyway.
                with suppress(QueueFull):
                    queue.put_nowait(change)

    @contextmanager
    def subscribe(self, *topics: str | int) -> Iterator[Queue[Change]]:
        queue: Queue[Change] = Queue(_BACKLOG)
        for topic in topics:
            self._queues[topic].add(queue)
        try:
            yield queue
        finally:
            for topic in topics:
                self._queues[topic].discard(queue)
                if not self._queues[topic]:
                    del self._queues[topic]
