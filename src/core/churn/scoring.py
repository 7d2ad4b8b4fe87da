"""Ranks a whole customer base by risk."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from core.churn.predictor import Predictor
from core.churn.profiles import ProfileReader
from core.churn.schema import Profile
from core.domain.errors import InvalidInput
from core.tables.cells import DecimalMark, name_key
from core.tables.reading import Problem, Row, Table, listed
from core.tables.writing import write_table

ADDED = ("probability", "risk_band", "factors", "action")
NOTICE, PROBLEM = "notice", "problem"
BATCH = 1000  # Rows; it bounds the memory that the trees and SHAP take.


@dataclass(frozen=True, slots=True)
class Scored:
    row: Row
    probability: float
    risk_band: str
    factors: str
    action: str


@dataclass(frozen=True)
class Ranking:
    table: Table
    scored: list[Scored]  # Riskiest first.
    refused: list[tuple[Row, list[Problem]]]
    used_shap: bool
    notice: str | None

    @property
    def problems(self) -> list[Problem]:
        return [problem for _, problems in self.refused for problem in problems]

    @property
    def bands(self) -> Counter[str]:
        return Counter(entry.risk_band for entry in self.scored)


def rank(
    table: Table,
    predictor: Predictor,
    *,
    decimal: DecimalMark | None = None,
    on_rows: Callable[[int], object] = lambda count: None,
) -> Ranking:
    features = predictor.model.profile.features
    numeric = {feature.name for feature in features if feature.kind == "number"}
    reader = ProfileReader(table, (f.name for f in features), numeric, predictor.validate_customer, decimal)
    # A blank cell is one customer's gap; a missing column would quietly skew everyone.
    reader.require(feature.name for feature in features if feature.used)
    scored: list[Scored] = []
    refused: list[tuple[Row, list[Problem]]] = []
    used_shap = True
    for start in range(0, len(table.rows), BATCH):
        batch = table.rows[start : start + BATCH]
        valid: list[tuple[Row, Profile]] = []
        for row in batch:
            if isinstance(profile := reader.read(row), list):
                refused.append((row, profile))
            else:
                valid.append((row, profile))
        results = predictor.predict_valid([profile for _, profile in valid]) if valid else []
        for (row, _), result in zip(valid, results, strict=True):
            factors = " | ".join(factor["text"] for factor in result["factors"])
            scored.append(Scored(row, result["probability"], result["risk_band"], factors, result["action"]))
            used_shap &= result["explained_by"] == "shap"
        on_rows(len(batch))
    scored.sort(key=lambda entry: -entry.probability)
    ranking = Ranking(table, scored, refused, used_shap, predictor.model.notice)
    if not scored:
        raise InvalidInput(f"{table.path}: no row could be scored\n{listed(ranking.problems)}")
    return ranking


def write_ranking(ranking: Ranking, path: Path) -> list[str]:
    """Every row and column of the input is kept. Returns the columns renamed to make room for ours."""
    table = ranking.table
    # On every row, since rows get sorted, filtered and pasted elsewhere.
    notice = {NOTICE: ranking.notice} if ranking.notice else {}
    added = [*ADDED, *notice, *([PROBLEM] if ranking.refused else [])]
    taken = {name_key(name) for name in (*table.columns, *added)}
    columns = []
    for name in table.columns:
        if name_key(name) in map(name_key, added):
            while name_key(name) in taken:
                name = f"previous_{name}"
        columns.append(name)

    def lines() -> Iterator[tuple[object, ...]]:
        no_problem = ("",) if ranking.refused else ()
        for entry in ranking.scored:
            yield (
                *entry.row.cells,
                entry.probability,
                entry.risk_band,
                entry.factors,
                entry.action,
                *notice.values(),
                *no_problem,
            )
        for row, problems in ranking.refused:
            causes = [*map(str, problems), *(f"extra cell: {cell}" for cell in row.surplus if cell)]
            yield (*row.cells, *("",) * (len(added) - 1), " | ".join(causes))

    write_table(path, [*columns, *added], lines(), delimiter=table.delimiter or ",")
    return [name for name in columns if name not in table.columns]
