"""Scores the search that picks packages before the first model call."""

from pathlib import Path

from core.agents.local.search import KnowledgeSearch
from core.domain.knowledge import Package
from core.domain.text import words
from core.evals.quality.local_cases import HELD_OUT, businesses
from core.evals.quality.measure import Measure, Target, rate
from core.knowledge.passages import passages_of, title_of

_LIMIT = 3


def measure(data: Path | None, part: str = HELD_OUT) -> list[Measure]:
    """Needs no third-party `data`. The baseline ranks packages by the words they share with the question."""
    held, baseline = [], []
    for folder, cases in businesses(part):
        # Three of a small business's four files would hold any answer, so each passage stands alone.
        passages = [passage for package in folder.packages for passage in passages_of(package)]
        packages = [Package(f"P{n}", f"# {p.heading}\n{p.text}") for n, p in enumerate(passages)]
        search = KnowledgeSearch(packages)
        homes = {f"answer {title_of(package)}": package.id for package in packages}
        for case in cases:
            if len(case.messages) == 1 and (home := homes.get(case.expected[0])):
                said = set(words(case.messages[0]))
                ranked = sorted(packages, key=lambda package: -len(said & set(words(package.content))))
                held.append(home in search.prefetch(case.messages[0], _LIMIT))
                baseline.append(home in [package.id for package in ranked[:_LIMIT]])
    return [rate("Prefetch holds the package that answers", held, Target(least=90), baseline=baseline)]
