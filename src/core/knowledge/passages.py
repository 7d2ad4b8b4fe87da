"""A package as customers and models may see it. Only its editors see `Package.content`, with the comments."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from weakref import WeakKeyDictionary

from core.domain.knowledge import Package
from core.domain.text import shorten
from core.knowledge.markdown import parse
from core.knowledge.wording import HEADING, worded

_HEADING = re.compile(rf"{HEADING}(\d)([^{HEADING}]*){HEADING}")
_ASKS = r"[*_]{0,2}(?:Q|P|Pergunta)[*_]{0,2}:[*_]{0,2} *"
_ANSWERS = r"[*_]{0,2}(?:A|R|Resposta)[*_]{0,2}:(?:[*_]{1,2}(?=\s))?\s*"
# A label alone proves nothing: "P:" is also a size, and "A:" a plan with a "B:" after it.
_QUESTION_LINE = re.compile(rf"^{_ASKS}(.{{1,300}}\?)[*_]{{0,2}}\s+(?={_ANSWERS})", re.MULTILINE)
_QUESTION_LABEL, _ANSWER_LABEL = re.compile(rf"\A{_ASKS}"), re.compile(rf"\A{_ANSWERS}")
_SECOND_OF_A_LIST = re.compile(r"\bB[*_]{0,2}:")
_HEADLESS_ROW = re.compile(r"^\|(.*)\|$", re.MULTILINE)
_QUESTION_LEVEL = 3
_LONGEST_HEADING = 400
_LONGEST_PASSAGE = 2_000
_PIECE = 1_200  # Of a longer one.
_BREAKS = ("\n\n", "\n", ". ", "; ", " ")  # The best place for a cut first.


@dataclass(frozen=True, slots=True)
class Passage:
    package_id: str
    heading: str
    text: str  # Fit to send to a customer.
    above: tuple[str, ...] = ()  # The headings over its own, from the package's title down.
    repeat: int = 0  # How many before it in the package have its heading, as the pieces of a long text do.

    @property
    def path(self) -> tuple[str, ...]:
        return (*self.above, self.heading)


# Kept for as long as the package is, so that an edit reads only what it changed and leaves nothing behind.
_outlines: WeakKeyDictionary[Package, tuple[Passage, ...]] = WeakKeyDictionary()


def passages_of(package: Package) -> tuple[Passage, ...]:
    """What stands under each heading. Text above the first one goes by the title."""
    return tuple(passage for passage in outline(package) if passage.text)


def title_of(package: Package) -> str:
    return next((passage.path[0] for passage in outline(package)), package.id)


def readable(package: Package) -> str:
    """All of it under its headings."""
    return written(outline(package))


def written(passages: Iterable[Passage]) -> str:
    """Passages of one package, in its order, with each heading once."""
    parts: list[str] = []
    last: tuple[str, ...] = ()
    for passage in passages:
        path = passage.path
        shared = next((n for n in range(len(path)) if path[: n + 1] != last[: n + 1]), len(path) - 1)
        headings = (f"{'#' * (level + 1)} {path[level]}" for level in range(shared, len(path)))
        parts.append("\n\n".join(headings) + f"\n{passage.text}".rstrip())
        last = path
    return "\n\n".join(parts)


def tagged(package_id: str, text: str) -> str:
    return f'<pacote id="{package_id}">\n{text}\n</pacote>'


def within(passages: Iterable[Passage], room: int) -> Iterator[Passage]:
    """The first that fit in a prompt's `room` characters. One that repeats another takes none."""
    seen, packages = set(), set()
    for passage in passages:
        text = written([passage])
        cost = 2 + len(text if passage.package_id in packages else tagged(passage.package_id, text))
        if cost <= room and text not in seen:
            seen.add(text)
            packages.add(passage.package_id)
            room -= cost
            yield passage


def outline(package: Package) -> tuple[Passage, ...]:
    """The passages, and with no text each heading that has nothing under it, since it may state a fact."""
    if (found := _outlines.get(package)) is None:
        found = _outlines[package] = _outline(package)
    return found


def _outline(package: Package) -> tuple[Passage, ...]:
    sections = list(_sections(package.content))
    title = shorten(next((heading for _, heading, _ in sections if heading), package.id), _LONGEST_HEADING)
    found: list[Passage] = []
    over: list[tuple[int, str]] = []
    repeats: Counter[str] = Counter()
    for (level, words, text), (following, _, _) in pairwise([*sections, (0, "", "")]):
        heading = shorten(words, _LONGEST_HEADING) or title
        over = [pair for pair in over if 0 < pair[0] < level]
        text = f"{words}\n{text}".strip() if len(words) > _LONGEST_HEADING else text
        for piece in _pieces(text) if text or (words and following <= level) else ():
            found.append(Passage(package.id, heading, piece, tuple(h for _, h in over), repeats[heading]))
            repeats[heading] += bool(piece)
        over.append((level, heading))
    return tuple(found)


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while len(text) > _LONGEST_PASSAGE and len(text) - start > _PIECE:
        cuts = (text.rfind(mark, start + _PIECE // 4, start + _PIECE) + 1 for mark in _BREAKS)
        end = next(filter(None, cuts), start + _PIECE)
        yield text[start:end].strip()
        start = end
    yield text[start:].strip()


def _sections(markdown: str) -> Iterator[tuple[int, str, str]]:
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in worded(parse(markdown)).split("\n")))
    text = _QUESTION_LINE.sub(lambda found: f"{HEADING}{_QUESTION_LEVEL}{found[1]}{HEADING}", text)
    parts = ["0", "", *_HEADING.split(_HEADLESS_ROW.sub(_listed, text))]
    for level, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        question, body = _QUESTION_LABEL.sub("", heading), body.replace(HEADING, "").strip()
        labelled = _ANSWER_LABEL.match(body) and not _SECOND_OF_A_LIST.search(body)
        if labelled or heading.endswith("?"):
            heading = question
        yield int(level), heading, _ANSWER_LABEL.sub("", body) if labelled and heading else body


def _listed(row: re.Match[str]) -> str:
    cells = [cell.strip() for cell in row[1].split("|") if cell.strip(" :-")]
    return f"- {'; '.join(cells)}" if cells else ""
