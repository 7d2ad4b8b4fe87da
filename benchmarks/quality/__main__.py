"""python -m benchmarks.quality [DIR]: scores the guard, the checks and the ranking, and exits 1 on a miss."""

import argparse
import os
import sys
from pathlib import Path

from benchmarks.quality import grounding, guard, passages, replies


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.quality", description=__doc__)
    holds = "holds pt-br/b2w-reviews.csv, pt-br/faquad-questions.txt and faq/espaco-empresa.json"
    parser.add_argument("data", nargs="?", type=Path, default=os.environ.get("BALCAO_TEST_DATA"), help=holds)
    data = parser.parse_args().data
    rows = [*guard.measure(data), *replies.measure(), *grounding.measure(data), *passages.measure(data)]
    print("| Measure | Result | Sample | Target | Baseline |\n|---|---|---|---|---|")
    for row in rows:
        value = row.value if row.met else f"**{row.value}, missed**"
        print(f"| {row.name} | {value} | {row.detail} | {row.target} | {row.baseline or ''} |")
    if data is None:
        print(
            "Not measured without DIR: the guard on real text, and the ranking of passages.", file=sys.stderr
        )
    sys.exit(0 if all(row.met for row in rows) else 1)


if __name__ == "__main__":
    main()
