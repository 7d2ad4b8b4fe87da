"""The products: what is live, a customer's search of it, and a new spreadsheet with a preview."""

import asyncio
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, Form, Query, Response, UploadFile

from core.application.business import product_lists
from core.application.business.product_lists import API, CONSOLE, FILE
from core.domain.errors import Conflict, InvalidInput
from core.domain.products import ProductList, ProductSettings, column_names
from core.domain.text import shorten, storable
from core.knowledge.products.columns import BadProducts
from core.knowledge.products.finder import Finder
from core.knowledge.products.index import ProductIndex
from core.knowledge.products.sheet import read_products
from core.store import products
from core.web.console import pages
from core.web.console.admin.product_workbook import MIME, workbook_of
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/produtos")

PAGE_SIZE = 50
_SOURCES = {FILE: "do arquivo no servidor", API: "pela API", CONSOLE: "pelo console"}
_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
_UNREADABLE = "Confira se ela abre, se tem uma linha de títulos e produtos abaixo dela, e salve de novo."
_WHICH_SHEET = "Escreva o nome da aba em “Aba dos produtos” e envie de novo. Para várias, separe com /."
_WRONG_KIND = "Escolha uma planilha .xlsx ou .csv. Se a sua é de outro tipo, use “Salvar como”."


@router.get("")
async def listing(
    visit: Managing, busca: str = "", pagina: Annotated[int, Query(ge=1, le=10**6)] = 1
) -> Response:
    return await _listing(visit, storable(busca).strip()[:300], pagina)


@router.get("/planilha")
async def download(visit: Managing) -> Response:
    content = await asyncio.to_thread(workbook_of, (await _live(visit)).rows)
    return pages.download(f"produtos-{visit.business.id}.xlsx", content, MIME)


@router.post("")
async def upload(
    visit: Managing,
    arquivo: UploadFile | None = None,
    aba: Annotated[str, Form()] = "",
    mostrar: Annotated[list[str] | None, Form()] = None,
    escolheu: Annotated[bool, Form()] = False,
) -> Response:
    """Until the admin chooses, the columns that customers already see stay ticked."""
    ticked = (mostrar or []) if escolheu else column_names((await _live(visit)).rows)
    name = shorten(storable(arquivo.filename or ""), 200) if arquivo else ""
    settings = visit.business.instance.products.model_copy(update={"sheet": aba.strip() or None})
    try:
        if arquivo is None or Path(name).suffix.lower() not in _SUFFIXES:
            raise BadProducts("", _WRONG_KIND)
        new = await asyncio.to_thread(_read, name, await arquivo.read(), settings, ticked)
    except BadProducts as bad:
        refusal = InvalidInput("A planilha não foi aceita, e nada mudou.")
        return await _listing(visit, error=refusal, problems=bad.told.splitlines(), typed={"aba": aba})
    list_id = await visit.services.database.write(
        product_lists.save_preview, visit.business.id, new, visit.name
    )
    return visit.done("", f"/produtos/listas/{list_id}", **{"aba": aba} if settings.sheet else {})


def _read(name: str, content: bytes, settings: ProductSettings, ticked: list[str]) -> ProductList:
    with TemporaryDirectory(prefix="balcao-") as folder:
        path = Path(folder, f"planilha{Path(name).suffix}")
        path.write_bytes(content)
        try:
            found = read_products(path, settings, strict=False, ticked=ticked)
        except BadProducts:
            raise
        except InvalidInput as error:
            cause = str(error).removeprefix(f"{path}: ")
            advice = _WHICH_SHEET if "sheet" in cause else _UNREADABLE
            raise BadProducts(
                "", f"Não consegui ler a planilha. {advice}\nDetalhe técnico: {cause}"
            ) from None
    return replace(found, name=name)


@router.get("/listas/{list_id}")
async def preview(visit: Managing, list_id: int) -> Response:
    return await _preview(visit, list_id)


@router.post("/listas/{list_id}")
async def publish(visit: Managing, list_id: int) -> Response:
    database, instance = visit.services.database, visit.business.id
    seen = (await visit.typed()).get("versao", "")
    _, chosen = await database.read(product_lists.stored_list, instance, list_id)
    try:
        await database.write(product_lists.confirm, instance, chosen, visit.name, seen)
    except Conflict as error:
        return await _preview(visit, list_id, error=error)
    await visit.services.catalog.refresh()
    return visit.done("Lista publicada. O robô já usa estes produtos.", "/produtos")


async def _live(visit: Visit) -> ProductIndex:
    """Another process may have just replaced it."""
    catalog = visit.services.catalog
    await catalog.refresh()
    return await asyncio.to_thread(lambda: catalog[visit.business.id].shelf.index)


async def _listing(visit: Visit, words: str = "", page: int = 1, **refused: Any) -> Response:
    index, today = await _live(visit), visit.now.astimezone(visit.zone).date()
    finder, rows = Finder(index, today), index.prices(today).rows
    asked = finder.ask(words) if words else []
    last = max(1, -(-len(rows) // PAGE_SIZE))
    page = min(page, last)
    return visit.page(
        "admin/products",
        **{"problems": ()} | refused,
        versions=await visit.services.database.read(products.versions, visit.business.id),
        sources=_SOURCES,
        words=words,
        offers=finder.found(asked).offers if asked else (),
        browses=any(one.question.browses for one in asked),
        rows=rows[(page - 1) * PAGE_SIZE : page * PAGE_SIZE],
        page=page,
        last=last,
    )


async def _preview(visit: Visit, list_id: int, **refused: Any) -> Response:
    database, instance = visit.services.database, visit.business.id
    row, new = await database.read(product_lists.stored_list, instance, list_id)
    # Read before the rows, so that a list which lands in between makes the form stale.
    live = await database.read(products.live, instance)
    index = await _live(visit)
    return visit.page(
        "admin/product_list",
        **refused,
        row=row,
        new=new,
        live=live,
        sources=_SOURCES,
        changes=await asyncio.to_thread(product_lists.changes, index, new),
        columns=column_names(new.rows),
        sheet=visit.request.query_params.get("aba", ""),
    )
