"""python -m scripts.weights: learns the reader's and the matcher's numbers from the corpus.

It prints each one's score on writers and businesses that the fit did not see, which also calibrates it.
"""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import DictVectorizer
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from core.domain.knowledge import Package
from core.knowledge.index import entries_of
from core.knowledge.passages import passages_of
from core.language import features, reader, weights
from core.language.acts import FILLER, QUESTIONS, SURE, Act, Setting
from core.language.headings import HeadingLikeness
from core.language.likeness import Likeness
from core.language.matching import Match, acts_of, subject_entry
from core.language.tokens import tokens
from scripts import corpus

Example = tuple[features.Features, str, str]  # With its label and its batch.
_COMMON_IN = 0.5  # Of the batches.
_NETWORKS = 3
_HELD_OUT = ("03", "09")  # For the scores and the calibration. The shipped fit then uses every batch.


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


def joins(messages: Sequence[corpus.Labelled], common: frozenset[str]) -> Iterator[Example]:
    """Real gaps are few, so each message also gives one, behind another of its setting."""
    chance, by_setting = Random(0), defaultdict(list)
    taught = [m for m in messages if m.setting is not Setting.OPENING and m.batch not in _HELD_OUT]
    for m in taught:
        by_setting[m.setting].append(m)
    for m in taught:
        before = chance.choice(by_setting[m.setting]).text.rstrip("?!. " * (chance.random() < 0.7))
        span, act = chance.choice(m.clauses)
        clause = m.text[m.said[span.start].start : m.said[span[-1]].end]
        link = chance.choice(["", "", ",", *[" e", " e", ", e"] * (act in (*QUESTIONS, Act.REQUEST))])
        said, at = tokens(f"{before}{link} {clause}"), len(tokens(before + link.removesuffix(" e")))
        if 0 < at < len(said) and not said[at].is_mark:
            yield features.of_gap(said, at, m.setting, common), reader.STARTS, m.batch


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
    names = np.array(vectorizer.feature_names_)
    rarity = np.log(len(examples) / np.array([seen[feature] for feature in vectorizer.feature_names_]))
    rarity = (1 + rarity) / (1 + rarity.mean())
    rows = vectorizer.transform(found for found, _, _ in examples)
    rows.data *= rarity[rows.indices]
    rows.indices, rows.indptr = rows.indices.astype(np.int32), rows.indptr.astype(np.int32)
    labels, right = np.unique([label for _, label, _ in examples], return_inverse=True)
    tested = np.array([batch in _HELD_OUT for _, _, batch in examples])

    slopes, bias = _separated(rows[~tested], right[~tested])
    scale = _calibrated(name, rows[tested] @ slopes + bias, right[tested])
    slopes, bias = _separated(rows, right)
    slopes = slopes * rarity[:, None] * scale
    step = np.abs(slopes).max() / 127
    rounded = np.round(slopes / step).astype(np.int8)
    kept = np.abs(rounded).max(axis=1) > 1
    parts = {"weights": rounded[kept], "step": np.float32(step), "bias": (bias * scale).astype(np.float32)}
    parts |= {"labels": _names(labels), "features": _names(names[kept])}
    return {f"{name}.{part}": value for part, value in parts.items()}


def _separated(rows: Any, right: Any) -> tuple[Any, Any]:
    model = LinearSVC(C=2, tol=0.1, dual=True, random_state=0).fit(rows, right)
    slopes, bias = model.coef_.T, model.intercept_
    return (np.hstack([-slopes, slopes]), np.hstack([-bias, bias])) if len(bias) == 1 else (slopes, bias)


def _calibrated(name: str, scores: Any, right: Any) -> float:
    """The factor that turns margins into chances."""
    each = np.arange(len(right))
    scale = minimize_scalar(
        lambda k: -log_softmax(k * scores, axis=1)[each, right].mean(), bounds=(0.5, 20)
    ).x
    sure, hit = (
        np.exp(log_softmax(scale * scores, axis=1)).max(axis=1) >= SURE,
        scores.argmax(axis=1) == right,
    )
    rare = right != np.bincount(right).argmax()
    print(
        f"{name}: {hit.mean():.1%} of {len(hit):,} right, {hit[rare].mean():.1%} besides the commonest label;"
    )
    print(f"  {sure.mean():.1%} sure, and {hit[sure].mean():.1%} of those right")
    return float(scale)


def pairs(shop: corpus.Shop, of_passages: bool) -> Iterator[tuple[Any, list[bool]]]:
    """For each message that bears on them: the measures of each candidate, and whether it is right."""
    if of_passages:
        passages = passages_of(Package("KNOWLEDGE", shop.knowledge))
        names, entries = [f"answer {p.heading}" for p in passages], entries_of(passages)
    else:
        names = list(shop.subjects)
        entries = [subject_entry(name.split()[0], shop.subjects[name]) for name in names]
    likeness = (HeadingLikeness if of_passages else Likeness)(entries)
    for right, text in shop.messages if entries else ():
        asks = all(label.startswith(("answer", "unanswered")) for label in right)
        if (asks or not of_passages) and (said := reader.read([text])):
            said = said.but(*FILLER) or said
            listed, rows = likeness.measure(said.text, acts_of(said))
            # A question or a complaint may well be about a segment, and its label does not say.
            silent = asks or (right == ["none"] and not said.of(Act.REQUEST))
            judged = [at for at, n in enumerate(listed) if not (silent and names[n].startswith("segment"))]
            if judged:
                yield rows[judged], [names[listed[at]] in right for at in judged]


def fit_network(name: str, shops: list[corpus.Shop]) -> dict[str, Any]:
    cases = [(n, *case) for n, shop in enumerate(shops) for case in pairs(shop, name == "passages")]
    outcomes: Counter[str] = Counter()
    network = _network([case for case in cases if case[0] % 4], 1)
    for _, rows, right in (case for case in cases if not case[0] % 4):
        match = Match(tuple(sorted(enumerate(network.chances(rows), 1), key=lambda pair: -pair[1])))
        if match.sure:
            outcomes["right" if right[match.sure - 1] else "wrong"] += 1
        elif any(right):
            outcomes["offered" if any(right[n - 1] for n in match.likely) else "missed"] += 1
        else:
            outcomes["rightly none"] += 1
    total = outcomes.total()
    print(
        f"{name}: of {total:,},", ", ".join(f"{n / total:.1%} {what}" for what, n in sorted(outcomes.items()))
    )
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
    for kind in (gaps, acts, roles):
        examples = [found for message in messages for found in kind(message, common)]
        arrays |= fit_linear(kind.__name__, examples + list(joins(messages, common) if kind is gaps else ()))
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
