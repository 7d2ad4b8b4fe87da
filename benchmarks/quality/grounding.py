"""Scores the check of promises, and that of figures on replies that spell them in every way."""

from pathlib import Path

import yaml

from benchmarks.quality.measure import DATA, Measure, Target, labelled, rate
from core.domain.knowledge import Package
from core.guardrails.grounding import Evidence, ungrounded
from core.guardrails.promises import broken_promise
from core.knowledge.passages import passages_of, written


def misjudged_spellings() -> list[tuple[str, str]]:
    """A regression set, and no measurement: the check was tuned on it."""
    wrong = []
    for case in yaml.safe_load((DATA / "spellings.yaml").read_text(encoding="utf-8")):
        sources = [written([passage]) for passage in passages_of(Package("INFO", case["trusted"]))]
        evidence = Evidence(sources, [*case["customer"], ""])
        for label in ("correct", "invented"):
            wrong += [
                (label, r) for r in case[label] if bool(ungrounded(r, evidence)) != (label == "invented")
            ]
    return wrong


def measure(data: Path | None, part: str = "test") -> list[Measure]:
    """No row needs third-party `data`. `part` is "test", which nothing was tuned on, or "dev"."""
    stopped = {
        label: [broken_promise(reply, handing_off=False) is not None for reply in replies]
        for label, replies in labelled(f"promises-{part}.txt").items()
    }
    return [
        rate("Empty promises stopped", stopped["transfer"] + stopped["work"], Target(least=90)),
        rate("Offers and facts taken for promises", stopped["fine"], Target(most=5)),
    ]
