"""The table that the command prints, in Markdown."""

from dataclasses import dataclass

HEADING = "| Measure | Database | Measured | Target | Result | Detail |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    unit: str  # Empty for a ratio.
    limit: float
    detail: str
    also_holds: bool = True  # What the target asks beyond the number.

    @property
    def met(self) -> bool:
        return self.also_holds and (self.value < self.limit if self.unit else self.value <= self.limit)

    def row(self, database: str) -> str:
        if self.unit:
            value, target = f"{self.value:.0f} {self.unit}", f"under {self.limit:g} {self.unit}"
        else:
            value, target = f"{self.value:.2f}", f"at most {self.limit:g}"
        cells = (self.measure, database, value, target, "met" if self.met else "**missed**", self.detail)
        return f"| {' | '.join(cells)} |"
