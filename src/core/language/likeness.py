"""How alike a message is to each of a business's own texts, as measures for a learned network to weigh."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import hypot, log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.domain.text import fold
from core.language.acts import QUESTIONS, Act
from core.language.search import Search
from core.language.terms import Term, families, keys, kinds, spelled_out, subjects, terms
from core.language.weights import Array

KINDS = ("segment", "topic", "decline", "urgent", "notice")
_NO_RIVALS = ({"segment", "notice"}, {"segment", "urgent"})
_SHORTLIST = 14
_KEPT_PROFILES = 512
_SHARED_START = 5
_MEANT = (
    *((act,) for act in (Act.PRICE, Act.TIME, Act.OFFER, Act.REQUEST, Act.FAULT, Act.STATUS, Act.EMERGENCY)),
    (Act.PAY, Act.PLACE, Act.HOURS),
    (Act.COMPLAINT, Act.CANCEL),
    (Act.OTHER,),
    QUESTIONS,
)
# What each kind of question asks for, and how a text shows that it holds that without naming it.
FACETS = {
    Act.PRICE: ("?preco", re.compile(r"r\$|\breais\b|\bsem custo|\bgrat[iu]|\bcortesia|\binclus[oa]|\d ?%")),
    Act.TIME: ("?prazo", re.compile(r"[\d ](?:dias?|horas?|minutos|min|semanas?|mes|meses)\b|\dh\b")),
    Act.PLACE: ("?endereco", re.compile(r"\b(?:rua|avenida|av\.|rodovia|alameda|praca|travessa|estrada) \w")),
    Act.HOURS: ("?horario", re.compile(r"\b(?:as|das|ate) \d{1,2}(?:h|:\d\d)|\b24 ?h")),
    Act.PAY: ("?pagamento", re.compile(r"\b(?:pix|cartao|boleto|parcel|convenio)")),
}


@dataclass(frozen=True)
class Entry:
    """A subject with its examples, or a passage with its heading."""

    heads: tuple[str, ...]
    body: str = ""
    kind: str = ""
    acts: tuple[Mapping[Act, float], ...] = ()  # What each example does.

    @property
    def whole(self) -> str:
        return " . ".join([*self.heads, self.body])


class _Profile(NamedTuple):
    """What is measured of an entry once a message has come near it."""

    held: set[str]
    named: set[str]
    kinds: set[str]
    families: Counter[str]
    head_families: Counter[str]
    heads: list[dict[str, float]]


class Likeness:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self._holding: dict[str, array[int]] = {}
        self._words: dict[str, str] = {}
        self._search = Search(self._noted(number, entry.whole) for number, entry in enumerate(entries))
        self._holders = Counter({key: len(numbers) for key, numbers in self._holding.items()})
        self._starts = {word[:_SHARED_START]: key for word, key in self._words.items()}
        self._profile = lru_cache(maxsize=_KEPT_PROFILES)(partial(_profile, entries, self._search))

    def _noted(self, number: int, whole: str) -> list[str]:
        for key in keys(whole) | _facets(whole):
            self._holding.setdefault(key, array("i")).append(number)
        self._words.update((term.word, term.key) for term in terms(whole))
        return _telling(whole)

    def known(self, text: str) -> list[Term]:
        """A message's terms, with slips of the thumb and other endings read as the business's own words."""
        return [term._replace(key=self._nearest(term)) for term in terms(text)]

    def holds(self, number: int, key: str) -> bool:
        return not self._profile(number).held.isdisjoint({key, *kinds().get(key, ())})

    def is_rare(self, key: str) -> bool:
        return self._holders[key] == 1

    def cosines(self, text: str) -> NDArray[np.float64]:
        return self._search.cosines(self._search.vector(_telling(text)))

    def measure(self, text: str, acts: Mapping[Act, float]) -> tuple[list[int], Array]:
        """The entries worth weighing, and a row for each."""
        asked, vector = self.known(text), self._search.vector(_telling(text))
        facet, cosines = max(FACETS, key=acts.__getitem__), self._search.cosines(vector)
        rough = cosines + self._shares([*asked, Term(FACETS[facet][0], "")] if acts[facet] > 0.5 else asked)
        listed = self._shortlist(text, rough)
        own = np.array([[cosines[n], rough[n], *self._pair(n, asked, vector, acts, facet)] for n in listed])
        own = np.hstack([own, self._more(listed, text, cosines, acts)])
        # A notice or an urgency is a case of a segment, and no rival to it.
        of_kind = [self.entries[n].kind for n in listed]
        rivals = np.array([[{one, other} not in _NO_RIVALS for other in of_kind] for one in of_kind])
        ahead = own - (own * (rivals & ~np.eye(len(listed), dtype=bool))[:, :, None]).max(axis=1)
        about = [term for term in asked if term.is_subject]
        strange = [term for term in about if term.key not in self._holders]
        whole = [not about, log(1 + len(about)), len(strange) / (len(about) or 1), log(1 + len(strange))]
        whole += [bool(about) and about[0] in strange, *(sum(acts[act] for act in some) for some in _MEANT)]
        kind = [[one == name for name in KINDS] for one in of_kind]
        return listed, np.hstack([own, ahead, kind, np.tile(whole, (len(listed), 1))]).astype(np.float32)

    def _shortlist(self, text: str, rough: NDArray[np.float64]) -> list[int]:
        return list(np.argsort(-rough, kind="stable")[:_SHORTLIST].tolist())

    def _more(
        self, listed: list[int], text: str, cosines: NDArray[np.float64], acts: Mapping[Act, float]
    ) -> list[list[float]]:
        """The measures that only one kind of entry has."""
        return [[] for _ in listed]

    def _pair(
        self, n: int, asked: list[Term], vector: dict[str, float], acts: Mapping[Act, float], facet: Act
    ) -> list[float]:
        entry, own = self.entries[n], self._profile(n)
        held, named = own.held, own.named
        about = [term for term in asked if term.is_subject]
        found = [term for term in about if term.key in held]
        said = {key for term in asked for key in (term.key, *kinds().get(term.key, ()))}
        missing = [term for term in about if term.key not in held]
        examples = sorted(sum(w * head.get(gram, 0) for gram, w in vector.items()) for head in own.heads)
        head_terms = [[t for t in terms(head) if t.is_subject] or list(terms(head)) for head in entry.heads]
        return [
            examples[-1],
            sum(examples) / len(examples),
            self._share(about, held),
            self._share(about, named),
            self._share(asked, named),
            self._share([term for term in asked if term.everyday], held),
            max(self._share(head, said) for head in head_terms),
            max((self._rarity(term.key) for term in found), default=0),
            log(1 + sum(self._holders[term.key] == 1 for term in found)),
            log(1 + sum(term.key in self._holders for term in missing)),
            sum(self.holds(n, term.key) for term in missing) / (len(about) or 1),
            sum(not own.kinds.isdisjoint(kinds().get(t.key, ())) for t in missing) / (len(about) or 1),
            sum(term.key in own.kinds for term in missing) / (len(about) or 1),
            _cosine(_families(term.key for term in about), own.families),
            _cosine(_families(term.key for term in about), own.head_families),
            sum(not own.head_families.keys().isdisjoint(families().get(t.key, ())) for t in missing)
            / (len(about) or 1),
            bool(found) and found[0] is about[0],
            bool(found) and all(term.denied for term in found),
            sum(any(term.key in subjects(head) for term in found) for head in entry.heads) / len(entry.heads),
            acts[facet] * (FACETS[facet][0] in held),
            acts[facet] * (FACETS[facet][0] in named),
            acts[facet] * (FACETS[facet][0] not in held),
            max((sum(sqrt(acts[act] * its[act]) for act in acts) for its in entry.acts), default=0),
        ]

    def _share(self, wanted: Iterable[Term], held: set[str]) -> float:
        weights = [(self._rarity(term.key), term.key in held) for term in wanted]
        return sum(weight for weight, there in weights if there) / (sum(w for w, _ in weights) or 1)

    def _shares(self, wanted: Sequence[Term]) -> NDArray[np.float64]:
        """`_share`, of every entry at once."""
        found = np.zeros(len(self.entries))
        for term in wanted:
            found[self._holding.get(term.key, [])] += self._rarity(term.key)
        return found / (sum(self._rarity(term.key) for term in wanted) or 1)

    def _rarity(self, key: str) -> float:
        return log(1 + len(self.entries) / max(self._holders[key], 1)) / log(1 + len(self.entries))

    def _nearest(self, term: Term) -> str:
        if term.key in self._holders or len(term.word) < _SHARED_START or not term.is_subject:
            return term.key
        slip = process.extractOne(term.word, self._words.keys(), scorer=OSA.distance, score_cutoff=1)
        if slip and slip[0][0] == term.word[0]:
            return self._words[slip[0]]
        return self._starts.get(term.word[:_SHARED_START], term.key) if len(term.word) > 6 else term.key


def _profile(entries: Sequence[Entry], search: Search, number: int) -> _Profile:
    entry = entries[number]
    held, named = keys(entry.whole) | _facets(entry.whole), set[str]().union(*map(keys, entry.heads))
    return _Profile(
        held,
        named,
        {kind for key in held for kind in kinds().get(key, ())},
        _families(subjects(entry.whole)),
        _families(named),
        [search.vector(_telling(head)) for head in entry.heads],
    )


def _families(held: Iterable[str]) -> Counter[str]:
    """A word in many families says little of any."""
    found: Counter[str] = Counter()
    for key in held:
        own = families().get(key, ())
        found.update(dict.fromkeys(own, 60 // (len(own) or 1)))
    return found


def _cosine(one: Counter[str], other: Counter[str]) -> float:
    return sum(count * other[name] for name, count in one.items()) / (
        hypot(*one.values()) * hypot(*other.values()) or 1
    )


def _facets(text: str) -> set[str]:
    folded = fold(text)
    return {key for key, sign in FACETS.values() if sign.search(folded)}


def _telling(text: str) -> list[str]:
    kept = {word for term in terms(text) for word in term.word.split()}
    return [word for word in spelled_out(text) if word in kept]
