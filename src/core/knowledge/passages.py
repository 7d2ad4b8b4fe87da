"""A package as customers and models may see it. Only its editors see `Package.content`, with the comments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from core.domain.knowledge import Package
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


@dataclass(frozen=True)
class Passage:
    package_id: str
    heading: str
    text: str  # Fit to send to a customer.


@dataclass(frozen=True)
class _Reading:
    title: str
    passages: tuple[Passage, ...]
    text: str


def passages_of(package: Package) -> tuple[Passage, ...]:
    """What stands under each heading. Text above the first one goes by the title."""
    return _read(package).passages


def title_of(package: Package) -> str:
    return _read(package).title


def readable(package: Package) -> str:
    """All of it under its headings, for a prompt and for the check of a reply's figures."""
    return _read(package).text


@lru_cache(maxsize=512)
def _read(package: Package) -> _Reading:
    sections = list(_sections(package.content))
    title = next((heading for _, heading, _ in sections if heading), package.id)
    passages = (Passage(package.id, heading or title, text) for _, heading, text in sections if text)
    whole = (f"{'#' * level} {heading}\n{text}".strip() for level, heading, text in sections)
    return _Reading(title, tuple(passages), "\n\n".join(filter(None, whole)))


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
