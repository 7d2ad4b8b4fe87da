"""A short, seeded run of Schemathesis: no server error, and every answer as /openapi.json describes it.

For a long one: BALCAO_TEST_FUZZ="--max-examples 100 --seed 2" pytest tests/operations/test_api_schema.py
"""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.e2e.business import PERSON_REQUEST, garage
from tests.e2e.in_process import serving
from tests.e2e.site import open_site
from tests.support.live import TOKEN, write_instance

CONFIG = Path(__file__).with_name("schemathesis.toml")


@pytest.fixture
def postgres_or_sqlite(request):
    """PostgreSQL refuses more values, so it is the better one to try them on."""
    return request.getfixturevalue("postgres_url" if os.environ.get("BALCAO_TEST_POSTGRES") else "sqlite_url")


async def test_the_api_keeps_to_its_schema(postgres_or_sqlite, tmp_path):
    write_instance(tmp_path, "oficina", garage({}))
    async with open_site() as site, serving(site, tmp_path, {"BALCAO_DATABASE_URL": postgres_or_sqlite}):
        for number in (1, 2, 3):
            message = {"contact": f"554198888000{number}", "text": PERSON_REQUEST}
            await site.api("POST", "/instances/oficina/messages", message)
            notice = {"text": "Estamos sem luz.", "examples": ["sem energia"], "minutes": 60}
            await site.api("POST", "/instances/oficina/notices", notice)
        command = [
            *(Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIG),
            *("run", f"{site.url}/openapi.json", "--no-color", "--header", f"Authorization: Bearer {TOKEN}"),
            *os.environ.get("BALCAO_TEST_FUZZ", "--phases fuzzing").split(),
        ]
        run = await asyncio.to_thread(subprocess.run, command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"Selected: (\d\d)/\1\s+Tested: \1", run.stdout), run.stdout


async def test_a_wrong_method_is_told_every_method_of_the_path(tmp_path):
    write_instance(tmp_path, "oficina", garage({}))
    async with open_site() as site, serving(site, tmp_path):
        answer = await site.http.post(f"{site.url}/api/v1/instances/oficina/contacts/5541988880001")
        assert (answer.status, answer.headers["Allow"]) == (405, "GET, PUT, DELETE")
        answer.release()
