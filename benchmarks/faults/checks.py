"""The promises, checked against what the gateway saw.

The stand-in model's reply names the messages that it answers, so Balcão's word is not needed for those.
Its database is asked only which messages a reply of the local engine answered, and about the unanswered.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from benchmarks.faults import scheduled, script
from benchmarks.faults.chaos import Death
from benchmarks.faults.outside import Attempt, Seen
from benchmarks.faults.script import Line

BY_MODEL, BY_ENGINE = "answered by the model", "answered without the model"
UNKNOWN, WITH_PERSON, LOST = "flagged as an unknown send", "with a person", "lost"

# A send that Balcão began just before a claim is still on its way for this long, at most.
IN_FLIGHT_SECONDS = 3


@dataclass(frozen=True)
class Stored:
    """What Balcão holds of one customer message."""

    number: int
    reply_id: int | None
    flagged: bool  # Its reply is listed for operators as an unknown send.
    handed_over: bool  # Its turn left it to a person, and the conversation is in the queue or claimed.


@dataclass
class Evidence:
    seen: Seen
    stored: list[Stored]
    deaths: list[Death]

    def answers(self) -> list[tuple[Attempt, list[int]]]:
        """Each attempt to send, in order of arrival, with the messages that it answers."""
        by_reply = defaultdict(list)
        for stored in self.stored:
            by_reply[stored.reply_id].append(stored.number)
        attempts = sorted(self.seen.attempts, key=lambda attempt: attempt.arrived)
        return [(a, script.numbers_in(a.text) or sorted(by_reply[a.message_id])) for a in attempts]


def fates(evidence: Evidence) -> dict[Line, str]:
    found = {
        s.number: UNKNOWN if s.flagged else WITH_PERSON if s.handed_over else LOST for s in evidence.stored
    }
    for attempt, numbers in evidence.answers():
        if attempt.accepted:
            found |= dict.fromkeys(numbers, BY_MODEL if script.numbers_in(attempt.text) else BY_ENGINE)
    return {line: found.get(line.number, LOST) for line in evidence.seen.acknowledged}


def lost(evidence: Evidence) -> list[str]:
    return [
        f"message {line.number} of {line.phone}" for line, fate in fates(evidence).items() if fate == LOST
    ]


def answered_twice(evidence: Evidence) -> list[str]:
    times = Counter(n for attempt, numbers in evidence.answers() if attempt.accepted for n in numbers)
    return [f"message {number}, {count} times" for number, count in times.items() if count > 1]


def out_of_order(evidence: Evidence) -> list[str]:
    answered = defaultdict(list)
    for attempt, numbers in evidence.answers():
        if attempt.accepted:
            answered[attempt.phone] += numbers
    return [
        f"{phone}: {order}" for phone, order in answered.items() if any(a > b for a, b in pairwise(order))
    ]


def misdelivered(evidence: Evidence) -> list[str]:
    phones = {line.number: line.phone for line in evidence.seen.acknowledged}
    return [
        f"reply {attempt.message_id} to {attempt.phone}"
        for attempt, numbers in evidence.answers()
        if {phones.get(number) for number in numbers} != {attempt.phone}
    ]


def after_a_claim(evidence: Evidence) -> list[str]:
    """A send cannot begin before its text is written, nor before the last one to that customer has ended."""
    seen, found = evidence.seen, []
    last_ended: dict[str, float] = {}
    for attempt, _ in evidence.answers():
        draft = script.draft_in(attempt.text)
        began = max(
            attempt.arrived - IN_FLIGHT_SECONDS,
            0 if draft is None else seen.calls[draft].answered,
            min(last_ended.get(attempt.phone, 0), attempt.arrived),
        )
        if began > seen.claims.get(attempt.phone, float("inf")):
            found.append(f"reply {attempt.message_id} to {attempt.phone}")
        last_ended[attempt.phone] = attempt.ended
    return found


def scheduled_amiss(evidence: Evidence) -> list[str]:
    faults = {key: scheduled.fault_of(reminder) for key, reminder in evidence.seen.reminders.items()}
    return [f"reminder {key}: {fault}" for key, fault in faults.items() if fault]


CHECKS = {
    "Every acknowledged message was answered, is with a person or is flagged": lost,
    "None was answered twice": answered_twice,
    "Order held": out_of_order,
    "Every reply went to the customer that it answers": misdelivered,
    "No bot send started after a claim": after_a_claim,
    "Every scheduled message went once, not before its time, or is flagged": scheduled_amiss,
}


def resumptions(evidence: Evidence) -> list[float]:
    """Seconds until each conversation that a dead worker held reached the model or the gateway again."""
    signs = [(call.arrived, call.numbers) for call in evidence.seen.calls]
    signs += [(attempt.arrived, numbers) for attempt, numbers in evidence.answers()]
    waits = []
    for death in evidence.deaths:
        for number in death.numbers:
            # With no sign, a person took it meanwhile, or else the first check reports it as lost.
            if later := [at for at, numbers in signs if number in numbers and at > death.died + 0.5]:
                waits.append(max(min(later) - death.since, 0))
    return waits
