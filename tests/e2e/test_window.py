"""The 24-hour window, its template, and a customer's "parar"."""

import pytest

from core.application.messaging import outbox
from tests.e2e.business import TEMPLATE
from tests.e2e.site import ON_THE_SHARED_LOOP, every_channel
from tests.support.front_desk import TEXTS

pytestmark = ON_THE_SHARED_LOOP

with_a_window = pytest.mark.parametrize("channel", ["meta", "twilio", "chatwoot"])


async def queued_since_friday(customer, *first):
    with customer.site.clock.stopped(hours=-62):
        for text in first:
            await customer.ask(text)
        await customer.queue_up()
    return len(customer.got)


@with_a_window
async def test_after_the_window_replies_wait_behind_one_template_and_follow_the_customers_answer(
    local, channel
):
    customer = local.customer(channel)
    before = await queued_since_friday(customer)
    for text in ("Bom dia!", "Ainda precisa de ajuda?"):
        (held,) = (await customer.operator("reply", text=text))["messages"]
        assert (held["status"], held["error"]) == ("held", outbox.HELD_BEHIND_TEMPLATE)
    await customer.settled()
    assert [sent.template for sent in customer.got[before:]] == [TEMPLATE]

    await customer.say("preciso, sim")
    assert await customer.undelivered() == []
    assert [sent.text for sent in customer.got[before + 1 :]] == ["Bom dia!", "Ainda precisa de ajuda?"]


async def test_with_no_template_nothing_goes_out_and_the_operator_is_told_why(local):
    customer = local.customer(instance="sem-modelo")
    before = await queued_since_friday(customer)
    await customer.operator("reply", text="Bom dia!")
    assert [message["error"] for message in await customer.undelivered()] == [outbox.HELD_NO_TEMPLATE]
    assert len(customer.got) == before


async def test_evolution_has_no_window(local):
    customer = local.customer("evolution")
    before = await queued_since_friday(customer)
    await customer.operator("reply", text="Bom dia!")
    assert (await customer.receives(before + 1)).text == "Bom dia!"


@with_a_window
async def test_a_status_that_says_the_window_closed_brings_the_template(local, channel):
    customer = local.customer(channel)
    await customer.queue_up()
    await customer.operator("reply", text="Bom dia!")
    await customer.settled()
    await customer.post(customer.gateway.receipt(customer.got[1], "failed", error="window"))
    assert (await customer.receives(3)).template == TEMPLATE
    assert (await customer.ask("oi")).text == "Bom dia!"


@with_a_window
async def test_parar_stops_the_template(local, channel):
    customer = local.customer(channel)
    before = await queued_since_friday(customer, "PARAR")
    assert TEXTS.opted_out in customer.got[0].text
    await customer.operator("reply", text="Bom dia!")
    assert [message["error"] for message in await customer.undelivered()] == [outbox.HELD_OPTED_OUT]
    assert len(customer.got) == before


@every_channel
@pytest.mark.parametrize(
    ("said", "surveyed"), [(["sair"], False), (["parar"], True), (["sair", "voltar"], True)]
)
async def test_beside_an_operator_only_sair_stops_the_survey_until_voltar(local, channel, said, surveyed):
    customer = local.customer(channel)
    await customer.queue_up()
    await customer.operator("reply", text="Pronto, resolvido.")
    for text in said:
        await customer.say(text)
    await customer.settled()
    await customer.operator("resolve")
    await customer.settled()
    assert (customer.got[-1].text == TEXTS.survey) is surveyed
