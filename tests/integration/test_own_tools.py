"""An engineer's tools, through the public API."""

import asyncio
import itertools
import json
import sys
import threading
from contextlib import suppress
from decimal import Decimal

from langchain_core.tools import BaseTool, tool
from langgraph.prebuilt import ToolRuntime

from core import Context
from core.application.turn import tools
from tests.support.console import text_of
from tests.support.own_agent import (
    ANA,
    QUESTION,
    TO_THE_AGENT,
    admin_of,
    calling,
    example_home,
    relaying,
    with_tools,
)

FRIENDLY = "Não consegui consultar essa informação agora."
MARCH = calling("get_invoice", month="2026-03")


def invoices(ran):
    @tool
    def get_invoice(month: str, runtime: ToolRuntime[Context]) -> dict | None:
        """A fatura do cliente em um mês."""
        ran.append((month, runtime.context.customer.phone, runtime.context.instance))
        if month == "2026-01":
            raise ConnectionError
        return {"valor": 189.9, "vencimento": "2026-03-15"} if month == "2026-03" else None

    return get_invoice


async def exported(balcao, client, session_id):
    file = balcao.home / "exported.json"
    file.write_bytes((await client.get(f"/api/v1/sessions/{session_id}/fixture")).content)
    return file


async def test_a_result_reaches_the_customer_the_review_the_briefing_and_a_fixture(tmp_path, database_url):
    ran = []
    script = [TO_THE_AGENT, MARCH, "Consultei aqui: são R$ 189,90.", "Vence em 15/03, com R$ 189,90."]
    script += [MARCH, *["A de abril é de R$ 210,00."] * 2, calling("chamar_pessoa")]
    balcao = with_tools(example_home(tmp_path, BALCAO_DATABASE_URL=database_url), script, invoices(ran))
    async with balcao, admin_of(balcao) as client:
        first = await balcao.send("loja", ANA, QUESTION)
        assert "R$ 189,90" in first.replies[-1]
        assert (first.state, first.engine, first.guard) == ("QUALIFYING", "llm", None)
        assert first.trace.tools[0].result == {"found": True, "valor": 189.9, "vencimento": "2026-03-15"}
        assert (await balcao.send("loja", ANA, "quando vence?")).replies == ["Vence em 15/03, com R$ 189,90."]
        invented = await balcao.send("loja", ANA, "e a de abril?")
        assert invented.trace.checks.ungrounded and "210" not in invented.replies[0]
        assert (await balcao.send("loja", ANA, "dá para parcelar essa fatura?")).state == "HANDOFF_PENDING"

        review = text_of(await client.get("/console/revisao/3"))
        assert "Ferramenta get_invoice" in review and "valor: 189.9" in review
        briefing = text_of(await client.get(f"/console/conversas/{first.session_id}"))
        assert "Consulta get_invoice: valor: 189.9" in briefing
        file = await exported(balcao, client, first.session_id)
    report = await balcao.replay(file)
    assert report.passed, report
    assert ran == [("2026-03", ANA, "loja")] * 2

    file.write_text(file.read_text(encoding="utf-8").replace("189.9", "99.5"), encoding="utf-8")
    report = await balcao.replay(file)
    assert not report.passed and "189,90" in repr(report)


async def test_calls_that_fail_miss_and_find_in_one_turn_export_as_they_went(tmp_path):
    ran, months = [], [calling("get_invoice", month=f"2026-0{number}") for number in (1, 2, 3)]
    script = [TO_THE_AGENT, *months, calling("nao_existe"), "São R$ 189,90."]
    balcao = with_tools(example_home(tmp_path), script, invoices(ran))
    async with balcao, admin_of(balcao) as client:
        reply = await balcao.send("loja", ANA, QUESTION)
        file = await exported(balcao, client, reply.session_id)
        assert "A ferramenta falhou." in text_of(await client.get("/console/revisao/1"))
    assert [use.result.get("found", "error") for use in reply.trace.tools] == ["error", False, True, "error"]
    report = await balcao.replay(file)
    assert report.passed, report
    assert len(ran) == 3


async def test_a_broken_tool_costs_one_turn_a_friendly_error(tmp_path, monkeypatch):
    released, runs = threading.Event(), []

    def raises():
        runs.append(1)
        raise RuntimeError("senha=hunter2")

    async def exits():
        sys.exit(1)

    async def cancels_itself():
        raise asyncio.CancelledError

    async def hangs():
        await asyncio.Event().wait()

    async def ignores_its_cancellation():
        while not released.is_set():
            with suppress(asyncio.CancelledError):
                await asyncio.sleep(0.01)

    class Subclassed(BaseTool):
        name: str = "subclassed"
        description: str = "Quebra."

        def _run(self):
            released.wait()

    at_once = {
        "raises": raises,
        "exits": exits,
        "cancels_itself": cancels_itself,
        "stops": lambda: next(iter(())),
        "huge": lambda: {"pdf": "x" * 10_000_000},
        "endless": lambda: itertools.count(),
        "not_json": lambda: object(),
        "reports": lambda: {"error": "senha=hunter2"},
    }
    slow = {"blocks": lambda: released.wait(), "hangs": hangs, "deaf": ignores_its_cancellation}
    broken = [tool(name, description="Quebra.")(work) for name, work in (at_once | slow).items()]
    broken.append(Subclassed())
    balcao = with_tools(example_home(tmp_path), [], *broken, invoices([]))
    script = balcao.extension.model.script
    try:
        async with balcao:
            for number, each in enumerate(broken):
                customer = f"55419777700{number:02d}"
                script += [TO_THE_AGENT, calling(each.name), calling(each.name), relaying]
                with monkeypatch.context() as patch:
                    patch.setattr(tools, "TIMEOUT", 60 if each.name in at_once else 0.05)
                    reply = await balcao.send("loja", customer, QUESTION)
                assert reply.replies[-1].endswith(FRIENDLY) and reply.state == "QUALIFYING", each.name
                assert reply.trace.tools[0].result == {"error": True, "friendly": FRIENDLY}
                assert "hunter2" not in json.dumps(reply.trace.stored())
                script += [MARCH, "São R$ 189,90."]
                assert (await balcao.send("loja", customer, "e agora?")).replies == ["São R$ 189,90."]
    finally:
        released.set()
    assert runs == [1]


async def test_a_figure_is_true_however_the_tool_typed_it(tmp_path):
    cases = [
        ({"total": Decimal("1234.50")}, "R$ 1.234,50", "R$ 1.234,00"),
        ({"total": 100.1 + 89.8 + 1e-13}, "R$ 189,90", "R$ 189,00"),
        ({"total": 100 / 3}, "R$ 33,33", "R$ 33,00"),
        ({"saldo": -42.5}, "R$ 42,50", "R$ 425,00"),
        ([{"total": 80}, {"total": 95.0}], "R$ 80,00 e R$ 95,00", "R$ 170,00"),
        ("Fatura de R$ 77,70", "R$ 77,70", "R$ 70,00"),
    ]

    @tool
    async def look_up(case: int):
        """Consulta."""
        return cases[case][0]

    balcao = with_tools(example_home(tmp_path), [], look_up)
    async with balcao:
        for case, (_, true, invented) in enumerate(cases):
            answers = [calling("look_up", case=case), f"São {true}.", f"São {invented}."]
            balcao.extension.model.script += [TO_THE_AGENT, *answers]
            assert true in (await balcao.send("loja", f"cliente-{case}", QUESTION)).replies[-1]
            assert invented not in (await balcao.send("loja", f"cliente-{case}", "quanto mesmo?")).replies[-1]
