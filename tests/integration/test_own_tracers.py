"""What callbacks and OpenTelemetry are shown of turns with an engineer's model and tool."""

import asyncio

from aiohttp import web
from langchain_core.tools import tool
from langchain_core.tracers.run_collector import RunCollectorCallbackHandler
from langgraph.prebuilt import ToolRuntime
from openinference.instrumentation.langchain import LangChainInstrumentor
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from core import Balcao, Context
from tests.support.agency import AGENCY, FILE, HOME, OPENS, REQUEST
from tests.support.front_desk import OFICINA
from tests.support.live import TOKEN, write_instance
from tests.support.own_agent import (
    ANA,
    QUESTION,
    TO_THE_AGENT,
    PlainModel,
    admin_of,
    calling,
    example_home,
    with_tools,
)
from tests.support.standins.server import Standin

CPF, KEY, COUPON = "529.982.247-25", "sk-segredo", "SEGREDO10"
PRIVATE = (CPF, "988887777", "98888-7777", KEY, COUPON)


class Collector(Standin):
    def __init__(self):
        super().__init__()
        self.spans = []

    def routes(self):
        return [web.post("/v1/traces", self._take)]

    async def _take(self, request):
        for resource in ExportTraceServiceRequest.FromString(await request.read()).resource_spans:
            self.spans += [span for scope in resource.scope_spans for span in scope.spans]
        return web.Response()


async def two_turns(tmp_path, callbacks=()):
    """One with a tool that is given a document, and one in which the model's error quotes its key."""

    @tool
    def get_invoice(cpf: str, runtime: ToolRuntime[Context]) -> dict:
        """A fatura de um CPF."""
        assert cpf == CPF
        phone = runtime.context.customer.phone
        return {"valor": 189.9, "cpf": cpf, "telefone": phone, "nota": "Ligar para (41) 98888-7777 à tarde"}

    home = example_home(tmp_path)
    with (home / "instances" / "loja" / "instance.yaml").open("a", encoding="utf-8") as file:
        file.write(f"canned_replies: {{cupom: {COUPON}}}\n")
    script = [
        TO_THE_AGENT,
        calling("get_invoice", cpf="[CPF_1]"),
        "São R$ 189,90.",
        OSError(f"bad key {KEY}"),
    ]
    async with with_tools(home, script, get_invoice, callbacks=callbacks) as balcao:
        reply = await balcao.send("loja", ANA, f"{QUESTION} meu CPF é {CPF}")
        assert "189,90" in reply.replies[-1]
        assert (await balcao.send("loja", ANA, "e a de abril?")).engine == "local"
    return reply.session_id


def descendants(run):
    return [run, *(inner for child in run.child_runs for inner in descendants(child))]


async def test_a_tracer_sees_only_the_contact_fields_marked_for_the_model(tmp_path):
    write_instance(tmp_path, "oficina", OFICINA | AGENCY)
    (tmp_path / ".env").write_text(f"BALCAO_API_TOKEN={TOKEN}\n")
    handler, model = RunCollectorCallbackHandler(), PlainModel(script=[*OPENS, '{"s":1}Certo.'])
    async with Balcao(tmp_path, model, callbacks=[handler]) as balcao, admin_of(balcao) as crm:
        await crm.put(f"/api/v1/instances/oficina/contacts/{ANA}", json={"fields": FILE})
        assert HOME in (await balcao.send("oficina", ANA, REQUEST)).replies[0]
        for text in ("sim", "a torneira está pingando"):
            await balcao.send("oficina", ANA, text)
    seen = str([(run.inputs, run.outputs) for turn in handler.traced_runs for run in descendants(turn)])
    assert "locatária" in seen and "[CADASTRO_1]" in seen
    assert not [value for name, value in FILE.items() if name != "papel" and value in seen]


async def test_callbacks_see_one_masked_trace_a_turn(tmp_path):
    handler = RunCollectorCallbackHandler()
    session_id = await two_turns(tmp_path, [handler])
    first, second = map(descendants, handler.traced_runs)
    assert (first[0].metadata["instance"], first[0].metadata["thread_id"]) == ("loja", str(session_id))
    assert first[0].metadata["prompt_version"]
    models = [run for run in first if run.run_type == "llm"]
    assert [run.metadata["ls_model_name"] for run in models] == ["modelo-da-casa"] * 3
    assert "Você tira dúvidas sobre faturas." in str(models[-1].inputs)
    assert "'input_tokens': 1000" in str(models[-1].outputs)
    (used,) = (run for run in first if run.run_type == "tool")
    assert used.name == "get_invoice" and "[CPF_1]" in str(used.inputs) and "189.9" in str(used.outputs)
    assert any("OSError" in (run.error or "") for run in second)
    seen = str([(run.inputs, run.outputs, run.extra, run.error, run.serialized) for run in first + second])
    assert [value for value in PRIVATE if value in seen] == []


async def test_opentelemetry_gets_the_same_at_a_collector(tmp_path):
    async with Collector() as collector:
        provider, instrumentor = TracerProvider(), LangChainInstrumentor()
        provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(f"{collector.url}/v1/traces")))
        instrumentor.instrument(tracer_provider=provider)
        try:
            await two_turns(tmp_path)
        finally:
            instrumentor.uninstrument()
            await asyncio.to_thread(provider.shutdown)
    names = [span.name for span in collector.spans]
    assert len({span.trace_id for span in collector.spans}) == names.count("balcao") == 2
    assert (names.count("ToolModel"), names.count("get_invoice")) == (4, 1)
    seen = str(collector.spans)
    assert [
        part for part in ("llm.token_count.prompt", "prompt_version", "[CPF_1]") if part not in seen
    ] == []
    assert [value for value in PRIVATE if value in seen] == []
