"""Asks again without each parameter of ours that a server refuses, and remembers what then worked."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Any, TypeVar

import structlog

from core.adapters.llm.failures import ABOUT_A_SCHEMA, RequestRefused

log = structlog.get_logger(__name__)

_T = TypeVar("_T")

SCHEMA = "response_format"
SCHEMA_NAME = "resposta"
REFUSAL_REMEMBERED = 3600  # Seconds. A server may be upgraded.
GUESS_REMEMBERED = 60  # The error named nothing, so it may have been about that one request.


class Refusals:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._until: dict[str, float] = {}

    def __contains__(self, parameter: str) -> bool:
        return parameter in self._until and self._clock() < self._until[parameter]

    def remember(self, parameter: str, seconds: float = REFUSAL_REMEMBERED) -> None:
        log.warning("the model refuses a parameter, so it is left out", parameter=parameter)
        self._until[parameter] = self._clock() + seconds

    async def ask(
        self, call: Callable[..., Awaitable[_T]], preferred: Mapping[str, Any], required: Collection[str] = ()
    ) -> _T:
        """`call` takes the preferred parameters. A refusal that leaving one out cannot mend is raised."""
        sent = {name: value for name, value in preferred.items() if name not in self}
        dropped: dict[str, float] = {}
        while True:
            try:
                answer = await call(**sent)
                break
            except RequestRefused as refusal:
                name = next(filter(refusal.names, [*sent, *required]), SCHEMA)
                # Servers word their refusal of a schema in too many ways to recognise, so it is the default.
                if name not in sent:
                    raise
                sure = name != SCHEMA or ABOUT_A_SCHEMA.search(refusal.objection)
                dropped[name] = REFUSAL_REMEMBERED if sure else GUESS_REMEMBERED
                del sent[name]
        for name, seconds in dropped.items():
            self.remember(name, seconds)
        return answer
