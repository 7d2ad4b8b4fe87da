"""The rows of the quality report, and the labelled text behind them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Measure:
    """`value`, `target` and `baseline` are ready to display."""

    name: str
    value: str
    target: str
    met: bool
    baseline: str | None = None
    detail: str = ""


@dataclass(frozen=True)
class Target:
    """Bounds on a percentage."""

    least: float = 0
    most: float = 100

    def __str__(self) -> str:
        return f"at least {self.least:g}%" if self.least else f"at most {self.most:g}%"


def rate(name: str, hits: Sequence[bool], target: Target, baseline: Sequence[bool] = ()) -> Measure:
    percent = 100 * sum(hits) / len(hits)
    return Measure(
        name,
        f"{percent:.1f}%",
        str(target),
        target.least <= percent <= target.most,
        f"{sum(baseline) / len(baseline):.1%}" if baseline else None,
        f"{sum(hits)} of {len(hits)}",
    )


def labelled(name: str) -> dict[str, list[str]]:
    """Reads a data file of one text a line, under `[label]` headings."""
    texts: dict[str, list[str]] = {}
    section: list[str] = []
    for line in (DATA / name).read_text(encoding="utf-8").splitlines():
        if line.startswith("[") and line.endswith("]"):
            section = texts.setdefault(line[1:-1], [])
        elif line:
            section.append(line)
    return texts
