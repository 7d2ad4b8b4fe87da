"""Puts each footnote in place of its mark, since a condition must stay in the passage of its price."""

from dataclasses import replace
from itertools import pairwise

from core.documents.pdf.ink import Word
from core.documents.pdf.margins import Page
from core.documents.pdf.rows import Row, box_of_row, is_raised

_FOOT = 0.7  # Of the page's height.


def with_footnotes(page: Page) -> Page:
    marks = {
        word.text: word
        for row in page.rows
        for piece in row
        for before, word in pairwise(piece.words)
        if is_raised(word, before) and word.text.isdecimal()
    }
    body: list[Row] = []
    notes: dict[Word, list[Word]] = {}
    for row in page.rows:
        words = [word for piece in row for word in piece.words]
        mark = marks.get(words[0].text) if len(words) > 1 else None
        if mark and box_of_row(row).top > max(_FOOT * page.height, mark.box.bottom) and _is_note(words):
            notes[mark] = words[1:]
        elif notes and words and len(row) == 1:
            notes[next(reversed(notes))] += words
        else:
            body.append(row)

    def noted(word: Word, size: float) -> Word:
        said = " ".join(part.text for part in notes.get(word, ()) if not part.struck)
        return replace(word, text=f" ({said})", size=size) if said else word

    rows = [[replace(p, words=tuple(noted(w, p.line.size) for w in p.words)) for p in row] for row in body]
    return Page(rows, page.height)


def _is_note(words: list[Word]) -> bool:
    """And not a sentence that starts with a number, such as "10 sessões"."""
    return len(words[0].text) == 1 and words[1].text[0].isupper()
