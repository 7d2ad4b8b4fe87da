"""Puts a pin, or one of the instance's own files, in the outbox."""

import mimetypes
from pathlib import Path
from typing import Any

from core.application.business.current import Business
from core.application.messaging import outbox
from core.domain.attachments import FILES_FOLDER, Attachment
from core.domain.errors import InvalidInput
from core.domain.messages import MAX_MEDIA_BYTES, Author, Kind, MediaFile
from core.domain.records import Contact
from core.store import journal
from core.store.database import Tx

_UNREADABLE = "O arquivo {file} não pôde ser lido, e o cliente não o recebeu."


def open_own_file(folder: Path, name: str) -> MediaFile:
    """Raises InvalidInput. A link that leads out of `files/` is refused, since `.env` is not far."""
    path = folder / name
    try:
        if not path.resolve().is_relative_to((folder / FILES_FOLDER).resolve()):
            raise InvalidInput(f"{path}: leads out of {FILES_FOLDER}/; copy the file there")
        if not path.is_file():
            raise InvalidInput(f"{path}: a topic sends it, but there is no such file")
        if not 0 < path.stat().st_size <= MAX_MEDIA_BYTES:
            raise InvalidInput(f"{path}: is empty, or over the limit of {MAX_MEDIA_BYTES // 2**20} MB")
        return MediaFile(
            path.open("rb"), mimetypes.guess_type(name)[0] or "application/octet-stream", path.name
        )
    except OSError as error:
        raise InvalidInput(f"{path}: {error.strerror}") from None


def send(
    tx: Tx, business: Business, contact: Contact, session_id: int, attachment: Attachment, **options: Any
) -> None:
    """The file is stored with its message, so the history shows what the customer really got."""
    whose = (tx, business, contact, session_id, Author.BOT)
    if place := attachment.location:
        options["details"] = {**options.get("details", {}), "place": place.model_dump()}
        outbox.send(*whose, place.written, kind=Kind.LOCATION, **options)
        return
    try:
        file = open_own_file(business.folder, attachment.file or "")
    except InvalidInput:
        problem = _UNREADABLE.format(file=attachment.file)
        outbox.log(tx, contact, session_id, problem)
        journal.alert(tx, business.id, "files", problem)
        return
    with file.body:
        outbox.send(*whose, "", file=file, **options)
