"""An engineer's LangChain tool as one of ours."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from functools import wraps
from itertools import islice
from typing import Any, get_origin

from langchain_core.tools import BaseTool
from langchain_core.tools.base import get_all_basemodel_annotations
from langchain_core.utils.function_calling import convert_to_openai_function
from langgraph.prebuilt import ToolRuntime
from pydantic import BaseModel

from core.agents.custom import Context, Customer
from core.agents.spec import Tool
from core.application.turn import unseen
from core.application.turn.draft import Turn
from core.application.turn.tools import MAX_RESULT
from core.domain.contact_fields import declared


def adopted(tool: BaseTool) -> Tool:
    described = convert_to_openai_function(tool)
    annotations = get_all_basemodel_annotations(tool.get_input_schema())
    injected = [name for name, kind in annotations.items() if (get_origin(kind) or kind) is ToolRuntime]
    is_async = getattr(tool, "coroutine", type(tool)._arun is not BaseTool._arun)
    if coroutine := getattr(tool, "coroutine", None):
        tool = tool.model_copy(update={"coroutine": _contained(coroutine)})

    async def run(turn: Turn, args: Mapping[str, Any]) -> Any:
        contact = turn.contact
        fields = declared(turn.business.instance.contact_fields, contact.fields)
        customer = Customer(contact.phone, contact.name, contact.company, fields)
        context = Context(customer, contact.instance, turn.session.id, turn.key)
        runtime: ToolRuntime[Context, Any] = ToolRuntime({}, context, {}, lambda _: None, None, None)
        given = {**args, **dict.fromkeys(injected, runtime)}
        if is_async:
            return _drawn(await unseen.in_a_task(lambda: tool.ainvoke(given)))
        return await unseen.in_a_thread(lambda: _drawn(tool.invoke(given)))

    schema = tool.tool_call_schema
    arguments = schema if isinstance(schema, type) and issubclass(schema, BaseModel) else None
    return Tool(tool.name, tool.description, described.get("parameters", {}), run, arguments=arguments)


def _contained(coroutine: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    """LangChain runs it in a task of its own, out of our reach."""

    @wraps(coroutine)
    async def run(*arguments: Any, **options: Any) -> Any:
        with unseen.contained():
            return await coroutine(*arguments, **options)

    return run


def _drawn(value: Any) -> Any:
    """A generator does its work as it is read, and may never end."""
    return list(islice(value, MAX_RESULT)) if isinstance(value, Iterator) else value
