"""How alike a message is to each of a business's own texts, as measures for a learned network to weigh."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import hypot, log, sqrt

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.domain.text import fold
from core.language.acts import QUESTIONS, Act
from core.language.terms import Term, families, keys, kinds, spelled_out, subjects, terms
from core.language.weights import Array

KINDS = ("segment", "topic", "decline", "urgent", "notice")
_NO_RIVALS = ({"segment", "notice"}, {"segment", "urgent"})
_SHORTLIST = 14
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


class Likeness:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        wholes = [" . ".join([*entry.heads, entry.body]) for entry in entries]
        self._held = [keys(whole) | _facets(whole) for whole in wholes]
        self._named = [set[str]().union(*map(keys, entry.heads)) for entry in entries]
        self._kinds = [{kind for key in held for kind in kinds().get(key, ())} for held in self._held]
        self._holders = Counter(key for held in self._held for key in held)
        self._families = [_families(subjects(whole)) for whole in wholes]
        self._head_families = [_families(named) for named in self._named]
        self._words = {term.word: term.key for whole in wholes for term in terms(whole)}
        self._starts = {word[:_SHARED_START]: key for word, key in self._words.items()}
        grams = [_grams(whole) for whole in wholes]
        self._gram_holders = Counter(gram for found in grams for gram in found)
        self._heads = [[self._vector(_grams(head)) for head in entry.heads] for entry in entries]
        self._postings: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, found in enumerate(grams):
            for gram, weight in self._vector(found).items():
                self._postings[gram].append((number, weight))

    def known(self, text: str) -> list[Term]:
        """A message's terms, with slips of the thumb and other endings read as the business's own words."""
        return [term._replace(key=self._nearest(term)) for term in terms(text)]

    def holds(self, number: int, key: str) -> bool:
        return not self._held[number].isdisjoint({key, *kinds().get(key, ())})

    def measure(self, text: str, acts: Mapping[Act, float]) -> tuple[list[int], Array]:
        """The entries worth weighing, and a row for each."""
        asked, vector = self.known(text), self._vector(_grams(text))
        facet = max(FACETS, key=acts.__getitem__)
        cosines = [0.0] * len(self._entries)
        for gram, weight in vector.items():
            for number, other in self._postings.get(gram, ()):
                cosines[number] += weight * other
        wanted = [*asked, Term(FACETS[facet][0], "")] if acts[facet] > 0.5 else asked
        rough = [cosine + self._share(wanted, held) for cosine, held in zip(cosines, self._held, strict=True)]
        listed = sorted(range(len(rough)), key=lambda number: -rough[number])[:_SHORTLIST]
        own = np.array([[cosines[n], rough[n], *self._pair(n, asked, vector, acts, facet)] for n in listed])
        # A notice or an urgency is a case of a segment, and no rival to it.
        of_kind = [self._entries[n].kind for n in listed]
        rivals = np.array([[{one, other} not in _NO_RIVALS for other in of_kind] for one in of_kind])
        ahead = own - (own * (rivals & ~np.eye(len(listed), dtype=bool))[:, :, None]).max(axis=1)
        about = [term for term in asked if term.is_subject]
        strange = [term for term in about if term.key not in self._holders]
        whole = [not about, log(1 + len(about)), len(strange) / (len(about) or 1), log(1 + len(strange))]
        whole += [bool(about) and about[0] in strange, *(sum(acts[act] for act in some) for some in _MEANT)]
        kind = [[one == name for name in KINDS] for one in of_kind]
        return listed, np.hstack([own, ahead, kind, np.tile(whole, (len(listed), 1))]).astype(np.float32)

    def _pair(
        self, n: int, asked: list[Term], vector: dict[str, float], acts: Mapping[Act, float], facet: Act
    ) -> list[float]:
        entry, held, named = self._entries[n], self._held[n], self._named[n]
        about = [term for term in asked if term.is_subject]
        found = [term for term in about if term.key in held]
        said = {key for term in asked for key in (term.key, *kinds().get(term.key, ()))}
        missing = [term for term in about if term.key not in held]
        examples = sorted(sum(w * head.get(gram, 0) for gram, w in vector.items()) for head in self._heads[n])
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
            sum(not self._kinds[n].isdisjoint(kinds().get(t.key, ())) for t in missing) / (len(about) or 1),
            sum(term.key in self._kinds[n] for term in missing) / (len(about) or 1),
            _cosine(_families(term.key for term in about), self._families[n]),
            _cosine(_families(term.key for term in about), self._head_families[n]),
            sum(not self._head_families[n].keys().isdisjoint(families().get(t.key, ())) for t in missing)
            / (len(about) or 1),
            bool(found) and found[0] is about[0],
            bool(found) and all(term.denied for term in found),
            sum(any(term.key in subjects(head) for term in found) for head in entry.heads) / len(entry.heads),
            acts[facet] * (FACETS[facet][0] in held),
            acts[facet] * (FACETS[facet][0] in named),
            acts[facet] * (FACETS[facet][0] not in held),
            max((sum(sqrt(acts[act] * own[act]) for act in acts) for own in entry.acts), default=0),
        ]

    def _share(self, wanted: Iterable[Term], held: set[str]) -> float:
        weights = [(self._rarity(term.key), term.key in held) for term in wanted]
        return sum(weight for weight, there in weights if there) / (sum(w for w, _ in weights) or 1)

    def _rarity(self, key: str) -> float:
        return log(1 + len(self._entries) / max(self._holders[key], 1)) / log(1 + len(self._entries))

    def _vector(self, grams: Counter[str]) -> dict[str, float]:
        size = len(self._entries) + 1
        raw = {g: (1 + log(n)) * (1 + log(size / (1 + self._gram_holders[g]))) for g, n in grams.items()}
        length = sqrt(sum(weight**2 for weight in raw.values()))
        return {gram: weight / length for gram, weight in raw.items()}

    def _nearest(self, term: Term) -> str:
        if term.key in self._holders or len(term.word) < _SHARED_START or not term.is_subject:
            return term.key
        slip = process.extractOne(term.word, self._words.keys(), scorer=OSA.distance, score_cutoff=1)
        if slip and slip[0][0] == term.word[0]:
            return self._words[slip[0]]
        return self._starts.get(term.word[:_SHARED_START], term.key) if len(term.word) > 6 else term.key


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
    return {key for key, sign in FACETS.values() if sign.search(fold(text))}


def _grams(text: str) -> Counter[str]:
    kept = {word for term in terms(text) for word in term.word.split()}
    padded = [f" {word} " for word in spelled_out(text) if word in kept]
    return Counter(
        word[n : n + size] for word in padded for size in (3, 4, 5) for n in range(len(word) - size + 1)
    )
