"""The option that an answer points to without naming it."""

import re

from core.agents.local.language import keys, kinds, plain, stem
from core.agents.local.options import named
from core.domain.instance import FormField
from core.guardrails.cues import is_no, is_yes

_NEGATIVE = re.compile(r"\b(?:nao|nunca|nem|nenhuma?|sem|primeira vez)\b")
_POSITIVE = re.compile(r"\b(?:sim|ja|tenho|temos|ainda)\b")
_HOUR = re.compile(r"\b(?:as |das |umas )?([01]?\d|2[0-3]) ?(?:h|horas|h\d\d)\b")


def implied(text: str, field: FormField) -> str | None:
    said = plain(text)
    if not said or "?" in text:
        return None
    if hour := _HOUR.search(said):
        period = "manhã" if int(hour[1]) < 12 else "tarde" if int(hour[1]) < 18 else "noite"
        return named(period, field.options) if int(hour[1]) >= 7 else None
    if poles := _poles(field):
        if is_no(text) or _NEGATIVE.search(said):
            return None if re.search(r"\bnao entendi\b", said) else poles[1]
        return poles[0] if is_yes(text) or _POSITIVE.search(said) or _echoes(said, field.question) else None
    return None


def _poles(field: FormField) -> tuple[str, str] | None:
    """The options that mean yes and no, such as "Já tenho" and "Quero comprar"."""
    if len(field.options) != 2 or " ou " in field.question:
        return None
    for yes, no in (field.options, field.options[::-1]):
        affirms = _POSITIVE.match(plain(yes)) and not _POSITIVE.match(plain(no))
        if not _NEGATIVE.search(plain(yes)) and (affirms or _NEGATIVE.search(plain(no))):
            return yes, no
    return None


def _echoes(said: str, question: str) -> bool:
    """People say yes with the question's verb ("liga normal"), or with a case of its subject ("um gato")."""
    opens_with_it = stem(said.split()[0]) in map(stem, plain(question).split()) and len(said.split()[0]) > 3
    return opens_with_it or any(not keys(question).isdisjoint(kinds().get(key, ())) for key in keys(said))
