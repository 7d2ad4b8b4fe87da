"""Whatever a customer or a model writes, the checks answer."""

import inspect

from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.domain.states import Verdict
from core.guardrails import cues
from core.guardrails.conversation_guard import ConversationGuard, LoopEvidence
from core.guardrails.markup import to_whatsapp
from core.guardrails.personal_data import mask_documents, restore_documents
from core.guardrails.promises import broken_promise
from core.guardrails.redactor import Redactor
from core.guardrails.tone import MelToneGuard
from tests.support.figures import ungrounded

PIECES = [
    *"0123456789 .,:/-|*_%\n@hxº²½٣İßſ\ud800\0",
    *["R$ ", " mil", " dias", " dia ", " de maio", " e meia", "vinte", "um ", " às ", "cpf ", "www.", ".com"],
    *[
        "529.982.247-25",
        "98888-7777",
        "não ",
        "falar com ",
        "sou a ",
        "meu nome é ",
        "nota ",
        "1.200",
        "ANA ",
    ],
]
TEXTS = st.text(st.characters()) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
CUES = [cue for name, cue in inspect.getmembers(cues, inspect.isfunction) if cue.__module__ == cues.__name__]
GUARD = ConversationGuard()


@given(st.lists(TEXTS, max_size=3), TEXTS)
def test_the_guard_gives_a_verdict_or_none(messages, asked):
    evidence = LoopEvidence([(asked, message) for message in messages], 2)
    assert GUARD.check(messages, evidence) in (*Verdict, None)


@given(TEXTS)
def test_cues_answer(text):
    for cue in CUES:
        if len(inspect.signature(cue).parameters) == 1:
            assert cue(text) in (None, *range(6))


@settings(max_examples=400)
@example("R$ 01.200.000", "0.000.000")
@given(TEXTS, TEXTS)
def test_a_reply_that_quotes_its_source_is_grounded(reply, said):
    assert all(figure in reply for figure in ungrounded(reply, [], [said]))
    assert ungrounded(reply, [reply]) == []


@given(TEXTS)
def test_the_other_output_checks_answer(reply):
    assert broken_promise(reply, handing_off=False) != ""
    assert all(MelToneGuard().check(reply))
    assert to_whatsapp(reply) == to_whatsapp(reply).strip()


@given(TEXTS)
def test_masking_is_undone_and_redacting_is_repeatable(text):
    tokens = {}
    masked = mask_documents(text, tokens)
    assert mask_documents(restore_documents(masked, tokens), tokens) == masked
    redactor = Redactor([text])
    redactor.learn(text)
    assert redactor.redact(text) == redactor.redact(text)
