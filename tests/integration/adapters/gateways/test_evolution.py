import json
from base64 import b64encode
from io import BytesIO

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from core.adapters.gateways.base64_field import Base64Field
from core.domain.identity import Identity
from core.domain.messages import Echo, Ignored, Kind, Outgoing, Remedy
from core.ports import SendFailed
from tests.support.files import File

JID, LID = "5541988887777@s.whatsapp.net", "100000000000001@lid"


@pytest.fixture
async def evolution(connect):
    return await connect("evolution")


@pytest.mark.parametrize(
    ("remote", "key", "ids"),
    [
        (LID, {"senderPn": JID}, (f"lid:{LID}",)),
        (LID, {"remoteJidAlt": JID}, (f"lid:{LID}",)),
        (JID, {"remoteJidAlt": JID, "addressingMode": "lid"}, ()),
        (JID, {"remoteJidAlt": LID, "addressingMode": "pn"}, (f"lid:{LID}",)),
        (JID.replace("@", ":12@"), {}, ()),
    ],
    ids=["2.3.3", "2.3.6", "2.3.7", "2.4.0", "device"],
)
async def test_every_version_gives_the_same_customer(evolution, remote, key, ids):
    message = evolution.event(evolution.vendor.inbound(remote, "oi", **key))
    assert (message.sender, message.address) == (Identity(evolution.phone, ids), JID)


async def test_a_lid_alone_is_served_and_is_no_phone(evolution):
    assert evolution.event(evolution.vendor.inbound(LID, "oi")).sender == Identity(None, (f"lid:{LID}",))
    await evolution.reply(to=LID)
    assert evolution.vendor.sent[0].raw["number"] == LID


async def test_the_business_is_not_taken_for_the_customer_in_an_echo(evolution):
    echo = evolution.event(evolution.vendor.echo(LID, "oi", senderPn="554133330000@s.whatsapp.net"))
    assert echo.customer == Identity(None, (f"lid:{LID}",))


@pytest.mark.parametrize(
    ("chat", "reason"),
    [
        ("status@broadcast", "broadcast"),
        ("1@broadcast", "broadcast"),
        ("1-2@g.us", "group"),
        ("1@newsletter", "newsletter"),
    ],
)
async def test_crowds_are_neither_heard_nor_written_to(evolution, chat, reason):
    assert evolution.event(evolution.vendor.inbound(chat, "oi", remoteJidAlt=JID)) == Ignored(reason)
    with pytest.raises(SendFailed) as failure:
        await evolution.gateway.send(Outgoing("1", chat, "oi"))
    assert (failure.value.remedy, evolution.vendor.attempts) == (Remedy.GIVE_UP, 0)


def wrapped(message, *wrappers):
    for wrapper in wrappers:
        message = {wrapper: {"message": message}}
    return message


EDIT = {"protocolMessage": {"key": {"id": "A"}, "type": 14, "editedMessage": {"conversation": "dez"}}}
CARD = {"displayName": "Rui", "vcard": "BEGIN:VCARD\nitem1.TEL;waid=5541:+55 41 9\nEND:VCARD"}


@pytest.mark.parametrize(
    ("message", "kind", "text"),
    [
        (wrapped({"extendedTextMessage": {"text": "oi"}}, "ephemeralMessage"), Kind.TEXT, "oi"),
        (
            wrapped({"imageMessage": {"caption": "veja"}}, "viewOnceMessageV2", "ephemeralMessage"),
            Kind.IMAGE,
            "veja",
        ),
        (wrapped({"conversation": "oi"}, *["ephemeralMessage"] * 50), Kind.UNSUPPORTED, ""),
        (wrapped(EDIT, "editedMessage"), Kind.EDIT, "dez"),
        ({"protocolMessage": {"key": {"id": "A"}, "type": 0}}, Kind.REVOKE, ""),
        ({"audioMessage": {"ptt": True}, "speechToText": "[audio] bom dia"}, Kind.AUDIO, "bom dia"),
        ({"ptvMessage": {"mimetype": "video/mp4"}}, Kind.VIDEO, ""),
        ({"buttonsResponseMessage": {"selectedDisplayText": "Sim"}}, Kind.TEXT, "Sim"),
        ({"templateButtonReplyMessage": {"selectedDisplayText": "Sim"}}, Kind.TEXT, "Sim"),
        ({"listResponseMessage": {"title": "Plano"}}, Kind.TEXT, "Plano"),
        ({"interactiveResponseMessage": {"body": {"text": "Sim"}}}, Kind.TEXT, "Sim"),
        ({"reactionMessage": {"key": {"id": "A"}, "text": "👍"}}, Kind.REACTION, "👍"),
        (
            {"liveLocationMessage": {"degreesLatitude": -25.4, "degreesLongitude": -49}},
            Kind.LOCATION,
            "Localização: -25.4, -49",
        ),
        ({"contactMessage": CARD}, Kind.CONTACT, "Contato: Rui +55 41 9"),
        (
            {"contactsArrayMessage": {"contacts": [CARD, CARD]}},
            Kind.CONTACT,
            "Contato: Rui +55 41 9; Rui +55 41 9",
        ),
        ({"pollCreationMessageV3": {"name": "?"}}, Kind.UNSUPPORTED, ""),
    ],
)
async def test_content_is_found_under_its_wrappers(evolution, message, kind, text):
    event = evolution.event(evolution.vendor.message(evolution.phone, message))
    assert (event.kind, event.text) == (kind, text)


