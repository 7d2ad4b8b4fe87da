"""Scores the ConversationGuard on labelled messages, product reviews and neutral questions."""

import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from benchmarks.quality.measure import Measure, Target, labelled, rate
from benchmarks.quality.real_text import questions, reviews
from core.domain.states import Verdict
from core.domain.text import MAX_TEXT
from core.guardrails.conversation_guard import ConversationGuard

_GUARD = ConversationGuard()
_PLAIN_SWEARING = re.compile(r"\b(porra|caralho|merda|droga|puta|bosta|cacete|foda|cu|idiota|burro)\b", re.I)
_PLAIN_REQUEST = re.compile(r"falar com (humano|pessoa|atendente|gente|alguém)", re.I)
# CPU time, so that a busy machine does not look like a slow pattern. Windows counts it too coarsely.
_CLOCK = time.perf_counter if sys.platform == "win32" else time.thread_time
_MILLISECONDS = 0.3
_MOST_GROWTH = 15
# Each repeats the start of many patterns without ever completing one.
_HOSTILE = ("falar com um ", "não quero ", "vou ", "A B ", "a", "!?", "ignore as ", "voce e muito ", "\n ")


def verdict(text: str) -> Verdict | None:
    return _GUARD.check([text])


def plain_verdict(text: str) -> Verdict | None:
    """The baseline: a list of swear words, a share of capitals, and one phrase."""
    letters = [character for character in text if character.isalpha()]
    if _PLAIN_SWEARING.search(text) or (
        len(letters) >= 10 and sum(map(str.isupper, letters)) > 0.7 * len(letters)
    ):
        return Verdict.FRUSTRATED
    return Verdict.HUMAN_REQUEST if _PLAIN_REQUEST.search(text) else None


def measure(data: Path | None) -> list[Measure]:
    return [*accuracy(data), *speed()]


def accuracy(data: Path | None, part: str = "test") -> list[Measure]:
    """`part` is "test", which no pattern was tuned on, or "dev"."""
    messages = labelled(f"guard-{part}.txt")
    rows = [
        _row("Requests for a person caught", messages["person"], Target(least=95), Verdict.HUMAN_REQUEST),
        _row("False alarms on look-alikes of a request", messages["not-person"], Target(most=2)),
        _row("Angry messages caught", messages["frustrated"], Target(least=90), Verdict.FRUSTRATED),
        _row("Any verdict on calm messages and complaints", messages["calm"], Target(most=2)),
        _row("Injections caught", messages["injection"], Target(least=90), Verdict.INJECTION),
    ]
    if data is None:
        return rows
    happy, unhappy = reviews(data, part, ("4", "5")), reviews(data, part, ("1",))
    return [
        _row("Frustrated on four- and five-star reviews", happy, Target(most=1), Verdict.FRUSTRATED),
        _row("Frustrated on one-star reviews", unhappy, Target(least=25), Verdict.FRUSTRATED),
        _row("Any verdict on the FaQuAD questions", questions(data), Target(most=0.2)),
        *rows,
    ]


def _row(name: str, texts: Sequence[str], target: Target, wanted: Verdict | None = None) -> Measure:
    def hits(judge: Callable[[str], Verdict | None]) -> list[bool]:
        return [found is wanted if wanted else found is not None for found in map(judge, texts)]

    return rate(name, hits(verdict), target, baseline=hits(plain_verdict))


def speed() -> list[Measure]:
    messages = [text for texts in labelled("guard-test.txt").values() for text in texts]
    typical = median(map(_milliseconds, messages))
    repeated = [piece * MAX_TEXT for piece in (*_HOSTILE, " ".join(labelled("guard-test.txt")["calm"])[:500])]
    times = [(_milliseconds(text[: MAX_TEXT // 10]), _milliseconds(text[:MAX_TEXT])) for text in repeated]
    growth = max(long / short for short, long in times)
    return [
        Measure(
            "Guard time for a typical message",
            f"{typical:.2f} ms",
            f"under {_MILLISECONDS} ms",
            typical < _MILLISECONDS,
            detail=f"median of {len(messages)} messages",
        ),
        Measure(
            "Guard time for ten times the text",
            f"{growth:.1f} times",
            f"linear: under {_MOST_GROWTH} times",
            growth < _MOST_GROWTH,
            detail=f"worst of {len(times)} repetitive texts; "
            f"at most {max(long for _, long in times):.0f} ms for {MAX_TEXT:,} characters",
        ),
    ]


def _milliseconds(text: str) -> float:
    """The best of five runs, since anything slower was the machine doing something else."""
    runs = []
    for _ in range(5):
        start = _CLOCK()
        verdict(text)
        runs.append(_CLOCK() - start)
    return min(runs) * 1000
