"""One row of the quality report."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Measure:
    """`value`, `target` and `baseline` are ready to display."""

    name: str
    value: str
    target: str
    met: bool
    baseline: str | None = None
    detail: str = ""
