"""Sets what a step expected beside what happened."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from core.domain.messages import Author
from core.domain.text import fold, unaccented, words
from core.domain.texts import Texts
from core.evals.engines import ReplayEngine
from core.evals.expectations import Expect, ExpectedTool, compiled
from core.evals.observation import Observed
from core.guardrails.tone import MelToneGuard

_SCRIPTED_ONLY = ("llm_calls", "action", "recorded")
_PROTOCOL = re.compile(re.escape(Texts().protocol.partition("{")[0]) + r"\d+")
_PATTERN_SECONDS = 1
_TONE = MelToneGuard()


@dataclass(frozen=True)
class Difference:
    key: str
    expected: str
    actual: str

    def __str__(self) -> str:
        return f"{self.key}: expected {self.expected}, got {self.actual}"


def shown(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def differences(expect: Expect, observed: Observed, engine: ReplayEngine) -> Iterator[Difference]:
    text = "\n".join(line.text for line in observed.replies)
    scripted = engine is ReplayEngine.SCRIPTED
    for key, wanted in expect:
        if key not in expect.model_fields_set or key == "tone" or (key in _SCRIPTED_ONLY and not scripted):
            continue
        actual = observed.facts.get(key)
        match key:
            case "reply_matches" | "reply_not_matches":
                for pattern in wanted:
                    yield from _pattern_differences(key, pattern, text if observed.replies else None)
            case "recorded":
                own = "\n".join(line.text for line in observed.replies if line.author is Author.BOT)
                if _wording(wanted or "") != _wording(own):
                    yield Difference(key, shown(wanted), shown(own) if own else "no reply")
            case "tools":
                if engine is ReplayEngine.LOCAL:
                    # Only a model calls the others.
                    wanted = tuple(tool for tool in wanted if tool.name in ("find_products", "predict_churn"))
                yield from _tool_differences(wanted, observed.facts[key])
            case "flags" | "tags":
                if set(wanted) != set(observed.facts[key]):
                    yield Difference(key, shown(wanted), shown(actual))
            case _:
                if not _holds(wanted, actual):
                    yield Difference(key, shown(wanted), shown(actual))


def tone_differences(observed: Observed) -> Iterator[Difference]:
    for line in observed.replies:
        if line.author in (Author.BOT, Author.SYSTEM):
            yield from (Difference("tone", "the house tone", fault) for fault in _TONE.check(line.text))


def _pattern_differences(key: str, pattern: str, text: str | None) -> Iterator[Difference]:
    must_match = key == "reply_matches"
    expected = f"{'a' if must_match else 'no'} match for /{pattern}/"
    try:
        found = compiled(pattern).search(unaccented(text or ""), timeout=_PATTERN_SECONDS) is not None
    except TimeoutError:
        advice = "avoid a repeat inside a repeat, as in (a+)+"
        yield Difference(key, expected, f"no result within the limit of {_PATTERN_SECONDS} s; {advice}")
        return
    if (not found or text is None) if must_match else found:
        yield Difference(key, expected, "no reply" if text is None else shown(text))


def _wording(text: str) -> list[str]:
    """A protocol number depends on the database, and markup on the channel."""
    return words(_PROTOCOL.sub("protocolo", text))


def _tool_differences(wanted: tuple[ExpectedTool, ...], actual: list[dict[str, Any]]) -> Iterator[Difference]:
    names, called = [tool.name for tool in wanted], [tool["name"] for tool in actual]
    if names != called:
        yield Difference("tools", shown(names), shown(called))
        return
    for index, (tool, call) in enumerate(zip(wanted, actual, strict=True)):
        for part, subset in (("args", tool.args), ("result", tool.result)):
            if not _holds(subset, call.get(part, {})):
                yield Difference(f"tools[{index}].{part}", shown(subset), shown(call.get(part)))


def _holds(wanted: Any, actual: Any) -> bool:
    """Objects are compared as subsets, lists in full, and text without case or accents."""
    if isinstance(wanted, dict):
        return isinstance(actual, dict) and all(_holds(item, actual.get(key)) for key, item in wanted.items())
    if isinstance(wanted, list):
        return isinstance(actual, list) and len(wanted) == len(actual) and all(map(_holds, wanted, actual))
    if isinstance(wanted, str) and isinstance(actual, str):
        return fold(wanted) == fold(actual)
    return bool(wanted == actual)
