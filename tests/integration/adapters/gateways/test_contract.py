"""What every channel must do. A new one joins by adding its stand-in to GATEWAYS."""

import asyncio
import random
import traceback
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from core.domain.channels import Channels, Template
from core.domain.messages import Echo, Ignored, InboundMessage, Kind, Outgoing, Remedy, Status
from core.domain.text import numbered
from core.ports import MediaUnavailable, SendFailed
from tests.support.files import File
from tests.support.standins import GATEWAYS
from tests.support.standins.storage import StorageStandin

SECRETS = ("app_secret", "access_token", "api_key", "auth_token", "webhook_secret")
CREDENTIALS = ("access_token", "api_key", "auth_token")


@pytest.fixture(params=GATEWAYS)
def name(request):
    return request.param


@pytest.fixture
async def channel(connect, name):
    return await connect(name)


def replaced(name, keys, value):
    return {key: value for key in keys if hasattr(GATEWAYS[name], key)}


def test_every_channel_that_can_be_configured_has_a_stand_in():
    assert set(GATEWAYS) == set(Channels.model_fields)


@pytest.mark.parametrize(
    "text", ["não chegou 😡", "  *a*\n\nb & c=d+e%20 ", "<b>'; --", "\x00", "a" * 20_000], ids=range(5)
)
async def test_a_text_arrives_as_it_was_written(channel, text):
    delivery = channel.vendor.inbound(channel.phone, text, name="Ana Júlia")
    message = channel.event(delivery)
    assert isinstance(message, InboundMessage)
    assert (message.external_id, message.kind, message.text) == (delivery.id, Kind.TEXT, text)
    assert (message.sender.phone, message.sender.profile_name) == (channel.phone, "Ana Júlia")
    assert not message.with_person


async def test_a_redelivery_is_the_same_event_and_a_repeated_text_is_not(channel):
    first, second = (channel.vendor.inbound(channel.phone, "oi") for _ in range(2))
    assert channel.event(first) == channel.event(first)
    assert channel.event(first).external_id != channel.event(second).external_id


async def test_an_old_message_keeps_its_own_time(channel, name):
    at = datetime(2026, 3, 9, 4, 0, tzinfo=UTC)
    assert channel.event(channel.vendor.inbound(channel.phone, "oi", at=at)).sent_at == (
        None if name == "twilio" else at
    )


async def test_both_spellings_of_a_mobile_are_one_customer_and_a_landline_is_left_alone(channel):
    phones = ("5541988887777", "554188887777", "554133334444")
    keys = [channel.event(channel.vendor.inbound(phone, "oi")).sender.aliases[0] for phone in phones]
    assert keys == ["phone:5541988887777", "phone:5541988887777", "phone:554133334444"]


async def test_a_reply_goes_to_the_number_exactly_as_it_came(channel):
    external_id = await channel.reply("Já vou ver: **Total** & https://example.com/a_b", to="552188887777")
    (sent,) = channel.vendor.sent
    assert (sent.id, sent.to, sent.text) == (
        external_id,
        "552188887777",
        "Já vou ver: **Total** & https://example.com/a_b",
    )


