"""python -m scripts.weights: learns the reader's and the matcher's numbers from the corpus.

It prints each one's score on writers and businesses that the fit did not see, which also calibrates it.
"""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.model_selection import GroupKFold
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from core.domain.knowledge import Package
from core.knowledge.index import passage_entry
from core.knowledge.passages import passages_of
from core.language import features, reader, weights
from core.language.acts import FILLER, Setting
from core.language.likeness import Likeness
from core.language.matching import Match, acts_of, subject_entry
from scripts import corpus

Example = tuple[features.Features, str, str]  # With its label and its batch.
_COMMON_IN = 0.5  # Of the batches.
_NETWORKS = 4


def common_words(messages: Sequence[corpus.Labelled]) -> frozenset[str]:
    batches = defaultdict(set)
    for message in messages:
        for token, role in zip(message.said, message.roles, strict=True):
            if role == reader.NOTHING:
                batches[token.word].add(message.batch)
    least = _COMMON_IN * len({message.batch for message in messages})
    return frozenset(word for word, found in batches.items() if len(found) >= least)


def gaps(m: corpus.Labelled, common: frozenset[str]) -> Iterator[Example]:
    starts = {span.start for span, _ in m.clauses}
    for at in range(1, len(m.said)) if m.setting is not Setting.OPENING else ():
        if not m.said[at].is_mark:
            label = reader.STARTS if at in starts else reader.NOTHING
            yield features.of_gap(m.said, at, m.setting, common), label, m.batch


def acts(m: corpus.Labelled, common: frozenset[str]) -> Iterator[Example]:
    for span, act in m.clauses if m.setting is not Setting.OPENING else ():
        yield features.of_clause(m.said, span, m.setting, m.question, common), act.value, m.batch


def roles(m: corpus.Labelled, common: frozenset[str]) -> Iterator[Example]:
    whole = [(range(len(m.said)), Setting.OPENING)]
    for span, act in whole if m.setting is Setting.OPENING else m.clauses:
        for at in span:
            yield features.of_word(m.said, at, span, act.value, m.question, common), m.roles[at], m.batch


def fit_linear(name: str, examples: list[Example]) -> dict[str, Any]:
    seen = Counter(feature for found, _, _ in examples for feature in found)
    vectorizer = DictVectorizer(dtype=np.float32).fit([{f: 1 for f, count in seen.items() if count > 1}])
    rows = vectorizer.transform(found for found, _, _ in examples)
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    labels, right = np.unique([label for _, label, _ in examples], return_inverse=True)

    def fitted(among: Any) -> tuple[Any, Any]:
        model = LinearSVC(C=0.6, tol=0.02, dual=True, random_state=0).fit(rows[among], right[among])
        slopes, bias = model.coef_.T, model.intercept_
        return (
            (np.hstack([-slopes, slopes]), np.hstack([-bias, bias])) if len(labels) == 2 else (slopes, bias)
        )

    unseen = np.zeros((len(examples), len(labels)))
    for taught, tested in GroupKFold(3).split(rows, groups=[batch for _, _, batch in examples]):
        slopes, bias = fitted(taught)
        unseen[tested] = rows[tested] @ slopes + bias
    each = np.arange(len(examples))
    scale = minimize_scalar(
        lambda k: -log_softmax(k * unseen, axis=1)[each, right].mean(), bounds=(0.5, 20)
    ).x
    sure, hit = np.exp(log_softmax(scale * unseen, axis=1)).max(axis=1) >= 0.8, unseen.argmax(axis=1) == right
    print(
        f"{name}: {hit.mean():.1%} of {len(hit):,} right; {sure.mean():.1%} sure, "
        f"{hit[sure].mean():.1%} of those right"
    )
    slopes, bias = fitted(each)
    step = np.abs(slopes).max() * scale / 127
    rounded = np.round(slopes * scale / step).astype(np.int8)
    kept = np.abs(rounded).max(axis=1) > 1
    parts = {"weights": rounded[kept], "step": np.float32(step), "bias": (bias * scale).astype(np.float32)}
    parts |= {"labels": _names(labels), "features": _names(np.array(vectorizer.feature_names_)[kept])}
    return {f"{name}.{part}": value for part, value in parts.items()}


