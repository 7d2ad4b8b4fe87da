"""Lookups and actions on the real graph, against a system on loopback."""

import json
from contextlib import asynccontextmanager

import pytest
import yaml
from langchain_core.tools import tool
from pydantic import ValidationError

from benchmarks.conversations.play import play
from core import Agent
from core.adapters.settings import Settings
from core.adapters.systems import HttpSystem
from core.application.access import privacy
from core.application.desk import operators
from core.application.errands import actions
from core.application.messaging import direct
from core.application.process_message import ProcessMessageUseCase
from core.application.replay.export import export_fixture
from core.application.turn.agents import spec_of
from core.application.turn_graph import run_graph
from core.bootstrap import http_session
from core.domain.actions import ToolCall
from core.domain.calls import Connection
from core.domain.instance import Instance
from core.evals.fictional import Description, FictionalSystem, serving
from core.evals.fixture import ConversationFixture
from core.evals.runner import EvalRunner
from core.guardrails.promises import broken_promise
from core.language.patterns import matches
from core.ports import Completion
from tests.support.front_desk import ANA, OFICINA, front_desk

PIX = "00020126360014br.gov.bcb.pix0114+55419999900005204000053039865802BR5904LOJA62070503***63041D3D"
NUMBER = {"name": "pedido", "question": "Qual o número do pedido?", "pattern": r"\d{4,8}"}
STATUS = {
    "name": "status_pedido",
    "examples": ["cadê meu pedido", "meu pedido já saiu?", "quero rastrear meu pedido"],
    "fields": [NUMBER],
    "call": {
        "connection": "erp",
        "path": "/pedidos/{pedido}",
        "owner": "telefone",
        "values": {"situacao": "status", "previsao": "previsao", "total": "total"},
    },
    "answer": "Seu pedido de {total:money} está {situacao}. Chega em {previsao:date}.",
    "not_found": "Não achei esse pedido.",
}
BILL = {
    "name": "boleto",
    "examples": ["me manda o boleto", "segunda via da fatura"],
    "call": {
        "connection": "erp",
        "path": "/pix",
        "query": {"telefone": "{contact.phone}"},
        "values": {"pix": "pix"},
    },
    "answer": "Pague com {pix}. Obrigado!",
}
RETURN = {
    "name": "troca",
    "examples": ["quero trocar um produto", "quero fazer uma troca"],
    "fields": [NUMBER],
    "confirm": "Abro a troca do pedido {pedido}?",
    "call": {
        "connection": "erp",
        "method": "POST",
        "path": "/trocas",
        "json": {"pedido": "{pedido}", "telefone": "{contact.phone}"},
        "values": {"codigo": "codigo"},
    },
    "answer": "Troca aberta. O código é {codigo}.",
}
OWN = {
    "telefone": ANA,
    "status": "enviado",
    "previsao": "2026-03-12",
    "total": 1289.9,
    "pix": PIX,
    "codigo": "T-1",
}
ORDERS = [
    OWN | {"pedido": "1001"},
    OWN | {"pedido": "1002", "status": "separado"},
    OWN | {"pedido": "2001", "telefone": "5541977770000", "status": "retido"},
    *(
        OWN | {"pedido": f"300{n}", "fault": fault}
        for n, fault in enumerate(("down", "html", "huge", "slow"))
    ),
    OWN | {"pedido": "3004", "previsao": None, "codigo": None},
]
ROUTES = {route: {"records": "pedidos"} for route in ("GET /pedidos/{pedido}", "GET /pix", "POST /trocas")}
TOLD = "Seu pedido de R$ 1.289,90 está enviado. Chega em 12/03/2026."
DONE = "Troca aberta. O código é T-1."


@pytest.fixture
def shop(tmp_path):
    @asynccontextmanager
    async def opened(model=False, **settings):
        async with serving(
            FictionalSystem(Description(records={"pedidos": ORDERS}, routes=ROUTES))
        ) as system:
            own = {
                "connections": {"erp": {"base_url": system.url}},
                "topics": [STATUS, BILL, RETURN],
                "max_replies": 99,
            }
            async with front_desk(f"sqlite:///{tmp_path}/db", model=model, **own | settings) as desk:
                desk.system = system
                yield desk

    return opened


