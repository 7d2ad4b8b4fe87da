"""A case, a message or a reply is never closed, diverted or sent stale behind people's backs."""

from datetime import timedelta

import pytest

from core.application.desk import operators
from core.application.messaging import direct, outbox
from core.domain.identity import Identity
from core.domain.messages import Echo
from core.store import listings
from tests.support.front_desk import ANA, front_desk

GREETING = "Olá! Já vamos te atender."
VISIT = "Sua visita é amanhã às 9h"


@pytest.fixture
async def desk(database_url):
    async with front_desk(database_url) as desk:
        yield desk


def echo(desk, text=GREETING, **details):
    return Echo(f"echo {desk.clock()}", Identity(ANA), ANA, text=text, **details)


async def queue(desk):
    return await desk.database.read(listings.handoffs, ["oficina"], "pending", None, 10)


@pytest.mark.parametrize("on_the_phone", [False, True])
async def test_a_case_that_was_answered_but_not_resolved_goes_back_to_the_queue(desk, on_the_phone):
    await desk.say("quero cancelar", llm='{"s":3,"handoff_reason":"cancelamento"}Vou chamar a equipe.')
    case = await desk.handoff()
    await desk.wait(minutes=5)
    if on_the_phone:
        await desk.receive(echo(desk, "Vejo isso na segunda."))
    else:
        await desk.act(operators.reply, case.id, "rui", "Vejo isso na segunda.")
    await desk.wait()
    assert await queue(desk) == []
    assert await desk.wait(days=3) == []
    assert [(h.protocol, h.reason) for h in await queue(desk)] == [(case.protocol, "cancelamento")]


@pytest.mark.parametrize("echo_arrives_first", [False, True])
async def test_an_instant_echo_silences_the_bot_and_queues_the_message(desk, echo_arrives_first):
    message = desk.message("quero cancelar", sent_at=desk.clock() - timedelta(seconds=1))
    await desk.receive(*[message, echo(desk)][:: -1 if echo_arrives_first else 1])
    assert await desk.wait(minutes=1) == await desk.say("alô?") == []
    (waiting,) = await queue(desk)
    assert waiting.answered_at is None
    await desk.wait(days=2)
    assert [handoff.id for handoff in await queue(desk)] == [waiting.id]


async def test_an_instant_echo_claims_no_handoff_but_a_later_one_does(desk):
    await desk.say("atendente")
    await desk.receive(echo(desk))
    assert len(await queue(desk)) == 1
    await desk.wait(minutes=1)
    await desk.receive(echo(desk, "Oi, é o Rui."))
    assert (await desk.handoff()).operator == "Celular da empresa"


async def test_an_api_message_is_answered_there_and_operators_still_reach_whatsapp(desk):
    await desk.say("atendente")
    desk.model.script = ['{"s":5}Custa R$ 90,00.']
    sent = await direct.submit(desk.services, "oficina", ANA, "quanto custa o alinhamento?")
    assert await desk.wait() == []
    assert "R$ 90,00" in (await desk.database.read(direct.result_of, sent.id)).replies[0]
    await desk.act(operators.reply, (await desk.handoff()).id, "rui", "Oi!")
    assert await desk.wait() == ["Oi!"]


async def held_reply(desk):
    await desk.say("atendente")
    await desk.wait(hours=30)
    (held,) = await desk.act(operators.reply, (await desk.handoff()).id, "rui", VISIT)
    return held


async def test_an_api_message_does_not_open_whatsapps_window(desk):
    await held_reply(desk)
    await direct.submit(desk.services, "oficina", ANA, "oi")
    assert await desk.wait() == []
    assert await desk.say("oi") == [VISIT]


@pytest.mark.parametrize("swept", [True, False])
async def test_a_reply_held_for_three_days_is_left_to_a_person(desk, swept):
    held = await held_reply(desk)
    desk.clock.advance(days=3)
    if swept:
        await desk.wait()
        assert len(await queue(desk)) == 1
    assert VISIT not in await desk.say("oi")
    listed = await desk.database.read(listings.undelivered, ["oficina"], None, 10)
    assert [(m.id, m.status, m.error) for m in listed] == [(held.id, "failed", outbox.EXPIRED)]
    await desk.database.write(operators.resend, held.id, "rui")
    assert await desk.wait() == [VISIT]
