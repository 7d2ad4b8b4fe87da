"""The Retenção agent: the churn model decides, and a language model only puts it into words."""

import asyncio
import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import structlog
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage

from core.agents.parser import without_reasoning
from core.agents.retencao.fallback import fallback_explanation
from core.agents.retencao.system_prompt import DEFAULT_QUESTION, SYSTEM_PROMPT
from core.domain.errors import InvalidProfile
from core.domain.text import storable
from core.guardrails.analyst import REFUSAL, check_message, check_output, validate_customer
from core.guardrails.markup import html_as_markdown
from core.guardrails.personal_data import mask_documents
from core.ports import ChatModel, ChurnPredictor, ModelUnavailable

log = structlog.get_logger()

MAX_QUESTION = 2000
_CALL_ID = "call_predict_churn"
_MARKDOWN = re.compile(r"\*\*|`|^#+ ", re.MULTILINE)


@dataclass(frozen=True)
class Analysis:
    response: dict[str, Any]
    trace: dict[str, Any]


async def predict_churn(predictor: ChurnPredictor, profile: Mapping[str, Any]) -> dict[str, Any]:
    return await asyncio.to_thread(predictor.predict_churn, profile)


async def analyse(
    predictor: ChurnPredictor, model: ChatModel | None, profile: Mapping[str, Any], question: str | None
) -> Analysis:
    """Raises InvalidProfile. Whatever the language model does, there is an answer."""
    started = time.perf_counter()
    question = storable(question or "").strip()
    if len(question) > MAX_QUESTION:
        raise InvalidProfile({"question": f"longer than the limit of {MAX_QUESTION} characters"})
    masked = mask_documents(question, {})
    trace: dict[str, Any] = {
        "agent": "retencao",
        "question": masked or None,
        "steps": [],
        "guards": {},
        "raw_output": None,
        "model_error": None,
        "input_tokens": 0,
        "output_tokens": 0,
    }
    with _step(trace, "validate_customer"):
        customer = validate_customer(predictor, profile)
    with _step(trace, "check_message"):
        described = predictor.describe()
        block = check_message(question, _terms(described))
        trace["guards"]["check_message"] = block or "ok"

    if block:
        response = _refusal(described["notice"])
    else:
        with _step(trace, "predict_churn"):
            result = await predict_churn(predictor, customer)
        written = await _explain(model, masked, customer, result, trace) if model else None
        response = {
            "blocked": False,
            **result,
            "explanation": written or fallback_explanation(result),
            "source": "llm" if written else "fallback",
        }
    trace |= {key: response[key] for key in ("blocked", "source", "probability", "risk_band", "explained_by")}
    trace["factors"] = [{key: f[key] for key in ("feature", "contribution")} for f in response["factors"]]
    return Analysis(response, trace | {"ms": _since(started)})


async def _explain(
    model: ChatModel, question: str, customer: dict[str, Any], result: dict[str, Any], trace: dict[str, Any]
) -> str | None:
    """The model's explanation, unless it failed or must be discarded."""
    with _step(trace, "model"):
        try:
            completion = await model.complete(_messages(question, customer, result))
        except ModelUnavailable as error:
            trace["model_error"] = error.cause
            return None
        except Exception as error:
            log.exception("the retention analyst's model failed")
            trace["model_error"] = type(error).__name__
            return None
    text = html_as_markdown(without_reasoning(storable(completion.text)))
    trace.update(
        raw_output=text, input_tokens=completion.input_tokens, output_tokens=completion.output_tokens
    )
    with _step(trace, "check_output"):
        flaw = check_output(text, result, customer)
        trace["guards"]["check_output"] = flaw or "ok"
    return None if flaw else _MARKDOWN.sub("", text).strip()


def _messages(question: str, customer: dict[str, Any], result: dict[str, Any]) -> list[BaseMessage]:
    """The call is written for the model, so that it reads the one result and cannot ask for another."""
    return [
        SystemMessage(SYSTEM_PROMPT),
        HumanMessage(question or DEFAULT_QUESTION),
        AIMessage("", tool_calls=[{"name": "predict_churn", "args": {"profile": customer}, "id": _CALL_ID}]),
        ToolMessage(json.dumps(result, ensure_ascii=False), tool_call_id=_CALL_ID),
    ]


def _terms(described: Mapping[str, Any]) -> Iterator[str]:
    for feature in described["features"]:
        yield from (feature["name"], feature["label"])
        yield from (name for category in feature["categories"] for name in category.values())


def _refusal(notice: str | None) -> dict[str, Any]:
    unknown = ("probability", "risk_band", "threshold", "base_rate", "action", "explained_by")
    return {
        "blocked": True,
        **dict.fromkeys(unknown),
        "factors": [],
        "notice": notice,
        "explanation": REFUSAL,
        "source": "fallback",
    }


@contextmanager
def _step(trace: dict[str, Any], name: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    trace["steps"].append({"name": name, "ms": _since(started)})


def _since(started: float) -> float:
    return round((time.perf_counter() - started) * 1000, 2)
