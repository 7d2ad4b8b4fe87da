import asyncio
from contextlib import nullcontext
from datetime import timedelta

import pytest

from core.application.desk import operators as operator
from core.application.messaging.delivery import deliver
from core.application.process_message import ProcessMessageUseCase
from core.domain.identity import Identity
from core.domain.messages import Echo, IdentityChange, Receipt, Remedy, Status
from core.ports import SendFailed
from tests.support import crashes
from tests.support.front_desk import ANA, front_desk

OK = '{"s":1}Certo.'


@pytest.fixture
def desk(any_desk):
    return any_desk


async def statuses(desk):
    return [message.status for message in await desk.transcript() if message.direction == "OUTBOUND"]


def interrupted(desk, text):
    async def reply():
        await desk.receive(desk.message(text))
        return '{"s":3}Rascunho.'

    return reply


async def test_a_message_delivered_many_times_at_once_is_answered_once(desk):
    message = desk.message("meu carro")
    await asyncio.gather(*(desk.receive(message) for _ in range(4)))
    desk.model.script = [OK]
    assert len(await desk.wait(seconds=2)) == 1
    await desk.receive(message)
    assert await desk.wait(seconds=2) == []
    assert len(await desk.all("contacts")) == len(await desk.all("sessions")) == 1


async def test_a_turn_waits_for_quiet_but_no_longer_than_eight_seconds(desk):
    desk.model.script = [OK]
    for number in range(7):
        await desk.receive(desk.message(f"parte {number}"))
        assert await desk.wait(seconds=1) == []
    await desk.receive(desk.message("fim"))
    assert len(await desk.wait(seconds=1)) == 1
    assert len(desk.model.requests[0][-1].content.splitlines()) == 8


async def test_a_bare_greeting_waits_three_times_as_long(desk):
    desk.model.script = [OK]
    await desk.receive(desk.message("bom dia"))
    assert await desk.wait(seconds=4.4) == []
    assert len(await desk.wait(seconds=0.1)) == 1


async def test_a_newer_message_supersedes_the_draft_and_all_its_effects(desk):
    assert await desk.say("primeira", llm=[interrupted(desk, "segunda"), OK]) != []
    assert await statuses(desk) == ["superseded", "sent"]
    assert await desk.all("handoffs") == []
    assert [message.content for message in desk.model.requests[-1][1:]] == ["primeira\nsegunda"]


async def test_after_three_supersedes_the_reply_goes_out_and_the_rest_starts_the_next_turn(desk):
    drafts = [interrupted(desk, text) for text in ("um", "dois", "três", "quanto custa o alinhamento?")]
    await desk.say("zero", llm=[*drafts, '{"s":5}Custa R$ 90,00.'])
    await desk.wait(seconds=2)
    assert await statuses(desk) == ["superseded"] * 3 + ["sent", "sent"]
    assert "Rascunho." in desk.gateway.sent[0].text


async def test_two_workers_on_one_turn_answer_once(desk):
    both_in = asyncio.Barrier(2)

    async def reply():
        await both_in.wait()
        return OK

    desk.model.script = [reply, reply]
    await desk.receive(desk.message("meu carro"))
    desk.clock.advance(seconds=2)
    contact = await desk.contact()
    await asyncio.gather(*(ProcessMessageUseCase(desk.services).execute(contact.id) for _ in range(2)))
    await asyncio.gather(*(deliver(desk.services, contact.id) for _ in range(2)))
    assert len(desk.gateway.sent) == 1


async def test_a_takeover_during_the_model_call_discards_the_draft(desk):
    async def reply():
        await desk.act(operator.take_over, (await desk.session()).id, "rui")
        return OK

    assert await desk.say("meu carro", llm=[reply]) == []
    assert (await desk.session()).state == "HUMAN_ACTIVE"
    assert [message.status for message in await desk.transcript()] == ["received", "superseded"]


async def test_a_claim_cancels_a_bot_send_that_is_waiting_to_be_retried(desk):
    desk.gateway.script = [SendFailed(Remedy.RETRY, "ocupado")]
    await desk.say("atendente")
    await desk.act(operator.claim, (await desk.handoff()).id, "rui")
    assert await desk.wait(minutes=1) == []
    assert await statuses(desk) == ["cancelled"]


async def test_a_retry_keeps_later_messages_behind_it(desk):
    await desk.say("atendente")
    desk.gateway.script = [SendFailed(Remedy.RETRY, "ocupado")] * 2
    for text in ("um", "dois"):
        await desk.act(operator.reply, (await desk.handoff()).id, "rui", text)
    assert [await desk.wait(seconds=s) for s in (0, 1, 2)] == [[], [], ["um", "dois"]]


