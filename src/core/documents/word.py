"""A DOCX as it prints once its tracked changes are accepted."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from core.documents.blocks import Block, Cell, Grid, Line, Span, broken, linked
from core.documents.findings import Note, Notes
from core.domain.text import shorten

_REMOVED = (qn("w:del"), qn("w:moveFrom"))
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_OFF = ("0", "false", "off", "none")
_HEADING = re.compile(r"heading (\d)|title", re.IGNORECASE)
_CONTENTS = re.compile(r"(?:toc|contents) (?:\d|heading)", re.IGNORECASE)
_MAX_COLUMNS = 64


def read(path: Path, notes: Notes) -> list[Block]:
    document = docx.Document(str(path))
    body = document.element.body
    for note, tags in (
        (Note.COMMENTS, ["w:commentReference"]),
        (Note.TRACKED, ["w:del", "w:ins", "w:moveFrom"]),
        (Note.PICTURES, ["a:blip"]),
    ):
        if next(body.iter(*map(qn, tags)), None) is not None:
            notes.add(note)
    reader = _Reader(document, notes)
    for margin in (*reader.parts("header"), *reader.parts("footer")):
        for block in reader.blocks(margin):
            if isinstance(block, Line) and block.text:
                notes.add(Note.MARGINS, shorten(block.text, 80))
    return list(reader.blocks(body))


def _within(element: Any, *names: str) -> Iterator[Any]:
    """The nearest descendants with these names, through content controls, fields and insertions."""
    tags = [qn(name) for name in names]
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in (*_REMOVED, _FALLBACK):
            yield from _within(child, *names)


def _setting(sources: Iterable[Any], *path: str) -> str | None:
    """From the first that sets it. A switch with no value is on."""
    address = "/".join(map(qn, path))
    found = next((found for source in sources if (found := source.find(address)) is not None), None)
    return None if found is None else str(found.get(qn("w:val"), "true"))


def _is_on(sources: Iterable[Any], *path: str) -> bool:
    return _setting(sources, *path) not in (None, *_OFF)


class _Reader:
    def __init__(self, document: Any, notes: Notes) -> None:
        self._notes, self._links = notes, document.part.rels
        styles = document.styles.element
        self._styles = {style.styleId: style for style in styles.style_lst}
        self._normal = next((s.styleId for s in styles.style_lst if s.default and s.type == 1), None)
        self._defaults = list(styles.iter(qn("w:rPrDefault")))
        self._footnotes = {
            (kind, note.get(qn("w:id"))): note
            for kind in ("footnote", "endnote")
            for part in self.parts(f"{kind}s")
            for note in part
        }
        self._numbering = next(self.parts("numbering"), None)
        self._counts: Counter[str] = Counter()
        self._is_white = document.element.find(qn("w:background")) is None and not any(
            anchor.get("behindDoc") == "1" for anchor in document.element.iter(qn("wp:anchor"))
        )

    def parts(self, kind: str) -> Iterator[Any]:
        own = (link for link in self._links.values() if not link.is_external)
        return (parse_xml(link.target_part.blob) for link in own if link.reltype.endswith(f"/{kind}"))

    def blocks(self, parent: Any) -> Iterator[Block]:
        for element in _within(parent, "w:p", "w:tbl"):
            if element.tag == qn("w:tbl"):
                yield self._table(element)
                continue
            yield from self._paragraph(element)
            for box in _within(element, "w:txbxContent"):
                yield from self.blocks(box)

    def _inherited(self, style_id: str | None) -> list[Any]:
        chain: list[Any] = []
        while (style := self._styles.get(style_id)) is not None and style not in chain:
            chain.append(style)
            style_id = style.basedOn_val
        return chain

    def _paragraph(self, paragraph: Any) -> Iterator[Line]:
        styles = self._inherited(_setting([paragraph], "w:pPr", "w:pStyle") or self._normal)
        name = (styles[0].name_val or "") if styles else ""
        if _CONTENTS.fullmatch(name):
            return
        outline = _setting([paragraph, *styles], "w:pPr", "w:outlineLvl") or "9"
        named = _HEADING.fullmatch(name)
        level = int(named[1] or 0) + 1 if named else int(outline) + 2 if outline < "9" else 0
        spans: list[Span] = []
        for child in _within(paragraph, "w:r", "w:hyperlink"):
            runs = [child] if child.tag == qn("w:r") else _within(child, "w:r")
            link = self._links.get(child.get(qn("r:id")))
            own = [span for run in runs for span in self._run(run, paragraph, styles)]
            spans += linked(own, link.target_ref if link else "")
        if spans:
            yield from broken(Line(tuple(spans), min(level, 6), self._bullet([paragraph, *styles])))

    def _run(self, run: Any, paragraph: Any, styles: list[Any]) -> Iterator[Span]:
        sources = [run, *self._inherited(run.style), *styles, *self._defaults]
        if _is_on(sources, "w:rPr", "w:vanish") or self._is_blanked(sources, paragraph, styles):
            if run.text.strip():
                self._notes.add(Note.HIDDEN)
            return
        struck = _is_on(sources, "w:rPr", "w:strike") or _is_on(sources, "w:rPr", "w:dstrike")
        if text := run.text:
            yield Span(
                text,
                _is_on(sources, "w:rPr", "w:b"),
                struck,
                _setting(sources, "w:rPr", "w:vertAlign") == "superscript",
                float((_setting(sources, "w:rPr", "w:sz") or "20").removesuffix("pt")) / 2,
            )
        for kind in ("footnote", "endnote"):
            for mark in run.iterchildren(qn(f"w:{kind}Reference")):
                # A condition must stay beside its price, whichever passage the page's end falls in.
                blocks = self.blocks(self._footnotes.pop((kind, mark.get(qn("w:id"))), ()))
                spans = [span for b in blocks if isinstance(b, Line) for span in b.spans if not span.struck]
                if said := "".join(span.text for span in spans).strip():
                    yield Span(f" ({said})", struck=struck)

    def _is_blanked(self, sources: list[Any], paragraph: Any, styles: list[Any]) -> bool:
        """White on the white page. A table or a text box may have a colour of its own."""
        if not self._is_white or (_setting(sources, "w:rPr", "w:color") or "").upper() != "FFFFFF":
            return False
        shades = [shade for element in (paragraph, *styles) for shade in element.iter(qn("w:shd"))]
        shaded = any(shade.get(qn("w:fill"), "auto").upper() not in ("AUTO", "FFFFFF") for shade in shades)
        boxed = next(paragraph.iterancestors(qn("w:tc"), qn("w:txbxContent")), None) is not None
        return not (shaded or boxed or _is_on(sources, "w:rPr", "w:highlight"))

    def _bullet(self, sources: list[Any]) -> str:
        key = _setting(sources, "w:pPr", "w:numPr", "w:numId")
        if key is None or not key.isdecimal() or key == "0" or self._numbering is None:
            return ""
        depth = int(_setting(sources, "w:pPr", "w:numPr", "w:ilvl") or 0)
        scheme = f"w:num[@w:numId={key}]/w:abstractNumId/@w:val"
        kind = f"w:abstractNum[@w:abstractNumId=../{scheme}]/w:lvl[@w:ilvl={depth}]/w:numFmt/@w:val"
        kinds = self._numbering.xpath(kind)
        if depth or kinds != ["decimal"]:
            return "" if kinds == ["none"] else "-"
        self._counts[key] += 1
        return f"{self._counts[key]}."

    def _table(self, table: Any) -> Grid:
        rows: list[list[Cell]] = []
        for row in _within(table, "w:tr"):
            if _is_on([row], "w:trPr", "w:del") or _is_on([row], "w:trPr", "w:hidden"):
                continue
            cells = [Cell()] * min(row.grid_before, _MAX_COLUMNS)
            for cell in _within(row, "w:tc"):
                if cell.vMerge == "continue" and rows and len(cells) < len(rows[-1]):
                    shown = rows[-1][len(cells)]
                else:
                    shown = Cell(tuple(self.blocks(cell)), _is_on([row], "w:trPr", "w:tblHeader"))
                cells += [shown] * min(cell.grid_span, _MAX_COLUMNS)
            if any(cell.blocks for cell in cells):
                rows.append(cells)
        return Grid(rows)
