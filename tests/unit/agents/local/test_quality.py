import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.agents.local import texts
from core.evals.quality import local_engine, prefetch
from core.evals.quality.local_cases import DEVELOPMENT, HELD_OUT, businesses
from core.guardrails.promises import broken_promise
from core.guardrails.tone import MelToneGuard

MESSAGES = [message for _, cases in businesses(DEVELOPMENT) for case in cases for message in case.messages]
FIXED = [value for name, value in vars(texts).items() if name.isupper() and isinstance(value, str)]


@pytest.mark.parametrize(
    ("scorer", "part"), [(local_engine, DEVELOPMENT), (prefetch, DEVELOPMENT), (prefetch, HELD_OUT)]
)
def test_the_targets_are_met(scorer, part):
    assert [row for row in scorer.measure(None, part) if not row.met] == []


def test_the_held_out_businesses_score_no_lower_than_published():
    """Right steps miss their target of 85%, as docs/quality.md says."""
    right, confidently_wrong = local_engine.measure(None, HELD_OUT)
    assert float(right.value.rstrip("%")) >= 84 and confidently_wrong.met


@pytest.mark.parametrize("text", [*FIXED, *texts.HINTS.values()])
def test_fixed_text_is_in_the_house_tone_and_promises_nothing(text):
    assert MelToneGuard().check(text) == []
    assert broken_promise(text, handing_off=False) is None


@given(
    st.sampled_from(["gogenetic", "conecta"]),
    st.lists(
        st.sampled_from([*MESSAGES, "quero sexagem de aves", "sem internet", "sim"]) | st.text(), max_size=8
    ),
)
def test_any_conversation_gets_valid_actions(talk, business, messages):
    chat = talk(business)
    for message in messages:
        step = chat.say(message)
        assert step.header["s"] in {1, 2, 3, 4, 5, 97}
        assert step.text or step.header["s"] == 3
        assert len(step.answer.options) <= 10
        assert "R$" not in step.text or step.answer.quoted
        if step.header["s"] in {2, 3, 4}:
            break


@pytest.mark.parametrize("filler", ["a", "1", "1.", "não ", "sou a ", "?", "\n", "é, "])
def test_the_longest_message_is_read(talk, filler):
    chat = talk()
    chat.say("quero analisar o solo")
    assert chat.say(filler * (10_000 // len(filler))).header["s"] in {1, 3}
