"""The manual's Python, run as a reader would run it."""

import asyncio
import os
import re
import shutil
import subprocess
import sys

from tests.support.command import balcao
from tests.support.own_agent import EXAMPLE, TO_THE_AGENT, example_home
from tests.support.standins.openai import OpenAIStandin


def block(page, holding):
    text = (EXAMPLE.parents[1] / page).read_text(encoding="utf-8")
    return next(code for code in re.findall(r"```python\n(.*?)```", text, re.DOTALL) if holding in code)


async def printed(code, folder, env=None):
    (folder / "mine.py").write_text(code, encoding="utf-8")
    options = {"cwd": folder, "env": os.environ | (env or {}), "capture_output": True, "encoding": "utf-8"}
    done = await asyncio.to_thread(subprocess.run, [sys.executable, "mine.py"], **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


async def test_the_readmes_block_runs_with_a_model_and_with_none(tmp_path):
    code = block("README.md", "Balcao")
    for checkout in ("with", "without"):
        shutil.copytree(EXAMPLE / "instances", tmp_path / checkout / "examples/financeiro/instances")
    function = {"name": "get_invoice", "arguments": '{"month":"2026-03"}'}
    call = {"tool_calls": [{"id": "1", "type": "function", "function": function}]}
    async with OpenAIStandin([TO_THE_AGENT, call, "São R$ 129,90."]) as model:
        assert "São R$ 129,90." in await printed(code, tmp_path / "with", model.env)
    assert "De qual mês" in await printed(code, tmp_path / "without")


async def test_the_fake_models_recipe_passes(tmp_path):
    call = f"import pathlib; test_the_real_tool(pathlib.Path({str(tmp_path / 'scratch')!r}))"
    await printed(block("docs/python.md", "FakeModel") + call, example_home(tmp_path))


async def test_doctor_warns_of_an_agent_with_no_model(tmp_path):
    home = example_home(tmp_path, BALCAO_APP="financeiro:balcao")
    code, output = await balcao({"BALCAO_HOME": home}, "doctor")
    assert code == 0 and "warn  loja: with no model, the agent 'financeiro' will not run" in output, output
