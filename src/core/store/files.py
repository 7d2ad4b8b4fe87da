"""The files in conversations, stored and read a part at a time."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from tempfile import TemporaryFile

import sqlalchemy as sa

from core.domain.errors import NotFound
from core.domain.messages import MediaFile
from core.store import tables
from core.store.database import Database, Tx

# Stored files are cut at this size, so it cannot change. As a multiple of 3, the parts' base64 can be joined.
PART = 3 * 2**17

_file, _part = tables.media.c, tables.media_parts.c
_SIZE = sa.select(sa.func.sum(sa.func.length(_part.content))).where(_part.message_id == _file.message_id)
_FIND = sa.select(tables.media, sa.func.coalesce(_SIZE.scalar_subquery(), 0)).where(
    _file.message_id == sa.bindparam("message")
)
_READ = sa.select(_part.content).where(
    _part.message_id == sa.bindparam("message"), _part.number == sa.bindparam("part")
)


@dataclass(frozen=True, slots=True)
class StoredFile:
    message_id: int
    mime: str
    filename: str | None
    size: int


def find(tx: Tx, message_id: int) -> StoredFile | None:
    row = tx.execute(_FIND, message=message_id).first()
    return None if row is None else StoredFile(*row)


def save(tx: Tx, message_id: int, file: MediaFile) -> StoredFile:
    """A message keeps the first file that it is given."""
    if stored := find(tx, message_id):
        return stored
    tx.execute(tables.media.insert(), message_id=message_id, mime=file.mime, filename=file.filename)
    body = file.rewound()
    for number, content in enumerate(iter(lambda: body.read(PART), b"")):
        tx.execute(tables.media_parts.insert(), message_id=message_id, number=number, content=content)
    return StoredFile(message_id, file.mime, file.filename, file.size)


def copy_out(tx: Tx, message_id: int) -> MediaFile | None:
    """Into a temporary file, which the caller closes."""
    stored = find(tx, message_id)
    if stored is None:
        return None
    body = TemporaryFile()  # noqa: SIM115
    for start in range(0, stored.size, PART):
        body.write(_read(tx, message_id, start // PART))
    return MediaFile(body, stored.mime, stored.filename)


async def stream(database: Database, file: StoredFile, wanted: range | None = None) -> AsyncIterator[bytes]:
    """No transaction stays open while a slow reader takes its time."""
    wanted = range(file.size) if wanted is None else wanted
    for start in range(wanted.start - wanted.start % PART, wanted.stop, PART):
        content = await database.read(_read, file.message_id, start // PART)
        yield content[max(wanted.start - start, 0) : wanted.stop - start]


def _read(tx: Tx, message_id: int, number: int) -> bytes:
    content: bytes | None = tx.execute(_READ, message=message_id, part=number).scalar()
    if content is None:
        raise NotFound("the file was erased while it was being read")
    return content
