"""The live products as a workbook, which reads back as the same list."""

import io
from collections.abc import Sequence

from core.domain.products import Product, column_names
from core.tables.writing import write_workbook

MIME = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_HEADER = ("Código", "Nome", "Preço de venda", "Preço promocional", "Promoção até", "Estoque", "Disponível")


def workbook_of(rows: Sequence[Product]) -> bytes:
    others = column_names(rows)
    lines = ([*_cells(row), *map(dict(row.details).get, others)] for row in rows)
    file = io.BytesIO()
    write_workbook(file, [[*_HEADER, *others], *lines], "Produtos")
    return file.getvalue()


def _cells(row: Product) -> list[object]:
    is_on_sale = row.regular_price or row.promotion_until
    numbers = (row.regular_price, row.price, row.stock) if is_on_sale else (row.price, None, row.stock)
    regular, promotion, stock = (None if number is None else float(number) for number in numbers)
    until = row.promotion_until and f"{row.promotion_until:%d/%m/%Y}"
    available = None if row.available is None else "sim" if row.available else "não"
    return [row.code, row.name, regular, promotion, until, stock, available]
