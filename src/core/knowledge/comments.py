"""Takes out of a package what its writer's editor or site does not show.

Done before parsing: CommonMark ends a comment or an element that began in a sentence at the next blank line,
and a comment that holds another at the inner one's end. Both would publish what was meant to be hidden.
"""

import re

from core.knowledge.tags import ENDED_BY, TAG, Tag

# Word processors turn the two hyphens into a dash.
_OPENS, _CLOSES = r"<!(?:--|[–—])", r"(?:--|[–—])>"
_COMMENT_MARK = re.compile(rf"({_OPENS})|{_CLOSES}")
_NOTE = r"""(?:\((?:[^()]|\([^()]*\))*\)|"[^"]*"|'[^']*')"""
_REFERENCE = (
    rf"(?:\[(?://|comment)\]: *(?:#|<>)?|\[[^\[\]\n]{{0,80}}\]: *(?:#|<>)(?=\s*[(\"']))(?:\s*{_NOTE})?.*"
)
# A lone "10%%" is a slip of the finger.
_OBSIDIAN = r"(?<!\d)%%|%%(?=.*%%)"
_START = re.compile(
    rf"{TAG.pattern}|(?P<comment>{_OPENS})|(?P<obsidian>{_OBSIDIAN})|(?P<reference>{_REFERENCE})"
)
_ENDED_BY = ENDED_BY | {"p": ("p", "div", "table", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6")}
_PARENTS = ("ul", "ol", "tr", "thead", "tbody", "tfoot", "table", "div", "section")
_GAP = "\0"
_LINE_OF_GAPS = re.compile(rf"^[ \t]*(?:[-*>] +)?{_GAP}[ \t{_GAP}]*(?:\n|\Z)", re.MULTILINE)


def without_comments(markdown: str) -> tuple[str, bool]:
    """The text, and whether something hidden was left open and so hides the rest."""
    kept, shown_from, at = [], 0, 0
    while found := _START.search(markdown, at):
        at = found.end()
        if found[2] and not Tag.of(found).hides:
            continue
        kept.append(markdown[shown_from : found.start()])
        if (end := _end(found)) is None:
            return _joined([*kept, ""]), True
        shown_from = at = end
    return _joined([*kept, markdown[shown_from:]]), False


def _joined(pieces: list[str]) -> str:
    text = _LINE_OF_GAPS.sub("", re.sub(f"{_GAP}+", _GAP, _GAP.join(pieces)))
    return re.sub(rf" {_GAP}(?=[ .,;])|{_GAP}", "", re.sub(rf"(?<=\d){_GAP}(?=\d)", " ", text))


def _end(start: re.Match[str]) -> int | None:
    text = start.string
    if start["reference"]:
        return start.end()
    if start["obsidian"]:
        return end + 2 if (end := text.find("%%", start.end())) >= 0 else None
    if not start["comment"]:
        return _end_of_element(start)
    depth = 0
    for mark in _COMMENT_MARK.finditer(text, start.start()):
        depth += 1 if mark[1] else -1
        if not depth:
            return mark.end()
    return None


def _end_of_element(start: re.Match[str]) -> int | None:
    hidden = Tag.of(start)
    if not hidden.opens:
        return start.end()
    inside: list[str] = []
    for found in TAG.finditer(start.string, start.end()):
        tag = Tag.of(found)
        if tag.closes and tag.name in inside:
            while inside.pop() != tag.name:
                pass
        elif tag.closes and tag.name == hidden.name:
            return found.end()
        elif hidden.name in _ENDED_BY and _ends(hidden, tag) and not any(name in _PARENTS for name in inside):
            return found.start()
        elif tag.opens:
            inside.append(tag.name)
    return None


def _ends(element: Tag, tag: Tag) -> bool:
    return tag.name in (_PARENTS if tag.closes else _ENDED_BY[element.name])
