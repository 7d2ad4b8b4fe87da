"""What the business offers and what it does not, as its own files say."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from core.agents.local.index import TermIndex
from core.agents.local.intents import Purpose, PurposeModel, signals
from core.agents.local.language import (
    Term,
    keys,
    kinds,
    plain,
    sentences,
    spelled_out,
    spoken,
    terms,
    terms_in,
)
from core.domain.instance import Instance, Segment
from core.domain.knowledge import Package
from core.knowledge.passages import Passage, passages_of

_OWN, _ONCE, _OPTION, _LEARNT_HEADING, _LEARNT = 1.0, 0.75, 0.6, 0.6, 0.35
_EVERYDAY = 0.3
_AGAIN, _OFTEN = 0.2, 1.15
_AS_MUCH = 0.7
_ENOUGH = 0.2
_LEAD = 1.3
_WANTED = 1.35
_WISH = re.compile(r"\b(?<!nao )(?:quero|queria|queremos|gostaria|preciso|precisamos|procuro) (.+)")
_DENIAL = re.compile(
    r"(?:tambem |ainda |nos )?nao (?:fazemos|realizamos|oferecemos|vendemos|aplicamos|prestamos|atuamos"
    r"|trabalhamos com|consertamos|mexemos com) (.+)"
)
_PURPOSE = re.compile(
    r"(?<!\bda) para (?:[oa]s? |uma? |meu |minha )?\w+(?<![aei]r)$| de (?:casamento|aniversario|formatura)"
)
_ITEMS = re.compile(r",| nem | ou | e |:")
_UNWANTED = re.compile(r"\b(?:nao (?:e|quero|preciso(?: de)?)|ja (?:fiz|tenho))(?: [oa]| uma?)? \w+")
# Asking says nothing about which segment is wanted.
_ASKING = "orçamento cotação proposta contratar agendar comprar pedido serviço solicitar interesse"
_CUSTOMERS = frozenset({"empresa", "casa"})
_MENDING = "conserto suporte assistência defeito mecânica restauração"
_FAULTS = ("failing", "damaged", "my_fault")


@dataclass(frozen=True, slots=True)
class Refusal:
    service: str
    keys: tuple[str, ...]
    passage: Passage | None = None


class Offer:
    def __init__(self, instance: Instance, packages: Sequence[Package], purposes: PurposeModel) -> None:
        self._segments = list(instance.segments)
        self.labels = _labels(instance)
        about = {name: _about(name, segment) for name, segment in instance.segments.items()}
        self._only_mends = {name for name, said in about.items() if said & keys(_MENDING)}
        self.repairs = [
            name
            for name, segment in instance.segments.items()
            if name in self._only_mends or _tells_of_faults(segment, purposes)
        ]
        self._for_companies = {name for name, said in about.items() if "empresa" in said}
        # A segment that is called one thing owns that word, whoever else uses it.
        self._titles = [
            {*_sole(spoken(name)), *_sole(own.label or "")} for name, own in instance.segments.items()
        ]
        self._vocabulary: set[str] = set()
        # Unless a segment is named for it, as an estate agent's COMPRA is.
        self._names = keys(" ".join([*map(spoken, self._segments), *self.labels.values()]))
        self._ignored = keys(_ASKING) - self._names if len(self._segments) > 1 else frozenset()
        documents = [self._document(name, segment) for name, segment in instance.segments.items()]
        self._own = frozenset(key for document in documents for key in document)
        self._index = TermIndex(documents, self._vocabulary)
        self._examples = [
            (name, plain(example), keys(example) - self._ignored)
            for name, segment in instance.segments.items()
            for example in segment.examples
        ]
        passages = [passage for package in packages for passage in passages_of(package)]
        written = [refusal for passage in passages for refusal in _denied_in(passage)]
        denials = {refusal.passage for refusal in written}
        offers = [passage for passage in passages if passage not in denials]
        for package in packages:
            self._learn([passage for passage in passages_of(package) if passage not in denials], documents)
        excluded = [_telling(exclusion.service) for exclusion in instance.out_of_scope]
        headings = frozenset[str]().union(*(keys(passage.heading) for passage in offers))
        self._offered = self._own | (headings - {found[0] for found in excluded if len(found) == 1})
        in_use = self._offered.union(*(keys(passage.text) for passage in offers))
        self._refusals = [
            Refusal(exclusion.service, found)
            for exclusion in instance.out_of_scope
            for text in (exclusion.service, *exclusion.examples)
            if (found := _telling(text, in_use))
        ] + written
        refused = {key: _OWN for refusal in self._refusals for key in refusal.keys}
        refused_words = (word for item in instance.out_of_scope for word in spelled_out(item.service))
        self._reader = TermIndex([*documents, refused], {*self._vocabulary, *refused_words})
        self._index = TermIndex(documents, self._vocabulary)

    def segment(self, text: str, *, sure: bool = False) -> str | None:
        """The segment that the text clearly points to."""
        ranked = sorted(self.evidence(text).items(), key=lambda item: -item[1])
        if not ranked or ranked[0][1] < (_ONCE if sure else _ENOUGH):
            return None
        close = [name for name, score in ranked if score * _LEAD > ranked[0][1]]
        if len(close) > 1 and keys(text).isdisjoint(keys(_MENDING)) and not signals(text, *_FAULTS):
            # The shop that sells glasses also mends them, but nobody said that anything is broken.
            close = [name for name in close if name not in self._only_mends] or close
        if len(close) > 1 and any(map(_is_a_company, terms(text))):
            close = [name for name in close if name in self._for_companies] or close
        return close[0] if len(close) == 1 else None

    def only_segment(self, text: str) -> str | None:
        """With one segment, a bare "quero um orçamento" can mean nothing else. "Quero uma pizza" can."""
        asking = keys(_ASKING)
        subjects = {term.key for term in terms(text) if term.is_subject}
        is_bare = subjects <= asking and (signals(text, "deal") or not asking.isdisjoint(keys(text)))
        return self._segments[0] if len(self._segments) == 1 and is_bare else None

    def evidence(self, text: str) -> dict[str, float]:
        """A word that several segments use narrows the choice to them, and favours none."""
        scores: dict[str, float] = defaultdict(float)
        read = [t for t in self._index.read(text) if not t.is_facet and t.key not in self._ignored]
        wish = _WISH.search(plain(text))
        wanted = keys(wish[1]) if wish else frozenset()
        is_named = any(term.is_subject and term.key in self._own for term in read)
        for term in read:
            # What is wished for outweighs the story around it, and a segment's own word its relatives.
            weight = _WANTED if term.key in wanted else 1
            is_distant = is_named and not self._index.related(term.key) and not _tells_who(term)
            is_its_name = term.key in self._names
            weight *= _EVERYDAY if (_says_little(term) and not is_its_name) or is_distant else 1
            found = self._index.related(term.key, siblings=not self._index.exact(term.key))
            if own := {n: s for n, s in self._index.exact(term.key).items() if s >= _ONCE}:
                titled = {n: strength for n, strength in own.items() if term.key in self._titles[n]}
                if len(own) == len(self._segments) > 2 and len(titled) != 1:
                    continue
                found = titled or own
            best = max(found.values(), default=0)
            holders = [number for number, strength in found.items() if strength >= best * _AS_MUCH]
            if len(holders) < len(self._segments) or len(holders) == 1:
                for number in holders:
                    scores[self._segments[number]] += best * weight / len(holders)
        return scores

    def example(self, text: str, *, exact: bool = False) -> str | None:
        """The segment with an example that says nearly the same."""
        said, wording = keys(text) - self._ignored, plain(text)
        alike = {
            name
            for name, example, found in self._examples
            if example == wording or (not exact and len(found & said) > max(1, len(found | said) / 2))
        }
        return alike.pop() if len(alike) == 1 else None

    def repairer(self, text: str) -> str | None:
        """The segment that mends what the text says is broken."""
        evidence = self.evidence(text)
        ranked = sorted(self.repairs, key=lambda name: -evidence.get(name, 0))
        best, second, *_ = (*(evidence.get(name, 0) for name in ranked), 0, 0)
        return ranked[0] if len(ranked) == 1 or best > second * _LEAD else None

    def explanation(self, refusal: Refusal) -> Passage | None:
        written = (other for other in self._refusals if other.passage)
        return next(
            (
                other.passage
                for other in written
                if set(other.keys) <= {*keys(refusal.service), *refusal.keys}
            ),
            None,
        )

    def lists(self, text: str) -> str | None:
        """The segment, when the settings themselves name everything that the text asks about."""
        asked = [term for term in self._index.read(text) if term.is_subject or term.is_facet]
        named = list(dropwhile(lambda term: term.key in self._ignored, asked))
        return self.segment(text) if named and all(term.key in self._own for term in named) else None

    def does(self, text: str) -> str | None:
        """The segment that "vocês fazem X?" is about, when its settings name the verb or most of X."""
        # What it is for changes nothing: "tem quarto para o réveillon?" asks for a room.
        thing = _PURPOSE.sub("", plain(text))
        asked = [term for term in self._index.read(thing) if term.is_subject or term.is_facet]
        if not asked or any(term.is_facet for term in asked):
            return None
        known = [t for t in asked if t.key in self._own or not self._own.isdisjoint(kinds().get(t.key, ()))]
        named = [term for term in known if term.key in self._own]
        # Mending is offered for any make, and "carro reserva" is no car.
        mends = asked[0].key in keys(_MENDING) and asked[0] in named
        return self.segment(text) if mends or (named and len(known) * 3 >= len(asked) * 2) else None

    def names(self, key: str) -> bool:
        """Whether a segment's own settings use the word."""
        return key in self._own

    def mentions(self, key: str) -> bool:
        return bool(self._reader.exact(key))

    def is_new(self, text: str) -> bool:
        """Whether the text names something that no segment does."""
        return any(term.is_subject and term.key not in self._own | self._ignored for term in terms(text))

    def refusal(self, text: str, *, ordering: bool) -> Refusal | None:
        """The excluded service that the text names. Part of its name will do from someone `ordering`."""
        read = self._reader.read(_UNWANTED.sub(" ", plain(text)))
        said, subjects = {term.key for term in read}, {term.key for term in read if term.is_subject}
        foreign = subjects - self._offered
        for refusal in self._refusals:
            found, own = said.intersection(refusal.keys), set(refusal.keys) - self._offered
            if len(found) == len(refusal.keys) and (own or len(found) > 1):
                return refusal
            most = own <= said and len(found) * 2 >= len(refusal.keys)
            if ordering and own and (most or (refusal.keys[0] in own & said and foreign <= found)):
                return refusal
        return None

    def _document(self, name: str, segment: Segment) -> dict[str, float]:
        options = [text for field in segment.fields for text in field.options]
        counted = [spoken(field.name) for field in segment.fields if field.type == "number"]
        own = [spoken(name), segment.label or "", segment.description, *segment.examples]
        strengths = {term.key: _OPTION for term in self._terms(options)}
        # What several forms count, such as samples, is shared between them and so decides nothing.
        strengths |= {term.key: _ONCE for term in self._terms(counted)}
        uses = Counter(term.key for term in self._terms(own))
        return strengths | {key: min(_ONCE + (count - 1) * _AGAIN, _OFTEN) for key, count in uses.items()}

    def _terms(self, texts: Iterable[str]) -> list[Term]:
        found = [term for text in texts for term in terms_in(spelled_out(text)) if not term.is_facet]
        self._vocabulary.update(term.word for term in found)
        return found

    def _learn(self, passages: Sequence[Passage], documents: list[dict[str, float]]) -> None:
        """A passage whose heading points to one segment lends it the rest of its words."""
        found = [self.segment(f"{spoken(passage.package_id)} {passage.heading}") for passage in passages]
        agreed = set(filter(None, found))
        for passage, named in zip(passages, found, strict=True):
            # Something with a price belongs with its neighbours in the file.
            segment = named or (next(iter(agreed)) if len(agreed) == 1 and "R$" in passage.text else None)
            if segment is None:
                continue
            document = documents[self._segments.index(segment)]
            for text, strength in ((passage.heading, _LEARNT_HEADING), (passage.text, _LEARNT)):
                for term in self._terms([text]):
                    if term.is_subject and term.key not in self._own:
                        document[term.key] = max(strength, document.get(term.key, 0))


