import asyncio

import pytest

from core.application.desk import operators as operator
from core.domain.errors import Conflict
from core.domain.identity import Identity
from core.domain.messages import Echo, Kind
from core.store import listings
from tests.support.front_desk import ANA, TEXTS, FakeGateway, front_desk

OK = '{"s":1}Certo.'
FORM = ['{"s":2,"segment":"FROTA","intent":"servico"}', '{"s":1,"data":{"veiculos":3}}Leves?']
BETO = "5511977776666"


async def answered(desk):
    await desk.say("atendente")
    handoff = await desk.handoff()
    await desk.act(operator.reply, handoff.id, "rui", "Oi, sou o Rui.")
    await desk.wait()
    return handoff


async def test_of_several_operators_claiming_at_once_one_wins(any_desk):
    await any_desk.say("atendente")
    handoff = await any_desk.handoff()
    claims = (any_desk.act(operator.claim, handoff.id, name) for name in "abcd")
    results = await asyncio.gather(*claims, return_exceptions=True)
    assert sum(isinstance(result, Conflict) for result in results) == 3


async def test_a_queued_customer_is_reminded_at_most_every_half_hour_and_never_dropped(desk):
    await desk.say("atendente")
    assert TEXTS.still_queued in (await desk.say("alô"))[0]
    assert await desk.say("alguém aí") == []
    await desk.wait(minutes=30)
    assert len(await desk.say("e aí")) == 1
    await desk.wait(days=30)
    handoff = await desk.handoff()
    assert (handoff.status, handoff.escalated_at is not None) == ("pending", True)


async def test_when_closed_a_queued_customer_is_told_the_opening_once(sqlite_url):
    async with front_desk(sqlite_url, now="2026-03-13T19:00:00-03:00") as desk:
        await desk.say("atendente")
        assert "segunda, 16/03, às 8h" in (await desk.say("alô"))[0]
        await desk.wait(hours=15)
        assert await desk.say("alguém aí") == []


async def test_a_queued_customer_gets_a_known_answer_and_can_withdraw(desk):
    await desk.say("atendente")
    assert "R$ 90,00" in (await desk.say("quanto custa o alinhamento?", llm='{"s":5}Custa R$ 90,00.'))[0]
    assert await desk.say("já resolvi, obrigado") == [TEXTS.confirm_leaving]
    assert await desk.say("sim") == [TEXTS.withdrawn]
    assert ((await desk.handoff()).status, (await desk.session()).state) == ("withdrawn", "CLOSED")


async def test_waiting_raises_priority_until_nobody_starves(any_desk):
    await any_desk.say("segue a nota fiscal")
    await any_desk.say("que porcaria, quero cancelar", phone=BETO)
    any_desk.clock.advance(hours=2)
    await any_desk.say("que porcaria, quero cancelar", phone="5511955554444")
    queue = await any_desk.database.read(listings.handoffs, ["oficina"], "pending", None, 10)
    assert [handoff.id for handoff in queue] == [2, 1, 3]


async def test_the_bot_resumes_with_the_human_stretch_in_its_history(desk):
    handoff = await answered(desk)
    await desk.act(operator.add_note, handoff.session_id, "rui", "cliente difícil")
    await desk.act(operator.return_to_bot, handoff.id, "rui")
    await desk.say("mais uma coisa", llm=OK)
    seen = " ".join(message.content for message in desk.model.requests[-1])
    assert "sou o Rui" in seen
    assert "cliente difícil" not in seen


async def test_after_a_resolution_thanks_and_a_score_open_nothing_but_a_real_message_goes_back(sqlite_url):
    async with front_desk(sqlite_url, survey=True) as desk:
        handoff = await answered(desk)
        await desk.act(operator.transfer, handoff.id, "rui", "compras", "bia")
        await desk.act(operator.resolve, handoff.id, "bia")
        assert await desk.wait() == [TEXTS.survey]
        assert await desk.say("obrigada!", "👍") == []
        assert await desk.say("5") == [TEXTS.survey_thanks]
        assert [session.rating for session in await desk.all("sessions")] == [5]
        await desk.say("o problema voltou, continua igual")
        again = await desk.handoff()
        assert (again.reason, again.team, again.session_id) == ("retorno", "compras", 2)


