"""A file as a test writes and compares it."""

from io import BytesIO
from typing import NamedTuple

from core.domain.messages import MediaFile


class File(NamedTuple):
    content: bytes
    mime: str
    filename: str | None = None

    @classmethod
    def of(cls, file):
        with file.body:
            return cls(file.rewound().read(), file.mime, file.filename)

    def opened(self):
        return MediaFile(BytesIO(self.content), self.mime, self.filename)
