"""What a CRM hears. Its stand-in accepts only a valid Standard Webhooks signature."""

import pytest

from core.application.sweep import housekeeping
from core.store import tables
from tests.e2e.business import BILL_REQUEST, FLEET_REQUEST
from tests.e2e.site import ON_THE_SHARED_LOOP, PATIENCE, Gate, each
from tests.support.live import eventually

pytestmark = ON_THE_SHARED_LOOP


async def stored(site):
    return await site.services.database.read(lambda tx: list(tx.execute(tables.events.select())))


async def heard(site):
    """Each event's data by type, once none is left to post."""

    async def drained():
        return not any(event.due_at for event in await stored(site))

    await eventually(drained, PATIENCE)
    assert site.crm.bad_signatures == 0
    by_type = {}
    for event in site.crm.events:
        assert event.body.keys() == {"type", "timestamp", "data"}
        by_type.setdefault(event.body["type"], []).append(event.body["data"])
    return by_type


async def qualify(customer):
    data = '{"nome":"Ana Prado","veiculos":12,"tipo":"Leves"}'
    customer.site.model.script += ['{"s":2,"segment":"FROTA","intent":"servico"}', f'{{"s":2,"data":{data}}}']
    await customer.ask(FLEET_REQUEST)


async def test_a_lead_is_announced_from_qualification_to_resolution(hosted):
    customer = hosted.customer(instance="com-crm")
    await qualify(customer)
    await customer.operator("reply", text="Oi, Ana!", operator="Rui")
    handoff = await customer.operator("resolve")
    await customer.settled()
    events = await heard(hosted)

    (lead,), (created,), (resolved,) = (
        events[t] for t in ("lead.qualified", "handoff.created", "handoff.resolved")
    )
    assert lead["qualification_data"] == {"nome": "Ana Prado", "veiculos": 12, "tipo": "Leves"}
    assert (
        lead["contact"].items() >= {"name": "Ana Prado", "phone": customer.phone, "channel": "meta"}.items()
    )
    facts = {name: handoff[name] for name in ("instance", "session_id", "protocol", "reason", "team")}
    assert created.items() >= (facts | {"handoff_id": handoff["id"], "operator": None}).items()
    assert resolved.items() >= (facts | {"operator": "Rui"}).items()
    outbound = sorted(events["message.outbound"], key=lambda data: data["message_id"])
    assert [data["text"] for data in outbound] == [sent.text for sent in customer.got]
    assert [data["author"] for data in outbound] == ["bot", "operator", "system"]


async def test_a_service_that_is_not_offered_is_a_registered_demand(hosted):
    hosted.model.script.append('{"s":4,"out_of_scope_service":"pintura"}Não fazemos pintura.')
    await hosted.customer(instance="com-crm").ask("vocês pintam carro?")
    assert [data["service"] for data in (await heard(hosted))["demand.registered"]] == ["pintura"]


async def test_a_receiver_gets_only_the_types_that_it_asked_for(hosted):
    await qualify(hosted.customer(instance="so-leads"))
    assert list(await heard(hosted)) == ["lead.qualified"]


async def test_a_day_of_failed_turns_raises_one_quality_alarm(hosted):
    hosted.model.responder = lambda _: '{"s":42}'
    await each(hosted.customers(20, instance="confusa"), lambda customer: customer.ask("tenho uma dúvida"))
    for _ in range(2):
        await housekeeping(hosted.services)
    alarm = {"instance": "confusa", "turn_success": 0, "turns": 20, "threshold": 0.7}
    assert await heard(hosted) == {"quality.alarm": [alarm]}


async def test_an_operators_reply_on_the_api_channel_goes_out_as_an_event(hosted):
    customer = hosted.customer(instance="com-crm")
    await hosted.api("POST", "/instances/com-crm/messages", {"contact": customer.phone, "text": "atendente"})
    await customer.operator("reply", text="Oi!")
    (reply,) = (data for data in (await heard(hosted))["message.outbound"] if data["author"] == "operator")
    assert (reply["text"], reply["channel"], reply["contact"]["phone"]) == ("Oi!", "api", customer.phone)


async def failed_once(site, fault):
    """The event's row after one failure, and the ids that the receiver is shown."""
    seen = []
    site.crm.hook = lambda event: seen.append(event.id) or (fault if len(seen) == 1 else None)
    await site.customer(instance="com-crm").ask(BILL_REQUEST)

    async def failed():
        return [event for event in await stored(site) if event.error and event.ref in seen]

    return (await eventually(failed, PATIENCE))[0], seen


@pytest.mark.parametrize(
    ("fault", "wait"), [("disconnect", 2), ("retryable", 7)], ids=["no-answer", "retry-after"]
)
async def test_a_failed_event_is_posted_again_under_the_same_id(hosted, fault, wait):
    with hosted.clock.stopped(seconds=-10):
        event, seen = await failed_once(hosted, fault)
        assert (event.due_at - hosted.clock()).total_seconds() == wait
    assert len((await heard(hosted))["message.outbound"]) == 1
    assert seen == [event.ref] * 2


async def test_a_receiver_that_says_it_is_gone_is_not_tried_again_and_raises_an_alert(hosted):
    event, _ = await failed_once(hosted, "permanent")
    assert event.due_at is None
    assert "410" in (await hosted.alerts("com-crm"))["events"]


async def test_a_receiver_that_hangs_delays_no_customer_and_loses_no_event(hosted):
    hosted.crm.hook = hanging = Gate()
    first, *others = hosted.customers(20, instance="com-crm")
    await first.ask(BILL_REQUEST)
    await hanging.reached()
    assert await each(others, lambda customer: customer.is_served_by_the_bot()) == [True] * 19
    assert hosted.crm.events == []
    hanging.open()
    assert len({data["message_id"] for data in (await heard(hosted))["message.outbound"]}) == 20
