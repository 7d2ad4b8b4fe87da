"""The retention analyst."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict

from core.application.desk.churn_analysis import analyse_churn
from core.application.services import Services
from core.churn.predictor import load_predictor
from core.ports import ChurnPredictor
from core.web.api.shapes import Body, Label, OptionalText, Profile
from core.web.context import App

router = APIRouter(tags=["churn"])


class Question(Body):
    profile: Profile
    question: OptionalText | None = None
    instance: Label | None = None


class Factor(BaseModel):
    model_config = ConfigDict(extra="allow")

    feature: str
    value: Any
    direction: Literal["aumenta", "reduz"] | None
    contribution: float | None


class Prediction(BaseModel):
    model_config = ConfigDict(extra="allow")

    blocked: bool
    probability: float | None
    risk_band: str | None
    threshold: float | None
    base_rate: float | None
    factors: list[Factor]
    explanation: str
    action: str | None
    source: Literal["llm", "fallback"] | None


@cache
def _bundled() -> ChurnPredictor:
    return load_predictor("telco", Path(), {})


def predictor_for(services: Services, instance: str | None) -> ChurnPredictor:
    """The instance's own model, or else the bundled one, whose answers say what it is."""
    return (services.catalog[instance].churn if instance else None) or _bundled()


@router.post("/churn/predict")
async def predict(services: App, body: Question) -> Prediction:
    predictor = predictor_for(services, body.instance)
    return Prediction(**await analyse_churn(services, predictor, body.instance, body.profile, body.question))
