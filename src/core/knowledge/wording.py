"""A tree of elements as text that a customer can read in a chat."""

import re
from itertools import zip_longest

from core.knowledge.markdown import Element

HEADING = "\0"  # On both sides of a heading's level and words. Parsed text holds none.

_MARKS = {"strong": "**", "b": "**", "em": "_", "i": "_", "s": "~~", "del": "~~", "strike": "~~"}
_BLOCKS = ("p", "div", "section", "details", "summary", "figure", "pre", "ul", "ol", "li", "tr")
_INNER_ITEM = re.compile(r"\n(?= *(?:-|\d+[.)]) )")
_REACHABLE = re.compile(r"https?://|www\.|mailto:|tel:", re.IGNORECASE)


def worded(node: Element | str) -> str:
    if isinstance(node, str):
        return node.replace("\xa0", " ").replace("\u200b", "")
    gap = "\n\n" if node.spaced else "\n"
    match node.tag:
        case "script" | "style":
            return ""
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
    return "".join(text)


def _bare(node: Element | str) -> str:
    return worded(node) if isinstance(node, str) else "".join(map(_bare, node.children))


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
    has_header = len(rows) > 1 and not any(rows[0].find("td"))
    names = [_one_line(_bare(cell)).rstrip(":") for cell in rows.pop(0).find("th")] if has_header else []
    lines = [_one_line(_inside(caption)) for caption in table.find("caption")]
    for row in rows:
        cells = [_one_line(_inside(cell)) for cell in row.find("td", "th")]
        if row.mark:
            lines.append(cells[0])
        elif any(cells):
            pairs = zip_longest(names, cells, fillvalue="")
            lines.append(
                "- " + "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
            )
    return "\n".join(lines) if rows else _inside(table)
