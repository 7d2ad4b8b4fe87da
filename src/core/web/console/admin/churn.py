"""The retention analyst's form."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from core.agents.retencao.analyst import MAX_QUESTION
from core.application.desk import identities
from core.application.desk.churn_analysis import analyse_churn
from core.domain.errors import InvalidInput, InvalidProfile
from core.domain.identity import Identity
from core.domain.records import Contact
from core.ports import ChurnPredictor
from core.tables import brazilian
from core.tables.cells import parse_number
from core.web.api.churn import predictor_for
from core.web.console import formats
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/churn")

FIELD = "perfil."  # Keeps a model's column names apart from the form's own.
_LOADED = "carregado"  # The contact whose profile the form's fields began as.


@router.get("")
async def form(visit: Managing) -> Response:
    return _page(visit, _as_typed(_predictor(visit).describe()["example"]))


@router.post("/cliente")
async def load_customer(visit: Managing) -> Response:
    """A POST, which keeps the phone out of addresses and logs."""
    typed = await visit.typed()
    if not typed.get("telefone", "").strip():
        return _page(visit, typed, error=InvalidInput("Escreva o telefone do cliente."))
    return await _answer(visit, typed | {_LOADED: ""})


@router.post("")
async def analyse(visit: Managing) -> Response:
    return await _answer(visit, await visit.typed())


async def _answer(visit: Visit, typed: dict[str, str]) -> Response:
    """Fields that were not loaded for the phone beside them are someone else's, and give way."""
    if not (phone := typed.get("telefone", "").strip()[:200]):
        return await _analysed(visit, typed | {_LOADED: ""}, None)
    read, who = visit.services.database.read, Identity.typed(phone)
    contact = await read(lambda tx: identities.find(tx, visit.business.id, who, lock=False))
    if contact is None:
        unknown = "Nenhum cliente tem esse telefone. Apague-o para analisar só o perfil abaixo."
        return _page(visit, typed, error=InvalidInput(unknown))
    if typed.get(_LOADED) == str(contact.id):
        return await _analysed(visit, typed, contact)
    stored = _valid(visit, contact.profile or {})
    typed = {"telefone": phone, "pergunta": typed.get("pergunta", ""), _LOADED: str(contact.id)}
    if stored is None:
        lacking = f"{formats.called(contact)} não tem um perfil completo para este modelo. Preencha-o abaixo."
        return _page(visit, typed | _as_typed(contact.profile or {}), error=InvalidInput(lacking))
    return await _analysed(visit, typed | _as_typed(stored), contact)


async def _analysed(visit: Visit, typed: dict[str, str], contact: Contact | None) -> Response:
    predictor, question = _predictor(visit), typed.get("pergunta", "")
    features, profile = predictor.describe()["features"], _profile(visit, typed)
    if len(question.strip()) > MAX_QUESTION:
        too_long = f"A pergunta passa de {brazilian.number(MAX_QUESTION)} caracteres."
        return _page(visit, typed, error=InvalidInput(too_long))
    try:
        result = await analyse_churn(
            visit.services, predictor, visit.business.id, profile, question, contact.id if contact else None
        )
    except InvalidProfile as error:
        wrong = [feature for feature in features if feature["name"] in error.problems]
        problems = {feature["name"]: _rule(feature) for feature in wrong}
        names = ", ".join(feature["label"] for feature in wrong)
        return _page(visit, typed, problems=problems, error=InvalidInput(f"Confira: {names}."))
    await visit.audit("analyse_churn", f"contact:{contact.id}" if contact else "analysis")
    return _page(visit, typed, result=result, customer=_whose(visit, profile, contact))


def _whose(visit: Visit, profile: Mapping[str, Any], contact: Contact | None) -> str:
    if contact is None:
        return "Perfil descrito no formulário"
    stored = _valid(visit, contact.profile or {})
    is_theirs = stored is not None and _profile(visit, _as_typed(stored)) == profile
    return formats.called(contact) + ("" if is_theirs else ", com os dados digitados")


def _valid(visit: Visit, profile: Mapping[str, Any]) -> dict[str, Any] | None:
    try:
        return _predictor(visit).validate_customer(profile) if profile else None
    except InvalidProfile:
        return None


def _profile(visit: Visit, typed: Mapping[str, str]) -> dict[str, object]:
    features = _predictor(visit).describe()["features"]
    return {feature["name"]: _value(feature, typed.get(FIELD + feature["name"], "")) for feature in features}


def _predictor(visit: Visit) -> ChurnPredictor:
    return predictor_for(visit.services, visit.business.id)


def _as_typed(profile: Mapping[str, Any]) -> dict[str, str]:
    return {
        FIELD + name: brazilian.number(value) if isinstance(value, int | float) else value or ""
        for name, value in profile.items()
    }


def _value(feature: Mapping[str, Any], text: str) -> object:
    """In this form, 1.234 is over a thousand."""
    try:
        return parse_number(text, ",") if feature["kind"] == "number" else text
    except ValueError:
        return text


def _rule(feature: Mapping[str, Any]) -> str:
    if feature["kind"] == "category":
        return "Escolha uma das opções."
    limits = [
        f"{word} {brazilian.number(feature[key])}"
        for word, key in (("de", "min"), ("até", "max"))
        if feature[key] is not None
    ]
    return " ".join(["Informe um número", *limits]) + "."


def _page(visit: Visit, typed: dict[str, str], **context: Any) -> Response:
    return visit.page("admin/churn", **context, typed=typed, model=_predictor(visit).describe(), field=FIELD)
