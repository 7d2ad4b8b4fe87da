"""Conversations of the blind rounds that once ended badly, one for each kind of fault."""

from pathlib import Path

import pytest

from benchmarks.conversations.play import play
from core.adapters.settings import Settings

DATA = Path(__file__).parents[2] / "benchmarks" / "conversations" / "data"
MENDED = {
    "gas": {2: "a quantity before the form", 11: "an order called off", 12: "a topic beside a passage"},
    "vet": {2: "a choice retold", 7: "a way to pay that is not listed", 17: "a follow-up with no subject"},
    "idiomas": {2: "an answer by elimination", 12: "a job seeker who names our services"},
    "lavanderia": {5: "a short answer kept whole"},
    "dedetizadora": {2: "the lead-up to a question", 7: "an emergency in mid-form"},
    "piscinas": {3: "an aside after a correction", 19: "a question about a day"},
    "bicicletaria": {2: "an option that only shares a word"},
    "solos": {5: "a corrected number while a place is asked"},
}


@pytest.mark.parametrize("business", MENDED)
async def test_what_was_mended_ends_well(business, tmp_path):
    endings = await play(DATA / "development" / business, Settings(home=tmp_path))
    faults = {kind: endings[number - 1].faults for number, kind in MENDED[business].items()}
    assert faults == {kind: [] for kind in faults}
