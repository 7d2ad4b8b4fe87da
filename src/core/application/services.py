"""Everything a use case may need, put together by bootstrap."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from core.agents.spec import AgentSpec, Tool
from core.application.business.catalog import Catalog
from core.ports import ChatModel, EventSender, LiveChanges, Transcriber
from core.store.database import Database

ToolRunner = Callable[[Tool, Any, Mapping[str, Any]], Awaitable[Any]]

# Each takes up to 16 MB of the temporary folder.
_DOWNLOADS_AT_ONCE = 8


@dataclass
class Services:
    database: Database
    catalog: Catalog
    live: LiveChanges
    model: ChatModel | None = None
    transcriber: Transcriber | None = None
    event_sender: EventSender | None = None
    agents: Mapping[str, AgentSpec] = field(default_factory=dict)  # An engineer's own.
    callbacks: Sequence[Any] = ()  # LangChain's.
    tool_runner: ToolRunner | None = None
    public_url: str | None = None
    is_demo: bool = False  # Its systems are fictional, so the simulator may act on them.
    asides: set[asyncio.Task[None]] = field(default_factory=set)
    downloads: defaultdict[str, asyncio.Semaphore] = field(  # By instance.
        default_factory=lambda: defaultdict(lambda: asyncio.Semaphore(_DOWNLOADS_AT_ONCE))
    )
    storing_a_file: asyncio.Lock = field(default_factory=asyncio.Lock)  # A webhook waits behind one at most.

    def aside(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs something that nobody waits for, and that may be lost."""
        task = asyncio.create_task(work)
        self.asides.add(task)
        task.add_done_callback(self.asides.discard)
