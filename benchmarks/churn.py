"""Speed and memory of churn prediction: python benchmarks/churn.py TELCO.csv. Exits 1 on a missed target."""

import argparse
import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path

from core.churn.predictor import load_predictor
from core.churn.schema import Profile, input_value

# SHAP is loaded before the clock starts, or its fixed seconds would flatter the ratio.
SCORE = """
import sys, time, shap
from core.cli.churn import app
started = time.perf_counter()
app(["score", sys.argv[1], "--out", sys.argv[2]], standalone_mode=False)
print(time.perf_counter() - started)
"""


def score(source: Path, size: int, folder: Path) -> tuple[float, float]:
    """Seconds and peak megabytes of the command, in a process of its own."""
    with source.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    with (folder / "base.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [header, *([f"C{n}", *row[1:]] for n, row in enumerate(islice(cycle(rows), size)))]
        )
    command = [sys.executable, "-c", SCORE, str(folder / "base.csv"), str(folder / "ranked.csv")]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        output = child.stdout.read() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
    if status or f"Scored {size:,} " not in output:
        sys.exit(f"scoring failed:\n{output}")
    return float(output.split()[-1]), usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def median_ms(predict: Callable[[Profile], object], profiles: Sequence[Profile]) -> float:
    predict(profiles[0])
    times = []
    for profile in profiles:
        started = time.perf_counter()
        predict(profile)
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def single(source: Path) -> tuple[float, float, float]:
    """Ours; a Pipeline on a pandas row with SHAP factors; and that Pipeline's probability alone."""
    import pandas as pd
    import shap

    from core.churn.dataset import build_dataset
    from core.churn.dictionary import read_dictionary
    from core.churn.model_file import BUNDLED
    from core.churn.training import build_pipeline
    from core.tables.reading import read_table

    dictionary = read_dictionary(BUNDLED.with_suffix(".yaml"))
    data = build_dataset(read_table(source, expected=["Churn"]), "Churn", dictionary=dictionary)

    def frame(*profiles: Profile) -> pd.DataFrame:
        return pd.DataFrame(
            [{f.name: input_value(f, profile) for f in data.schema.used} for profile in profiles]
        )

    pipeline = build_pipeline(data.schema).fit(frame(*data.profiles), data.left)
    explainer = shap.TreeExplainer(pipeline["classify"])

    def with_factors(profile: Profile) -> object:
        inputs = pipeline["prepare"].transform(frame(profile))  # Once for both, as a careful author would.
        return pipeline["classify"].predict_proba(inputs), explainer.shap_values(
            inputs, check_additivity=False
        )

    predictor, sample = load_predictor("telco", Path(), {}), data.profiles[:300]
    if predictor.predict_churn(sample[0])["explained_by"] != "shap":
        sys.exit("SHAP did not load, so the comparison would be unfair")
    return (
        median_ms(predictor.predict_churn, sample),
        median_ms(with_factors, sample),
        median_ms(lambda profile: pipeline.predict_proba(frame(profile)), sample),
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("telco", type=Path, help="Telco-Customer-Churn.csv; see data/DATA_CARD.md")
    source = parser.parse_args().telco
    with tempfile.TemporaryDirectory() as folder:
        runs = [[score(source, size, Path(folder)) for size in (7_000, 70_000)] for _ in range(3)]
    small, large = (statistics.median(run[at][0] for run in runs) for at in (0, 1))
    peak = max(run[1][1] for run in runs)
    ours, usual, bare = single(source)
    print(f"predict_churn, with factors: {ours:.2f} ms")
    print(f"Pipeline and a pandas row, with factors: {usual:.2f} ms, {usual / ours:.1f} times (target 10)")
    print(f"Pipeline and a pandas row, probability only: {bare:.2f} ms")
    print(f"score: 7,000 rows {small:.1f} s, 70,000 {large:.1f} s, {large / small:.1f} times (limit 12)")
    print(f"score: peak memory {peak:.0f} MB (limit 1000)")
    return 0 if usual / ours >= 10 and large / small <= 12 and peak < 1000 else 1


if __name__ == "__main__":
    sys.exit(main())
