"""What a customer wrote after our last word, and whether it calls for an answer."""

from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile

from core.domain.messages import WINDOW, Author, Kind
from core.domain.records import Message, last_versions
from core.language.acts import COURTESY, QUESTIONS, TROUBLE, Act
from core.language.reader import read

_NEEDS_AN_ANSWER = (*QUESTIONS, *TROUBLE, Act.REQUEST, Act.PERSON)
_SURELY_COURTESY = 0.7


def for_the_bot(said: Sequence[Message], now: datetime) -> list[Message]:
    """Those last words, if they ask for something and may still be answered."""
    recent = [message for message in last_versions(_last_words(said)) if now - message.sent_at < WINDOW]
    return recent if recent and read([message.text for message in recent]).of(*_NEEDS_AN_ANSWER) else []


def is_left_waiting(said: Sequence[Message]) -> bool:
    """In doubt they are: only thanks and the like need no answer."""
    last = [message for message in _last_words(said) if message.kind is not Kind.STICKER]
    if any(message.kind is not Kind.TEXT for message in last):
        return True
    texts = [message.text for message in last]
    return bool(texts) and read(texts).but(Act.HELLO).only(*COURTESY, Act.SOLVED) < _SURELY_COURTESY


def a_person_had_the_last_word(said: Sequence[Message]) -> bool:
    ours = [message.author for message in _in_the_dialogue(said) if message.author is not Author.CUSTOMER]
    return bool(ours) and ours[-1] in (Author.OPERATOR, Author.PHONE) and not is_left_waiting(said)


def _last_words(said: Sequence[Message]) -> list[Message]:
    return list(
        takewhile(lambda message: message.author is Author.CUSTOMER, reversed(_in_the_dialogue(said)))
    )[::-1]


def _in_the_dialogue(said: Sequence[Message]) -> list[Message]:
    """A scheduled message answers nobody."""
    return [message for message in said if not message.is_scheduled]
