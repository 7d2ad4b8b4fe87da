"""Keeps CPF, CNPJ and card numbers from a hosted model, and gives them back afterwards."""

import re

from core.guardrails.documents import canonical, find_documents
from core.guardrails.redactor import Redactor

__all__ = ["Redactor", "has_token", "mask_documents", "restore_documents"]

# Models sometimes drop the brackets, or escape the underscore as Markdown.
_TOKEN = re.compile(r"\[((?:CPF|CNPJ|CARTAO))\\?_(\d{1,6})\]|\b(CPF|CNPJ|CARTAO)\\?_(\d{1,6})\b", re.I)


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


def has_token(text: str) -> bool:
    return any(token[1] for token in _TOKEN.finditer(text))


def restore_documents(text: str, tokens: dict[str, str]) -> str:
    def original(token: re.Match[str]) -> str:
        return tokens.get(f"[{(token[1] or token[3]).upper()}_{token[2] or token[4]}]", token[0])

    return _TOKEN.sub(original, text)
