"""What a gateway is told, and what is kept, when a call is wrong or we are."""

import json
from dataclasses import replace

import pytest
import sqlalchemy as sa
from structlog.testing import capture_logs

from tests.e2e.business import BILL_ANSWER, BILL_REQUEST
from tests.e2e.site import ON_THE_SHARED_LOOP, customer_lines, every_channel
from tests.support.front_desk import TEXTS

pytestmark = ON_THE_SHARED_LOOP


async def status_of(customer, delivery):
    return await customer.gateway.post(customer.site.url, customer.instance, delivery)


@every_channel
async def test_a_bad_signature_is_refused_and_nothing_is_stored(local, channel):
    customer = local.customer(channel)
    genuine = customer.gateway.inbound(customer.phone, "oi")
    forged = {k: "0" + v if "Signature" in k or "Secret" in k else v for k, v in genuine.headers.items()}
    assert await status_of(customer, replace(genuine, headers=forged)) == 401
    assert await status_of(customer, replace(genuine, headers={})) == 401
    assert await customer.sessions() == []


async def test_metas_handshake_needs_the_verify_token(local):
    async def handshake(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "007"}
        async with local.http.get(f"{local.url}/webhooks/oficina/meta", params=query) as answer:
            return answer.status, await answer.text()

    assert await handshake(local.gateways["meta"].verify_token) == (200, "007")
    assert (await handshake("outro"))[0] == 403


@pytest.mark.parametrize(("instance", "channel"), [("nenhuma", "meta"), ("sem-modelo", "twilio")])
async def test_a_webhook_that_is_not_set_up_is_not_found(local, instance, channel):
    customer = local.customer(channel, instance)
    assert await status_of(customer, customer.gateway.inbound(customer.phone, "oi")) == 404


async def test_an_accent_sent_as_an_escape_passes_the_signature(local):
    customer = local.customer()
    delivery = customer.gateway.inbound(customer.phone, "não chegou")
    assert rb"n\u00e3o" in delivery.body
    await customer.post(delivery)
    assert [message["text"] for message in await customer.inbound()] == ["não chegou"]


async def test_twilio_is_verified_against_the_public_address_not_the_one_behind_the_proxy(local):
    customer = local.customer("twilio")
    behind_the_proxy = type(customer.gateway)(public_url=local.url, instance_id="oficina")
    assert await status_of(customer, behind_the_proxy.inbound(customer.phone, "oi")) == 401
    assert await customer.is_served_by_the_bot()


@every_channel
@pytest.mark.parametrize("body", [b"", b"[1, {", b'{"event": "novidade", "entry": 7}'])
async def test_a_signed_body_that_means_nothing_is_acknowledged(local, channel, body):
    customer = local.customer(channel)
    assert await status_of(customer, customer.gateway.signed(body)) == 200


async def test_every_message_of_a_batch_is_answered_beside_a_broken_status(local):
    customers, meta = local.customers(3), local.gateways["meta"]
    first, second, third = (json.loads(meta.inbound(c.phone, BILL_REQUEST).body) for c in customers)
    first["entry"][0]["changes"][0]["value"]["statuses"] = [{"status": ["?"]}, None]
    first["entry"][0]["changes"] += [{"field": "novidade"}, *second["entry"][0]["changes"]]
    first["entry"] += third["entry"]
    await customers[0].post(meta.signed(first))
    assert [await customer.statuses() for customer in customers] == [["sent"]] * 3


async def test_a_wrong_id_in_the_settings_shows_in_the_log_without_debugging(local):
    customer = local.customer()
    body = customer.gateway.inbound(customer.phone, "oi").body
    with capture_logs() as lines:
        await customer.post(customer.gateway.signed(body.replace(b"106540352200001", b"2")))
    assert [line["log_level"] for line in lines if line.get("reason") == "other_number"] == ["warning"]
    assert await customer.sessions() == []


@pytest.mark.parametrize("declared", [True, False], ids=["with-a-length", "chunked"])
async def test_a_body_over_four_megabytes_is_refused(local, declared):
    body = b" " * (4 * 2**20 + 1)
    url = f"{local.url}/webhooks/oficina/meta"

    async def chunks():
        yield body

    headers = {"Content-Length": str(len(body))} if declared else {}
    async with local.http.post(url, data=chunks(), headers=headers) as answer:
        assert (answer.status, await answer.json()) == (413, {"detail": "the body is over 4 MB"})


@every_channel
async def test_a_text_over_ten_thousand_characters_is_refused_without_the_model(hosted, channel):
    customer = hosted.customer(channel)
    assert TEXTS.too_long in (await customer.ask("revisão " * 1250 + "!")).text
    assert hosted.model.requests == []


@every_channel
async def test_nul_bytes_and_lone_surrogates_crash_nothing(hosted, channel):
    hosted.model.script.append('{"s":5}Certo\x00, entendi\udc00.')
    customer = hosted.customer(channel)
    reply = await customer.ask("dúvida\x00 sobre \ud83d freios", name="An\x00a\ud83d")
    assert reply.text.endswith("Certo\ufffd, entendi\ufffd.")
    (heard,) = customer_lines(hosted.model.requests[0])
    assert heard.startswith("dúvida\ufffd sobre ")
    assert heard.endswith(" freios")


@every_channel
async def test_a_failed_store_answers_500_and_the_retry_is_served_once(local, channel):
    customer, database = local.customer(channel), local.services.database
    delivery = customer.gateway.inbound(customer.phone, BILL_REQUEST)
    trigger = "CREATE TRIGGER broken BEFORE INSERT ON messages BEGIN SELECT RAISE(ABORT, 'no room'); END"
    await database.write(lambda tx: tx.execute(sa.text(trigger)))
    try:
        assert await status_of(customer, delivery) == 500
    finally:
        await database.write(lambda tx: tx.execute(sa.text("DROP TRIGGER broken")))
    assert await customer.sessions() == []
    await customer.answer_to(delivery)
    assert [BILL_ANSWER in sent.text for sent in customer.got] == [True]
