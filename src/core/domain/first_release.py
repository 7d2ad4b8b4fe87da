"""A session's memory as the first release wrote it, in its databases and its fixtures."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

_GONE = ("archive", "local_notes", "offered", "topic", "topic_field")


class _Notes(BaseModel):
    """What its local engine kept between two replies."""

    asked: str = ""
    options: dict[str, str] = {}  # From each label to its segment, which "Outro assunto" lacks.
    wish: str = ""
    field: str | None = None
    skipped: list[str] = []


def upgraded_memory(old: Mapping[str, Any], segment: str | None, *, in_form: bool) -> dict[str, Any]:
    """Migration 0004 calls this, so what it returns must not change. `segment` is its form's."""
    memory = {key: value for key, value in old.items() if key not in _GONE}
    notes = _Notes.model_validate(old.get("local_notes") or {})
    if notes.wish:
        memory["requests"] = [notes.wish[:300]]
    if old.get("topic") and old.get("topic_field"):
        memory |= {"form": {"topic": old["topic"]}, "awaiting": {"name": old["topic_field"]}}
    elif segment and "form" not in memory:
        memory["form"] = {"segment": segment, "passed": notes.skipped}
        if in_form:
            memory.setdefault("awaiting", {"name": notes.field or ""})
    if old.get("offered"):
        memory["awaiting"] = {"step": "person", "reason": old["offered"]}
    elif in_form and notes.asked == "subject":
        memory["awaiting"] = {"step": "change_subject", "said": notes.wish}
    elif notes.asked == "segment" and notes.options:
        options = [
            {"kind": "segment" if key else "person", "key": key, "label": label}
            for label, key in notes.options.items()
        ]
        memory["awaiting"] = {"options": options, "said": notes.wish}
    return memory
