"""Bodies that fit in 4 MB, and would cost far more than that to find fault with."""

import json
from types import SimpleNamespace

import aiohttp
import pytest
import pytest_asyncio

from tests.e2e.in_process import serving
from tests.support.live import TOKEN, write_instance

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def call(tmp_path_factory):
    async def call(method, path, body):
        async with http.request(method, f"/api/v1/instances/loja{path}", json=body) as response:
            return response.status, await response.text()

    home = tmp_path_factory.mktemp("home")
    write_instance(home, "loja", {"name": "Loja", "segments": {"GERAL": {}}})
    async with (
        serving(SimpleNamespace(), home) as site,
        aiohttp.ClientSession(site.url, headers={"Authorization": f"Bearer {TOKEN}"}) as http,
    ):
        yield call


def keys(count):
    return {f"k{number}": 1 for number in range(count)}


@pytest.mark.parametrize(
    ("method", "path", "body", "cause"),
    [
        ("PATCH", "/settings", {"pilot_numbers": [[]] * 30_000}, "limit of 20,000 values"),
        ("POST", "/messages", keys(30_000), "limit of 20,000 values"),
        ("POST", "/messages", keys(5000), "Extra inputs"),
        ("POST", "/messages", {"k" * 100_000: 1}, "Extra inputs"),
        ("PATCH", "/settings", {"pilot_numbers": ["x"] * 5000}, "and 4,980 more"),
        ("PATCH", "/settings", {"teams": {"a": keys(5000)}}, "unknown key 'k0'"),
        ("PATCH", "/settings", {"teams": {"a": {"b": json.loads("[" * 99 + "]" * 99)}}}, "20 levels"),
        (
            "PATCH",
            "/settings",
            {"teams": {"a": {"business_hours": {"\ud800": ["\ud800"]}}}},
            "business_hours",
        ),
        ("POST", "/messages", {"\ud800": 1}, "Extra inputs"),
    ],
    ids=["items", "keys", "fewer-keys", "long-key", "phones", "team-keys", "deep", "surrogate", "in-a-key"],
)
async def test_the_refusal_is_short_names_the_cause_and_changes_nothing(call, method, path, body, cause):
    before = await call("GET", "/settings", None)
    status, text = await call(method, path, body)
    assert (status, cause in text, len(text) < 20_000) == (422, True, True), text[:300]
    assert await call("GET", "/settings", None) == before


async def test_a_long_list_of_products_is_checked_up_to_its_first_bad_item(call):
    items = [{"name": "Caneta", "price": 2, "code": number} for number in range(8000)]
    status, text = await call("PUT", "/products", {"items": items + [{"price": 2}] * 8000})
    assert (status, [problem["loc"] for problem in json.loads(text)["detail"]]) == (
        422,
        [["body", "items", 8000, "name"]],
    )
