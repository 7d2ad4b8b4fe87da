"""Keeps documents and a customer's private fields from a hosted model, and gives them back afterwards."""

import re
from collections.abc import Iterable, Mapping

from core.guardrails.documents import canonical, find_documents
from core.guardrails.redactor import Redactor

__all__ = [
    "Redactor",
    "has_token",
    "mask_documents",
    "mask_withheld",
    "restore_documents",
    "withheld",
    "withhold",
]

# Models sometimes drop the brackets, or escape the underscore as Markdown.
_KINDS = "CPF|CNPJ|CARTAO|CADASTRO"
_TOKEN = re.compile(rf"\[({_KINDS})\\?_(\d{{1,6}})\]|\b({_KINDS})\\?_(\d{{1,6}})\b", re.I)
_ON_FILE = "[CADASTRO_"
_SHORTEST_CUT = 3
_QUOTED = re.compile(r"^\[.*\]$", re.MULTILINE)  # A message of ours that theirs replies to.
_UNMISTAKABLE = re.compile(r"(?=.*\d).{4}|.{12}")


def mask_documents(text: str, tokens: dict[str, str]) -> str:
    """Adds to `tokens`, which maps each token to the number as it was first written."""
    known = {canonical(original): token for token, original in tokens.items()}
    counts = {
        kind: sum(token.startswith(f"[{kind}_") for token in tokens) for kind in ("CPF", "CNPJ", "CARTAO")
    }
    pieces: list[str] = []
    position = 0
    for kind, match in find_documents(text, known):
        number = canonical(match[0])
        if number not in known:
            counts[kind] += 1
            known[number] = f"[{kind}_{counts[kind]}]"
            tokens[known[number]] = match[0]
        pieces += [text[position : match.start()], known[number]]
        position = match.end()
    return "".join([*pieces, text[position:]])


def withhold(values: Iterable[str], tokens: dict[str, str]) -> None:
    """Gives each a token. They have no shape by which to be found, so the session must remember them."""
    for value in values:
        if value and value not in (known := withheld(tokens)).values():
            tokens[f"{_ON_FILE}{len(known) + 1}]"] = value


def withheld(tokens: Mapping[str, str]) -> dict[str, str]:
    return {token: value for token, value in tokens.items() if token.startswith(_ON_FILE)}


def mask_withheld(text: str, tokens: Mapping[str, str], *, theirs: bool = False) -> str:
    """In the customer's own words (`theirs`), a "2" or a "casa" is seldom the one on file, and stays."""
    hidden = sorted(withheld(tokens).items(), key=lambda pair: -len(pair[1]))
    if theirs and hidden:
        text = _QUOTED.sub(lambda quoted: _replaced(quoted[0], hidden), text)
        hidden = [(token, value) for token, value in hidden if _UNMISTAKABLE.match(value)]
    return _replaced(text, hidden) if hidden else text


def _replaced(text: str, hidden: list[tuple[str, str]]) -> str:
    values = "|".join(f"({'|'.join(map(re.escape, _spellings(value, text)))})" for _, value in hidden)
    whole = re.compile(rf"(?<![^\W_])(?<!\d[.,](?=\d))(?<![A-Z]_)(?:{values})(?![^\W_]|(?<=\d)[.,]\d)", re.I)
    return whole.sub(lambda found: hidden[(found.lastindex or 1) - 1][0], text)


def _spellings(value: str, text: str) -> list[str]:
    """A recap, a quote or a read-back may have cut it short."""
    cuts = (f"{value[:end]}…" for end in range(len(value), _SHORTEST_CUT - 1, -1))
    return [*(cut for cut in cuts if cut in text), value] if "…" in text else [value]


def has_token(text: str) -> bool:
    return any(token[1] for token in _TOKEN.finditer(text))


def restore_documents(text: str, tokens: dict[str, str]) -> str:
    def original(token: re.Match[str]) -> str:
        return tokens.get(f"[{(token[1] or token[3]).upper()}_{token[2] or token[4]}]", token[0])

    return _TOKEN.sub(original, text)
