"""TF-IDF over letter runs, for any number of texts.

A text is kept as its words, and each word once as its runs, so that memory grows with the words alone.
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array

from core.domain.text import words
from core.language.terms import terms
from core.language.weights import Array

_RUNS = (3, 4, 5)
_LONGEST_WORD = 24
_AT_ONCE = 2_000  # Texts whose runs are spelled out together.


class Search:
    def __init__(self, texts: Iterable[str]) -> None:
        vocabulary: dict[str, int] = {}
        self._runs: dict[str, int] = {}
        self._words = _counted(map(words, texts), vocabulary)
        self._spelling = _counted(map(_runs_of, vocabulary), self._runs)
        count = self._words.shape[0]
        blocks = [slice(start, start + _AT_ONCE) for start in range(0, count, _AT_ONCE)]
        holders = np.zeros(len(self._runs))
        for block in blocks:
            holders += np.bincount((self._words[block] @ self._spelling).indices, minlength=len(holders))
        self._rarity = (1 + np.log((1 + count) / (1 + holders))).astype(np.float32)
        self._strange = 1 + np.log(1 + count)
        self._spelling.data *= self._rarity[self._spelling.indices]
        self._lengths = np.ones(count, np.float32)
        for block in blocks:
            squares = (self._words[block] @ self._spelling).power(2).sum(axis=1)
            self._lengths[block] = np.sqrt(np.maximum(squares, 1))

    def cosines(self, text: str) -> Array:
        """With each text, in order."""
        asked, squares = np.zeros(len(self._runs), np.float32), 0.0
        for run in {run for word in words(text) for run in _runs_of(word)}:
            if (column := self._runs.get(run)) is None:
                squares += self._strange**2
            else:
                asked[column] = self._rarity[column]
        length = np.sqrt(squares + asked @ asked) or 1
        return np.asarray(self._words @ (self._spelling @ asked) / (self._lengths * length), np.float32)


def _counted(rows: Iterable[Sequence[str]], columns: dict[str, int]) -> csr_array:
    """A row of dampened counts for each. `columns` gains what it lacked."""
    counts, places, ends = array("f"), array("i"), array("i", [0])
    for row in rows:
        found = Counter(row)
        counts.extend(found.values())
        places.extend([columns.setdefault(name, len(columns)) for name in found])
        ends.append(len(places))
    parts = (1 + np.log(np.asarray(counts)), np.asarray(places), np.asarray(ends))
    return csr_array(parts, shape=(len(ends) - 1, len(columns)))


def _runs_of(word: str) -> list[str]:
    """Its letters in threes, fours and fives, and its meaning, which a synonym shares."""
    found = terms(word[:_LONGEST_WORD])
    padded = [f" {term.word} " for term in found]
    runs = [text[n : n + size] for text in padded for size in _RUNS for n in range(len(text) - size + 1)]
    return [*runs, *(f"={term.key}" for term in found)]
