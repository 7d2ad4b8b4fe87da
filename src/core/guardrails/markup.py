"""From a model's Markdown to what WhatsApp shows, in messages that fit."""

import html
import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

from core.guardrails.addresses import ADDRESS

_FENCE_LANGUAGE = re.compile(r"^```[a-z]{1,12}\n(?=[^`]*```)", re.M)
_LINK = re.compile(
    r"!?\[([^\[\]\n]{0,300})\]\(((?:https?://|www\.|mailto:|tel:)(?:[^\s()]|\([^\s()]{0,80}\)){1,2000})"
    r"(?: \"[^\"\n]{0,200}\")?\)"
)
_AUTOLINK = re.compile(r"<(https?://[^\s<>]{1,2000}|[^\s<>@]{1,64}@[^\s<>@]{1,255})>")
# Lone surrogates stand in for what must stay whole, since stored text never has any.
_HELD = "\ud800"
_VERBATIM = re.compile(rf"```[^`]*```|`[^`\n]+`|{ADDRESS.pattern}|{_HELD}")
_HEADING = re.compile(r" {0,3}(?:#{1,6} +)+(\S.*)")
_RULE = re.compile(r" {0,3}([-*_])(?: ?\1){2,} *")
_BULLET = re.compile(r"^( *)[*+] +")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:| ]+")
_EMPHASIS = tuple(
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<!\*)\*\*\*(?=[^\s*])([^*\n]{1,600})(?<=\S)\*\*\*(?!\*)", r"*_\1_*"),
        (r"(?<!\*)\*\*([^*\n]{1,300} )\*([^*\n]{1,300})\*([^*\n]{0,300})\*\*(?!\*)", r"*\1_\2_\3*"),
        (r"(?<!\*)\*\*(?=[^\s*])([^*\n]{1,600})(?<=\S)\*\*(?!\*)", r"*\1*"),
        (r"(?<!\w)__(?=[^\s_])([^_*\n]{1,600})(?<=\S)__(?!\w)", r"*\1*"),
        (r"(?<!~)~~(?=[^\s~])([^~\n]{1,600})(?<=\S)~~(?!~)", r"~\1~"),
    )
)
_HTML = tuple(
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (
            r"""<a\s[^<>]{0,200}?href=["']([^"'<>\s]{1,2000})["'][^<>]{0,200}>([^<>]{0,300})</a>""",
            r"[\2](\1)",
        ),
        (r"<(b|strong)>( ?)([^<>\n]{1,600}?)( ?)</\1>", r"\2**\3**\4"),
        (r"<(i|em)>( ?)([^<>\n]{1,600}?)( ?)</\1>", r"\2_\3_\4"),
        (r"<(s|del|strike)>( ?)([^<>\n]{1,600}?)( ?)</\1>", r"\2~~\3~~\4"),
        (r"\n?<li>", "\n- "),
        (r"(?:</?br ?/?>|</(?:p|div|ul|ol|tr|h\d)>)\n?", "\n"),
        (r"</t[dh]>", " "),
        (r"</?(?:a|b|strong|i|em|u|s|p|div|span|ul|ol|li|h\d|table|t[rdh]|code)(?: \w+=[^<>]{1,200})?>", ""),
    )
)
# With its semicolon only, since "&copy=2" in an address is no entity.
_ENTITY = re.compile(r"&#?\w{1,10};")
_BREAKS = tuple(map(re.compile, (r"\n\s*\n", r"\n", r"(?<=[.!?…])\s", r"\s")))


def html_as_markdown(text: str) -> str:
    """Some models write HTML, which WhatsApp shows as typed."""
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\xa0", " "), text)
    for pattern, replacement in _HTML:
        text = pattern.sub(replacement, text)
    return text


def to_whatsapp(markdown: str) -> str:
    """WhatsApp markup passes through unchanged, so converting twice does no harm."""
    text = markdown.replace("\r\n", "\n")
    # Nested markup comes off one layer a pass.
    for _ in range(5):
        converted = _convert(text)
        if converted == text:
            break
        text = converted
    return text


def _convert(text: str) -> str:
    text = _AUTOLINK.sub(r"\1", _LINK.sub(_spelled_link, _FENCE_LANGUAGE.sub("```\n", text)))
    held = iter([match[0] for match in _VERBATIM.finditer(text)])
    text = "\n".join(_lines(_VERBATIM.sub(_HELD, text).split("\n")))
    for pattern, replacement in _EMPHASIS:
        text = pattern.sub(replacement, text)
    return re.sub(_HELD, lambda _: next(held), re.sub(r"\n{3,}", "\n\n", text)).strip()


def _spelled_link(link: re.Match[str]) -> str:
    label, target = link[1].strip(), link[2].removeprefix("mailto:").removeprefix("tel:")
    spells_target = not label or ("." in label and label in target) or label == target
    return target if spells_target else f"{label}: {target}"


def _lines(lines: list[str]) -> list[str]:
    converted: list[str] = []
    in_table = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        header = "|" in line and bool(_TABLE_RULE.fullmatch(following))
        in_table = header or (in_table and "|" in line)
        if in_table:
            if not _TABLE_RULE.fullmatch(line):
                row = " – ".join(cell.strip() for cell in line.split("|") if cell.strip())
                converted.append(_bold(row) if header else f"- {row}")
        elif heading := _HEADING.fullmatch(line):
            converted.append(_bold(heading[1].rstrip("# ")))
        elif _RULE.fullmatch(line):
            converted.append("")
        else:
            converted.append(_BULLET.sub(r"\1- ", line))
    return converted


def _bold(text: str) -> str:
    inner = text.replace("*", "").strip()
    return f"*{inner}*" if inner else ""


def split_message(text: str, limit: int) -> list[str]:
    """Parts of at most `limit` UTF-16 units. Only the white space at each cut is dropped."""
    units = [0, *accumulate(2 if ord(character) > 0xFFFF else 1 for character in text)]
    if units[-1] <= limit:
        return [text] if text.strip() else []
    # Spaces inside a Pix code are no place to cut.
    masked = ADDRESS.sub(lambda address: "\0" * len(address[0]), text)
    starts = [address.start() for address in ADDRESS.finditer(text)]
    parts: list[str] = []
    start = 0
    while start < len(text):
        if text[start].isspace():
            start += 1
            continue
        end = max(start + 1, bisect_right(units, units[start] + limit) - 1)
        if end < len(text):
            end = _cut(masked, start, end, starts)
        parts.append(text[start:end].rstrip())
        start = end
    return parts


def _cut(masked: str, start: int, end: int, addresses: list[int]) -> int:
    window = masked[start : end + 1]
    cuts = [max((found.start() for found in kind.finditer(window)), default=0) for kind in _BREAKS]
    # Each message is charged, so a break that would leave this one mostly empty is the last resort.
    if cut := next((cut for cut in cuts if cut > len(window) // 3), max(cuts)):
        return start + cut
    if masked[end] == "\0" and (index := bisect_left(addresses, end + 1)) and addresses[index - 1] > start:
        return addresses[index - 1]
    return end
