"""The business's own system, which schedules reminders during the faults, and the promises about them."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from benchmarks.faults import script
from benchmarks.faults.cluster import Cluster

_EARLY = 0.05  # Seconds. Two clocks are read to tell.


@dataclass
class Reminder:
    phone: str
    due: float
    ids: set[int] = field(default_factory=set)  # That the API gave for its key.
    status: str = ""  # As the API tells it in the end.
    received: list[tuple[str, float]] = field(default_factory=list)  # For whom the gateway took it, and when.


async def schedule(
    cluster: Cluster, reminders: dict[str, Reminder], phones: Sequence[str], seed: int, seconds: float
) -> None:
    chance = Random(seed)

    async def one(phone: str, after: float, wait: float, posts: int) -> None:
        await asyncio.sleep(after)
        key, send_at = uuid4().hex, datetime.now(UTC) + timedelta(seconds=wait)
        reminders[key] = reminder = Reminder(phone, time.monotonic() + wait)
        body = script.reminder(phone, key, send_at)
        posted = (cluster.api("POST", f"/instances/{script.INSTANCE}/outbound", body) for _ in range(posts))
        reminder.ids |= {answer["id"] for answer in await asyncio.gather(*posted)}

    plan = [(p, chance.uniform(0, seconds), chance.choice((0, 3)), chance.choice((1, 2))) for p in phones]
    await asyncio.gather(*(one(*planned) for planned in plan))


async def note_statuses(cluster: Cluster, reminders: dict[str, Reminder]) -> None:
    for reminder in reminders.values():
        reminder.status = (await cluster.api("GET", f"/outbound/{min(reminder.ids)}"))["status"]


def fault_of(reminder: Reminder) -> str | None:
    if len(reminder.received) > 1 or len(reminder.ids) > 1:
        return "made or sent twice"
    if reminder.status != "unknown" and not (reminder.status == "sent" and reminder.received):
        return f"lost, as {reminder.status}"
    if any(phone != reminder.phone or at < reminder.due - _EARLY for phone, at in reminder.received):
        return "sent early, or to someone else"
    return None
