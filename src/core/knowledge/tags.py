"""What one HTML tag says about the text inside it."""

import html
import re
from dataclasses import dataclass

TAG = re.compile(r"""<(/?)([a-zA-Z][a-zA-Z\d]*)((?:[\s/](?:[^<>"']|"[^"]{0,9999}"|'[^']{0,9999}')*)?)>""")
# An element whose end tag may be left out, and the tags that then end it.
ENDED_BY = {"li": ("li",), "td": ("td", "th", "tr"), "th": ("td", "th", "tr"), "tr": ("tr",), "a": ("a",)}

_ATTRIBUTE = re.compile(r"""([^\s=/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?""")
_VOID = ("br", "hr", "img", "col", "input", "meta", "link", "source", "wbr")
_INVISIBLE = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))")
_SMALL = re.compile(r"cents|centavo|decima|font-size|vertical-align")


@dataclass(frozen=True)
class Tag:
    name: str
    closes: bool
    opens: bool
    attributes: dict[str, str]

    @classmethod
    def of(cls, found: re.Match[str]) -> "Tag":
        name, closes = found[2].lower(), bool(found[1])
        pairs = reversed(_ATTRIBUTE.findall(found[3]))
        attributes = {key.lower(): html.unescape("".join(value)) for key, *value in pairs}
        return cls(name, closes, not (closes or name in _VOID or found[3].endswith("/")), attributes)

    @property
    def hides(self) -> bool:
        unseen = "hidden" in self.attributes or bool(_INVISIBLE.search(self._looks))
        return not self.closes and (unseen or self.name in ("script", "style"))

    @property
    def strikes(self) -> bool:
        return self.name in ("s", "del", "strike") or "line-through" in self._looks

    @property
    def shrinks(self) -> bool:
        """As shops set the cents of a price."""
        return self.name in ("sup", "sub", "small") or bool(_SMALL.search(self._looks))

    def span(self, attribute: str, most: int) -> int:
        """How many rows or columns a cell takes. Zero rows means all that are left."""
        digits = re.match(r"\s*(\d{1,6})", self.attributes.get(attribute, ""))
        return min(int(digits[1]) or (most if attribute == "rowspan" else 1), most) if digits else 1

    @property
    def _looks(self) -> str:
        return f"{self.attributes.get('style', '')} {self.attributes.get('class', '')}".lower()