async def test_a_count_of_something_is_no_score(sqlite_url):
    async with front_desk(sqlite_url, model=False, survey=True) as desk:
        await desk.act(operator.resolve, (await answered(desk)).id, "rui")
        await desk.say("2 amostras")
        assert [session.rating for session in await desk.all("sessions")] == [None, None]


async def test_a_day_after_a_resolution_the_bot_answers_again(desk):
    await desk.act(operator.resolve, (await answered(desk)).id, "rui")
    await desk.wait(hours=25)
    assert "assistente virtual" in (await desk.say("outra coisa", llm=OK))[0]


async def test_a_new_session_within_a_day_has_a_recap_and_no_second_introduction(desk):
    await desk.say("fazem pintura?", llm='{"s":4,"out_of_scope_service":"pintura"}Não fazemos.')
    assert await desk.say("e revisão?", llm=OK) == ["Certo."]
    assert "fazem pintura?" in desk.model.requests[-1][0].content


@pytest.mark.parametrize(("days", "data"), [(6, {"veiculos": 3}), (8, {})])
async def test_an_abandoned_form_is_a_partial_lead_that_resumes_for_seven_days(desk, days, data):
    await desk.say("revisar 3 carros", llm=FORM)
    await desk.wait(days=days)
    first = await desk.session()
    assert (first.state, first.outcome) == ("CLOSED", "abandoned")
    assert await desk.leads() == [("FROTA", "partial", {"veiculos": 3})]
    await desk.say("voltei", llm=OK)
    assert (await desk.session()).data == data


@pytest.mark.parametrize(("customer_last", "state"), [(False, "CLOSED"), (True, "HANDOFF_PENDING")])
async def test_a_conversation_on_the_phone_ends_after_twelve_idle_hours(any_desk, customer_last, state):
    await any_desk.receive(Echo("e1", Identity(ANA), ANA, text="Seu carro está pronto."))
    if customer_last:
        assert await any_desk.say("quanto ficou?") == []
    await any_desk.wait(hours=11)
    assert (await any_desk.session()).state == "HUMAN_ACTIVE"
    assert await any_desk.wait(hours=1) == []
    assert (await any_desk.session()).state == state


async def test_a_reply_after_the_window_waits_behind_one_template(database_url):
    gateway = FakeGateway(template={"name": "retomar"})
    async with front_desk(database_url, gateway=gateway) as desk:
        await desk.say("atendente")
        await desk.wait(hours=62)
        for text in ("Bom dia!", "Como ajudo?"):
            (held,) = await desk.act(operator.reply, (await desk.handoff()).id, "rui", text)
        assert held.status == "held"
        await desk.wait(hours=20)
        assert [message.kind for message in gateway.sent[1:]] == [Kind.TEMPLATE]
        assert await desk.say("oi") == ["Bom dia!", "Como ajudo?"]


async def test_parar_stops_templates_and_surveys(sqlite_url):
    async with front_desk(sqlite_url, gateway=FakeGateway(template={"name": "t"}), survey=True) as desk:
        await desk.say("atendente")
        assert await desk.say("PARAR") == [f"{TEXTS.opted_out}\n\n{TEXTS.still_queued}"]
        await desk.wait(hours=30)
        handoff = await desk.handoff()
        await desk.act(operator.reply, handoff.id, "rui", "Oi")
        assert await desk.wait() == []
        assert await desk.say("pode falar") == ["Oi"]
        await desk.act(operator.resolve, handoff.id, "rui")
        assert await desk.wait() == []
