import json

import pytest

from benchmarks.quality import passages
from core.domain.errors import InvalidInput

FAQ = {
    "Qual o prazo de entrega do sofá?": "O sofá chega em até vinte dias úteis após o pagamento.",
    "Vocês montam o guarda-roupa?": "A montagem é feita pela nossa equipe no dia da entrega.",
}


def test_a_reply_is_scored_by_whose_answer_it_holds(tmp_path):
    delivery, assembly = FAQ
    # The odd ones are scored: one is the question itself, one is another question, and one is neither.
    rewordings = ["-", delivery, "-", assembly, "-", "tem estacionamento?"]
    entries = [
        {"section": "loja", "question": q, "answer": a, "rewordings": rewordings * (q == delivery)}
        for q, a in FAQ.items()
    ]
    (tmp_path / "faq").mkdir()
    (tmp_path / passages.FILE).write_text(json.dumps(entries))
    assert [row.detail for row in passages.measure(tmp_path)] == ["1 of 3", "1 of 3", "1 of 3", "3 of 3"]
    (tmp_path / passages.FILE).write_text("[{}]")
    with pytest.raises(InvalidInput, match="needs a list with section"):
        list(passages.measure(tmp_path))
