"""What goes with each chat request, so that changing the model's name is enough."""

import re
from dataclasses import dataclass
from typing import Any

from langchain_openai import ChatOpenAI
from pydantic import SecretStr
from yarl import URL

from core.adapters.llm.settings import ModelSettings

TEMPERATURE = 0.2
_QUICKEST_FIRST = ("none", "minimal", "low", "medium", "high")
_SNAPSHOT = re.compile(r"-\d{4}-\d\d-\d\d$")


@dataclass(frozen=True)
class Parameters:
    required: dict[str, Any]  # The user set these, so a refusal is theirs to hear of.
    preferred: dict[str, Any]  # We chose these, and do without any that the server refuses.


def parameters_for(settings: ModelSettings) -> Parameters:
    profile = _profile(settings)
    effort, temperature = settings.reasoning_effort, settings.temperature
    required: dict[str, Any] = {}
    preferred: dict[str, Any] = {}
    if effort == "auto":
        levels = profile.get("reasoning_effort_levels") or ()
        effort = preferred["reasoning_effort"] = next((x for x in _QUICKEST_FIRST if x in levels), None)
    else:
        required["reasoning_effort"] = effort
    reasons = effort != "none" and bool(effort or profile.get("reasoning_effort_levels"))
    if temperature != "auto":
        required["temperature"] = temperature
    elif profile.get("temperature", True) and not reasons:
        preferred["temperature"] = TEMPERATURE
    # Gemini and Mistral refuse a parameter that they do not know.
    if profile or f".{URL(settings.chat_url).host}".endswith(".api.openai.com"):
        preferred["store"] = False
    return Parameters(*({k: v for k, v in kind.items() if v is not None} for kind in (required, preferred)))


def _profile(settings: ModelSettings) -> dict[str, Any]:
    """What LangChain knows of an OpenAI model. Empty for any other."""
    name = _SNAPSHOT.sub("", settings.model)
    return dict(ChatOpenAI(model=name, base_url=settings.chat_url, api_key=SecretStr("none")).profile or {})
