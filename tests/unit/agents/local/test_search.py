import subprocess
import sys

import pytest

from core.agents.local.search import MAX_QUOTE, KnowledgeSearch, quote
from core.domain.knowledge import Package
from core.knowledge.passages import Passage


@pytest.fixture(scope="module")
def search(sample):
    return KnowledgeSearch(sample("gogenetic").packages)


@pytest.mark.parametrize(
    ("question", "heading"),
    [
        ("qto custa o exoma", "Exoma"),
        ("qual o valor da metagenomca?", "Metagenômica 16S e ITS"),
        ("valor do sanger", "Sequenciamento Sanger"),
        ("aceita pix", "Formas de pagamento"),
        ("onde vcs ficam", "Endereço"),
        ("dá pra dividir no cartão?", "Formas de pagamento"),
        ("quanto tempo demora o resultado?", "Quanto tempo demora o resultado"),
    ],
)
def test_a_question_finds_its_passage(search, question, heading):
    assert search.answer(question).heading == heading


@pytest.mark.parametrize(
    "text",
    [
        "quanto custa?",
        "quanto custa a clonagem?",
        "qual o prazo da bioinformática?",
        "oi",
        "alguém aí?",
        "",
        "ok",
    ],
)
def test_no_passage_is_better_than_a_wrong_one(search, text):
    assert search.answer(text) is None


@pytest.mark.parametrize(
    "text", ["é sobre o exoma", "mandei as amostras pelos Correios", "meu laudo já saiu?"]
)
def test_only_a_general_question_gets_a_passage(search, text):
    assert search.answer(text) is None


def test_prefetch_ranks_packages_and_respects_the_limit(search):
    assert search.prefetch("fazem hemograma?")[0] == "PORTFOLIO_EXCLUSIONS"
    assert search.prefetch("preço da sexagem de calopsita", limit=1) == ["ANIMAL_SERVICES"]


@pytest.mark.parametrize("greeting", ["oi", "Bom dia, tudo bem?", "boa tardeee", "👋"])
def test_a_greeting_fetches_nothing(search, greeting):
    assert search.prefetch(greeting) == []


def test_no_knowledge_finds_nothing():
    empty = KnowledgeSearch([Package("VAZIO", ""), Package("TITULO", "# Só o título")])
    assert (empty.prefetch("qual o preço?"), empty.answer("qual o preço?")) == ([], None)


@pytest.mark.parametrize("text", ["Custa R$ 1.200,00 por mês. " * 200, "palavra " * 500, "x" * 5000])
def test_a_long_passage_is_cut(text):
    assert MAX_QUOTE / 2 < len(quote(Passage("P", "Planos", text))) <= MAX_QUOTE


def test_a_cut_never_splits_a_price():
    assert quote(Passage("P", "Planos", "Custa R$ 1.200,00 por mês. " * 200)).endswith("1.200,00 por mês.")


def test_importing_the_engine_does_not_import_scikit_learn():
    code = "import sys, core.agents.local.engine, core.agents.local.matching; print('sklearn' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
