import unicodedata

import pytest

from core.domain.knowledge import Package, tidied

CLEAN = "# Preços\n\n## Óleo\nCusta R$ 180,00.\nFica pronto hoje.\n\n## Vocês abrem sábado?\nSim."


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", " \r\n"),
        CLEAN.replace(" ", "\xa0"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("## ", "##"),
        "Preços\n===\n\nÓleo\n----\nCusta R$ 180,00.\nFica pronto hoje.\n\nVocês abrem sábado?\n---\nSim.\n",
    ],
    ids=["windows", "no-break-spaces", "decomposed-accents", "no-space", "underlined"],
)
def test_a_package_as_people_save_it_reads_as_the_clean_one(saved):
    assert tidied(saved) == CLEAN


def test_a_sentence_above_a_rule_and_a_hashtag_stay_text():
    [passage] = Package("P", tidied("# Preços\n\nCusta R$ 10.\n---\n#promo")).passages
    assert passage.text == "Custa R$ 10.\n---\n#promo"
