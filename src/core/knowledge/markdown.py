"""Markdown, and the HTML that exports leave in it, as one tree of elements."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.knowledge.comments import without_comments
from core.knowledge.tags import ENDED_BY, TAG, Tag

STRUCK = "~~"

_FRONT_MATTER = re.compile(r"\A---\n[a-z_]+:.*\n(?:(?:[a-zA-Z_]+:|[ -] ).*\n)*---$", re.MULTILINE)
_TEMPLATE_TAG = re.compile(r"\{% [^{}\n]{1,300} %\}")
# A blank line would end it, and part the next rows from their columns' names. One with headings is a layout.
_HTML_TABLE = re.compile(r"<table\b(?:(?!<table|\n#).)*?</table>", re.IGNORECASE | re.DOTALL)
# Anything else between angle brackets, such as <seu nome>, is the writer's own text.
_HTML = re.compile(
    r"a|b|i|u|s|p|[bh]r|h[1-6]|[ou]l|li|t[rdh]|t(?:able|head|body|foot)|div|span|strong|em|del|strike|img|font"
    r"|code|pre|su[bp]|mark|small|center|figure|(?:fig)?caption|details|summary|section|blockquote|ins|bdi"
    r"|iframe|col|colgroup"
)
_NEW_LINE = re.compile(r"[bh]r|h[1-6]|p|div|li|tr")
_WHOLE_REAIS = re.compile(r"\$\s*\d+(?:\.\d{3})*(,?)\Z")
_CENTS = re.compile(r",?(\d\d)(?=\*?\s*\Z|/[^\W\d])")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_MAX_DEPTH = 60
_MAX_ROWS, _MAX_COLUMNS = 1000, 50
_TAIL = 40


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


# People indent prose and put rules under sentences. With no HTML blocks, each tag is a token of its own.
_PARSER = _Parser().enable(["table", "strikethrough"]).disable(["code", "lheading", "html_block"])


@dataclass(slots=True)
class Element:
    tag: str  # As HTML names it.
    mark: str = ""  # As it was typed, because WhatsApp and Markdown disagree on what *this* means.
    address: str = ""
    spaced: bool = False  # A blank line comes before it.
    rows: int = 1  # That a cell spans.
    columns: int = 1
    children: list["Element | str"] = field(default_factory=list)

    def find(self, *tags: str) -> Iterator["Element"]:
        for child in self.children:
            if isinstance(child, Element):
                yield from [child] if child.tag in tags else child.find(*tags)


def parse(markdown: str) -> Element:
    source = _TEMPLATE_TAG.sub("", _FRONT_MATTER.sub("", without_comments(markdown)[0]))
    source = _HTML_TABLE.sub(lambda table: " ".join(table[0].split()), source)
    tree = _Tree(re.split(r"\r\n?|\n", source))
    for block in _PARSER.parse(source):
        for token in block.children or () if block.type == "inline" else [block]:
            tree.take(token)
    return tree.open[0]


class _Look(NamedTuple):
    """How an open tag sets the text in it. Unlike an element, it lasts past a blank line."""

    tag: str
    struck: bool = False
    small: bool = False
    raised: bool = False


class _Tree:
    def __init__(self, lines: list[str]) -> None:
        self.open = [Element("")]
        self._lines = lines
        self._looks = deque[_Look](maxlen=_MAX_DEPTH)
        self._tail = ""  # The end of the line so far.
        self._last = (self.open[0], 0)  # Where that end is kept.
        self._parted = False  # A tag has come since.

    @property
    def _look(self) -> _Look:
        return self._looks[-1] if self._looks else _Look("")

    def take(self, token: Token) -> None:
        self._parted |= token.tag in ("a", "img", "s")
        if token.block or token.tag in ("br", "code"):
            self._tail = ""
        if token.type == "html_inline":
            self._take_html(token.content)
        elif token.type == "s_open":
            self._looks.append(self._look._replace(tag="s", struck=True))
        elif token.type == "s_close":
            self._end_look("s")
        elif token.nesting < 0:
            self._close(token.tag)
        elif not token.tag:
            self._write(token.content)
        else:
            line = token.map[0] if token.map else 0
            element = Element(
                token.tag,
                token.info + token.markup if token.tag == "li" else token.markup,
                str(token.attrs.get("href") or token.attrs.get("src") or ""),
                spaced=line > 0 and not self._lines[line - 1].strip("> \t"),
                children=[token.content] if token.content else [],
            )
            if token.tag == "tr" and "|" not in self._lines[line]:
                element.mark = "prose"  # A sentence right under a table, which Markdown takes for a row.
            self._add(element, opens=token.nesting > 0)

    def _take_html(self, source: str) -> None:
        found = TAG.fullmatch(source)
        if not found or not _HTML.fullmatch((tag := Tag.of(found)).name):
            return self._write(source)
        self._parted = True
        if _NEW_LINE.fullmatch(tag.name):
            self._tail = ""
        elif tag.name in ("td", "th"):
            self._tail = self._tail[-1:]  # The next cell holds no cents of this one.
        if tag.closes and tag.name != "br":
            self._end_look(tag.name)
            return self._close(tag.name)
        while tag.name in ENDED_BY.get(ended := self.open[-1].tag, ()):
            self._end_look(ended)
            self._close(ended)
        if tag.name == self._look.tag == "p":
            self._end_look("p")
        if tag.opens:
            _, struck, small, raised = self._look
            self._looks.append(
                _Look(tag.name, struck or tag.strikes, small or tag.shrinks, raised or tag.name == "sup")
            )
        address = tag.attributes.get("href") or tag.attributes.get("src", "")
        rows, columns = tag.span("rowspan", _MAX_ROWS), tag.span("colspan", _MAX_COLUMNS)
        return self._add(Element(tag.name, address=address, rows=rows, columns=columns), opens=tag.opens)

    def _write(self, text: str) -> None:
        """Digits that a tag parts are a price and its cents, a figure and its footnote, or two figures."""
        look, price, cents = self._look, _WHOLE_REAIS.search(self._tail), _CENTS.match(text)
        if self._parted and look.small and price and cents:
            (holder, index), ending = self._last, cents[1] if price[1] else f",{cents[1]}"
            holder.children[index] = f"{holder.children[index]}{ending}"
            self._tail, text = self._tail + ending, text[cents.end() :]
        elif look.raised and text.strip().isdecimal():
            text = text.translate(_RAISED)
        elif self._parted and self._tail[-1:].isdecimal() and text[:1].isdecimal():
            text = f" {text}"
        if not text:
            return
        holder = self.open[-1]
        if look.struck:
            holder = Element("", STRUCK)
            self.open[-1].children.append(holder)
        self._last, self._tail, self._parted = (
            (holder, len(holder.children)),
            (self._tail + text)[-_TAIL:],
            False,
        )
        holder.children.append(text)

    def _end_look(self, tag: str) -> None:
        if any(look.tag == tag for look in self._looks):
            while self._looks.pop().tag != tag:
                pass

    def _add(self, element: Element, *, opens: bool) -> None:
        self.open[-1].children.append(element)
        if opens and len(self.open) < _MAX_DEPTH:
            self.open.append(element)

    def _close(self, tag: str) -> None:
        if depths := [depth for depth, element in enumerate(self.open) if element.tag == tag]:
            del self.open[depths[-1] :]
