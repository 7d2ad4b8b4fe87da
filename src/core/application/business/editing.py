"""Changes to knowledge and settings that take effect without a restart."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError

from core.application.business.current import Installed, overridden
from core.application.business.overrides import in_force, origin_of
from core.application.services import Services
from core.domain.errors import Conflict, InvalidInput
from core.domain.instance import Instance
from core.domain.knowledge import MAX_PACKAGE, PACKAGE_ID, Package, tidied
from core.domain.strict import explain, nearest, refuse_two_spellings
from core.domain.text import fold
from core.domain.versions import require_current
from core.store import configuration, history, journal
from core.store.database import Tx

LIVE_SETTINGS = (
    "answer",
    "pilot_numbers",
    "strategic_companies",
    "business_hours",
    "special_days",
    "teams",
    "canned_replies",
)
_Edit = Callable[[Instance], Mapping[str, Any]]


def check_package_id(package_id: str) -> None:
    if not PACKAGE_ID.fullmatch(package_id):
        raise InvalidInput("O nome do pacote aceita só letras, números, - e _, com até 80 caracteres.")


async def save_package(
    services: Services,
    instance: str,
    package_id: str,
    content: str,
    author: str,
    *,
    active: bool = True,
    based_on: int | None = None,
) -> Package:
    """`based_on` is the version that the author saw, or 0 for a new package. A later one is a Conflict."""
    check_package_id(package_id)
    # Counted as it is stored: a browser sends two characters for each line's end, and tidying may add some.
    package = Package(package_id, await asyncio.to_thread(tidied, content))
    if package.is_blank or len(package.content) > MAX_PACKAGE:
        raise InvalidInput("O pacote está vazio ou passa de 200.000 caracteres.")
    known = services.catalog[instance].id
    await services.database.write(_save_package, known, package, author, active, based_on)
    await services.catalog.refresh()
    return package


def _save_package(
    tx: Tx, instance: str, package: Package, author: str, active: bool, based_on: int | None
) -> None:
    configuration.lock(tx, instance)
    if based_on is not None and (latest := history.latest(tx, instance, package.id)):
        if (latest.content, latest.active) == (package.content, active):
            return
        if not based_on:
            raise Conflict(f"Já existe um pacote chamado {package.id}.")
        require_current(str(based_on), str(latest.id), "este pacote", by=latest.author)
    configuration.save_package(tx, instance, package, author, active=active)
    journal.audit(tx, instance, author, "edit_package", f"package:{package.id}")


async def purge_versions(
    services: Services, instance: str, package_id: str, version_id: int, holding: str, author: str
) -> int:
    """Erases an earlier version, or with `holding` every one that has that text. Gives how many."""
    wanted = " ".join(fold(holding).split())
    count = await services.database.write(_purge_versions, instance, package_id, version_id, wanted, author)
    await services.database.flush_log()
    return count


def _purge_versions(tx: Tx, instance: str, package_id: str, version_id: int, wanted: str, author: str) -> int:
    def goes(key: int) -> bool:
        if not wanted:
            return key == version_id
        return wanted in " ".join(fold(history.version(tx, instance, package_id, key).content).split())

    configuration.lock(tx, instance)
    current, *earlier = (row.id for row in history.versions(tx, instance, package_id))
    if goes(current):
        raise Conflict("Nada foi apagado: isso está na versão atual. Tire-o do pacote e salve antes.")
    if not (doomed := list(filter(goes, earlier))):
        raise InvalidInput("Nada foi apagado: nenhuma versão deste pacote contém esse trecho.")
    for key in doomed:
        history.delete(tx, key)
    journal.audit(tx, instance, author, "purge_package", f"package:{package_id}")
    return len(doomed)


async def change_settings(services: Services, instance: str, changes: Mapping[str, Any], author: str) -> None:
    """None gives a setting back to instance.yaml."""
    for key in changes:
        if key not in LIVE_SETTINGS:
            raise InvalidInput(
                f"{key[:60]!r} is not a live setting: did you mean '{nearest(key, LIVE_SETTINGS)}'?"
            )
    await edit_settings(services, instance, lambda _: changes, author)


async def edit_settings(services: Services, instance: str, edit: _Edit, author: str) -> None:
    """`edit` gives the changes from the instance as it stands under the lock, and may refuse them."""
    installed = services.catalog.installed[services.catalog[instance].id]
    await services.database.write(_change_settings, installed, edit, author)
    await services.catalog.refresh()


def _change_settings(tx: Tx, installed: Installed, edit: _Edit, author: str) -> None:
    configuration.lock(tx, installed.id)
    stored = configuration.load(tx, installed.id)
    current = in_force(installed.instance, stored.overrides)
    before = overridden(installed.instance, current)
    changes = edit(before)
    merged = {**current, **changes}
    overrides = {key: value for key, value in merged.items() if value is not None}
    try:
        instance = overridden(installed.instance, overrides)
    except ValidationError as error:
        raise InvalidInput(explain(installed.id, error)) from None
    # Only for a new name: the first release may have stored two spellings, which must stay editable.
    if changes.get("teams") and not set(instance.team_names()) <= set(before.team_names()):
        refuse_two_spellings(installed.id, "teams", sorted({*instance.team_names(), before.default_team()}))
    # A pilot keeps its numbers, so that a later edit to the file cannot leave it with none.
    kept = {*overrides, *(["pilot_numbers"] if overrides.get("answer") == "pilot" else [])}
    origins = {
        key: (key not in changes and stored.origins.get(key)) or origin_of(key, installed.instance, tx.now)
        for key in kept
    }
    configuration.save_overrides(tx, installed.id, instance.model_dump(mode="json", include=kept), origins)
    journal.audit(tx, installed.id, author, "change_settings", " ".join(changes))
