import json

import pytest
from aiohttp import web

from core.domain.identity import Identity
from core.domain.messages import IdentityChange, Ignored, Kind, Receipt, Remedy, Status
from core.domain.text import numbered
from core.ports import SendFailed, WebhookRequest
from tests.support.files import File


@pytest.fixture
async def meta(connect):
    return await connect("meta")


def text(number, **fields):
    return {
        "id": f"wamid.{number}",
        "timestamp": "1798200000",
        "type": "text",
        "text": {"body": "oi"},
    } | fields


def read(meta, **value):
    return meta.events(meta.vendor.signed(meta.vendor.envelope(**value)))


async def test_the_signature_covers_the_bytes_with_their_escapes(connect):
    gateway = (await connect("meta", app_secret="segredo-de-teste")).gateway
    headers = {
        "x-hub-signature-256": "sha256=6798fc58069c5bfefc86eb5a81eb0dc3cb7e1c4feae004122f05098be5395366"
    }
    assert gateway.verify(WebhookRequest(rb'{"body":"n\u00e3o"}', headers))
    assert not gateway.verify(WebhookRequest('{"body":"não"}'.encode(), headers))


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("hub.mode=subscribe&hub.verify_token=token-de-verificacao&hub.challenge=007", "007"),
        ("hub.mode=subscribe&hub.verify_token=n%C3%A3o&hub.challenge=007", None),
        ("hub.mode=unsubscribe&hub.verify_token=token-de-verificacao&hub.challenge=007", None),
        ("hub.mode=subscribe&hub.challenge=007", None),
    ],
)
async def test_the_handshake_needs_our_token(meta, query, answer):
    assert meta.gateway.handshake(WebhookRequest(b"", query=query)) == answer


async def test_a_batch_keeps_every_message_beside_a_broken_part(meta):
    contacts = [{"wa_id": "2", "profile": {"name": "Bia"}}, {"wa_id": "1", "profile": {"name": "Ana"}}]
    messages = [text(1, **{"from": "1"}), "lixo", text(2, **{"from": "2"})]
    payload = meta.vendor.envelope(contacts=contacts, messages=messages, statuses=[{"status": []}])
    payload["entry"] += meta.vendor.envelope(messages=[text(3, **{"from": "3"})])["entry"]
    events = meta.events(meta.vendor.signed(payload))
    kept = [(e.external_id, e.sender.profile_name) for e in events if not isinstance(e, Ignored)]
    assert kept == [("wamid.1", "Ana"), ("wamid.2", "Bia"), ("wamid.3", None)]
    assert events.count(Ignored("malformed")) == 2


async def test_one_bad_byte_does_not_cost_the_message(meta):
    body = meta.vendor.inbound(meta.phone, "caf#").body.replace(b"#", b"\xe9")
    assert meta.event(meta.vendor.signed(body)).text == "caf\ufffd"


async def test_changes_are_routed_by_the_numbers_id_and_never_by_its_spelling(meta):
    payload = json.loads(meta.vendor.inbound(meta.phone, "oi").body)
    metadata = payload["entry"][0]["changes"][0]["value"]["metadata"]
    metadata["display_phone_number"] = "556488887777"
    assert meta.event(meta.vendor.signed(payload)).text == "oi"
    metadata["phone_number_id"] = "999"
    assert meta.event(meta.vendor.signed(payload)) == Ignored("other_number")


@pytest.mark.parametrize("phone", [{}, {"from": ""}, {"from": None}])
async def test_customers_with_no_phone_are_told_apart_by_their_user_ids(meta, phone):
    contacts = [{"wa_id": "", "user_id": "BR.1", "profile": {"name": "Ana"}}]
    events = read(
        meta, contacts=contacts, messages=[text(n, from_user_id=f"BR.{n}", **phone) for n in (1, 2)]
    )
    assert [event.sender for event in events] == [
        Identity(None, ("bsuid:BR.1",), "Ana"),
        Identity(None, ("bsuid:BR.2",)),
    ]


async def test_a_user_id_is_answered_through_recipient(meta):
    await meta.reply(to="BR.123")
    body = meta.vendor.sent[0].raw
    assert (body["recipient"], "to" in body) == ("BR.123", False)


async def test_a_contact_links_the_phone_to_the_user_id(meta):
    (event,) = read(
        meta, contacts=[{"wa_id": meta.phone, "user_id": "BR.1"}], messages=[text(1, from_user_id="BR.1")]
    )
    assert event.sender.aliases == (f"phone:{meta.phone}", "bsuid:BR.1")


async def test_a_new_user_id_is_an_identity_change(meta):
    system = {"type": "user_changed_user_id", "user_id": "BR.2", "previous_user_id": "BR.1"}
    change = IdentityChange(Identity(ids=("bsuid:BR.1",)), Identity(ids=("bsuid:BR.2",)), "BR.2")
    assert read(meta, messages=[text(1, type="system", system=system)]) == [change]


async def test_a_failure_is_read_whatever_its_contact_lacks(meta):
    status = {"id": "wamid.1", "status": "failed", "errors": [{"code": 131026}]}
    (receipt,) = read(meta, contacts=[{"wa_id": "1"}], statuses=[status])
    assert receipt == Receipt(
        "wamid.1", Status.FAILED, None, "Meta: o cliente não pode receber esta mensagem (código 131026)."
    )


async def test_a_status_names_a_send_whose_answer_never_came(meta):
    meta.vendor.fail_next("disconnect")
    with pytest.raises(SendFailed):
        await meta.reply()
    assert meta.event(meta.vendor.receipt(meta.vendor.sent[0])).ref == "ref-1"


