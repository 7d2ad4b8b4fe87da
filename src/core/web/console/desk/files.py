"""The files in a conversation. They come from strangers, so only known pictures and sounds open in place."""

import re
from collections.abc import Mapping
from dataclasses import replace

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import StreamingResponse

from core.application.messaging.media import open_file
from core.domain.records import Message
from core.ports import MediaUnavailable
from core.store import files, rows
from core.web.console import pages
from core.web.console.access import Signed
from core.web.console.desk.actions import own
from core.web.context import App

router = APIRouter()

_PLAYABLE = re.compile(
    r"image/(jpeg|png|webp|gif)|audio/(ogg|opus|mpeg|mp4|aac|amr|wav|webm)|video/(mp4|3gpp|webm)"
)
_RANGE = re.compile(r"bytes=([0-9]{1,12})-([0-9]{0,12})")


def as_stored(message: Message, mimes: Mapping[int, str]) -> Message:
    """A file that was fetched later is no longer a problem, and one that no browser shows is a download."""
    if not (media := message.detail("media")):
        return message
    mime = (mimes.get(message.id) or media.get("mime") or "").partition(";")[0].strip().lower()
    problem = None if message.id in mimes else message.detail("media_problem")
    shown = {"media_problem": problem, "download": bool(mime) and not _PLAYABLE.fullmatch(mime)}
    return replace(message, extra={**(message.extra or {}), **shown})


@router.get("/mensagens/{message_id}/arquivo")
async def file_of(request: Request, services: App, operator: Signed, message_id: int) -> Response:
    message = await own(services, operator, rows.messages, message_id)
    try:
        file = await open_file(services, message)
    except MediaUnavailable as error:
        raise HTTPException(410, str(error)) from None
    mime = file.mime.partition(";")[0].strip().lower()
    if not _PLAYABLE.fullmatch(mime):
        name = file.filename or f"arquivo-{message.id}"
        return pages.download(name, files.stream(services.database, file), "application/octet-stream")
    status, wanted, headers = 200, range(file.size), {"Accept-Ranges": "bytes"}
    # Safari plays nothing without ranges, and no browser can seek.
    asked = _RANGE.fullmatch(request.headers.get("range", ""))
    if asked and (part := wanted[int(asked[1]) : int(asked[2] or file.size) + 1]):
        status, wanted = 206, part
        headers["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{file.size}"
    headers["Content-Length"] = str(len(wanted))
    return StreamingResponse(files.stream(services.database, file, wanted), status, headers, mime)
