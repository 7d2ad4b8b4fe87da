import asyncio
import subprocess
import sys
import traceback
from datetime import UTC, datetime, timedelta

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from langchain_core.runnables import RunnableLambda

from core.adapters.llm.breaker import FAILURES_TO_OPEN, OPEN_SECONDS
from core.adapters.llm.chat import OpenAIChat
from core.adapters.llm.parameters import parameters_for
from core.adapters.llm.refusals import REFUSAL_REMEMBERED
from core.adapters.llm.settings import ModelSettings
from core.ports import ModelUnavailable
from tests.support.standins.openai import UNUSABLE, OpenAIStandin

MESSAGES = [SystemMessage("Seja breve."), HumanMessage("não chegou")]
SCHEMA = {"type": "object", "properties": {}, "required": [], "additionalProperties": False}


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def server():
    async with OpenAIStandin(responder=lambda body: "Olá") as standin:
        yield standin


@pytest.fixture
async def connect(server, clock):
    models = []

    def connect(**settings):
        settings = {"api_key": server.api_key, "base_url": server.base_url} | settings
        models.append(OpenAIChat(ModelSettings(**settings), clock))
        return models[-1]

    yield connect
    for model in models:
        await model.close()


async def failure_of(model):
    with pytest.raises(ModelUnavailable) as failure:
        await model.complete(MESSAGES)
    return failure.value


async def test_an_answer_comes_with_its_tokens(connect, server):
    completion = await connect().complete(MESSAGES)
    assert (completion.text, completion.input_tokens > 0, completion.output_tokens) == ("Olá", True, 1)
    messages = [{"role": "system", "content": "Seja breve."}, {"role": "user", "content": "não chegou"}]
    assert [(body["model"], body["messages"]) for body in server.requests] == [("gpt-6-luna", messages)]


def parameters(body):
    return {name: value for name, value in body.items() if name not in ("model", "messages", "stream")}


@pytest.mark.parametrize(
    ("settings", "sent"),
    [
        ({}, {"reasoning_effort": "none", "temperature": 0.2, "store": False}),
        ({"model": "gpt-4o-mini"}, {"temperature": 0.2, "store": False}),
        ({"model": "gpt-4o-mini-2024-07-18"}, {"temperature": 0.2, "store": False}),
        ({"model": "gpt-6.1-sol"}, {"reasoning_effort": "low", "store": False}),
        ({"model": "llama3"}, {"temperature": 0.2}),
        ({"reasoning_effort": "high"}, {"reasoning_effort": "high", "store": False}),
        ({"reasoning_effort": None}, {"store": False}),
        ({"model": "llama3", "temperature": None}, {}),
        ({"model": "llama3", "temperature": 0.7}, {"temperature": 0.7}),
    ],
    ids=str,
)
async def test_each_model_gets_the_parameters_that_it_takes(connect, server, settings, sent):
    await connect(**settings).complete(MESSAGES)
    assert [parameters(body) for body in server.requests] == [sent]


def test_openai_is_told_to_store_nothing_whatever_the_model():
    assert parameters_for(ModelSettings(model="gpt-ainda-sem-perfil")).preferred["store"] is False


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("response_format", "'response_format' of this type is unavailable now"),
        ("response_format", "Invalid request."),
        ("temperature", "Unsupported value: 'temperature' does not support 0.2 with this model."),
        ("store", 'Unknown name "store": Cannot find field.'),
    ],
)
async def test_what_the_server_refuses_is_left_out_and_that_is_remembered(
    connect, server, clock, name, message
):
    model, server.refused = connect(), {name: message}
    assert [(await model.complete(MESSAGES, SCHEMA)).text for _ in range(2)] == ["Olá"] * 2
    first, *later = map(set, server.requests)
    assert [first - keys for keys in later] == [{name}] * 2

    clock.now += REFUSAL_REMEMBERED
    server.refused = {}
    await model.complete(MESSAGES, SCHEMA)
    assert set(server.requests[-1]) == first


async def test_an_error_about_the_text_is_not_blamed_on_the_schema(connect, server):
    model = connect()
    server.fail_next("permanent")
    with pytest.raises(ModelUnavailable, match="context_length_exceeded"):
        await model.complete(MESSAGES, SCHEMA)
    await model.complete(MESSAGES, SCHEMA)
    assert ["response_format" in body for body in server.requests] == [True, True]


async def test_an_error_that_names_nothing_costs_the_schema_only_a_minute(connect, server, clock):
    model, server.refused = connect(), {"response_format": "Invalid request."}
    await model.complete(MESSAGES, SCHEMA)
    clock.now, server.refused = 60, {}
    await model.complete(MESSAGES, SCHEMA)
    assert ["response_format" in body for body in server.requests] == [True, False, True]