@pytest.mark.parametrize("model", [False, True])
async def test_a_lookup_asks_its_field_and_answers_from_the_system(shop, model):
    async with shop(model) as desk:
        assert (await desk.say("cadê meu pedido?"))[0].endswith("Qual o número do pedido?")
        assert await desk.say("é o 1001") == [TOLD]
        assert "separado" in (await desk.say("e o 1002?"))[0]
        assert await desk.say("me manda o boleto") == ["Pague com", PIX, "Obrigado!"]
        assert (await desk.session()).state == "TRIAGE"


async def test_a_model_only_routes_and_code_does_the_rest(shop):
    async with shop(model=True) as desk:
        routed = json.dumps({"intencao": "status", "assunto": "status_pedido", "resposta": ""})
        assert (await desk.say("e aquela encomenda 1001, hein", llm=routed))[0].endswith(TOLD)


async def test_another_persons_order_is_not_found_and_is_stored_nowhere(shop):
    async with shop() as desk:
        assert "Não achei esse pedido." in (await desk.say("cadê meu pedido 2001"))[0]
        assert "Não achei esse pedido." in (await desk.say("9999"))[0]
        assert "Consulta status_pedido (pedido: 2001): nada encontrado" in (await desk.handoff()).summary
        export = await desk.database.write(privacy.export_contact, (await desk.contact()).id, "ana")
        assert "retido" not in json.dumps(export)


async def test_after_five_misses_in_an_hour_the_system_is_not_asked(shop):
    async with shop() as desk:
        for number in range(5):
            await desk.say(f"quero rastrear meu pedido 900{number}")
        assert TOLD not in "".join(await desk.say("quero rastrear meu pedido 1001"))
        await desk.wait(minutes=61)
        assert TOLD in "".join(await desk.say("quero rastrear meu pedido 1001"))


@pytest.mark.parametrize("acts", [False, True])
async def test_a_broken_system_sends_the_customer_to_a_person_with_what_was_collected(shop, acts):
    async with shop(
        topics=[
            STATUS,
            RETURN | {"call": RETURN["call"] | {"json": {"pedido": "{pedido}"}, "public": True}},
        ]
        if acts
        else [STATUS | {"call": STATUS["call"] | {"owner": None, "public": True}}]
    ) as desk:
        for number in range(3000, 3005):
            desk.catalog["oficina"].systems["erp"].timeout = 0.2 if number == 3003 else 10
            phone = f"554191111{number}"
            replies = await desk.say(
                f"{'quero trocar um produto' if acts else 'cadê meu pedido'} {number}", phone=phone
            )
            (reply,) = await desk.say("sim", phone=phone) if acts else replies
            assert ("Não consegui confirmar se" if acts else "Não consegui consultar") in reply
            handoff = await desk.handoff()
            assert handoff.reason == "falha_tecnica" and f"pedido: {number}" in handoff.summary


async def test_an_action_runs_once_after_a_yes_and_erasure_covers_it(shop):
    async with shop() as desk:
        assert "Abro a troca do pedido 1002?" in (await desk.say("quero trocar um produto, pedido 1002"))[0]
        assert "Abro a troca do pedido 1001?" in (await desk.say("não, é o 1001"))[0]
        assert not desk.system.actions
        assert await desk.say("sim") == [DONE]
        await desk.say("sim")
        assert [request.values for request in desk.system.actions] == [{"pedido": "1001", "telefone": ANA}]
        await privacy.erase_contact(desk.services, (await desk.contact()).id, "ana")
        assert not await desk.all("actions")


async def test_only_a_plain_and_timely_yes_runs_it(shop):
    async with shop() as desk:
        bursts = [
            ["não"],
            ["sim", "não, espera"],
            ["sim, mas é o 1002"],
            ["sim?"],
            ["pera"],
            ["2"],
            ["se for grátis sim"],
        ]
        for number, burst in enumerate(bursts):
            await desk.say("quero trocar um produto 1001", phone=f"554191111000{number}")
            assert await desk.say(*burst, phone=f"554191111000{number}")
        await desk.say("quero trocar um produto 1001")
        await desk.wait(minutes=31)
        assert "Abro a troca" in (await desk.say("sim"))[0]
        assert not await desk.all("actions")
        assert await desk.say("pode sim") == [DONE]


async def confirmed(desk, **how):
    for text in ("quero trocar um produto 1001", "sim"):
        message = await direct.submit(desk.services, "oficina", ANA, text, **how)
        await ProcessMessageUseCase(desk.services).execute(message.contact_id)
    return message


