"""What a message is about, and what is readable in one that is not plain text."""

import json
import re

import pytest

from tests.e2e.business import BILL_ANSWER, BILL_REQUEST
from tests.e2e.site import ON_THE_SHARED_LOOP, customer_lines, every_channel
from tests.support.front_desk import TEXTS
from tests.support.standins import Sent

pytestmark = ON_THE_SHARED_LOOP

HEADLINE = "Polimento com cera de carnaúba"
ANSWERS = {
    "flow_token": "t",
    "carro": {"modelo": "Fusca", "ano": 1974},
    "fotos": [{"id": 7, "file_name": "porta.jpg"}],
}


@every_channel
async def test_the_operator_and_the_model_are_told_which_ad_was_clicked(hosted, channel):
    customer = hosted.customer(channel)
    await customer.answer_to(customer.gateway.from_ad(customer.phone, "queria saber mais", HEADLINE))
    assert customer_lines(hosted.model.requests[0]) == [f"[Veio do anúncio: {HEADLINE}]", "queria saber mais"]
    await customer.ask("e demora?")
    assert HEADLINE in customer_lines(hosted.model.requests[-1])[0]
    assert HEADLINE in (await customer.queue_up())["summary"]
    assert f"Veio do anúncio: {HEADLINE} queria saber mais" in await customer.page()
    assert (await customer.inbound())[0]["about"] == [f"Veio do anúncio: {HEADLINE}"]


async def test_with_no_model_a_question_after_an_ad_is_about_what_it_offered(local):
    customer = local.customer(instance="guincho")
    reply = await customer.answer_to(customer.gateway.from_ad(customer.phone, "quanto custa?", HEADLINE))
    assert ("R$ 240,00" in reply.text, "R$ 70,00" in reply.text) == (True, False)


@pytest.mark.parametrize("channel", ["evolution", "twilio"])
async def test_an_ad_click_with_no_words_is_greeted(local, channel):
    customer = local.customer(channel)
    (reply,) = await customer.replies_to(customer.gateway.from_ad(customer.phone, "", HEADLINE))
    assert reply.startswith(TEXTS.greeting) and reply.endswith(TEXTS.how_can_i_help)


@every_channel
async def test_the_operator_sees_which_of_two_offers_was_quoted(local, channel):
    customer = local.customer(channel)
    await customer.queue_up()
    for offer in ("Tenho vaga na segunda.", "Ou então no sábado."):
        await customer.operator("reply", text=offer)
    await customer.receives(3)
    await customer.settled()
    assert await customer.replies_to(customer.gateway.quoting(customer.got[1], "fico com essa")) == []
    assert "Em resposta a: Tenho vaga na segunda. fico com essa" in await customer.page()


async def test_another_customers_message_cannot_be_quoted_into_a_conversation(local):
    one, other = local.customers(2)
    secret = await one.say("meu endereço é Rua Secreta")
    await other.answer_to(other.gateway.quoting(Sent(other.phone, id=secret.id), "e isso?"))
    assert "Em resposta a: (conteúdo indisponível) e isso?" in await other.page()


@pytest.mark.parametrize(
    ("context", "told"),
    [
        (
            {"stanzaId": "ANTIGA", "quotedMessage": {"conversation": "Pneu aro 15"}},
            "Em resposta a: Pneu aro 15",
        ),
        (
            {"remoteJid": "status@broadcast", "quotedMessage": {"imageMessage": {"caption": "Só hoje"}}},
            "Em resposta ao status: [imagem] Só hoje",
        ),
        ({"quotedMessage": {"productMessage": {"product": {"title": "Calota"}}}}, "Sobre o produto: Calota"),
    ],
    ids=["quote", "story", "product"],
)
async def test_the_model_is_told_what_was_quoted_from_before_our_time(hosted, context, told):
    customer = hosted.customer("evolution")
    await customer.ask("tem desse?", more={"contextInfo": context})
    assert customer_lines(hosted.model.requests[0]) == [f"[{told}]", "tem desse?"]


async def test_a_product_is_named_and_a_quoted_document_is_masked_for_the_model(hosted):
    customer = hosted.customer()
    await customer.ask("tem desse?", context={"referred_product": {"product_retailer_id": "CAL-14"}})
    given = await customer.say("o titular tem cpf 529.982.247-25")
    await customer.settled()
    await customer.answer_to(customer.gateway.quoting(Sent(customer.phone, id=given.id), "anotou esse?"))
    told = "\n".join(customer_lines(hosted.model.requests[-1]))
    assert re.search(r"Sobre o produto: CAL-14.*Em resposta a: o titular", told, re.DOTALL)
    assert "982" not in told


