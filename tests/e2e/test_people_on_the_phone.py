"""The bot never talks over a person who writes outside Balcão, and never mistakes itself for one."""

from dataclasses import replace

import pytest

from tests.e2e.business import BILL_REQUEST, GREETING
from tests.e2e.site import ON_THE_SHARED_LOOP, UNDERSTOOD, Gate, understands

pytestmark = ON_THE_SHARED_LOOP

with_echoes = pytest.mark.parametrize("channel", ["meta", "evolution", "chatwoot"])


@with_echoes
async def test_the_owner_answering_from_the_phone_discards_the_draft_and_pauses_the_bot(hosted, channel):
    hosted.model.responder = thinking = Gate(understands)
    customer = hosted.customer(channel)
    await customer.say("tenho uma dúvida")
    await thinking.reached()
    await customer.post(customer.gateway.echo(customer.phone, "Oi, pode falar comigo."))
    thinking.open()
    await customer.say("ok, obrigado")
    assert not await customer.is_served_by_the_bot()
    assert (await customer.state(), customer.got) == ("HUMAN_ACTIVE", [])


@with_echoes
async def test_the_bot_stays_out_of_a_conversation_that_the_business_began(local, channel):
    customer = local.customer(channel)
    await customer.post(customer.gateway.echo(customer.phone, "Seu carro está pronto."))
    assert not await customer.is_served_by_the_bot()
    assert await customer.state() == "HUMAN_ACTIVE"


@with_echoes
async def test_a_configured_greeting_is_not_a_person(local, channel):
    customer = local.customer(channel)
    await customer.say("oi")
    await customer.post(customer.gateway.echo(customer.phone, GREETING))
    assert await customer.is_served_by_the_bot()


@pytest.mark.parametrize("event", ["send.message", "messages.upsert"])
@pytest.mark.parametrize("early", [False, True], ids=["after-the-send", "before-its-answer"])
async def test_the_bots_own_echo_is_known_by_id_though_its_text_changed(local, event, early):
    customer = local.customer("evolution")

    def echo(sent):
        return customer.post(customer.gateway.echo(sent.to, f"*{sent.text}* 1", id=sent.id, event=event))

    if early:
        local.on_accept[customer.phone] = echo
    sent = await customer.ask("oi")
    if not early:
        await echo(sent)
    assert await customer.is_served_by_the_bot()
    assert [message["author"] for message in await customer.settled()] == ["customer", "bot"] * 2


async def test_a_person_who_writes_while_our_send_is_in_flight_still_pauses_the_bot(local):
    customer = local.customer("evolution")
    local.on_accept[customer.phone] = lambda _: customer.post(customer.gateway.echo(customer.phone, "Oi!"))
    await customer.ask("oi")
    assert not await customer.is_served_by_the_bot()


async def test_the_echo_of_a_send_whose_answer_was_lost_settles_it(hosted):
    customer = hosted.customer("evolution")
    customer.fail_sends("disconnect")
    sent = await customer.ask("tenho uma dúvida")
    assert await customer.statuses() == ["unknown"]
    await customer.post(customer.gateway.own_echo(sent))
    assert (await customer.statuses(), await customer.undelivered()) == (["sent"], [])
    assert (await customer.ask("e sobre freios?")).text == UNDERSTOOD


async def test_evolution_may_put_the_event_in_the_path(local):
    customer = local.customer("evolution")
    await customer.answer_to(
        replace(customer.gateway.inbound(customer.phone, BILL_REQUEST), suffix="/messages-upsert")
    )
    assert await customer.statuses() == ["sent"]
