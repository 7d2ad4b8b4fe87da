"""Keeps the files that customers send, and turns voice notes into text."""

import asyncio
from dataclasses import replace

import structlog

from core.application.messaging import receipts
from core.application.services import Services
from core.domain.messages import MAX_MEDIA_BYTES, Kind, MediaFile, MediaRef
from core.domain.records import Contact, Message
from core.domain.text import MAX_TEXT, storable
from core.guardrails.secrets import mask_secrets
from core.ports import MediaUnavailable, ModelUnavailable
from core.store import files, journal
from core.store.database import Tx
from core.store.rows import messages

log = structlog.get_logger(__name__)

_GONE = "O arquivo não está disponível."


async def with_media(services: Services, contact: Contact, waiting: list[Message]) -> list[Message]:
    """The same messages, with their files stored and any transcript as their text."""
    if not any(message.detail("media") for message in waiting):
        return waiting
    return list(await asyncio.gather(*(_prepare(services, contact, message) for message in waiting)))


async def open_file(services: Services, message: Message) -> files.StoredFile:
    """Fetched from the gateway first, if it is not stored yet. Raises MediaUnavailable."""
    if stored := await services.database.read(files.find, message.id):
        return stored
    reference = message.detail("media") or {}
    gateway = services.catalog[message.instance].gateway(message.channel)
    if gateway is None or "locator" not in reference:
        raise MediaUnavailable(_GONE)
    async with services.downloads[message.instance]:
        file = await gateway.fetch_media(MediaRef(**reference), MAX_MEDIA_BYTES)
        file = replace(file, mime=storable(file.mime), filename=file.filename and storable(file.filename))
        with file.body:
            async with services.storing_a_file:
                return await services.database.write_behind(_save, message, file)


async def _prepare(services: Services, contact: Contact, message: Message) -> Message:
    if not message.detail("media") or message.detail("prepared"):
        return message
    transcript, problem, alert = "", None, None
    try:
        await open_file(services, message)
        # A contact that the bot does not serve is not sent to a hosted model either.
        served = services.catalog[contact.instance].bot_answers(contact)
        if message.kind is Kind.AUDIO and not message.text and served:
            transcript = await _transcript(services, message)
    except MediaUnavailable as error:
        problem = str(error)
    except ModelUnavailable as error:
        log.warning("transcription failed", message=message.id, cause=error.cause)
        alert = error.alert
    return await services.database.write_behind(_finish, message, transcript, problem, alert)


async def _transcript(services: Services, message: Message) -> str:
    audio = await services.database.read(files.copy_out, message.id) if services.transcriber else None
    if audio is None or services.transcriber is None:
        return ""
    with audio.body:
        return mask_secrets(storable(await services.transcriber.transcribe(audio)).strip()[:MAX_TEXT])


def _save(tx: Tx, message: Message, file: MediaFile) -> files.StoredFile:
    if not receipts.locked(tx, message):
        raise MediaUnavailable(_GONE)
    return files.save(tx, message.id, file)


def _finish(tx: Tx, message: Message, transcript: str, problem: str | None, alert: str | None) -> Message:
    if alert:
        journal.alert(tx, message.instance, "transcription", alert)
    # Read again, since the customer may have edited the caption meanwhile.
    _, message = receipts.locked(tx, message) or (None, message)
    extra = {**(message.extra or {}), "prepared": True} | ({"media_problem": problem} if problem else {})
    return messages.update(tx, message, text=transcript or message.text, extra=extra)
