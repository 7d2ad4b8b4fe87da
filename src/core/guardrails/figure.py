"""A figure in a text, and the facts that it may state."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    REAIS = auto()
    DOLLARS = auto()
    EUROS = auto()
    PERCENT = auto()
    INSTALMENTS = auto()
    DURATION = auto()  # In minutes, with no word on which days count.
    WORKING_TIME = auto()
    CALENDAR_TIME = auto()
    CLOCK = auto()  # In minutes after midnight.
    DATE = auto()
    NAMED_DAY = auto()
    DIGITS = auto()  # A phone or a document: eleven bare digits could be either.
    EMAIL = auto()
    URL = auto()
    PIX = auto()
    HANDLE = auto()
    COUNT = auto()  # Needs no source, but may multiply a price.


class Fact(NamedTuple):
    kind: Kind
    value: Hashable


@dataclass(frozen=True)
class Figure:
    """`readings` has more than one fact when the text is ambiguous: "8h" is a time of day or a duration."""

    start: int
    end: int
    readings: tuple[Fact, ...]
