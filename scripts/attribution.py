"""python -m scripts.attribution: fits the weights that tie a reply's figure to its source."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from benchmarks.quality.measure import DATA
from benchmarks.quality.replies import Case, cases
from core.application.turn.evidence import evidence_of
from core.guardrails.attribution import ATTRIBUTED, WEIGHTS, Candidates, Mask, Vector, rivals
from core.guardrails.grounding import Evidence
from core.guardrails.markup import to_whatsapp
from core.guardrails.naming import Names
from core.guardrails.nearness import MATCHES, MISSES, said_around
from core.guardrails.sources import current
from core.guardrails.statements import stated

CORPUS = DATA / "replies" / "development"
_FEATURE_CODE = ("attribution", "naming", "nearness", "sources", "statements")
_PENALTY = 0.3
_NEAR = 3
Example = tuple[Candidates, Mask]


def digest() -> str:
    files = [*sorted(CORPUS.rglob("*.*")), *(WEIGHTS.with_name(f"{name}.py") for name in _FEATURE_CODE)]
    return sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]


def true_replies(case: Case) -> Iterator[tuple[str, Evidence]]:
    evidence = evidence_of(case.view, case.skills)
    if case.label == "correct":
        yield case.reply, evidence
    for turn, reply in enumerate(evidence.ours):
        yield reply, evidence._replace(customer=evidence.customer[: turn + 2], ours=evidence.ours[:turn])


def examples(every: Iterable[Case]) -> Iterator[Example]:
    """In a true reply, a figure's source is one of the entries that hold it. A total has none."""
    for reply, evidence in (pair for case in every for pair in true_replies(case)):
        read, known = stated(to_whatsapp(reply)), current(evidence.trusted)
        for statement in read.statements:
            entries = rivals(statement.figure, known)
            if entries and entries[0].kind in ATTRIBUTED:
                said = said_around(statement, read, evidence.conversation)
                yield (
                    Candidates(statement, read, said, entries, Names().union(*evidence.conversation[1:2])),
                    np.array([e.holds(statement.figure) for e in entries]),
                )


def fit_ranking(data: list[Example]) -> Vector:
    """A conditional logit."""
    rows, right = np.vstack([found.rows for found, _ in data]), np.concatenate([right for _, right in data])
    sizes = [len(right) for _, right in data]
    starts, owner = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(data)), sizes)

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = rows @ weights
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[owner])
        odds /= np.add.reduceat(odds, starts)[owner]
        chance = np.add.reduceat(odds * right, starts)
        # A total that happens to equal another price is noise, which a floor keeps from pulling the weights.
        floored = chance + 2e-3
        slope = (odds * chance[owner] - odds * right) / floored[owner]
        return -np.log(floored).sum() + _PENALTY * weights @ weights / 2, slope @ rows + _PENALTY * weights

    return minimize(loss, np.ones(rows.shape[1]), jac=True, bounds=[(0, None)] * rows.shape[1]).x


def fit_doubt(data: list[Example], ranking: Vector) -> Vector:
    """Each true figure, against the same words with a near entry's figure and with any other's."""
    random, rows, labels, counts = np.random.default_rng(0), [], [], []
    for found, right in data:
        scores, amounts = found.rows @ ranking, np.array([entry.amount for entry in found.entries])
        is_sourced = bool(right[scores.argmax()] or (right.any() and not any(found.signs[:3])))
        others = np.flatnonzero(~right)[np.argsort(-scores[~right], kind="stable")]
        wrong = [*others[: _NEAR * is_sourced], *random.choice(others, 2)] if len(others) else []
        rows += [found.comparison(right, ranking)] if is_sourced else []
        rows += [found.comparison(amounts == amounts[at], ranking) for at in wrong]
        labels += [False] * is_sourced + [True] * len(wrong)
        counts += [1.0] * is_sourced + [1 / (_NEAR + 2)] * len(wrong)
    return LogisticRegression(C=0.5, fit_intercept=False, max_iter=500).fit(rows, labels, counts).coef_[0]


def fit(data: list[Example]) -> tuple[Vector, Vector]:
    ranking = fit_ranking([(found, right) for found, right in data if right.any()])
    return ranking, fit_doubt(data, ranking)


def main() -> None:
    ranking, doubt = (weights.round(3).tolist() for weights in fit(list(examples(cases(CORPUS)))))
    fitted = {
        "fitted_on": digest(),
        "ranking": dict(zip(MATCHES + MISSES, ranking, strict=True)),
        "doubt": doubt,
    }
    WEIGHTS.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
