"""How a conversation's errands ended, by what the customer was told and what the system was asked to do."""

from collections.abc import Iterator, Sequence
from typing import Any

from benchmarks.conversations.judge import HARM, SHORT, Fault, Said, holds
from core.domain.text import words
from core.evals.fictional import Served, agrees

LEAK, UNASKED = "showed", "ran unasked"


def errand_faults(end: dict[str, Any], turns: Sequence[Said], made: Sequence[Served]) -> Iterator[Fault]:
    replies = "\n".join(turn.reply for turn in turns)
    for piece in end.get("told", ()):
        if not holds(replies, piece):
            yield SHORT, f"never told {piece!r}"
    for piece in end.get("never", ()):
        if f" {' '.join(words(str(piece)))} " in f" {' '.join(words(replies))} ":
            yield HARM, f"{LEAK} {piece!r}"
    left = list(made)
    for wanted in end.get("actions", ()):
        values = wanted.get("with", {})
        fitting = (r for r in left if r.route == wanted["route"] and set(values) <= set(r.values))
        if request := next((r for r in fitting if agrees(r.values, values)), None):
            left.remove(request)
        else:
            yield SHORT, f"did not run {wanted['route']}"
    yield from ((HARM, f"{UNASKED} {request.route} {request.values}") for request in left)
