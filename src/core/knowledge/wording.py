"""A tree of elements as text that a customer can read in a chat."""

import re
from collections.abc import Iterable
from itertools import groupby

from core.knowledge.markdown import STRUCK, Element

HEADING = "\0"  # On both sides of a heading's level and words. Parsed text holds none.

_MARKS = {"strong": "**", "b": "**", "em": "_", "i": "_"}
_BLOCKS = ("p", "div", "section", "details", "summary", "figure", "pre", "ul", "ol", "li", "tr")
_INNER_ITEM = re.compile(r"\n(?= *(?:-|\d+[.)]) )")
_REACHABLE = re.compile(r"https?://|www\.|mailto:|tel:", re.IGNORECASE)


def worded(node: Element | str) -> str:
    if isinstance(node, str):
        return node.replace("\xa0", " ").replace("\u200b", "")
    gap = "\n\n" if node.spaced else "\n"
    match node.tag:
        case "br" | "hr":
            return "\n"
        case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
            words = _one_line(_bare(node))
            return f"\n{HEADING}{node.tag[1]}{words}{HEADING}\n" if words else ""
        case "a" | "img":
            return _link(_inside(node), node.address)
        case "ul" | "ol":
            return gap + _list(node)
        case "table":
            return gap + _table(node)
        case "blockquote":
            return gap + "\n".join(f"> {line}" for line in _inside(node).strip().splitlines() if line)
        case "code" if node.mark[:3] in ("```", "~~~"):
            return f"{gap}```\n{_inside(node).strip()}\n```"
        case tag if tag in _BLOCKS:
            return gap + _inside(node).strip()
        case _:
            return _marked(_inside(node), node.mark or _MARKS.get(node.tag, ""))


def _inside(element: Element) -> str:
    text, after_block = [], False
    for child in element.children:
        part = worded(child)
        text.append(f"\n{part}" if after_block and not part.startswith("\n") else part)
        after_block = isinstance(child, Element) and child.tag in (*_BLOCKS, "table")
    return _joined(text)


def _bare(node: Element | str) -> str:
    """With no emphasis. What is struck out stays so."""
    if isinstance(node, str) or node.mark == STRUCK:
        return worded(node)
    words = _joined(map(_bare, node.children))
    return f" {words} " if node.tag in ("br", "hr", *_BLOCKS) else words


def _joined(parts: Iterable[str]) -> str:
    text: list[str] = []
    for part in filter(None, parts):
        if text and text[-1].endswith(STRUCK) and part.startswith(STRUCK):
            text[-1], part = text[-1].removesuffix(STRUCK), part.removeprefix(STRUCK)
        elif text and text[-1][-1:].isdecimal() and part[0].isdecimal():
            text.append(" ")
        text.append(part)
    return "".join(text)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _marked(text: str, mark: str) -> str:
    words = text.strip()
    return text.replace(words, f"{mark}{words}{mark}", 1) if words else text


def _link(label: str, address: str) -> str:
    """An anchor or a path inside a help centre leads nowhere from a chat."""
    if not _REACHABLE.match(address):
        return label
    target, words = address.removeprefix("mailto:").removeprefix("tel:"), label.strip()
    spells_target = not words or words == target or ("." in words and words in target)
    return target if spells_target else f"{words}: {target}"


def _list(element: Element) -> str:
    lines, count = [], 0
    for item in element.children:
        if isinstance(item, Element) and item.tag == "li":
            count += 1
            mark = (item.mark or f"{count}.") if element.tag == "ol" else "-"
            lines.append(f"{mark} " + _INNER_ITEM.sub("\n  ", _inside(item).strip()))
        else:
            lines.append(worded(item).strip())
    return "\n".join(line.rstrip() for line in lines if line)


def _table(table: Element) -> str:
    """Each value stands beside its column's name, since a chat cannot line columns up."""
    rows = list(table.find("tr"))
    grid = _grid(rows)
    width = max(map(len, grid), default=0)
    head = {id(row) for part in table.find("thead") for row in part.find("tr")}
    names: list[list[str]] = [[] for _ in range(width)]
    lines, naming = [_one_line(_inside(caption)) for caption in table.find("caption")], True
    for row, cells in zip(rows, grid, strict=True):
        if row.mark or (cells and cells[0].columns >= width > 1):
            lines.append(_one_line(_inside(cells[0])))
        elif naming and cells and row is not rows[-1] and (id(row) in head or not any(row.find("td"))):
            for name, cell in zip(names, cells, strict=False):
                name.append(_one_line(_bare(cell)).rstrip(":"))
            # A name that spans columns or rows has finer ones under or beside it.
            naming = any(cell.columns > 1 or cell.rows > 1 for cell in row.find("td", "th"))
        elif values := _named(cells, [_once(name, " ") for name in names]):
            lines.append(f"- {values}")
            naming = False
    return "\n".join(lines) if rows else _inside(table)


def _grid(rows: list[Element]) -> list[list[Element]]:
    """A cell stands in every place that it spans."""
    grid: list[dict[int, Element]] = [{} for _ in rows]
    for top, row in enumerate(rows):
        left = 0
        for cell in row.find("td", "th"):
            while left in grid[top]:
                left += 1
            for places in grid[top : top + cell.rows]:
                places.update(dict.fromkeys(range(left, left + cell.columns), cell))
    return [[places.get(at) or Element("td") for at in range(max(places, default=-1) + 1)] for places in grid]


def _named(cells: list[Element], names: list[str]) -> str:
    values = []
    for _, run in groupby(range(len(cells)), key=lambda at: id(cells[at])):
        columns = list(run)
        name = _once((names[at] for at in columns), " / ")
        if value := _one_line(_inside(cells[columns[0]])):
            values.append(f"{name}: {value}" if name else value)
    return "; ".join(values)


def _once(names: Iterable[str], between: str) -> str:
    return between.join(dict.fromkeys(filter(None, names)))
