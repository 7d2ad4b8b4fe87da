"""One customer is one conversation, however a gateway spells them, and a reply goes where they wrote from."""

import json

import pytest

from tests.e2e.business import BILL_ANSWER, BILL_REQUEST, FLEET_REQUEST, WHICH_KIND
from tests.e2e.site import ON_THE_SHARED_LOOP, every_channel, new_phone
from tests.support.front_desk import TEXTS

pytestmark = ON_THE_SHARED_LOOP


def without_the_ninth_digit(phone):
    return phone[:4] + phone[5:]


@pytest.mark.parametrize("channel", ["meta", "evolution"])
async def test_a_reply_without_the_ninth_digit_joins_the_conversation_that_the_business_began(local, channel):
    customer = local.customer(channel)
    short = local.customer(channel, phone=without_the_ninth_digit(customer.phone))
    await customer.post(customer.gateway.echo(customer.phone, "Seu carro está pronto."))
    await short.say("posso buscar hoje?")
    assert [message["author"] for message in await customer.settled()] == ["phone", "customer"]
    assert await short.sessions() == await customer.sessions()
    await customer.operator("reply", text="Pode, sim.")
    assert ((await short.receives(1)).text, customer.got) == ("Pode, sim.", [])


async def test_a_landline_is_not_taken_for_a_mobile(local):
    landline, mobile = (local.customer(phone=phone) for phone in ("554133334444", "5541933334444"))
    await landline.queue_up()
    assert await mobile.sessions() == []


@every_channel
async def test_a_reply_goes_to_the_number_exactly_as_it_came(local, channel):
    customer = local.customer(channel, phone="5521" + new_phone()[5:])
    assert (await customer.ask(BILL_REQUEST)).to == customer.phone


async def test_the_businesss_own_number_may_be_shown_without_its_ninth_digit(local):
    customer = local.customer()
    body = customer.gateway.inbound(customer.phone, BILL_REQUEST).body
    delivery = customer.gateway.signed(body.replace(b"554133330000", b"556488887777"))
    assert BILL_ANSWER in (await customer.answer_to(delivery)).text


async def test_a_customer_with_only_a_lid_is_served_and_linked_when_the_phone_appears(local):
    by_phone, digits = local.customer("evolution"), new_phone()
    by_lid = local.customer("evolution", phone=f"{digits}@lid")
    await by_lid.say(FLEET_REQUEST)
    assert (await by_lid.receives(1)).to == f"{digits}@lid"
    assert await local.customer(phone=digits).sessions() == []

    await by_lid.say("doze", remoteJidAlt=f"{by_phone.phone}@s.whatsapp.net")
    assert WHICH_KIND in (await by_phone.receives(1)).text
    assert [message["text"] for message in await by_phone.inbound()] == [FLEET_REQUEST, "doze"]


async def test_a_customer_with_a_username_and_no_phone_is_answered_through_recipient(local):
    customer = local.customer(phone=f"BR.{new_phone()}")
    await customer.say(BILL_REQUEST)
    sent = await customer.receives(1)
    assert (sent.raw["recipient"], "to" in sent.raw) == (customer.phone, False)


async def test_two_customers_with_an_empty_phone_are_two_conversations(local):
    customers, meta = [local.customer(phone=f"BR.{new_phone()}") for _ in range(2)], local.gateways["meta"]
    for customer in customers:
        envelope = json.loads(meta.inbound(customer.phone, BILL_REQUEST).body)
        value = envelope["entry"][0]["changes"][0]["value"]
        value["messages"][0]["from"] = value["contacts"][0]["wa_id"] = ""
        await customer.post(meta.signed(envelope))
        # Only a conversation's first reply has the introduction.
        assert TEXTS.person_available in (await customer.receives(1)).text


async def test_a_disappearing_message_is_unwrapped_and_answered(local):
    customer = local.customer("evolution")
    wrapped = {"ephemeralMessage": {"message": {"extendedTextMessage": {"text": BILL_REQUEST}}}}
    assert BILL_ANSWER in (await customer.answer_to(customer.gateway.message(customer.phone, wrapped))).text


@pytest.mark.parametrize("chat", ["status@broadcast", "1203630@g.us", "1203631@newsletter"])
async def test_a_story_a_group_or_a_channel_is_never_answered(local, chat):
    author = local.customer("evolution")
    before = await local.listed("/sessions", instance="oficina")
    await author.post(
        author.gateway.inbound(chat, BILL_REQUEST, participant=f"{author.phone}@s.whatsapp.net")
    )
    assert len(await local.listed("/sessions", instance="oficina")) == len(before)


async def test_a_lead_whose_first_message_has_no_content_is_asked_once_and_then_goes_to_a_person(local):
    customer = local.customer()

    def unsupported():
        return customer.gateway.message(customer.phone, "unsupported", {"errors": [{"code": 131060}]})

    assert TEXTS.ask_to_resend in (await customer.answer_to(unsupported())).text
    await customer.answer_to(unsupported())
    assert (await customer.handoff())["reason"] == "anexo"
