"""The geometry of the charts, in percentages, so that an SVG fills any width and its text keeps its size."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeAlias

Heading: TypeAlias = tuple[str, str, str]  # A column's label, its title and its link, if it has one.

_MOST_LABELS = 7  # What fits across a phone.
_FILL = 0.72  # Of its slot, that a column takes.


@dataclass(frozen=True)
class Block:
    tone: str
    y: float
    height: float


@dataclass(frozen=True)
class Column:
    x: float
    width: float
    label: str
    title: str
    link: str
    blocks: list[Block]

    @property
    def middle(self) -> float:
        return round(self.x + self.width / 2, 2)


@dataclass(frozen=True)
class Columns:
    top: float
    columns: list[Column]

    def y(self, value: float) -> float:
        return round(100 - 100 * value / self.top, 2)


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    share: float  # Of all the bars together.
    width: float
    tone: str
    link: str


def stacked(
    headings: Sequence[Heading], stacks: Sequence[Mapping[str, float]], top: float | None = None
) -> Columns:
    """Each stack maps a tone to its value, from the bottom up."""
    top = top or round_top(max(sum(stack.values()) for stack in stacks))
    slot, every = 100 / len(stacks), ceil(len(stacks) / _MOST_LABELS)
    columns = []
    for number, ((label, title, link), stack) in enumerate(zip(headings, stacks, strict=True)):
        blocks, y = [], 100.0
        for tone, value in stack.items():
            height = 100 * value / top
            y -= height
            if value:
                blocks.append(Block(tone, round(y, 2), round(height, 2)))
        x, shown = slot * (number + (1 - _FILL) / 2), label if number % every == 0 else ""
        columns.append(Column(round(x, 2), round(slot * _FILL, 2), shown, title, link, blocks))
    return Columns(top, columns)


def round_top(highest: float) -> int:
    """The lowest round number that is high enough, and whose half is whole."""
    scale = 1
    while True:
        for step in (2, 4, 6, 8, 10):
            if step * scale >= highest:
                return step * scale
        scale *= 10


def bars(counts: Sequence[tuple[str, int, str, str]]) -> list[Bar]:
    """Of a label, a count, a link and a tone."""
    sizes = [count for _, count, _, _ in counts]
    total, longest = sum(sizes), max(sizes, default=0)
    return [
        Bar(label, count, count / total, round(100 * count / longest, 2), tone, link)
        for label, count, link, tone in counts
        if total
    ]
