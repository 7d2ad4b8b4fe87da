"""A small term index that forgives typos, shared by the knowledge and the segments."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.agents.local.language import Term, kinds, known_words, term_of, terms, word_set

_KIND = 0.6  # "gato" in a message, "animal" in the text, or the other way round.
_SIBLING = 0.3  # "gato" in a message, "cachorro" in the text.
_ROOT = 5
_SHORTEST_TYPO = 5
_ANY_TYPO = 7
_TWO_TYPOS = 10
_SOUNDS = (
    (r"ss|sc|[czx]", "s"),
    (r"sh", "s"),
    (r"j", "g"),
    (r"y|e", "i"),
    (r"[wlo]", "u"),
    (r"m", "n"),
    (r"h", ""),
)


class TermIndex:
    """Documents are numbered in the order given. Each maps a key to its strength there, from 0 to 1."""

    def __init__(self, documents: Sequence[Mapping[str, float]], vocabulary: Iterable[str]) -> None:
        self._size = len(documents)
        self._postings: dict[str, dict[int, float]] = defaultdict(dict)
        self._members: dict[str, dict[int, float]] = defaultdict(dict)
        for number, document in enumerate(documents):
            for key, strength in document.items():
                self._postings[key][number] = strength
                for kind in kinds().get(key, ()):
                    self._members[kind][number] = max(strength, self._members[kind].get(number, 0))
        self._roots: dict[str, list[str]] = defaultdict(list)
        for key in sorted(self._postings):
            self._roots[key[:_ROOT]].append(key)
        self._mended = lru_cache(maxsize=2048)(self._mend)
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for word in sorted({*vocabulary, *known_words()}):
            self._spellings[word[0]].append(word)

    def read(self, text: str) -> list[Term]:
        """A message's terms, each misspelt one replaced by the word that was meant."""
        mended = (self._mended(term) for term in terms(text))
        return list({term.key: term for term in mended if term}.values())

    def _mend(self, term: Term) -> Term | None:
        word = term.word
        if len(word) < _SHORTEST_TYPO or not word.isalpha() or term.key in self._postings:
            return term
        if word in known_words() or word in word_set("first_names.txt") or term.is_facet:
            return term
        near = process.extract(
            word, self._spellings.get(word[0], ()), scorer=OSA.distance, score_cutoff=2, limit=3
        )
        meant = next((known for known, distance, _ in near if _is_typo(word, known, distance)), None)
        if meant:
            return term_of(meant)
        # A hyphen is often left out, as in "jiujitsu".
        halves = ((term_of(word[:cut]), term_of(word[cut:])) for cut in range(3, len(word) - 1))
        for first, second in halves:
            if first and self.exact(first.key).keys() & (self.exact(second.key) if second else ()):
                return first
        # The stemmer leaves some relatives apart, such as "impermeável" and "impermeabilização".
        kin = (key for key in self._roots.get(term.key[:_ROOT], ()) if _is_kin(key, term.key))
        return replace(term, key=next(kin, term.key))

    def exact(self, key: str) -> Mapping[int, float]:
        return self._postings.get(key, {})

    def related(self, key: str, *, siblings: bool = False) -> dict[int, float]:
        """The documents that hold the key, its kind or a thing of its kind."""
        sources: list[tuple[Mapping[int, float], float]] = [(self._members.get(key, {}), _KIND)]
        for kind in kinds().get(key, ()):
            sources.append((self.exact(kind), _KIND))
            if siblings:
                sources.append((self._members.get(kind, {}), _SIBLING))
        found = dict(self.exact(key))
        for postings, discount in sources:
            for number, strength in postings.items():
                found[number] = max(found.get(number, 0), strength * discount)
        return found

    def rarity(self, key: str) -> float:
        """1 for a key that at most one document holds, falling as more do."""
        holders = max(1, len(self.exact(key)))
        return math.log(1 + self._size / holders) / math.log(1 + self._size) if self._size else 1.0


def _is_kin(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return (
        len(shorter) >= _ROOT
        and " " not in longer
        and longer.startswith(shorter[: max(_ROOT, len(shorter) - 1)])
    )


def _is_typo(word: str, known: str, distance: float) -> bool:
    """Short words are often one letter from another real word, as "motor" is from "moto"."""
    if len(word) >= (_ANY_TYPO if distance == 1 else _TWO_TYPOS) or _sound(word) == _sound(known):
        return True
    return distance == 1 and (
        sorted(word) == sorted(known) or (len(known) > len(word) and known[:-1] != word)
    )


def _sound(word: str) -> str:
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return re.sub(r"(.)\1", r"\1", word)
