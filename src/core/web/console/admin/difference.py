"""What changed between two versions of a text, line by line."""

from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import Levenshtein

_CONTEXT = 2


@dataclass(frozen=True)
class Line:
    kind: Literal["same", "removed", "added", "gap"]
    text: str = ""


def difference(old: str, new: str) -> list[Line]:
    """difflib's time grows with the square of a price list in which many lines change."""
    before, after = old.splitlines(), new.splitlines()
    numbers = {text: number for number, text in enumerate({*before, *after})}
    steps = Levenshtein.opcodes(*([numbers[text] for text in side] for side in (before, after))).as_list()
    lines: list[Line] = []
    for at, (operation, start, end, new_start, new_end) in enumerate(steps):
        if operation == "equal":
            lines += _context(before[start:end], follows=at > 0, precedes=at < len(steps) - 1)
        else:
            lines += [Line("removed", text) for text in before[start:end]]
            lines += [Line("added", text) for text in after[new_start:new_end]]
    return lines


def _context(texts: list[str], *, follows: bool, precedes: bool) -> list[Line]:
    """Of the lines that stayed, those beside a change."""
    same = [Line("same", text) for text in texts]
    if not (follows and precedes):
        return same[:_CONTEXT] if follows else same[-_CONTEXT:] if precedes else []
    return same if len(same) <= 2 * _CONTEXT else [*same[:_CONTEXT], Line("gap"), *same[-_CONTEXT:]]
