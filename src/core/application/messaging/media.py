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
from core.store import conversations, journal
from core.store.database import Tx
from core.store.rows import messages

log = structlog.get_logger(__name__)

# Each download is held in memory until it is stored.
_AT_ONCE = 4


async def with_media(services: Services, contact: Contact, waiting: list[Message]) -> list[Message]:
    """The same messages, with their files stored and any transcript as their text."""
    if not any(message.detail("media") for message in waiting):
        return waiting
    slots = asyncio.Semaphore(_AT_ONCE)

    async def prepare(message: Message) -> Message:
        if not message.detail("media") or message.detail("prepared"):
            return message
        async with slots:
            return await _prepare(services, contact, message)

    return list(await asyncio.gather(*map(prepare, waiting)))


async def open_file(services: Services, message: Message) -> MediaFile:
    """From the database, or else from the gateway. Raises MediaUnavailable."""
    if stored := await services.database.read(conversations.load_file, message.id):
        return stored
    reference = message.detail("media") or {}
    gateway = services.catalog[message.instance].gateway(message.channel)
    if gateway is None or "locator" not in reference:
        raise MediaUnavailable("O arquivo não está disponível.")
    file = await gateway.fetch_media(MediaRef(**reference), MAX_MEDIA_BYTES)
    file = replace(file, mime=storable(file.mime), filename=file.filename and storable(file.filename))
    await services.database.write_behind(_save, message, file)
    return file


async def _prepare(services: Services, contact: Contact, message: Message) -> Message:
    text, problem, alert = message.text, None, None
    try:
        file = await open_file(services, message)
        # A contact that the bot does not serve is not sent to a hosted model either.
        served = services.catalog[contact.instance].bot_answers(contact)
        if message.kind is Kind.AUDIO and not text and services.transcriber and served:
            text = mask_secrets(storable(await services.transcriber.transcribe(file)).strip()[:MAX_TEXT])
    except MediaUnavailable as error:
        problem = str(error)
    except ModelUnavailable as error:
        log.warning("transcription failed", message=message.id, cause=error.cause)
        alert = error.alert
    return await services.database.write_behind(_finish, message, text, problem, alert)


def _save(tx: Tx, message: Message, file: MediaFile) -> None:
    if receipts.locked(tx, message):
        conversations.save_file(tx, message.id, file)


def _finish(tx: Tx, message: Message, text: str, problem: str | None, alert: str | None) -> Message:
    if alert:
        journal.alert(tx, message.instance, "transcription", alert)
    extra = {**(message.extra or {}), "prepared": True} | ({"media_problem": problem} if problem else {})
    return messages.update(tx, message, text=text, extra=extra)
