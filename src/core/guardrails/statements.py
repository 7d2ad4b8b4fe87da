"""Each figure of a text, with the words that say what it is the figure of."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from core.guardrails.figure import Figure, Kind, family
from core.guardrails.figures import aligned, figures
from core.guardrails.naming import Names, Size, names_in

_SENTENCE_END = re.compile(
    r"(?<!\bdr)(?<!\bdra)(?<!\bcod)(?<!\bref)(?<!\baprox)(?<!\bun)(?<!\.)[.!?](?![.])[!?]*(?=\s|$)|\n"
)
# Where the words between two figures pass from the first one's to the second's, the likeliest first.
_TURNS = (
    re.compile(r"[+=•·]| / |\A[^(]{0,20}\)|\A *(?=\([^)]*\Z)"),
    re.compile(r"(?<!\ba) (?=(?:mais|menos|mas|entao|enquanto|contra|totalizando|somando|em vez|ao inves) )"),
    re.compile(r"\A(?: +[^\s,]+){0,3}? +(?=(?:e|ou) )"),
    re.compile(r",(?!\d)| - "),
    re.compile(r".* (?=(?:e|ou) )"),
    re.compile(r"[:(]|(?<=\w) (?=(?:com|para|por) )| (?=(?:som|d[a]|dari|totaliz|fic|custari)[aeo]?m? )"),
)
_CLOSED = re.compile(r"(?<=\d)\)")
_ASIDE = re.compile(r".*(?:[,:](?!\d)| - )")
_ELLIPSIS = re.compile(r"\W*(?:(?:e|ou) +)?(?:$|(?:n[oa]s?|para|pra|com|sem|em|de|a partir|acima|ate|se)\b)")


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    figures: tuple[Figure, ...]
    names: Names


@dataclass(frozen=True)
class Statement:
    figure: Figure
    sentence: Sentence
    start: int  # Of its clause.
    end: int
    clause: str  # Folded.
    own: Names  # In its clause: "e a tosa, R$ 80".
    shared: Names  # In what its sentence says of all its figures: "Para gatos, …", or a row's other cells.
    lead: Names  # Before the sentence's first figure, which may or may not go for this one too.


@dataclass(frozen=True)
class Stated:
    folded: str  # With every position kept.
    sentences: tuple[Sentence, ...]
    statements: tuple[Statement, ...]

    @property
    def names(self) -> Names:
        return Names().union(*(sentence.names for sentence in self.sentences))

    def before(self, statement: Statement) -> str:
        return self.folded[statement.start : statement.figure.start]

    def after(self, statement: Statement) -> str:
        return self.folded[statement.figure.end : statement.end]


@lru_cache(maxsize=256)
def stated(text: str, *, source: bool = False) -> Stated:
    folded, found = aligned(text), figures(text, source=source)
    sentences: list[Sentence] = []
    statements: list[Statement] = []
    for start, end, inside in _sentences(folded, found):
        sentence = Sentence(start, end, inside, names_in(text, inside, start, end))
        sentences.append(sentence)
        for kind in dict.fromkeys(family(figure) for figure in inside):
            if kind is not Kind.COUNT:
                statements += _statements(text, folded, sentence, kind)
    return Stated(folded, tuple(sentences), tuple(sorted(statements, key=lambda s: s.figure.start)))


def _sentences(folded: str, found: Sequence[Figure]) -> Iterator[tuple[int, int, tuple[Figure, ...]]]:
    start, taken, upcoming = 0, 0, 0
    for end in [*(stop.end() for stop in _SENTENCE_END.finditer(folded)), len(folded)]:
        while upcoming < len(found) and found[upcoming].start < end:
            upcoming += 1
        inside = tuple(found[taken:upcoming])
        if all(figure.end <= end for figure in inside):
            if inside or folded[start:end].strip():
                yield start, end, inside
            start, taken = end, upcoming


def _statements(text: str, folded: str, sentence: Sentence, kind: Kind) -> Iterator[Statement]:
    peers = [figure for figure in sentence.figures if family(figure) is kind]
    others = [figure for figure in sentence.figures if family(figure) is not kind]

    def names(*spans: tuple[int, int]) -> Names:
        return Names().union(*(names_in(text, others, start, end, blank=peers) for start, end in spans))

    def within(start: int, end: int) -> list[Figure]:
        return [figure for figure in peers if start <= figure.start < end]

    cells = _spans(sentence.start, sentence.end, _cuts(folded, sentence, "[;|]"))
    aside = _ASIDE.match(folded, sentence.start, peers[0].start) if len(cells) == 1 < len(peers) else None
    shared = names(*(cell for cell in cells if not within(*cell)), *([aside.span()] if aside else []))
    lead = names((sentence.start, peers[0].start)) if len(cells) == 1 else Names()
    for cell in cells:
        turns = (_turn(folded, one.end, other.start) for one, other in pairwise(within(*cell)))
        for start, end in _spans(*cell, list(filter(None, turns))):
            # What follows "a básica (R$ 90)" is about something else.
            closed = _CLOSED.match(folded, max((f.end for f in within(start, end)), default=end), end)
            own = names((start, closed.end() if closed else end))
            for figure in within(start, end):
                # "O banho custa R$ 55 para cães e R$ 70 para gatos" says "banho" once, of both.
                of_all = (
                    shared | {n for n in lead if not isinstance(n, Size)}
                    if _ELLIPSIS.match(folded[start : figure.start])
                    else shared
                )
                yield Statement(figure, sentence, start, end, folded[start:end], own, of_all, lead)


def _cuts(folded: str, sentence: Sentence, mark: str) -> list[int]:
    return [
        sentence.start + found.end() for found in re.finditer(mark, folded[sentence.start : sentence.end])
    ]


def _spans(start: int, end: int, cuts: list[int]) -> list[tuple[int, int]]:
    return list(pairwise([start, *cuts, end]))


def _turn(folded: str, start: int, end: int) -> int | None:
    """None for two figures of one clause, such as the ends of a range."""
    gap = folded[start:end]
    found = next(filter(None, (turn.search(gap) for turn in _TURNS)), None)
    return None if not found or gap.strip() == "-" else start + found.end()
