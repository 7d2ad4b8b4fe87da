"""The inputs of `benchmarks.oversized`. A case says what it served, or raises the refusal."""

import io
import json
import zipfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeAlias

import aiohttp
import openpyxl
from aiohttp import web

from core.adapters.instance_files import read_instance
from core.adapters.settings import Settings
from core.application.business.editing import save_package
from core.churn.contact_rows import read_contacts
from core.churn.dataset import build_dataset
from core.churn.dictionary import read_dictionary
from core.domain.errors import InvalidInput
from core.evals.fixture import ConversationFixture
from core.evals.runner import EvalRunner
from core.store import tables
from core.store.history import latest as latest_version
from core.tables.reading import read_table
from tests.e2e.in_process import serving
from tests.support.console import console
from tests.support.live import TOKEN, write_instance
from tests.support.standins.openai import OpenAIStandin

Measured: TypeAlias = Callable[[], AbstractContextManager[None]]
Case: TypeAlias = Callable[[Path, Measured], Awaitable[str]]

LOJA = {"name": "Loja", "segments": {"GERAL": {}}, "quiet_seconds": 0}


def file(name: str, content: Callable[[], str | bytes], read: Callable[[Path], str]) -> Case:
    async def case(folder: Path, measured: Measured) -> str:
        path, made = folder / "loja" / name, content()
        path.parent.mkdir()
        path.write_bytes(made if isinstance(made, bytes) else made.encode())
        del made
        with measured():
            return read(path)

    return case


def as_table(path: Path) -> str:
    return f"{len(read_table(path, expected=['churn']).rows):,} rows"


def as_churn_data(path: Path) -> str:
    return f"{len(build_dataset(read_table(path, expected=['churn']), 'churn').left):,} customers"


def as_contacts(path: Path) -> str:
    table = read_contacts(path)
    for problem in table.problems:
        raise InvalidInput(f"{path}: {problem}")
    return f"{len(table.rows):,} contacts"


def as_instance(path: Path) -> str:
    return read_instance(path.parent, {}).instance.name


def as_dictionary(path: Path) -> str:
    return f"{len(read_dictionary(path).columns)} columns"


def trailing_commas() -> str:
    rows = (f"419{number + 80_000_000},{number % 7},{number % 3 % 2}\n" for number in range(300_000))
    return "telefone,meses,churn" + "," * 600 + "\n" + "".join(rows)


def workbook(part: str, old: str, new: str) -> bytes:
    book, saved, edited = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["nome", "churn"])
    book.active.append(["Ana", 1])
    book.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(edited, "w", zipfile.ZIP_DEFLATED) as target:
        assert old in source.read(part).decode()
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, text.replace(old, new) if name == part else text)
    return edited.getvalue()


def sheet(old: str, new: Callable[[], str]) -> Case:
    return file("t.xlsx", lambda: workbook("xl/worksheets/sheet1.xml", old, new()), as_table)


def styles() -> bytes:
    return workbook("xl/styles.xml", "</cellXfs>", '<xf numFmtId="0" fontId="0"/>' * 4_000_000 + "</cellXfs>")


def aliases() -> str:
    return "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(10))


@asynccontextmanager
async def server(home: Path, env: dict[str, str]) -> AsyncIterator[tuple[Any, aiohttp.ClientSession]]:
    write_instance(home, "loja", LOJA)
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"}
    async with (
        serving(SimpleNamespace(), home, env) as site,
        aiohttp.ClientSession(f"{site.url}/api/v1/instances/loja/", headers=headers) as http,
    ):
        yield site, http


def request(method: str, path: str, body: Callable[[], object]) -> Case:
    async def case(home: Path, measured: Measured) -> str:
        content = io.BytesIO(json.dumps(body(), separators=(",", ":")).encode())
        async with server(home, {}) as (_, http):
            with measured():
                async with http.request(method, path, data=content) as response:
                    text = await response.text()
        assert response.status in (200, 422), text[:200]
        if response.status == 422:
            detail = json.loads(text)["detail"]
            cause = detail if isinstance(detail, str) else detail[0]["msg"].removeprefix("Value error, ")
            raise InvalidInput(f"{path}: {cause}")
        return "200"

    return case


class RunawayModel(OpenAIStandin):
    def __init__(self, megabytes: int) -> None:
        super().__init__()
        self._megabytes = megabytes

    async def _chat(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "application/json"})
        response.enable_compression()
        await response.prepare(request)
        await response.write(b'{"choices": [{"index": 0, "message": {"role": "assistant", "content": "')
        with suppress(ConnectionError):
            for _ in range(self._megabytes):
                await response.write(b"bla " * 2**18)
            await response.write(b'"}, "finish_reason": "stop"}]}')
        return response


