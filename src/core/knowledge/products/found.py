"""What a search gives a turn: a few rows, cut to what a prompt can hold, and the sums on them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal

from core.domain.products import Product, Shown
from core.knowledge.products.question import Order
from core.language.acts import Clause

MOST_CHARACTERS = 2_200  # Of rows. With the notes on them, a prompt's section stays under 3,000.
_SHORT_CELL = 60


@dataclass(frozen=True)
class Offer:
    """The answer to one of the things asked for. With no rows, there is nothing of the kind."""

    rows: tuple[Product, ...] = ()
    exact: bool = True
    more: bool = False
    order: Order = ""
    quantity: Decimal | None = None

    @property
    def single(self) -> Product | None:
        return self.rows[0] if self.exact and len(self.rows) == 1 else None

    @property
    def total(self) -> Decimal | None:
        row = self.single
        if row is None or row.price is None or row.sold_out:
            return None
        return (row.price * (self.quantity or 1)).quantize(Decimal("0.01"), ROUND_HALF_UP)

    @property
    def is_short(self) -> bool:
        row = self.single
        return bool(row and self.quantity and row.stock is not None and 0 < row.stock < self.quantity)


@dataclass(frozen=True)
class Found:
    offers: tuple[Offer, ...] = ()
    answers: bool = False  # Otherwise the rows are only what the conversation is about.
    served: tuple[Clause, ...] = ()  # Those that need no other answer.
    wanted: bool = False  # The customer would like it,
    ordered: bool = False  # or has said so in as many words.
    shown: Shown | None = None
    kinds: tuple[str, ...] = ()  # What the list has, for a customer who asked to see all of it.

    @property
    def rows(self) -> tuple[Product, ...]:
        return tuple(dict.fromkeys(row for offer in self.offers for row in offer.rows))

    @property
    def is_settled(self) -> bool:
        """Each thing is one row, which can be had."""
        return bool(self.offers) and all(
            offer.single and not offer.single.sold_out and not offer.is_short for offer in self.offers
        )

    @property
    def total(self) -> Decimal | None:
        """Of several things, when it is plain how many of each."""
        totals = [offer.total for offer in self.offers]
        is_a_basket = len(totals) > 1 and any(offer.quantity for offer in self.offers)
        return sum(filter(None, totals), Decimal(0)) if is_a_basket and all(totals) else None


def fitted(rows: Sequence[Product], each: int) -> tuple[Product, ...]:
    """Lines of about `each` characters at most. What tells the rows apart is the last to go."""
    shared = set.intersection(*(set(row.details) for row in rows)) if len(rows) > 1 else set()
    return tuple(_fitted(row, each, shared) for row in rows)


def _fitted(row: Product, limit: int, shared: set[tuple[str, str]]) -> Product:
    details = list(row.details)
    while details and len(replace(row, details=tuple(details)).line) > limit:
        longest = max(details, key=lambda detail: len(detail[1]))
        if len(longest[1]) > _SHORT_CELL:
            # At a space, since half a number would be another number.
            details[details.index(longest)] = (
                longest[0],
                longest[1][: _SHORT_CELL - 1].rpartition(" ")[0] + "…",
            )
        else:
            details.remove(next((detail for detail in reversed(details) if detail in shared), details[-1]))
    return replace(row, details=tuple(details))
