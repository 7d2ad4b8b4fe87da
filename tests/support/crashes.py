"""The product logs a crash and carries on, which a test would take for silence."""

import sys
import traceback
from contextlib import contextmanager

from core.adapters.jobs import embedded
from core.application import process_message, sweep
from core.application.messaging import delivery

_CARRY_ON = (process_message, sweep, delivery, embedded)
_LOGGED = ("turn failed", "timer failed", "send broke off")
_seen, _expecting = [], []


def watch(monkeypatch):
    for module in _CARRY_ON:
        monkeypatch.setattr(module, "log", _Watched(module.log))


def check():
    """Raises the first crash that no test has expected."""
    found, _seen[:] = _seen[:], []
    if found:
        raise AssertionError("Balcão crashed and carried on") from found[0]


def check_log(text):
    """The same, for another process."""
    found = [line for line in text.splitlines() if any(f'"event": "{event}"' in line for event in _LOGGED)]
    assert not found, f"Balcão crashed and carried on: {found[0]}"


@contextmanager
def expected():
    """Gives the list of the crashes inside the block, of which there must be one at least."""
    _expecting.append(caught := [])
    try:
        yield caught
    finally:
        _expecting.pop()
    assert caught, "nothing crashed"


class _Watched:
    def __init__(self, log):
        self._log = log

    def __getattr__(self, name):
        return getattr(self._log, name)

    def exception(self, event, **values):
        self._log.exception(event, **values)
        if not _in_a_replay(error := sys.exception()):
            (_expecting[-1] if _expecting else _seen).append(error)


def _in_a_replay(error):
    """A fixture may script a crash, and the replay reports any other by itself."""
    frames = traceback.walk_tb(error.__traceback__)
    return any(frame.f_globals.get("__name__", "").startswith("core.evals") for frame, _ in frames)
