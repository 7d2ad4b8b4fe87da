"""Live settings against instance.yaml: whichever changed a value later has it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from core.application.business.current import Installed, digest
from core.domain.instance import Instance

# Settled entry by entry, so that a holiday added to the file does not undo the console's other days.
_BY_ENTRY = ("special_days", "teams", "canned_replies")
_WHOLE = ""


@dataclass
class Settled:
    overrides: dict[str, Any] = field(default_factory=dict)
    origins: dict[str, Any] = field(default_factory=dict)
    replaced: dict[str, Any] = field(default_factory=dict)  # The live values that gave way to the file.


def origin_of(key: str, file: Instance, at: datetime) -> dict[str, Any]:
    """Digests only, since the file's value may hold an expanded secret."""
    parts = _parts(key, _value(file, key))
    return {"at": at.isoformat(), "file": {name: _digest(part) for name, part in parts.items()}}


def settle(
    installed: Installed, overrides: Mapping[str, Any], origins: Mapping[str, Any], now: datetime
) -> Settled:
    settled, file = Settled(), installed.instance
    for key, value in overrides.items():
        # The first release kept no origin, so its values count as set just now.
        origin = origins.get(key) or origin_of(key, file, now)
        set_at, on_file = datetime.fromisoformat(origin["at"]), _value(file, key)
        merged = _merged(key, value, on_file, origin["file"], installed.saved_at.settings >= set_at)
        if key == "pilot_numbers" and not merged and overrides.get("answer") == "pilot":
            merged = value
        if merged != value:
            settled.replaced[key] = value
        if merged == value or merged != on_file:
            settled.overrides[key], settled.origins[key] = merged, origin_of(key, file, set_at)
    return settled


def in_force(file: Instance, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """A pilot has the file's numbers if the console's list is empty, and with neither it answers nobody."""
    if overrides.get("answer", file.answer) != "pilot" or overrides.get("pilot_numbers"):
        return dict(overrides)
    rest = {key: value for key, value in overrides.items() if key != "pilot_numbers"}
    return rest if file.pilot_numbers else rest | {"answer": "nobody"}


def unlike_the_file(file: Instance, overrides: Mapping[str, Any]) -> list[str]:
    return [key for key, value in overrides.items() if value != _value(file, key)]


def _merged(key: str, live: Any, on_file: Any, before: Mapping[str, str], file_is_later: bool) -> Any:
    ours, theirs = _parts(key, live), _parts(key, on_file)
    for name in {**before, **theirs}:
        file_changed = _digest(theirs.get(name)) != before.get(name)
        if file_changed and (file_is_later or _digest(ours.get(name)) == before.get(name)):
            ours[name] = theirs.get(name)
    if key in _BY_ENTRY:
        return {name: part for name, part in ours.items() if part is not None}
    return ours[_WHOLE]


def _value(instance: Instance, key: str) -> Any:
    return instance.model_dump(mode="json", include={key})[key]


def _parts(key: str, value: Any) -> dict[str, Any]:
    return dict(value) if key in _BY_ENTRY else {_WHOLE: value}


def _digest(part: Any) -> str | None:
    if isinstance(part, dict):
        # So that an optional key which a later release adds to a team is no change.
        part = {name: value for name, value in part.items() if value not in (None, False)}
    return None if part is None else digest(json.dumps(part, sort_keys=True))
