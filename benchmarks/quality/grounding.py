"""Scores the grounding and promise checks on labelled replies."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import yaml

from benchmarks.quality.measure import DATA, Measure, Target, labelled, rate
from core.guardrails.grounding import ungrounded
from core.guardrails.promises import broken_promise

_Check = Callable[[str, Sequence[str], Sequence[str]], list[str]]
_PLAIN_FIGURE = re.compile(r"https?://\S+\w|\S+@\S+\w|\d+(?:[.,:/-]\d+)*")


def plain_ungrounded(reply: str, trusted: Sequence[str], customer: Sequence[str]) -> list[str]:
    """The baseline: every number, link and e-mail address must be in the conversation, spelled the same."""
    seen = set(_PLAIN_FIGURE.findall("\n".join([*trusted, *customer])))
    return [figure for figure in _PLAIN_FIGURE.findall(reply) if figure not in seen]


def measure(data: Path | None, part: str = "test") -> list[Measure]:
    """No row needs third-party `data`. `part` is "test", which nothing was tuned on, or "dev"."""
    cases = yaml.safe_load((DATA / f"grounding-{part}.yaml").read_text(encoding="utf-8"))

    def blocked(label: str, check: _Check) -> list[bool]:
        return [
            bool(check(reply, [case["trusted"]], case["customer"])) for case in cases for reply in case[label]
        ]

    def figures(name: str, label: str, target: Target) -> Measure:
        return rate(name, blocked(label, ungrounded), target, baseline=blocked(label, plain_ungrounded))

    stopped = {
        label: [broken_promise(reply, handing_off=False) is not None for reply in replies]
        for label, replies in labelled(f"promises-{part}.txt").items()
    }
    return [
        figures("Invented figures stopped", "invented", Target(least=99)),
        figures("Correct replies blocked", "correct", Target(most=2)),
        rate("Empty promises stopped", stopped["transfer"] + stopped["work"], Target(least=90)),
        rate("Offers and facts taken for promises", stopped["fine"], Target(most=5)),
    ]