@pytest.mark.parametrize(
    "message", [{"albumMessage": {"expectedImageCount": 4}}, {"protocolMessage": {"type": 3}}, {}]
)
@pytest.mark.parametrize("ours", [False, True])
async def test_what_nobody_wrote_is_neither_a_message_nor_a_person(evolution, message, ours):
    assert evolution.event(evolution.vendor.message(evolution.phone, message, fromMe=ours)) == Ignored(
        "protocol"
    )


async def test_our_own_send_comes_back_as_an_echo_with_its_id(evolution):
    external_id = await evolution.reply("**x**")
    for delivery in (
        evolution.vendor.own_echo(evolution.vendor.sent[0]),
        evolution.vendor.echo(JID, "*x*", id=external_id),
    ):
        echo = evolution.event(delivery)
        assert (type(echo), echo.external_id, echo.maybe_ours) == (Echo, external_id, True)


async def test_an_event_under_its_own_path_is_read_the_same(evolution):
    evolution.vendor.by_events = True
    delivery = evolution.vendor.inbound(evolution.phone, "oi")
    assert (delivery.suffix, evolution.event(delivery).text) == ("/messages-upsert", "oi")


async def test_other_instances_history_and_the_customers_own_reads_are_ignored(evolution):
    vendor = evolution.vendor
    payload = json.loads(vendor.inbound(evolution.phone, "oi").body)
    assert evolution.event(vendor.signed(payload | {"instance": "outra"})) == Ignored("other_instance")
    assert evolution.event(vendor.event("messages.set", [payload["data"]])) == Ignored("history")
    update = {"keyId": "A", "fromMe": False, "status": "READ"}
    assert evolution.event(vendor.event("messages.update", update)) == Ignored("other_status")


async def test_a_payloads_key_and_server_go_nowhere(evolution, storage):
    payload = json.loads(evolution.vendor.media_message(evolution.phone, "audio", b"som", "audio/ogg").body)
    message = evolution.event(evolution.vendor.signed(payload | {"server_url": storage.url}))
    assert evolution.vendor.api_key not in repr(message)
    assert (await evolution.fetch(message.media, 100)).content == b"som"
    assert storage.requests == []


@pytest.mark.parametrize(
    ("status", "body", "remedy"),
    [
        (503, {"code": "LICENSE_REQUIRED"}, Remedy.ALERT),
        (404, {"response": {"message": ['The "x" instance does not exist']}}, Remedy.ALERT),
        (500, {"response": {"message": "Connection Closed"}}, Remedy.RETRY),
        (400, {"response": {"message": ["Error: Timed Out"]}}, Remedy.UNKNOWN),
        (400, {"response": {"message": ["TypeError"]}}, Remedy.GIVE_UP),
    ],
)
async def test_an_error_is_judged_by_its_words_which_are_never_quoted(evolution, status, body, remedy):
    evolution.vendor._error = lambda _: web.json_response(
        body | {"error": "token-da-instancia"}, status=status
    )
    evolution.vendor.fail_next("permanent")
    with pytest.raises(SendFailed) as failure:
        await evolution.reply()
    assert failure.value.remedy is remedy
    assert "token-da-instancia" not in str(failure.value)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("state", "close", "not connected"),
        ("webhook_secret", "outro", "X-Webhook-Secret"),
        ("events", ["MESSAGES_UPSERT"], "MESSAGES_UPDATE, SEND_MESSAGE"),
        ("base64", True, "base64"),
    ],
)
async def test_the_check_finds_a_broken_set_up(evolution, name, value, words):
    setattr(evolution.vendor, name, value)
    finding = (await evolution.gateway.check())[-1]
    assert (finding.level, words in finding.message) == ("error", True)


async def test_the_check_warns_of_a_webhook_that_hides_edits_and_a_lost_connection(evolution):
    evolution.vendor.events = ["MESSAGES_UPSERT", "MESSAGES_UPDATE", "SEND_MESSAGE"]
    finding = (await evolution.gateway.check())[-1]
    assert (finding.level, "CONNECTION_UPDATE" in finding.message) == ("warning", True)


@pytest.mark.parametrize(
    ("name", "mime", "arrives_as"),
    [
        ("recibo", "application/pdf", "recibo.pdf"),
        ("foto 2.5", "image/png", "foto 2.5.png"),
        ("a.zip", "application/zip", "a.zip"),
    ],
)
async def test_a_file_is_named_so_that_it_keeps_its_type(evolution, name, mime, arrives_as):
    await evolution.reply("", file=File(b"x", mime, name))
    (sent,) = evolution.vendor.sent
    assert (sent.raw["fileName"], sent.mime) == (arrives_as, mime)


@given(st.binary(max_size=60), st.integers(1, 50), st.text(max_size=20), st.booleans())
def test_a_file_leaves_its_json_wherever_the_chunks_are_cut(content, size, caption, escaped):
    fields = {"caption": f'{caption}"base64":"', "base64": b64encode(content).decode(), "size": 1}
    body = json.dumps(fields).replace("/", "\\/" if escaped else "/").encode()
    file = BytesIO()
    sieve = Base64Field(file.write)
    kept = b"".join(sieve(body[start : start + size]) for start in range(0, len(body), size))
    assert (file.getvalue(), json.loads(kept)) == (content, fields | {"base64": ""})
