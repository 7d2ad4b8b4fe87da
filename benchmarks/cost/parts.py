"""Each part measures on one kind of database and yields its rows of the table."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from itertools import islice
from statistics import fmean, median, quantiles

import psutil

from benchmarks.cost import history
from benchmarks.cost.customers import PATIENCE, Invalid, World, open_world
from benchmarks.cost.report import Figure
from benchmarks.cost.script import QUESTIONS, TEN_TURNS, endless
from benchmarks.cost.systems import SQLITE, System, balcao, baseline, new_place
from tests.support.live import eventually

AT_ONCE = 20
ROUNDS = 5
GROWTH = 1.2


async def cpu(database: str) -> AsyncIterator[Figure]:
    async with (
        new_place(database) as here,
        new_place(database) as there,
        open_world(0.05) as world,
        balcao(world, here) as ours,
        baseline(world, there) as theirs,
    ):
        ratio, spread, (own, usual) = await _compare(world, ours, theirs, rounds=11)
    detail = f"{own:.1f} ms against {usual:.1f} ms; {spread}"
    yield Figure("CPU per turn, against the baseline", ratio, "", 0.8 if database == SQLITE else 1.1, detail)


async def latency(database: str) -> AsyncIterator[Figure]:
    quiet, thinking = 0.3, 0.2
    async with (
        new_place(database) as place,
        open_world(0) as world,
        balcao(world, place, quiet_seconds=quiet) as system,
    ):
        saturation = await _saturation(world, system, quiet)
        world.model_seconds = thinking
        calm = await world.arrivals(system.url, saturation / 2, round(saturation / 2 * 15))
        flood = await world.arrivals(system.url, saturation * 2, round(saturation * 2 * 5))
    load = f"{len(calm)} messages at {saturation / 2:.0f} a second"
    acks = [1000 * (t.acknowledged - t.written) for t in calm]
    detail = f"median {median(acks):.0f} ms; {load}"
    yield Figure("Acknowledgement, p99, at half of saturation", _percentile(acks, 99), "ms", 50, detail)
    acks, end = [1000 * (t.acknowledged - t.written) for t in flood], max(t.acknowledged for t in flood)
    queued = sum(t.written + quiet + thinking < end < t.answered for t in flood)
    detail = f"slowest {max(acks):.0f} ms; {queued} of {len(flood)} queued, and all were answered"
    measure = "Acknowledgement, p99, at twice saturation"
    yield Figure(measure, _percentile(acks, 99), "ms", 1000, detail, also_holds=queued > 0)
    delays = [1000 * (t.answered - t.written - quiet - thinking) for t in calm]
    limit, detail = 100 if database == SQLITE else 400, f"median {median(delays):.0f} ms; {load}"
    yield Figure("Added delay, p95, at half of saturation", _percentile(delays, 95), "ms", limit, detail)


async def memory(database: str) -> AsyncIterator[Figure]:
    if database != SQLITE:
        return
    waiting, cap = 1000, 50
    env = {"BALCAO_LLM_CONCURRENCY": str(cap), "BALCAO_LLM_TIMEOUT": str(PATIENCE)}
    # With a churn model, because SHAP is the largest thing that a process can load.
    async with (
        new_place(database) as place,
        open_world(0) as world,
        balcao(world, place, env, churn={"model": "telco"}) as system,
    ):
        process, resident = psutil.Process(system.servers[0].process.pid), []

        def watching(done: bool) -> bool:
            resident.append(process.memory_info().rss / 1e6)
            return done

        def all_are_waiting() -> bool:
            started = place.column("SELECT count(*) FROM contacts WHERE attempts > 0")[0]
            return watching(started == waiting and any("shap" in m.path for m in process.memory_maps()))

        world.model_is_answering.clear()
        talk = asyncio.create_task(world.converse(system.url, _phones(world, waiting), QUESTIONS[:1]))
        await eventually(all_are_waiting, PATIENCE)
        await asyncio.sleep(3)
        world.model_is_answering.set()
        await eventually(lambda: watching(talk.done()), PATIENCE)
        await talk
    most = world.most_in_the_model
    detail = f"one process, with SHAP loaded; {most} model calls at once, capped at {cap}"
    yield Figure("Memory, 1,000 conversations waiting", max(resident), "MB", 500, detail, most <= cap)


async def length(database: str) -> AsyncIterator[Figure]:
    async with new_place(database) as place, open_world(0) as world, balcao(world, place) as system:
        old, young = ((_phones(world, 12), endless()) for _ in range(2))

        async def advance(group: tuple[list[str], Iterable[object]], turns: int) -> float:
            return await system.cpu_per_turn(world, group[0], islice(group[1], turns))

        sizes = []
        for turns in (15, 90, 90):
            await advance(old, turns)
            sizes.append(place.stored_bytes() / len(old[0]) / 90)
        await advance(young, 15)
        pairs = [(await advance(old, 2), await advance(young, 2)) for _ in range(ROUNDS)]
    late, early = map(fmean, zip(*pairs, strict=True))
    detail = f"{late:.1f} ms against {early:.1f} ms"
    yield Figure("CPU, turn 200 against turn 20", late / early, "", GROWTH, detail)
    early, late = sizes[1] - sizes[0], sizes[2] - sizes[1]
    detail = f"{late:.0f} bytes a turn against {early:.0f}"
    yield Figure("Storage, turns 106–195 against 16–105", late / early, "", GROWTH, detail)


async def volume(database: str) -> AsyncIterator[Figure]:
    async with new_place(database) as large, new_place(database) as small, open_world(0.05) as world:
        await asyncio.gather(history.fill(world, large, 1_000_000), history.fill(world, small, 100_000))
        sizes = [p.stored_bytes() / p.column("SELECT count(*) FROM messages")[0] for p in (large, small)]
        async with balcao(world, large) as full, balcao(world, small) as light:
            ratio, spread, (dear, cheap) = await _compare(world, full, light, rounds=3)
    detail = f"{dear:.1f} ms against {cheap:.1f} ms; {spread}"
    yield Figure("CPU, a million messages against 100,000", ratio, "", GROWTH, detail)
    detail = f"{sizes[0]:.0f} bytes a message against {sizes[1]:.0f}"
    yield Figure("Storage, a million messages against 100,000", sizes[0] / sizes[1], "", GROWTH, detail)


async def _compare(
    world: World, first: System, second: System, rounds: int = ROUNDS
) -> tuple[float, str, list[float]]:
    """The median ratio of CPU per turn, its range, and each side's median. They take turns to go first."""
    costs: tuple[list[float], list[float]] = ([], [])
    calls = set()
    for number in range(rounds):
        for side in (0, 1) if number % 2 else (1, 0):
            before = world.model_calls
            costs[side].append(await (first, second)[side].cpu_per_turn(world, _phones(world), TEN_TURNS))
            calls.add(world.model_calls - before)
    if len(calls) > 1:
        raise Invalid(f"the rounds made different numbers of model calls: {sorted(calls)}")
    ratios = [one / other for one, other in zip(*costs, strict=True)]
    return median(ratios), f"rounds from {min(ratios):.2f} to {max(ratios):.2f}", list(map(median, costs))


async def _saturation(world: World, system: System, quiet: float) -> float:
    """Turns a second, with enough new customers always waiting to keep it busy."""
    timings = []

    async def one_after_another() -> None:
        for question in QUESTIONS:
            timings.append(await world.turn(system.url, world.new_phone(), question))

    await asyncio.gather(*(one_after_another() for _ in range(150)))
    return len(timings) / (max(t.answered for t in timings) - min(t.written for t in timings) - quiet)


def _phones(world: World, count: int = AT_ONCE) -> list[str]:
    return [world.new_phone() for _ in range(count)]


def _percentile(values: list[float], rank: int) -> float:
    return quantiles(values, n=100, method="inclusive")[rank - 1]


PARTS = {part.__name__: part for part in (cpu, latency, memory, length, volume)}
