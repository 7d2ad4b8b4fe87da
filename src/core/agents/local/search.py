"""Finds the packages that a message is about, and the passage that answers it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from core.agents.local.asking import asks_if_offered, is_about_own_case, is_question
from core.agents.local.index import TermIndex
from core.agents.local.language import Term, kinds, plain, sentences, spelled_out, spoken, terms, terms_in
from core.agents.local.usual_questions import UsualQuestions
from core.domain.knowledge import Package
from core.domain.text import fold
from core.knowledge.passages import Passage, passages_of, title_of

MAX_QUOTE = 700

_HEADING, _BODY, _TITLE = 1.0, 0.55, 0.3
_EVERYDAY, _FACET, _NUMBER = 0.25, 0.6, 0.4
_COVERED = 0.62  # Of the question's weight, when the heading does not name its subject.
_COVERED_WITH_HEADING = 0.3
_NAMED = 0.6
_RARE = 0.7
_LEAD = 1.12  # How far the best passage must be ahead of the next.
_SHORT = 5  # Words in a question with no verb, such as "valor da limpeza".
_CANDIDATES = 8

# A passage can hold what a question asks for without naming it.
_SIGNS = {
    "?preco": re.compile(
        r"r\$|\bsem custo|\bcortesia|\bpor nossa conta|\binclus[oa]|\b(?:nao|so) pag|\bisent|% menos"
    ),
    "?prazo": re.compile(
        r"\b(?:\d+|uma?|d[ou][ia]s|tres|quatro|cinco|seis|sete|oito|dez|doze|quinze|trinta) ?"
        r"(?:dia|hora|minuto|min\b|semana|mes|ano)|mesmo dia"
    ),
    "?endereco": re.compile(r"\b(?:rua|avenida|av\.|rodovia|alameda|praca|travessa|estrada) \w"),
    "?horario": re.compile(r"\b(?:as|das|ate) \d{1,2}(?:h|:\d\d)|\b(?:abert|funcion|atend)\w+ 24 ?h"),
    "?contato": re.compile(r"\d{4}-\d{4}|\w@\w"),
    "idade": re.compile(r"\b(?:partir d[eo]s?|ate|maiores de|ter) \d+ anos"),
    "incluir": re.compile(r"\d, com \w"),
    "validade": re.compile(r"\bvalem? (?:por )?\d"),
    "noite": re.compile(r"\b(?:as|ate) (?:19|2[0-3])(?:h|:\d\d)"),
    "email": re.compile(r"\w@\w"),
    "site": re.compile(r"https?://|\bwww\."),
    "?pagamento": re.compile(r"\b(?:pix|cartao|boleto|parcel)"),
}
_REQUIRED = frozenset({"?preco", "?prazo", "?endereco", "?horario", "?contato"})
_GENERAL = frozenset({"?endereco", "?contato", "?pagamento"})
_ALTERNATIVES = re.compile(r",|/| e | ou ")


@dataclass(frozen=True, slots=True)
class _Entry:
    passage: Passage
    strengths: dict[str, float]
    headings: tuple[frozenset[str], ...]  # "Entrega e frete" names two subjects.


@dataclass(frozen=True, slots=True)
class _Hit:
    entry: _Entry
    score: float
    named: float  # How much of its heading the question says.
    fits: bool


class KnowledgeSearch:
    def __init__(self, packages: Sequence[Package]) -> None:
        vocabulary: set[str] = set()
        self._entries = [
            _entry(package, part, vocabulary) for package in packages for part in passages_of(package)
        ]
        self._index = TermIndex([entry.strengths for entry in self._entries], vocabulary)
        self._usual = UsualQuestions([entry.passage for entry in self._entries], self.knows)

    def prefetch(self, text: str, limit: int = 3) -> list[str]:
        """The ids of the packages most likely to help with a message, best first."""
        scores = self._scores(self._index.read(text), siblings=True)
        scores.update(dict.fromkeys(self._usual.holders(text), 1))
        packages: dict[str, float] = {}
        for number, score in scores.most_common(_CANDIDATES * limit):
            package = self._entries[number].passage.package_id
            packages[package] = packages[package] + score / 20 if package in packages else score
        return sorted(packages, key=lambda package: -packages[package])[:limit]

    def answer(self, text: str) -> Passage | None:
        """The passage that answers a question. None when in doubt, and for a message that asks nothing."""
        short = len(plain(text).split()) <= _SHORT
        asks = is_question(text) or (short and any(term.is_facet for term in terms(text)))
        asks = asks or asks_if_offered(" ".join(plain(text).split()[:2]))
        return self.about(text) if asks and not is_about_own_case(text) else None

    def about(self, text: str) -> Passage | None:
        """The one passage on what a text says, question or not."""
        best = self.candidates(text)
        return best[0] if len(best) == 1 else None

    def candidates(self, text: str) -> list[Passage]:
        """The passages that answer a question about equally well."""
        asked = self._index.read(text)
        by_words = self._covering(asked)
        holders = self._usual.holders(text)
        if not holders:
            return by_words
        if agreed := [self._entries[n].passage for n in holders if self._entries[n].passage in by_words]:
            return agreed
        scores = self._scores(asked)
        ranked = sorted(((scores[n] + _HEADING * named, n) for n, named in holders.items()), reverse=True)
        best = [self._entries[n].passage for score, n in ranked if score * _LEAD >= ranked[0][0]]
        return best if len(best) == 1 or not by_words else by_words

    def _covering(self, asked: Sequence[Term]) -> list[Passage]:
        hits = self._hits(asked)
        fitting = [hit for hit in hits if hit.fits]
        if {term.key for term in asked if not term.everyday} in ({"?preco"}, {"?prazo"}):
            # The price of what? Only a heading that is about prices in general answers that.
            general = [hit for hit in fitting if hit.named == 1]
            headed = [hit for hit in fitting if hit.named > 0]
            return [hit.entry.passage for hit in general or (headed if len(headed) == 1 else fitting)]
        if not fitting or fitting[0].score * 1.6 < hits[0].score:
            return []
        return [hit.entry.passage for hit in fitting if hit.score * _LEAD > fitting[0].score]

    def likeliest(self, text: str) -> Passage | None:
        """For a question that no passage covers: the one that stands out on what it is mainly about."""
        asked = self._index.read(text)
        hits = [hit for hit in self._hits(asked) if self._may_fit(hit.entry, asked)]
        stands_out = hits and all(hits[0].score > hit.score * _LEAD for hit in hits[1:])
        return hits[0].entry.passage if stands_out else None

    def nearest(self, text: str) -> list[Passage]:
        """Passages whose heading the question names, though they may not hold what it asks."""
        asked = self._index.read(text)
        subjects = {term.key for term in asked if term.is_subject}
        if not subjects:
            return []
        named = [hit.entry for hit in self._hits(asked)[:2] if hit.named > _NAMED]
        return [e.passage for e in named if not _lacks_facet(e, asked) and e.strengths.keys() & subjects]

    def reference(self, passage: Passage) -> str:
        """Names a passage in notes, which outlive an edit of the knowledge."""
        return f"{passage.package_id}#{passage.heading}"

    def passage(self, reference: str) -> Passage | None:
        return next((e.passage for e in self._entries if self.reference(e.passage) == reference), None)

    def knows(self, key: str) -> bool:
        return bool(self._index.exact(key))

    def read(self, text: str) -> list[Term]:
        return self._index.read(text)

    def _weight(self, term: Term) -> float:
        if term.is_facet:
            return _FACET
        scale = _EVERYDAY if term.everyday else _NUMBER if term.key.isdigit() else 1
        return scale * self._index.rarity(term.key)

    def _scores(self, asked: Sequence[Term], *, siblings: bool = False) -> Counter[int]:
        scores: dict[int, float] = defaultdict(float)
        for term in asked:
            weight = self._weight(term)
            for number, strength in self._index.related(term.key, siblings=siblings).items():
                scores[number] += weight * strength
        return Counter(scores)

    def _hits(self, asked: Sequence[Term]) -> list[_Hit]:
        hits = []
        for number, score in self._scores(asked).most_common(_CANDIDATES):
            entry = self._entries[number]
            named = max((self._share(heading, asked) for heading in entry.headings), default=0)
            hits.append(_Hit(entry, score * (1 + named / 3), named, self._fits(entry, asked, named)))
        return sorted(hits, key=lambda hit: -hit.score)

    def _share(self, heading: frozenset[str], asked: Sequence[Term]) -> float:
        """How much of a heading the question says."""
        said = {key for term in asked for key in (term.key, *kinds().get(term.key, ()))}
        return sum(map(self._index.rarity, heading & said)) / sum(map(self._index.rarity, heading))

    def _fits(self, entry: _Entry, asked: Sequence[Term], named: float) -> bool:
        held = entry.strengths
        if _lacks_facet(entry, asked):
            return False
        found = [term for term in asked if term.key in held or _kind_in(term, held, named)]
        subjects = [term for term in asked if term.is_subject]
        if not any(term.is_subject or term.is_facet for term in found):
            return named == 1 and not subjects
        if subjects and not any(term.is_subject for term in found):
            # "Onde fica a autoescola?" only gives the business another name.
            where = any(term.key == "?endereco" and "onde" in term.word for term in found)
            is_alias = where or subjects[0].qualifies in _GENERAL or self._index.rarity(subjects[0].key) < 1
            return (where or _is_general(entry, asked)) and len(subjects) == 1 and is_alias
        covered = sum(map(self._weight, found)) / sum(map(self._weight, asked))
        return covered >= (_COVERED_WITH_HEADING if named > _NAMED else _COVERED) and not self._differs(
            entry, asked
        )

    def _may_fit(self, entry: _Entry, asked: Sequence[Term]) -> bool:
        """It has the question's main subject, though not most of its words."""
        held, subjects = entry.strengths, [term for term in asked if term.is_subject]
        if _lacks_facet(entry, asked) or self._differs(entry, asked):
            return False
        found = [term for term in subjects if term.key in held or _kind_in(term, held, 0)]
        missing = {term.key for term in subjects if term not in found}
        if any(term.qualifies in missing for term in found) or not any(
            self._index.rarity(term.key) >= _RARE for term in found
        ):
            return False
        if any(term.key == "?preco" for term in asked):
            # The price of something like it would mislead.
            return all(term in found or _is_verb(term) for term in subjects)
        is_central = found[0] is subjects[0] or any(held.get(term.key) == _HEADING for term in found)
        return len(found) * (3 if is_central else 2) >= len(subjects)

    def _differs(self, entry: _Entry, asked: Sequence[Term]) -> bool:
        """Whether the question is about some other thing that only shares a word with the passage."""
        # In "quanto custa a torta salgada?" the thing is a torta, whatever is on file about salgados.
        things = [term for term in dropwhile(lambda term: not term.is_facet, asked) if term.is_subject]
        thing = next((term for term in things if not _is_verb(term)), things[0] if things else None)
        foreign = thing is not None and not self._index.exact(thing.key)
        if foreign and any(term.key in ("?preco", "?prazo") for term in asked):
            return True
        unknown = (term for term in asked if term.is_subject and not self._index.related(term.key))
        return any(term.qualifies in entry.strengths for term in unknown)


