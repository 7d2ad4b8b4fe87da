"""What `balcao contacts` takes from a file, and leaves in one."""

import json
import sys

import pytest

from core.cli.main import main
from tests.support.front_desk import ANA, OFICINA
from tests.support.live import write_instance


def test_an_import_stores_no_stray_column_and_an_export_is_private(
    tmp_path, database_url, monkeypatch, capsys
):
    def contacts(*arguments):
        monkeypatch.setattr(sys, "argv", ["balcao", "contacts", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        assert not ended.value.code

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BALCAO_DATABASE_URL", database_url)
    # It would outlive the test, and silence the logs that other tests read.
    monkeypatch.setattr("core.adapters.logs.configure_logging", lambda level: None)
    write_instance(tmp_path, "oficina", OFICINA | {"contact_fields": {"endereco": {}}})
    header = "telefone,nome,cpf,diagnostico,senha,Endereço"
    rows = f"{header}\n{ANA},Ana Prado,529.982.247-25,asma,abacaxi,Rua São João\n"
    (tmp_path / "base.csv").write_text(rows, "cp1252")
    contacts("import", "base.csv")
    assert "columns not used: cpf, diagnostico, senha" in capsys.readouterr().err

    out = tmp_path / "ana.json"
    out.touch()
    out.chmod(0o644)
    contacts("export", ANA, "--out", "ana.json")
    stored = json.dumps(json.loads(out.read_bytes()))
    assert [word for word in ("Ana Prado", "529.982", "asma", "abacaxi") if word in stored] == ["Ana Prado"]
    assert json.loads(stored)["contact"]["fields"] == {"endereco": "Rua São João"}
    assert out.stat().st_mode & 0o777 == 0o600
