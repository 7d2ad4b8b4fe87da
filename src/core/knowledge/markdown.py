"""Markdown, and the HTML that exports leave in it, as one tree of elements."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.token import Token

# Word processors turn the two hyphens into a dash.
_COMMENT_MARK = re.compile(r"(<!(?:--|[–—])|(?:--|[–—])>)")
_GAP = "\0"
_LINE_OF_GAPS = re.compile(rf"^[ \t]*{_GAP}[ \t{_GAP}]*\n", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n[a-z_]+:.*\n(?:(?:[a-zA-Z_]+:|[ -] ).*\n)*---$", re.MULTILINE)
_TEMPLATE_TAG = re.compile(r"\{% [^{}\n]{1,300} %\}")
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z\d]*)(?=[\s/>])")
_ADDRESS = re.compile(r"""\s(?:href|src)=["']?([^"'\s>]+)""")
# Anything else between angle brackets, such as <seu nome>, is the writer's own text.
_HTML = re.compile(
    r"a|b|i|u|s|p|[bh]r|h[1-6]|[ou]l|li|t[rdh]|t(?:able|head|body|foot)|div|span|strong|em|del|strike|img|font"
    r"|code|pre|su[bp]|mark|small|center|figure|(?:fig)?caption|details|summary|section|blockquote|script|style"
    r"|iframe|col|colgroup"
)
_VOID = ("br", "hr", "img", "col")
_MAX_DEPTH = 60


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
    children: list["Element | str"] = field(default_factory=list)

    def find(self, *tags: str) -> Iterator["Element"]:
        for child in self.children:
            if isinstance(child, Element):
                yield from [child] if child.tag in tags else child.find(*tags)


def without_comments(markdown: str) -> tuple[str, bool]:
    """The text, and whether a comment was left open and so hides the rest.

    Done before parsing: CommonMark ends a comment that began in a sentence at the next blank line, and one
    that holds another at the inner one's end. Both would publish what was meant to be hidden.
    """
    kept, depth = [], 0
    for index, piece in enumerate(_COMMENT_MARK.split(markdown)):
        if index % 2 and (depth or piece.startswith("<")):
            depth += 1 if piece.startswith("<") else -1
            kept.append(_GAP)
        elif not depth:
            kept.append(piece)
    text = _LINE_OF_GAPS.sub("", re.sub(f"{_GAP}+", _GAP, "".join(kept)))
    return re.sub(rf" {_GAP}(?=[ .,;])|{_GAP}", "", text), depth > 0


def parse(markdown: str) -> Element:
    source = _TEMPLATE_TAG.sub("", _FRONT_MATTER.sub("", without_comments(markdown)[0]))
    tree = _Tree(re.split(r"\r\n?|\n", source))
    for block in _PARSER.parse(source):
        for token in block.children or () if block.type == "inline" else [block]:
            tree.take(token)
    return tree.open[0]


class _Tree:
    def __init__(self, lines: list[str]) -> None:
        self.open = [Element("")]
        self._lines = lines

    def take(self, token: Token) -> None:
        if token.type == "html_inline":
            self._take_html(token.content)
        elif token.nesting < 0:
            self._close(token.tag)
        elif not token.tag:
            self.open[-1].children.append(token.content)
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
        found = _TAG.match(source)
        if not found or not _HTML.fullmatch(tag := found[2].lower()):
            self.open[-1].children.append(source)
        elif found[1] and tag != "br":
            self._close(tag)
        else:
            if tag == self.open[-1].tag and tag in ("li", "td", "th", "a"):
                self._close(tag)
            address = _ADDRESS.search(source)
            element = Element(tag, address=html.unescape(address[1]) if address else "")
            self._add(element, opens=tag not in _VOID and not source.endswith("/>"))

    def _add(self, element: Element, *, opens: bool) -> None:
        self.open[-1].children.append(element)
        if opens and len(self.open) < _MAX_DEPTH:
            self.open.append(element)

    def _close(self, tag: str) -> None:
        if depths := [depth for depth, element in enumerate(self.open) if element.tag == tag]:
            del self.open[depths[-1] :]
