"""Edits, deletions, and what is no answer to a form's question."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.e2e import business as b
from tests.e2e.site import ON_THE_SHARED_LOOP, PATIENCE, customer_lines
from tests.support.standins import Sent

pytestmark = ON_THE_SHARED_LOOP

with_edits = pytest.mark.parametrize("channel", ["meta", "evolution", "chatwoot"])
with_buttons = pytest.mark.parametrize("channel", ["meta", "twilio", "chatwoot"])
LEAD = {"cidade": "Lapa", "passageiros": 2, "periodo": "Tarde", "bairro": "Batel"}


async def in_the_form(site, channel, *answers):
    """The customer, and the ids of their answers."""
    customer, ids = site.customer(channel, "guincho"), []
    assert b.WHICH_CITY in (await customer.ask(b.TOW_REQUEST)).text
    for answer in answers:
        delivery = customer.gateway.inbound(customer.phone, answer)
        await customer.answer_to(delivery)
        ids.append(delivery.id)
    return customer, ids


def edit(customer, id, text, **details):
    return customer.gateway.edit(customer.phone, id, text, **details)


@with_edits
async def test_an_edited_answer_is_the_forms_value_and_the_form_goes_on(local, channel):
    customer, (city,) = await in_the_form(local, channel, "Castro")
    change = edit(customer, city, "Lapa")
    assert await customer.replies_to(change) == [f"Anotado: Lapa.\n\n{b.HOW_MANY_PEOPLE}"]
    assert await customer.replies_to(change) == []
    for answer in ("2", "à tarde", "Batel"):
        await customer.ask(answer)
    assert await customer.data() == LEAD
    page = await customer.page()
    assert "O cliente editou depois Castro" in page and "Antes: Castro Mensagem editada Lapa" in page


@pytest.mark.parametrize(("channel", "action"), [("meta", None), ("evolution", "claim"), ("meta", "resolve")])
async def test_an_edit_corrects_a_finished_lead_whoever_has_it(local, channel, action):
    customer, ids = await in_the_form(local, channel, "Castro", "2", "à tarde", "Batel")
    if action:
        await customer.operator(action, operator="Rui")
    replies = await customer.replies_to(edit(customer, ids[0], "Lapa"))
    assert replies == ([] if action == "claim" else ["Anotado: Lapa."])
    (session,) = await customer.sessions()
    assert session["qualification_data"] == LEAD
    assert action == "resolve" or "cidade: Lapa" in (await customer.handoff())["summary"]

    def told():
        events = (e.body for e in local.crm.events if e.body["type"] == "lead.updated")
        return [e["data"]["qualification_data"] for e in events if e["data"]["session_id"] == session["id"]]

    assert await local.crm.until(told, PATIENCE) == [LEAD]


async def test_an_edit_changes_only_the_value_that_its_message_gave(local):
    customer, (_, people) = await in_the_form(local, "meta", "Castro", "2")
    now = datetime.now(UTC)
    await customer.burst(
        edit(customer, people, "3", at=now - timedelta(seconds=2)), edit(customer, people, "4", at=now)
    )
    assert await customer.replies_to(edit(customer, people, "3", at=now - timedelta(seconds=2))) == []
    assert await customer.data() == {"cidade": "Castro", "passageiros": 4}


@with_edits
async def test_a_deleted_answer_is_asked_again(local, channel):
    customer, (city,) = await in_the_form(local, channel, "Castro")
    assert await customer.replies_to(customer.gateway.revoke(customer.phone, city)) == [b.WHICH_CITY]
    assert await customer.data() == {}
    await customer.ask("Lapa")
    assert await customer.data() == {"cidade": "Lapa"}


@with_edits
@pytest.mark.parametrize("step", [1, -1])
async def test_a_message_deleted_before_its_turn_is_not_acted_on(local, channel, step):
    customer = local.customer(channel, "guincho")
    said = customer.gateway.inbound(customer.phone, b.CANCEL_REQUEST)
    assert await customer.burst(*[said, customer.gateway.revoke(customer.phone, said.id)][::step]) == []
    assert await customer.handoff() is None
    assert "Apagada pelo cliente" in await customer.page()


@with_edits
@pytest.mark.parametrize("step", [1, -1])
async def test_a_message_edited_before_its_turn_is_read_in_its_last_version(local, channel, step):
    customer = local.customer(channel, "guincho")
    said = customer.gateway.inbound(customer.phone, b.CANCEL_REQUEST)
    (reply,) = await customer.burst(*[said, edit(customer, said.id, b.BILL_REQUEST)][::step])
    assert (reply.endswith(b.BILL_ANSWER), await customer.handoff()) == (True, None)


async def test_a_mended_slip_is_not_answered_again_and_another_question_is(local):
    customer = local.customer("evolution", "guincho")
    said = customer.gateway.inbound(customer.phone, "qanto custa o polimento?")
    assert "R$ 240,00" in (await customer.answer_to(said)).text
    assert await customer.replies_to(edit(customer, said.id, "quanto custa o polimento?")) == []
    (reply,) = await customer.replies_to(edit(customer, said.id, "quanto custa o balanceamento?"))
    assert "R$ 70,00" in reply


async def test_a_slip_beside_a_name_is_not_answered_again(local):
    customer = local.customer("meta", "guincho")
    said = customer.gateway.inbound(customer.phone, "meu nome é João, qanto custa o polimento?")
    assert "R$ 240,00" in (await customer.answer_to(said)).text
    mended = edit(customer, said.id, "meu nome é João, quanto custa o polimento?")
    assert await customer.replies_to(mended) == []


async def test_what_an_edit_adds_to_an_answer_is_served_and_the_answer_stays(local):
    customer, (city,) = await in_the_form(local, "evolution", "Castro. quanto custa o polimento?")
    (reply,) = await customer.replies_to(edit(customer, city, "Castro. quanto custa o balanceamento?"))
    assert "R$ 70,00" in reply and reply.endswith(b.HOW_MANY_PEOPLE)
    other, (city,) = await in_the_form(local, "meta", "Castro")
    await other.answer_to(edit(other, city, f"Castro. {b.PERSON_REQUEST}"))
    assert (await other.handoff())["reason"] == "pedido_cliente"
    assert await customer.data() == await other.data() == {"cidade": "Castro"}


async def test_a_handback_reads_only_the_last_version(local):
    customer = local.customer("meta", "guincho")
    await customer.queue_up()
    await customer.operator("reply", text="Oi, aqui é o Rui.")
    await customer.receives(2)
    said = customer.gateway.inbound(customer.phone, b.CANCEL_REQUEST)
    for delivery in (said, edit(customer, said.id, b.BILL_REQUEST)):
        assert await customer.replies_to(delivery) == []
    await customer.operator("return")
    assert (await customer.receives(3)).text == b.BILL_ANSWER
    assert await customer.state() == "TRIAGE"


async def test_the_model_is_quoted_the_last_version_and_shown_no_version_of_a_deleted_message(hosted):
    customer = hosted.customer()
    first, second = (customer.gateway.inbound(customer.phone, f"moro na {x}") for x in ("Rua Um", "Rua Dois"))
    for delivery in (first, second, edit(customer, first.id, "moro na Praça Um")):
        await customer.replies_to(delivery)
    await customer.replies_to(edit(customer, second.id, "moro na Praça Dois"))
    await customer.replies_to(customer.gateway.revoke(customer.phone, second.id))
    await customer.answer_to(customer.gateway.quoting(Sent(customer.phone, id=first.id), "viu isso?"))
    told = customer_lines(hosted.model.requests[-1])
    assert "[Em resposta a: moro na Praça Um]" in told and "Dois" not in " ".join(told)
    assert not any("arquivo ou cartão" in str(request) for request in hosted.model.requests)


async def test_the_briefing_quotes_no_deleted_request(local):
    customer = local.customer("meta", "guincho")
    said = customer.gateway.inbound(customer.phone, b.TOW_REQUEST)
    await customer.answer_to(said)
    await customer.replies_to(customer.gateway.revoke(customer.phone, said.id))
    assert b.TOW_REQUEST not in (await customer.queue_up())["summary"]


@pytest.mark.parametrize("channel", ["meta", "evolution"])
async def test_a_reply_that_quotes_an_earlier_question_corrects_its_field(local, channel):
    customer, _ = await in_the_form(local, channel, "Castro", "2", "à tarde")
    reply = await customer.answer_to(customer.gateway.quoting(customer.got[0], "Lapa"))
    assert reply.text == f"Anotado: Lapa.\n\n{b.WHICH_DISTRICT}"
    await customer.answer_to(customer.gateway.quoting(reply, "Batel"))
    assert await customer.data() == LEAD


@pytest.mark.parametrize("channel", ["meta", "evolution"])
async def test_a_flow_or_a_template_answers_nothing(local, channel):
    customer, _ = await in_the_form(local, channel)
    flow = ("interactive", {"nfm_reply": {"response_json": '{"nota": "Excelente"}'}})
    template = ({"templateMessage": {"hydratedTemplate": {"hydratedContentText": "Pinhais"}}},)
    await customer.answer_to(
        customer.gateway.message(customer.phone, *flow if channel == "meta" else template)
    )
    assert await customer.data() == {}


@with_buttons
async def test_an_old_button_of_the_form_corrects_its_own_field(local, channel):
    customer, _ = await in_the_form(local, channel, "Lapa", "2")
    buttons = customer.got[-1]
    await customer.answer_to(customer.gateway.tap(buttons, 0))
    reply = await customer.answer_to(customer.gateway.tap(buttons, 1))
    assert reply.text == f"Anotado: Tarde.\n\n{b.WHICH_DISTRICT}"
    assert await customer.data() == {"cidade": "Lapa", "passageiros": 2, "periodo": "Tarde"}


@pytest.mark.parametrize("channel", ["meta", "chatwoot"])
async def test_a_button_from_before_the_form_answers_nothing(local, channel):
    customer = local.customer(channel, "guincho")
    menu = await customer.ask("quero esse")
    await customer.answer_to(customer.gateway.tap(menu, menu.options.index("Guincho")))
    assert b.WHICH_CITY in customer.got[-1].text
    await customer.answer_to(customer.gateway.tap(menu, menu.options.index("Particular")))
    assert await customer.data() == {}


async def test_a_templates_button_answers_nothing(local):
    customer, _ = await in_the_form(local, "twilio")
    await customer.ask("Pinhais", ButtonText="Pinhais", ButtonPayload="loja-2")
    assert await customer.data() == {}


@pytest.mark.parametrize("channel", ["meta", "twilio"])
async def test_a_caption_answers_nothing(local, channel):
    customer, _ = await in_the_form(local, channel)
    reply = await customer.answer_to(customer.file("image", b"foto", "image/jpeg", "veja o estrago"))
    assert (b.WHICH_CITY in reply.text, await customer.data()) == (True, {})


@pytest.mark.parametrize("channel", ["meta", "evolution"])
async def test_an_order_answers_nothing_and_reaches_a_person(local, channel):
    customer, _ = await in_the_form(local, channel)
    items = {"product_items": [{"product_retailer_id": "CAL-14", "quantity": 4}]}
    order = ("order", items) if channel == "meta" else ({"orderMessage": {"itemCount": 4}},)
    await customer.answer_to(customer.gateway.message(customer.phone, *order))
    assert ((await customer.handoff())["reason"], await customer.data()) == ("anexo", {})


async def test_a_contacts_card_answers_nothing(local):
    customer, _ = await in_the_form(local, "evolution")
    card = {"contactMessage": {"displayName": "Castro", "vcard": "TEL:4133330001"}}
    await customer.answer_to(customer.gateway.message(customer.phone, card))
    assert await customer.data() == {}


@pytest.mark.parametrize(
    ("channel", "kind"), [("meta", "image"), ("twilio", "document"), ("evolution", "audio")]
)
async def test_the_words_beside_a_file_decide_the_reason(local, channel, kind):
    customer = local.customer(channel, "guincho")
    mime = {"image": "image/jpeg", "document": "application/pdf", "audio": "audio/ogg"}[kind]
    if kind == "audio":  # A second voice note, alone, would be a refusal to type.
        await customer.answer_to(customer.file(kind, b"x", mime))
    await customer.burst(
        customer.file(kind, b"x", mime), customer.gateway.inbound(customer.phone, b.CANCEL_REQUEST)
    )
    assert (await customer.handoff())["reason"] == "cancelamento"
