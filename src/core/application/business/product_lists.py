"""Replaces an instance's products, from its file, the API or the console. The latest change wins, whole."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from core.domain.errors import NotFound
from core.domain.products import Product, ProductList, rows_of
from core.domain.versions import require_current
from core.knowledge.products.index import ProductIndex, keys_of
from core.store import configuration, journal, products
from core.store.database import Row, Tx

FILE, API, CONSOLE = "file", "api", "console"
FILE_AUTHOR = "arquivo"

Outcome = Literal["unchanged", "taken", "replaces_edit", "loses_to_edit"]


def file_outcome(live: Row | None, file: ProductList | None, force: bool = False) -> Outcome:
    """A file that has not changed since it was last read undoes nothing, unless forced."""
    is_edited = live is not None and live.source != FILE
    if file is None:
        return "taken" if live and live.row_count and not is_edited else "unchanged"
    if live and live.file_digest == file.digest and not (force and live.digest != file.digest):
        return "unchanged"
    if not live or not is_edited or live.digest == file.digest:
        return "taken"
    return "replaces_edit" if force or file.saved_at >= live.created_at else "loses_to_edit"


def after_import(live: Row | None, file: ProductList | None) -> ProductList | None:
    """What the next start will serve. `live` has its rows."""
    if live and file_outcome(live, file) in ("unchanged", "loses_to_edit"):
        return ProductList(rows_of(live.content), live.name)
    return file


def import_products(tx: Tx, instance: str, file: ProductList | None, force: bool = False) -> Outcome:
    configuration.lock(tx, instance)
    live = products.live(tx, instance)
    outcome = file_outcome(live, file, force)
    if live and file and outcome == "loses_to_edit":
        products.note_file(tx, live.id, file.digest)
    elif outcome != "unchanged":
        _publish(tx, instance, file or ProductList(), FILE, FILE_AUTHOR, file.digest if file else None)
    return outcome


def replace_products(tx: Tx, instance: str, new: ProductList, source: str, author: str) -> None:
    """The same list again changes nothing, so a system may send it as often as it likes."""
    configuration.lock(tx, instance)
    live = products.live(tx, instance)
    if live is None or live.digest != new.digest:
        _publish(tx, instance, new, source, author, live.file_digest if live else None)


def save_preview(tx: Tx, instance: str, new: ProductList, author: str) -> int:
    """In the database, since another process may be asked to confirm it."""
    return products.add(tx, instance, is_preview=True, source=CONSOLE, author=author, **_columns(new))


def stored_list(tx: Tx, instance: str, list_id: int) -> tuple[Row, ProductList]:
    row = products.whole(tx, instance, list_id) if 0 < list_id < 2**63 else None
    if row is None:
        raise NotFound(f"no list of products has the id {list_id}")
    notes: dict[str, Any] = {kind: tuple(listed) for kind, listed in row.notes.items()}
    return row, ProductList(rows_of(row.content), row.name, **notes)


def confirm(tx: Tx, instance: str, chosen: ProductList, author: str, seen: str) -> None:
    """A preview or an earlier version. `seen` is the live list that the author compared it with."""
    configuration.lock(tx, instance)
    if (live := products.live(tx, instance)) and live.digest != chosen.digest:
        require_current(seen, str(live.id), "a lista de produtos", by=live.author)
    replace_products(tx, instance, chosen, CONSOLE, author)


def _publish(
    tx: Tx, instance: str, new: ProductList, source: str, author: str, file_digest: str | None
) -> None:
    values = {"source": source, "author": author, "file_digest": file_digest, **_columns(new)}
    products.add(tx, instance, is_preview=False, **values)
    journal.audit(tx, instance, author, "replace_products", f"products:{len(new.rows)}")


def _columns(new: ProductList) -> dict[str, object]:
    notes = {"withheld": new.withheld, "skipped": new.skipped, "unknown": new.unknown, "ticked": new.ticked}
    return {
        "name": new.name,
        "digest": new.digest,
        "row_count": len(new.rows),
        "notes": notes,
        "content": new.json,
    }


@dataclass(frozen=True)
class Changes:
    added: list[Product]
    removed: list[Product]
    repriced: list[tuple[Product, Product]]  # Before and after, the largest changes first.


def changes(live: ProductIndex, new: ProductList) -> Changes:
    before = dict(zip(live.keys, live.rows, strict=True))
    after = dict(zip(keys_of(new.rows), new.rows, strict=True))
    pairs = [
        (before[key], row) for key, row in after.items() if key in before and before[key].price != row.price
    ]
    return Changes(
        [row for key, row in after.items() if key not in before],
        [row for key, row in before.items() if key not in after],
        sorted(pairs, key=_ratio, reverse=True),
    )


def _ratio(pair: tuple[Product, Product]) -> Decimal:
    low, high = sorted(row.price or Decimal("0.01") for row in pair)
    return high / low
