"""The packages of knowledge, with their history."""

import asyncio
import unicodedata
from typing import Any

from fastapi import APIRouter, Response

from core.application.business import editing
from core.domain.errors import Conflict, InvalidInput, NotFound, Stale
from core.domain.knowledge import PACKAGE_ID, Package
from core.domain.text import fold
from core.knowledge.passages import passages_of, title_of
from core.language.reader import read
from core.store import history
from core.store.database import Row, Tx
from core.web.console import tone
from core.web.console.admin.difference import difference
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/conhecimento")

MAX_QUESTION = 500
_TEMPLATE = "# Título do pacote\n\n## Uma pergunta ou um assunto\n\nA resposta, em frases curtas."


@router.get("")
async def packages(visit: Managing, pergunta: str = "") -> Response:
    latest = await visit.services.database.read(history.current, visit.business.id)
    question = pergunta.strip()[:MAX_QUESTION]
    match = await asyncio.to_thread(lambda: visit.business.skills.knowledge.match(read([question])))
    found = [match.sure] if match.sure else match.likely
    listed = await asyncio.to_thread(lambda: [_summary(row) for row in latest])
    return visit.page("admin/knowledge", packages=listed, question=question, found=found)


def _summary(row: Row) -> tuple[str, int, Row]:
    package = Package(row.package_id, row.content)
    return title_of(package), len(passages_of(package)), row


@router.get("/novo")
async def new_package(visit: Managing) -> Response:
    return visit.page("admin/package", typed={}, placeholder=_TEMPLATE)


@router.post("/novo")
async def create(visit: Managing) -> Response:
    typed = await visit.typed()
    package_id = await named_package(visit, typed.get("nome", ""))
    try:
        await _save(visit, package_id, typed.get("conteudo", ""), active=True, based_on=0)
    except (InvalidInput, Conflict) as error:
        return visit.page("admin/package", typed=typed, placeholder=_TEMPLATE, error=error)
    return visit.done("Pacote criado. O robô já o usa.", f"/conhecimento/pacotes/{package_id}")


@router.get("/pacotes/{package_id}")
async def editor(visit: Managing, package_id: str) -> Response:
    return await _editor(visit, package_id)


@router.post("/pacotes/{package_id}")
async def save(visit: Managing, package_id: str) -> Response:
    typed = await visit.typed()
    await visit.services.database.read(_latest, visit.business.id, package_id)
    active = "ativo" in typed
    try:
        await _save(visit, package_id, typed.get("conteudo", ""), active=active, based_on=seen_version(typed))
    except Stale as error:
        missed = await _missed(visit, package_id, seen_version(typed))
        return await _editor(visit, package_id, typed=typed, error=error, drafted=True, **missed)
    except (InvalidInput, Conflict) as error:
        return await _editor(visit, package_id, typed=typed, error=error)
    message = "Pacote salvo. O robô já usa este texto." if active else "Pacote salvo e desativado."
    return visit.done(message, f"/conhecimento/pacotes/{package_id}")


@router.get("/pacotes/{package_id}/versoes/{version_id}")
async def version(visit: Managing, package_id: str, version_id: int) -> Response:
    return await _version(visit, package_id, version_id)


async def _version(visit: Visit, package_id: str, version_id: int, **refused: Any) -> Response:
    database, instance = visit.services.database, visit.business.id
    latest = await database.read(_latest, instance, package_id)
    shown = await database.read(history.version, instance, package_id, version_id)
    earlier = await database.read(history.latest, instance, package_id, shown.id)
    lines = await asyncio.to_thread(difference, earlier.content if earlier else "", shown.content)
    return visit.page("admin/version", latest=latest, shown=shown, earlier=earlier, lines=lines, **refused)


@router.post("/pacotes/{package_id}/versoes/{version_id}")
async def restore(visit: Managing, package_id: str, version_id: int) -> Response:
    """As a new version, so that an undo can be undone."""
    database, instance = visit.services.database, visit.business.id
    await database.read(_latest, instance, package_id)
    old = await database.read(history.version, instance, package_id, version_id)
    seen = seen_version(await visit.typed())
    try:
        await _save(visit, package_id, old.content, active=old.active, based_on=seen)
    except Conflict as error:
        return await _editor(
            visit, package_id, error=error, drafted=False, **await _missed(visit, package_id, seen)
        )
    return visit.done("Versão restaurada.", f"/conhecimento/pacotes/{package_id}")


@router.post("/pacotes/{package_id}/versoes/{version_id}/apagar")
async def purge(visit: Managing, package_id: str, version_id: int) -> Response:
    typed = await visit.typed()
    await visit.services.database.read(_latest, visit.business.id, package_id)
    try:
        count = await editing.purge_versions(
            visit.services, visit.business.id, package_id, version_id, typed.get("trecho", ""), visit.name
        )
    except (InvalidInput, Conflict) as error:
        return await _version(visit, package_id, version_id, typed=typed, error=error)
    message = "1 versão apagada." if count == 1 else f"{count} versões apagadas."
    return visit.done(message, f"/conhecimento/pacotes/{package_id}")


async def _missed(visit: Visit, package_id: str, seen: int) -> dict[str, Any]:
    """What colleagues changed after the version that a form was showing."""
    database, instance = visit.services.database, visit.business.id
    latest = await database.read(_latest, instance, package_id)
    base = await database.read(history.latest, instance, package_id, seen + 1) if seen > 0 else None
    lines = await asyncio.to_thread(difference, base.content if base else "", latest.content)
    return {"lines": lines, "switched": base is not None and base.active != latest.active}


async def _save(visit: Visit, package_id: str, content: str, *, active: bool, based_on: int) -> None:
    await editing.save_package(
        visit.services, visit.business.id, package_id, content, visit.name, active=active, based_on=based_on
    )


async def named_package(visit: Visit, name: str) -> str:
    """PRECOS means the Preços that there is, or the old prices would stay live beside the new."""
    wanted = "_".join(unicodedata.normalize("NFC", name).upper().split())
    known = await visit.services.database.read(history.package_ids, visit.business.id)
    return name if name in known else next((key for key in known if fold(key) == fold(wanted)), wanted)


def seen_version(typed: dict[str, str], field: str = "versao") -> int:
    """The version that the form was showing. Without one, it matches none."""
    seen = typed.get(field, "")
    return int(seen) if seen.isdecimal() and len(seen) < 19 else -1


def _latest(tx: Tx, instance: str, package_id: str) -> Row:
    found = history.latest(tx, instance, package_id) if PACKAGE_ID.fullmatch(package_id) else None
    if found is None:
        raise NotFound("Este pacote não existe.")
    return found


async def _editor(visit: Visit, package_id: str, **refused: Any) -> Response:
    database, instance = visit.services.database, visit.business.id
    latest = await database.read(_latest, instance, package_id)
    package = Package(package_id, latest.content)
    fresh = {"typed": {"conteudo": latest.content, **({"ativo": "on"} if latest.active else {})}}
    return visit.page(
        "admin/package",
        **fresh | refused,
        package=package,
        package_title=await asyncio.to_thread(title_of, package),
        latest=latest,
        versions=await database.read(history.versions, instance, package_id),
        undo=await database.read(history.before_first, latest),
        warnings=await asyncio.to_thread(tone.warnings, package),
    )
