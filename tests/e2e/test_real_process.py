"""The promises that only a real `balcao serve` can show: under load, across a crash, and in its log."""

import asyncio
import json
import signal
import sqlite3
from contextlib import closing

from tests.e2e.business import CAR_REQUEST, PERSON_REQUEST
from tests.e2e.site import (
    ON_THE_SHARED_LOOP,
    PATIENCE,
    UNDERSTOOD,
    Gate,
    customer_lines,
    each,
    understands,
)
from tests.support.standins import GATEWAYS

pytestmark = ON_THE_SHARED_LOOP

BURST = ["tenho uma dúvida", "sobre a revisão", "do caminhão azul", "que levei ontem", "pode ser?"]
SECRET_SETTINGS = ("app_secret", "verify_token", "access_token", "api_key", "webhook_secret", "auth_token")


def repeats_the_customer(request):
    return '{"s":5}Li: ' + " | ".join(customer_lines(request))


async def test_twenty_messages_delivered_twice_get_twenty_replies(live):
    customers = live.customers(20)
    await each(customers, lambda c: c.post(*[c.gateway.inbound(c.phone, "tenho uma dúvida")] * 2))
    assert [len(messages) for messages in await each(customers, lambda c: c.settled())] == [2] * 20
    assert [len(customer.got) for customer in customers] == [1] * 20
    assert len(live.model.requests) == 20


async def test_twenty_bursts_of_five_get_twenty_replies_that_saw_all_five(live):
    # A busy machine may stretch a burst past the quiet period, so no draft ends before the last message.
    live.model.responder = thinking = Gate(repeats_the_customer)
    customers = live.customers(20, instance="paciente")
    for text in BURST:
        await each(customers, lambda customer, text=text: customer.say(text))
    thinking.open()
    await each(customers, lambda customer: customer.settled())
    replies = [[sent.text.rpartition("Li: ")[2] for sent in customer.got] for customer in customers]
    assert replies == [[" | ".join(BURST)]] * 20


async def test_a_message_during_a_slow_model_call_supersedes_the_draft(live):
    live.model.responder = thinking = Gate(repeats_the_customer)
    customer = live.customer()
    await customer.say("tenho uma dúvida")
    await thinking.reached()
    await customer.say("é sobre freios")
    thinking.open()
    draft, reply = await customer.outbound()
    assert (draft["superseded"], reply["superseded"]) == (True, False)
    assert [sent.text.rpartition("Li: ")[2] for sent in customer.got] == ["tenho uma dúvida | é sobre freios"]


async def test_after_kill_9_no_acknowledged_message_is_lost_or_answered_twice(live):
    answered, sending, thinking, waiting = (
        *(live.customers(5) for _ in range(3)),
        live.customers(5, "meta", "paciente"),
    )
    everyone = [*answered, *sending, *thinking, *waiting]
    messages = {c: c.gateway.inbound(c.phone, "tenho uma dúvida") for c in everyone}
    await each(answered, lambda c: c.answer_to(messages[c]))
    gateway_hangs = Gate()
    live.on_accept |= {customer.phone: gateway_hangs for customer in sending}
    await each(sending, lambda c: c.post(messages[c]))
    await each(sending, lambda c: c.receives(1))
    live.model.responder = model_hangs = Gate(understands)
    await each(thinking, lambda c: c.post(messages[c]))
    await live.model.until(lambda: len(live.model.requests) == 15, PATIENCE)
    await each(waiting, lambda c: c.post(messages[c]))

    assert await live.process.stop(signal.SIGKILL) == -signal.SIGKILL
    assert [len(customer.got) for customer in everyone] == [1] * 10 + [0] * 10
    gateway_hangs.open()
    model_hangs.open()
    await live.process.start()

    statuses = await each(everyone, lambda customer: customer.statuses())
    assert statuses == [["sent"]] * 5 + [["unknown"]] * 5 + [["sent"]] * 10
    # Meta redelivers what it is unsure of, and reports on the sends that the crash cut off.
    await each(everyone, lambda c: c.post(messages[c], c.gateway.receipt(c.got[0])))
    assert await each(everyone, lambda customer: customer.statuses()) == [["delivered"]] * 20
    assert [[UNDERSTOOD in sent.text for sent in customer.got] for customer in everyone] == [[True]] * 20


async def test_no_text_phone_or_secret_reaches_the_log_and_no_secret_the_database(live):
    live.model.transcript = f"{CAR_REQUEST} jabuticaba"
    live.model.responder = lambda _: '{"s":5}Resposta sobre pitanga.'
    customers = [live.customer(channel) for channel in GATEWAYS]
    for customer in customers:
        await customer.ask("dúvida sobre graviola", name="Genoveva")
        await customer.answer_to(customer.file("audio", b"OggS", "audio/ogg"))
        await customer.post(customer.gateway.signed(b'{"graviola": '))
        live.model.fail_next("auth")  # Its error quotes the key.
        customer.fail_sends("auth")
        await customer.say("e sobre seriguela?")
        await customer.settled()
        await customer.ask(PERSON_REQUEST)
        await customer.operator("reply", text="Veja o cupuaçu.")
        await customer.settled()

    secrets = [
        getattr(g, name) for g in live.gateways.values() for name in SECRET_SETTINGS if hasattr(g, name)
    ]
    secrets += [live.model.api_key, live.crm.secret, live.process.env["BALCAO_API_TOKEN"]]
    said = ["graviola", "jabuticaba", "pitanga", "seriguela", "cupuaçu", "Genoveva"]
    log, stored = live.process.log, await asyncio.to_thread(dump, live.home / "balcao.db")
    assert [text for text in [*said, *secrets, *(c.phone[-8:] for c in customers)] if text in log] == []
    assert [text for text in [*said, *secrets] if text in stored] == said
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    assert {"turn", "send failed", "alert", "ignored"} <= {line["event"] for line in lines}
    assert all({"contact", "session"} <= line.keys() for line in lines if line["event"] == "turn")


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return "\n".join(connection.iterdump())
