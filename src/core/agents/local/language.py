"""Turns Portuguese as people type it into terms that can be compared."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

import Stemmer

from core.domain.text import fold, unaccented, words

DATA = Path(__file__).parent / "data"

_MAX_READ = 1200
_LONGEST_PHRASE = 4
_STRETCHED = re.compile(r"([a-z])\1{2,}|([aiu])\2$")
_GREETING = re.compile(r"\b(?:bom dia|boa tarde|boa noite|tudo (?:bem|bom|certo|joia)|por favor)\b")
_PLURALS = (("oes", "ao"), ("ais", "al"), ("eis", "el"), ("ns", "m"), ("res", "r"), ("zes", "z"), ("s", ""))
_WE = re.compile(r"\w{2}[aei]mos$")  # "Lavamos" is no plural.
_CONJUGATED = re.compile(r"(\w{3,}?)(?:([aei])(?:mos|m|ndo|ram|rem|ria|riam))")
_FORMS = {
    "a": "o a am amos ar ando ei ou aram aria ariam e em arem",
    "e": "o e em emos er endo i eu eram eria",
}
_DIMINUTIVE = re.compile(r"(?<=\w{3})z?inh([oa])$")
# "Clareamento" and "revisão" must meet their verbs, which the stemmer alone does not manage.
_ACTION = re.compile(r"(\w{4,}?)(?:[ai]mento|acao|agem|(?<=s)ao)")
# The stemmer expects the accents that people leave out.
_ENDINGS = (("cao", "ção"), ("encia", "ência"), ("avel", "ável"), ("ivel", "ível"))
_SENTENCE = re.compile(r"(?<=[?!])\s*(?![?!])|(?<=[.;])\s+|\n+")


@dataclass(frozen=True, slots=True)
class Term:
    key: str  # A stem, or the name of a group of synonyms.
    word: str
    everyday: bool = False
    qualifies: str | None = None  # In "vacina da gripe", gripe qualifies vacina.

    @property
    def is_facet(self) -> bool:
        """What a question asks for, such as a price, as opposed to what it asks about."""
        return self.key.startswith("?")

    @property
    def is_subject(self) -> bool:
        return not self.everyday and not self.is_facet and not self.key.isdigit()


def data_lines(name: str) -> list[str]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word for line in data_lines(name) for word in line.split())


def groups(name: str) -> Iterator[tuple[str, list[str]]]:
    for line in data_lines(name):
        head, _, members = line.partition(":")
        yield head, [member.strip() for member in members.split(",")]


class _Phrases:
    """Finds the longest listed phrase at a position."""

    def __init__(self, name: str) -> None:
        listed = {member: head for head, members in groups(name) for member in members}
        self.heads = {tuple(member.split()): head for member, head in listed.items() if "*" not in member}
        self.prefixes = {member[:-1]: head for member, head in listed.items() if member.endswith("*")}
        self._openers = {phrase[0] for phrase in self.heads if len(phrase) > 1}

    def at(self, parts: Sequence[str], start: int) -> tuple[str | None, int]:
        longest = min(_LONGEST_PHRASE, len(parts) - start) if parts[start] in self._openers else 1
        for size in range(longest, 0, -1):
            if head := self.heads.get(tuple(parts[start : start + size])):
                return head, size
        return None, 1


_phrases = cache(_Phrases)


def clipped(text: str) -> str:
    """Both ends of a long text, which is where people say what they want."""
    return text if len(text) <= _MAX_READ else f"{text[: _MAX_READ // 2]}\n{text[-_MAX_READ // 2 :]}"


def sentences(text: str) -> list[str]:
    return [part.strip() for part in _SENTENCE.split(text) if part.strip()]


def spelled_out(text: str) -> tuple[str, ...]:
    """Words with no case, accents, stretched letters or abbreviations."""
    parts = [_STRETCHED.sub(r"\1\2", word) for word in words(text)]
    spellings, found, position = _phrases("spellings.txt"), list[str](), 0
    while position < len(parts):
        usual, size = spellings.at(parts, position)
        found += usual.split() if usual else [parts[position]]
        position += size
    return tuple(found)


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """A message as one line of spelled-out words with no greeting, for patterns to read."""
    return " ".join(_GREETING.sub("", " ".join(spelled_out(clipped(text)))).split())


def singular(word: str) -> str:
    if word.endswith(("sois", "cois", "zois", "rois")) and len(word) > 5:
        return word.removesuffix("is") + "l"
    if len(word) > 3:
        for ending, replacement in _PLURALS:
            if word.endswith(ending):
                return word.removesuffix(ending) + replacement
    return word


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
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


@lru_cache(maxsize=20_000)
def term_of(word: str) -> Term | None:
    """None for a word of grammar."""
    if word in word_set("grammar_words.txt") or (len(word) == 1 and not word.isdigit()):
        return None
    synonyms, one = _phrases("synonyms.txt"), singular(word)
    prefixed = (synonyms.prefixes.get(word[:size]) for size in range(min(len(word), 14), 3, -1))
    verb = _CONJUGATED.fullmatch(word)
    forms = (word, one, f"{verb[1]}{verb[2]}r") if verb else (word, one)
    head = next(filter(None, chain((synonyms.heads.get((form,)) for form in forms), prefixed)), None)
    return Term(head or stem(word), word, not _everyday().isdisjoint(forms))


@cache
def _everyday() -> frozenset[str]:
    verbs = word_set("everyday_verbs.txt")
    forms = {
        verb[:-2] + ending for verb in verbs for ending in _FORMS.get(verb[-2], f"{_FORMS['e']} imos").split()
    }
    return word_set("everyday_words.txt") | verbs | forms


def terms_in(parts: Sequence[str]) -> tuple[Term, ...]:
    synonyms, found, position = _phrases("synonyms.txt"), list[Term](), 0
    while position < len(parts):
        head, size = synonyms.at(parts, position)
        phrase = " ".join(parts[position : position + size])
        if term := Term(head, phrase) if head and size > 1 else term_of(phrase):
            linked = found and position > 1 and parts[position - 2] == found[-1].word
            if linked and parts[position - 1] in ("de", "da", "do") and not found[-1].everyday:
                term = replace(term, qualifies=found[-1].key)
            found.append(term)
        position += size
    return tuple(found)


@lru_cache(maxsize=256)
def terms(text: str) -> tuple[Term, ...]:
    """A message's distinct terms, in order."""
    return tuple({term.key: term for term in terms_in(plain(text).split())}.values())


def keys(text: str) -> frozenset[str]:
    return frozenset(term.key for term in terms(text))


@cache
def kinds() -> Mapping[str, tuple[str, ...]]:
    """From the key of a thing to the keys of its kinds: a cat is an animal."""
    found: dict[str, tuple[str, ...]] = {}
    for kind, members in groups("kinds.txt"):
        general = kind if kind.startswith("?") else terms_in([kind])[0].key
        for member in members:
            (term,) = terms_in(member.split())  # A member of several words must be in synonyms.txt.
            if term.key != general:
                found[term.key] = (*found.get(term.key, ()), general)
    return found


@cache
def known_words() -> frozenset[str]:
    """Words that are neither a typo nor somebody's name."""
    listed = (members for name in ("synonyms.txt", "kinds.txt") for _, members in groups(name))
    single = {member for members in listed for member in members if member.isalpha()}
    return word_set("grammar_words.txt") | _everyday() | single


def spoken(name: str) -> str:
    """An identifier such as BEM_ESTAR, as words."""
    return fold(name).replace("_", " ").replace("-", " ")
