"""The one way from a user's file to its text."""

from pathlib import Path

from charset_normalizer import from_bytes

from core.domain.errors import InvalidInput

MEGABYTE = 2**20

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # Left to guess among all, it reads Conceição as Conceiçăo.


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from None
    if len(content) > limit:
        raise InvalidInput(f"{path}: larger than the limit of {limit / MEGABYTE:g} MB; split it")
    return content


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    return decoded(path, read_bytes(path, limit))


def decoded(source: object, content: bytes) -> str:
    # With no sample to weigh, the first that decodes wins. It would take a table's punctuation for noise.
    fit = from_bytes(
        content, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    if fit is None:
        raise InvalidInput(f"{source}: not UTF-8, UTF-16 or Windows-1252 text; save it again as UTF-8")
    if (at := (text := str(fit)).find("\0")) >= 0:
        line = text.count("\n", 0, at) + 1
        raise InvalidInput(f"{source}: line {line}: holds a NUL character; save it again as plain UTF-8 text")
    return text.lstrip("\ufeff")
