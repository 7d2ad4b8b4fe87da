"""Splits messages into clauses, and gives each its act and the words that matter in it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from core.domain.text import fold
from core.language import features
from core.language.acts import LIKELY, SURE, Act, Clause, Reading, Setting
from core.language.tokens import MOST_READ, Token, clipped, tokens
from core.language.weights import Readers, readers

STARTS, VALUE, NAME, COMPANY, NOTHING = "starts", "value", "name", "company", "-"
_MOST_MESSAGES = 12
_LINKS = ("de", "da", "do", "das", "dos", "e")


def read(
    messages: Sequence[str], setting: Setting = Setting.OPEN, question: str = "", using: Readers | None = None
) -> Reading:
    """`question` is what the bot has just asked. Of a flood, the first and the last messages are read."""
    numbered, half = list(enumerate(messages)), _MOST_MESSAGES // 2
    if len(numbered) > _MOST_MESSAGES or sum(len(text[:MOST_READ]) for text in messages) > 4 * MOST_READ:
        numbered = [(n, text[: MOST_READ // 3]) for n, text in numbered[:half] + numbered[half:][-half:]]
    return Reading(
        clause
        for number, text in numbered
        for clause in _clauses(clipped(text), number, setting, question, using or readers())
    )


def value_in(text: str, question: str) -> tuple[str, float]:
    """The words of an earlier message that answer a question which was asked later, and how surely."""
    said = tokens(text := clipped(text))
    roles = _roles(said, range(len(said)), Setting.OPENING, question, readers())
    return max(_runs(text, said, roles, VALUE), key=lambda run: run[1], default=("", 0))


def _clauses(text: str, number: int, setting: Setting, question: str, using: Readers) -> Iterator[Clause]:
    said = tokens(text)
    starts = [
        at
        for at in range(1, len(said))
        if not said[at].is_mark
        and using.gaps.chances(features.of_gap(said, at, setting, using.common))[STARTS] >= LIKELY
    ]
    for start, stop in pairwise([0, *starts, len(said)]) if said else ():
        span, own = range(start, stop), said[start:stop]
        found = using.acts.chances(features.of_clause(said, span, setting, question, using.common))
        roles = _roles(said, span, max(found, key=found.__getitem__), question, using)
        name, company = (
            next((_titled(words) for words, chance in _runs(text, own, roles, role) if chance >= SURE), None)
            for role in (NAME, COMPANY)
        )
        yield Clause(
            text[own[0].start : said[stop].start if stop < len(said) else None].strip(),
            {Act(label): chance for label, chance in found.items()},
            tuple(words for words, _ in _runs(text, own, roles, VALUE)),
            name,
            company,
            number,
        )


def _roles(
    said: Sequence[Token], span: range, act: str, question: str, using: Readers
) -> list[dict[str, float]]:
    return [using.roles.chances(features.of_word(said, at, span, act, question, using.common)) for at in span]


def _runs(
    text: str, said: Sequence[Token], roles: Sequence[dict[str, float]], role: str
) -> Iterator[tuple[str, float]]:
    for inside, places in groupby(range(len(said)), lambda at: roles[at][role] >= LIKELY):
        if inside and (run := [at for at in places if not said[at].is_mark]):
            yield text[said[run[0]].start : said[run[-1]].end], max(roles[at][role] for at in run)


def _titled(name: str) -> str:
    if not name.islower() and not (name.isupper() and len(name) > 4):
        return name
    return " ".join(word.lower() if fold(word) in _LINKS else word.capitalize() for word in name.split())
