"""Gateways repeat, reorder and delay; customers write in bursts. Each is answered once, in order."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.e2e.business import BILL_REQUEST, LINK
from tests.e2e.site import ON_THE_SHARED_LOOP, Gate, customer_lines, every_channel, understands

pytestmark = ON_THE_SHARED_LOOP


@every_channel
async def test_a_message_resent_while_the_model_is_slow_is_acknowledged_and_answered_once(hosted, channel):
    hosted.model.responder = thinking = Gate(understands)
    customer = hosted.customer(channel)
    message = await customer.say("tenho uma dúvida")
    await thinking.reached()
    await customer.post(message, message)
    thinking.open()
    assert (len(await customer.settled()), len(customer.got), len(hosted.model.requests)) == (2, 1, 1)


@every_channel
async def test_an_event_repeated_at_once_and_again_later_is_one_turn(local, channel):
    customer = local.customer(channel)
    message = customer.gateway.inbound(customer.phone, BILL_REQUEST)
    await customer.post(message, message, message)
    await customer.settled()
    await customer.post(message)
    assert (len(await customer.settled()), len(customer.got)) == (2, 1)


async def test_a_thought_in_three_quick_messages_is_one_turn(hosted):
    customer, parts = hosted.customer(instance="paciente"), ["oi", "uma dúvida", "vocês lavam o motor?"]
    with hosted.clock.stopped():
        for text in parts:
            await customer.say(text)
    assert await customer.statuses() == ["sent"]
    assert list(map(customer_lines, hosted.model.requests)) == [parts]


@every_channel
async def test_an_album_from_a_new_customer_is_one_conversation_and_one_reply(hosted, channel):
    customer = hosted.customer(channel, "paciente")
    with hosted.clock.stopped():
        await customer.post(*(customer.file("image", b"foto %d" % n, "image/jpeg") for n in range(4)))
    assert [message["kind"] for message in await customer.inbound()] == ["image"] * 4
    assert (len(await customer.sessions()), len(customer.got)) == (1, 1)
    assert (await customer.handoff())["reason"] == "anexo"


@every_channel
@pytest.mark.parametrize("order", [("read", "delivered", "sent"), ("failed", "sent")], ids="-".join)
async def test_a_status_never_goes_backwards(local, channel, order):
    customer = local.customer(channel)
    sent = await customer.ask(BILL_REQUEST)
    for status in order:
        await customer.post(customer.gateway.receipt(sent, status))
    assert await customer.statuses() == [order[0]]


@every_channel
async def test_a_status_that_beats_the_sends_answer_is_applied(local, channel):
    customer = local.customer(channel)
    local.on_accept[customer.phone] = lambda sent: customer.post(customer.gateway.receipt(sent, "delivered"))
    await customer.ask(BILL_REQUEST)
    assert await customer.statuses() == ["delivered"]


@every_channel
async def test_an_accepted_send_that_then_fails_is_shown_to_an_operator_and_not_repeated(local, channel):
    customer = local.customer(channel)
    sent = await customer.ask(BILL_REQUEST)
    await customer.post(customer.gateway.receipt(sent, "failed"))
    (failed,) = await customer.undelivered()
    assert (failed["status"], len(customer.got)) == ("failed", 1)
    assert failed["error"].lower().startswith(channel)


async def test_an_accepted_send_that_fails_with_a_retryable_code_is_sent_once_more(local):
    customers = [local.customer(channel) for channel in ("meta", "twilio", "chatwoot")]
    for customer in customers:
        failure = customer.gateway.receipt(await customer.ask(BILL_REQUEST), "failed", error="retryable")
        await customer.post(failure, failure)
    for customer in customers:
        assert (await customer.statuses(), await customer.undelivered()) == (["sent"], [])
        assert [sent.text for sent in customer.got] == [customer.got[0].text] * 2


async def test_a_failure_whose_contact_has_only_a_number_is_recorded(local):
    customer, meta = local.customer(), local.gateways["meta"]
    sent = await customer.ask(BILL_REQUEST)
    status = {"id": sent.id, "status": "failed", "errors": [{"code": 131026}]}
    await customer.post(meta.signed(meta.envelope(contacts=[{"wa_id": customer.phone}], statuses=[status])))
    assert "131026" in (await customer.undelivered())[0]["error"]


@pytest.mark.parametrize("channel", ["meta", "evolution", "chatwoot"])
async def test_a_backlog_message_from_yesterday_keeps_its_time_and_goes_to_a_person(local, channel):
    customer = local.customer(channel)
    written = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=30)
    await customer.say(BILL_REQUEST, at=written)
    (message,) = await customer.settled()
    assert datetime.fromisoformat(message["sent_at"]) == written
    assert ((await customer.handoff())["reason"], customer.got) == ("mensagem_antiga", [])


async def test_another_bot_that_answers_every_reply_is_cut_off_with_an_alert(hosted):
    subjects = iter(f"assunto {a}{b} tema {b}{a}x" for a in "abcde" for b in "fghij")
    hosted.model.responder = lambda _: '{"s":5}Pode falar mais do ' + next(subjects) + "?"
    peer, answered = hosted.customer("evolution"), -1
    while answered < len(peer.got) < 25:
        answered = len(peer.got)
        await peer.say(f"Protocolo {1000 + answered}")
        await peer.settled()
    assert (len(peer.got), (await peer.handoff())["reason"]) == (20, "excesso_mensagens")
    assert (await peer.handoff())["protocol"] in (await hosted.alerts())["flood"]


@pytest.mark.parametrize(("channel", "limit"), [("meta", 4096), ("twilio", 1600)])
async def test_a_reply_past_the_gateways_limit_arrives_whole_in_order_split_between_sentences(
    hosted, channel, limit
):
    customer = hosted.customer(channel)
    await customer.ask("tenho uma dúvida")
    sentences = " ".join(f"Frase {'longa e ' * (n % 7)}sobre freios." for n in range(200))
    text = sentences[: sentences.index(".", limit) + 1]
    hosted.model.script.append('{"s":5}' + text)
    await customer.ask("pode explicar melhor?")
    first, second = (sent.text for sent in customer.got[1:])
    assert (f"{first} {second}", first[-1]) == (text, ".")


async def test_a_question_too_long_for_buttons_keeps_its_options(hosted):
    question = "Cuidamos da frota. Buscamos cada veículo. " * 25 + "São leves ou pesados?"
    hosted.model.script += [
        '{"s":2,"segment":"FROTA","intent":"servico"}',
        '{"s":1,"data":{"veiculos":12}}' + question,
    ]
    sent = await hosted.customer().ask("quero revisar 12 veículos")
    assert sent.text.endswith(question)
    assert (sent.raw["interactive"]["type"], sent.options) == ("list", ("Leves", "Pesados"))


@every_channel
async def test_markdown_is_converted_once_and_a_link_stays_whole(hosted, channel):
    hosted.model.script.append(f'{{"s":5}}**Total** no [site]({LINK})')
    reply = await hosted.customer(channel).ask("onde está a tabela de serviços no site?")
    ending = reply.text.splitlines()[-1]
    if channel == "chatwoot":  # It converts by itself.
        assert ending == f"**Total** no [site]({LINK})"
    else:
        assert ending.startswith("*Total* no site")
        assert LINK in ending.split()