@every_channel
async def test_a_flows_nested_answers_are_shown(local, channel):
    customer, encoded = local.customer(channel), json.dumps(ANSWERS)
    gateway, phone = customer.gateway, customer.phone
    native = {"nativeFlowResponseMessage": {"name": "galaxy_message", "paramsJson": encoded}}
    kept = {"whatsapp_flow_response": {"name": "flow", "body": "Sent", "response_json": ANSWERS}}
    sent = {
        "meta": lambda: gateway.message(phone, "interactive", {"nfm_reply": {"response_json": encoded}}),
        "evolution": lambda: gateway.message(phone, {"interactiveResponseMessage": native}),
        "twilio": lambda: gateway.inbound(phone, "", FlowData=encoded),
        "chatwoot": lambda: gateway.inbound(phone, "Submitted a flow response", content_attributes=kept),
    }
    await customer.answer_to(sent[channel]())
    assert "carro: modelo: Fusca; ano: 1974 fotos: porta.jpg" in await customer.page()


NOTICE, BUTTON = "Seu lote de filtros sai amanhã.", {"displayText": "Rastrear"}


@pytest.mark.parametrize(
    "message",
    [
        {
            "templateMessage": {
                "hydratedTemplate": {
                    "hydratedContentText": NOTICE,
                    "hydratedButtons": [{"urlButton": BUTTON}],
                }
            }
        },
        {"buttonsMessage": {"contentText": NOTICE, "buttons": [{"buttonText": BUTTON}]}},
        {"listMessage": {"description": NOTICE, "sections": [{"rows": [{"title": "Rastrear"}]}]}},
        {
            "interactiveMessage": {
                "body": {"text": NOTICE},
                "nativeFlowMessage": {"buttons": [{"buttonParamsJson": '{"display_text":"Rastrear"}'}]},
            }
        },
    ],
    ids=lambda message: next(iter(message)),
)
async def test_another_businesss_template_or_buttons_are_shown(local, message):
    customer = local.customer("evolution")
    reply = await customer.answer_to(customer.gateway.message(customer.phone, message))
    assert TEXTS.ask_to_resend not in reply.text
    assert f"{NOTICE} [Rastrear]" in await customer.page()


@pytest.mark.parametrize("channel", ["meta", "evolution", "chatwoot"])
async def test_the_text_that_follows_a_placeholder_under_its_id_is_answered_once(local, channel):
    customer = local.customer(channel)
    gateway, placeholder = customer.gateway, customer.gateway.placeholder(customer.phone)
    assert TEXTS.ask_to_resend in (await customer.answer_to(placeholder)).text
    assert "unavailable" not in await customer.page()
    if channel == "chatwoot":
        real = gateway.edit(customer.phone, placeholder.id, BILL_REQUEST)
    else:
        real = gateway.inbound(customer.phone, BILL_REQUEST, id=placeholder.id)
    assert await customer.replies_to(real) == [BILL_ANSWER]
    assert [await customer.replies_to(again) for again in (placeholder, real)] == [[], []]


async def test_a_placeholder_that_is_replaced_in_time_leaves_no_trace(local):
    customer = local.customer(instance="guincho")
    placeholder = customer.gateway.placeholder(customer.phone)
    real = customer.gateway.inbound(customer.phone, BILL_REQUEST, id=placeholder.id)
    (reply,) = await customer.burst(placeholder, real)
    assert reply.endswith(BILL_ANSWER)
    assert [message["text"] for message in await customer.inbound()] == [BILL_REQUEST]


@pytest.mark.parametrize(
    ("channel", "written"),
    [
        ("meta", '{"s":5}Abrimos cedo.\\nPode vir.\n</think>\n{"s":5}Abrimos cedo.\\nPode vir.'),
        (
            "twilio",
            '<think>É sobre horário.</think>{"s":5}Abrimos cedo.\nPode vir.{"s":5}Abrimos cedo.\nPode vir.',
        ),
    ],
)
async def test_a_models_residue_never_reaches_the_customer(hosted, channel, written):
    hosted.model.responder = lambda _: written
    reply = await hosted.customer(channel).ask("tenho uma dúvida sobre freios")
    assert reply.text.partition("\n\n")[2] == "Abrimos cedo.\nPode vir."