@pytest.mark.parametrize(
    ("error", "status"),
    [
        (SendFailed(Remedy.GIVE_UP, "sem WhatsApp"), "failed"),
        (SendFailed(Remedy.UNKNOWN, "sem resposta"), "unknown"),
        (RuntimeError("bug"), "unknown"),
    ],
)
async def test_what_is_not_retryable_is_never_resent_and_blocks_nothing(desk, error, status):
    desk.gateway.script = [error]
    with nullcontext() if isinstance(error, SendFailed) else crashes.expected():
        await desk.say("meu carro", llm=OK)
    assert await desk.wait(hours=1) == []
    assert await desk.say("alô", llm=OK) == ["Certo."]
    assert await statuses(desk) == [status, "sent"]


async def test_a_send_that_a_crash_left_in_flight_becomes_unknown_until_a_receipt_settles_it(desk):
    async def crash(*_):
        raise asyncio.CancelledError

    desk.gateway.script = [crash]
    with pytest.raises(asyncio.CancelledError):
        await desk.say("meu carro", llm=OK)
    assert await desk.wait(minutes=1) == []
    assert await statuses(desk) == ["unknown"]
    await desk.receive(Receipt("wamid.x", Status.DELIVERED, ref=desk.gateway.sent[0].ref))
    assert await statuses(desk) == ["delivered"]


async def test_a_receipt_that_beats_the_send_response_is_kept(desk):
    desk.gateway.script = [lambda _, external_id: desk.receive(Receipt(external_id, Status.READ))]
    await desk.say("meu carro", llm=OK)
    await desk.receive(Receipt("out.1", Status.SENT))
    assert await statuses(desk) == ["read"]


async def test_our_own_echo_is_no_person_even_when_it_beats_the_send_response(desk):
    desk.gateway.script = [
        lambda _, external_id: desk.receive(Echo(external_id, Identity(ANA), ANA, text="x"))
    ]
    await desk.say("meu carro", llm=OK)
    assert (await desk.session()).state == "TRIAGE"
    await desk.receive(Echo("outro", Identity(ANA), ANA, text="Oi, é o Rui"))
    assert await desk.say("que porcaria, quero um atendente") == []


async def test_a_turn_that_keeps_crashing_goes_to_a_person(desk):
    desk.model.script = [RuntimeError("bug")] * 3
    await desk.receive(desk.message("meu carro"))
    with crashes.expected():
        replies = [await desk.wait(seconds=5) for _ in range(4)]
    assert [len(texts) for texts in replies] == [0, 0, 0, 1]
    assert (await desk.handoff()).reason == "falha_tecnica"


async def test_a_crash_that_no_test_expects_is_not_taken_for_silence(desk):
    with pytest.raises(AssertionError, match="crashed"):
        await desk.say("meu carro", llm=[RuntimeError("bug")])


async def test_a_message_over_a_day_old_goes_to_a_person_unanswered(desk):
    assert await desk.say("meu carro", sent_at=desk.clock() - timedelta(hours=30)) == []
    assert (await desk.handoff()).reason == "mensagem_antiga"


async def test_past_the_reply_cap_the_bot_stays_silent(database_url):
    async with front_desk(database_url, max_replies=2) as desk:
        for number in range(2):
            await desk.say(f"protocolo{number}", llm=OK)
        assert await desk.say("protocolo2") == await desk.say("protocolo3") == []
        assert (await desk.handoff()).reason == "excesso_mensagens"


async def test_two_contacts_that_turn_out_to_be_one_are_joined_with_nothing_lost(desk):
    hidden = Identity(ids=("bsuid:BR.1",))
    await desk.say("meu carro", llm=OK)
    await desk.say("atendente", sender=hidden, address="BR.1")
    await desk.say("alguém aí?", sender=Identity("554188887777", hidden.ids), address="554188887777")
    assert len(await desk.all("contacts")) == 1
    assert (await desk.session()).state == "HANDOFF_PENDING"
    said = [message.text for message in await desk.transcript() if message.direction == "INBOUND"]
    assert said == ["meu carro", "atendente", "alguém aí?"]
    assert desk.gateway.sent[-1].address == "554188887777"


async def test_a_customer_who_changes_number_keeps_the_conversation(desk):
    await desk.say("atendente")
    new = "5511977776666"
    await desk.receive(IdentityChange(Identity(ANA), Identity(new), new))
    await desk.act(operator.reply, (await desk.handoff()).id, "rui", "Oi")
    await desk.wait()
    assert desk.gateway.sent[-1].address == new


async def test_text_that_a_database_would_refuse_is_stored(desk):
    await desk.say("a\x00b\ud800c", llm=OK, sender=Identity(ANA, profile_name="\x00"), external_id="x" * 9000)
    assert (await desk.transcript())[0].text == "a\ufffdb\ufffdc"


async def test_a_gateway_that_stays_out_of_reach_raises_an_alert_while_it_is_retried(desk):
    desk.gateway.script += [SendFailed(Remedy.RETRY, "Meta: não foi possível conectar.")] * 7
    await desk.say("preciso do boleto")
    for _ in range(6):
        assert await desk.all("alerts") == []
        await desk.wait(seconds=31)
    assert ["não foi possível conectar" in alert.message for alert in await desk.all("alerts")] == [True]
