"""The same conversation, and the same failures, on every channel."""

import pytest

from tests.e2e.business import (
    BILL_ANSWER,
    BILL_REQUEST,
    FLEET_REQUEST,
    HOW_MANY,
    WHICH_KIND,
)
from tests.e2e.site import ON_THE_SHARED_LOOP, PATIENCE, Gate, every_channel, understands

pytestmark = ON_THE_SHARED_LOOP


async def check_the_lead_reaches_a_person(customer):
    session, handoff = await customer.session(), await customer.handoff()
    assert (session["state"], session["segment"], session["lead"]) == (
        "HANDOFF_PENDING",
        "FROTA",
        "qualified",
    )
    assert session["qualification_data"].items() >= {"veiculos": 12, "tipo": "Pesados"}.items()
    assert (handoff["reason"], handoff["team"]) == ("qualificacao_concluida", "comercial")
    assert handoff["protocol"] in customer.got[-1].text
    assert "veiculos: 12" in handoff["summary"]

    await customer.operator("claim", operator="Rui")
    await customer.operator("reply", text="Oi, Ana! Aqui é o Rui.")
    await customer.say("oi, Rui, qual o endereço?")
    await customer.settled()
    assert customer.got[-1].text == "Oi, Ana! Aqui é o Rui."

    await customer.operator("resolve")
    await customer.settled()
    assert "De 1 a 5" in customer.got[-1].text
    await customer.ask("5")
    (session,) = await customer.sessions()
    assert (session["state"], session["rating"]) == ("CLOSED", 5)
    assert await customer.statuses() == ["sent"] * len(customer.got)


@every_channel
async def test_the_local_engine_qualifies_a_lead_and_hands_it_off(local, channel):
    customer = local.customer(channel)
    assert HOW_MANY in (await customer.ask(FLEET_REQUEST)).text
    assert "automático" in customer.got[0].text
    assert WHICH_KIND in (await customer.ask("são doze")).text
    await customer.ask("pesados")
    await check_the_lead_reaches_a_person(customer)


@every_channel
async def test_the_model_qualifies_a_lead_and_hands_it_off(hosted, channel):
    hosted.model.script += [
        '{"s":2,"segment":"FROTA","intent":"servico"}Este texto é descartado.',
        '{"s":1,"data":{"nome":"Ana Prado"}}' + HOW_MANY,
        '{"s":1,"data":{"veiculos":12}}Anotei. ' + WHICH_KIND,
        '{"s":2,"data":{"tipo":"Pesados"}}Obrigado, Ana!',
    ]
    customer = hosted.customer(channel)
    first = await customer.ask(f"Sou Ana Prado e {FLEET_REQUEST}")
    assert first.text.endswith(HOW_MANY)
    assert "descartado" not in first.text
    await customer.ask("são doze")
    await customer.ask("pesados")
    await check_the_lead_reaches_a_person(customer)
    assert len(hosted.model.requests) == 4


@every_channel
async def test_a_retryable_error_is_retried_in_order(local, channel):
    customer = local.customer(channel)
    await customer.queue_up()
    customer.fail_sends("retryable")
    attempts = customer.gateway.attempts
    await customer.operator("reply", text="primeira")
    await customer.operator("reply", text="segunda")
    assert await customer.statuses() == ["sent"] * 3
    assert [sent.text for sent in customer.got[1:]] == ["primeira", "segunda"]
    assert customer.gateway.attempts == attempts + 3


@every_channel
async def test_a_permanent_error_is_shown_to_an_operator_who_can_send_again(local, channel):
    customer = local.customer(channel)
    customer.fail_sends("permanent")
    await customer.say(BILL_REQUEST)
    (failed,) = await customer.undelivered()
    assert (failed["status"], customer.got) == ("failed", [])
    assert failed["error"].lower().startswith(channel)

    await local.api("POST", f"/undelivered/{failed['id']}/resend")
    assert await customer.undelivered() == []
    assert [sent.text for sent in customer.got] == [failed["text"]]


@every_channel
async def test_a_send_that_times_out_is_flagged_never_repeated_and_blocks_nothing(local, channel):
    customer = local.customer(channel, "apressada")
    customer.fail_sends("timeout")
    await customer.say(BILL_REQUEST)
    (unknown,) = await customer.undelivered()
    assert unknown["status"] == "unknown"

    await customer.ask("quero falar com um atendente")
    assert [BILL_ANSWER in sent.text for sent in customer.got] == [True, False]


@pytest.mark.parametrize("channel", ["meta", "twilio"])
async def test_a_status_settles_a_send_whose_answer_was_lost(local, channel):
    customer = local.customer(channel)
    customer.fail_sends("disconnect")
    sent = await customer.ask(BILL_REQUEST)
    assert await customer.statuses() == ["unknown"]
    await customer.post(customer.gateway.receipt(sent, "delivered"))
    assert (await customer.statuses(), await customer.undelivered()) == (["delivered"], [])


@every_channel
async def test_refused_credentials_raise_an_alert(local, channel):
    customer = local.customer(channel)
    customer.fail_sends("auth")
    await customer.say(BILL_REQUEST)
    assert await customer.statuses() == ["failed"]
    assert channel in (await local.alerts())[f"channel:{channel}"]


@every_channel
async def test_typing_shows_while_the_reply_is_prepared(hosted, channel):
    hosted.model.responder = thinking = Gate(understands)
    customer = hosted.customer(channel)
    message = await customer.say("tenho uma dúvida")
    shown = {"evolution": f"{customer.phone}@s.whatsapp.net", "chatwoot": customer.phone}.get(
        channel, message.id
    )
    await customer.gateway.until(lambda: shown in customer.gateway.typing, PATIENCE)
    assert customer.got == []
    thinking.open()
    await customer.receives(1)