def _about(name: str, segment: Segment) -> frozenset[str]:
    return keys(f"{spoken(name)} {segment.label or ''} {segment.description}")


def _sole(title: str) -> frozenset[str]:
    return keys(title) if len(keys(title)) == 1 else frozenset()


def _is_a_company(term: Term) -> bool:
    return "empresa" in (term.key, *kinds().get(term.key, ()))


def _tells_who(term: Term) -> bool:
    return term.key in _CUSTOMERS or not _CUSTOMERS.isdisjoint(kinds().get(term.key, ()))


def _says_little(term: Term) -> bool:
    """An everyday word still tells segments apart when it says who the customer is, as "loja" does."""
    return term.key.isdigit() or (term.everyday and not _tells_who(term))


def _labels(instance: Instance) -> dict[str, str]:
    """What each segment is called on a button."""
    labels: dict[str, str] = {}
    for name, segment in instance.segments.items():
        short = segment.description if len(segment.description) <= 20 else ""
        label = segment.label or short or name.replace("_", " ").capitalize()
        labels[name] = label if label not in labels.values() else name
    return labels


def _tells_of_faults(segment: Segment, purposes: PurposeModel) -> bool:
    return any(purposes.chances(example)[Purpose.BROKEN] > 0.6 for example in segment.examples)


def _telling(text: str, in_use: frozenset[str] = frozenset()) -> tuple[str, ...]:
    """A vet that sells no puppies still talks about them, so "comprar um filhote" needs both its words."""
    found = [term for term in terms(text) if not term.is_facet]
    telling = tuple(term.key for term in found if not term.everyday)
    return tuple(term.key for term in found) if in_use.issuperset(telling) else telling


def _denied_in(passage: Passage) -> Iterable[Refusal]:
    """The items of a passage that opens with "Não fazemos A, B nem C"."""
    parts = sentences(passage.text)
    if not parts or not _DENIAL.match(plain(parts[0])):
        return
    for sentence in (part for part in parts if _DENIAL.match(plain(part))):
        listed = re.sub(r"(?i)^.*?n[aã]o \w+(?: com)? ", "", sentence)
        for item in _ITEMS.split(listed):
            if found := tuple(term.key for term in terms(item) if term.is_subject):
                yield Refusal(re.sub(r"^(?:como|para|nem) ", "", item.strip(" .")), found, passage)
