"""Questions that every business gets, such as "e se eu não gostar?", and the passages that answer them."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from core.agents.local.language import data_lines, known_words, plain, spelled_out, term_of
from core.knowledge.passages import Passage


class UsualQuestions:
    def __init__(self, passages: Sequence[Passage], knows: Callable[[str], bool]) -> None:
        self._knows = knows
        texts = [
            (" ".join(spelled_out(passage.heading)), " ".join(spelled_out(passage.text)))
            for passage in passages
        ]
        self._kinds = [
            (
                asks,
                {
                    n: bool(holds.search(both[0]))
                    for n, both in enumerate(texts)
                    if any(map(holds.search, both))
                },
            )
            for asks, holds in _patterns()
        ]

    def holders(self, question: str) -> dict[int, bool]:
        """The number of each passage that has such an answer, and whether its heading says so."""
        readings = {plain(question), " ".join(map(self._masked, plain(question).split()))}
        return next((held for asks, held in self._kinds if held and any(map(asks.search, readings))), {})

    def _masked(self, word: str) -> str:
        """No list holds every town, so a place is known by being unknown."""
        term = term_of(word)
        is_foreign = term and term.is_subject and word not in known_words() and not self._knows(term.key)
        return "_" if is_foreign else word


@cache
def _patterns() -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    lines = [line.partition(" ") for line in data_lines("usual_questions.txt")]
    asks, holds = (
        [re.compile(rest) for name, _, rest in lines if name == side] for side in ("asks", "holds")
    )
    return list(zip(asks, holds, strict=True))
