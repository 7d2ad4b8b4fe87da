"""What gateways call. A webhook is verified, stored and acknowledged, in that order."""

import time
from dataclasses import replace
from datetime import timedelta
from urllib.parse import quote

import structlog
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from core.application.messaging import inbox
from core.domain.errors import BalcaoError, NotFound
from core.domain.observations import WebhookAnswered
from core.ports import WebhookRequest
from core.store import conversations, files, journal
from core.store.database import Tx
from core.web.context import services_of
from core.web.errors import status_of
from core.web.mounting import own_path

log = structlog.get_logger(__name__)

_TOO_LARGE = "Um webhook de mais de 4 MB foi recusado, e a mensagem se perdeu. Na Evolution, desligue base64."
_FILE_LINK_LASTS = timedelta(days=8)
_INERT = {"X-Content-Type-Options": "nosniff", "Content-Security-Policy": "sandbox; default-src 'none'"}


async def webhook(request: Request) -> Response:
    services = await services_of(request)
    instance, channel = request.path_params["instance"], request.path_params["channel"]
    gateway = services.catalog[instance].gateway(channel)
    if gateway is None:
        raise NotFound(f"{instance} has no channel {channel[:40]!r}")
    # The prefix is left out, since the public URL that a signature covers already has it.
    path, query = own_path(request.scope), request.scope["query_string"].decode("latin-1")
    received = WebhookRequest(b"", request.headers, path, query)
    if request.method != "POST":
        challenge = gateway.handshake(received)
        if challenge is None:
            return JSONResponse({"detail": "wrong verify token"}, 403)
        return PlainTextResponse(challenge, headers=_INERT)
    started, code = time.perf_counter(), 500
    try:
        received = replace(received, body=await request.body())
        started = time.perf_counter()  # A slow upload is not our time.
        if not gateway.verify(received):
            code = 401
            return JSONResponse({"detail": "bad signature"}, code)
        await inbox.receive(services, instance, channel, gateway.parse(received))
        code = 200
        media_type, body = gateway.acknowledgement
        return Response(body, media_type=media_type)
    except HTTPException as too_large:
        code = too_large.status_code
        log.warning("webhook refused", instance=instance, channel=channel, cause=too_large.detail)
        # Only a secret in a header or the address can vouch for a body that was not read.
        if gateway.verify(received):
            await services.database.write(journal.alert, instance, f"channel:{channel}:size", _TOO_LARGE)
        raise
    except ClientDisconnect:
        code = 400
        raise
    except BalcaoError as error:
        code = status_of(error)
        raise
    finally:
        services.database.observe(WebhookAnswered(instance, channel, code, time.perf_counter() - started))


async def outgoing_file(request: Request) -> Response:
    """An operator's file, for a gateway that fetches it. The unguessable address is the credential."""
    database = (await services_of(request)).database
    file = await database.read(_file_by_ref, request.path_params["ref"])
    if file is None:
        raise NotFound("no such file")
    disposition = f"attachment; filename*=UTF-8''{quote(file.filename or 'arquivo', safe='')}"
    headers = _INERT | {"Content-Disposition": disposition, "Content-Length": str(file.size)}
    return StreamingResponse(files.stream(database, file), media_type=file.mime, headers=headers)


def _file_by_ref(tx: Tx, ref: str) -> files.StoredFile | None:
    message = conversations.message_by_ref(tx, ref)
    if message is None or tx.now - message.created_at > _FILE_LINK_LASTS:
        return None
    return files.find(tx, message.id)


# Plain Starlette routes: they need the raw bytes, and they are the hot path.
ROUTES = [
    Route("/webhooks/{instance}/{channel}", webhook, methods=["GET", "POST"]),
    Route("/webhooks/{instance}/{channel}/{event:path}", webhook, methods=["POST"]),
    Route("/files/{ref}", outgoing_file),
]
