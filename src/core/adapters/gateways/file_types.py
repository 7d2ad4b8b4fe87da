"""Which files WhatsApp takes, and the type and name under which one arrives whole."""

import mimetypes
from dataclasses import replace
from pathlib import PurePosixPath

from core.domain.messages import MediaFile

IMAGE_TYPES = ("image/jpeg", "image/png")
UNTYPED = "application/octet-stream"
_MAX_IMAGE_BYTES = 5 * 2**20
_OFFICE = "application/vnd.openxmlformats-officedocument."
# All that the official API takes, whichever gateway stands in front of it.
_EXTENSIONS = {
    "image/jpeg": ".jpg",
    "image/png": ".png",
    "video/mp4": ".mp4",
    "video/3gpp": ".3gp",
    "audio/aac": ".aac",
    "audio/amr": ".amr",
    "audio/mpeg": ".mp3",
    "audio/mp4": ".m4a",
    "audio/ogg": ".ogg",
    "text/plain": ".txt",
    "application/pdf": ".pdf",
    "application/msword": ".doc",
    "application/vnd.ms-excel": ".xls",
    "application/vnd.ms-powerpoint": ".ppt",
    _OFFICE + "wordprocessingml.document": ".docx",
    _OFFICE + "spreadsheetml.sheet": ".xlsx",
    _OFFICE + "presentationml.presentation": ".pptx",
}
_TYPES = {extension: mime for mime, extension in _EXTENSIONS.items()} | {".jpeg": "image/jpeg"}
_TAKEN = "PDF, Word, Excel, PowerPoint, TXT, JPG, PNG, MP4, 3GP, MP3, M4A, AAC, AMR ou OGG"


def bare_type(mime: str) -> str:
    return mime.partition(";")[0].strip().lower()


def labelled(file: MediaFile) -> MediaFile:
    """Browsers give some types no name, or one of their own. Phones, and Evolution, go by the extension."""
    name, mime = "".join(filter(str.isprintable, file.filename or "")) or "arquivo", bare_type(file.mime)
    suffix = PurePosixPath(name).suffix.lower()
    mime = _TYPES.get(suffix) or mime or UNTYPED
    named = _TYPES.get(suffix) or mimetypes.guess_type(f"a{suffix}")[0] or UNTYPED
    if named == UNTYPED or (mime in IMAGE_TYPES and named != mime):
        extension = _EXTENSIONS.get(mime) or (mime != UNTYPED and mimetypes.guess_extension(mime)) or ""
        name += "" if extension == suffix else extension
    return replace(file, mime=mime, filename=name)


def objection(file: MediaFile) -> str | None:
    """Why the official API would refuse a labelled file."""
    if file.mime not in _EXTENSIONS:
        suffix = PurePosixPath(file.filename or "").suffix[1:9].upper()
        kind = f"arquivos {suffix}" if suffix else "este tipo de arquivo"
        return f"o WhatsApp não aceita {kind}; envie {_TAKEN}"
    if file.mime in IMAGE_TYPES and file.size > _MAX_IMAGE_BYTES:
        return "o WhatsApp só aceita imagens de até 5 MB; reduza a imagem ou envie-a como PDF"
    return None
