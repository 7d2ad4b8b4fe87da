"""Compares a template of ours with the one that was approved."""

import re
from collections.abc import Collection

from core.ports import Finding

_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")


def variables_in(text: str) -> set[str]:
    return set(_VARIABLE.findall(text))


def compared(about: str, status: str, theirs: Collection[str], ours: Collection[str]) -> Finding:
    if status.lower() != "approved":
        message = f"{about} is {status.lower() or 'not submitted'}, so it cannot be sent"
        return Finding("error", message, "Wait for its approval, or name another one.")
    if set(theirs) != set(ours):
        wanted, given = (", ".join(sorted(names)) or "none" for names in (theirs, ours))
        fix = "List the same ones in 'variables', with 'named: true' if they have names."
        return Finding("error", f"{about} takes the variables {wanted}, and would be sent {given}", fix)
    return Finding("ok", f"{about} is approved")
