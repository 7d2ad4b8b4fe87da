"""Any LangChain chat model behind the model's port."""

import json

import pytest
from langchain_core.messages import AIMessage, HumanMessage
from langchain_openai import ChatOpenAI

from core.adapters.llm.breaker import FAILURES_TO_OPEN, OPEN_SECONDS
from core.adapters.llm.own_model import OwnModel
from core.adapters.llm.settings import ModelSettings
from core.agents.answer_form import STRING, strict_object
from core.ports import Completion, ModelUnavailable
from tests.support.own_agent import NEVER, PlainModel, ToolModel, calling
from tests.support.standins.openai import OpenAIStandin

HELLO = [HumanMessage("oi")]
SCHEMA = strict_object({"resposta": STRING})
ANSWER = '{"resposta": "Olá"}'


def own(model, **settings):
    return OwnModel(model, ModelSettings(**settings))


def chat_openai(server):
    return own(ChatOpenAI(model="m", base_url=server.base_url, api_key=server.api_key, max_retries=0))


async def test_a_model_with_no_features_answers_in_text():
    model = own(PlainModel(script=[ANSWER, "Olá"]))
    assert await model.complete(HELLO, SCHEMA) == Completion(ANSWER, 1000, 100)
    assert (await model.complete(HELLO, tools=[{"name": "t", "parameters": {}}])).text == "Olá"


async def test_structured_output_by_a_tool_call_is_the_answer():
    model = ToolModel(script=[calling("resposta", resposta="Olá")])
    assert await own(model).complete(HELLO, SCHEMA) == Completion(ANSWER, 1000, 100)
    assert model.asked[0][1]["tools"][0]["properties"] == SCHEMA["properties"]


async def test_a_vendors_model_gets_the_schema_until_its_server_refuses_it():
    async with OpenAIStandin(responder=lambda _: ANSWER) as server:
        model = chat_openai(server)
        assert json.loads((await model.complete(HELLO, SCHEMA)).text) == {"resposta": "Olá"}
        assert server.requests[0]["response_format"]["json_schema"]["strict"] is True
        server.refused = {"response_format": "response_format is not supported"}
        for _ in range(2):
            assert (await model.complete(HELLO, SCHEMA)).text == ANSWER
        assert ["response_format" in request for request in server.requests] == [True, True, False, False]


@pytest.mark.parametrize("fault", ["auth", "server_error", "length", "refusal", "empty", "garbage"])
async def test_a_vendors_failure_never_quotes_the_key(fault):
    async with OpenAIStandin() as server:
        server.fail_next(fault)
        with pytest.raises(ModelUnavailable) as raised:
            await chat_openai(server).complete(HELLO, SCHEMA)
    assert server.api_key not in raised.value.explained and raised.value.__context__ is None
    assert bool(raised.value.alert) is (fault == "auth")


@pytest.mark.parametrize("ending", [{"stop_reason": "max_tokens"}, {"finish_reason": "SAFETY"}])
async def test_an_answer_cut_short_is_not_used(ending):
    whole = AIMessage([{"type": "text", "text": "Olá"}], response_metadata={"finish_reason": "STOP"})
    model = own(ToolModel(script=[whole, AIMessage("Custa R$ 1", response_metadata=ending)]))
    assert (await model.complete(HELLO)).text == "Olá"
    with pytest.raises(ModelUnavailable, match="finish_reason"):
        await model.complete(HELLO)


async def test_a_model_that_hangs_times_out():
    with pytest.raises(ModelUnavailable, match="timeout"):
        await own(ToolModel(script=[NEVER]), timeout=0.01).complete(HELLO)


async def test_an_outage_opens_the_breaker_until_its_rest_is_over():
    now = [0.0]
    model = OwnModel(
        ToolModel(script=[OSError()] * FAILURES_TO_OPEN + ["Olá"]), ModelSettings(), lambda: now[0]
    )
    for cause in ["OSError"] * FAILURES_TO_OPEN + ["circuit open"]:
        with pytest.raises(ModelUnavailable, match=f"^{cause}"):
            await model.complete(HELLO)
    now[0] += OPEN_SECONDS
    assert (await model.complete(HELLO)).text == "Olá"


@pytest.mark.parametrize("answer", ["a" * 100_001, calling("t", text="a" * 100_001)], ids=["text", "call"])
async def test_an_answer_past_the_limit_is_not_used(answer):
    with pytest.raises(ModelUnavailable, match="too long"):
        await own(ToolModel(script=[answer])).complete(HELLO)
