"""A product: one row of the business's own spreadsheet, with only the columns that a customer may see."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from decimal import Decimal
from functools import cached_property
from hashlib import sha256

from pydantic import TypeAdapter

from core.domain.strict import StrictModel

MAX_PRODUCTS = 50_000
FIND_PRODUCTS = "find_products"  # The graph's tool.
NO_PRICE = "preço sob consulta"
_BRAZILIAN = str.maketrans(",.", ".,")


def reais(value: Decimal) -> str:
    return f"R$ {value:,.2f}".translate(_BRAZILIAN)


def amount(value: Decimal) -> str:
    return f"{value.normalize():,f}".translate(_BRAZILIAN)


class ProductColumns(StrictModel):
    """The spreadsheet's own names, for the columns that have no usual one."""

    name: str | None = None
    price: str | None = None
    code: str | None = None
    stock: str | None = None
    available: str | None = None
    promotion: str | None = None
    promotion_until: str | None = None


class ProductSettings(StrictModel):
    file: str | None = None  # From the instance's folder.
    sheet: str | None = None
    columns: ProductColumns = ProductColumns()
    show: tuple[str, ...] = ()  # Columns for customers that look private, or are not known to be public.
    hide: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Product:
    name: str
    price: Decimal | None = None  # What the customer pays today.
    code: str = ""
    stock: Decimal | None = None  # None where the business does not count it.
    available: bool | None = None  # From a column of words, such as "sim" or "alugado".
    regular_price: Decimal | None = None  # Only while `price` is a promotion's.
    details: tuple[tuple[str, str], ...] = ()  # The other columns that are not blank, by their own names.
    promotion_until: date | None = None

    def on(self, day: date) -> "Product":
        """At its regular price, once the promotion's last day has passed."""
        if self.promotion_until is None or day <= self.promotion_until:
            return self
        return replace(self, price=self.regular_price, regular_price=None, promotion_until=None)

    @property
    def sold_out(self) -> bool:
        return self.available is False or (self.stock is not None and self.stock <= 0)

    @property
    def title(self) -> str:
        return f"{self.name} (cód. {self.code})" if self.code else self.name

    @property
    def price_text(self) -> str:
        if self.price is None:
            return NO_PRICE
        until = f" até {self.promotion_until:%d/%m/%Y}" if self.promotion_until else ""
        promotion = (
            f" (promoção{until}; preço normal {reais(self.regular_price)})" if self.regular_price else ""
        )
        return reais(self.price) + promotion

    @property
    def stock_text(self) -> str:
        """Empty when the spreadsheet does not say."""
        if self.sold_out:
            return "esgotado" if self.stock is not None and self.stock <= 0 else "indisponível"
        if self.stock is not None:
            return amount(self.stock)
        return "disponível" if self.available else ""

    @property
    def parts(self) -> list[str]:
        label = "Situação" if self.stock is None else "Estoque"
        columns = [*self.details, *[(label, self.stock_text)] * bool(self.stock_text)]
        return [f"{self.title}: {self.price_text}", *(f"{name}: {text}" for name, text in columns)]

    @property
    def line(self) -> str:
        """All that a model is told of it."""
        return "; ".join(self.parts)


_ROWS = TypeAdapter(tuple[Product, ...])


@dataclass(frozen=True)
class ProductList:
    """A whole list. It is only ever replaced, never edited."""

    rows: tuple[Product, ...] = field(default=(), repr=False)
    name: str = ""  # Of the file that it was read from.
    withheld: tuple[str, ...] = ()  # The columns that were left out as private.
    skipped: tuple[int, ...] = ()  # The lines that hold no product: totals, headings, notes and repeats.
    unknown: tuple[str, ...] = ()  # The columns that were left out as not known to be public,
    ticked: tuple[str, ...] = ()  # and those like them that an admin chose to show.
    saved_at: datetime = field(default=datetime.max.replace(tzinfo=UTC), compare=False)  # The file's.

    @cached_property
    def json(self) -> str:
        return _ROWS.dump_json(self.rows, exclude_defaults=True).decode()

    @cached_property
    def digest(self) -> str:
        return sha256(self.json.encode()).hexdigest()[:16]


def column_names(rows: Iterable[Product]) -> list[str]:
    return list(dict.fromkeys(name for row in rows for name, _ in row.details))


def rows_of(json: str) -> tuple[Product, ...]:
    return _ROWS.validate_json(json)


@dataclass(frozen=True, slots=True)
class Need:
    """One thing that a customer asks of a product, in the catalogue's own terms."""

    keys: tuple[str, ...] = ()  # Any one of these words,
    unit: str = ""  # or a measure between `low` and `high`.
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True, slots=True)
class Shown:
    """What a session keeps of its last search. Rows go by key, so a follow-up reads today's price."""

    needs: tuple[Need, ...] = ()
    listed: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()  # Those that "esse" means.
    quantities: tuple[str, ...] = ()  # For each of `picked`; empty where none was given.
    page: int = 0
    order: str = ""  # What the customer said that they want, as the team reads it.
    brief: str = ""  # The rows picked, with the prices that were told.
