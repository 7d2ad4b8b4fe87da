"""A product: one row of the business's own spreadsheet, with only the columns that a customer may see."""

from dataclasses import dataclass
from decimal import Decimal

NO_PRICE = "preço sob consulta"
SOLD_OUT = "esgotado"
_BRAZILIAN = str.maketrans(",.", ".,")


def reais(value: Decimal) -> str:
    return f"R$ {value:,.2f}".translate(_BRAZILIAN)


@dataclass(frozen=True, slots=True)
class Product:
    name: str
    price: Decimal | None = None  # What the customer pays today.
    code: str = ""
    stock: Decimal | None = None  # None where the business does not count it.
    available: bool | None = None  # From a column of words, such as "sim" or "alugado".
    regular_price: Decimal | None = None  # Only while `price` is a promotion's.
    details: tuple[tuple[str, str], ...] = ()  # The other columns that are not blank, by their own names.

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
        promotion = f" (em promoção; preço normal {reais(self.regular_price)})" if self.regular_price else ""
        return reais(self.price) + promotion

    @property
    def stock_text(self) -> str:
        """Empty when the spreadsheet does not say."""
        if self.sold_out:
            return SOLD_OUT
        if self.stock is not None:
            return f"{self.stock.normalize():,f}".translate(_BRAZILIAN)
        return "disponível" if self.available else ""

    @property
    def line(self) -> str:
        """All that a model is told of it."""
        columns = [*self.details, *[("Estoque", self.stock_text)] * bool(self.stock_text)]
        return "; ".join([f"{self.title}: {self.price_text}", *(f"{name}: {text}" for name, text in columns)])
