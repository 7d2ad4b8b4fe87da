"""One run: traffic and faults together, a wait for the work to end, and the evidence."""

import asyncio
import time
from dataclasses import dataclass, field

from benchmarks.faults import scheduled, script
from benchmarks.faults.chaos import Chaos, Pace
from benchmarks.faults.checks import Evidence, Stored
from benchmarks.faults.cluster import Cluster
from benchmarks.faults.outside import Outside

_SETTLE_SECONDS = 120
_OVERRUN_SECONDS = 300

_UNFINISHED = """
    SELECT (SELECT count(*) FROM messages WHERE status IN ('waiting', 'pending', 'sending'))
        + (SELECT count(*) FROM outbound WHERE due_at IS NOT NULL)
"""
_INBOUND = """
    SELECT said.text, said.session_id, turns.state_after, reply.id, reply.status
    FROM messages said
    LEFT JOIN turns ON turns.id = said.turn_id
    LEFT JOIN messages reply ON reply.session_id = said.session_id
        AND reply.turn_id = said.turn_id AND reply.direction = 'OUTBOUND'
    WHERE said.direction = 'INBOUND'
"""


@dataclass(frozen=True)
class Scenario:
    seed: int
    messages: int
    contacts: int
    seconds: float
    pace: Pace


@dataclass(frozen=True)
class Outcome:
    evidence: Evidence
    crashes: list[str]  # Processes that ended by themselves, or badly on SIGTERM.
    actions: dict[str, list[str]] = field(default_factory=dict)  # Each promise about them, with its breaches.


async def run(cluster: Cluster, scenario: Scenario) -> Outcome:
    """Raises TimeoutError if Balcão stops acknowledging. Work that never ends is left to the checks."""
    outside = Outside(cluster, scenario.seed)
    chaos = Chaos(outside, scenario.seed, scenario.pace)
    plan = script.plan(scenario.seed, scenario.messages, scenario.contacts, scenario.seconds)
    # Each customer gets a reminder, and so do as many people who never wrote.
    phones = [lines[0].phone for lines in plan] + [f"554196{number:07d}" for number in range(len(plan))]
    reminders = outside.seen.reminders
    async with asyncio.timeout(scenario.seconds + _OVERRUN_SECONDS + _SETTLE_SECONDS):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(outside.play(plan))
            tasks.create_task(scheduled.schedule(cluster, reminders, phones, scenario.seed, scenario.seconds))
            tasks.create_task(chaos.run(scenario.seconds))
        await _settle(cluster)
        await outside.claims_made()
        # A stalled gateway may still accept a send that Balcão has given up on.
        await cluster.meta.until(lambda: all(a.ended < time.monotonic() for a in outside.seen.attempts), 30)
        await scheduled.note_statuses(cluster, reminders)
        evidence = Evidence(outside.seen, await _stored(cluster), chaos.deaths)
    return Outcome(evidence, chaos.crashes + [f"{p.name} died" for p in cluster.processes if p.has_ended])


async def _settle(cluster: Cluster) -> None:
    deadline = time.monotonic() + _SETTLE_SECONDS
    while cluster.rows(_UNFINISHED)[0][0] and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.25)


async def _stored(cluster: Cluster) -> list[Stored]:
    unknown = {m["id"] for m in await cluster.listed("/undelivered") if m["status"] == "unknown"}
    handoffs = await cluster.listed("/handoffs", status="all")
    with_person = {h["session_id"] for h in handoffs if h["status"] in ("pending", "claimed")}
    found = []
    for text, session, state, reply, status in cluster.rows(_INBOUND):
        left = status == "cancelled" or (reply is None and state in ("HANDOFF_PENDING", "HUMAN_ACTIVE"))
        for number in script.numbers_in(text):
            found.append(Stored(number, reply, reply in unknown, left and session in with_person))
    return found