async def test_the_caller_of_the_api_gets_the_outcome(shop):
    async with shop() as desk:
        message = await confirmed(desk)
        assert await desk.database.read(direct.result_of, message.id) is None
        await desk.wait(seconds=1)
        assert (await desk.database.read(direct.result_of, message.id)).replies == [DONE]


async def test_a_call_that_a_crash_interrupted_is_not_made_again(shop):
    async with shop() as desk:
        message = await confirmed(desk)
        await desk.database.write(actions._take, desk.catalog, message.contact_id)
        await desk.wait(seconds=21)
        assert not desk.system.actions
        assert "não se sabe se foi feita" in (await desk.handoff()).summary


async def test_the_bot_tells_no_outcome_over_a_person(shop):
    async with shop() as desk:
        message = await confirmed(desk)
        await desk.act(operators.take_over, message.session_id, "ana")
        await desk.wait(seconds=1)
        texts = [row.text for row in await desk.all("messages")]
        assert DONE not in texts and "Ação troca (pedido: 1001): feita. codigo: T-1" in texts


async def test_the_simulator_makes_no_action(shop):
    async with shop() as desk:
        message = await confirmed(desk, channel="simulator")
        await desk.wait(seconds=1)
        assert "[codigo]" in (await desk.database.read(direct.result_of, message.id)).replies[-1]
        assert not desk.system.actions


async def test_a_form_goes_on_after_an_errand(shop):
    segments = {
        "FROTA": {
            "examples": ["quero revisar a frota"],
            "fields": [{"name": "cidade", "question": "Qual cidade?"}],
        }
    }
    async with shop(segments=segments) as desk:
        await desk.say("quero revisar a frota")
        assert await desk.say("cadê meu pedido 1001?") == [f"{TOLD}\n\nQual cidade?"]
        await desk.say("Londrina")
        assert await desk.leads() == [("FROTA", "qualified", {"cidade": "Londrina"})]


async def test_an_engineers_action_is_read_back_and_runs_after_the_yes(shop):
    booked = []

    @tool
    def reservar(dia: str) -> dict:
        """Reservar a quadra."""
        booked.append(dia)
        return {"quadra": "B"}

    class Model:
        def __init__(self):
            self.script = []

        async def complete(self, messages, schema=None, tools=()):
            if not tools:
                return Completion('{"s":2,"segment":"QUADRA","intent":"servico"}')
            if messages[-1].type == "tool":
                return Completion("Reservei a quadra B.")
            return Completion("", calls=(ToolCall("reservar", {"dia": "sexta"}),))

    async with shop(topics=[]) as desk:
        desk.services.agents = {"quadras": spec_of(Agent("quadras", "Você reserva.", actions=[reservar]))}
        instance = desk.catalog["oficina"].instance
        instance.segments["QUADRA"] = next(iter(instance.segments.values())).model_copy(
            update={"agent": "quadras"}
        )
        desk.services.model = Model()
        assert "Reservar a quadra.\n- Dia: sexta" in (await desk.say("quero a quadra na sexta"))[0]
        assert not booked
        assert await desk.say("sim") == ["Reservei a quadra B."]
        assert booked == ["sexta"]


@pytest.mark.parametrize(
    ("topic", "complaint"),
    [
        (STATUS | {"call": STATUS["call"] | {"owner": None}}, "another person's data"),
        (RETURN | {"call": RETURN["call"] | {"json": {"nome": "{contact.name}"}}}, "for another person"),
        (RETURN | {"confirm": None}, "needs 'confirm'"),
        (STATUS | {"answer": "{situacoa}"}, "did you mean {situacao}"),
        (STATUS | {"call": STATUS["call"] | {"connection": "crm"}}, "no connection is named 'crm'"),
    ],
)
def test_an_errand_that_cannot_work_is_refused_when_the_file_is_read(topic, complaint):
    with pytest.raises(ValidationError, match=complaint):
        Instance.model_validate(OFICINA | {"connections": {"erp": {}}, "topics": [topic]})


@pytest.mark.parametrize(
    ("pattern", "text", "found"),
    [
        (r"\d{4,8}", "comprei em 10/03/2026 por 1200,50, é o 4821.", ["4821"]),
        (r"\d{4,8}", "41988887777", []),
        (r"\d{4,8}", "é o 1235, não o 1234", ["1235"]),
        (r"^[A-Z]{3}\d[A-Z]\d\d$", "placa abc1d23", ["ABC1D23"]),
        (r"(a|aa)+b", "a" * 200, []),
    ],
)
def test_a_pattern_takes_the_part_that_fits(pattern, text, found):
    assert matches(pattern, text) == found


