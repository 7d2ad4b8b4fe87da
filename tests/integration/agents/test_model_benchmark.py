import json

import pytest
import yaml

from benchmarks.model.__main__ import report, run
from tests.support.front_desk import OFICINA
from tests.support.live import write_instance
from tests.support.standins.openai import OpenAIStandin

ASKED = [{"customer": "é para a frota", "bot": "Quantos veículos são?", "did": "form"}]
CASES = [
    ({"says": "quero cancelar", "right": ["handoff cancelamento"]}, {"intencao": "cancelamento"}),
    ({"says": "quanto custa?", "right": ["answer"]}, {"intencao": "compra", "assunto": "FROTA"}),
    ({"says": "cancela tudo", "right": ["handoff cancelamento"]}, "em prosa"),
    (
        {"says": "3 leves", "before": ASKED, "form": "FROTA", "right": ["fill tipo veiculos"]},
        {"intencao": "informacao", "dados": {"veiculos": 3, "tipo": "leves"}},
    ),
]


@pytest.mark.parametrize("at_once", [1, 4])
async def test_the_benchmark_gives_the_model_no_credit_for_the_local_engine(tmp_path, monkeypatch, at_once):
    folder = write_instance(tmp_path, "oficina", OFICINA)
    (folder / "messages.yaml").write_text(yaml.safe_dump([case for case, _ in CASES]))
    answers = {case["says"]: json.dumps(answer) for case, answer in CASES}
    async with OpenAIStandin(responder=lambda body: answers[body["messages"][-1]["content"]]) as model:
        for name, value in (model.env | {"BALCAO_HOME": str(tmp_path)}).items():
            monkeypatch.setenv(name, value)
        results = await run([tmp_path], at_once)
    scores = [(result["usable"], result["right"]) for result in results]
    assert scores == [(True, True), (True, False), (False, False), (True, True)]
    assert (report(results), report(results[:1])) == (False, True)
