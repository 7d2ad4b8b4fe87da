"""Reads the spreadsheet that `products.file` names."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from core.domain.products import ProductList, ProductSettings


def read_product_file(folder: Path, settings: ProductSettings) -> ProductList | None:
    if settings.file is None:
        return None
    from core.knowledge.products.sheet import read_products

    path = folder / settings.file
    found = read_products(path, settings)
    return replace(found, saved_at=datetime.fromtimestamp(path.stat().st_mtime, UTC))
