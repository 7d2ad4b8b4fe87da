"""The words that a reader sees on a page, and which of them are struck out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pdfminer.layout import LTChar, LTContainer, LTRect
from pdfplumber.utils.text import extract_words

from core.documents.findings import Note, Notes

_BOLD = re.compile(r"bold|black|heavy|demi", re.IGNORECASE)
_SLANTED = re.compile(r"italic|oblique", re.IGNORECASE)
_PIXELS = 1_500  # On a page's longer side.
_CONTRAST = 12  # Of 255.
_THIN = 2.5  # Points.


@dataclass(frozen=True, slots=True)
class Box:
    x0: float
    top: float
    x1: float
    bottom: float

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: "Box") -> bool:
        return self.x0 <= (other.x0 + other.x1) / 2 < self.x1 and self.top <= other.middle < self.bottom


@dataclass(frozen=True, slots=True)
class Word:
    box: Box
    text: str
    size: float
    bold: bool
    slanted: bool
    struck: bool
    is_artifact: bool  # The file marks it as no part of the content.


def box_of(shape: dict[str, Any]) -> Box:
    return Box(shape["x0"], shape["top"], shape["x1"], shape["bottom"])


def kind_of(annotation: dict[str, Any]) -> str:
    return str(getattr(annotation["data"].get("Subtype"), "name", ""))


def words_on(page: Any, notes: Notes) -> list[Word]:
    covered = set(_painted_over(page.layout))
    shown = [char for n, char in enumerate(page.chars) if n not in covered and _is_level(char)]
    # A shadow, or bold made by drawing twice.
    chars = {(char["text"], round(char["x0"]), round(char["top"])): char for char in shown}.values()
    strokes = list(_strokes(page))
    marked = [
        char | {"struck": _is_struck(char, strokes), "artifact": char.get("tag") == "Artifact"}
        for char in chars
    ]
    looks = ["size", "fontname", "struck", "artifact"]
    found = extract_words(marked, x_tolerance_ratio=0.15, use_text_flow=True, extra_attrs=looks)
    seen = _seen(page, found) if found else []
    if len(seen) < len(found) or covered:
        notes.add(Note.HIDDEN)
    return [_word(word) for word in seen]


def _is_level(char: dict[str, Any]) -> bool:
    """A watermark or a stamp runs aslant."""
    return bool(char["upright"] and abs(char["matrix"][1]) < 0.2 * char["matrix"][0])


def _word(word: dict[str, Any]) -> Word:
    bold, slanted = (bool(style.search(word["fontname"])) for style in (_BOLD, _SLANTED))
    size = round(word["size"] * 2) / 2
    return Word(box_of(word), word["text"], size, bold, slanted, word["struck"], word["artifact"])


def _seen(page: Any, words: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """By a picture of the page, which settles white on white, hidden layers and text off its edge."""
    scale = _PIXELS / max(page.width, page.height)
    picture = page.to_image(resolution=72 * scale, antialias=True).original.convert("L")
    left, top = page.cropbox[:2]

    def shows(word: dict[str, Any]) -> bool:
        box = (word["x0"] - left, word["top"] - top, word["x1"] - left, word["bottom"] - top)
        extremes = picture.crop([round(edge * scale) for edge in box]).getextrema()
        return bool(extremes) and extremes[1] - extremes[0] > _CONTRAST

    return [word for word in words if shows(word)]


def _painted_over(layout: Any) -> Iterator[int]:
    """The numbers of the letters under a white or black patch, as when a new price is stuck over the old."""
    shapes = list(_in_painting_order(layout))
    number = sum(isinstance(shape, LTChar) for shape in shapes)
    patches: list[Any] = []
    for shape in reversed(shapes):
        if isinstance(shape, LTRect) and shape.fill and shape.height > _THIN and _is_patch(shape):
            patches.append(shape)
        elif isinstance(shape, LTChar):
            number -= 1
            x, y = (shape.x0 + shape.x1) / 2, (shape.y0 + shape.y1) / 2
            if any(patch.x0 < x < patch.x1 and patch.y0 < y < patch.y1 for patch in patches):
                yield number


def _is_patch(shape: Any) -> bool:
    """Another colour may be a see-through highlight, and a large shape a veil over a photograph."""
    colour = shape.non_stroking_color
    parts = set(colour) if isinstance(colour, tuple | list) else {colour}
    return shape.height < 100 and parts in ({0}, {1})


def _in_painting_order(container: Any) -> Iterator[Any]:
    for shape in container:
        yield from _in_painting_order(shape) if isinstance(shape, LTContainer) else [shape]


def _strokes(page: Any) -> Iterator[Box]:
    for shape in (*page.lines, *page.rects, *page.curves):
        if shape["height"] < _THIN < shape["width"]:
            yield box_of(shape)
    for annotation in page.annots:
        if kind_of(annotation) == "StrikeOut":
            box = box_of(annotation)
            lines = max(len(annotation["data"].get("QuadPoints") or ()) // 8, 1)
            for line in range(lines):
                y = box.top + (line + 0.5) * (box.bottom - box.top) / lines
                yield Box(box.x0, y, box.x1, y)


def _is_struck(char: dict[str, Any], strokes: list[Box]) -> bool:
    x, baseline = (char["x0"] + char["x1"]) / 2, char["bottom"] - (char["matrix"][5] - char["y0"])
    top, bottom = baseline - 0.55 * char["size"], baseline - 0.12 * char["size"]
    return any(stroke.x0 < x < stroke.x1 and top < stroke.middle < bottom for stroke in strokes)
