"""Splits an agent's answer into its decision and its text.

The text is a key of the JSON object, as models are asked to write it, or it follows a header: {"s":1}text.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from core.agents.answer_form import TEXT, WANT
from core.domain.text import MAX_TEXT, storable, words
from core.guardrails.markup import html_as_markdown

MAX_ANSWER = 2 * MAX_TEXT

_DECODER = json.JSONDecoder(strict=False)
_OPENING = re.compile(r"[\s\ufeff]*(?:`{1,3}[a-zA-Z]{0,10}\s*)?")
_FENCE = re.compile(r"```(?:json)?", re.IGNORECASE)
_OBJECT = re.compile(r'\{\s*"')
_HEADER_DEBRIS = re.compile(
    r"""\{\s*["'“]|\{\s*\w+\s*[:=]|["'”]\s*\}|["'“]s["'”]\s*:|\bs=\d|</?pacote\b"""
    r"|handoff_reason|out_of_scope_service|empresa_detectada|sem_resposta"
)
_REASONING_START = re.compile(r"<(?:think|thinking|thought|reasoning)>|\[THINK\]", re.IGNORECASE)
_REASONING_END = re.compile(r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]", re.IGNORECASE)
_HEADER_LINE = re.compile(r'^[ \t]*\{\s*"s"\s*:', re.MULTILINE)
_SPECIAL_TOKEN = re.compile(r"<\|\w{1,20}\|>|<end_of_turn>")
# A Windows path keeps its backslashes.
_ESCAPES = re.compile(r'\b[A-Za-z]:\\(?!n[A-ZÀ-Ú\W\d])\S+|((?:\\(?:[nrt"]|u[0-9a-fA-F]{4}))+)')
_MAX_EXTRA_HEADERS = 4
_CONTROLS = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]")
_STUCK_WORDS = 6
_STUCK_SENTENCES = 3


@dataclass(frozen=True, slots=True)
class AgentReply:
    header: Mapping[str, Any]
    text: str = ""


def parse_reply(raw: str) -> AgentReply | None:
    """None when there is no usable answer: no JSON, or a piece of it in the text."""
    if len(raw) > MAX_ANSWER:
        return None
    after = without_reasoning(raw)
    # The reasoning may also be inside the text, after the answer has begun.
    begun = raw if raw.lstrip().startswith("{") else ""
    reply = _structured(after) or _after_a_header(after) or _structured(begun) or _after_a_header(begun)
    reply = reply or _after_untagged_reasoning(after)
    if reply is None:
        return None
    text = plain_text(reply.text)
    return None if text is None else AgentReply(reply.header, text)


def plain_text(raw: str) -> str | None:
    """As a customer may read it. None when it is too long, or holds a piece of JSON."""
    if len(raw) > MAX_ANSWER:
        return None
    text = _CONTROLS.sub("", storable(_SPECIAL_TOKEN.sub("", _unescaped(raw))))
    text = _said_once(html_as_markdown(without_reasoning(text)).strip())
    return None if _HEADER_DEBRIS.search(text) else text


def _unescaped(text: str) -> str:
    """Some models escape their text twice, or escape it outside the JSON."""
    return _ESCAPES.sub(lambda found: json.loads(f'"{found[1]}"') if found[1] else found[0], text)


def without_reasoning(text: str) -> str:
    """Some templates open the reasoning themselves, so that only its end shows."""
    parts = [_REASONING_START.split(part)[0] for part in _REASONING_END.split(text)]
    return next((part for part in reversed(parts) if part.strip()), "")


def _structured(raw: str) -> AgentReply | None:
    """Whatever surrounds the object is dropped, since the customer's text is inside it."""
    start = _OBJECT.search(raw)
    found = _object_at(raw, start.start()) if start else None
    if found is None or WANT not in found[0]:
        return None
    text = found[0].pop(TEXT, None) or ""
    return AgentReply(found[0], text) if isinstance(text, str) else None


def _after_a_header(raw: str) -> AgentReply | None:
    opening = _OPENING.match(raw)
    found = _object_at(raw, opening.end() if opening else 0)
    if found is None or not (raw[found[1] :].strip("` \n") or "s" in found[0]):
        return None
    header, end = found
    return AgentReply(header, _without_headers(_FENCE.sub("", raw[end:]).lstrip("`},")))


def _after_untagged_reasoning(raw: str) -> AgentReply | None:
    """The last header that starts a line. With no text after it, the lines before may be the answer."""
    starts = [found.start() for found in _HEADER_LINE.finditer(raw)]
    reply = _after_a_header(raw[starts[-1] :]) if starts else None
    return reply if reply and reply.text.strip() else None


def _said_once(text: str) -> str:
    half = len(text) // 2
    first, second = text[:half].strip(), text[half:].strip()
    return first if first == second and " " in first else text


def is_stuck(text: str) -> bool:
    """A failing model says one word or sentence over and over."""
    sentences = filter(None, map(words, re.split(r"[.!?\n]", text)))
    runs = ((words(text), _STUCK_WORDS), (sentences, _STUCK_SENTENCES))
    return any(len(list(run)) >= most for items, most in runs for _, run in groupby(items))


def _object_at(text: str, start: int) -> tuple[dict[str, Any], int] | None:
    try:
        value, end = _DECODER.raw_decode(text, start)
    except (ValueError, RecursionError):
        return None
    return (value, end) if isinstance(value, dict) else None


def _without_headers(text: str) -> str:
    """Some models repeat the header at the end."""
    for _ in range(_MAX_EXTRA_HEADERS):
        start = _OBJECT.search(text)
        found = start and _object_at(text, start.start())
        if not start or not found:
            break
        text = text[: start.start()] + text[found[1] :]
    return text
