"""TF-IDF over letter runs, for any number of texts.

A text is kept as its words, and each word once as its runs, so that memory grows with the words alone.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from math import hypot, log

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

_AT_ONCE = 1_000  # Texts whose runs are spelled out together.


def letter_runs(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[n : n + size] for size in (3, 4, 5) for n in range(len(padded) - size + 1)]


class Search:
    def __init__(
        self, texts: Iterable[Iterable[str]], runs_of: Callable[[str], Iterable[str]] = letter_runs
    ) -> None:
        """Each text comes as its words."""
        vocabulary: dict[str, int] = {}
        self._runs: dict[str, int] = {}
        self._runs_of = runs_of
        words = _counted(texts, vocabulary)
        spelling = _counted(map(runs_of, vocabulary), self._runs)
        self._count = words.shape[0]
        blocks = [slice(start, start + _AT_ONCE) for start in range(0, self._count, _AT_ONCE)]
        holders = np.zeros(len(self._runs))
        for block in blocks:
            holders += np.bincount((words[block] @ spelling).indices, minlength=len(holders))
        self._rarity = 1 + np.log((1 + self._count) / (1 + holders))
        self._lengths = np.ones(self._count)
        for block in blocks:
            squares = _dampened(words[block] @ spelling).power(2) @ self._rarity**2
            self._lengths[block] = np.sqrt(np.maximum(squares, 1))
        self._words_with, self._texts_with = spelling.T.tocsr(), words.T.tocsr()

    def vector(self, words: Iterable[str]) -> dict[str, float]:
        """Of length one. A run that no text has is the rarest of all."""
        counts, rarest = (
            Counter(run for word in words for run in self._runs_of(word)),
            1 + log(1 + self._count),
        )
        raw = {
            run: (1 + log(count)) * (self._rarity.item(self._runs[run]) if run in self._runs else rarest)
            for run, count in counts.items()
        }
        length = hypot(*raw.values())
        return {run: weight / length for run, weight in raw.items()}

    def cosines(self, vector: Mapping[str, float]) -> NDArray[np.float64]:
        """With each text, in order."""
        known = {self._runs[run]: weight for run, weight in vector.items() if run in self._runs}
        if not known:
            return np.zeros(self._count)
        runs = list(known)
        weights = np.array(list(known.values())) * self._rarity[runs]
        return np.asarray(weights @ _dampened(self._words_with[runs] @ self._texts_with) / self._lengths)


def _dampened(counts: csr_array) -> csr_array:
    counts.data = 1 + np.log(counts.data, dtype=np.float64)
    return counts


def _counted(rows: Iterable[Iterable[str]], columns: dict[str, int]) -> csr_array:
    """A row of counts for each. `columns` gains what it lacked."""
    counts, places, ends = array("i"), array("i"), array("i", [0])
    for row in rows:
        found = Counter(row)
        counts.extend(found.values())
        places.extend([columns.setdefault(name, len(columns)) for name in found])
        ends.append(len(places))
    return csr_array(tuple(map(np.asarray, (counts, places, ends))), shape=(len(ends) - 1, len(columns)))
