"""What changed between two versions of a text, line by line."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

_CONTEXT = 2


@dataclass(frozen=True)
class Line:
    kind: Literal["same", "removed", "added", "gap"]
    text: str = ""


def difference(old: str, new: str) -> list[Line]:
    before, after = old.splitlines(), new.splitlines()
    lines: list[Line] = []
    for group in SequenceMatcher(None, before, after).get_grouped_opcodes(_CONTEXT):
        lines += [Line("gap")] if lines else []
        for operation, start, end, new_start, new_end in group:
            if operation == "equal":
                lines += [Line("same", text) for text in before[start:end]]
            else:
                lines += [Line("removed", text) for text in before[start:end]]
                lines += [Line("added", text) for text in after[new_start:new_end]]
    return lines
