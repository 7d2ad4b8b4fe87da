"""The retention analyst's form."""

from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, Response

from core.agents.retencao.analyst import MAX_QUESTION
from core.application.desk import contacts
from core.application.desk.churn_analysis import analyse_churn
from core.domain.errors import BalcaoError, InvalidInput, InvalidProfile, NotFound
from core.domain.records import Contact
from core.ports import ChurnPredictor
from core.tables import brazilian
from core.tables.cells import parse_number
from core.web.api.churn import predictor_for
from core.web.console.visit import Managing, Visit

router = APIRouter(prefix="/churn")

FIELD = "perfil."  # Keeps a model's column names apart from the form's own.


@router.get("")
async def form(visit: Managing) -> Response:
    return _page(visit, _as_typed(_predictor(visit).describe()["example"]))


@router.post("/cliente")
async def load_customer(visit: Managing) -> Response:
    """A POST, which keeps the phone out of addresses and logs."""
    typed = await visit.typed()
    if (contact := await _customer(visit, typed)) is None:
        return _page(visit, typed, error=NotFound("Nenhum cliente tem esse telefone."))
    try:
        profile = _predictor(visit).validate_customer(contact.profile or {})
    except InvalidProfile:
        lacking = InvalidInput(f"{contact.display_name} não tem um perfil completo para este modelo.")
        return _page(visit, typed, error=lacking)
    return await _analysed(visit, typed | _as_typed(profile), contact)


@router.post("")
async def analyse(visit: Managing) -> Response:
    typed = await visit.typed()
    return await _analysed(visit, typed, await _customer(visit, typed))


async def _customer(visit: Visit, typed: dict[str, str]) -> Contact | None:
    try:
        return await visit.services.database.read(
            contacts.get_contact, visit.business.id, typed.get("telefone", "").strip()
        )
    except BalcaoError:
        return None


async def _analysed(visit: Visit, typed: dict[str, str], contact: Contact | None) -> Response:
    predictor, question = _predictor(visit), typed.get("pergunta", "")
    features = predictor.describe()["features"]
    profile = {
        feature["name"]: _value(feature, typed.get(FIELD + feature["name"], "")) for feature in features
    }
    if len(question.strip()) > MAX_QUESTION:
        return _page(
            visit,
            typed,
            error=InvalidInput(f"A pergunta passa de {brazilian.number(MAX_QUESTION)} caracteres."),
        )
    try:
        result = await analyse_churn(
            visit.services, predictor, visit.business.id, profile, question, contact.id if contact else None
        )
    except InvalidProfile as error:
        wrong = [feature for feature in features if feature["name"] in error.problems]
        problems = {feature["name"]: _rule(feature) for feature in wrong}
        names = ", ".join(feature["label"] for feature in wrong)
        return _page(visit, typed, problems=problems, error=InvalidInput(f"Confira: {names}."))
    await visit.audit("analyse_churn", "analysis")
    return _page(visit, typed, result=result, customer=contact.display_name if contact else "Resultado")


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
