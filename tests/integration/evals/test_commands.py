"""`balcao replay` and `balcao quality` as a person runs them."""

import json
import re
from xml.etree import ElementTree

import pytest

PERSON = {"user": "quero falar com um atendente", "expect": {"handoff_reason": "pedido_cliente"}}


def test_the_homes_fixtures_pass_and_leave_nothing_behind(balcao, write, tmp_path):
    write(PERSON)
    code, output, _ = balcao("replay", "--repeat", 2)
    assert (code, "pass^2: 100.0%" in output) == (0, True)
    assert [path.name for path in tmp_path.iterdir()] == ["fixtures"]


def test_a_wrong_expectation_reads_the_same_in_every_report(balcao, write, tmp_path):
    write(PERSON)
    write({"user": "<script>\x1b[2J atendente", "engine": "local", "expect": {"state": "CLOSED"}}, name="b")
    code, output, _ = balcao("replay", "--junit", "out/r.xml", "--html", "out/r.html")
    assert code == 1
    assert 'state: expected "CLOSED", got "' in output
    assert "\x1b" not in output

    suite = ElementTree.parse(tmp_path / "out/r.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert suite.find("testcase[@name='b']/failure").get("message") in output

    page = (tmp_path / "out/r.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page
    assert "CLOSED" in page
    assert not re.search(r"<script|<link|src=|href=|url\(", page)

    code, output, _ = balcao("replay", "--json")
    results = json.loads(output)
    assert (code, results["passed"], results["failed"]) == (1, 1, 1)
    assert results["fixtures"][1]["turns"][0]["differences"][0]["key"] == "state"


@pytest.mark.parametrize(
    ("keys", "named"),
    [
        ({"turns": [{"user": "oi"}]}, "turns[0]: a turn needs an 'expect'"),
        ({"turns": [{"user": "oi", "expect": {"tone": False}}]}, "expects nothing"),
        ({"turns": [{"user": "oi", "expect": {"stat": "TRIAGE"}}]}, "did you mean 'state'?"),
        ({"turns": [{"user": "oi", "expect": {"reply_matches": "("}}]}, "not a regular expression"),
        ({"turns": [{"user": "oi", "expect": {"reply_matches": "(a{999}){999}"}}]}, "multiply past"),
        ({"turns": [PERSON | {"wait": 5}]}, 'a duration such as "45s"'),
        ({"turns": [PERSON | {"at": "2020-01-01T00:00:00Z"}]}, "the clock is already at"),
        ({"turns": [PERSON | {"settings": {"answer": "some"}}]}, "turns[0].settings: answer"),
        ({"turns": [{"user": "oi", "expect": {"replies": True}}]}, "should be a count"),
        ({"turns": []}, "at least one turn"),
        ({"instance": "loja"}, "no instance is named 'loja'"),
        ({"world": {"now": "2026-03-10T10:00:00"}}, "world.now"),
        ({"world": {"settings": {"channels": {}}}}, "a replay has no 'channels'"),
    ],
)
def test_an_unusable_fixture_names_its_file_and_cause(balcao, write, keys, named):
    write(PERSON, name="a")
    path = write(PERSON, name="b", **keys)
    code, output, error = balcao("replay")
    assert (code, output) == (2, "")
    assert str(path) in error
    assert named in error


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b'{"id": "a",\n}', "line 2: not valid JSON: remove the comma"),
        (b'{"id": "a", "id": "b"}', "appears twice"),
        (b"\x89PNG\r\n\x1a\n\x00\x81\x8d", "UTF-8"),
        (b"[" * 100_000, "a.json"),
        (b"", "the file is empty"),
    ],
    ids=["comma", "repeated-key", "binary", "deep", "empty"],
)
def test_a_file_that_is_no_fixture(balcao, write, content, named):
    write().write_bytes(content)
    code, _, error = balcao("replay")
    assert (code, named in error) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["replay", "nowhere.json"], "No such file"),
        (["replay", "--engine", "llm"], "EVAL_REAL_LLM=1"),
        (["replay", "--html", "fixtures/a.json"], "is a fixture"),
        (["replay", "--junit", "fixtures"], "is a folder"),
    ],
)
def test_unusable_arguments(balcao, write, arguments, named):
    write(PERSON)
    code, _, error = balcao(*arguments)
    assert (code, named in error) == (2, True)
