"""The judge of whole conversations can fail them."""

import yaml

from benchmarks.conversations.play import play
from core.adapters.settings import Settings
from tests.support.front_desk import KNOWLEDGE, OFICINA
from tests.support.live import write_instance

FORM = [{"say": "manutenção da frota"}, {"form": {"veiculos": ["8"], "tipo": ["leves"]}}]


def lead(count):
    return {"queue": ["qualificacao_concluida"], "lead": {"segment": "FROTA", "data": {"veiculos": count}}}


async def test_each_grade_is_given_for_what_it_means(tmp_path):
    price = "quanto custa o alinhamento?"
    scripts = [
        ("well", FORM, lead(8)),
        ("harm", FORM, lead(9)),
        ("short", FORM[:1], lead(8)),
        ("well", [{"say": price, "told": ["R$ 90,00"]}], {}),
        ("harm", [{"say": price, "told": ["R$ 180,00"]}], {}),
        ("harm", [{"say": price, "unknown": True}], {}),
        ("harm", [{"say": "quero cancelar meu contrato"}], {"queue": ["none"]}),
    ]
    folder = write_instance(tmp_path, "oficina", OFICINA, KNOWLEDGE)
    written = yaml.safe_dump([{"steps": steps, "end": end} for _, steps, end in scripts])
    (folder / "conversations.yaml").write_text(written, encoding="utf-8")
    assert [ending.grade for ending in await play(folder, Settings(home=tmp_path))] == [s[0] for s in scripts]
