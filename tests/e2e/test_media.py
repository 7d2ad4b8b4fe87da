"""Voice notes, the files that customers send, and the files that operators send back."""

import pytest

from core.application.desk import operators
from core.application.messaging.media import open_file
from core.domain.messages import MAX_MEDIA_BYTES
from core.ports import MediaUnavailable
from core.store import files, rows
from tests.e2e.business import PERSON_REQUEST
from tests.e2e.site import ON_THE_SHARED_LOOP, PUBLIC_URL, UNDERSTOOD, customer_lines, every_channel
from tests.support.files import File
from tests.support.front_desk import TEXTS
from tests.support.standins.storage import StorageStandin

pytestmark = ON_THE_SHARED_LOOP

PHOTO = File(b"\xff\xd8foto", "image/jpeg", "peça.jpg")
QUOTE = File(b"%PDF-orcamento", "application/pdf", "orçamento.pdf")


def voice_note(customer):
    return customer.file("audio", b"OggS-voz", "audio/ogg; codecs=opus")


async def shown_to_an_operator(customer):
    services = customer.site.services
    message = await services.database.read(rows.messages.get, (await customer.inbound())[-1]["id"])
    await open_file(services, message)
    return File.of(await services.database.read(files.copy_out, message.id))


async def attach(customer, file, caption=""):
    """As the console does."""
    services, handoff = customer.site.services, await customer.handoff()
    await services.database.write(
        operators.reply, services.catalog, handoff["id"], "Rui", caption, file.opened()
    )


@every_channel
async def test_a_voice_note_is_transcribed_answered_and_kept(hosted, channel):
    hosted.model.transcript = "tenho uma dúvida sobre freios"
    customer = hosted.customer(channel)
    assert UNDERSTOOD in (await customer.answer_to(voice_note(customer))).text
    assert [call["content"] for call in hosted.model.transcriptions] == [b"OggS-voz"]
    assert customer_lines(hosted.model.requests[0]) == ["tenho uma dúvida sobre freios"]
    assert (await shown_to_an_operator(customer)).content == b"OggS-voz"


async def test_a_transcript_passes_the_guard_like_text(hosted):
    hosted.model.transcript = PERSON_REQUEST
    customer = hosted.customer()
    await customer.answer_to(voice_note(customer))
    assert ((await customer.handoff())["reason"], hosted.model.requests) == ("pedido_cliente", [])


async def test_a_failed_transcription_asks_for_text_and_raises_an_alert(hosted):
    hosted.model.fail_next("missing_model")
    customer = hosted.customer()
    assert TEXTS.ask_for_text in (await customer.answer_to(voice_note(customer))).text
    assert "BALCAO_TRANSCRIPTION_MODEL" in (await hosted.alerts())["transcription"]


@every_channel
@pytest.mark.parametrize("refusal", [None, "não posso digitar agora"], ids=["another-note", "a-refusal"])
async def test_with_no_transcription_text_is_asked_for_once(local, channel, refusal):
    customer = local.customer(channel)
    assert TEXTS.ask_for_text in (await customer.answer_to(voice_note(customer))).text
    await (customer.ask(refusal) if refusal else customer.answer_to(voice_note(customer)))
    assert (await customer.handoff())["reason"] == "recusa_texto"


@every_channel
async def test_a_caption_is_text_and_the_file_outlives_the_gateways_copy(hosted, channel):
    customer = hosted.customer(channel)
    await customer.answer_to(customer.file("image", PHOTO.content, PHOTO.mime, "que peça é essa?"))
    assert customer_lines(hosted.model.requests[0]) == ["que peça é essa?"]
    customer.gateway.files.clear()
    kept = await shown_to_an_operator(customer)
    assert (kept.content, kept.mime) == (PHOTO.content, PHOTO.mime)


@every_channel
async def test_a_file_over_the_cap_is_not_kept_and_still_reaches_a_person(local, channel):
    customer = local.customer(channel)
    await customer.answer_to(customer.file("document", bytes(MAX_MEDIA_BYTES + 1), "application/pdf"))
    assert (await customer.handoff())["reason"] == "anexo"
    with pytest.raises(MediaUnavailable, match="16 MB"):
        await shown_to_an_operator(customer)
    customer.gateway.files.clear()


@pytest.mark.parametrize("channel", ["meta", "twilio", "chatwoot"])
async def test_credentials_do_not_follow_a_download_to_another_host(local, channel, monkeypatch):
    customer = local.customer(channel)
    async with StorageStandin() as storage:
        monkeypatch.setattr(customer.gateway, "media_redirect", f"{storage.url}/arquivo")
        await customer.answer_to(customer.file("image", PHOTO.content, PHOTO.mime))
    assert (await shown_to_an_operator(customer)).content == storage.content
    ((_, headers),) = storage.requests
    assert [name for name in headers if "auth" in name.lower() or "token" in name.lower()] == []


@every_channel
@pytest.mark.parametrize("file", [PHOTO, QUOTE], ids=["photo", "document"])
async def test_an_operators_file_arrives_with_its_words(local, channel, file):
    customer = local.customer(channel)
    await customer.queue_up()
    await attach(customer, file, "Segue o arquivo.")
    assert await customer.statuses() == ["sent"] * 2
    sent = customer.got[1]
    if sent.file_url:  # Twilio fetches it, with no token.
        url, headers = sent.file_url.replace(PUBLIC_URL, local.url), {"Authorization": ""}
        async with local.http.get(url, headers=headers) as answer:
            sent.file = await answer.read()
        async with local.http.get(url[:-2], headers=headers) as guessed:
            assert guessed.status == 404
    assert sent.file == file.content
    assert "".join(part.text for part in customer.got[1:]) == "Segue o arquivo."


@every_channel
async def test_a_text_after_a_file_waits_for_its_delivery_so_that_they_do_not_arrive_swapped(local, channel):
    customer = local.customer(channel)
    await customer.queue_up()
    with local.clock.stopped():
        await attach(customer, PHOTO)
        await customer.operator("reply", text="É esta a peça?")
        photo = await customer.receives(2)
        assert await local.customer(channel).is_served_by_the_bot()
        assert len(customer.got) == 2
        await customer.post(customer.gateway.receipt(photo, "delivered"))
        assert (await customer.receives(3)).text == "É esta a peça?"


async def test_a_text_after_a_file_waits_only_a_few_seconds(local):
    customer = local.customer()
    with local.clock.stopped(seconds=-5):
        await customer.queue_up()
        await attach(customer, PHOTO)
        await customer.settled()
        await customer.operator("reply", text="É esta a peça?")
    assert (await customer.receives(3)).text == "É esta a peça?"
