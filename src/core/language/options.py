"""Which of some options a text picks."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from core.domain.text import fold, words
from core.language.numbers import NUMBER, counts, value_of
from core.language.terms import Term, kinds, singular, spelled_out, terms

_ORDINALS = ("primeir", "segund", "terceir", "quart", "quint")
_BY_PLACE = re.compile(
    rf"(?:(?:quero|e|a|o|opcao|numero) )*(?:(\d\d?)|({'|'.join(_ORDINALS)}|ultim)[oa])(?: opcao)?"
)
_HOUR = re.compile(r"\b(?:(\d\d?) ?(?:h|hs|hrs?|horas|:\d\d|h\d\d)|d?as (\d\d?))\b")
_UP_TO = re.compile(rf"(?:ate|menos de|abaixo de) \D{{0,4}}({NUMBER})")
_FROM = re.compile(rf"(?:(?:mais|acima|a partir) de \D{{0,4}}({NUMBER})|({NUMBER})(?:\+|\D{{0,12}} ou mais))")
_BETWEEN = re.compile(rf"({NUMBER})\D{{0,8}}?(?: a | e | ate |-)\D{{0,4}}({NUMBER})")


def placed_option(text: str, options: Sequence[str]) -> str | None:
    """By its place in a numbered list: "2", "a primeira". An option's own words come first."""
    place = _BY_PLACE.fullmatch(" ".join(spelled_out(text)))
    if not place or not options or any(words(place[1] or text)[-1] in words(option) for option in options):
        return None
    number = (
        int(place[1]) if place[1] else len(options) if place[2] == "ultim" else _ORDINALS.index(place[2]) + 1
    )
    return options[number - 1] if 0 < number <= len(options) else None


def named_option(text: str, options: Sequence[str]) -> str | None:
    """The only one that the text names, by words that the other options do not share."""
    said = spelled_out(text)
    if exact := [option for option in options if spelled_out(option) == said]:
        return exact[0]
    if len(spelled := _spelled_in(text, options)) == 1:
        return spelled[0]
    if ranges := [option for option in options if _bounds(option)]:
        values = [count.value for count in counts(text) if not count.is_article]
        nudge = 0.5 * (("mais" in said or "acima" in said) - ("menos" in said))
        fitting = [
            o for o in ranges for low, high in _bounds(o) if values and low <= values[0] + nudge <= high
        ]
        if fitting:
            return fitting[0]
    given = [*terms(_in_digits(text)), *(term for period in _periods(text) for term in terms(period))]
    scores = sorted(((_named(o, options, _agreeing(given, o)), o) for o in options), reverse=True)
    return scores[0][1] if scores[0][0] > (scores[1][0] if scores[1:] else 0) else None


def _agreeing(said: Sequence[Term], option: str) -> list[Term]:
    """A word names "Sem logo" only when it is denied, and any other option only when it is not."""
    return [term for term in said if term.denied == (words(option)[:1] == ["sem"])]


def _periods(text: str) -> list[str]:
    """Of the times that it names: "depois das 14h" is in the afternoon."""
    hours = [int(found[1] or found[2]) for found in _HOUR.finditer(fold(text))]
    return ["manhã" if hour < 12 else "tarde" if hour < 18 else "noite" for hour in hours if 7 <= hour < 24]


def _named(option: str, options: Sequence[str], given: Sequence[Term]) -> float:
    own = [term for term in terms(_in_digits(option)) if not term.denied] or terms(option)
    shared = {term.key for other in options if other != option for term in terms(_in_digits(other))}
    closeness = [max((_closeness(said, term) for said in given), default=0) for term in own]
    if own and all(closeness):
        return sum(closeness) + 0.5
    return sum(near for near, term in zip(closeness, own, strict=True) if term.key not in shared)


def _spelled_in(text: str, options: Sequence[str]) -> list[str]:
    said = {o: {singular(term.word) for term in _agreeing(terms(text), o)} for o in options}
    found = {
        o: own for o in options if (own := {singular(term.word) for term in terms(o)}) and own <= said[o]
    }
    return [option for option, own in found.items() if not any(own < other for other in found.values())]


def names_several(text: str, options: Sequence[str]) -> bool:
    return len(_spelled_in(text, options)) > 1


def _closeness(said: Term, own: Term) -> float:
    if said.key == own.key:
        return 1 + (said.word == own.word) / 10
    if own.word.isalpha() and len(own.word) > 4 and OSA.distance(said.word, own.word, score_cutoff=1) <= 1:
        return 0.9
    return 0.7 * (own.key in kinds().get(said.key, ()))


def _in_digits(text: str) -> str:
    def written(number: re.Match[str]) -> str:
        return number[0] if number[0] in ("um", "uma", "meio", "meia") else f" {value_of(number[0]):f} "

    return re.sub(NUMBER, written, fold(text))


@lru_cache(maxsize=1024)
def _bounds(option: str) -> list[tuple[float, float]]:
    """Of an option such as "De 10 a 50"."""
    text = fold(option)
    if between := _BETWEEN.search(text):
        return [(float(value_of(between[1])), float(value_of(between[2])))]
    if most := _UP_TO.search(text):
        return [(0, float(value_of(most[1])))]
    least = _FROM.search(text)
    return [(float(value_of(least[1] or least[2])), float("inf"))] if least else []
