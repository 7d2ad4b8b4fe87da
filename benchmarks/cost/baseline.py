"""The usual build: a FastAPI background task, LangGraph with its own checkpointer, and ChatOpenAI.

It makes the same model and gateway calls as Balcão, with the same prompts, server and gateway client. It
has no deduplication, ordering, outbox, output checks or trace, and pays for none.
"""

import gc
import hmac
import json
import os
import re
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiohttp
import uvicorn
from fastapi import BackgroundTasks, FastAPI, HTTPException, Request
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import END, START, MessagesState, StateGraph

CONFIG = json.loads(Path("baseline.json").read_bytes())
META = CONFIG["meta"]
WANTS_PERSON = re.compile(r"falar com (um )?(atendente|humano)", re.IGNORECASE)

llm = ChatOpenAI(model="gpt-4o-mini", temperature=0.2)


class State(MessagesState):
    agent: str
    raw: str


async def guard(state: State) -> dict[str, Any]:
    wants_person = WANTS_PERSON.search(state["messages"][-1].text)
    return {"raw": '{"s":3}Vou chamar uma pessoa.' if wants_person else ""}


async def agent(state: State) -> dict[str, Any]:
    prompt = CONFIG["prompts"][state.get("agent", "triagem")]
    return {"raw": (await llm.ainvoke([SystemMessage(prompt), *state["messages"]])).text}


async def dispatch(state: State) -> dict[str, Any]:
    header, end = json.JSONDecoder().raw_decode(state["raw"])
    if header.get("intent") == "servico":
        return {"agent": "qualificacao", "raw": ""}
    return {"messages": [AIMessage(state["raw"][end:])]}


async def after_guard(state: State) -> str:
    return "dispatch" if state["raw"] else "agent"


async def after_dispatch(state: State) -> str:
    return END if state["raw"] else "agent"


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    builder = StateGraph(State)
    for node in (guard, agent, dispatch):
        builder.add_node(node)
    builder.add_edge(START, "guard").add_edge("agent", "dispatch")
    builder.add_conditional_edges("guard", after_guard).add_conditional_edges("dispatch", after_dispatch)
    url = os.environ["BALCAO_DATABASE_URL"]
    async with AsyncExitStack() as stack:
        opened = AsyncPostgresSaver.from_conn_string(url) if url else AsyncSqliteSaver.from_conn_string("db")
        saver = await stack.enter_async_context(opened)
        await saver.setup()
        bearer = {"Authorization": f"Bearer {META['access_token']}"}
        app.state.http = await stack.enter_async_context(aiohttp.ClientSession(headers=bearer))
        app.state.graph = builder.compile(checkpointer=saver)
        gc.freeze()
        yield


app = FastAPI(lifespan=lifespan)


async def call_meta(**body: Any) -> None:
    url = f"{META['base_url']}/v23.0/{META['phone_number_id']}/messages"
    async with app.state.http.post(url, json={"messaging_product": "whatsapp", **body}) as response:
        response.raise_for_status()
        await response.json()


async def answer(message: dict[str, Any]) -> None:
    await call_meta(status="read", message_id=message["id"], typing_indicator={"type": "text"})
    said = {"messages": [HumanMessage(message["text"]["body"])]}
    state = await app.state.graph.ainvoke(said, {"configurable": {"thread_id": message["from"]}})
    await call_meta(to=message["from"], type="text", text={"body": state["messages"][-1].text})


@app.post("/webhooks/{instance}/meta")
async def webhook(request: Request, tasks: BackgroundTasks) -> dict[str, str]:
    body = await request.body()
    digest = hmac.digest(META["app_secret"].encode(), body, "sha256").hex()
    if not hmac.compare_digest(request.headers.get("x-hub-signature-256", ""), f"sha256={digest}"):
        raise HTTPException(401)
    for message in json.loads(body)["entry"][0]["changes"][0]["value"].get("messages", ()):
        tasks.add_task(answer, message)
    return {}


@app.get("/readyz")
async def ready() -> dict[str, str]:
    return {}


if __name__ == "__main__":
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[-1]), access_log=False, timeout_keep_alive=75)
