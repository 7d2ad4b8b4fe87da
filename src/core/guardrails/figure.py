"""A figure in a text, and the facts that it may state."""

from collections.abc import Hashable
from dataclasses import dataclass
from decimal import Decimal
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


MONEY = (Kind.REAIS, Kind.DOLLARS, Kind.EUROS)
SPANS = (Kind.DURATION, Kind.WORKING_TIME, Kind.CALENDAR_TIME)
CONTACTS = (Kind.DIGITS, Kind.EMAIL, Kind.URL, Kind.HANDLE)


class Fact(NamedTuple):
    kind: Kind
    value: Hashable


@dataclass(frozen=True)
class Figure:
    """`readings` has more than one fact when the text is ambiguous: "8h" is a time of day or a duration."""

    start: int
    end: int
    readings: tuple[Fact, ...]

    @property
    def kind(self) -> Kind:
        return self.readings[0].kind

    @property
    def amount(self) -> Decimal:
        """Zero for what is no quantity, such as a phone."""
        value = self.readings[0].value
        return Decimal(value) if isinstance(value, Decimal | int) else Decimal(0)

    @property
    def is_free(self) -> bool:
        return self.readings[0] == (Kind.REAIS, 0)


def family(figure: Figure) -> Kind:
    """Figures of one family can stand in each other's place."""
    return Kind.DURATION if figure.kind in SPANS else figure.kind
