"""A circuit breaker, so that an outage does not cost each customer the time-out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.adapters.llm.failures import Failure
from core.ports import ModelUnavailable

FAILURES_TO_OPEN = 3
OPEN_SECONDS = 30


class Breaker:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._failures = 0
        self._opened_at = 0.0
        self._probing = False
        self._last = Failure("")

    def refuse_if_open(self) -> None:
        resting = self._probing or self._clock() - self._opened_at < OPEN_SECONDS
        if self._failures >= FAILURES_TO_OPEN and resting:
            last = self._last
            raise ModelUnavailable(
                f"circuit open after {last.cause}", last.alert, explanation=last.explanation
            )

    @contextmanager
    def call(self) -> Iterator[None]:
        """After the rest, one call tries the server while the others are still refused."""
        self.refuse_if_open()
        if probe := self._failures >= FAILURES_TO_OPEN:
            self._probing = True
        try:
            yield
        except Failure as failure:
            self._failures = self._failures + 1 if failure.outage else 0
            self._opened_at, self._last = self._clock(), failure
            raise
        else:
            self._failures = 0
        finally:
            if probe:
                self._probing = False
