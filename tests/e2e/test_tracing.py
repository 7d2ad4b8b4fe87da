"""LANGSMITH_TRACING=true on the real server: a tracer is shown no more than the hosted model is."""

import json
from pathlib import Path

from aiohttp import web

from tests.support.front_desk import ANA, OFICINA
from tests.support.live import running, write_instance
from tests.support.standins.openai import OpenAIStandin
from tests.support.standins.server import Standin

CPF = "529.982.247-25"
CANCELLATION = Path(__file__).parents[2] / "fixtures" / "TC-16-cancelamento-com-perfil.json"
PROFILE = json.loads(CANCELLATION.read_text(encoding="utf-8"))["world"]["contact"]["profile"]


class LangSmithStandin(Standin):
    uploaded = ""

    def routes(self):
        return [web.route("*", "/{path:.*}", self._take)]

    async def _take(self, request):
        self.uploaded += (await request.read()).decode()
        return web.json_response({})


async def test_a_tracer_gets_the_models_calls_and_nothing_that_the_model_does_not(tmp_path):
    settings = {"canned_replies": {"cupom": "SEGREDO10"}, "churn": {"model": "telco"}, "quiet_seconds": 0}
    write_instance(tmp_path, "oficina", OFICINA | settings)
    script = [
        '{"s":99,"packages":["[CPF_1]"]}',
        '{"s":5}Vi o [CPF_1].',
        '{"s":3,"handoff_reason":"cancelamento"}',
    ]
    async with LangSmithStandin() as tracer, OpenAIStandin(script) as model:
        tracing = {
            "LANGSMITH_TRACING": "true",
            "LANGSMITH_ENDPOINT": tracer.url,
            "LANGSMITH_API_KEY": "teste",
        }
        async with running(tmp_path, model.env | tracing) as server:

            async def say(text):
                body = {"contact": ANA, "text": text}
                status, answer = await server.api("POST", "/instances/oficina/messages", body)
                assert status == 200, answer

            assert (await server.api("PUT", f"/instances/oficina/contacts/{ANA}", {"profile": PROFILE}))[
                0
            ] == 200
            await say(f"meu documento: {CPF}")
            model.fail_next("auth")
            await say("bom dia")
            await say("quero cancelar")
            _, handoffs = await server.api("GET", "/handoffs")
            assert handoffs["items"][0]["churn"]["found"]
            await server.stop()
    seen = tracer.uploaded
    assert [
        part for part in ("meu documento: [CPF_1]", "HTTP 401", "predict_churn") if part not in seen
    ] == []
    private = (CPF, ANA, "SEGREDO10", "Month-to-month", "probability", model.api_key)
    assert [value for value in private if value in seen] == []
