"""Parsing never raises, and never makes an event that could not be stored or answered."""

import json
from urllib.parse import parse_qsl, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.adapters.gateways.registry import build_gateway
from core.domain.channels import Channels
from core.domain.messages import DeskChange, Echo, Ignored, InboundMessage
from core.ports import WebhookRequest
from tests.support.standins import GATEWAYS
from tests.support.standins.gateway import Sent

PHONE = "5541988887777"
ODD = [None, True, 0, -1, 10**30, 1e400, "", " ", "\x00", "\ud800", "9" * 5000, [], [None], {}, {"a": []}]
ODD += ["0001-01-01T00:00:00+10:00"]
SCALARS = st.sampled_from(ODD) | st.integers() | st.floats() | st.text()
JSON = st.recursive(
    SCALARS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


def samples(vendor):
    sent = Sent(PHONE, "oi", id="77", ref="r")
    yield vendor.inbound(PHONE, "oi", name="Ana")
    yield vendor.media_message(PHONE, "document", b"x", "application/pdf", "veja", filename="a.pdf")
    yield vendor.receipt(sent, "failed")
    yield vendor.from_ad(PHONE, "oi", "Oferta")
    if hasattr(vendor, "edit"):
        yield vendor.edit(PHONE, "77", "olá")
    if vendor.has_echo:
        yield vendor.echo(PHONE, "oi")
    if vendor.channel == "chatwoot":
        yield vendor.status_change(PHONE, "pending")
    if vendor.channel == "meta":
        yield vendor.message(
            PHONE, "system", {"wa_id": "5511", "user_id": "BR.2", "previous_user_id": "BR.1"}
        )
        yield vendor.message(
            PHONE, "contacts", [{"name": {"formatted_name": "A"}, "phones": [{"phone": "1"}]}]
        )
        yield vendor.message(PHONE, "interactive", {"nfm_reply": {"response_json": '{"a":[1,{}]}'}})
        yield vendor.message(PHONE, "edit", {"message": {"type": "text", "text": {"body": "a"}}})
    if vendor.channel == "evolution":
        card = {"contactsArrayMessage": {"contacts": [{"displayName": "A", "vcard": "TEL:1"}]}}
        yield vendor.message(PHONE, {"ephemeralMessage": {"message": card}}, remoteJidAlt="1@lid")


def places(value, path=()):
    yield path
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield from places(child, (*path, key))


def put(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = put(value[path[0]], path[1:], new)
    return copy


class Reader:
    def __init__(self, name):
        vendor = GATEWAYS[name]()
        vendor.url = "http://127.0.0.1"  # Never called: parsing needs no session.
        settings = getattr(Channels.model_validate({name: vendor.settings}), name)
        self.gateway = build_gateway(name, settings, None, "https://bot.example.com", instance_id="loja")
        self.is_form = name == "twilio"
        bodies = [delivery.body.decode() for delivery in samples(vendor)]
        payloads = [dict(parse_qsl(body)) if self.is_form else json.loads(body) for body in bodies]
        self.places = [(payload, path) for payload in payloads for path in places(payload)]

    def check(self, payload):
        as_form = self.is_form and isinstance(payload, dict)
        self.check_bytes((urlencode(payload, errors="replace") if as_form else json.dumps(payload)).encode())

    def check_bytes(self, body):
        events = self.gateway.parse(WebhookRequest(body))
        assert events
        for event in events:
            if isinstance(event, Ignored):
                assert event.reason.isidentifier()
            keys = [getattr(event, name) for name in ("external_id", "address") if hasattr(event, name)]
            if isinstance(event, DeskChange) and event.external_id is None:
                keys.remove(None)  # Older Chatwoot releases give a change no time to tell it by.
            if isinstance(event, InboundMessage | Echo):
                aliases = (event.sender if isinstance(event, InboundMessage) else event.customer).aliases
                assert aliases and isinstance(event.text, str)
                keys += aliases
            assert all(
                key.strip() and key.isprintable() and len(key) < 300 and not key.endswith(":") for key in keys
            )


@pytest.fixture(scope="module", params=GATEWAYS)
def reader(request):
    return Reader(request.param)


def test_every_part_of_a_real_payload_may_be_of_the_wrong_kind(reader):
    for payload, path in reader.places:
        for odd in ODD:
            reader.check(put(payload, path, odd))


@given(st.integers(0, 10_000), JSON)
def test_any_json_in_any_place(reader, index, value):
    payload, path = reader.places[index % len(reader.places)]
    reader.check(value)
    reader.check(put(payload, path, value))


@given(st.binary(), st.text())
def test_any_bytes_are_neither_verified_nor_a_crash(reader, body, query):
    assert not reader.gateway.verify(WebhookRequest(body, {}, "/webhooks/loja", query))
    assert reader.gateway.handshake(WebhookRequest(body, query=query)) is None
    reader.check_bytes(body)
