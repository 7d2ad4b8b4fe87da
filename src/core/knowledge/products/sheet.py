"""A business's own spreadsheet, or the API's items, as products. One bad cell refuses the whole list."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from core.domain.errors import InvalidInput
from core.domain.products import MAX_PRODUCTS, Product, ProductColumns, ProductList, ProductSettings
from core.domain.text import shorten, words
from core.knowledge.products import cells
from core.knowledge.products.columns import (
    USUAL_NAMES,
    BadProducts,
    is_a_way_to_pay,
    is_money,
    layout_of,
    means_sold_out,
)
from core.knowledge.products.wording import CONTAINERS, key_of, pieces
from core.tables.cells import NO, category_key, is_blank, name_key, quoted, readings, text_of
from core.tables.reading import MAX_COLUMNS, Row, Table, read_table

_Value = TypeVar("_Value")
_MOST_PROBLEMS = 20
_LONGEST_NAME = 160
_LONGEST_LABEL = 60
_WIDE = 4  # Columns, of which a product would fill more than one.
_TOTAL = re.compile(
    r"(?:(?:valor|qtde?|quantidade) )?(?:sub ?)?(?:total|totais|soma)"
    r"(?: (?:geral|d[aeo]s?|em|no|itens|estoque|produtos|registros|imoveis|pecas|r|\d+))*"
)
_NOTE = re.compile(
    r"[*(]|(?:obs|atualizad|emitid|gerad|impress|fonte|pre[cç]os|valores|p[aá]gina \d)", re.IGNORECASE
)
_PRICE_WORD = re.compile(r"^(?:pre[cç]o|valor)\W*(?:d[aeo] )?|\(?R\$\)?", re.IGNORECASE)


def read_products(
    path: Path, settings: ProductSettings, *, strict: bool = True, ticked: Collection[str] = ()
) -> ProductList:
    """A `ticked` column is shown though it is not known to be public, but never when it looks private."""
    own = settings.columns.model_dump(exclude_none=True).values()
    expected = [*own, *USUAL_NAMES, *(f"{word} (R$)" for word in ("Preço", "Valor")), "Preço de venda"]
    # No sheet's name may hold a slash.
    titles = [title.strip() for title in (settings.sheet or "").split("/") if title.strip()]
    try:
        tables = [read_table(path, expected=expected, sheet=title, merged=True) for title in titles or [""]]
    except InvalidInput as error:
        advice = "products.sheet, or several with a / between them"
        raise InvalidInput(str(error).replace("--sheet", advice)) from None
    if len(tables) > 1:
        tables = [replace(t, path=Path(f"{path} ({title})")) for t, title in zip(tables, titles, strict=True)]
    named = (*own, *settings.show, *settings.hide)
    # A column that the settings name need be in only one of the sheets.
    strict = strict and not all(any(table.find(name) is not None for table in tables) for name in named)
    lists = [_Reader(table, settings, strict=strict, ticked=ticked).products() for table in tables]
    joined: dict[str, Any] = {
        part: tuple(dict.fromkeys(each for found in lists for each in getattr(found, part)))
        for part in ("rows", "withheld", "skipped", "unknown", "ticked")
    }
    if len(joined["rows"]) > MAX_PRODUCTS:
        raise _too_many(tables[-1])
    return replace(lists[0], name=path.name, **joined)


def products_from(items: Sequence[Mapping[str, object]], settings: ProductSettings) -> ProductList:
    """Each item is a row, whose keys are its columns. An engineer chose them, so none is unknown."""
    if not items:
        return ProductList()
    columns = {name_key(key): key for item in items for key in item}
    for line, item in enumerate(items):
        if len(set(map(name_key, item))) < len(item):
            message = f"items[{line}]: two keys differ only in case or punctuation"
            raise BadProducts(message, "Há colunas repetidas.")
    if len(columns) > MAX_COLUMNS:
        raise BadProducts(f"items: more than the limit of {MAX_COLUMNS} keys", "Há colunas demais.")
    keyed = ({name_key(key): value for key, value in item.items()} for item in items)
    rows = tuple(Row(line, tuple(map(item.get, columns))) for line, item in enumerate(keyed))
    table = Table(Path("items"), tuple(columns.values()), rows, None)
    own = settings.model_copy(update={"columns": ProductColumns(name="name", price="price")})
    return _Reader(table, own, strict=False, typed=False).products()


class _Reader:
    def __init__(
        self,
        table: Table,
        settings: ProductSettings,
        *,
        strict: bool,
        typed: bool = True,
        ticked: Collection[str] = (),
    ) -> None:
        """Only a table that a person `typed` has totals, headings, notes and unknown columns."""
        if len(table.rows) > MAX_PRODUCTS:
            raise _too_many(table)
        self._table, self._typed = table, typed
        self._layout = layout = layout_of(table, settings, strict=strict)
        self._roles = layout.roles
        self._labels = [shorten(cells.shown(column), _LONGEST_LABEL) for column in table.columns]
        chosen, unknown = set(map(name_key, ticked)), layout.unknown if typed else ()
        self._ticked = [at for at in unknown if name_key(self._labels[at]) in chosen]
        self._unknown = [at for at in unknown if at not in self._ticked]
        self._left_out = {*layout.withheld, *self._unknown}
        self._details = [at for at in layout.details if at not in self._left_out]
        self._money = {at for at in self._details if is_money(table.columns[at])}
        self._money |= {at for at in self._details if is_a_way_to_pay(table, at, self._roles.get("price"))}
        priced = [self._roles[role] for role in ("price", "promotion") if role in self._roles]
        self._marks = table.decimal_marks([*priced, *layout.prices, *self._money])
        names = [text_of(cell) for cell in table.cells(self._roles["name"])]
        self._all_capitals = 2 * sum(name.isupper() for name in names) > len(names)
        is_wide = len(self._roles) + len(layout.details) >= _WIDE
        self._has_sections = is_wide and any(len(self._filled(row)) == 1 for row in table.rows[:1])
        self._packs = self._pack_sizes()
        self._problems: list[tuple[str, str]] = []

    def products(self) -> ProductList:
        found: dict[Product, None] = {}
        skipped, heading = [], ""
        for row in self._table.rows:
            before = len(found)
            if row.surplus:
                self._problems.append(
                    (str(self._table.slip(row)), f"Linha {row.line}: há mais células do que colunas.")
                )
            elif self._typed and (title := self._heading(row)):
                heading = "" if _NOTE.match(title) else title.rstrip(":")
            elif not (self._typed and self._is_total(row)):
                found |= dict.fromkeys(self._variants(row, heading))
            skipped += [row.line] * (len(found) == before)
            if len(found) > MAX_PRODUCTS:
                raise _too_many(self._table)
        if self._problems:
            raise self._refusal()
        if not any(product.price for product in found) and self._typed:
            raise BadProducts(
                f"{self._table.path}: no row has a price",
                "Nenhuma linha tem preço.",
            )
        withheld, unknown, ticked = (
            tuple(self._labels[at] for at in columns)
            for columns in (self._layout.withheld, self._unknown, self._ticked)
        )
        return ProductList(
            tuple(found), withheld=withheld, skipped=tuple(skipped), unknown=unknown, ticked=ticked
        )

    def _heading(self, row: Row) -> str:
        """A section's title or a note, alone on its line. A plain name alone is a product with no price."""
        filled = self._filled(row)
        if len(filled) != 1 or readings(row.cells[filled[0]]):
            return ""
        text = cells.shown(row.cells[filled[0]])
        stands_out = (text.isupper() and not self._all_capitals) or text.endswith(":") or _NOTE.match(text)
        return text if stands_out or self._has_sections or filled[0] != self._roles["name"] else ""

    def _filled(self, row: Row) -> list[int]:
        """The first two columns that say something to a customer."""
        public = (at for at, cell in enumerate(row.cells) if text_of(cell) and at not in self._left_out)
        return list(islice(public, 2))

    def _pack_sizes(self) -> dict[int, int]:
        """Under "Preço cx c/ 6", a stock of 20 bottles is 3 boxes."""
        if "stock" not in self._roles:
            return {}
        counted = set(map(key_of, pieces(self._labels[self._roles["stock"]])))
        sizes = {}
        for at in self._layout.prices:
            *said, last = map(key_of, pieces(self._labels[at]))
            if last.isdigit() and int(last) and CONTAINERS.intersection(said) - counted:
                sizes[at] = int(last)
        return sizes if len(sizes) < len(self._layout.prices) else {}

    def _is_total(self, row: Row) -> bool:
        name = row.cells[self._roles["name"]]
        first = next((cell for cell in row.cells if text_of(cell)), "")
        label = first if is_blank(name) or readings(name) else name
        return bool(_TOTAL.fullmatch(" ".join(words(text_of(label)))))

    def _variants(self, row: Row, heading: str) -> Iterator[Product]:
        layout, name = self._layout, shorten(cells.shown(self._cell(row, "name")), _LONGEST_NAME)
        if not name:
            # A bare sum under the last row has no label, and an empty line may still hold formulas.
            if any(not is_blank(c) and not readings(c) for c in row.cells) and self._price(row, "price")[0]:
                self._problem(row, self._roles["name"], "is blank", "está em branco")
            return
        product = self._product(row, name, heading)
        for at in (at for at in layout.prices if not is_blank(row.cells[at])):
            size = _PRICE_WORD.sub("", self._labels[at]).strip(" ()")
            sized = replace(product, name=f"{name} ({size})", price=self._price_at(row, at)[0])
            if product.stock and at in self._packs:
                sized = replace(sized, stock=product.stock // self._packs[at])
            yield replace(sized, available=False) if cells.is_gone(row.cells[at]) else sized
        for at in (at for at in layout.stocks if not is_blank(row.cells[at])):
            stock = self._read(row, at, lambda cell: cells.stock_in(cell, ","))
            sized = replace(product, stock=stock, details=(*product.details, ("Tamanho", self._labels[at])))
            yield replace(sized, available=False) if cells.is_gone(row.cells[at]) else sized
        if all(is_blank(row.cells[at]) for at in (*layout.prices, *layout.stocks)):
            yield product

    def _product(self, row: Row, name: str, heading: str) -> Product:
        details = {"Categoria": heading} if heading else {}
        for at in self._details:
            if text := cells.shown(row.cells[at], money=at in self._money, mark=self._marks.get(at)):
                details[self._labels[at]] = text
        (price, said), (promotion, _) = self._price(row, "price"), self._price(row, "promotion")
        stock = self._stock(row)
        noted = (name, *(row.cells[at] for at in self._left_out))
        verdicts = [False] * (cells.is_gone(self._cell(row, "price")) or any(map(cells.says_sold_out, noted)))
        for role in ("available", "stock")[: 2 if stock is None else 1]:
            if text := cells.shown(self._cell(row, role)):
                label, verdict = self._labels[self._roles[role]], cells.availability(text)
                if verdict is None:
                    details["Disponibilidade" if role == "stock" else label] = text
                else:
                    verdicts.append(category_key(text) == NO if means_sold_out(label) else verdict)
        code = shorten(cells.shown(self._cell(row, "code")), _LONGEST_LABEL)
        available = all(verdicts) if verdicts else None
        product = Product(name, price, code, stock, available, details=tuple((said | details).items()))
        if not promotion or (price and promotion >= price):
            return product
        until = self._read(row, self._roles.get("promotion_until"), cells.day_in)
        return replace(product, price=promotion, regular_price=price, promotion_until=until)

    def _stock(self, row: Row) -> Decimal | None:
        columns = (self._roles.get("stock"), *self._layout.places)
        counts = (self._read(row, at, lambda cell: cells.stock_in(cell, ",")) for at in columns)
        known = [count for count in counts if count is not None]
        return sum(known, Decimal(0)) if known else None

    def _cell(self, row: Row, role: str) -> object:
        return row.cells[self._roles[role]] if role in self._roles else None

    def _price(self, row: Row, role: str) -> tuple[Decimal | None, dict[str, str]]:
        return self._price_at(row, self._roles[role]) if role in self._roles else (None, {})

    def _price_at(self, row: Row, at: int) -> tuple[Decimal | None, dict[str, str]]:
        return self._read(row, at, lambda cell: cells.price_in(cell, self._marks[at])) or (None, {})

    def _read(self, row: Row, at: int | None, meaning: Callable[[object], _Value]) -> _Value | None:
        if at is None:
            return None
        try:
            return meaning(row.cells[at])
        except cells.BadCell as bad:
            self._problem(row, at, *(f"{quoted(row.cells[at])} {why}" for why in bad.args))
            return None

    def _problem(self, row: Row, at: int, english: str, portuguese: str) -> None:
        column = self._labels[at]
        where = f"line {row.line}, column {column}" if self._typed else f"items[{row.line}].{column}"
        self._problems.append((f"{where}: {english}", f"Linha {row.line}, coluna {column}: {portuguese}."))

    def _refusal(self) -> BadProducts:
        english, portuguese = zip(*self._problems[:_MOST_PROBLEMS], strict=True)
        more = len(self._problems) - len(english)
        source = f"{self._table.path}: " * self._typed
        return BadProducts(
            "\n".join([*(source + line for line in english), *[f"and {more} more"] * bool(more)]),
            "\n".join([*portuguese, *[f"E mais {more}."] * bool(more)]),
        )


def _too_many(table: Table) -> BadProducts:
    return BadProducts(
        f"{table.path}: more than the limit of {MAX_PRODUCTS:,} products",
        f"A planilha passa do limite de {MAX_PRODUCTS // 1000} mil produtos.",
    )
