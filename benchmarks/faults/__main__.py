"""`python -m benchmarks.faults [--seed N] [--embedded]`. Exits 1 when a promise is broken."""

import argparse
import asyncio
import shutil
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import mkdtemp

import uvloop

from benchmarks.faults import actions
from benchmarks.faults.chaos import Pace
from benchmarks.faults.checks import BY_MODEL, CHECKS, fates, resumptions
from benchmarks.faults.cluster import forget_own_settings, open_cluster
from benchmarks.faults.run import Outcome, Scenario, run
from core.evals.fictional import serving
from tests.support.servers import missing_programs

_SHOWN = 5
_LAST_ACTION_SECONDS = 120


async def play(home: Path, scenario: Scenario, *, distributed: bool) -> Outcome:
    system = actions.SlowSystem()
    async with serving(system), open_cluster(home, distributed=distributed, system=system) as cluster:
        shopping = asyncio.create_task(
            actions.shop(cluster, scenario.seed, scenario.contacts, scenario.seconds)
        )
        outcome = await run(cluster, scenario)
        told = await asyncio.wait_for(shopping, _LAST_ACTION_SECONDS)
        outcome.evidence.seen.counts.update(actions.outcomes(told))
        return replace(outcome, actions=await actions.broken(cluster, system, told))


def report(outcome: Outcome, resume_limit: float) -> bool:
    evidence, seen = outcome.evidence, outcome.evidence.seen
    tally, waits = Counter(fates(evidence).values()), resumptions(evidence)
    print("\nWhat happened")
    for name, count in [*sorted(seen.counts.items()), ("claims", len(seen.claims))]:
        print(f"{count:8}  {name}")
    print(f"\nOf {len(seen.acknowledged)} acknowledged messages")
    for fate, count in tally.most_common():
        print(f"{count:8}  {fate}")
    print(f"\nOf {len(seen.reminders)} scheduled messages")
    for status, count in Counter(reminder.status for reminder in seen.reminders.values()).most_common():
        print(f"{count:8}  {status}")
    if waits:
        spread = f"{median(waits):.1f} s at the median and {max(waits):.1f} s at most"
        print(f"\n{len(waits)} conversations of a killed worker resumed in {spread}")
    # A run that handed everything to a person, or killed only idle workers, would prove nothing.
    few = tally[BY_MODEL] < len(seen.acknowledged) / 4
    slow = [f"{wait:.1f} s" for wait in waits if wait > resume_limit] if waits else ["none was held"]
    results = {name: check(evidence) for name, check in CHECKS.items()} | {
        f"A dead worker's conversations resumed within {resume_limit} s": slow,
        **outcome.actions,
        "No process died by itself": outcome.crashes,
        "The model answered at least a quarter": [f"only {tally[BY_MODEL]}"] * few,
    }
    print()
    for name, broken in results.items():
        print(
            f"FAILED  {name} ({len(broken)}): {'; '.join(broken[:_SHOWN])}" if broken else f"ok      {name}"
        )
    return not any(results.values())


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.faults", formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1, help="fixes the traffic and the order of the faults")
    parser.add_argument("--messages", type=int, default=5000, help="in all")
    parser.add_argument("--contacts", type=int, default=500, help="who share the messages")
    parser.add_argument("--seconds", type=float, default=240, help="over which they write")
    parser.add_argument("--embedded", action="store_true", help="one `serve` on SQLite instead")
    given = parser.parse_args()
    if not 0 < given.contacts <= given.messages or not 0 < given.seconds < 86_400:
        parser.error("give at least one contact, a message for each, and a positive number of seconds")
    if not given.embedded and (missing := missing_programs()):
        parser.error(f"install PostgreSQL and Redis, or use --embedded; not found: {', '.join(missing)}")
    forget_own_settings()
    # A killed worker stays down past the limit, so the other must take over unaided.
    pace = Pace(pause=15, outage=4, worker_down=31)
    scenario = Scenario(given.seed, given.messages, given.contacts, given.seconds, pace)
    home, started = Path(mkdtemp(prefix="balcao-faults-")), time.monotonic()
    print(f"Seed {given.seed}. The logs are in {home}, and stay there if a check fails.", flush=True)
    try:
        outcome = uvloop.run(play(home, scenario, distributed=not given.embedded))
    except TimeoutError:
        sys.exit("FAILED  The run did not end: a process would not start, stop or acknowledge.")
    passed = report(outcome, 10 if given.embedded else 30)
    print(f"\nIt took {time.monotonic() - started:.0f} s.")
    if not passed:
        sys.exit(1)
    shutil.rmtree(home)


if __name__ == "__main__":
    main()