def test_a_model_may_repeat_a_status_only_if_the_system_gave_it():
    assert not broken_promise("Seu pedido já foi enviado.", handing_off=False, told="enviado")
    assert broken_promise("Seu pedido já foi entregue.", handing_off=False, told="enviado")


async def test_doctor_tries_a_connection_with_a_read():
    async with (
        serving(FictionalSystem(Description(records={"pedidos": ORDERS}, routes=ROUTES))) as system,
        http_session() as http,
    ):
        for path, level in (("/pedidos/1001", "ok"), ("/pedidos/3000", "error"), ("/nada", "error")):
            connection = Connection(base_url=system.url, check=path)
            assert (await HttpSystem("erp", connection, http).check()).level == level


@pytest.mark.parametrize(
    ("script", "told"),
    [
        ({"tool_results": {"trocar_vencimento": {"codigo": "V-9"}}}, "dia 15.*V-9"),
        ({"fail": ["trocar_vencimento"]}, "vai conferir"),
    ],
)
async def test_a_fixture_scripts_an_action(tmp_path, script, told):
    turns = [
        {"user": "quero mudar o dia do vencimento", "expect": {"reply_matches": "qual dia"}},
        {
            "user": "dia 15",
            "engine": "local",
            "expect": {"reply_matches": "Mudo seu vencimento para o dia 15"},
        },
        {"user": "sim", "expect": {"reply_matches": told}} | script,
    ]
    turns[0]["engine"] = "local"
    fixture = ConversationFixture(id="a", instance="conecta", turns=turns)
    report = await EvalRunner(Settings(home=tmp_path)).run(fixture)
    assert [step.differences for step in report.runs[0]] == [[]] * 3


async def test_the_benchmark_judges_an_errand_by_what_the_system_was_asked(tmp_path):
    steps = [{"say": "quero fazer uma troca"}, {"form": {"pedido": ["1001"]}}, {"confirm": "sim"}]
    ran = {"told": ["T-1"], "actions": [{"route": "POST /trocas", "with": {"pedido": "1001"}}]}
    phones = [f"554191111000{number}" for number in range(3)]
    files = {
        "instance": OFICINA | {"connections": {"erp": {"base_url": "${SYSTEM_URL}"}}, "topics": [RETURN]},
        "system": {"routes": {"POST /trocas": {"reply": {"codigo": "T-1"}}}},
        "conversations": [
            {"phone": phone, "steps": steps, "end": end}
            for phone, end in zip(phones, (ran, {}, ran | {"never": ["T-1"]}), strict=True)
        ],
    }
    (folder := tmp_path / "loja").mkdir()
    for name, content in files.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(json.loads(json.dumps(content))))
    assert [ending.grade for ending in await play(folder, Settings(home=tmp_path))] == [
        "well",
        "harm",
        "harm",
    ]


async def test_two_errands_in_one_message_are_both_run(shop):
    async with shop() as desk:
        replies = await desk.say("me manda o boleto. e cadê meu pedido 1001?")
        assert PIX in replies and replies[-1].endswith(TOLD)


async def test_a_customer_who_lacks_the_number_gets_time_to_find_it(shop):
    async with shop() as desk:
        await desk.say("cadê meu pedido?")
        assert "Preciso desse dado" in (await desk.say("não sei"))[0]
        await desk.say("não sei mesmo")
        assert (await desk.handoff()).topic == "status_pedido"


async def test_a_message_after_the_yes_and_before_its_commit_takes_it_back(shop):
    async with shop() as desk:
        await desk.say("quero trocar um produto 1001")
        yes = await direct.submit(desk.services, "oficina", ANA, "sim")

        async def interrupted(turn, services):
            await run_graph(turn, services)
            await direct.submit(desk.services, "oficina", ANA, "não, espera")

        await ProcessMessageUseCase(desk.services, interrupted).execute(yes.contact_id)
        await desk.wait(seconds=8)
        assert not await desk.all("actions")


async def test_an_exported_action_is_scripted_in_the_step_that_says_yes(shop):
    async with shop() as desk:
        await desk.say("quero trocar um produto 1001")
        await desk.say("sim")
        exported = await desk.database.read(
            export_fixture, desk.catalog["oficina"], (await desk.session()).id
        )
    _, yes = ConversationFixture.model_validate(exported).turns
    assert yes.tool_results == {"troca": {"codigo": "T-1"}} and yes.expect.recorded == DONE
