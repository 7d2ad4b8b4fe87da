"""The training report: one HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined
from sklearn.metrics import roc_curve

from core.churn.forest import Floats
from core.churn.metrics import Outcomes, calibration, deciles, group
from core.churn.predictor import risk_band
from core.churn.training import FOLDS, Training
from core.tables import brazilian
from core.tables.writing import replacing

PLOT = 240  # The side of a chart's plotting area, in SVG units.


def write_report(training: Training, path: Path) -> None:
    model, chances, left = training.model, training.chances, np.array(training.data.left)
    bands = np.array([risk_band(chance, model.threshold, model.high_from) for chance in chances])
    templates = Environment(loader=PackageLoader("core.churn"), autoescape=True, undefined=StrictUndefined)
    templates.filters.update(number=brazilian.number, percent=_percent, points=_points)
    both = {"baseline": training.baseline, "model": chances}
    page = templates.get_template("report.html").render(
        data=training.data,
        model=model,
        notes=training.notes,
        folds=FOLDS,
        plot=PLOT,
        roc={name: _roc(left, found) for name, found in both.items()},
        calibration={
            name: [(part.predicted, part.observed) for part in calibration(left, found)]
            for name, found in both.items()
        },
        lift=[part.observed / left.mean() for part in deciles(left, chances)],
        bands={
            band: group(left[bands == band], chances[bands == band]) for band in ("alto", "medio", "baixo")
        },
        features=sorted(model.profile.used, key=lambda feature: -model.importance[feature.name]),
    )
    with replacing(path, private=False) as draft:
        draft.write_text(page, encoding="utf-8")


def _roc(left: Outcomes, chances: Floats) -> list[tuple[float, float]]:
    false_alarms, caught, _ = roc_curve(left, chances)
    kept = np.unique(np.linspace(0, len(caught) - 1, 200).astype(int))
    return list(zip(false_alarms[kept], caught[kept], strict=True))


def _points(pairs: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x * PLOT:.1f},{(1 - y) * PLOT:.1f}" for x, y in pairs)


def _percent(share: float, decimals: int = 1) -> str:
    return brazilian.percent(share, decimals)
