"""Which column of a spreadsheet is what, and which must never leave the business."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.domain.errors import InvalidInput
from core.domain.products import ProductColumns, ProductSettings
from core.domain.strict import nearest
from core.knowledge.products import contents
from core.knowledge.products.contents import is_numeric
from core.knowledge.products.public import is_public
from core.knowledge.products.wording import CONTAINERS, PAYMENTS
from core.language.lexicon import groups
from core.language.terms import singular
from core.tables.cells import is_blank, name_key, name_words, text_of
from core.tables.reading import Table

_NAMES = dict(groups("product_columns.txt"))
ROLES = ("name", "price", "promotion", "promotion_until", "code", "stock", "available")
USUAL_NAMES = tuple(name for role in ROLES for name in _NAMES[role])
_LINKS = ("de", "do", "da", "em", "r", "rs", "brl", "reais")
_SIZE = re.compile(
    r"pp?|m|gg?|e?x?gg?|g[1-5]|\d\d?|broto|brotinho|individual|pequen[oa]|medi[oa]|grande|familia|gigante"
)
_PERSONAL = re.compile(
    r"\(\d\d\) ?9? ?\d{4}[ .-]?\d{4}|(?<![\d.-])(?:\d\d )?9 ?\d{4}[ -]\d{4}(?!\d)"
    r"|(?<!\d)(?:55)?[1-9]{2} ?9\d{8}(?!\d)"
    r"|\w@[\w-]+\.\w|\d{3}\.\d{3}\.\d{3}-\d\d|\d\d\.\d{3}\.\d{3}/\d{4}-\d\d"
)
_UNNAMED = re.compile(r"column \d+")
_CUT_SHORT = re.compile(r"[a-z]{3,}[^aeiou]")
_PUBLIC_WORDS = {word for kind in (*ROLES, "no cost") for name in _NAMES[kind] for word in name.split()}


class BadProducts(InvalidInput):
    """`told` is the same in Portuguese, for the console."""

    def __init__(self, message: str, told: str) -> None:
        super().__init__(message)
        self.told = told


@dataclass(frozen=True)
class Layout:
    roles: dict[str, int]
    details: tuple[int, ...]
    withheld: tuple[int, ...]
    unknown: tuple[int, ...]  # Those of `details` that nothing shows to be public.
    prices: tuple[int, ...] = ()  # A price for each size, as in a menu.
    stocks: tuple[int, ...] = ()  # A stock for each size, as in a clothes shop.
    places: tuple[int, ...] = ()  # More of the stock, kept somewhere else.


def layout_of(table: Table, settings: ProductSettings, *, strict: bool) -> Layout:
    """With `strict`, a column that the settings name must be there."""
    roles: dict[str, int] = {}
    for role, name in settings.columns.model_dump(exclude_none=True).items():
        if (at := _named(table, name, f"columns.{role}", strict)) is not None:
            roles[role] = at
    shown = {_named(table, name, "show", strict) for name in settings.show} | set(roles.values())
    hidden = {_named(table, name, "hide", strict) for name in settings.hide}
    every = range(len(table.columns))
    withheld = [at for at in every if at in hidden or (at not in shown and _is_private(table, at))]
    free = [at for at in every if at not in withheld and at not in roles.values()]
    for role in ROLES:
        if role not in roles and (at := _usual(table, role, free)) is not None:
            roles[role] = at
            free.remove(at)
    roles |= _by_their_cells(table, roles, free, settings.columns)
    if "stock" not in roles and (at := roles.get("available")) is not None and _counts(table, at):
        roles["stock"] = roles.pop("available")  # "Tem?", answered with how many.
    places = _places(table, roles, [at for at in free if not settings.columns.stock])
    roles |= {"stock": places.pop(0)} if places else {}
    free = [at for at in every if at not in (*withheld, *roles.values(), *places)]
    sized = [at for at in free if _SIZE.fullmatch(name_key(table.columns[at])) and is_numeric(table, at)]
    priced = [at for at in free if _names_a_price(table.columns[at])]
    prices = [] if "price" in roles else [at for at in priced if is_numeric(table, at)] or sized
    stocks = sized if "price" in roles and len(sized) > 1 else []
    if len(prices) == 1:
        roles["price"] = prices.pop()
    for role, word in (("name", "Produto"), ("price", "Preço")):
        if role not in roles and not (role == "price" and prices):
            has = ", ".join(table.columns[:30])
            raise BadProducts(
                f"{table.path}: no column holds the {role}; it has {has}. "
                f"Call one '{word}', or name it in products.columns.{role}",
                f"Não achei a coluna {word}. A planilha tem: {has}. Dê esse nome à coluna certa.",
            )
    details = [at for at in free if at not in (*roles.values(), *prices, *stocks)]
    asked = prices or [roles["price"]]
    costs = [at for at in details if at not in shown and _is_a_cost(table, at, asked)]
    details = [at for at in details if at not in costs]
    unknown = tuple(at for at in details if at not in shown and not _is_public(table, at))
    private = tuple(sorted(withheld + costs))
    return Layout(roles, tuple(details), private, unknown, tuple(prices), tuple(stocks), tuple(places))


def is_money(column: str) -> bool:
    return "R$" in column or _has(column, _NAMES["money"])


def is_a_way_to_pay(table: Table, at: int, price: int | None) -> bool:
    is_named = _has(table.columns[at], tuple(PAYMENTS))
    return is_named and price is not None and contents.is_like_price(table, at, price)


def is_prose(column: str) -> bool:
    return _has(column, _NAMES["prose"])


def is_category(column: str) -> bool:
    return _key(column) in _NAMES["category"]


def means_sold_out(column: str) -> bool:
    """A yes in such a column is a no."""
    return _key(column) in _NAMES["gone"]


def _named(table: Table, name: str, setting: str, strict: bool) -> int | None:
    at = table.find(name)
    if at is None and strict:
        raise InvalidInput(
            f"{table.path}: products.{setting}: no column is named '{name}'; "
            f"did you mean '{nearest(name, table.columns)}'?"
        )
    return at


def _key(column: str) -> str:
    return " ".join(word for word in name_words(column) if word not in _LINKS)


def _has(column: str, phrases: Sequence[str]) -> bool:
    spaced = f" {' '.join(map(singular, _key(column).split()))} "
    return any(f" {phrase} " in spaced for phrase in phrases)


def _names_a_price(column: str) -> bool:
    """ "Pç" alone may count pieces, but not in "Pç Venda"."""
    is_short = _key(column).partition(" ")[0] in _NAMES["short for price"]
    return _key(column).startswith(("preco", "valor")) or (is_short and _has(column, _NAMES["selling"]))


def _abbreviates(column: str, phrase: str) -> bool:
    """ "Fornec." and "Est. Mín", but not "Compr.", which may be a length."""
    said, whole = _key(column).split(), phrase.split()
    if len(whole) == 1:
        cut = (word for word in said if _CUT_SHORT.fullmatch(word) and phrase.startswith(word))
        return any(not any(other.startswith(word) for other in _PUBLIC_WORDS) for word in cut)
    runs = (zip(said[at:], whole, strict=False) for at in range(len(said) - len(whole) + 1))
    return any(all(len(word) > 2 and full.startswith(word) for word, full in run) for run in runs)


def _is_private(table: Table, at: int) -> bool:
    """By its name or lack of one, or because some cell holds a phone, an e-mail or a document."""
    column = table.columns[at]
    if (
        _has(column, _NAMES["private"])
        or any(_abbreviates(column, phrase) for phrase in _NAMES["private"])
        or _key(column) in _NAMES["private alone"]
        or (_key(column) == "pix" and not contents.holds_amounts(table, at))
        or (_has(column, _NAMES["arrival"]) and contents.holds_days(table, at))
        or _UNNAMED.fullmatch(column)
    ):
        return True
    is_code = _key(column) in (*_NAMES["code"], *_NAMES["barcode"])
    return (
        not is_code
        and at != _usual(table, "name", range(len(table.columns)))
        and any(_PERSONAL.search(text_of(cell)) for cell in set(table.cells(at)))
    )


def _is_public(table: Table, at: int) -> bool:
    key = _key(table.columns[at])
    is_a_size = _SIZE.fullmatch(key) and not key.isdigit()
    return bool(is_a_size) or is_public(table, at, key)


def _usual(table: Table, role: str, free: Sequence[int]) -> int | None:
    """The likeliest name whose cells bear it out: "Item" may number the lines, and "Oferta" may say "sim"."""
    by_key = {_key(table.columns[at]): at for at in reversed(free)}
    if role == "name":  # "Aparelho / Item" is either, though a whole name comes first.
        by_key = {_key(part): at for at in reversed(free) for part in _alternatives(table, at)} | by_key
    for at in (by_key[name] for name in _NAMES[role] if name in by_key):
        counts = role == "promotion" or (role == "stock" and not _has(table.columns[at], _NAMES["of stock"]))
        is_filled = not all(map(is_blank, table.cells(at)))
        if role == "name" and (not is_filled or is_numeric(table, at)):
            continue
        if role == "promotion" and is_filled and contents.is_a_flag(table, at):
            continue
        if not (counts and is_filled) or is_numeric(table, at):
            return at
    return None


def _alternatives(table: Table, at: int) -> list[str]:
    parts = table.columns[at].split("/")
    return parts if all(_key(part) in _NAMES["name"] for part in parts) else []


def _counts(table: Table, at: int) -> bool:
    is_a_question = _key(table.columns[at]) in ("tem", "disponivel")
    return is_a_question and is_numeric(table, at) and not contents.is_a_flag(table, at)


def _places(table: Table, roles: dict[str, int], free: Sequence[int]) -> list[int]:
    """The columns that count what is in the shop and in the storeroom, unless another holds the stock."""

    def is_place(at: int) -> bool:
        said = set(_key(table.columns[at]).split()) - {*_NAMES["of stock"]}
        is_named = said & {*_NAMES["places"]} and said <= {*_NAMES["places"], *_NAMES["counts"]}
        return bool(is_named) and is_numeric(table, at)

    found = list(filter(is_place, free))
    if any(_has(column, _NAMES["rent"]) for column in table.columns):
        return []
    if "stock" in roles:
        return found if roles["stock"] in found else []
    return found if any(contents.runs_out(table, at) for at in found) else []


def _by_their_cells(
    table: Table, roles: dict[str, int], free: Sequence[int], named: ProductColumns
) -> dict[str, int]:
    """The roles that no usual name gave, where just one column fits. Beside "Venda", "Valor" is the cost."""

    def is_stock(at: int) -> bool:
        said = set(map(singular, _key(table.columns[at]).split()))
        is_of_stock, only_counts = (
            said & set(_NAMES["of stock"]),
            said <= {*_NAMES["counts"], *CONTAINERS, *_NAMES["of stock"]},
        )
        return bool(is_of_stock and only_counts) or (
            bool(is_of_stock or only_counts) and contents.runs_out(table, at)
        )

    fitting = {}
    if "stock" not in roles:
        fitting["stock"] = [at for at in free if is_stock(at)]
    if "available" not in roles:
        others = (at for at in free if at not in fitting.get("stock", ()))
        fitting["available"] = [at for at in others if contents.tells_availability(table, at)]
    if "name" not in roles:
        worded = (at for at in free if contents.tells_rows_apart(table, at) and _is_public(table, at))
        fitting["name"] = [at for at in worded if at == free[0]]
    elif not named.name and is_category(table.columns[roles["name"]]):
        # "Tipo" is the name only for want of a better one before it.
        fitting["name"] = [at for at in free if at < roles["name"] and contents.tells_rows_apart(table, at)]
    if "price" in roles and not named.price:
        names = ((at, table.columns[at]) for at in free)
        selling = (
            at for at, name in names if _has(name, _NAMES["selling"]) and not _has(name, _NAMES["no cost"])
        )
        fitting["price"] = [at for at in selling if contents.is_cost_of(table, roles["price"], at)]
    return {role: found[0] for role, found in fitting.items() if len(found) == 1}


def _is_a_cost(table: Table, at: int, prices: Sequence[int]) -> bool:
    name = table.columns[at]
    is_for_customers = _has(name, _NAMES["no cost"]) or _SIZE.fullmatch(name_key(name))
    return not is_for_customers and any(contents.is_cost_of(table, at, price) for price in prices)
