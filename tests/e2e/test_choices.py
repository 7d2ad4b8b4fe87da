"""Options go out as buttons, a list or numbered lines, and any way of answering counts."""

import pytest

from tests.e2e.business import CAR_REQUEST, FLEET_REQUEST, JOBS, WHICH_KIND
from tests.e2e.site import ON_THE_SHARED_LOOP
from tests.support.standins import GATEWAYS

pytestmark = ON_THE_SHARED_LOOP


@pytest.mark.parametrize(
    ("channel", "way"),
    [
        *((channel, "tap") for channel in ("meta", "twilio", "chatwoot")),
        *((channel, way) for channel in GATEWAYS for way in ("2", "os pesados")),
    ],
)
async def test_a_choice_is_made_by_tap_number_or_words(local, channel, way):
    customer = local.customer(channel)
    await customer.ask(FLEET_REQUEST)
    question = await customer.ask("12")
    if channel == "evolution":
        assert [line[0] + line[-5:] for line in question.text.splitlines()[-2:]] == ["1Leves", "2sados"]
    else:
        assert question.options == ("Leves", "Pesados")
    gateway = customer.gateway
    await customer.answer_to(
        gateway.tap(question, 1) if way == "tap" else gateway.inbound(customer.phone, way)
    )
    assert (await customer.session())["qualification_data"]["tipo"] == "Pesados"


async def test_more_than_three_choices_go_out_as_a_list(local):
    customer = local.customer("meta")
    question = await customer.ask(CAR_REQUEST)
    assert (question.raw["interactive"]["type"], question.options) == ("list", JOBS)
    await customer.answer_to(customer.gateway.tap(question, 3))
    assert (await customer.session())["qualification_data"]["servico"] == JOBS[3]


@pytest.mark.parametrize(
    ("question", "options"),
    [
        (f"Anotei. {WHICH_KIND}", ("Leves", "Pesados")),
        ("E a sua frota tem veículos pesados ou leves?", ("Leves", "Pesados")),
        ("Atendemos leves e pesados. Qual é o seu nome?", ()),
    ],
    ids=["the-form's-words", "its-own-words", "another-question"],
)
async def test_the_models_question_gets_the_fields_buttons(hosted, question, options):
    hosted.model.script += [
        '{"s":2,"segment":"FROTA","intent":"servico"}',
        '{"s":1,"data":{"veiculos":12}}' + question,
    ]
    assert (await hosted.customer().ask("quero revisar 12 veículos")).options == options
