"""An engineer's tool that writes, and the fixtures that script it."""

import asyncio
import json

import pytest
from langchain_core.tools import tool
from langgraph.prebuilt import ToolRuntime

from core import Context
from core.application import process_message
from core.application.messaging import direct
from tests.support import crashes
from tests.support.console import text_of
from tests.support.own_agent import ANA, QUESTION, TO_THE_AGENT, admin_of, calling, example_home, with_tools

BOOK = calling("book_class", day=3)


@tool
def book_class(day: int, runtime: ToolRuntime[Context], note: str = "") -> dict:
    """Reserva uma aula."""
    if day > 31:
        raise ValueError
    return {"inicio": "18:30"}


async def test_a_turn_keeps_its_key_when_a_message_joins_it_and_when_it_crashes(
    tmp_path, database_url, monkeypatch
):
    keys, commit = [], process_message.commit_turn

    @tool
    async def book_class(day: int, runtime: ToolRuntime[Context]) -> dict:
        """Reserva uma aula."""
        keys.append(runtime.context.turn_key)
        if len(keys) == 1:
            await direct.submit(balcao._services, "loja", ANA, "por favor")
        return {"inicio": "18:30"}

    def commit_but_the_second(*arguments):
        if len(keys) == 2:
            raise OSError
        commit(*arguments)

    monkeypatch.setattr(process_message, "commit_turn", commit_but_the_second)
    script = [TO_THE_AGENT, BOOK, "Reservei."] * 3 + [BOOK, "Reservei."]
    balcao = with_tools(example_home(tmp_path, BALCAO_DATABASE_URL=database_url), script, book_class)
    async with balcao:
        with crashes.expected():
            assert len((await balcao.send("loja", ANA, QUESTION)).trace.messages) == 2
        await balcao.send("loja", ANA, "e outra para o dia 3")
    assert keys[0] == keys[1] == keys[2] != keys[3]


async def test_the_agent_may_report_only_the_write_that_has_just_succeeded(tmp_path):
    true, false = "Sua aula está agendada para as 18h30.", "Pronto, aula reservada!"
    script = [TO_THE_AGENT, BOOK, true, calling("book_class", day=32), false]
    async with with_tools(example_home(tmp_path), script, book_class) as balcao:
        assert (await balcao.send("loja", ANA, QUESTION)).replies[-1].endswith(true)
        refused = await balcao.send("loja", ANA, "e no dia 32?")
    assert (refused.trace.checks.promise, refused.state) == (false, "HANDOFF_PENDING")
    ours, theirs = (messages[0].content for messages, _ in balcao.extension.model.asked[:2])
    assert "Você só conversa" in ours and "Você só conversa" not in theirs and "[CPF_1]" in theirs


async def test_when_the_model_fails_after_a_write_the_team_is_shown_it(tmp_path):
    balcao = with_tools(example_home(tmp_path), [TO_THE_AGENT, BOOK, *[OSError()] * 3], book_class)
    async with balcao, admin_of(balcao) as client:
        asked = await balcao.send("loja", ANA, "quero saber o valor da minha fatura")
        assert "qual mês" in asked.replies[-1]
        assert (await balcao.send("loja", ANA, "março")).state == "HANDOFF_PENDING"
        assert "Consulta book_class" in text_of(await client.get(f"/console/conversas/{asked.session_id}"))


@pytest.mark.parametrize(
    ("text", "reason", "calls"),
    [
        ("quero falar com um atendente", "pedido_cliente", 0),
        ("socorro, meu pai desmaiou e não respira", "urgencia", 0),
        ("quero cancelar meu plano", "cancelamento", 1),
    ],
)
async def test_what_takes_the_conversation_from_the_agent(tmp_path, text, reason, calls):
    script = [TO_THE_AGENT, "De qual mês?", BOOK, "Certo."]
    async with with_tools(example_home(tmp_path), script, book_class) as balcao:
        await balcao.send("loja", ANA, QUESTION)
        trace = (await balcao.send("loja", ANA, text)).trace
    assert (trace.handoff_reason, len(trace.tools)) == (reason, calls)


@pytest.mark.parametrize(
    ("args", "result", "reply", "shown"),
    [
        ({"day": 3}, {}, "Reservei.", "1 passed"),
        ({"dia": 3}, {"error": True}, "Não consegui.", "1 passed"),
        ({"dia": 3}, {}, "Reservei.", 'book_class.args: expected only ["day", "note"], got ["dia"]'),
        ({}, {}, "Reservei.", "book_class.args.day: expected a value, got none"),
        ({"day": "x"}, {}, "Reservei.", "book_class.args.day: expected a valid value (Input should be"),
        ({"day": 3}, None, "Oi. Reservei.", 'the promise check blocked: "Reservei."'),
        ({"day": 3}, {}, "Reservei por R$ 20.", 'the grounding check blocked: ["R$ 20"]'),
    ],
)
def test_a_replay_names_wrong_arguments_and_blocked_words(tmp_path, args, result, reply, shown):
    step = {
        "user": QUESTION,
        "llm": [TO_THE_AGENT, {"tool": "book_class", "args": args}, reply],
        "tool_results": {"book_class": result},
        "expect": {"reply_matches": "Reservei|Não consegui"},
    }
    file = tmp_path / "aula.json"
    file.write_text(json.dumps({"id": "aula", "instance": "loja", "turns": [step]}), encoding="utf-8")
    report = asyncio.run(with_tools(example_home(tmp_path), [], book_class).replay(file))
    assert shown in repr(report) and report.passed == (shown == "1 passed")
