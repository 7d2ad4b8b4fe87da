"""An instance's products, for a system that keeps them."""

import asyncio
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import ConfigDict, Field, FiniteFloat

from core.application.business import product_lists
from core.application.desk.operators import API_OPERATOR
from core.domain.products import MAX_PRODUCTS, Product
from core.knowledge.products.finder import Finder
from core.knowledge.products.sheet import products_from
from core.web.api.shapes import DEFAULT_LIMIT, Body, Filter, IdCursor, Label, Limit, Page, View
from core.web.context import App

router = APIRouter(prefix="/instances/{instance}/products", tags=["products"])

_Cell = bool | int | FiniteFloat | Annotated[str, Field(max_length=2000)] | None


class NewProduct(Body):
    """Any other key is a column, as in a spreadsheet."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, _Cell]

    name: Label
    price: Annotated[_Cell, Field(description='A number, text such as "R$ 1.299,90", or null for none.')]
    code: _Cell = None
    stock: _Cell = None


class NewProducts(Body):
    most_values = 20 * MAX_PRODUCTS  # Affordable, since the check stops at the first bad item.
    items: Annotated[list[NewProduct], Field(max_length=MAX_PRODUCTS, fail_fast=True)]


class Replaced(View):
    count: int
    withheld: list[str] = Field(description="The keys that look private, which were not stored.")


class ProductView(View):
    name: str
    price: float | None
    regular_price: float | None
    promotion_until: date | None
    code: str
    stock: float | None
    sold_out: bool
    details: dict[str, str]


@router.put("")
async def replace_products(services: App, instance: str, body: NewProducts) -> Replaced:
    """Replaces the whole list, or changes nothing."""
    business = services.catalog[instance]
    items: list[dict[str, Any]] = [item.model_dump(exclude_unset=True) for item in body.items]
    new = await asyncio.to_thread(products_from, items, business.instance.products)
    await services.database.write(
        product_lists.replace_products, business.id, new, product_lists.API, API_OPERATOR
    )
    await services.catalog.refresh()
    return Replaced(count=len(new.rows), withheld=list(new.withheld))


@router.get("")
async def list_products(
    services: App,
    instance: str,
    q: Annotated[Filter, Query(description="A customer's words. Near matches are left out.")] = "",
    limit: Limit = DEFAULT_LIMIT,
    cursor: IdCursor = "",
) -> Page[ProductView]:
    await services.catalog.refresh()
    business, start = services.catalog[instance], int(cursor or 0)
    index = await asyncio.to_thread(lambda: business.shelf.index)
    today = services.database.clock().astimezone(business.instance.schedule().zone).date()
    rows = index.prices(today).rows
    if q.strip():
        rows = [
            rows[at]
            for one in Finder(index, today).ask(q)
            if one.hit and one.hit.exact
            for at in one.hit.rows
        ]
    following = str(start + limit) if start + limit < len(rows) else None
    return Page(items=[_view(row) for row in rows[start : start + limit]], next=following)


def _view(row: Product) -> ProductView:
    return ProductView.of(row, details=dict(row.details))
