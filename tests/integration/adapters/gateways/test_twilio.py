from urllib.parse import urlencode, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st
from twilio.request_validator import RequestValidator

from core.adapters.gateways.registry import build_gateway
from core.domain.channels import TwilioSettings
from core.domain.errors import InvalidInput
from core.domain.identity import Identity
from core.domain.messages import Ignored, Kind, Remedy
from core.ports import SendFailed, WebhookRequest
from tests.support.files import File
from tests.support.standins.twilio import TwilioStandin

TOKEN = "segredo-de-teste"
SETTINGS = TwilioSettings.model_validate(
    {"account_sid": "AC1", "auth_token": TOKEN, "from": "+5511900000001"}
)


def verifies(public_url, path, query, body, signature):
    gateway = build_gateway("twilio", SETTINGS, None, public_url, instance_id="loja")
    return gateway.verify(
        WebhookRequest(body.encode(), {"x-twilio-signature": signature, "host": "app:8000"}, path, query)
    )


@pytest.fixture
async def twilio(connect):
    return await connect("twilio")


def test_the_signature_covers_the_query_and_empty_fields():
    body = "To=whatsapp%3A%2B5511900000001&From=whatsapp%3A%2B5511900000002"
    body += "&Body=n%C3%A3o+chegou&ProfileName=&MessageSid=SM1"
    url, path, signature = "https://bot.example.com", "/webhooks/twilio", "YI4654KomqdhHQTtKtVckF5C+pA="
    assert verifies(url, path, "t=1", body, signature)
    assert not verifies(url, path, "t=2", body, signature)
    assert not verifies(url, path, "t=1", body.replace("&ProfileName=", ""), signature)


class Form(dict):
    getlist = dict.get


URLS = st.sampled_from(
    [
        "https://b.example",
        "https://b.example:443",
        "https://b.example/zap",
        "http://b.example",
        "http://app:8000",
    ]
)


@given(
    URLS, URLS, st.dictionaries(st.text(min_size=1), st.lists(st.text(), min_size=1, max_size=3), max_size=5)
)
def test_we_accept_what_twilios_validator_accepts(signed_for, public_url, fields):
    validator, path = RequestValidator(TOKEN), "/webhooks/loja/twilio"
    signature = validator.compute_signature(f"{signed_for}{path}?a=%20b", Form(fields))
    expected = validator.validate(f"{public_url}{path}?a=%20b", Form(fields), signature)
    assert verifies(public_url + "/", path, "a=%20b", urlencode(fields, doseq=True), signature) == expected
    assert expected or signed_for != public_url


def test_a_body_of_too_many_fields_is_not_taken_for_an_empty_one():
    signature = RequestValidator(TOKEN).compute_signature("https://b.example/w", {})
    assert not verifies("https://b.example", "/w", "", "a=1&" * 2000, signature)


@pytest.mark.parametrize("public_url", [None, "", "bot.example.com", "https://bot.example.com:porta"])
def test_it_does_not_start_without_the_public_address(public_url):
    with pytest.raises(InvalidInput, match="BALCAO_PUBLIC_URL"):
        build_gateway("twilio", SETTINGS, None, public_url, instance_id="loja")


async def test_statuses_are_asked_for_with_retries_and_our_id(twilio):
    await twilio.reply()
    (sent,) = twilio.vendor.sent
    callback = urlsplit(sent.raw["StatusCallback"])
    assert (callback.netloc, callback.path) == ("bot.example.com", "/webhooks/loja/twilio/status")
    assert "5xx" in callback.fragment
    assert twilio.event(twilio.vendor.receipt(sent)).ref == "ref-1"
    assert twilio.event(twilio.vendor.receipt(sent, "queued")) == Ignored("other_status")
    assert twilio.event(twilio.vendor.receipt(sent, "failed", error="retryable")).remedy is Remedy.RETRY


async def test_a_host_that_twilio_refuses_for_callbacks_does_not_stop_replies(connect):
    twilio = await connect(TwilioStandin(public_url="https://meu_bot.example.com"))
    assert await twilio.reply()
    assert [finding.level for finding in await twilio.gateway.check()] == ["ok", "warning"]


async def test_a_user_id_is_an_alias_and_with_no_phone_the_address(twilio):
    both = twilio.event(twilio.vendor.inbound(twilio.phone, "oi", ExternalUserId="whatsapp:BR.1"))
    alone = twilio.event(twilio.vendor.inbound("BR.1", "oi", ExternalUserId="whatsapp:BR.1"))
    assert (both.sender, alone.sender) == (
        Identity(twilio.phone, ("bsuid:BR.1",)),
        Identity(None, ("bsuid:BR.1",)),
    )
    await twilio.reply(to="BR.1")
    assert twilio.vendor.sent[0].raw["To"] == "whatsapp:BR.1"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"AccountSid": "AC2"}, "other_account"),
        ({"To": "whatsapp:+551130000000"}, "other_number"),
        ({"From": "+5541988887777"}, "not_whatsapp"),
    ],
)
async def test_what_is_not_for_this_sender_is_ignored(twilio, fields, reason):
    assert twilio.event(twilio.vendor.inbound(twilio.phone, "oi", **fields)) == Ignored(reason)


async def test_our_own_number_may_lack_the_ninth_digit(connect):
    twilio = await connect("twilio", **{"from": "whatsapp:+5564988887777"})
    assert twilio.event(twilio.vendor.inbound(twilio.phone, "oi", To="whatsapp:+556488887777")).text == "oi"


async def test_several_files_are_several_messages(twilio):
    files = {
        "MediaUrl0": "a",
        "MediaContentType0": "image/jpeg",
        "MediaUrl1": "b",
        "MediaContentType1": "image/webp",
    }
    events = twilio.events(twilio.vendor.inbound(twilio.phone, "veja", id="MM1", **files))
    assert [(e.external_id, e.kind, e.text) for e in events] == [
        ("MM1", Kind.IMAGE, "veja"),
        ("MM1:1", Kind.STICKER, ""),
    ]


async def test_a_location_is_described(twilio):
    event = twilio.event(
        twilio.vendor.inbound(twilio.phone, "", Latitude="-25.4", Longitude="-49.2", Label="Casa")
    )
    assert (event.kind, event.text) == (Kind.LOCATION, "Localização: Casa · -25.4, -49.2")


async def test_a_file_with_no_public_address_is_refused_before_anything_is_sent(twilio):
    with pytest.raises(SendFailed, match="endereço público"):
        await twilio.reply("Segue", file=File(b"x", "application/pdf"))
    assert twilio.vendor.attempts == 0
