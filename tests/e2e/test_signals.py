"""What gateways send that nobody said just now: it gets no reply, no handoff and no takeover."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.e2e.business import BILL_ANSWER, BILL_REQUEST
from tests.e2e.site import ON_THE_SHARED_LOOP

pytestmark = ON_THE_SHARED_LOOP

REACTION = {"is_reaction": True, "in_reply_to": 1}
ENCRYPTED_EDIT = {"secretEncryptedMessage": {"targetMessageKey": {"id": "A"}, "secretEncType": 2}}
SIGNALS = {
    "evolution-encrypted-edit": lambda g, phone: g.message(phone, ENCRYPTED_EDIT),
    "evolution-our-encrypted-edit": lambda g, phone: g.message(phone, ENCRYPTED_EDIT, fromMe=True),
    "evolution-call-stub": lambda g, phone: g.message(
        phone, {}, more={"message": None, "messageStubType": 40}
    ),
    "evolution-our-call": lambda g, phone: g.message(
        phone, {"callLogMesssage": {"isVideo": False}}, fromMe=True
    ),
    "meta-unreadable-edit": lambda g, phone: g.message(phone, "unsupported", {"type": "edit"}),
    "meta-vote": lambda g, phone: g.message(phone, "unsupported", {"type": "poll_update"}),
    "chatwoot-agents-reaction": lambda g, phone: g.echo(phone, "👍", content_attributes=REACTION),
    "chatwoot-customers-reaction": lambda g, phone: g.inbound(phone, "👍", content_attributes=REACTION),
}


@pytest.mark.parametrize("name", SIGNALS)
async def test_a_signal_changes_nothing(local, name):
    customer = local.customer(name.partition("-")[0])
    await customer.ask(BILL_REQUEST)
    for _ in range(2):
        assert await customer.replies_to(SIGNALS[name](customer.gateway, customer.phone)) == []
    assert await customer.handoff() is None
    assert await customer.is_served_by_the_bot()


async def test_the_operator_is_told_of_an_edit_that_cannot_be_read(local):
    customer = local.customer("evolution")
    await customer.ask(BILL_REQUEST)
    await customer.post(customer.gateway.message(customer.phone, ENCRYPTED_EDIT))
    assert "Mensagem editada O canal não mostra o novo texto" in await customer.page()


@pytest.mark.parametrize("channel", ["evolution", "chatwoot"])
async def test_a_sticker_of_any_kind_after_the_end_opens_nothing(local, channel):
    customer = local.customer(channel)
    await customer.queue_up()
    await customer.operator("reply", text="Feito.")
    await customer.operator("resolve")
    await customer.settled()
    if channel == "evolution":
        inner = {"stickerMessage": {"mimetype": "application/was", "isLottie": True}}
        sticker = customer.gateway.message(customer.phone, {"lottieStickerMessage": {"message": inner}})
    else:
        sticker = customer.file("sticker", b"RIFF", "image/webp", filename="figurinha.webp")
    assert await customer.replies_to(sticker) == []
    assert [session["state"] for session in await customer.sessions()] == ["CLOSED"]


async def test_evolutions_own_contact_in_chatwoot_is_no_customer(local):
    control = local.customer("chatwoot", phone="123456")
    before = await local.listed("/sessions", instance="oficina")
    await control.say("Leia o QR code com o celular.", name="EvolutionAPI")
    assert len(await local.listed("/sessions", instance="oficina")) == len(before)


@pytest.mark.parametrize("channel", ["evolution", "meta", "chatwoot"])
async def test_an_old_message_of_the_business_is_history_and_no_takeover(local, channel):
    customer = local.customer(channel)
    await customer.ask(BILL_REQUEST)
    old = customer.gateway.echo(
        customer.phone, "Seu carro ficou pronto", at=datetime.now(UTC) - timedelta(days=9)
    )
    await customer.post(old, old)
    assert await customer.is_served_by_the_bot()
    assert (await customer.page()).count("Seu carro ficou pronto") == 1


@pytest.mark.parametrize("receipt_first", [True, False])
async def test_a_receipt_shows_whose_lid_the_owner_answered(local, receipt_first):
    customer = local.customer("evolution")
    gateway, lid = customer.gateway, f"77{customer.phone}@lid"
    reply = await customer.ask(
        BILL_REQUEST, remoteJidAlt=f"{customer.phone}@s.whatsapp.net", addressingMode="lid"
    )
    events = [gateway.receipt(reply, lid=lid), gateway.echo(lid, "Deixa comigo.")]
    for event in events if receipt_first else events[::-1]:
        await customer.post(event)
    assert await customer.state() == "HUMAN_ACTIVE"
    await customer.operator("reply", text="Já vejo.")
    assert (await customer.receives(2)).text == "Já vejo."
    assert not await customer.is_served_by_the_bot()


async def test_one_lid_never_joins_two_phones(local):
    customers = local.customers(2, "evolution")
    for customer in customers:
        reply = await customer.ask(BILL_REQUEST)
        await customer.post(customer.gateway.receipt(reply, lid=f"88{customers[0].phone}@lid"))
    assert len({(await customer.session())["contact_id"] for customer in customers}) == 2


@pytest.mark.parametrize("channel", ["meta", "chatwoot"])
async def test_a_question_that_a_person_left_is_answered_on_the_handback(local, channel):
    customer = local.customer(channel)
    await customer.queue_up()
    await customer.operator("reply", text="Oi, aqui é o Rui.")
    await customer.receives(2)
    assert await customer.replies_to(customer.gateway.inbound(customer.phone, BILL_REQUEST)) == []
    await customer.operator("return")
    assert BILL_ANSWER in (await customer.receives(3)).text