async def test_a_text_of_the_stated_limit_is_accepted(channel):
    text = "😀" * (channel.gateway.text_limit // 2)
    await channel.reply(text)
    assert channel.vendor.sent[0].text == text


async def test_a_call_signed_with_another_secret_is_refused(connect, name):
    channel = await connect(name, **replaced(name, SECRETS, "outro"))
    assert not channel.gateway.verify(channel.vendor.inbound(channel.phone, "oi").request("loja"))


@pytest.mark.parametrize("value", [None, "", "sha256=", "é\udcff", "9" * 400], ids=range(5))
async def test_a_missing_or_odd_signature_is_refused(channel, value):
    request = channel.vendor.inbound(channel.phone, "oi").request("loja")
    headers = {} if value is None else dict.fromkeys(request.headers, value)
    assert not channel.gateway.verify(replace(request, headers=headers))


@pytest.mark.parametrize("name", [name for name in GATEWAYS if name != "evolution"])
async def test_an_altered_body_is_refused(channel):
    request = channel.vendor.inbound(channel.phone, "pago 10").request("loja")
    assert not channel.gateway.verify(replace(request, body=request.body.replace(b"pago", b"devo")))


@pytest.mark.parametrize(
    "body", [b"", b"{", b"\xff\xfe", b"[" * 100_000, b"[]", b"{}", b"1" * 5000], ids=range(7)
)
async def test_a_signed_body_that_cannot_be_read_is_ignored(channel, body):
    assert channel.events(channel.vendor.signed(body)) == [Ignored("malformed")]


@pytest.mark.parametrize(
    ("fault", "remedy", "went_out"),
    [
        ("retryable", Remedy.RETRY, 0),
        ("permanent", Remedy.GIVE_UP, 0),
        ("auth", Remedy.ALERT, 0),
        ("timeout", Remedy.UNKNOWN, 1),
        ("disconnect", Remedy.UNKNOWN, 1),
        ("proxy", Remedy.UNKNOWN, 1),
        ("lost", Remedy.UNKNOWN, 0),
    ],
)
async def test_a_failed_send_says_what_to_do_and_is_tried_once(connect, name, fault, remedy, went_out):
    channel = await connect(name, timeout_seconds=0.4 if fault in ("timeout", "lost") else 10)
    await channel.reply("Esta abre a conexão que a próxima reusa.")
    channel.vendor.fail_next(fault)
    with pytest.raises(SendFailed) as failure:
        await channel.reply()
    assert failure.value.remedy is remedy
    assert (channel.vendor.attempts, len(channel.vendor.sent)) == (2, 1 + went_out)
    shown = "".join(traceback.format_exception(failure.value))
    assert not [key for key in SECRETS if channel.vendor.settings.get(key, "\0") in shown]


async def test_a_gateway_that_is_down_means_retry_and_breaks_nothing_else(connect, name):
    async with StorageStandin() as gone:
        pass
    channel = await connect(name, base_url=gone.url)
    with pytest.raises(SendFailed, match="não foi possível conectar") as failure:
        await channel.reply()
    assert failure.value.remedy is Remedy.RETRY
    await channel.gateway.show_typing("1", "1")
    (finding,) = await channel.gateway.check()
    assert (finding.level, "base_url" in finding.fix) == ("error", True)


async def test_following_the_remedies_under_seeded_faults_sends_each_message_once(channel):
    channel.vendor.inject(random.Random(7), {"retryable": 0.2, "disconnect": 0.1, "proxy": 0.1})
    address = channel.event(channel.vendor.inbound(channel.phone, "oi")).address

    async def deliver(number):
        try:
            await channel.gateway.send(Outgoing(str(number), address, str(number)))
        except SendFailed as failure:
            if failure.remedy is Remedy.RETRY:
                await deliver(number)

    await asyncio.gather(*map(deliver, range(80)))
    assert sorted(int(sent.text) for sent in channel.vendor.sent) == list(range(80))
    assert channel.vendor.attempts > 80


async def test_receipts_name_the_message_that_we_sent(channel):
    external_id = await channel.reply()
    statuses = ("read", "delivered", "sent", "failed")
    receipts = [channel.event(channel.vendor.receipt(channel.vendor.sent[0], status)) for status in statuses]
    assert [(r.external_id, r.status) for r in receipts] == [
        (external_id, Status(status)) for status in statuses
    ]
    assert [bool(receipt.error) for receipt in receipts] == [False, False, False, True]
    assert receipts[-1].remedy is Remedy.GIVE_UP


@pytest.mark.parametrize("name", [name for name in GATEWAYS if name != "evolution"])
async def test_a_closed_window_calls_for_the_template_which_can_be_sent(channel):
    await channel.reply()
    late = channel.event(channel.vendor.receipt(channel.vendor.sent[0], "failed", error="window"))
    assert channel.gateway.has_window
    assert (late.remedy, "24 horas" in late.error) == (Remedy.TEMPLATE, True)
    template = Template(name="retomar")
    await channel.reply(template.text, kind=Kind.TEMPLATE, template=template)
    assert channel.vendor.sent[1].template == "retomar"


@pytest.mark.parametrize("name", [name for name, standin in GATEWAYS.items() if standin.has_echo])
async def test_a_person_writing_is_an_echo_about_the_customer(channel):
    message = channel.event(channel.vendor.inbound(channel.phone, "oi"))
    echo = channel.event(channel.vendor.echo(channel.phone, "Deixa comigo"))
    assert isinstance(echo, Echo)
    assert (echo.customer, echo.address, echo.text) == (message.sender, message.address, "Deixa comigo")


@pytest.mark.parametrize(
    ("question", "options"),
    [
        ("Leves ou pesados?", ("leves", "pesados")),
        ("Qual?", tuple(f"plano {n}" for n in range(10))),
        ("Qual?", tuple(f"plano {n}" for n in range(11))),
        ("Qual?", ("Manutenção de frotas de empresas: leves", "Manutenção de frotas de empresas: pesados")),
        ("Qual?", ("a" * 73, "b")),
        ("Qual?", ("😀" * 11, "b")),
        ("Qual?", ("igual", "igual")),
        ("q" * 1025, ("sim", "não")),
        ("", ("sim", "não")),
    ],
    ids=["two", "ten", "eleven", "long", "too-long", "emoji", "repeated", "long-question", "no-question"],
)
async def test_options_are_never_lost_and_a_tap_is_the_whole_option(connect, name, question, options):
    channel = await connect(name, **({"choices": {2: "HX2", 10: "HX10"}} if name == "twilio" else {}))
    await channel.reply(numbered(question, options), question=question, options=options, by_bot=True)
    (sent,) = channel.vendor.sent
    assert numbered(sent.text, sent.options) == numbered(question, options)
    assert (
        tuple(channel.event(channel.vendor.tap(sent, n)).text for n in range(len(sent.options)))
        == sent.options
    )
    if options in (("leves", "pesados"), tuple(f"plano {n}" for n in range(10))):
        assert bool(sent.options) == (name != "evolution")


@pytest.mark.parametrize(
    ("kind", "mime", "caption"),
    [
        (Kind.AUDIO, "audio/ogg; codecs=opus", None),
        (Kind.IMAGE, "image/jpeg", "o defeito"),
        (Kind.DOCUMENT, "application/pdf", None),
    ],
)
async def test_a_file_is_fetched_whole_up_to_the_limit(channel, kind, mime, caption):
    content = bytes(range(256)) * 400
    message = channel.event(channel.vendor.media_message(channel.phone, kind, content, mime, caption))
    assert (message.kind, message.text) == (kind, caption or "")
    file = await channel.fetch(message.media, len(content))
    assert (file.content, file.mime) == (content, mime)
    for limit in (len(content) - 1, 1000):
        with pytest.raises(MediaUnavailable, match="limite"):
            await channel.fetch(message.media, limit)
    channel.vendor.files.clear()
    with pytest.raises(MediaUnavailable, match="Não foi possível baixar"):
        await channel.fetch(message.media, len(content))


@pytest.mark.parametrize("mime", ["image/png", "application/pdf", "audio/ogg; codecs=opus"])
@pytest.mark.parametrize("caption", ["", "Segue", "c" * 1025], ids=["bare", "caption", "long-caption"])
async def test_an_operators_file_goes_out_with_its_words(channel, mime, caption):
    url = "https://bot.example.com/files/1"
    file = File(b"\x89conteudo", mime, 'orçamento "2".bin')
    external_id = await channel.reply(caption, file=file, file_url=url)
    first = channel.vendor.sent[0]
    assert first.id == external_id
    assert first.file == file.content or first.file_url == url
    assert "".join(sent.text for sent in channel.vendor.sent) == caption


async def test_typing_is_shown_and_sends_nothing(channel):
    message = channel.event(channel.vendor.inbound(channel.phone, "oi"))
    await channel.gateway.show_typing(message.address, message.external_id)
    assert (len(channel.vendor.typing), channel.vendor.sent) == (1, [])


async def test_a_briefing_never_reaches_the_customer(channel):
    if channel.gateway.has_desk:
        await channel.reply("Resumo", kind=Kind.DESK_BRIEFING)
    else:
        with pytest.raises(SendFailed):
            await channel.reply("Resumo", kind=Kind.DESK_BRIEFING)
    assert channel.vendor.sent == []


async def test_the_check_passes_and_sends_nothing(channel):
    assert {finding.level for finding in await channel.gateway.check()} == {"ok"}
    assert channel.vendor.attempts == 0


@pytest.mark.parametrize("credential", ["credencial-errada", "credencial-errada\n"])
async def test_the_check_says_how_to_mend_a_wrong_credential(connect, name, credential):
    channel = await connect(name, **replaced(name, CREDENTIALS, credential))
    (finding,) = await channel.gateway.check()
    assert (finding.level, bool(finding.fix)) == ("error", True)
    assert "credencial-errada" not in repr(finding)
