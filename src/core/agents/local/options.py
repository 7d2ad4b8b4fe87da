"""Which of a question's options the customer meant."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from core.agents.local.language import Term, kinds, plain, terms
from core.agents.local.numbers import in_digits, quantities
from core.domain.text import words
from core.guardrails.cues import is_no, is_yes

_OF_THE_KIND = 0.6  # "Carreta" for the option "pesados".
_ORDINALS = {"primeir": 1, "segund": 2, "terceir": 3, "quart": 4, "quint": 5, "ultim": 0}
_POSITION = re.compile(
    r"(?:(?:e|eu|quero|prefiro|escolho|seria|acho que|pode ser|vou de|[ao]|n[ao]|opcao|numero|item) )*"
    rf"(?:(\d{{1,2}})[ao]?|(uma?)|({'|'.join(_ORDINALS)})[ao])(?: (?:opcao|mesmo|ai|obrigado))*"
)
_DENIED = re.compile(
    r"\b(?:n[aã]o|nem)(?: (?:é|e|s[aã]o|quero|seria|de|para|pra|[ao]s?))+ \w+", re.IGNORECASE
)
_AT_MOST = re.compile(r"\b(?:ate|menos de|abaixo de)\b")
_AT_LEAST = re.compile(r"\b(?:mais de|acima de|ou mais|a partir de)\b|\+")
_BETWEEN = re.compile(r"(\d+) ?(?:a|-|–|e|ate) ?(\d+)")
_AFFIRMS = re.compile(r"(?:sim|ja|tenho|sou|fiz|claro|uhum|aham)\b")
_DENIES = re.compile(r"(?:ainda |eu )?(?:nao|nunca|nem)\b(?! sei| lembro| entendi)")


def pick(text: str, options: Sequence[str]) -> str | None:
    """By its label, its position in the list, or words that only it has."""
    said = words(text)
    if not said:
        return None
    if exact := next((option for option in options if words(option) == said), None):
        return exact
    return (
        _by_position(text, options)
        or _yes_or_no(text, options)
        or named(text, options)
        or _by_range(text, options)
    )


def named(text: str, options: Sequence[str], *, whole: bool = False) -> str | None:
    """The one option that the text mentions. `whole` is for text that answers no question."""
    said = terms(in_digits(_DENIED.sub(" ", text)))
    labels = [terms(in_digits(option)) for option in options]
    shared = Counter(term.key for label in labels for term in label)
    scores = []
    for label in labels:
        found = {term: max((_likeness(term, word) for word in said), default=0) for term in label}
        telling = [term for term in label if found[term] and shared[term.key] == 1]
        needed = [term for term in label if not term.everyday] or label
        if whole and not all(found[term] in (1, _OF_THE_KIND) for term in needed):
            scores.append(0.0)
        elif telling or (label and all(found.values())):
            scores.append(sum(found.values()) + all(found.values()) / 4)
        else:
            scores.append(0.0)
    best = max(scores, default=0)
    return options[scores.index(best)] if best and scores.count(best) == 1 else None


def _likeness(label: Term, said: Term) -> float:
    if label.key == said.key:
        return 1
    if label.key in kinds().get(said.key, ()):
        return _OF_THE_KIND
    if label.word.isalpha() and len(said.word) >= 4 and label.word[0] == said.word[0]:
        typos = 2 if len(label.word) >= 8 else 1
        if OSA.distance(label.word, said.word) <= typos or label.word.startswith(said.word):
            return 0.8
    return 0


def _by_position(text: str, options: Sequence[str]) -> str | None:
    said = plain(text)
    match = _POSITION.fullmatch(said) or _POSITION.fullmatch(plain(in_digits(text)))
    # "Segunda" may be a day and "2" may be two bedrooms, when the options themselves say so.
    if not match or (match[3] and named(text, options)):
        return None
    if match[1] and all(re.search(r"\b\d\b", option) for option in options) and named(text, options):
        return None
    position = int(match[1]) if match[1] else 1 if match[2] else _ORDINALS[match[3]] or len(options)
    return options[position - 1] if 1 <= position <= len(options) else None


def _yes_or_no(text: str, options: Sequence[str]) -> str | None:
    openers = {words(option)[0]: option for option in options if words(option)}
    if not {"sim", "nao"} <= openers.keys():
        return None
    if is_no(text) or _DENIES.match(plain(text)):
        return openers["nao"]
    return openers["sim"] if is_yes(text) or _AFFIRMS.match(plain(text)) else None


def _by_range(text: str, options: Sequence[str]) -> str | None:
    found = quantities(text)
    return holding(found[0].value, options) if len(found) == 1 else None


def holding(value: float, options: Sequence[str]) -> str | None:
    """The option, such as "11 a 50", whose range holds a number."""
    return next((option for option in options if _holds(in_digits(option), value)), None)


def _holds(label: str, value: float) -> bool:
    if between := _BETWEEN.search(label):
        return int(between[1]) <= value <= int(between[2])
    limit = next((quantity.value for quantity in quantities(label)), math.nan)
    return bool((_AT_MOST.search(label) and value <= limit) or (_AT_LEAST.search(label) and value >= limit))