async def test_a_tools_result_goes_as_a_function_result(connect, server):
    call = AIMessage("", tool_calls=[{"id": "c1", "name": "predict_churn", "args": {}}])
    await connect().complete([*MESSAGES, call, ToolMessage("{}", tool_call_id="c1")])
    assert server.requests[0]["messages"][-1] == {"role": "tool", "content": "{}", "tool_call_id": "c1"}


async def test_a_tracer_sees_the_call_and_its_error_but_never_the_key(connect, server):
    seen = []

    class Tracer(BaseCallbackHandler):
        def on_chat_model_start(self, serialized, messages, **details):
            seen.append(repr((serialized, messages, details)))

        def on_llm_error(self, error, **details):
            seen.append("".join(traceback.format_exception(error)) + repr(details))

    server.fail_next("auth")
    with pytest.raises(ModelUnavailable):
        await RunnableLambda(connect().complete).ainvoke(MESSAGES, {"callbacks": [Tracer()]})
    assert ("não chegou" in seen[0], "HTTP 401" in seen[1]) == (True, True)
    assert server.api_key not in "".join(seen)


async def test_content_may_come_in_parts(connect, server):
    server.script.append([{"type": "thinking", "text": "hm"}, {"type": "text", "text": "Olá"}])
    assert (await connect().complete(MESSAGES)).text == "Olá"


@pytest.mark.parametrize("key", ["sk-colada\ncom quebra", "sk-coláda"])
async def test_a_key_that_was_pasted_badly_is_unavailable_and_not_shown(connect, key):
    failure = await failure_of(connect(api_key=key))
    assert "sk-col" not in "".join(traceback.format_exception(failure))


async def test_a_local_server_needs_no_key(connect, server):
    server.api_key = None
    assert (await connect().complete(MESSAGES)).text == "Olá"


@pytest.mark.parametrize(
    "fault", ["retryable", "server_error", "rate_limit", "disconnect", "proxy", "timeout"]
)
async def test_a_passing_fault_is_tried_once_more_and_no_more(connect, server, fault):
    model = connect(timeout=0.5 if fault == "timeout" else 20)
    server.fail_next(fault, times=3)
    assert ((await failure_of(model)).alert, len(server.requests)) == (None, 2)
    assert ((await model.complete(MESSAGES)).text, len(server.requests)) == ("Olá", 4)


@pytest.mark.parametrize(
    "headers",
    [
        {"Retry-After": "60"},
        {"retry-after-ms": "60000", "Retry-After": "0"},
        {"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"},
        {"x-should-retry": "false"},
    ],
)
async def test_the_customer_is_not_kept_for_a_long_wait(connect, server, headers):
    server.error_headers = headers
    server.fail_next("rate_limit")
    assert ((await failure_of(connect())).cause, len(server.requests)) == ("HTTP 429 rate_limit_exceeded", 1)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("auth", "OPENAI_API_KEY"),
        ("no_credit", "sem crédito"),
        ("missing_model", "gpt-6-luna não existe ou foi desativado. Troque BALCAO_LLM_MODEL"),
        ("refused_temperature", "BALCAO_LLM_TEMPERATURE"),
        ("refused_effort", "BALCAO_LLM_REASONING_EFFORT"),
        ("google_key", "OPENAI_API_KEY"),
    ],
)
async def test_a_lasting_fault_names_the_setting_and_never_the_key(connect, server, fault, words):
    server.fail_next(fault)
    failure = await failure_of(connect(temperature=0.5, reasoning_effort="low"))
    assert (words in failure.alert, len(server.requests)) == (True, 1)
    assert server.api_key not in failure.alert + "".join(traceback.format_exception(failure))


@pytest.mark.parametrize("schema", [None, SCHEMA], ids=["prose", "schema"])
@pytest.mark.parametrize("fault", [*UNUSABLE, "garbage"])
async def test_only_a_completion_that_finished_normally_is_used(connect, server, fault, schema):
    server.fail_next(fault)
    with pytest.raises(ModelUnavailable) as failure:
        await connect().complete(MESSAGES, schema)
    assert (bool(failure.value.explanation), len(server.requests)) == (True, 1)


@pytest.mark.parametrize("fault", [*UNUSABLE, "permanent", "groq_limit"])
async def test_an_unusable_answer_is_no_outage(connect, server, fault):
    model = connect()
    server.fail_next(fault, times=FAILURES_TO_OPEN)
    assert [(await failure_of(model)).alert for _ in range(FAILURES_TO_OPEN)] == [None] * FAILURES_TO_OPEN
    assert (await model.complete(MESSAGES)).text == "Olá"
    assert len(server.requests) == FAILURES_TO_OPEN + 1


