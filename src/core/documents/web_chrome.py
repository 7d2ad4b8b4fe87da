"""Takes out of a web page what its visitors do not see, and the menus and footers around its content."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import tinycss2
from bs4 import BeautifulSoup, Tag
from soupsieve import SelectorSyntaxError

from core.documents.blocks import PRICE
from core.documents.findings import Note, Notes
from core.domain.text import shorten
from core.knowledge import tags

_NEVER_TEXT = "head, script, style, noscript, template, svg, iframe, select, textarea, dialog, nav"
_PROPERTIES = ("display", "visibility", "text-decoration", "text-decoration-line", "font-weight")
# A saved page rarely brings its stylesheets, so the classes that frameworks and shops use are known.
_HIDING_CLASS = re.compile(r"hidden|hide|oculto|d-none|sr-only|visually-hidden|screen-reader-text")
_SHOWN_ON_WIDER = re.compile(r"d-(?:sm|md|lg|xl)-(?!none)|(?:sm|md|lg|xl):(?:block|flex|grid|inline|table)")
_OLD_PRICE = re.compile(
    r"(?:old|compare)[-_]?(?:at[-_])?price|price[-_]+old|preco[-_]?(?:antigo|de\b)|riscado"
)
_ROLES = ("navigation", "banner", "contentinfo", "search", "dialog")
_FOOTER = re.compile(r"(?:site[-_]|page[-_]|main[-_])?(?:footer|rodape)|breadcrumbs?")
_COOKIES = re.compile(r"cookies?[-_](?:banner|bar|notice|consent|aviso)|aviso[-_]cookies?")
_OF_LINKS = 0.8


def tag_of(element: Tag) -> tags.Tag:
    return tags.Tag(element.name, False, True, {name: str(value) for name, value in element.attrs.items()})


def strip_to_content(soup: BeautifulSoup, notes: Notes) -> None:
    _apply_styles(soup)
    # What a click opens, such as an answer in a list of questions, is there to be read.
    opened = {str(opener["aria-controls"]) for opener in soup.select("[aria-controls]")}
    for element in soup.select(_NEVER_TEXT):
        element.extract()
    for text in _remove(soup, lambda e: tag_of(e).hides and e.get("id") not in opened):
        if text:
            notes.add(Note.HIDDEN)
    for text in _remove(soup, _is_margin):
        notes.add(Note.MARGINS, shorten(text, 80))
    _remove(soup, _is_menu)
    if soup.img:
        notes.add(Note.PICTURES)


def _remove(soup: BeautifulSoup, unwanted: Callable[[Tag], bool]) -> list[str]:
    texts = []
    for element in soup.select("body *"):
        if not element.decomposed and unwanted(element):
            texts.append(element.get_text(" ", strip=True))
            if element.name in ("td", "th"):
                element.clear(decompose=True)  # Its neighbours must stay under their columns' names.
            else:
                element.decompose()
    return texts


def _declared(source: Any) -> dict[str, str]:
    found = (item for item in tinycss2.parse_blocks_contents(source) if item.type == "declaration")
    return {
        item.lower_name: tinycss2.serialize(item.value) for item in found if item.lower_name in _PROPERTIES
    }


def _apply_styles(soup: BeautifulSoup) -> None:
    """Writes the page's own stylesheets into each element's style. Of two rules, the later wins."""
    styles: dict[int, dict[str, str]] = {}
    for sheet in soup.select("style:not([media=print])"):
        for rule in tinycss2.parse_stylesheet(sheet.get_text()):
            if rule.type == "qualified-rule" and (declared := _declared(rule.content)):
                # Such as ::before, which selects no element.
                with suppress(SelectorSyntaxError, NotImplementedError):
                    for element in soup.select(tinycss2.serialize(rule.prelude)):
                        styles.setdefault(id(element), {}).update(declared)
    for element in soup.select("body *"):
        classes, own = str(element.get("class", "")).lower(), str(element.get("style", ""))
        style = styles.get(id(element), {}) | (_declared(own) if own else {})
        if any(map(_HIDING_CLASS.fullmatch, classes.split())) and not _SHOWN_ON_WIDER.search(classes):
            style["display"] = "none"
        if _OLD_PRICE.search(classes):
            style["text-decoration"] = "line-through"
        element["style"] = ";".join(
            [*(["font-size"] if "font-size" in own else []), *map(":".join, style.items())]
        )


def _is_margin(element: Tag) -> bool:
    names = f"{element.get('id', '')} {element.get('class', '')}".lower().split()
    if element.get("role") in _ROLES or any(map(_COOKIES.fullmatch, names)):
        return True
    if element.name not in ("header", "footer") and not any(map(_FOOTER.fullmatch, names)):
        return False
    # A card has a header and a footer too, with its name and its price.
    is_title = element.name == "header" and element.find(["h1", "h2", "h3"])
    in_card = element.find_parent(["article", "section", "main", "li"])
    return not (is_title or in_card or PRICE.search(element.get_text(" ")))


def _is_menu(element: Tag) -> bool:
    """By its links and not by its name, since a restaurant's "menu" is its content."""
    if element.name == "button":
        return not (element.has_attr("aria-controls") or element.get_text().strip().endswith("?"))
    if element.name not in ("ul", "ol", "div", "aside", "p", "td") or len(links := element.find_all("a")) < 3:
        return False
    text = element.get_text(strip=True)
    linked = sum(len(link.get_text(strip=True)) for link in links)
    return linked >= _OF_LINKS * len(re.sub(r"[|·•›>/]", "", text)) and not PRICE.search(text)
