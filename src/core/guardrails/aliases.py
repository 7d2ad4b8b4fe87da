"""Invented names for companies and streets, which are recognised however their words are typed."""

import itertools
import re
from collections.abc import Container, Iterator, Sequence

from core.domain.text import fold, words

_WORD = re.compile(r"[^\W_]+")
_LONGEST = 8
_SHORTEST_ALONE = 5
_SYLLABLES = (("Zan", "Quir", "Vorn", "Xel", "Jub", "Kald"), ("ex", "ulo", "imba", "oz", "urna", "eko"))
# They say what kind of company it is, and not which one.
_GENERIC = frozenset(
    words(
        "de da do das dos e ltda sa s a me epp eireli cia grupo rede banco hospital hotel colegio escola "
        "cooperativa supermercado supermercados transportes industria comercio clinica laboratorio "
        "farmacia farmaceutica construtora universidade instituto empresa"
    )
)


class Aliases:
    def __init__(self, kept: str) -> None:
        """What the business itself publishes, in `kept`, is no secret and stays."""
        self._kept = f" {' '.join(words(kept))} "
        self._phrases: dict[tuple[str, ...], list[str]] = {}
        self._invented: dict[str, str] = {}
        self._fresh = _invented_words()
        self._companies: dict[str, set[tuple[str, ...]]] = {}
        self._seen: set[tuple[str, ...]] = set()

    def add(self, name: Sequence[str]) -> None:
        if not _GENERIC.issuperset(name):
            public = f" {' '.join(name)} " in self._kept
            self._phrases[tuple(name)] = list(name) if public else [self._word(word) for word in name]

    def add_company(self, company: str, people: Container[str]) -> None:
        """Customers also write a part of its name, or all of it as one word."""
        name = words(company)[:_LONGEST]
        runs = {tuple(name[a:b]) for a, b in itertools.combinations(range(len(name) + 1), 2)}
        for run in sorted(runs):
            own = [word for word in run if word not in _GENERIC]
            telling = len(own) > 1 or any(len(word) >= _SHORTEST_ALONE and word not in people for word in own)
            if telling or (own and run == tuple(name[: len(run)]) and _GENERIC.issuperset(name[len(run) :])):
                self.add(run)
                if len(run) > 1 and (joined := ("".join(run),)) not in self._phrases:
                    self._phrases[joined] = ["".join(self._phrases[run])]
                    runs.add(joined)
        self._companies[company] = runs

    def named(self, companies: Sequence[str]) -> list[str]:
        """The aliases of those that some replaced text has named."""
        return [self.replace(name) for name in [c for c in companies if self._companies[c] & self._seen]]

    def replace(self, text: str) -> str:
        found = list(_WORD.finditer(text))
        folded = [fold(word[0]) for word in found]
        pieces: list[str] = []
        position = at = 0
        while at < len(found):
            runs = (tuple(folded[at : at + size]) for size in range(_LONGEST, 0, -1))
            run = next((run for run in runs if run in self._phrases), ())
            self._seen.add(run)
            for word, alias in zip(found[at : at + len(run)], self._phrases.get(run, ()), strict=True):
                if alias != fold(word[0]):
                    pieces += [text[position : word.start()], cased_like(word[0], alias.capitalize())]
                    position = word.end()
            at += len(run) or 1
        return "".join([*pieces, text[position:]])

    def _word(self, word: str) -> str:
        if word not in self._invented:
            self._invented[word] = word if word in _GENERIC else next(self._fresh)
        return self._invented[word]


def cased_like(written: str, name: str) -> str:
    return name.upper() if written.isupper() else name.lower() if written.islower() else name


def _invented_words() -> Iterator[str]:
    stems, endings = _SYLLABLES
    for length in itertools.count(1):
        for *ending, stem in itertools.product(*[endings] * length, stems):
            yield stem + "".join(ending)
