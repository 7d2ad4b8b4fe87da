"""More measures for passages, whose headings are often questions that differ by a small word."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import log

import numpy as np
from numpy.typing import NDArray

from core.language.acts import Act
from core.language.likeness import FACETS, Entry, Likeness
from core.language.search import Search, letter_runs
from core.language.terms import keys, spelled_out

_BODY = 0.4  # Of a heading's weight.
_CLOSE = 0.7  # Of the best score.
_ASKS_FOR = {
    **{word: word for word in ("quem", "como", "onde", "quando", "porque")},
    **dict.fromkeys(("quanto", "quanta", "quantos", "quantas"), "quanto"),
    **dict.fromkeys(("qual", "quais"), "qual"),
}


class HeadingLikeness(Likeness):
    def __init__(self, entries: Sequence[Entry]) -> None:
        super().__init__(entries)
        self._headings = Search((spelled_out(entry.heads[0]) for entry in entries), _runs_and_meaning)

    def of_headings(self, text: str) -> NDArray[np.float64]:
        """Small words count here: "quem pode pedir?" is not "como pedir?"."""
        return self._headings.cosines(self._headings.vector(spelled_out(text)))

    def scores(self, text: str) -> NDArray[np.float64]:
        return self.of_headings(text) + _BODY * self.cosines(text)

    def _shortlist(self, text: str, rough: NDArray[np.float64]) -> list[int]:
        return super()._shortlist(text, rough + 2 * self.of_headings(text))

    def _more(
        self, listed: list[int], text: str, cosines: NDArray[np.float64], acts: Mapping[Act, float]
    ) -> list[list[float]]:
        headings, said, named = self.of_headings(text), spelled_out(text), keys(text)
        scores = headings + _BODY * cosines
        best = scores.max() or 1
        crowd = log(1 + (scores >= _CLOSE * best).sum())
        rows = []
        for n in listed:
            heading = self.entries[n].heads[0]
            own, asks = spelled_out(heading), is_question(heading)
            near = [headings[n], scores[n], scores[n] / best]
            unasked = (1 - acts[act] for act, (key, _) in FACETS.items() if key in keys(heading) - named)
            # These tell of a question, and would only blur what is learned of a topic's heading.
            of_a_question = [*near, *_in_wording(said, own), max(unasked, default=0), crowd]
            rows.append([*near, *(asks * measure for measure in of_a_question), asks, log(1 + len(own))])
        return rows


def is_question(heading: str) -> bool:
    return "?" in heading


def _in_wording(said: Sequence[str], heading: Sequence[str]) -> list[float]:
    pairs = set(pairwise(heading))
    one, other = ({_ASKS_FOR[word] for word in text if word in _ASKS_FOR} for text in (said, heading))
    return [
        len(pairs & set(pairwise(said))) / (len(pairs) or 1),
        one == other,  # Both ask with the same word, or both for a yes or no.
        bool(one and other and one.isdisjoint(other)),
        ("nao" in said) != ("nao" in heading),
    ]


def _runs_and_meaning(word: str) -> list[str]:
    """A synonym shares the meaning."""
    return [*letter_runs(word), *(f"={run}" for key in keys(word) for run in letter_runs(key))]
