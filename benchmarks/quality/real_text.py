"""Text that people really wrote. It is third-party data, so it is read from wherever the user keeps it."""

import csv
from collections.abc import Container
from io import StringIO
from pathlib import Path

from core.domain.errors import InvalidInput
from core.files.text import read_text

_MAX_FILE = 256 * 1024 * 1024


def reviews(data: Path, part: str, stars: Container[str]) -> list[str]:
    """Rows alternate between "dev", which the patterns were tuned on, and "test"."""
    path = data / "pt-br" / "b2w-reviews.csv"
    reader = csv.DictReader(StringIO(read_text(path, _MAX_FILE)), restval="")
    try:
        rows = list(reader)[1 if part == "test" else 0 :: 2]
    except csv.Error as error:
        raise InvalidInput(f"{path}: line {reader.line_num}: {error}") from None
    if not {"text", "stars"} <= set(reader.fieldnames or ()):
        raise InvalidInput(f"{path}: needs the comma-separated columns 'text' and 'stars'")
    if texts := [row["text"] for row in rows if row["stars"] in stars]:
        return texts
    raise InvalidInput(f"{path}: too few reviews; it needs some with 1 star and some with 4 or 5")


def questions(data: Path) -> list[str]:
    path = data / "pt-br" / "faquad-questions.txt"
    if lines := [line for line in read_text(path, _MAX_FILE).splitlines() if line.strip()]:
        return lines
    raise InvalidInput(f"{path}: holds no question")
