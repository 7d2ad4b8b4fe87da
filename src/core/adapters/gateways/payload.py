"""JSON from outside, in which any part may be missing or of the wrong type."""

import json
from collections.abc import Iterator
from datetime import UTC, datetime

MAX_ID = 256


class Node:
    """A place in a JSON document. Reading what is not there gives an empty value, never an error."""

    __slots__ = ("value",)

    def __init__(self, value: object = None) -> None:
        self.value = value

    @classmethod
    def load(cls, body: bytes | str) -> "Node":
        text = body if isinstance(body, str) else body.decode(errors="replace")
        try:
            return cls(json.loads(text, strict=False))
        except (ValueError, RecursionError):
            return cls()

    def __getitem__(self, key: str) -> "Node":
        return Node(self.value.get(key) if isinstance(self.value, dict) else None)

    def __iter__(self) -> Iterator["Node"]:
        return map(Node, self.value if isinstance(self.value, list) else ())

    def __bool__(self) -> bool:
        return bool(self.value)

    @property
    def first(self) -> "Node":
        return next(iter(self), Node())

    @property
    def fields(self) -> dict[str, "Node"]:
        return {key: Node(value) for key, value in self.value.items()} if isinstance(self.value, dict) else {}

    @property
    def text(self) -> str:
        if isinstance(self.value, str):
            return self.value
        return str(self.value) if type(self.value) in (int, float) else ""

    @property
    def id(self) -> str:
        """The text, if it is fit to be a key in a database."""
        text = self.text
        return text if len(text) <= MAX_ID and text.isprintable() and text.strip() else ""

    @property
    def integer(self) -> int | None:
        try:
            return int(self.text)
        except ValueError:
            return None

    @property
    def time(self) -> datetime | None:
        """From Unix seconds or ISO 8601. Zero, which some gateways send for "unknown", is no time."""
        try:
            if (seconds := self.integer) is not None:
                return datetime.fromtimestamp(seconds, UTC) if seconds > 0 else None
            moment = datetime.fromisoformat(self.text.replace(" UTC", "Z"))
            return moment.astimezone(UTC) if moment.tzinfo else None
        except (ValueError, OverflowError, OSError):
            return None
