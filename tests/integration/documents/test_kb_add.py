import pytest

from core.adapters.settings import Settings
from core.cli.documents import add
from core.domain.errors import InvalidInput
from tests.support.command import balcao
from tests.support.owner_files import FILES


@pytest.fixture
def knowledge(tmp_path):
    (folder := tmp_path / "instances/loja/knowledge").mkdir(parents=True)
    (folder / "Salão.md").write_text("antigo")
    return folder


async def test_the_command_says_what_it_found(tmp_path, knowledge):
    code, output = await balcao({"BALCAO_HOME": tmp_path}, "kb", "add", FILES / "salao.xlsx", "--force")
    assert (
        code == 0 and "3 passages, 3 tables" in output and "hidden sheets were left out: Comissões" in output
    )
    assert [path.name for path in knowledge.iterdir()] == ["Salão.md"]
    assert "| Manicure | 45 min | R$ 38,00 |" in (knowledge / "Salão.md").read_text()


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["cardapio.docx", "salao.xlsx"], "Salão.md: already exists.*--force"),
        (["exames.docx", "exames.pdf"], "would both be EXAMES.md"),
        (["cardapio.docx", "falta.pdf"], "no such file"),
        (["clinica.html", "com-senha.pdf"], "com-senha.pdf: is encrypted"),
    ],
)
async def test_one_refusal_writes_nothing(tmp_path, knowledge, names, cause):
    with pytest.raises(InvalidInput, match=cause):
        await add([FILES / name for name in names], None, Settings(home=tmp_path), force=False)
    assert [path.read_text() for path in knowledge.iterdir()] == ["antigo"]
