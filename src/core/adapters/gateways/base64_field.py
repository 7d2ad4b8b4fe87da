"""Takes a file out of the JSON that Evolution wraps it in, as the JSON arrives."""

import binascii
import re
from collections.abc import Callable

from core.domain.messages import Remedy
from core.ports import SendFailed

_OPENING = re.compile(rb'"base64"\s{0,8}:\s{0,8}"')
_LONGEST_OPENING = 32


class Base64Field:
    """Call it with each chunk. It returns the chunk less the field's value, which goes to `write` decoded."""

    def __init__(self, write: Callable[[bytes], object] = len) -> None:
        self._write = write
        self._inside = False
        self._carried = b""  # The end of what came before: half an opening, or under four letters.

    def __call__(self, chunk: bytes) -> bytes:
        kept = b""
        while chunk:
            if self._inside:
                value, quote, chunk = chunk.partition(b'"')
                self._decode(value, ends=bool(quote))
                kept += quote
            else:
                seen = self._carried + chunk
                opening = _OPENING.search(seen)
                end = opening.end() - len(self._carried) if opening else len(chunk)
                kept, chunk = kept + chunk[:end], chunk[end:]
                self._inside, self._carried = bool(opening), b"" if opening else seen[-_LONGEST_OPENING:]
        return kept

    def _decode(self, value: bytes, *, ends: bool) -> None:
        letters = self._carried + value.replace(b"\\", b"")  # Some encoders escape a slash.
        whole = len(letters) if ends else len(letters) - len(letters) % 4
        try:
            self._write(binascii.a2b_base64(letters[:whole]))
        except binascii.Error:
            raise SendFailed(Remedy.UNKNOWN, "Evolution: o arquivo veio corrompido.") from None
        self._inside, self._carried = not ends, letters[whole:]
