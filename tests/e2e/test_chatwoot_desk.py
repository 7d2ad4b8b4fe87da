"""A team that works in Chatwoot sees every handoff there, and Balcão follows what they do."""

from pathlib import Path

import pytest

from tests.e2e.business import BILL_REQUEST, FLEET_REQUEST, TEAMS
from tests.e2e.site import ON_THE_SHARED_LOOP, PATIENCE, Gate, understands

pytestmark = ON_THE_SHARED_LOOP


@pytest.fixture
def customer(local):
    return local.customer("chatwoot")


async def becomes(customer, status):
    await customer.gateway.until(lambda: customer.conversation.status == status, PATIENCE)


async def test_a_handoff_is_a_briefing_a_team_a_priority_and_an_open_conversation(customer):
    for text in (FLEET_REQUEST, "12", "pesados"):
        farewell = await customer.ask(text)
    await becomes(customer, "open")
    conversation, handoff = customer.conversation, await customer.handoff()
    assert conversation.commands == ["note", "assignments", "toggle_priority", "toggle_status"]
    assert (conversation.team_id, conversation.priority) == (TEAMS["comercial"], "medium")
    (briefing,) = conversation.notes
    assert briefing.text == f"Protocolo {handoff['protocol']}\n{handoff['summary']}"
    assert farewell.at < briefing.at


async def test_our_own_handoff_coming_back_leaves_the_customer_in_the_queue(customer):
    await customer.queue_up()
    chatwoot = customer.gateway
    await customer.post(chatwoot.own_echo(customer.got[0]), *chatwoot.status_events(customer.phone, "open"))
    assert not await customer.is_served_by_the_bot()
    assert (await customer.handoff())["status"] == "pending"


async def test_an_agent_replies_and_resolves_in_chatwoot(customer):
    await customer.queue_up()
    await customer.post(customer.gateway.echo(customer.phone, "Oi, sou a Marta."))
    assert (await customer.handoff()).items() >= {"status": "claimed", "operator": "Marta"}.items()
    await customer.post(customer.gateway.status_change(customer.phone, "resolved"))
    assert (await customer.state(), (await customer.handoff())["status"]) == ("CLOSED", "resolved")
    assert len(customer.got) == 1


@pytest.mark.parametrize("agent", ["Marta", None], ids=["from-the-dashboard", "from-the-phone"])
async def test_a_persons_reply_pauses_the_bot_though_the_conversation_stays_pending(customer, agent):
    await customer.ask("oi")
    await customer.post(customer.gateway.echo(customer.phone, "Deixa comigo.", agent=agent))
    assert not await customer.is_served_by_the_bot()
    assert (customer.conversation.status, await customer.state()) == ("pending", "HUMAN_ACTIVE")


async def test_the_bots_own_echo_and_a_private_note_pause_nothing(customer):
    sent = await customer.ask("oi")
    note = customer.gateway.echo(customer.phone, "cliente antigo", private=True)
    await customer.post(customer.gateway.own_echo(sent), note)
    assert await customer.is_served_by_the_bot()


async def test_opening_pauses_the_bot_and_pending_gives_it_back(customer):
    await customer.ask("oi")
    await customer.post(customer.gateway.status_change(customer.phone, "open"))
    assert not await customer.is_served_by_the_bot()
    await customer.post(customer.gateway.status_change(customer.phone, "pending"))
    assert await customer.is_served_by_the_bot()


async def test_the_bot_keeps_quiet_when_a_person_opens_the_conversation_and_no_event_says_so(hosted):
    hosted.model.responder = thinking = Gate(understands)
    customer = hosted.customer("chatwoot")
    await customer.say("tenho uma dúvida")
    await thinking.reached()
    customer.conversation.status = "open"
    thinking.open()
    await customer.settled()
    assert customer.got == []


@pytest.mark.parametrize(("action", "status"), [("resolve", "resolved"), ("return", "pending")])
async def test_what_an_operator_does_in_balcao_shows_in_chatwoot(customer, action, status):
    await customer.queue_up()
    await customer.operator(action)
    await becomes(customer, status)


async def test_a_late_second_word_of_a_resolution_does_not_close_the_next_conversation(customer):
    await customer.queue_up()
    customer.conversation.status = "resolved"
    first, second = customer.gateway.status_events(customer.phone, "resolved")
    await customer.post(first)
    await customer.ask("o barulho no motor voltou hoje")
    await becomes(customer, "open")
    await customer.post(second)
    assert (await customer.handoff()).items() >= {"reason": "retorno", "status": "pending"}.items()


async def test_resolving_a_new_conversation_that_an_agent_began_closes_the_session(customer):
    await customer.ask(BILL_REQUEST)
    customer.gateway.start_another(customer.phone)
    await customer.post(customer.gateway.echo(customer.phone, "Seu carro está pronto."))
    await customer.post(customer.gateway.status_change(customer.phone, "resolved"))
    assert await customer.state() == "CLOSED"


async def test_a_queued_customer_who_writes_in_a_new_conversation_is_shown_to_the_team_there(customer):
    handoff = await customer.queue_up()
    customer.gateway.start_another(customer.phone)
    await customer.say("alguém aí?")
    await becomes(customer, "open")
    assert handoff["protocol"] in customer.conversation.notes[0].text


async def test_a_customer_left_unanswered_in_a_pending_conversation_is_opened_for_the_team(local, customer):
    with local.clock.stopped(hours=-13):
        await customer.post(customer.gateway.echo(customer.phone, "Seu carro está pronto.", agent=None))
        await customer.say("quanto ficou?")
        await customer.settled()
    await becomes(customer, "open")
    assert await customer.state() == "HANDOFF_PENDING"


async def test_the_guide_says_how_to_let_chatwoot_call_a_private_address():
    guide = Path(__file__).parents[2] / "docs" / "channels" / "chatwoot.md"
    assert "SAFE_FETCH_ALLOW_PRIVATE_NETWORK=true" in guide.read_text(encoding="utf-8")
