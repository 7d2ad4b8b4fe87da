import json

import pytest

from benchmarks.quality import grounding, guard
from benchmarks.quality.measure import Target, rate
from core.guardrails.attribution import WEIGHTS
from scripts import attribution


def missed(rows):
    assert rows
    return [row for row in rows if not row.met]


@pytest.mark.parametrize("part", ["dev", "test"])
def test_the_guard_meets_its_targets_on_labelled_messages(part):
    assert missed(guard.accuracy(None, part)) == []


@pytest.mark.parametrize("part", ["dev", "test"])
def test_the_guard_meets_its_targets_on_real_text(shared_data, part):
    assert missed(guard.accuracy(shared_data, part)[:3]) == []


@pytest.mark.parametrize("part", ["dev", "test"])
def test_the_output_checks_meet_their_targets(part):
    assert missed(grounding.measure(None, part)) == []


def test_figures_match_their_sources_however_they_are_spelled():
    assert grounding.misjudged_spellings() == []


def test_the_weights_that_tie_a_figure_to_its_subject_are_those_of_the_corpus():
    fitted_on = json.loads(WEIGHTS.read_text(encoding="utf-8"))["fitted_on"]
    assert fitted_on == attribution.digest(), "run python -m scripts.attribution"


def test_a_rate_past_its_target_is_a_miss():
    hits = [True, False, False, False]
    assert [
        rate("", hits, target).met for target in (Target(least=25), Target(least=26), Target(most=24))
    ] == [
        True,
        False,
        False,
    ]
