"""Everything a use case may need, put together by bootstrap."""

import asyncio
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

from core.application.business.catalog import Catalog
from core.application.turn.toolbox import Toolbox
from core.ports import ChatModel, EventSender, LiveChanges, Transcriber
from core.store.database import Database


@dataclass
class Services:
    database: Database
    catalog: Catalog
    live: LiveChanges
    model: ChatModel | None = None
    transcriber: Transcriber | None = None
    event_sender: EventSender | None = None
    toolbox: Toolbox = field(default_factory=Toolbox)
    public_url: str | None = None
    asides: set[asyncio.Task[None]] = field(default_factory=set)

    def aside(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs something that nobody waits for, and that may be lost."""
        task = asyncio.create_task(work)
        self.asides.add(task)
        task.add_done_callback(self.asides.discard)
