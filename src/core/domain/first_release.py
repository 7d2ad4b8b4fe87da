"""A session's memory as the first release wrote it, in its databases and its fixtures."""

from collections.abc import Mapping
from typing import Any

_GONE = ("archive", "local_notes", "offered", "topic", "topic_field")


def upgraded_memory(old: Mapping[str, Any], segment: str | None, *, in_form: bool) -> dict[str, Any]:
    """Migration 0004 calls this, so what it returns must not change. `segment` is its form's."""
    memory = {key: value for key, value in old.items() if key not in _GONE}
    notes = old.get("local_notes") or {}
    if notes.get("wish"):
        memory["requests"] = [notes["wish"][:300]]
    if old.get("topic") and old.get("topic_field"):
        memory |= {"form": {"topic": old["topic"]}, "awaiting": {"name": old["topic_field"]}}
    elif segment and "form" not in memory:
        memory["form"] = {"segment": segment, "passed": notes.get("skipped") or []}
        if in_form:
            memory["awaiting"] = {"name": notes.get("field") or ""}
    if old.get("offered"):
        memory["awaiting"] = {"step": "person", "reason": old["offered"]}
    elif in_form and notes.get("asked") == "subject":
        memory["awaiting"] = {"step": "change_subject", "said": notes.get("wish") or ""}
    elif notes.get("asked") == "segment" and (offered := notes.get("options")):
        options = [{"kind": "segment", "key": key, "label": label} for label, key in offered.items()]
        memory["awaiting"] = {"options": options}
    return memory
