"""A copy of the marks outside the database, from which a restore learns what came after its backup."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import structlog

log = structlog.get_logger(__name__)

_PRIVATELY = partial(os.open, mode=0o600)


class Fact(StrEnum):
    ERASED = "erased"
    ERASED_MESSAGE = "erased_message"
    OPTED_OUT = "opted_out"
    OPTED_IN = "opted_in"
    NO_MARKETING = "no_marketing"
    MARKETING_ALLOWED = "marketing_allowed"
    CALLED_OFF = "called_off"  # A scheduled message, by its key.
    NEVER_BOT = "never_bot"
    BOT_ALLOWED = "bot_allowed"
    REMOVED = "removed"
    RESTRICTED = "restricted"  # An account was suspended, or lost a role or an instance.
    NEW_PASSWORD = "new_password"


class Mark(NamedTuple):
    created_at: datetime
    fact: Fact
    digest: str


@dataclass(frozen=True)
class Ledger:
    """Each database that the home has served has a NAME.key, and a NAME.marks that only grows."""

    folder: Path

    def append(self, key: str, marks: Sequence[Mark]) -> None:
        """A failure is only logged: the marks are in the database, and `catch_up` tries again."""
        lines = "".join(f"\n{mark.created_at.isoformat()} {mark.fact} {mark.digest}" for mark in marks)
        try:
            self.folder.mkdir(0o700, exist_ok=True)
            if key not in self.keys():
                _write(self._path(key, "key"), "wb", key)
            _write(self._path(key, "marks"), "ab", lines)
        except OSError as error:
            log.error("ledger failed", folder=str(self.folder), cause=error.strerror)

    def catch_up(self, key: str | None, marks: Sequence[Mark]) -> None:
        """Adds what another machine marked. With no marks, the empty folder tells a restore just that."""
        with suppress(OSError):
            self.folder.mkdir(0o700, exist_ok=True)
        if key and (missing := self.lacking(key, marks)):
            self.append(key, missing)

    def lacking(self, key: str, marks: Sequence[Mark]) -> list[Mark]:
        known = set(self.marks(key))
        return [mark for mark in marks if mark not in known]

    def keys(self) -> list[str]:
        """Of the longest record first."""
        found = (path.read_text("ascii", "replace") for path in self.folder.glob("*.key"))
        sizes = {key: path.stat().st_size for key in found if (path := self._path(key, "marks")).is_file()}
        return sorted(sizes, key=sizes.__getitem__, reverse=True)

    def marks(self, key: str) -> list[Mark]:
        """Oldest first."""
        path, found = self._path(key, "marks"), []
        for line in path.read_text("ascii", "replace").splitlines() if path.is_file() else ():
            # A crash may have cut a line short. The next write starts a new one.
            with suppress(ValueError):
                moment, fact, digest = line.split()
                found.append(Mark(datetime.fromisoformat(moment), Fact(fact), digest))
        return sorted(dict.fromkeys(found), key=lambda mark: mark.created_at)

    def _path(self, key: str, suffix: str) -> Path:
        return self.folder / f"{sha256(key.encode()).hexdigest()[:12]}.{suffix}"


def _write(path: Path, mode: str, text: str) -> None:
    with open(path, mode, opener=_PRIVATELY) as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
