"""python -m benchmarks.knowledge [PACKAGES]: what full packages cost. Exits 1 on a miss."""

import argparse
import asyncio
import gc
import resource
import statistics
import sys
import time
from collections import Counter
from collections.abc import Awaitable
from itertools import accumulate
from random import Random

from benchmarks.conversations.customer import Customer
from benchmarks.conversations.play import TUESDAY_10AM
from benchmarks.cost.report import HEADING, Figure
from benchmarks.quality.passages import knowing
from core.adapters.logs import configure_logging
from core.agents.budget import MAX_PROMPT, fitted, size
from core.application.business.editing import change_settings, save_package
from core.application.turn.agents import TRIAGEM
from core.domain.knowledge import MAX_PACKAGE, Package
from core.domain.text import words
from core.knowledge.index import KnowledgeIndex
from scripts import corpus

_QUESTIONS = 20


class Writer:
    """The corpus's words, as often as it uses them, and a code in each sentence, as a catalogue has."""

    def __init__(self, seed: int) -> None:
        counts = Counter(word for shop in corpus.shops() for word in words(shop.knowledge))
        self._words, self._weights, self._chance = (
            list(counts),
            list(accumulate(counts.values())),
            Random(seed),
        )

    def phrase(self, length: int) -> str:
        return " ".join(self._chance.choices(self._words, cum_weights=self._weights, k=length))

    def package(self, name: str) -> Package:
        text = f"# {self.phrase(3)}"
        while len(text) < MAX_PACKAGE - 1_000:
            said = (f"{self.phrase(14).capitalize()} x{self._chance.randrange(50_000)}." for _ in range(6))
            text += f"\n\n## {self.phrase(5)}\n{' '.join(said)}"
        return Package(name, text)


async def cpu(work: Awaitable[object]) -> float:
    """In milliseconds, on every thread."""
    started = time.process_time()
    await work
    return 1000 * (time.process_time() - started)


async def index_time(count: int) -> float:
    writer = Writer(count)
    return await cpu(asyncio.to_thread(KnowledgeIndex, [writer.package(f"P{n}") for n in range(count)]))


async def measure(count: int) -> list[Figure]:
    await index_time(1)  # Loads the word lists.
    few, writer = max(count // 10, 1), Writer(0)
    small, large = await index_time(few), await index_time(5 * few)
    packages = tuple(writer.package(f"P{n}") for n in range(count))
    started = time.process_time()
    async with knowing(packages) as services:
        start = 1000 * (time.process_time() - started)
        asked = [f"como funciona {writer.phrase(6)}?" for _ in range(_QUESTIONS)]
        turns = [
            await cpu(Customer(services, "faq", f"554199{n:07d}", {"steps": [{"say": text}]}).converse())
            for n, text in enumerate(asked)
        ]
        views = [services.catalog["faq"].skills.first_view(text, TUESDAY_10AM) for text in asked]
        fitting = [await cpu(asyncio.to_thread(fitted, TRIAGEM, view)) for view in views]
        longest = max(size(TRIAGEM, fitted(TRIAGEM, view)) for view in views)
        views.clear()
        setting = await cpu(change_settings(services, "faq", {"canned_replies": {"oi": "Olá!"}}, "ana"))
        edit = await cpu(save_package(services, "faq", "P0", writer.package("P0").content, "ana"))
        indexes = sum(isinstance(item, KnowledgeIndex) for item in gc.get_objects())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    indexing = 0.4 * count + 5  # A start and a change to a package both index everything.
    return [
        Figure("Start", start / 1000, "s", indexing, f"{count} packages"),
        Figure("Indexing five times as much", large / small, "", 7.5, f"{few} and {5 * few} packages"),
        Figure("A local turn", statistics.median(turns), "ms", 150, f"median of {_QUESTIONS}"),
        Figure(
            "Choosing a prompt's passages", statistics.median(fitting), "ms", 100, f"median of {_QUESTIONS}"
        ),
        Figure("The longest prompt", longest, "characters", MAX_PROMPT + 1, f"of {_QUESTIONS}"),
        Figure("Changing a canned reply", setting, "ms", 1000, ""),
        Figure("Changing a package", edit / 1000, "s", indexing, ""),
        Figure("Indexes in memory afterwards", indexes, "", 1, f"peak of {peak:.0f} MB"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.knowledge", description=__doc__)
    parser.add_argument(
        "packages", nargs="?", type=int, choices=range(1, 101), default=100, metavar="PACKAGES"
    )
    count = parser.parse_args().packages
    configure_logging("WARNING")
    figures = asyncio.run(measure(count))
    print(HEADING, *(figure.row("SQLite") for figure in figures), sep="\n")
    sys.exit(not all(figure.met for figure in figures))


if __name__ == "__main__":
    main()
