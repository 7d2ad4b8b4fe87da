"""Splits messages into clauses, and gives each its act and the words that matter in it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from heapq import nlargest
from itertools import groupby, pairwise
from math import log

from core.domain.text import fold, words
from core.language import features
from core.language.acts import COURTESY, FILLER, LIKELY, QUESTIONS, SURE, Act, Clause, Reading, Setting
from core.language.tokens import MOST_READ, Token, clipped, tokens
from core.language.weights import Readers, readers

STARTS, VALUE, NAME, COMPANY, NOTHING = "starts", "value", "name", "company", "-"
_MOST_MESSAGES = 12
_MOST_CUTS, _LONGEST_RUN = 12, 5  # These bound the work on a long message.
_WORTH_TRYING, _AT_AN_EDGE = 0.06, 0.35
_AFTER_A_QUESTION = 0.99
_LONGEST_FILLER = 9  # Tokens. Past it, an introduction or a thank-you is hiding something else.
_SHORT_ANSWER = 4
_CUT_BIAS, _PLAINNESS = 0, 1.5  # Chosen on a batch of the corpus that the fit had not seen.
_QUESTION_WORDS = ("quanto", "quanta", "quantos", "quantas", "qual", "quais", "onde")
_LEGAL_STATUS = {"pessoa", "fisica", "juridica", "pf", "pj"}  # Our own question for a name invites it.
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
        for clause in _mentions_marked(
            _clauses(clipped(text), number, setting, question, using or readers()), setting
        )
    )


def _mentions_marked(clauses: Iterable[Clause], setting: Setting) -> Iterator[Clause]:
    """A bare name after another clause belongs to it: "obrigada, Ana", "é da minha mãe, Dona Lia"."""
    before: Clause | None = None
    for clause in clauses:
        is_bare = clause.name and words(clause.name) == words(clause.text) and setting is not Setting.FIELD
        if is_bare and before and before.act in (*COURTESY, Act.STORY):
            yield replace(clause, chances=before.chances, name=None)
        else:
            yield clause
        before = clause


def value_in(text: str, question: str) -> tuple[str, float]:
    """The words of an earlier message that answer a question which was asked later, and how surely."""
    said = tokens(text := clipped(text))
    roles = _roles(said, range(len(said)), Setting.OPENING, question, readers())
    return max(_runs(text, said, roles, [VALUE], readers()), key=lambda run: run[1], default=("", 0))


def _clauses(text: str, number: int, setting: Setting, question: str, using: Readers) -> Iterator[Clause]:
    said = tokens(text)

    @cache
    def acts(start: int, stop: int) -> dict[str, float]:
        return using.acts.chances(
            features.of_clause(said, range(start, stop), setting, question, using.common)
        )

    gaps = {
        at: _AFTER_A_QUESTION
        if said[at - 1].word == "?" or _opens_a_question(said, at)
        else using.gaps.chances(features.of_gap(said, at, setting, using.common))[STARTS]
        for at in range(1, len(said))
        if not said[at].is_mark
    }
    for start, stop in pairwise(_edges(gaps, len(said), acts)) if said else ():
        own, found = said[start:stop], acts(start, stop)
        roles = _roles(said, range(start, stop), max(found, key=found.__getitem__), question, using)
        name, company = (_named(_runs(text, own, roles, [role], using)) for role in (NAME, COMPANY))
        yield Clause(
            text[own[0].start : said[stop].start if stop < len(said) else None].strip(),
            {Act(label): chance for label, chance in found.items()},
            tuple(run for run, _ in _runs(text, own, roles, [VALUE, NAME, COMPANY], using)),
            name,
            company,
            number,
        )


def _opens_a_question(said: Sequence[Token], at: int) -> bool:
    return at > 1 and said[at].word == "e" and at + 2 < len(said) and said[at + 1].word in _QUESTION_WORDS


def _edges(gaps: dict[int, float], size: int, acts: Callable[[int, int], dict[str, float]]) -> list[int]:
    """The likeliest way to cut, by the gaps themselves and by how plain an act each piece is."""
    places = [
        0,
        *sorted(nlargest(_MOST_CUTS, (at for at in gaps if gaps[at] >= _WORTH_TRYING), key=gaps.__getitem__)),
        size,
    ]

    def plainness(start: int, stop: int) -> float:
        """A greeting that ends in a plain question is hiding it."""
        tails = (acts(at, stop) for at in places if start < at < stop)
        asks = any(sum(tail[act] for act in QUESTIONS) >= SURE for tail in tails)
        doubted = FILLER if stop - start > _LONGEST_FILLER else (Act.HELLO,) if asks else ()
        return max(c * (_WORTH_TRYING if act in doubted else 1) for act, c in acts(start, stop).items())

    best: dict[int, tuple[float, list[int]]] = {0: (0, [0])}
    for index, stop in enumerate(places[1:], 1):
        cut = log(gaps[stop] / (1.001 - gaps[stop])) + _CUT_BIAS if stop < size else 0
        starts = places[max(0, index - _LONGEST_RUN) : index]
        best[stop] = max(
            (
                best[start][0] + cut + _PLAINNESS * log(plainness(start, stop)),
                [*best[start][1], stop],
            )
            for start in starts
        )
    return best[size][1]


def _roles(
    said: Sequence[Token], span: range, act: str, question: str, using: Readers
) -> list[dict[str, float]]:
    return [using.roles.chances(features.of_word(said, at, span, act, question, using.common)) for at in span]


def _runs(
    text: str, said: Sequence[Token], roles: Sequence[dict[str, float]], wanted: Sequence[str], using: Readers
) -> Iterator[tuple[str, float]]:
    """Each with its best word's chance. Half a name is worse than a word too many, so the edges need less."""
    chances = [sum(found[role] for role in wanted) for found in roles]

    def belongs(at: int) -> bool:
        is_rare = said[at].word.isalpha() and said[at].word not in using.common
        whole = (is_rare or said[at].text == ",") and len(said) <= _SHORT_ANSWER and len(wanted) > 1
        return whole or chances[at] >= (_WORTH_TRYING if is_rare else _AT_AN_EDGE)

    for inside, places in groupby(range(len(said)), belongs):
        run = [at for at in places if not said[at].is_mark]
        if inside and run and (best := max(chances[at] for at in run)) >= LIKELY:
            yield text[said[run[0]].start : said[run[-1]].end], best


def _named(runs: Iterable[tuple[str, float]]) -> str | None:
    sure = (run for run, chance in runs if chance >= SURE and not _LEGAL_STATUS.issuperset(words(run)))
    return next(map(_titled, sure), None)


def _titled(name: str) -> str:
    if not name.islower() and not (name.isupper() and len(name) > 4):
        return name
    return " ".join(word.lower() if fold(word) in _LINKS else word.capitalize() for word in name.split())
