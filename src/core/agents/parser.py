"""Splits an agent's answer into its JSON header and its text."""

import json
import re
from itertools import groupby
from typing import Any

from core.domain.actions import AgentReply
from core.domain.text import MAX_TEXT, words

_DECODER = json.JSONDecoder(strict=False)
_OPENING = re.compile(r"[\s\ufeff]*(?:`{1,3}[a-zA-Z]{0,10}\s*)?")
_FENCE = re.compile(r"```(?:json)?", re.IGNORECASE)
_OBJECT = re.compile(r'\{\s*"')
_HEADER_DEBRIS = re.compile(
    r"""\{\s*["'“]|\{\s*\w+\s*[:=]|["'”]\s*\}|["'“]s["'”]\s*:|\bs=\d|</?pacote\b"""
    r"|handoff_reason|out_of_scope_service|empresa_detectada"
)
_MAX_EXTRA_HEADERS = 4
_CONTROLS = re.compile(r"[\x01-\x08\x0b\x0c\x0e-\x1f\x7f]")
_STUCK_WORDS = 6
_STUCK_SENTENCES = 3


def parse_reply(raw: str) -> AgentReply | None:
    """None when there is no usable answer: no header, or a piece of one in the text."""
    if len(raw) > 2 * MAX_TEXT:
        return None
    opening = _OPENING.match(raw)
    found = _object_at(raw, opening.end() if opening else 0)
    if found is None:
        return None
    header, end = found
    text = _without_headers(_FENCE.sub("", _CONTROLS.sub("", raw[end:])).lstrip("`},")).strip()
    return None if _HEADER_DEBRIS.search(text) else AgentReply(header, text)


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
