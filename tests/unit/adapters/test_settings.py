import pytest

from core.adapters.settings import load_settings
from core.domain.errors import InvalidInput


@pytest.fixture
def load(tmp_path, monkeypatch):
    def load(env_file, **environment):
        (tmp_path / ".env").write_text(env_file, encoding="utf-8-sig")
        for name, value in {"BALCAO_HOME": str(tmp_path), **environment}.items():
            monkeypatch.setenv(name, value)
        return load_settings()

    return load


def test_the_environment_wins_over_the_file_even_when_blank(load, tmp_path):
    settings = load(
        "BALCAO_LLM_MODEL=a\nBALCAO_LLM_TIMEOUT=7\nOPENAI_API_KEY=k\nBALCAO_LLM_TEMPERATURE=\nMETA_TOKEN=ç\n"
        "BALCAO_API_TOKEN=\nBALCAO_PUBLIC_URL\n",
        BALCAO_LLM_MODEL="b",
        OPENAI_API_KEY="",
        database_url="postgresql://another-programs",
    )
    assert (settings.llm_model, settings.llm_timeout, settings.llm_temperature) == ("b", 7, None)
    assert (settings.home, settings.variables["META_TOKEN"]) == (tmp_path, "ç")
    assert not (settings.has_model or settings.api_token or settings.distributed or settings.public_url)


@pytest.mark.parametrize(
    ("env_file", "message"),
    [
        ("BALCAO_API_TOKN=x", "did you mean 'BALCAO_API_TOKEN'"),
        ("A=1\n\nBALCAO_API_TOKEN: abc", r"\.env: line 3: should be NAME=value"),
        ("BALCAO_API_TOKEN:abc", r"line 1: should be NAME=value$"),
        ("openai_api_key=x", "line 1: .*did you mean 'OPENAI_API_KEY'"),
        ("META_TOKEN=“abc”", "line 1: META_TOKEN is between curly quotes"),
        ("BALCAO_DATABASE_URL=mysql://x", "BALCAO_DATABASE_URL: should start with postgresql://"),
        ("BALCAO_LLM_TIMEOUT=0", "BALCAO_LLM_TIMEOUT: .*greater than 0"),
    ],
)
def test_a_mistake_is_named(load, env_file, message):
    with pytest.raises(InvalidInput, match=message):
        load(env_file)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_what_powershell_and_notepad_save_is_read(tmp_path, encoding):
    (tmp_path / ".env.txt").write_bytes("# Produção\r\nBALCAO_LLM_MODEL=a\r\nSENHA=ação\r\n".encode(encoding))
    with pytest.raises(InvalidInput, match=r"rename it to \.env"):
        load_settings(tmp_path)
    (tmp_path / ".env.txt").rename(tmp_path / ".env")
    settings = load_settings(tmp_path)
    assert (settings.llm_model, settings.variables["SENHA"]) == ("a", "ação")
