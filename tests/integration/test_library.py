"""`Balcao` in someone else's program."""

import httpx
import pytest
from fastapi import FastAPI
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.tools import tool

from core import Agent, Balcao
from core.domain.errors import InvalidInput, NotFound
from tests.support.console import text_of
from tests.support.live import TOKEN, eventually
from tests.support.own_agent import ANA, QUESTION, TO_THE_AGENT, admin_of, calling, example_home, with_tools

AGENT = Agent(name="financeiro", prompt="Você tira dúvidas sobre faturas.")


@tool
def get_invoice(month: str) -> dict:
    """A fatura do cliente em um mês."""
    return {"valor": 189.9}


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Balcao(model="gpt-6-luna"), "LangChain chat model"),
        (lambda: Balcao(agents=AGENT), "agents: should be a list"),
        (lambda: Balcao(agents=["financeiro"]), "instance of Agent"),
        (lambda: Balcao(agents=[AGENT, AGENT]), "two are named 'financeiro'"),
        (lambda: Balcao(callbacks=[BaseCallbackHandler]), "not the class BaseCallbackHandler"),
        (lambda: Agent("triagem", "Oi."), "cannot name an agent"),
        (lambda: Agent("a", ""), "the prompt"),
        (lambda: Agent("a", "Oi.", tools=get_invoice), "should be a list"),
        (lambda: Agent("a", "Oi.", tools=[len]), "@tool"),
        (lambda: Agent("a", "Oi.", tools=[get_invoice, get_invoice]), "already named"),
    ],
)
def test_misuse_is_named_where_it_is_written(build, message):
    with pytest.raises((TypeError, ValueError), match=message):
        build()


async def test_an_unknown_agent_stops_the_start_before_anything_is_written(tmp_path):
    home = example_home(tmp_path)
    balcao = Balcao(home, agents=[Agent("cobranca", "Você cobra.")])
    for attempt in (balcao.__aenter__, balcao.__aenter__, balcao.replay):
        with pytest.raises(InvalidInput, match="no agent is named 'financeiro'; there are: cobranca"):
            await attempt()
    assert not (home / "balcao.db").exists()


async def test_it_serves_under_a_prefix_only_while_it_runs_and_can_run_again(tmp_path):
    balcao, host = Balcao(example_home(tmp_path), agents=[AGENT]), FastAPI()
    host.mount("/bot", balcao.asgi())
    assert {"TRIAGE", "tools"} < set(balcao.graph.get_graph().nodes)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(host), base_url="http://loja.test") as client:
        async with balcao:
            first = await balcao.send("loja", ANA, "oi", message_id="1")
            assert (await client.get("/bot/")).headers["location"] == "/bot/console/fila"
            with pytest.raises(RuntimeError, match="already running"):
                await balcao.__aenter__()
            with pytest.raises(NotFound, match="padaria"):
                await balcao.send("padaria", ANA, "oi")
            for contact, text in ((ANA, " "), (int(ANA), "oi"), (ANA, "x" * 100_000)):
                with pytest.raises(InvalidInput, match="should be a string"):
                    await balcao.send("loja", contact, text)
        assert (await client.get("/bot/healthz")).status_code == 503
        with pytest.raises(RuntimeError, match="async with"):
            await balcao.send("loja", ANA, "oi")
        async with balcao:
            again = await client.post(
                "/bot/api/v1/instances/loja/messages",
                json={"contact": ANA, "text": "oi", "message_id": "1"},
                headers={"Authorization": f"Bearer {TOKEN}"},
            )
    assert first.replies and again.json()["replies"] == first.replies


async def test_the_examples_fixtures_pass_with_no_model_called(tmp_path):
    balcao = with_tools(example_home(tmp_path), [], get_invoice)
    for engine, played in (("scripted", 3), ("local", 1)):
        report = await balcao.replay(engine=engine)
        assert report.passed and report.played == played, report
    assert balcao.extension.model.asked == []
    with pytest.raises(InvalidInput, match="scripted, local, llm"):
        await balcao.replay(engine="gpt")


async def test_the_llm_engine_replays_on_the_given_model(tmp_path):
    home = example_home(tmp_path, EVAL_REAL_LLM=1)
    file = home / "fixtures" / "fatura.json"
    file.write_text(file.read_text(encoding="utf-8").replace('["scripted"]', '["llm"]'), encoding="utf-8")
    script = [TO_THE_AGENT, calling("get_invoice", month="2026-03"), "São R$ 189,90.", "Ainda não saiu."]
    report = await with_tools(home, script, get_invoice).replay(file, engine="llm")
    assert report.passed and report.tokens == 4400, report


async def test_with_the_model_down_the_form_takes_the_lead_to_the_team(tmp_path):
    async with with_tools(example_home(tmp_path), [OSError()] * 9, get_invoice) as balcao:
        asked = await balcao.send("loja", ANA, "quero saber o valor da minha fatura")
        assert asked.engine == "local" and "qual mês" in asked.replies[-1]
        done = await balcao.send("loja", ANA, "março")
    assert (done.state, done.trace.data["mes"]) == ("HANDOFF_PENDING", "março")


async def test_the_simulator_shows_the_agent_and_its_tool(tmp_path):
    script = [TO_THE_AGENT, calling("get_invoice", month="2026-03"), "São R$ 189,90."]
    async with with_tools(example_home(tmp_path), script, get_invoice) as balcao, admin_of(balcao) as client:
        await client.post("/console/simulador?empresa=loja", {"texto": QUESTION})

        async def answered():
            page = text_of(await client.get("/console/simulador?empresa=loja"))
            return "São R$ 189,90." in page and page

        assert "Ferramenta get_invoice" in await eventually(answered)


async def test_prices_turn_tokens_into_cost(tmp_path):
    balcao = with_tools(example_home(tmp_path, BALCAO_LLM_PRICES="250, 2500.0"), ['{"s":1}Olá!'])
    async with balcao, admin_of(balcao) as client:
        await balcao.send("loja", ANA, "oi")

        async def counted():
            return 'balcao_cost_total{instance_id="loja"} 0.5\n' in (await client.get("/metrics")).text

        await eventually(counted)
        assert "Custo, aos preços atuais 0,5000" in text_of(await client.get("/console/painel"))


@pytest.mark.parametrize("prices", ["0.1", "0,10,0,40", "-1,2", "nan,1"])
async def test_prices_that_cannot_be_read_stop_the_start(tmp_path, prices):
    with pytest.raises(InvalidInput, match=r"BALCAO_LLM_PRICES.*0\.10,0\.40"):
        await Balcao(example_home(tmp_path, BALCAO_LLM_PRICES=prices)).__aenter__()
