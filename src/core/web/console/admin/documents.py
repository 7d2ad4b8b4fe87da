"""A business's own file as a package, which its owner reads before any customer does."""

import asyncio
import shutil
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import APIRouter, Response, UploadFile

from core.application.business import editing
from core.documents import apart
from core.documents.conversion import SUFFIXES, Converted, check, package_id_of
from core.documents.findings import MAX_MEGABYTES, MAX_PAGES, Unreadable
from core.domain.errors import Conflict, InvalidInput, Stale
from core.domain.knowledge import MAX_PACKAGE, Package, tidied
from core.domain.text import shorten, storable
from core.knowledge.passages import outline
from core.store import history
from core.web.console.admin.difference import difference
from core.web.console.admin.knowledge import named_package, seen_version
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/conhecimento/arquivo")

_BUSY = "Outro arquivo está sendo lido agora. Envie este de novo em instantes."
_MOST_AT_ONCE = 2
_being_read: set[UploadFile] = set()


@router.get("")
async def choose(visit: Managing, pacote: str = "") -> Response:
    """`pacote` is the one to replace."""
    return _chooser(visit, pacote)


@router.post("")
async def upload(visit: Managing, arquivo: UploadFile | None = None, pacote: str = "") -> Response:
    name = storable(arquivo.filename or "") if arquivo else ""
    if not arquivo or not name:
        return _chooser(visit, pacote, error=InvalidInput("Escolha um arquivo."))
    if len(_being_read) >= _MOST_AT_ONCE:
        return _chooser(visit, pacote, error=Conflict(_BUSY))
    _being_read.add(arquivo)
    try:
        found = await _converted(arquivo, name)
    except Unreadable as error:
        cause = f"{shorten(name, 80)}: {error.cause.portuguese(error.detail)} Nada foi alterado."
        return _chooser(visit, pacote, error=InvalidInput(cause))
    finally:
        _being_read.discard(arquivo)
    notes = [note.portuguese("; ".join(details)) for note, details in found.notes.items()]
    return await _preview(visit, pacote or package_id_of(name), found.markdown, notes=notes)


@router.post("/previa")
async def publish(visit: Managing) -> Response:
    typed = await visit.typed()
    name, content, based_on = typed.get("nome", ""), typed.get("conteudo", ""), seen_version(typed, "sobre")
    if "publicar" not in typed:
        return await _preview(visit, name, content)
    package_id = await named_package(visit, name)
    if package_id != typed.get("previsto"):
        # What another name replaces has not been shown yet.
        based_on = 0
    try:
        await editing.save_package(
            visit.services, visit.business.id, package_id, content, visit.name, based_on=based_on
        )
    except Stale as error:
        return await _preview(visit, name, content, error=error)
    except (InvalidInput, Conflict) as error:
        return await _preview(visit, name, content, error=type(error)(f"{error} Nada foi publicado."))
    return visit.done("Publicado. O robô já usa este texto.", f"/conhecimento/pacotes/{package_id}")


async def _converted(upload: UploadFile, name: str) -> Converted:
    check(name, upload.size or 0)
    with TemporaryDirectory() as folder:
        path = Path(folder) / f"upload{PurePath(name).suffix.lower()}"
        with path.open("wb") as file:
            await asyncio.to_thread(shutil.copyfileobj, upload.file, file)
        return await apart.converted(path, name)


def _chooser(visit: Visit, package_id: str, **refused: Any) -> Response:
    limits = {"megabytes": MAX_MEGABYTES, "most_pages": MAX_PAGES, "suffixes": SUFFIXES}
    return visit.page("admin/upload", package_id=package_id[:80], **limits, **refused)


async def _preview(visit: Visit, name: str, content: str, **more: Any) -> Response:
    package_id = await named_package(visit, name)
    replaced = await visit.services.database.read(history.latest, visit.business.id, package_id)
    package = Package(package_id, tidied(content))
    fits = len(package.content) <= MAX_PACKAGE
    passages = await asyncio.to_thread(outline, package) if fits else ()
    lines = (
        await asyncio.to_thread(difference, replaced.content, package.content) if replaced and fits else []
    )
    shown = {"package": package, "passages": passages, "replaced": replaced, "lines": lines}
    return visit.page("admin/preview", **shown | {"notes": []} | more)
