"""What a text is about, as terms that can be compared: stems, or the names of groups of synonyms."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer

from core.domain.text import unaccented, words
from core.language.lexicon import groups, word_set
from core.language.spelling import usual

_LONGEST_PHRASE = 4
_PLURALS = (("oes", "ao"), ("ais", "al"), ("eis", "el"), ("ns", "m"), ("res", "r"), ("zes", "z"), ("s", ""))
_WE = re.compile(r"\w{2}[aei]mos$")  # "Lavamos" is no plural.
_CONJUGATED = re.compile(r"(\w{3,}?)([aei])(?:mos|m|ndo|ram|rem|ria|riam)")
_DIMINUTIVE = re.compile(r"(?<=\w{3})z?inh([oa])$")
# "Clareamento" and "revisão" must meet their verbs, which the stemmer alone does not manage.
_ACTION = re.compile(r"(\w{4,}?)(?:[ai]mento|acao|agem|(?<=s)ao)")
# The stemmer expects the accents that people leave out.
_ENDINGS = (("cao", "ção"), ("encia", "ência"), ("avel", "ável"), ("ivel", "ível"))
_DENIALS = {"sem", "nao", "nem"}


class Term(NamedTuple):
    key: str  # One that starts with "?" is what a question asks for, such as a price.
    word: str
    everyday: bool = False
    denied: bool = False

    @property
    def is_subject(self) -> bool:
        return not self.everyday and not self.key.startswith("?")


def spelled_out(text: str) -> list[str]:
    return " ".join(map(usual, words(text))).split()


@lru_cache(maxsize=1024)
def terms(text: str) -> tuple[Term, ...]:
    """The distinct ones, in order."""
    parts, position, starts = spelled_out(text), 0, _longest_phrases()
    found: dict[str, Term] = {}
    while position < len(parts):
        longest = starts.get(parts[position])
        term, size = _phrase_at(parts, position, longest) if longest else (_term_of(parts[position]), 1)
        if term and term.key not in found:
            denied = not _DENIALS.isdisjoint(parts[max(0, position - 2) : position])
            found[term.key] = term._replace(denied=True) if denied else term
        position += size
    return tuple(found.values())


def keys(text: str) -> set[str]:
    return {term.key for term in terms(text)}


def subjects(text: str) -> set[str]:
    return {term.key for term in terms(text) if term.is_subject}


@cache
def kinds() -> Mapping[str, set[str]]:
    """From the key of a thing to the keys of its kinds: a cat is an animal."""
    found: dict[str, set[str]] = {}
    for kind, members in groups("kinds.txt"):
        general = {kind} if kind.startswith("?") else keys(kind)
        for member in members:
            if len(own := keys(member)) == 1:
                found.setdefault(min(own), set()).update(general - own)
    return found


@cache
def families() -> Mapping[str, set[str]]:
    """From a key to the families of words that it belongs to: a leak and a tap are both plumbing."""
    found: dict[str, set[str]] = {}
    for family, members in groups("families.txt"):
        for key in subjects(" . ".join([family, *members])):
            found.setdefault(key, set()).add(family)
    return found


def singular(word: str) -> str:
    ending, replacement = next((pair for pair in _PLURALS if word.endswith(pair[0])), ("", ""))
    return word.removesuffix(ending) + replacement if len(word) > 3 else word


def _phrase_at(parts: Sequence[str], start: int, longest: int) -> tuple[Term | None, int]:
    for size in range(min(longest, len(parts) - start), 1, -1):
        phrase = " ".join(parts[start : start + size])
        if head := _synonyms().get(phrase):
            return Term(head, phrase), size
    return _term_of(parts[start]), 1


@lru_cache(maxsize=20_000)
def _term_of(word: str) -> Term | None:
    if word in word_set("grammar_words.txt") or (len(word) == 1 and not word.isdigit()):
        return None
    verb = _CONJUGATED.fullmatch(word)
    forms = [word, singular(word), *([f"{verb[1]}{verb[2]}r"] if verb else [])]
    prefixes = [f"{word[:size]}*" for size in range(len(word), 3, -1)]
    head = next(filter(None, map(_synonyms().get, forms + prefixes)), None)
    is_everyday_verb = not word_set("everyday_verbs.txt").isdisjoint(
        [*forms, *(word[:-1] + ending for ending in ("ar", "er", "ir"))]
    )
    everyday = is_everyday_verb or not word_set("everyday_words.txt").isdisjoint(forms)
    return Term(head or _stem(word), word, everyday)


@cache
def _synonyms() -> dict[str, str]:
    return {member: head for head, members in groups("synonyms.txt") for member in members}


@cache
def _longest_phrases() -> dict[str, int]:
    """In words, by the word that starts them."""
    phrases = sorted((member.split(" ") for member in _synonyms()), key=len)
    return {phrase[0]: min(len(phrase), _LONGEST_PHRASE) for phrase in phrases if len(phrase) > 1}


def _stem(word: str) -> str:
    word = _DIMINUTIVE.sub(r"\1", word if _WE.search(word) else singular(word))
    if action := _ACTION.fullmatch(word):
        root = action[1]
    else:
        for ending, accented in _ENDINGS:
            if word.endswith(ending):
                word = word.removesuffix(ending) + accented
        # A stemmer is not thread-safe, and is cheap to make.
        root = unaccented(Stemmer.Stemmer("portuguese", 0).stemWord(word))
    return root[:3] + root[3:].rstrip("aeio")
