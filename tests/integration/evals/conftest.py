import json
import sys

import pytest

from core.cli.main import main


@pytest.fixture
def balcao(tmp_path, monkeypatch, capsys):
    """The command in this process, from an empty home. Gives the exit code and both outputs."""
    monkeypatch.chdir(tmp_path)
    # It would outlive the test, and silence the logs that other tests read.
    monkeypatch.setattr("core.adapters.logs.configure_logging", lambda level: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["balcao", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path):
    def fixture_file(*turns, name="a", **keys):
        path = tmp_path / "fixtures" / f"{name}.json"
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({"id": name, "instance": "goyou", "turns": turns} | keys))
        return path

    return fixture_file
