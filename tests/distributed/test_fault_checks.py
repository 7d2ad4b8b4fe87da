"""Each check of the fault run passes a faithful record, and fails one that breaks its promise."""

from dataclasses import replace

import pytest

from benchmarks.faults import checks, script
from benchmarks.faults.chaos import Death
from benchmarks.faults.checks import Evidence, Stored
from benchmarks.faults.outside import Attempt, Call, Seen
from benchmarks.faults.scheduled import Reminder

ANA, BIA = "5541980000001", "5541980000002"
LOCAL_TEXT = "A sala de espera tem café."


def sent(evidence, phone, message_id, numbers, at, *, drafted=None, accepted=True):
    evidence.seen.calls.append(Call("worker-1", numbers, at - 0.2, drafted or at - 0.1))
    text = script.model_reply(len(evidence.seen.calls) - 1, numbers)
    evidence.seen.attempts.append(Attempt(phone, message_id, text, at, at + 0.5, accepted))


@pytest.fixture
def evidence():
    """Ana's are answered by the model, then without it. Bia's are flagged, then with a person."""
    lines = [script.Line(number, ANA if number < 5 else BIA, "oi") for number in range(1, 7)]
    replies = {1: 10, 2: 10, 3: 11, 4: 12, 5: 13, 6: None}
    stored = [Stored(number, reply, number == 5, number == 6) for number, reply in replies.items()]
    record = Evidence(Seen(lines, claims={BIA: 20}), stored, [])
    sent(record, ANA, 10, [1, 2], at=10)
    sent(record, ANA, 11, [3], at=11)
    record.seen.attempts.append(Attempt(ANA, 12, LOCAL_TEXT, 12, 12, accepted=True))
    sent(record, BIA, 13, [5], at=13, accepted=False)
    return record


def failing(evidence):
    return [check for check in checks.CHECKS.values() if check(evidence)]


@pytest.mark.parametrize(
    ("change", "is_broken"),
    [
        ({}, False),
        ({"status": "unknown", "received": []}, False),
        ({"received": []}, True),
        ({"status": "scheduled", "received": []}, True),
        ({"received": [(ANA, 6), (ANA, 7)]}, True),
        ({"ids": {1, 2}}, True),
        ({"received": [(ANA, 4)]}, True),
        ({"received": [(BIA, 6)]}, True),
    ],
)
def test_a_scheduled_message_goes_once_on_time_or_is_flagged(evidence, change, is_broken):
    evidence.seen.reminders["k"] = replace(Reminder(ANA, 5, {1}, "sent", [(ANA, 6)]), **change)
    assert failing(evidence) == [checks.scheduled_amiss] * is_broken


def test_a_faithful_record_passes(evidence):
    assert failing(evidence) == []
    by_model, others = [checks.BY_MODEL] * 3, [checks.BY_ENGINE, checks.UNKNOWN, checks.WITH_PERSON]
    assert list(checks.fates(evidence).values()) == by_model + others


@pytest.mark.parametrize("attempt", [0, 1, 2])
def test_a_reply_that_the_gateway_never_took_is_a_loss(evidence, attempt):
    evidence.seen.attempts[attempt].accepted = False
    assert failing(evidence) == [checks.lost]


@pytest.mark.parametrize("row", [4, 5])
def test_an_unanswered_message_that_nobody_is_shown_is_a_loss(evidence, row):
    evidence.stored[row] = replace(evidence.stored[row], flagged=False, handed_over=False)
    assert failing(evidence) == [checks.lost]


def test_an_acknowledged_message_that_was_never_stored_is_a_loss(evidence):
    evidence.seen.acknowledged.append(script.Line(7, BIA, "oi"))
    assert failing(evidence) == [checks.lost]


@pytest.mark.parametrize("attempt", [1, 2])
def test_a_repeated_send_is_a_second_answer(evidence, attempt):
    evidence.seen.attempts.append(replace(evidence.seen.attempts[attempt]))
    assert failing(evidence) == [checks.answered_twice]


def test_replies_that_swap_places_break_the_order(evidence):
    evidence.seen.attempts[1].arrived = 9
    assert failing(evidence) == [checks.out_of_order]


def test_a_reply_to_another_customer_is_caught(evidence):
    evidence.seen.attempts[1].phone = BIA
    assert failing(evidence) == [checks.misdelivered]


@pytest.mark.parametrize(
    ("drafted", "arrived", "broken"),
    [(19.9, 20.1, False), (20.05, 20.1, True), (19.9, 24, True)],
    ids=["already-on-its-way", "written-after-it", "too-long-after-it"],
)
def test_a_send_that_arrives_after_a_claim(evidence, drafted, arrived, broken):
    sent(evidence, BIA, 14, [6], at=arrived, drafted=drafted)
    assert failing(evidence) == [checks.after_a_claim] * broken


def test_a_send_that_is_tried_again_after_a_claim_is_caught(evidence):
    sent(evidence, BIA, 14, [6], at=19.8, accepted=False)
    sent(evidence, BIA, 14, [6], at=21, drafted=19)
    assert failing(evidence) == [checks.after_a_claim]


def test_resuming_is_timed_from_the_death_to_the_next_sign_of_work(evidence):
    evidence.deaths.append(Death([1, 4], died=2, since=2))
    assert checks.resumptions(evidence) == [pytest.approx(7.8), 10]


def test_a_seed_fixes_the_plan_and_its_size():
    plan = script.plan(7, 5000, 500, 240)
    assert plan == script.plan(7, 5000, 500, 240) != script.plan(8, 5000, 500, 240)
    lines = [line for conversation in plan for line in conversation]
    assert (len({line.number for line in lines}), len({line.phone for line in lines})) == (5000, 500)
    assert all(script.numbers_in(line.text) == [line.number] and line.at <= 240 for line in lines)
