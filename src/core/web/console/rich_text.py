"""A message as WhatsApp shows it. Everything is escaped first, so only these few tags can appear."""

import re

from markupsafe import Markup, escape

_LINK = re.compile(r"(https?://[^\s<>\"']{0,2000}[^\s<>\"'.,;:!?)*_~])")
_ANCHOR = Markup('<a href="{0}" target="_blank" rel="noopener noreferrer nofollow">{0}</a>')
_EMPHASIS = re.compile(r"(?<![\w*~])([*_~])(?=[^\s*_~])([^*_~\n]{1,600})(?<=\S)\1(?![\w*~])")
_TAGS = {"*": "b", "_": "i", "~": "s"}


def rich(text: str) -> Markup:
    parts = _LINK.split(text)
    return Markup().join(_ANCHOR.format(p) if at % 2 else _emphasised(p) for at, p in enumerate(parts))


def _emphasised(text: str) -> Markup:
    return Markup(_EMPHASIS.sub(lambda m: f"<{_TAGS[m[1]]}>{m[2]}</{_TAGS[m[1]]}>", str(escape(text))))