def _lacks_facet(entry: _Entry, asked: Sequence[Term]) -> bool:
    return any(term.key in _REQUIRED and term.key not in entry.strengths for term in asked)


def _is_verb(term: Term) -> bool:
    return term.word.endswith(("ar", "er", "ir"))


def _is_general(entry: _Entry, asked: Sequence[Term]) -> bool:
    """An address or a way to pay holds for the whole business, whatever the customer calls it."""
    return any(term.key in _GENERAL and entry.strengths.get(term.key) == _HEADING for term in asked)


def _kind_in(term: Term, held: dict[str, float], named: float) -> bool:
    """A passage on convênios answers for any of them, but one on fetching pets says nothing of rabbits."""
    general = (kind for kind in kinds().get(term.key, ()) if held.get(kind) == _HEADING)
    return any(named > _NAMED or kind in _GENERAL for kind in general)


def _entry(package: Package, passage: Passage, vocabulary: set[str]) -> _Entry:
    strengths: dict[str, float] = {}
    for text, strength in (
        (f"{spoken(package.id)} {title_of(package)}", _TITLE),
        (passage.text, _BODY),
        (passage.heading, _HEADING),
    ):
        for term in terms_in(spelled_out(text)):
            # A title such as "Preços e prazos" does not put a price in each of its passages.
            if not term.is_facet or strength != _TITLE or term.key == "?catalogo":
                strengths[term.key] = strength
                vocabulary.add(term.word)
    folded = fold(passage.text)
    for facet, sign in _SIGNS.items():
        if sign.search(folded):
            strengths.setdefault(facet, _BODY)
    parts = (terms_in(spelled_out(part)) for part in _ALTERNATIVES.split(passage.heading))
    headings = (
        frozenset(term.key for term in part if not term.everyday) or frozenset(term.key for term in part)
        for part in parts
    )
    return _Entry(passage, strengths, tuple(filter(None, headings)))


def quote(passage: Passage) -> str:
    """A passage under its heading, cut at the end of a sentence when it is long."""
    heading = "" if passage.heading.endswith("?") else f"**{passage.heading[:80].strip('*')}**\n"
    lines, room = list[str](), MAX_QUOTE - len(heading)
    for line in passage.text.splitlines():
        if len(line) >= room:
            lines.append(_start_of(line, room, must=not lines))
            break
        lines.append(line.rstrip())
        room -= len(line) + 1
    return heading + "\n".join(lines).strip()


def _start_of(line: str, room: int, *, must: bool) -> str:
    kept = ""
    for sentence in sentences(line):
        if len(kept) + len(sentence) >= room:
            break
        kept += f"{sentence} "
    return kept.strip() or (line[: room - 1].rsplit(" ", 1)[0] + "…" if must else "")
