"""Reads the labelled corpus in corpus/."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import yaml

from core.language import reader
from core.language.acts import Act, Setting
from core.language.tokens import Token, tokens

ROOT = Path(__file__).parents[1]
CORPUS = ROOT / "corpus"
_PIECE = re.compile(r"\[(\w+)\] ?|([{}<>«»])|([^\[{}<>«»]+)")
_OPENS = {"{": reader.VALUE, "<": reader.NAME, "«": reader.COMPANY}
_SHAPE_THE_WEIGHTS = (
    "corpus/*/*",
    "scripts/weights.py",
    "src/core/language/data/*.txt",
    *(
        f"src/core/language/{name}.py"
        for name in ("features", "headings", "likeness", "search", "terms", "tokens")
    ),
)


@dataclass(frozen=True)
class Labelled:
    batch: str  # Each has its own writer, so a score is taken on batches that the fit never saw.
    setting: Setting
    question: str
    text: str
    said: list[Token]
    clauses: list[tuple[range, Act]]
    roles: list[str]


@dataclass(frozen=True)
class Shop:
    subjects: dict[str, list[str]]
    knowledge: str
    messages: list[tuple[list[str], str]]  # The labels that are right for each.


def messages() -> Iterator[Labelled]:
    for file in sorted(CORPUS.glob("acts/*.txt")):
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
            try:
                yield labelled(file.stem[:2], line)
            except ValueError as error:
                raise ValueError(f"{file}: line {number}: {error}") from None


def labelled(batch: str, line: str) -> Labelled:
    setting, question, marked = (part.strip() for part in line.split("|", 2))
    text, roles, starts, role = "", list[str](), list[tuple[int, Act]](), reader.NOTHING
    for label, bracket, words in _PIECE.findall(marked):
        if label:
            starts.append((len(text), Act(label)))
        elif bracket:
            role = _OPENS.get(bracket, reader.NOTHING)
        text, roles = text + words, roles + [role] * len(words)
    said = tokens(text)
    edges = [sum(token.start < start for token in said) for start, _ in starts]
    spans = [range(start, stop) for start, stop in zip(edges, [*edges[1:], len(said)], strict=True)]
    if not spans or not all(spans) or edges[0]:
        raise ValueError("every word needs a label, and every label a word")
    clauses = [(span, act) for span, (_, act) in zip(spans, starts, strict=True)]
    return Labelled(batch, Setting(setting), question, text, said, clauses, [roles[t.start] for t in said])


def shops() -> Iterator[Shop]:
    for file in sorted(CORPUS.glob("businesses/*.yaml")):
        shop = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
        pairs = (line.split(" <= ", 1) for line in shop["messages"].splitlines() if line)
        yield Shop(shop["subjects"], shop["knowledge"], [(right.split(" / "), text) for right, text in pairs])


def digest() -> str:
    files = sorted(file for pattern in _SHAPE_THE_WEIGHTS for file in ROOT.glob(pattern))
    files = [file for file in files if not file.name.startswith("product_")]  # The fit reads none of these.
    return sha256("".join(file.read_text(encoding="utf-8") for file in files).encode()).hexdigest()
