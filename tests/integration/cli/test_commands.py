"""The commands as a person runs them, each in a process of its own."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.front_desk import ANA


def balcao(home, *arguments, stdin="", python=()):
    return subprocess.run(
        [sys.executable, *python, "-m", "core", *map(str, arguments)],
        input=stdin,
        cwd=home,
        env=os.environ | {"NO_COLOR": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


def imported_by(result):
    return {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}


@pytest.fixture
def home(tmp_path):
    assert balcao(tmp_path, "init", ".", "--id", "loja").returncode == 0
    return tmp_path


def test_a_new_home_holds_a_conversation_and_never_imports_what_it_does_not_use(home):
    result = balcao(home, "chat", "--trace", stdin="oi\natendente\n", python=("-X", "importtime"))
    traces = [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]
    assert [trace["state"] for trace in traces] == ["TRIAGE", "HANDOFF_PENDING"]
    assert "langgraph.graph" in imported_by(result)
    assert not imported_by(result) & {"shap", "numba", "langchain_openai", "procrastinate"}
    assert sorted(path.name for path in home.iterdir()) == [".env", "instances"]


def test_init_overwrites_nothing(home):
    settings = home / "instances/loja/instance.yaml"
    settings.write_text("name: Minha")
    result = balcao(home, "init", ".", "--id", "loja")
    assert (result.returncode, settings.read_text()) == (2, "name: Minha")
    assert "already exists" in result.stderr


def test_a_wrong_settings_file_names_the_file_the_key_and_the_fix(home):
    with (home / "instances/loja/instance.yaml").open("a") as file:
        file.write("quiet_second: 2\n")
    result = balcao(home, "serve", "--port", 0)
    assert result.returncode == 2
    assert all(part in result.stderr for part in ("instance.yaml", "'quiet_second'", "'quiet_seconds'"))
    assert "Traceback" not in result.stderr


def test_the_guard_prints_one_verdict_a_line(tmp_path):
    result = balcao(tmp_path, "guard", stdin="\ufeffatendente\r\n\r\nque merda de atendimento\r\nbom dia")
    verdicts = ["human-request", None, "frustrated", None]
    assert list(map(json.loads, result.stdout.splitlines())) == [{"verdict": name} for name in verdicts]


def test_contacts_are_imported_exported_and_erased(home):
    (home / "base.csv").write_text("Celular;Nome\n(41) 98888-7777;Ana Lima\n123;Rui\n", encoding="utf-8-sig")
    imported = balcao(home, "contacts", "import", "base.csv", "--instance", "loja")
    assert imported.returncode == 1
    assert "line 3" in imported.stderr
    exported = balcao(home, "contacts", "export", ANA, python=("-X", "importtime"))
    assert json.loads(exported.stdout)["contact"]["name"] == "Ana Lima"
    assert not imported_by(exported) & {"sklearn", "langgraph"}
    assert balcao(home, "contacts", "erase", ANA, "--yes").returncode == 0
    assert b"Ana Lima" not in b"".join(path.read_bytes() for path in home.glob("balcao.db*"))


def test_knowledge_goes_from_files_to_the_database_and_console_edits_come_back(home):
    folder = home / "instances/loja/knowledge"
    for name in ("FRETE.md", "TROCAS.md", "PIX.md.txt"):
        (folder / name).write_text("# Antes\nTexto.\n")
    assert "PIX.md.txt was skipped" in balcao(home, "kb", "import").stdout
    assert (home / "balcao.db").stat().st_mode & 0o077 == 0
    with closing(sqlite3.connect(home / "balcao.db")) as database, database:
        database.execute("UPDATE packages SET content = '# Console' WHERE id IN ('FRETE', 'TROCAS')")
    (folder / "TROCAS.md").write_text("# Arquivo\n")
    checked = " ".join(balcao(home, "doctor").stdout.split())
    assert "FRETE: edited in the console" in checked and "does not read PIX.md.txt" in checked

    exported = balcao(home, "kb", "export")
    assert exported.returncode == 1 and "TROCAS has changed in its file too" in exported.stdout
    assert [(folder / name).read_text() for name in ("FRETE.md", "TROCAS.md")] == [
        "# Console\n",
        "# Arquivo\n",
    ]
    (folder / "FRETE.md").write_text("# Depois\n")
    imported = balcao(home, "kb", "import").stdout
    assert "2 imported" in imported and "TROCAS replaced an earlier" in imported and "FRETE" not in imported


@pytest.mark.parametrize("command", [["serve", "--no-worker"], ["worker"]], ids=["web", "worker"])
def test_sharing_the_work_needs_postgresql(home, command):
    result = balcao(home, *command)
    assert result.returncode == 2
    assert "BALCAO_DATABASE_URL" in result.stderr