@pytest.mark.parametrize(
    ("kind", "body", "expected"),
    [
        ("unsupported", None, (Kind.UNSUPPORTED, "")),
        ("hologram", {"body": "novo"}, (Kind.UNSUPPORTED, "")),
        ("request_welcome", None, (Kind.WELCOME, "")),
        (
            "location",
            {"latitude": 0, "longitude": -49.2, "name": "Loja"},
            (Kind.LOCATION, "Localização: Loja · 0, -49.2"),
        ),
        (
            "order",
            {"text": "urgente", "product_items": [{"quantity": 2, "product_retailer_id": "P1"}]},
            (Kind.ORDER, "Pedido: 2 × P1\nurgente"),
        ),
        (
            "interactive",
            {"nfm_reply": {"response_json": '{"flow_token":"t","a":["x","y"],"b":false}'}},
            (Kind.TEXT, "a: x, y\nb: não"),
        ),
    ],
)
async def test_a_message_that_is_not_text_still_opens_the_conversation(meta, kind, body, expected):
    message = meta.event(meta.vendor.message(meta.phone, kind, body))
    assert (message.kind, message.text) == expected


@pytest.mark.parametrize(
    ("field", "reason"), [("standby", "standby"), ("history", "history"), ("new", "other_event")]
)
async def test_messages_under_another_field_are_not_answered(meta, field, reason):
    assert read(meta, field=field, messages=[text(1, **{"from": "1"})]) == [Ignored(reason)]


async def test_a_group_is_not_answered(meta):
    assert read(meta, messages=[text(1, group_id="g", **{"from": "1"})]) == [Ignored("group")]


@pytest.mark.parametrize(
    ("question", "options", "shape"),
    [
        ("q" * 1024, ("a" * 20, "b", "c"), "button"),
        ("q" * 1025, ("a", "b"), "list"),
        ("q", ("a" * 21, "b"), "list"),
        ("q", ("a" * 72, "b"), "list"),
        ("q", ("a", "b", "c", "d"), "list"),
    ],
    ids=range(5),
)
async def test_options_take_the_plainest_shape_that_fits(meta, question, options, shape):
    await meta.reply(numbered(question, options), question=question, options=options)
    assert meta.vendor.sent[0].raw["interactive"]["type"] == shape


@pytest.mark.parametrize(
    ("status", "body", "remedy", "words", "wait"),
    [
        (400, {"error": {"code": 131056}}, Remedy.RETRY, "131056", 6),
        (400, {"error": {"code": 131047}}, Remedy.TEMPLATE, "24 horas", None),
        (400, {"error": {"code": 131042}}, Remedy.ALERT, "pagamento", None),
        (401, {"error": {"code": 0}}, Remedy.ALERT, "token", None),
        (403, {"error": {"code": 250}}, Remedy.ALERT, "permissão", None),
        (400, {"error": {"code": 100, "error_subcode": 33}}, Remedy.ALERT, "não existe", None),
        (500, {"error": {"code": 131009}}, Remedy.GIVE_UP, "131009", None),
        (502, {"error": {"code": 2}}, Remedy.RETRY, "indisponível", None),
        (
            400,
            {"error": {"code": 100, "message": "Bad token-de-acesso-meta"}},
            Remedy.GIVE_UP,
            "Bad ***",
            None,
        ),
        (502, "Bad Gateway", Remedy.UNKNOWN, "502", None),
        (503, "Unavailable", Remedy.RETRY, "503", None),
        (301, "Moved", Remedy.ALERT, "base_url", None),
        (200, "<html>", Remedy.UNKNOWN, "base_url", None),
    ],
)
async def test_an_error_is_judged_by_its_code_before_its_status(meta, status, body, remedy, words, wait):
    meta.vendor._error = lambda _: web.Response(
        status=status, text=body if isinstance(body, str) else json.dumps(body)
    )
    meta.vendor.fail_next("permanent")
    with pytest.raises(SendFailed) as failure:
        await meta.reply()
    assert (failure.value.remedy, failure.value.retry_after) == (remedy, wait)
    assert words in str(failure.value)


async def test_a_file_whose_separate_caption_fails_is_not_sent_again(meta):
    meta.vendor.hook = lambda sent: "retryable" if sent.text else None
    with pytest.raises(SendFailed, match="O arquivo foi enviado") as failure:
        await meta.reply("Ouça", file=File(b"som", "audio/mpeg"))
    assert (failure.value.remedy, len(meta.vendor.sent)) == (Remedy.UNKNOWN, 1)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("subscribed", (), "not subscribed"),
        ("subscribed", ("9",), "not subscribed"),
        ("blocked", True, "payment"),
    ],
)
async def test_the_check_finds_an_account_that_would_deliver_nothing(meta, name, value, words):
    setattr(meta.vendor, name, value)
    (finding,) = [finding for finding in await meta.gateway.check() if finding.level == "error"]
    assert words in finding.message
    assert name == "blocked" or f"/{meta.vendor.account_id}/subscribed_apps" in finding.fix


@pytest.mark.parametrize(
    ("name", "mime", "sent_as"),
    [("aviso.mp3", "audio/mp3", "audio"), ("voz.m4a", "audio/x-m4a", "audio"), ("a.DOCX", "", "document")],
)
async def test_a_type_that_a_browser_spells_its_own_way_is_still_sent(meta, name, mime, sent_as):
    await meta.reply("", file=File(b"x", mime, name))
    assert meta.vendor.sent[0].raw["type"] == sent_as
