"""`python -m benchmarks.outbound [--distributed]`: a campaign's pace, and what it costs an ordinary reply.

Customers write at a steady rate before, during and after it. There is no quiet period, and the stand-in model
answers half of them at once, which leaves only Balcão's own time, and the other half in a second.
"""

import argparse
import asyncio
import sys
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import uvloop

from benchmarks.faults import script
from benchmarks.faults.cluster import Cluster, forget_own_settings, open_cluster
from tests.support.standins.gateway import Sent

LIMIT = 1.2
_GATEWAY_SECONDS = 0.2
_CUSTOMERS_A_SECOND = 4
_CALM_SECONDS = 15
_MODEL_SECONDS = (0, 1)
_Waits = dict[int, list[float]]  # By the model's time.


class Customers:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster, self._numbers = cluster, count()
        self._replies: dict[str, asyncio.Future[float]] = {}
        self.campaign: list[Sent] = []
        cluster.model.responder, cluster.meta.hook = self._think, self._receive

    async def _think(self, request: dict[str, Any]) -> str:
        (number,) = script.numbers_in(request["messages"][-1]["content"])
        await asyncio.sleep(_MODEL_SECONDS[number % 2])
        return script.model_reply(0, [number])

    async def _receive(self, sent: Sent) -> None:
        if sent.template:
            self.campaign.append(sent)
        else:
            self._replies.pop(sent.to).set_result(sent.at)
        await asyncio.sleep(_GATEWAY_SECONDS)

    async def write_until(self, is_over: Callable[[], bool]) -> _Waits:
        waits: _Waits = defaultdict(list)

        async def one(number: int) -> None:
            line, meta = script.Line(number, f"554197{number:07d}", script.QUESTIONS[0]), self._cluster.meta
            reply = self._replies[line.phone] = asyncio.get_running_loop().create_future()
            started = time.monotonic()
            await meta.post(self._cluster.webs[0].url, script.INSTANCE, meta.inbound(line.phone, line.text))
            waits[_MODEL_SECONDS[number % 2]].append(await asyncio.wait_for(reply, 60) - started)

        async with asyncio.TaskGroup() as tasks:
            while not is_over():
                tasks.create_task(one(next(self._numbers)))
                await asyncio.sleep(0.97 / _CUSTOMERS_A_SECOND)  # Out of step with the sweep.
        return waits

    async def write_for(self, seconds: float) -> _Waits:
        end = time.monotonic() + seconds
        return await self.write_until(lambda: time.monotonic() > end)


async def _schedule(cluster: Cluster, messages: int) -> None:
    numbers, tomorrow = iter(range(messages)), datetime.now(UTC) + timedelta(days=1)

    async def post() -> None:
        for number in numbers:
            body = script.reminder(f"554196{number:07d}", str(number), tomorrow)
            await cluster.api("POST", f"/instances/{script.INSTANCE}/outbound", body)

    await asyncio.gather(*(post() for _ in range(16)))


async def measure(home: Path, messages: int, pace: float, watched: int, *, distributed: bool) -> bool:
    options = {"settings": {"quiet_seconds": 0}, "channel": {"sends_per_second": pace}}
    async with open_cluster(home, distributed=distributed, **options) as cluster:
        customers = Customers(cluster)
        await _schedule(cluster, messages)
        await customers.write_for(3)  # The first turns load what the others find ready.
        before = await customers.write_for(_CALM_SECONDS)
        with cluster.engine.begin() as connection:
            connection.exec_driver_sql(f"UPDATE outbound SET due_at = {time.time()}, send_at = {time.time()}")
        deadline = time.monotonic() + 4 * watched / pace + 30
        during = await customers.write_until(
            lambda: len(customers.campaign) >= watched or time.monotonic() > deadline
        )
        campaign = list(customers.campaign)
        with cluster.engine.begin() as connection:
            connection.exec_driver_sql("DELETE FROM outbound WHERE due_at IS NOT NULL")
        await customers.write_for(3)
        after = await customers.write_for(_CALM_SECONDS)
    calm = {seconds: before[seconds] + after[seconds] for seconds in _MODEL_SECONDS}
    return _report(campaign, watched, pace, calm, during)


def _report(campaign: list[Sent], messages: int, pace: float, calm: _Waits, during: _Waits) -> bool:
    times, reached = sorted(sent.at for sent in campaign), len({sent.to for sent in campaign})
    rate = (len(times) - 1) / (times[-1] - times[0])
    busiest = max(bisect_left(times, at + 10) - place for place, at in enumerate(times)) / 10
    print(f"{len(times)} sends to {reached} contacts, at a pace of {pace:g} a second")
    print(f"{rate:.1f} a second in all, and {busiest:.1f} in the busiest ten seconds")
    ratios = []
    for seconds in _MODEL_SECONDS:
        print(
            f"With a model that takes {seconds} s ({len(calm[seconds])} and {len(during[seconds])} replies)"
        )
        for name, figure in (("median", median), ("90th percentile", lambda w: quantiles(w, n=10)[-1])):
            alone, beside = figure(calm[seconds]) * 1000, figure(during[seconds]) * 1000
            print(f"  {name}: {alone:.0f} ms alone, {beside:.0f} ms beside it, {beside / alone:.2f} times")
        ratios.append(median(during[seconds]) / median(calm[seconds]))
    return len(times) == reached >= messages and 0.9 * pace < rate < 1.02 * pace and ratios[-1] <= LIMIT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.outbound")
    parser.add_argument("--messages", type=int, default=10_000)
    parser.add_argument("--pace", type=float, default=10, help="sends_per_second")
    parser.add_argument("--first", type=int, help="stop once this many have left")
    parser.add_argument("--distributed", action="store_true", help="PostgreSQL and four processes")
    given = parser.parse_args()
    watched = given.first or given.messages
    if not 0 < 5 * given.pace <= watched <= given.messages:
        parser.error("give a positive pace, and messages for at least five seconds of it")
    forget_own_settings()
    with TemporaryDirectory(prefix="balcao-outbound-") as home:
        passed = uvloop.run(
            measure(Path(home), given.messages, given.pace, watched, distributed=given.distributed)
        )
    sys.exit(0 if passed else "FAILED")


if __name__ == "__main__":
    main()
