"""An engineer's LangChain tool as one of ours."""

import asyncio
import contextvars
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, get_origin

from langchain_core.tools import BaseTool
from langchain_core.tools.base import get_all_basemodel_annotations
from langchain_core.utils.function_calling import convert_to_openai_function
from langgraph.prebuilt import ToolRuntime
from langsmith import tracing_context

from core.agents.custom import Context, Customer
from core.agents.spec import Tool
from core.application.turn.draft import Turn


def adopted(tool: BaseTool) -> Tool:
    described = convert_to_openai_function(tool)
    annotations = get_all_basemodel_annotations(tool.get_input_schema())
    injected = [name for name, kind in annotations.items() if (get_origin(kind) or kind) is ToolRuntime]
    is_async = getattr(tool, "coroutine", None) or not hasattr(tool, "func")

    async def run(turn: Turn, args: Mapping[str, Any]) -> Any:
        contact = turn.contact
        context = Context(
            Customer(contact.phone, contact.name, contact.company), contact.instance, turn.session.id
        )
        runtime: ToolRuntime[Context, Any] = ToolRuntime({}, context, {}, lambda _: None, None, None)
        given = {**args, **dict.fromkeys(injected, runtime)}

        def blocking() -> Any:
            with tracing_context(enabled=False):
                return tool.invoke(given)

        async def awaiting() -> Any:
            with tracing_context(enabled=False):
                return await tool.ainvoke(given)

        # In an empty context, so that no tracer is shown its real arguments or its errors.
        if is_async:
            return await asyncio.create_task(awaiting(), context=contextvars.Context())
        return await _in_its_own_thread(blocking)

    return Tool(tool.name, tool.description, described.get("parameters", {}), run)


async def _in_its_own_thread(work: Callable[[], Any]) -> Any:
    """A thread cannot be stopped. One that hangs must hold neither a shared pool nor the process's exit."""
    future: Future[Any] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(
                error if isinstance(error, Exception) else RuntimeError(type(error).__name__)
            )

    threading.Thread(target=run, name="balcao-tool", daemon=True).start()
    return await asyncio.wrap_future(future)
