"""The example, through the real commands and BALCAO_APP."""

import asyncio
import subprocess
import sys

import pytest

from core.adapters.settings import Settings
from core.cli.own_app import extension_of
from core.domain.errors import InvalidInput
from tests.e2e.test_tracing import LangSmithStandin
from tests.support.command import balcao
from tests.support.live import running
from tests.support.own_agent import ANA, QUESTION, TO_THE_AGENT, example_home
from tests.support.standins.openai import OpenAIStandin

APP = "financeiro:balcao"
TRACING = {"LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": "teste"}
WITH_A_MODEL = """
import os
from langchain_core.language_models import FakeListChatModel
from core import Balcao
from financeiro import financeiro

app = Balcao(agents=[financeiro], model=FakeListChatModel(responses=[os.environ["RESPOSTA"]]))
"""


async def test_a_worker_runs_the_agent_and_its_tool_and_traces_them(tmp_path, postgres_url):
    home = example_home(tmp_path, BALCAO_APP=APP, BALCAO_DATABASE_URL=postgres_url)
    call = {
        "id": "1",
        "type": "function",
        "function": {"name": "get_invoice", "arguments": '{"month":"2026-03"}'},
    }
    async with (
        OpenAIStandin([TO_THE_AGENT, {"tool_calls": [call]}, "São R$ 189,90."]) as model,
        LangSmithStandin() as tracer,
        running(home, model.env | TRACING | {"LANGSMITH_ENDPOINT": tracer.url}, ["worker"]) as worker,
        running(home, model.env, ["serve", "--no-worker"]) as web,
    ):
        _, answer = await web.api("POST", "/instances/loja/messages", {"contact": ANA, "text": QUESTION})
        await worker.stop()
    assert "em aberto" in tracer.uploaded and "prompt_version" in tracer.uploaded
    assert ANA not in tracer.uploaded
    assert answer["replies"][-1].endswith("São R$ 189,90.")
    assert "em aberto" in model.requests[-1]["messages"][-1]["content"]


async def test_without_the_app_only_commands_that_run_turns_stop(tmp_path):
    env = {"BALCAO_HOME": example_home(tmp_path)}
    for command, expected in ((["serve", "--port", "0"], 2), (["doctor"], 1)):
        code, output = await balcao(env, *command)
        assert code == expected and "no agent is named 'financeiro'" in output and "BALCAO_APP" in output
    assert (await balcao(env, "kb", "import"))[0] == 0


async def test_replay_chat_and_doctor_use_the_app_and_its_model(tmp_path):
    home = example_home(tmp_path, BALCAO_APP="meu:app", RESPOSTA="""'{"s":1}Bem-vindo à loja!'""")
    (home / "meu.py").write_text(WITH_A_MODEL, encoding="utf-8")
    code, output = await balcao({"BALCAO_HOME": home}, "replay")
    assert code == 0 and "3 passed" in output, output
    code, output = await balcao({"BALCAO_HOME": home}, "doctor")
    assert code == 0 and "its agents: financeiro" in output and "answer was usable" in output, output
    assert "will not run" not in output
    chat = await asyncio.to_thread(
        subprocess.run, [sys.executable, "-m", "core", "chat"], cwd=home, input=b"oi\n", capture_output=True
    )
    assert "Bem-vindo à loja!" in chat.stdout.decode(), chat.stderr


@pytest.mark.parametrize(
    ("name", "source", "message"),
    [
        ("ausente", None, "has no module 'ausente'"),
        ("quebrado", "\nimport erp_da_casa", r"quebrado\.py:2: ModuleNotFoundError: .*erp_da_casa"),
        ("trocado", "from core import Balcao\nbot = Balcao()", "did you mean trocado:bot"),
    ],
)
def test_an_app_that_does_not_load_says_why(tmp_path, monkeypatch, name, source, message):
    monkeypatch.setattr(sys, "path", list(sys.path))
    if source:
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
    with pytest.raises(InvalidInput, match=message):
        extension_of(Settings(home=tmp_path, app=f"{name}:app"))


def test_importing_the_package_loads_no_framework():
    subprocess.run(
        [sys.executable, "-c", "import core, sys; assert 'langgraph' not in sys.modules"], check=True
    )
