"""The tone guard's findings, for the person who writes the knowledge."""

import re

from core.domain.knowledge import Package
from core.guardrails.tone import MelToneGuard
from core.knowledge.passages import passages_of

_MOST = 20
_TRANSLATIONS = (
    (re.compile(r'legalese: "(.*)"'), r"Troque “\1” por palavras do dia a dia."),
    (
        re.compile(r'a sentence of (\d+) words \(at most (\d+)\): "(.*)"'),
        r"Frase de \1 palavras (o limite é \2): “\3”",
    ),
    (re.compile(r"(\d+) emoji \(at most (\d+)\)"), r"Há \1 emojis (o limite é \2)."),
)


def in_portuguese(violation: str) -> str:
    for pattern, template in _TRANSLATIONS:
        if found := pattern.fullmatch(violation):
            return found.expand(template)
    return violation


def warnings(package: Package) -> list[tuple[str, str]]:
    """By passage, since that is what the bot quotes."""
    guard = MelToneGuard()
    found = [
        (part.heading, violation) for part in passages_of(package) for violation in guard.check(part.text)
    ]
    return [(heading, in_portuguese(violation)) for heading, violation in found[:_MOST]]