async def opened(model, server):
    server.fail_next("no_credit", times=FAILURES_TO_OPEN)
    for _ in range(FAILURES_TO_OPEN):
        await failure_of(model)
    server.requests.clear()
    return model


async def test_an_open_circuit_calls_nobody_and_keeps_the_alert(connect, server, clock):
    model = await opened(connect(), server)
    clock.now += OPEN_SECONDS - 1
    failure = await failure_of(model)
    assert failure.cause == "circuit open after HTTP 429 credit_balance_exhausted"
    assert ("sem crédito" in failure.alert, server.requests) == (True, [])


async def test_after_the_rest_one_call_probes_and_closes_the_circuit(connect, server, clock):
    model = await opened(connect(), server)
    clock.now += OPEN_SECONDS
    results = await asyncio.gather(*(model.complete(MESSAGES) for _ in range(5)), return_exceptions=True)
    assert (sum(isinstance(result, ModelUnavailable) for result in results), len(server.requests)) == (4, 1)
    assert len(await asyncio.gather(*(model.complete(MESSAGES) for _ in range(5)))) == 5


async def test_a_failed_probe_starts_another_rest(connect, server, clock):
    model = await opened(connect(), server)
    clock.now += OPEN_SECONDS
    server.fail_next("auth")
    await failure_of(model)
    assert (await failure_of(model)).cause == "circuit open after HTTP 401 invalid_api_key"


async def test_a_cancelled_probe_does_not_keep_the_circuit_open(connect, server, clock):
    model = await opened(connect(), server)
    clock.now += OPEN_SECONDS
    server.fail_next("timeout")
    probe = asyncio.create_task(model.complete(MESSAGES))
    await server.until(lambda: server.requests)
    probe.cancel()
    await asyncio.wait([probe])
    assert (await model.complete(MESSAGES)).text == "Olá"


async def test_waiting_for_a_slot_is_not_a_time_out(connect, server):
    running = peak = 0

    async def slow(body):
        nonlocal running, peak
        running += 1
        peak = max(peak, running)
        await asyncio.sleep(0.1)
        running -= 1
        return "Olá"

    server.responder = slow
    model = connect(concurrency=2, timeout=1)
    await asyncio.gather(*(model.complete(MESSAGES) for _ in range(24)))
    assert (peak, len(server.requests)) == (2, 24)


async def test_a_server_that_is_down_is_unavailable(connect):
    async with OpenAIStandin() as gone:
        pass
    model = connect(base_url=gone.base_url)
    assert (await failure_of(model)).cause == "connection failed"
    assert [finding.level for finding in await model.check()] == ["error"]


def in_days(days):
    return (datetime.now(UTC) + timedelta(days=days)).date().isoformat()


@pytest.mark.parametrize(
    ("models", "level", "words"),
    [
        ({"gpt-6-luna": None}, "ok", "available"),
        ({"gpt-6-luna": in_days(20)}, "warning", "shuts down on"),
        ({"gpt-6-luna": in_days(-1)}, "error", "shutdown date"),
        ({}, "error", "BALCAO_LLM_MODEL"),
        (None, "warning", "did not describe"),
    ],
)
async def test_the_check_reads_the_shutdown_date(connect, server, models, level, words):
    server.models = models
    (finding,) = await connect().check()
    assert (finding.level, words in finding.message + finding.fix, server.requests) == (level, True, [])


async def test_the_check_names_a_wrong_key_without_showing_it(connect):
    model = connect(api_key="sk-errada")
    (finding,) = await model.check()
    assert (finding.level, "OPENAI_API_KEY" in finding.fix) == ("error", True)
    assert "sk-errada" not in repr(finding) + repr(model.settings)


def test_importing_the_adapter_does_not_load_the_slow_libraries():
    code = "import sys, core.adapters.llm.chat; print({'openai', 'langchain_openai'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize(
    "answer",
    ["a" * 100_001, "a" * 3 * 2**20, {"content": "Olá", "reasoning_content": "a" * 3 * 2**20}],
    ids=["text", "body", "reasoning"],
)
async def test_an_answer_past_the_limit_is_refused_once_and_the_next_is_served(connect, server, answer):
    server.script.append(answer)
    model = connect()
    assert (await failure_of(model)).cause == "answer too long"
    assert (await model.complete(MESSAGES)).text == "Olá"
    assert len(server.requests) == 2
