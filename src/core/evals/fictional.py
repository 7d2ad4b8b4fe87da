"""A business's system that exists only as a file of records, served on loopback for the demo and trials."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Self

from aiohttp import web
from pydantic import Field, StringConstraints, ValidationError, model_validator
from pydantic_core import to_jsonable_python

from core.adapters.instance_files import InstanceFolder
from core.adapters.systems import MAX_RESPONSE, SECONDS
from core.domain.calls import Connection
from core.domain.errors import InvalidInput
from core.domain.identity import phone_key
from core.domain.strict import StrictModel, explain
from core.files.text import read_text
from core.files.yaml_text import parse_yaml

FILE = "system.yaml"
Record = dict[str, Any]


class Route(StrictModel):
    records: str | None = None  # One of them must agree with the request.
    reply: Record | None = None  # In place of that record.


class Description(StrictModel):
    records: dict[str, list[Record]] = Field(default_factory=dict)
    routes: dict[Annotated[str, StringConstraints(pattern=r"^(GET|POST|PUT|PATCH|DELETE) /\S*$")], Route]

    @model_validator(mode="after")
    def _known_records(self) -> Self:
        for name, route in self.routes.items():
            if route.records and route.records not in self.records:
                raise ValueError(f"routes: {name}: no records are named '{route.records}'")
        return self


@dataclass(frozen=True)
class Served:
    """A request that found its record, and was answered as it should be."""

    route: str
    values: Record
    key: str | None


@dataclass
class FictionalSystem:
    description: Description
    url: str = ""
    served: list[Served] = field(default_factory=list)

    @property
    def actions(self) -> list[Served]:
        return [request for request in self.served if request.key]

    async def answer(self, name: str, request: web.Request) -> web.Response:
        route = self.description.routes[name]
        body = await request.json() if request.can_read_body else {}
        values = {**(body if isinstance(body, dict) else {}), **request.query, **request.match_info}
        records = self.description.records[route.records] if route.records else [{}]
        record = next((record for record in records if agrees(record, values)), None)
        if record is None:
            return web.json_response({"detalhe": "não encontrado"}, status=404)
        match record.get("fault"):
            case "down":
                return web.Response(status=503, text="Service Unavailable")
            case "html":
                return web.Response(
                    text="<html><h1>Entre com sua senha</h1></html>", content_type="text/html"
                )
            case "huge":
                return web.json_response({**to_jsonable_python(record), "anexo": "x" * MAX_RESPONSE})
            case "slow":
                await asyncio.sleep(2 * SECONDS)
        self.served.append(Served(name, values, request.headers.get("Idempotency-Key")))
        return web.json_response(to_jsonable_python(record if route.reply is None else route.reply))


def agrees(record: Mapping[str, Any], values: Mapping[str, Any]) -> bool:
    """Under every key that both have."""
    return all(_plain(record[name]) == _plain(value) for name, value in values.items() if name in record)


def _plain(value: object) -> str:
    return phone_key(str(value)) or re.sub(r"\W", "", str(value)).casefold()


def read_description(folder: Path) -> Description:
    path = folder / FILE
    try:
        return Description.model_validate(parse_yaml(path, read_text(path)))
    except ValidationError as error:
        raise InvalidInput(explain(path, error)) from None


def connected(folder: InstanceFolder, system: FictionalSystem) -> InstanceFolder:
    """With every connection pointed at it, wherever the file says."""
    connections = dict.fromkeys(folder.instance.connections, Connection(base_url=system.url))
    return replace(folder, instance=folder.instance.model_copy(update={"connections": connections}))


@asynccontextmanager
async def serving(system: FictionalSystem) -> AsyncIterator[FictionalSystem]:
    app = web.Application()
    for name in system.description.routes:

        async def handle(request: web.Request, name: str = name) -> web.Response:
            return await system.answer(name, request)

        method, path = name.split()
        app.router.add_route(method, path, handle)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        system.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield system
    finally:
        await runner.cleanup()
