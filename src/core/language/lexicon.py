"""The word lists in `data/`."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


def _lines(name: str) -> list[str]:
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(word for line in _lines(name) for word in line.split())


def groups(name: str) -> Iterator[tuple[str, list[str]]]:
    for line in _lines(name):
        head, _, members = line.partition(":")
        yield head, [member.strip() for member in members.split(",")]


def first_names() -> frozenset[str]:
    return word_set("first_names.txt")