def pairs(shop: corpus.Shop, of_passages: bool) -> Iterator[tuple[Any, list[bool]]]:
    """For each message that bears on them: the measures of each candidate, and whether it is right."""
    if of_passages:
        passages = passages_of(Package("KNOWLEDGE", shop.knowledge))
        names, entries = [f"answer {p.heading}" for p in passages], [passage_entry(p) for p in passages]
    else:
        names = list(shop.subjects)
        entries = [subject_entry(name.split()[0], shop.subjects[name]) for name in names]
    likeness = Likeness(entries)
    for right, text in shop.messages if entries else ():
        asks = all(label.startswith(("answer", "unanswered")) for label in right)
        if (said := reader.read([text])) and (asks or not of_passages):
            said = said.but(*FILLER) or said
            listed, rows = likeness.measure(said.text, acts_of(said))
            # A question may well be about a segment, and its label does not say.
            judged = [at for at, n in enumerate(listed) if not (asks and names[n].startswith("segment"))]
            if judged:
                yield rows[judged], [names[listed[at]] in right for at in judged]


def fit_network(name: str, shops: list[corpus.Shop]) -> dict[str, Any]:
    cases = [(n, *case) for n, shop in enumerate(shops) for case in pairs(shop, name == "passages")]
    outcomes: Counter[str] = Counter()
    for fold in range(3):
        network = _network([case for case in cases if case[0] % 3 != fold], 1)
        for _, rows, right in (case for case in cases if case[0] % 3 == fold):
            match = Match(tuple(sorted(enumerate(network.chances(rows), 1), key=lambda pair: -pair[1])))
            if match.sure:
                outcomes["right" if right[match.sure - 1] else "wrong"] += 1
            elif any(right):
                outcomes["offered" if any(right[n - 1] for n in match.likely) else "missed"] += 1
            else:
                outcomes["rightly none"] += 1
    print(f"{name}: of {len(cases):,},", ", ".join(f"{n / len(cases):.1%} {k}" for k, n in outcomes.items()))
    return {f"{name}.{part}": value for part, value in vars(_network(cases, _NETWORKS)).items()}


def _network(cases: list[Any], count: int) -> weights.Network:
    """Several small ones side by side, whose mean is steadier than any of them."""
    rows, right = np.vstack([case[1] for case in cases]), np.hstack([case[2] for case in cases])
    options = {"alpha": 0.1, "batch_size": 512, "learning_rate_init": 0.01, "max_iter": 40}
    nets = [MLPClassifier((24,), random_state=seed, **options).fit(rows, right) for seed in range(count)]
    return weights.Network(
        np.hstack([net.coefs_[0] for net in nets]),
        np.hstack([net.intercepts_[0] for net in nets]),
        np.vstack([net.coefs_[1] for net in nets]) / count,
        np.mean([net.intercepts_[1] for net in nets], axis=0),
    )


def _names(names: Any) -> Any:
    return np.frombuffer("\n".join(names).encode(), np.uint8)


def _save(arrays: dict[str, Any]) -> None:
    np.savez_compressed(weights.FILE, **arrays)
    weights.stored.cache_clear()


def fit_readers() -> dict[str, Any]:
    messages = list(corpus.messages())
    common = common_words(messages)
    arrays = {"common": _names(sorted(common))}
    for examples in (gaps, acts, roles):
        arrays |= fit_linear(examples.__name__, [found for m in messages for found in examples(m, common)])
    return arrays


def fit_matchers(arrays: dict[str, Any]) -> None:
    """They measure what the readers make of a message, so those are saved first."""
    _save(arrays)
    warnings.simplefilter("ignore", ConvergenceWarning)
    shops = list(corpus.shops())
    arrays |= fit_network("subjects", shops) | fit_network("passages", shops)
    _save(arrays | {"digest": _names([corpus.digest()])})


if __name__ == "__main__":
    fit_matchers(fit_readers())
