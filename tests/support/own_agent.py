"""The example's home, and a LangChain model of no vendor's, as an engineer would bring them."""

import asyncio
import json
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from core import Agent, Balcao
from tests.support.console import Client, add_operator
from tests.support.live import TOKEN

EXAMPLE = Path(__file__).parents[2] / "examples" / "financeiro"
ANA = "5541988887777"
QUESTION = "quanto veio a minha fatura de março?"
TO_THE_AGENT = '{"s":2,"segment":"FATURAS","intent":"duvida"}'
NEVER = object()


def calling(name, **args):
    return AIMessage("", tool_calls=[{"name": name, "args": args, "id": "1"}])


def example_home(folder, **env):
    home = folder / "home"
    shutil.copytree(EXAMPLE, home, ignore=shutil.ignore_patterns("*.db*", "ledger"))
    lines = (f"{name}={value}\n" for name, value in {"BALCAO_API_TOKEN": TOKEN, **env}.items())
    (home / ".env").write_text("".join(lines), encoding="utf-8")
    return home


class PlainModel(BaseChatModel):
    """Synchronous, with neither tools nor structured output. `script` holds texts, messages and errors."""

    script: list
    asked: list = []  # noqa: RUF012
    model_name: str = "modelo-da-casa"

    @property
    def _llm_type(self):
        return "scripted"

    def _generate(self, messages, stop=None, run_manager=None, **options):
        self.asked.append((messages, options))
        answer = self.script.pop(0)
        answer = answer(messages) if callable(answer) else answer
        if isinstance(answer, Exception):
            raise answer
        message = AIMessage(answer) if isinstance(answer, str) else answer.model_copy()
        message.usage_metadata = {"input_tokens": 1000, "output_tokens": 100, "total_tokens": 1100}
        return ChatResult(generations=[ChatGeneration(message=message)])


class ToolModel(PlainModel):
    def bind_tools(self, tools, **options):
        return self.bind(tools=tools)

    async def _agenerate(self, messages, stop=None, run_manager=None, **options):
        if self.script[0] is NEVER:
            await asyncio.Event().wait()
        return self._generate(messages, **options)


def relaying(messages):
    """A model that says what a failed tool suggests."""
    return json.loads(messages[-1].content)["friendly"]


def with_tools(home, script, *tools, callbacks=()):
    agent = Agent(name="financeiro", prompt="Você tira dúvidas sobre faturas.", tools=tools)
    return Balcao(home, ToolModel(script=script), [agent], callbacks)


@asynccontextmanager
async def admin_of(balcao):
    """Signed in to the console, and holding the API's token."""
    async with Client(balcao.asgi(), await add_operator(balcao._services, role="admin")) as client:
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        yield client
