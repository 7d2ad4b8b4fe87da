"""The settings that change without a restart."""

from typing import Any

from fastapi import APIRouter, Response

from core.application.business import editing
from core.domain.errors import Conflict, InvalidInput, NotFound
from core.domain.hours import DAY_NAMES
from core.domain.instance import Instance
from core.domain.versions import require_current
from core.web.console.admin import setting_forms
from core.web.console.admin.hours_input import DAY_KEYS
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/ajustes")


@router.get("")
async def settings(visit: Managing) -> Response:
    return _page(visit)


@router.post("/{name}")
async def save(visit: Managing, name: str) -> Response:
    live, typed = visit.business.instance, await visit.typed()
    if (form := setting_forms.forms_for(live).get(name)) is None:
        raise NotFound("Este ajuste não existe.")
    restoring = "restaurar" in typed

    def edit(now: Instance) -> dict[str, Any]:
        require_current(typed.get("versao", ""), form.version(now), "este ajuste", now=form.told(now))
        return setting_forms.restored(form, now, _file(visit)) if restoring else form.read(typed, now)

    try:
        await editing.edit_settings(visit.services, visit.business.id, edit, visit.name)
    except (InvalidInput, Conflict) as error:
        await visit.services.catalog.refresh()
        return _page(visit.at(visit.business.id), refused=name, typed=typed, error=error)
    message = "Voltou ao que está no instance.yaml." if restoring else "Ajuste salvo. Já está valendo."
    return visit.done(message, "/ajustes")


def _file(visit: Visit) -> Instance:
    return visit.services.catalog.installed[visit.business.id].instance


def _page(visit: Visit, refused: str = "", typed: dict[str, str] | None = None, **context: Any) -> Response:
    live, file = visit.business.instance, _file(visit)
    forms = {
        name: {
            "name": name,
            "typed": form.show(live) if name != refused else typed,
            "team": form.show(live).get("equipe"),
            "version": form.version(live),
            "changed": form.show(live) != form.show(file),
            "refused": name == refused,
        }
        for name, form in setting_forms.forms_for(live).items()
    }
    days = dict(zip(DAY_KEYS, DAY_NAMES, strict=True))
    return visit.page(
        "admin/settings",
        **context,
        forms=forms,
        days=days,
        answers=setting_forms.ANSWERS,
        pairs=setting_forms.pairs,
    )