def answer(megabytes: int) -> Case:
    async def case(home: Path, measured: Measured) -> str:
        async with RunawayModel(megabytes) as model, server(home, model.env) as (site, http):
            with measured():
                async with http.post("messages", json={"contact": "1", "text": "vocês abrem hoje?"}) as sent:
                    turn = await sent.json()
            stored = await site.services.database.read(lambda tx: tx.execute(tables.turns.select()).one())
        trace = json.dumps(stored.trace.stored())
        assert turn["replies"] and "answer too long" in trace
        return f"the {turn['engine']} engine answers, with a trace of {len(trace) / 1000:.1f} KB"

    return case


def pattern(written: str) -> Case:
    async def case(home: Path, measured: Measured) -> str:
        said = '{"s":5}Podemos explicar melhor como funciona nosso atendimento personalizado hoje mesmo.'
        turn = {"user": "como funciona?", "llm": [said], "expect": {"reply_not_matches": written}}
        write_instance(home, "loja", LOJA)
        fixture = ConversationFixture.model_validate({"id": "x", "instance": "loja", "turns": [turn]})
        with measured():
            (step,) = (await EvalRunner(Settings(home=home)).run(fixture)).steps
        for difference in step.differences:
            raise InvalidInput(f"fixture: {difference.actual}")
        return "the replay passes"

    return case


def history(prices: int) -> Case:
    async def case(home: Path, measured: Measured) -> str:
        async with server(home, {}) as (site, _), console(site.services, role="admin") as admin:
            for rise in (0, 1):
                text = "".join(f"- Peça {n}: R$ {n + rise * (n % 2)},00\n" for n in range(prices))
                await save_package(site.services, "loja", "PRECOS", text, "ana")
            latest = await site.services.database.read(latest_version, "loja", "PRECOS")
            await admin.get("/console/conhecimento")  # The first page loads the templates.
            with measured():
                page = await admin.get(f"/console/conhecimento/pacotes/PRECOS/versoes/{latest.id}")
        assert f"R$ {prices},00" in page.text
        return f"a page of {len(page.content) / 1000:.0f} KB"

    return case


_ROW = '<row><c t="n"><v>1</v></c></row>'
_WIDE = "churn," + ",".join(f"c{number}" for number in range(299))
CASES: dict[str, Case] = {
    "A model's answer of 5 MB": answer(5),
    "A model's answer of 400 MB, compressed": answer(400),
    "A 4.8 MB CSV whose header ends in 600 commas, as churn data": file(
        "t.csv", trailing_commas, as_churn_data
    ),
    "The same CSV, as contacts": file("t.csv", trailing_commas, as_contacts),
    "An imported name of 100,000 characters": file(
        "t.csv", lambda: f"nome,telefone\n{'a' * 100_000},41988887777", as_contacts
    ),
    "A package's history page, with 600 prices": history(600),
    "A package's history page, with 6,000 prices": history(6000),
    "A CSV of 600,000 rows of 20 cells": file(
        "t.csv", lambda: _WIDE[:71] + "\n" + ("1" + ",abc" * 19 + "\n") * 600_000, as_table
    ),
    "A CSV of 400,000 short rows under 300 names": file("t.csv", lambda: _WIDE + "\n1" * 400_000, as_table),
    "A CSV of 90 million blank lines": file("t.csv", lambda: "churn" + "\n" * 90_000_000, as_table),
    "An XLSX with 4 million styles": file("t.xlsx", styles, as_table),
    "An XLSX with row 2,000,000,000": sheet('<row r="2"', lambda: '<row r="2000000000"'),
    "An XLSX with a missing shared string": sheet('t="n"><v>1<', lambda: 't="s"><v>99<'),
    "An XLSX of 600,000 rows": sheet("</sheetData>", lambda: _ROW * 600_000 + "</sheetData>"),
    "YAML aliases, ten deep and nine wide": file("instance.yaml", aliases, as_instance),
    "A YAML alias of itself": file("instance.yaml", lambda: "a: &a [*a]", as_instance),
    "YAML with `!!int abc`": file("instance.yaml", lambda: "a: !!int abc", as_instance),
    "A YAML churn dictionary 5,000 deep": file("d.yaml", lambda: "{a: " * 5000 + "}" * 5000, as_dictionary),
    "A settings request with a million bad items": request(
        "PATCH", "settings", lambda: {"pilot_numbers": [[]] * 1_000_000}
    ),
    "A message request with 280,000 unknown keys": request(
        "POST", "messages", lambda: {f"k{number}": 1 for number in range(280_000)}
    ),
    "A settings request with a lone surrogate": request(
        "PATCH", "settings", lambda: {"teams": {"a": {"business_hours": {"\ud800": []}}}}
    ),
    r"The fixture pattern `(\w+\s?)+R\$`": pattern(r"(\w+\s?)+R\$"),
    "A fixture pattern that no engine can shortcut": pattern(r"(\w|\w\w|\w\s|\w\s\w)+[#%]"),
}
