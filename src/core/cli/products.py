"""What `kb import` and `doctor` say of an instance's products."""

from collections.abc import Iterator

from core.application.business.product_lists import FILE, Outcome, file_outcome
from core.domain.products import ProductList, column_names
from core.ports import Finding
from core.store.database import Row

_OUTCOMES = {
    "unchanged": "the products file has not changed",
    "taken": "{count} products imported",
    "replaces_edit": "{count} products imported, over an earlier list from the console or the API",
    "loses_to_edit": "the products were replaced in the console or the API after their file changed, "
    "and were kept; --force replaces them",
}


def import_report(file: ProductList | None, outcome: Outcome) -> Iterator[str]:
    if file is None:
        yield from ["the products were removed, since products.file is gone"] * (outcome == "taken")
        return
    yield _OUTCOMES[outcome].format(count=f"{len(file.rows):,}")
    if outcome in ("taken", "replaces_edit"):
        yield from _notes(file)


def product_findings(file: ProductList | None, live: Row | None) -> Iterator[Finding]:
    if file:
        yield Finding("ok", "; ".join([f"{file.name}: {len(file.rows):,} products", *_notes(file)]))
    outcome = file_outcome(live, file)
    if outcome == "replaces_edit":
        message = "the products file changed after the list in use was sent, and wins at the next start"
        yield Finding("warning", message, "to keep that list, download it from Produtos first")
    elif live and live.source != FILE and outcome != "taken" and (not file or file.digest != live.digest):
        message = f"{live.row_count:,} products from the {live.source} are in use, which replay does not see"
        yield Finding("warning", message, "download them from Produtos, and name that file in products.file")
    elif live and outcome == "taken":
        yield Finding("warning", "the products file has changed since it was read", "run: balcao kb import")


def _notes(file: ProductList) -> Iterator[str]:
    if unpriced := sum(row.price is None for row in file.rows):
        yield f"{unpriced:,} with no price"
    if gone := sum(row.sold_out for row in file.rows):
        yield f"{gone:,} sold out"
    if shown := column_names(file.rows):
        yield f"customers also see: {', '.join(shown)}"
    if file.withheld:
        yield f"kept private: {', '.join(file.withheld)}"
    if file.unknown:
        names = ", ".join(file.unknown)
        yield f"left out, as not known to be public: {names} (to show one, name it in products.show)"
    if file.skipped:
        more = ", …" * (len(file.skipped) > 10)
        yield f"lines that are no product: {', '.join(map(str, file.skipped[:10]))}{more}"
